// Package clips reads the clips of animators from a document, and turns work on their keys into edits.
package clips

import (
	"slices"
	"strconv"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/keyframe"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/scene"
)

// Component is the component that has clips.
const Component = "animator"

var listPath = scene.Path{Component, "clips"}

// Clip is one clip of a document, as it was when it was read.
type Clip struct {
	Owner scene.Handle
	Name  string
	Loop  animate.Loop
	// Least is the length that the clip asks for; see Length.
	Least  time.Duration
	Tracks []Track
	// Events are keys with no value.
	Events []Key

	path scene.Path
}

// Track is the keys of one field, in the order of the file.
type Track struct {
	// Target is Root if the document has no entity with the TargetID, which is "" for the clip's owner.
	Target   scene.Handle
	TargetID string
	// Name is the field as it is written. Field describes what is at Path, or is nil if that cannot be keyed.
	Name  string
	Path  scene.Path
	Field *scene.Field
	Keys  []Key
}

// Key is a key or an event.
type Key struct {
	At time.Duration
	// Written is all of it.
	Written scene.Value
}

var easeField = scene.Field{Kind: scene.KindChoice, Choices: Eases}

// Eases names the easings, in the order of [animate.Ease], and Loops the ways to loop.
var (
	Eases = stage.BuiltInSchema().Field(listPath.With("0", "tracks", "0", "keys", "0", "ease")).Choices
	Loops = stage.BuiltInSchema().Field(listPath.With("0", "loop")).Choices
)

// Ease returns the pace of the way to the next key.
func (k Key) Ease() animate.Ease {
	return animate.Ease(max(easeField.Choice(k.Written.Get("ease")), 0))
}

// MovedTo returns the key at another time.
func (k Key) MovedTo(at time.Duration) Key {
	if at == k.At {
		return k
	}
	return Key{at, k.Written.With("at", spell(at))}
}

func spell(d time.Duration) scene.Value { return scene.Text(d.String()) }

// Names returns the names of an entity's clips.
func Names(d *scene.Document, owner scene.Handle) (names []string) {
	for _, clip := range d.Value(owner, listPath).Items() {
		names = append(names, clip.Get("name").Text())
	}
	return names
}

// Read returns a clip of an entity, or nil.
func Read(d *scene.Document, owner scene.Handle, name string) *Clip {
	if owner == scene.Root || !d.Has(owner) {
		return nil
	}
	i := slices.Index(Names(d, owner), name)
	if i < 0 {
		return nil
	}
	c := &Clip{Owner: owner, Name: name, path: listPath.With(strconv.Itoa(i))}
	written := d.Value(owner, c.path)
	c.Loop = animate.Loop(max(d.Schema().Field(c.path.With("loop")).Choice(written.Get("loop")), 0))
	c.Least, _ = written.Get("length").Duration()
	c.Events = keysOf(written.Get("events"))
	for _, track := range written.Get("tracks").Items() {
		c.Tracks = append(c.Tracks, readTrack(d, owner, track))
	}
	return c
}

func readTrack(d *scene.Document, owner scene.Handle, written scene.Value) Track {
	t := Track{Target: owner, TargetID: scene.Reference(written.Get("target")), Name: written.Get("field").Text(), Keys: keysOf(written.Get("keys"))}
	if t.TargetID != "" {
		t.Target, _ = d.ByID(t.TargetID)
	}
	t.Path, t.Field = keyframe.FieldOf(d.Schema(), t.Name)
	return t
}

func keysOf(list scene.Value) (keys []Key) {
	for _, written := range list.Items() {
		at, _ := written.Get("at").Duration()
		keys = append(keys, Key{at, written})
	}
	return keys
}

// EventRow is the number of the row of events. A track's row is its position.
const EventRow = -1

// Row returns the keys of a row.
func (c *Clip) Row(row int) []Key {
	if row == EventRow {
		return c.Events
	}
	return c.Tracks[row].Keys
}

// Length returns how long the clip lasts.
func (c *Clip) Length() time.Duration {
	length := c.Least
	for row := EventRow; row < len(c.Tracks); row++ {
		for _, key := range c.Row(row) {
			length = max(length, key.At)
		}
	}
	return length
}

// Find returns the position of the track of a field, or -1.
func (c *Clip) Find(h scene.Handle, p scene.Path) int {
	return slices.IndexFunc(c.Tracks, func(t Track) bool { return t.Target == h && slices.Equal(t.Path, p) })
}

// ValueAt returns what the track gives at a time, or no value.
func (t *Track) ValueAt(at time.Duration, theme *theming.Theme) scene.Value {
	if len(t.Keys) == 0 || t.Field == nil {
		return scene.Value{}
	}
	keys := make([]animate.Key, len(t.Keys))
	for i, key := range t.Keys {
		keys[i] = animate.Key{At: key.At, Ease: key.Ease()}
	}
	before, after, share := keyframe.Around(keys, at)
	from, fromFits := keyframe.Read(t.Field, t.Keys[before].Written.Get("value"), theme)
	to, toFits := keyframe.Read(t.Field, t.Keys[after].Written.Get("value"), theme)
	if !fromFits || !toFits {
		return scene.Value{}
	}
	return from.Toward(to, share).Spelt(t.Field)
}

// Pose returns the values that the clip gives at a time.
func (c *Clip) Pose(at time.Duration, theme *theming.Theme) (pose []ops.Assignment) {
	for i := range c.Tracks {
		t := &c.Tracks[i]
		if v := t.ValueAt(at, theme); t.Target != scene.Root && !v.IsZero() {
			pose = append(pose, ops.Assignment{Entity: t.Target, Path: t.Path, Value: v})
		}
	}
	return pose
}
