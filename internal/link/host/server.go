// Package host serves the editor from a stage. Only its Painter needs a display.
package host

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"

	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/link/unsaved"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/version"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Picture says how to draw a stage.
type Picture struct {
	Size image.Point
	// FromScreen maps the game's screen to the picture.
	FromScreen geom.Affine
	// Free also draws what lies outside the screen.
	Free     bool
	Backdrop color.NRGBA
	// Over keeps the last picture, in place of the backdrop.
	Over bool
	// NoEffects leaves out the lighting, and the camera's material.
	NoEffects bool
}

// Painter draws a stage.
type Painter interface {
	// Paint draws the picture and copies its RGBA bytes to pixels, unless that is nil.
	Paint(p Picture, pixels []byte) error
	// Forget drops what the painter holds of an asset.
	Forget(name string)
}

// Speaker plays a stage's sounds.
type Speaker interface {
	// Follow is called after each tick.
	Follow()
	Pause(paused bool)
	// Preview plays a file in place of the last one. "" only stops that.
	Preview(name string)
}

// Server answers requests, on one goroutine.
type Server struct {
	Stage *stage.Stage
	// Painter, if nil, leaves pictures blank.
	Painter Painter
	// Speaker, if nil, leaves the host silent.
	Speaker Speaker
	// OnLoad, if set, is called as play mode starts, and for each scene that the game switches to.
	OnLoad func() error
	// ReadPads, if set, fills in the gamepads, which the editor does not see.
	ReadPads func(*input.Input)
	// Output, if set, is where the game prints, for the notices of ticks.
	Output io.Writer
	// Quit is the error with which a system ends the game.
	Quit error
	// Fault, if set, is a mistake in setting the game up, for which it opens no project.
	Fault error

	files *unsaved.FS
	// past is nil unless play mode keeps its history. notice is the last that Output has had.
	past     *past
	notice   protocol.Notice
	buffer   buffer
	play     *playback
	failures []protocol.Failure
	// stale says that computed values are out of date.
	stale bool
	stats statistics
	// posed holds what takes back a picture's pose.
	posed []func()
}

// Handle does what a request asks.
func (s *Server) Handle(r protocol.Request) protocol.Reply {
	reply := protocol.Reply{ID: r.ID}
	if err := s.handle(r, &reply); err != nil {
		reply.Error = err.Error()
	}
	s.notify(protocol.Notice{})
	return reply
}

func (s *Server) handle(r protocol.Request, reply *protocol.Reply) (err error) {
	if r.Open != "" {
		reply.Hello, err = s.open(r.Open)
		if err != nil {
			return err
		}
	}
	if s.Stage.Schedule == nil {
		return errors.New("no project is open")
	}
	if r.Pick == nil || r.Draw != nil || r.Delta != nil {
		s.unpose()
	}
	if r.Unsaved != nil {
		r.Reload = append(r.Reload, s.files.Set(r.Unsaved.Files)...)
	}
	if s.past != nil {
		s.past.unread = append(s.past.unread, r.Reload...)
		s.rereadFiles()
	} else {
		for _, name := range r.Reload {
			s.reload(name)
		}
	}
	if r.Load != nil {
		d, err := scene.Parse(r.Load.Name, r.Load.Data, s.Stage.Components.Schema())
		if err != nil {
			return err
		}
		s.Stage.Load(d, r.Load.Handles)
	}
	if r.Delta != nil {
		s.Stage.Apply(*r.Delta)
	}
	s.stale = s.stale || r.Load != nil || r.Delta != nil || r.Reload != nil || r.Edits != nil
	s.configure(r)
	if err := s.control(r); err != nil {
		return err
	}
	if r.Preview != nil && s.Speaker != nil {
		s.Speaker.Preview(r.Preview.Clip)
	}
	if r.Draw != nil {
		reply.Frame, err = s.draw(r.Draw)
	}
	if r.Pick != nil {
		reply.Picked = s.pick(r.Pick)
	}
	if r.Save && s.play != nil {
		reply.Saved = s.save()
	}
	if r.SaveRecording {
		reply.Recording, err = s.saveRecording()
	}
	if r.Replay != nil {
		reply.Recording, err = s.replay(r.Replay)
	}
	if r.Dump != nil && err == nil {
		reply.Dump, err = s.dump()
	}
	return err
}

