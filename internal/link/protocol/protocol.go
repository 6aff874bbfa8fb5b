// Package protocol is what the editor and its host say to each other.
//
// Package transport connects the two. Each side
// then sends a stream of gob values. A later editor must keep serving earlier hosts: fields may
// be added, which gob lets the other side ignore, but none may change its name, type or meaning.
// That includes the types of other packages that the messages hold. Since gob drops an unknown
// field in silence, a request that earlier hosts would ignore comes with a [Feature].
package protocol

import (
	"errors"
	"image"
	"image/color"
	"io"
	"io/fs"
	"net"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/internal/engine/rewind"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// Version rises when a host comes to need something of the editor that earlier ones lack.
const Version = 1

// SocketVariable names the environment variable that makes a program a host.
const SocketVariable = "DIORAMA_HOST"

// SceneVariable names the variable that has a game in its own window start with another scene.
const SceneVariable = "DIORAMA_SCENE"

// Request is a message to the host. The host does its parts in the order of the fields.
type Request struct {
	// ID, unless 0, asks for a Reply with the same ID.
	ID uint64

	// Open is the project's folder. It comes first, and its reply holds Hello.
	Open string
	// Reload names files of the project that have changed.
	Reload []string
	// Unsaved, with FeatureUnsaved, replaces the files that stand in for those on disk.
	Unsaved *Unsaved
	// Load replaces the world by a scene.
	Load  *stage.Draft
	Delta *stage.Delta

	// Screen sets the size of the game's screen before any tick.
	Screen *image.Point
	Play   *Play
	Input  []InputEvent
	Edits  []LiveEdit
	Switch *Switch
	// Watch, Break and Seek need FeatureRewind.
	Watch    *Watch
	Break    *Break
	Seek     *Seek
	Preview  *Preview
	Language *Language
	// Theme needs FeatureTheme.
	Theme *Theme

	Draw *Draw
	Pick *Pick
	// Save asks for a snapshot of the running game, which then pauses.
	Save bool
	// SaveRecording, with FeatureRewind, asks for the history of play mode as a file.
	SaveRecording bool
	Replay        *Replay
	// Dump asks for the world as JSON, at this size of screen.
	Dump *image.Point

	// Stacks, alone in a request, asks what the host is busy with. It is answered out of turn.
	Stacks bool
}

// Unsaved holds the resources that have changes in the editor, by their names in the project.
type Unsaved struct{ Files map[string][]byte }

// Preview plays a sound file in place of the last one. With no Clip, it only stops that.
type Preview struct{ Clip string }

// Play starts play mode or changes its pace. It ends with the host.
type Play struct {
	// Speed multiplies time; 0 pauses.
	Speed float64
	// Steps are ticks to run now.
	Steps int

	// Replay, with FeatureRewind, has time run through the recorded input. Otherwise a game that runs goes on from its present tick.
	Replay bool
	// Silent, as play mode starts, leaves out all sound.
	Silent bool
	// SaveFolder, if set as play mode starts, holds the saved games. Otherwise they last only as long as the host.
	SaveFolder string
	// These count only as play mode starts. Drafts are for the game to load in place of files,
	// and Resume, if set, is the run to go on with.
	Drafts []stage.Draft
	Resume *Run
	Record *Record
}

// Run is play mode as one host hands it to the next.
type Run struct {
	Snapshot *stage.Snapshot
	// Authored bounds the handles of the document's entities.
	Authored scene.Handle
	History  *rewind.Handover
}

// InputEvent is one thing that the player did.
type InputEvent struct {
	// Control, unless empty, goes Down or up.
	Control string
	Down    bool
	// Moved says that the pointer is now at Pointer, in pixels of the game's screen.
	Moved   bool
	Pointer geom.Vec2
	Wheel   geom.Vec2
	Text    string
}

// LiveEdit changes the running world, not the document.
type LiveEdit struct {
	Entity scene.Handle
	Path   scene.Path
	// Value is YAML. Empty, it resets a field or removes a component.
	Value string
}

// Switch turns a system off or on.
type Switch struct {
	System string
	Off    bool
}

// Draw asks for a frame. In play mode, the ticks that are due run first.
type Draw struct {
	// Size is the size of the picture, which goes into the file Buffer from byte Offset on, as RGBA.
	Size   image.Point
	Buffer string
	Offset int
	// Screen is the size of the game's screen.
	Screen image.Point
	// Free shows the world through View, which maps it to the picture. Otherwise View maps the
	// game's screen to the picture, and nothing outside that is drawn.
	Free bool
	View geom.Affine
	// Backdrop fills the picture around the screen. If it is opaque, black lies under the screen.
	Backdrop color.NRGBA

	// Others are more screens to draw first, beside that one.
	Others []Screen

	// Selected are the entities to describe; the last is the one whose values are wanted.
	Selected []scene.Handle
	// Hidden and Solo, with FeatureMask, leave entities and their descendants out of this picture and
	// the picks that follow it: those in Hidden and, unless Solo is empty, all outside Solo.
	Hidden, Solo []scene.Handle
	// Paint, with FeaturePaint, changes a tile layer for this picture alone. Focus, with the same, dims
	// all of the world but that entity, unless it is Root.
	Paint *Paint
	Focus scene.Handle
	// Pose, with FeaturePose, holds values that entities have until the next picture or change.
	Pose []LiveEdit
	// NoEffects leaves out the lighting, and the camera's material.
	NoEffects bool
	// Neighbours asks for what the last selected entity can line up with.
	Neighbours bool
	// Gizmos asks for those in view. Contours asks a host that has none for the shape components.
	Gizmos, Contours bool
	// Collision adds the outlines of solid tiles to the gizmos.
	Collision bool
	// Preview is the time at which to show animations, while editing.
	Preview time.Duration
	// Particles is how much further to show particles.
	Particles time.Duration
	// System names the system whose matches are wanted.
	System string
}

// Paint is what a stroke has done to a tile layer so far, or would do.
type Paint struct {
	Entity scene.Handle
	// Tilesets, unless empty, is the layer's list of them as YAML.
	Tilesets string
	// Cells and Terrain hold the rows that differ.
	Cells, Terrain []cells.Row
}

// Screen is the game at another size, which View maps to the picture.
type Screen struct {
	Size image.Point
	View geom.Affine
}

// Language sets the language of the texts: for "", the project's first.
type Language struct{ Code string }

// Theme lays a theme over the project's own, or none for "".
type Theme struct{ File string }

// Pick asks what lies at a Point of the world or, if Area is set, wholly inside that.
type Pick struct {
	Point geom.Vec2
	// Reach is how near a marker must be, in the world's units.
	Reach float64
	Area  *geom.Rect
}

// Reply is a message from the host.
type Reply struct {
	ID uint64
	// Error says why a request failed.
	Error string

	Hello *Hello
	Frame *Frame
	// Picked has the likeliest first. The shapes of an Area hold only handles.
	Picked    []view.Shape
	Saved     *Run
	Dump      []byte
	Stacks    string
	Recording []byte
}

// Feature is something that not every host can do.
type Feature string

// The features.
const (
	// FeatureGizmos is Draw.Gizmos.
	FeatureGizmos Feature = "gizmos"
	// FeatureUnsaved is Request.Unsaved.
	FeatureUnsaved Feature = "unsaved"
	// FeatureTheme is Request.Theme, and colours that name those of a theme.
	FeatureTheme Feature = "theme"
	// FeaturePlurals is keys with plural forms.
	FeaturePlurals Feature = "plurals"
	// FeatureMask is Draw.Hidden and Draw.Solo.
	FeatureMask Feature = "mask"
	// FeaturePaint is Draw.Paint and Draw.Focus.
	FeaturePaint Feature = "paint"
	// FeaturePose is Draw.Pose.
	FeaturePose Feature = "pose"
	// FeatureRewind is Play.Record, and all that goes by it.
	FeatureRewind Feature = "rewind"
	// FeatureAseprite is images in that format.
	FeatureAseprite Feature = "aseprite"
)

// Features lists those of this version's hosts.
var Features = []Feature{FeatureGizmos, FeatureUnsaved, FeatureTheme, FeaturePlurals, FeatureMask, FeaturePaint, FeatureAseprite, FeaturePose, FeatureRewind}

// Hello describes the host.
type Hello struct {
	Version int
	// Library is the version of the host's copy of Diorama. That of 0.1.0 leaves it empty.
	Library string
	// Features lists what it can do beyond what 0.1.0 could. Its components are in Schema.
	Features []Feature
	// Schema is a [scene.Schema] as JSON.
	Schema []byte
	Graph  schedule.Graph
}

// Frame describes a picture that has been drawn.
type Frame struct {
	// WorldToView maps the world to the picture, and ScreenToWorld the game's screen to the world.
	WorldToView, ScreenToWorld geom.Affine

	Selected, Markers, Neighbours []view.Shape
	Gizmos                        []gizmo.Gizmo
	Contours                      []Contour
	// Elsewhere holds the selected entities on the Others, with a World that maps to the picture.
	Elsewhere []view.Shape
	// Values is a YAML map of the components of the entity ValuesOf, computed fields included
	// and the cells of tile layers left out.
	ValuesOf scene.Handle
	Values   string

	// Failures are the failures since the last frame.
	Failures []Failure
	// Scene names the scene that the game has gone on to in play mode, or began with.
	Scene string
	// Typing says that a text input has the keyboard, and Copied is a text for the clipboard.
	Typing bool
	Copied string
	// Quit says that the game has asked to end.
	Quit bool
	// Rows are the entities whose place, name or switch changed since the last frame, in play mode.
	Rows      []Row
	Telemetry *Telemetry
	// Rewound is set in a play mode that keeps its past.
	Rewound *Rewound
}

// Row is an entity of the running world. The row of the root has only Children.
type Row struct {
	Handle, Parent scene.Handle
	Name, ID       string
	Off            bool
	// Spawned says that the game made it, so that the document has none such.
	Spawned    bool
	Components []string
	Children   []scene.Handle
}

// OnLoad is the System of a Failure that the game's hook of that name returned.
const OnLoad = "OnLoad"

// Failure is a [schedule.Failure].
type Failure struct {
	System, Message, Stack string
}

// Telemetry is how the systems fared of late.
type Telemetry struct {
	// Tick is the latest tick of the game, or 0 while editing, and Ticks how many the figures cover.
	Tick  uint64
	Ticks int
	// Systems is in the order of the graph.
	Systems []SystemStats
	// Matches are the first of the MatchCount entities that the system MatchesOf runs over.
	MatchesOf  string
	Matches    []scene.Handle
	MatchCount int
}

// SystemStats is one system in Telemetry.
type SystemStats struct {
	// These are of the latest tick.
	Start, Duration  time.Duration
	Worker, Entities int
	Outcome          schedule.Outcome

	// These are over the ticks in which it ran.
	Mean, P95, Max time.Duration
	// Ran, Failed and Blocked count ticks; a blocked system was skipped for another's failure.
	Ran, Failed, Blocked int
	// Failure is the latest for which it failed or was blocked.
	Failure *Failure
}

// Closed reports whether an error of reading or writing messages only says that the other side
// has gone. Any other is a fault in the messages, and must be reported.
func Closed(err error) bool {
	var network net.Error
	var pipe *fs.PathError
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.ErrClosedPipe) || errors.As(err, &network) || errors.As(err, &pipe)
}
