package session

import (
	"slices"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/clips"
	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/scene"
)

// Timeline is the clip that is being worked on, and the playhead in it. While it is open, the viewport
// and the inspector show the clip's values, which the document never holds.
type Timeline struct {
	// Changed says that the clip, the playhead or a mode may have.
	Changed events.Event

	w     *Workspace
	owner scene.Handle
	name  string
	at    time.Duration

	open, recording bool
	// clip and pose are worked out when first asked for, and fresh says that they still hold.
	clip  *clips.Clip
	pose  []ops.Assignment
	fresh bool
}

func newTimeline(w *Workspace) *Timeline {
	t := &Timeline{w: w}
	tab := (*Tab)(nil)
	w.Switched.Listen(func() {
		if tab != w.current {
			tab = w.current
			t.owner = scene.Root
			t.at = 0
		}
		t.recording = false
		t.follow()
	})
	w.Selected.Listen(t.follow)
	w.Changed.Listen(func(scene.Change) { t.follow() })
	w.Reread.Listen(func([]string) { t.changed() }) // the theme, perhaps
	return t
}

// follow turns to the animator of the selection. It stays with a clip while entities that have
// none are selected, so that those can be keyed.
func (t *Timeline) follow() {
	d := t.w.current.Doc
	animates := func(h scene.Handle) bool {
		return h != scene.Root && d.Has(h) && slices.Contains(d.Components(h), clips.Component)
	}
	owner := t.owner
	if h := t.w.Primary(); !t.w.Playing() && (!animates(owner) || animates(h) && !t.recording) {
		for owner = h; owner != scene.Root && !animates(owner); {
			owner = d.Parent(owner)
		}
	}
	names := clips.Names(d, owner)
	if owner != t.owner || !slices.Contains(names, t.name) {
		t.name = d.Value(owner, scene.Path{clips.Component, "play"}).Text()
	}
	if !slices.Contains(names, t.name) && len(names) > 0 {
		t.name = names[0]
	}
	t.owner = owner
	t.changed()
}

func (t *Timeline) changed() {
	t.fresh = false
	if t.open {
		t.w.Host.Invalidate()
		t.Changed.Emit()
	}
}

func (t *Timeline) read() {
	if t.fresh {
		return
	}
	t.fresh = true
	t.clip = nil
	t.pose = nil
	if t.IsOpen() {
		t.clip = clips.Read(t.w.current.Doc, t.owner, t.name)
	}
	if t.clip != nil {
		t.pose = t.clip.Pose(t.at, t.w.Themes.Current())
	}
}

// SetOpen starts or ends the preview.
func (t *Timeline) SetOpen(open bool) {
	if open != t.open {
		t.w.Settling.Emit()
		t.open = open
		t.recording = false
		t.fresh = false
		t.w.Host.Invalidate()
		t.Changed.Emit()
	}
}

// IsOpen reports whether the scene is shown as it is at the playhead.
func (t *Timeline) IsOpen() bool { return t.open && !t.w.Playing() && t.w.front == t.w.current }

// Owner returns the entity whose clips are worked on, or Root.
func (t *Timeline) Owner() scene.Handle { return t.owner }

// Clip returns the clip, or nil. It is another after each change of the scene.
func (t *Timeline) Clip() *clips.Clip {
	t.read()
	return t.clip
}

// Choose turns to a clip of an entity.
func (t *Timeline) Choose(owner scene.Handle, name string) {
	t.w.Settling.Emit()
	t.owner = owner
	t.name = name
	t.changed()
}

// At returns the time of the playhead.
func (t *Timeline) At() time.Duration { return t.at }

// Seek moves the playhead.
func (t *Timeline) Seek(at time.Duration) {
	t.at = max(at, 0).Round(time.Millisecond)
	t.changed()
}

// Recording reports whether every edit of a field sets a key.
func (t *Timeline) Recording() bool { return t.recording && t.Clip() != nil }

// SetRecording starts or ends that.
func (t *Timeline) SetRecording(on bool) {
	t.w.Settling.Emit()
	t.recording = on
	t.changed()
}

// Pose returns the values that the clip gives at the playhead. The caller must not change the slice.
func (t *Timeline) Pose() []ops.Assignment {
	t.read()
	return t.pose
}

// Posed returns the value at p of an entity, with what the clip gives there or inside it.
func (t *Timeline) Posed(h scene.Handle, p scene.Path, v scene.Value) scene.Value {
	for _, a := range t.Pose() {
		shared := min(len(p), len(a.Path))
		switch {
		case a.Entity != h || !slices.Equal(p[:shared], a.Path[:shared]):
		case len(a.Path) <= len(p):
			v = a.Value.Get(p[shared:]...)
		case len(a.Path) == len(p)+1 && v.Len() == 2: // one number of a vector
			items := v.Items()
			items[max(slices.Index([]string{"0", "1"}, a.Path[shared]), 0)] = a.Value
			v = scene.List(items...)
		}
	}
	return v
}

// Measure returns the geometry of entities as the viewport shows them. What is worked out from that must
// go through a Gesture or Assign, which turn it into keys where need be.
func (t *Timeline) Measure(entities ...scene.Handle) []ops.Geometry {
	return t.w.Measurer.MeasurePosed(t.w.current.Doc, t.Pose(), entities...)
}

// AddClip gives an entity a clip, and turns to that.
func (t *Timeline) AddClip(owner scene.Handle, name string, like *clips.Clip) error {
	return t.makeNamed("Add the clip "+name, owner, name, clips.Add(owner, name, like))
}

// RenameClip gives the clip another name.
func (t *Timeline) RenameClip(c *clips.Clip, to string) error {
	return t.makeNamed("Rename the clip "+c.Name+" to "+to, c.Owner, to, c.Rename(to))
}

// makeNamed makes an edit after which an entity has a clip of some name, and turns to that.
func (t *Timeline) makeNamed(label string, owner scene.Handle, name string, edit scene.Edit) error {
	w := t.w
	w.Settling.Emit()
	if err := w.Uneditable(w.current); err != nil {
		return err
	}
	if err := w.current.History.Do(label, edit); err != nil {
		return err
	}
	t.Choose(owner, name)
	w.Touched.Emit()
	return nil
}