// configure takes on a request's screen, language, theme and switch.
func (s *Server) configure(r protocol.Request) {
	if size := cmp.Or(r.Dump, r.Screen); size != nil {
		s.setScreen(*size)
	}
	if r.Language != nil && !s.act(recording.Action{Language: &r.Language.Code}) && s.Stage.SetLanguage(r.Language.Code) {
		s.stale = true
	}
	if r.Theme != nil && !s.act(recording.Action{Theme: &r.Theme.File}) {
		s.Stage.ShowTheme(r.Theme.File)
		s.stale = true
	}
	if r.Switch != nil && !s.act(recording.Action{Switch: (*recording.Switch)(r.Switch)}) {
		s.Stage.Schedule.SetEnabled(r.Switch.System, !r.Switch.Off)
	}
}

// setScreen leaves the past with the screen that it had.
func (s *Server) setScreen(size image.Point) {
	if !s.inPast() && s.Stage.SetScreen(size.X, size.Y) {
		s.stale = true
		s.act(recording.Action{Screen: &[2]int{size.X, size.Y}})
	}
}

func (s *Server) dump() ([]byte, error) {
	s.settle()
	if len(s.failures) > 0 {
		f := s.failures[0]
		return nil, fmt.Errorf("system %s failed: %s", f.System, f.Message)
	}
	var out bytes.Buffer
	err := s.Stage.Dump(&out, nil)
	return out.Bytes(), err
}

func (s *Server) open(dir string) (*protocol.Hello, error) {
	hello := &protocol.Hello{Version: protocol.Version, Library: version.Number, Features: protocol.Features}
	s.files = unsaved.Over(safefile.DirFS(dir))
	project, _ := scene.ReadProject(s.files) // the editor reports the findings
	err := cmp.Or(s.Fault, s.Stage.Open(s.files, project))
	if err != nil {
		return hello, err
	}
	hello.Graph = s.Stage.Schedule.Graph()
	hello.Schema, err = json.Marshal(s.Stage.Components.Schema())
	return hello, err
}

func (s *Server) reload(name string) {
	if name == scene.ProjectFile {
		project, _ := scene.ReadProject(s.Stage.Assets.FS)
		_ = s.Stage.Configure(project) // a project that has been read binds only known controls
	}
	s.Stage.Reload(name)
	if s.Painter != nil {
		s.Painter.Forget(name)
	}
}

// settle brings computed values up to date without letting time pass. A history does so with each change.
func (s *Server) settle() {
	if s.stale && s.past == nil {
		s.stale = false
		s.note(s.Stage.Schedule.RunEditing())
		if s.play == nil {
			s.stats.add(s.Stage.Schedule)
		}
	}
}

func (s *Server) draw(d *protocol.Draw) (*protocol.Frame, error) {
	if d.Size.X < 1 || d.Size.Y < 1 || d.Size.X > scene.MaxPixels || d.Size.Y > scene.MaxPixels {
		return nil, fmt.Errorf("cannot draw %dx%d pixels", d.Size.X, d.Size.Y)
	}
	w := s.Stage.World
	if clock := ecs.MutResource[behaviour.Clock](w); s.play == nil {
		s.stale = s.stale || clock.Preview != d.Preview
		*clock = behaviour.Clock{Editing: true, Preview: d.Preview, Particles: d.Particles}
	}
	s.pose(d.Pose)
	view.SetMask(w, s.entities(d.Hidden), s.entities(d.Solo))
	view.SetFocus(w, s.Stage.Entity(d.Focus))
	defer s.showPaint(d.Paint)()
	elsewhere := s.drawOthers(d)
	s.setScreen(d.Screen)
	if s.play != nil {
		s.advance()
	}
	var rewound *protocol.Rewound
	if s.past != nil {
		rewound = s.work()
	}
	s.settle()

	frame := &protocol.Frame{WorldToView: d.View, ScreenToWorld: view.ScreenToWorld(w), Elsewhere: elsewhere, Rewound: rewound}
	picture := Picture{Size: d.Size, FromScreen: d.View, Free: d.Free, Backdrop: d.Backdrop, Over: len(d.Others) > 0, NoEffects: d.NoEffects}
	if d.Free {
		picture.FromScreen = d.View.Mul(frame.ScreenToWorld)
	} else {
		worldToScreen, _ := frame.ScreenToWorld.Invert()
		frame.WorldToView = d.View.Mul(worldToScreen)
	}
	if s.Painter != nil {
		pixels, err := s.buffer.slice(d.Buffer, d.Offset, 4*d.Size.X*d.Size.Y)
		if err != nil {
			return nil, err
		}
		s.Stage.Between(s.share(), func() { err = s.Painter.Paint(picture, pixels) })
		if err != nil {
			return nil, err
		}
	}
	if s.play != nil {
		frame.Rows = s.play.changedRows(s.Stage) // first, since that gives entities their handles
	}
	s.describe(d, frame)
	frame.Failures = s.failures
	s.failures = nil
	frame.Telemetry = s.telemetry(d.System)
	if s.play != nil {
		frame.Scene = stage.Current(w)
		frame.Quit = s.Stage.Ended
		frame.Typing = ecs.Resource[ui.State](w).Typing
		if s.past == nil || !s.past.sought {
			frame.Copied = s.Stage.Input().Copied
		}
		s.Stage.Input().Copied = ""
	}
	return frame, nil
}

// entities returns those of some handles that are in the world.
func (s *Server) entities(handles []scene.Handle) (found []ecs.Entity) {
	for _, h := range handles {
		if e := s.Stage.Entity(h); e != 0 {
			found = append(found, e)
		}
	}
	return found
}

// drawOthers lays the scene out and draws it at each of the other sizes.
func (s *Server) drawOthers(d *protocol.Draw) (selected []view.Shape) {
	for i, other := range d.Others {
		s.setScreen(other.Size)
		s.settle()
		if s.Painter != nil {
			// The last picture has the same size, and reports any error.
			_ = s.Painter.Paint(Picture{Size: d.Size, FromScreen: other.View, Backdrop: d.Backdrop, Over: i > 0}, nil)
		}
		for _, h := range d.Selected {
			if e := s.Stage.Entity(h); e != 0 {
				shape := view.ShapeOf(s.Stage, e)
				shape.World = other.View.Mul(render.WorldToScreen(s.Stage.World)).Mul(shape.World)
				selected = append(selected, shape)
			}
		}
	}
	return selected
}

// The most shapes of each kind in a frame.
const (
	maxMarkers    = 300
	maxNeighbours = 300
	maxPicked     = 32
)

func (s *Server) describe(d *protocol.Draw, frame *protocol.Frame) {
	viewToWorld, _ := frame.WorldToView.Invert()
	area := viewToWorld.Bounds(geom.Rect{Max: geom.V(float64(d.Size.X), float64(d.Size.Y))})
	if d.Free {
		frame.Markers = view.Markers(s.Stage, area, maxMarkers)
	}
	if d.Gizmos {
		frame.Gizmos = view.Gizmos(s.Stage, area, maxMarkers)
	} else if d.Contours {
		frame.Contours = s.contours(area)
	}
	if d.Collision {
		frame.Gizmos = append(frame.Gizmos, view.SolidTiles(s.Stage, area)...)
	}
	var last ecs.Entity
	for _, h := range d.Selected {
		last = s.Stage.Entity(h)
		if last != 0 {
			frame.Selected = append(frame.Selected, view.ShapeOf(s.Stage, last))
		}
	}
	if last == 0 {
		return
	}
	if frame.Rewound != nil {
		frame.Rewound.Trail = s.past.TrailOf(last)
	}
	frame.ValuesOf = s.Stage.Handle(last)
	frame.Values = s.Stage.Brief(last).String()
	if d.Neighbours {
		frame.Neighbours = view.Neighbours(s.Stage, last, area, maxNeighbours)
	}
}

// contours returns the shapes in an area of the world, for an editor that knows no gizmos.
func (s *Server) contours(area geom.Rect) (contours []protocol.Contour) {
	for _, g := range view.Gizmos(s.Stage, area, maxMarkers) {
		if own, ok := ecs.Get[shape.Shape](s.Stage.World, s.Stage.Entity(g.Entity)); ok {
			contours = append(contours, protocol.Contour{Handle: g.Entity, World: g.World, Shape: own})
		}
	}
	return contours
}

func (s *Server) pick(p *protocol.Pick) (shapes []view.Shape) {
	s.settle()
	if p.Area != nil {
		for _, e := range view.Within(s.Stage, *p.Area) {
			shapes = append(shapes, view.Shape{Handle: s.Stage.Handle(e)})
		}
		return shapes
	}
	found := view.Pick(s.Stage, p.Point, p.Reach)
	for _, e := range found[:min(len(found), maxPicked)] {
		shapes = append(shapes, view.ShapeOf(s.Stage, e))
	}
	return shapes
}

// Close releases the stage and the shared memory.
func (s *Server) Close() {
	s.buffer.close()
	s.Stage.Close()
}
