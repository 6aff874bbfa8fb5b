package session

import (
	"cmp"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/clips"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/keyframe"
	"github.com/diorama-editor/diorama/scene"
)

// CanKey reports whether a field of the current scene's entities can have a track.
func (t *Timeline) CanKey(p scene.Path) bool {
	_, f := keyframe.FieldOf(t.w.Schema, p.String())
	return f != nil && f.Kind != scene.KindEntity && p[0] != clips.Component
}

// authored returns a field as the document has it, with its style and its default.
func (t *Timeline) authored(d *scene.Document, h scene.Handle, p scene.Path) scene.Value {
	if p[0] == "active" {
		return scene.Bool(d.ActiveSelf(h))
	}
	component := d.Schema().Field(p[:1]).Complete(ops.Styled(d, t.w.Themes.Current(), h, p[0]))
	if v := component.Get(p[1:]...); !v.IsZero() {
		return v
	}
	if len(p) == 3 && d.Schema().Field(p[:2]).Editor == "uniforms" {
		for _, f := range ops.UniformFields(t.w.Assets, component) {
			if f.Name == p[2] {
				return f.Default
			}
		}
	}
	return d.Schema().Field(p).Complete(scene.Value{})
}

// ToggleKey keys a field of some entities at the playhead, with the values that they show. If the last
// has a key there, it removes theirs. With no clip, the last gets one.
func (t *Timeline) ToggleKey(entities []scene.Handle, p scene.Path) {
	w := t.w
	w.Settling.Emit()
	last := entities[len(entities)-1]
	owner := cmp.Or(t.owner, last)
	name := cmp.Or(t.name, "main")
	label := "Key " + p.String() + " of" + w.Subject(entities)
	_, removes := t.KeyState(last, p)
	if removes {
		label = "Remove the key of " + p.String() + " of" + w.Subject(entities)
	}
	values := make([]scene.Value, len(entities))
	for i, h := range entities {
		values[i] = t.Posed(h, p, t.authored(w.current.Doc, h, p))
	}
	done := w.Do(label, func(tx *scene.Tx) error {
		if clips.Read(tx.Document(), owner, name) == nil {
			if err := clips.Add(owner, name, nil)(tx); err != nil {
				return err
			}
		}
		for i, h := range entities {
			c := clips.Read(tx.Document(), owner, name)
			edit := func(tx *scene.Tx) error { return c.AddKeys(tx, h, p, c.KeyOf(h, p, t.at, values[i])) }
			if removes {
				edit = t.unkey(c, c.Find(h, p))
			}
			if err := edit(tx); err != nil {
				return err
			}
		}
		return nil
	})
	if done {
		t.Choose(owner, name)
	}
}

// unkey returns the edit that removes a track's key at the playhead, and the track with its last.
func (t *Timeline) unkey(c *clips.Clip, row int) scene.Edit {
	switch {
	case row < 0 || clips.IndexAt(c.Row(row), t.at) < 0:
		return ops.Assign()
	case len(c.Row(row)) == 1:
		return c.RemoveTrack(row)
	}
	return c.Rework(clips.Selection{{Row: row, At: t.at}: true}, func(clips.Key) []clips.Key { return nil })
}

// KeyState reports whether the clip has a track for a field, and a key at the playhead.
func (t *Timeline) KeyState(h scene.Handle, p scene.Path) (tracked, keyed bool) {
	c := t.Clip()
	if c == nil || c.Find(h, p) < 0 {
		return false, false
	}
	return true, clips.IndexAt(c.Row(c.Find(h, p)), t.at) >= 0
}

// assign makes assignments to the current scene. Those to a field that the clip has a track for, and
// while recording to any that could have one, set keys instead.
func (t *Timeline) assign(tx *scene.Tx, assignments []ops.Assignment) error {
	for _, a := range assignments {
		var c *clips.Clip
		if t.IsOpen() && a.Refers == scene.Root && !a.Value.IsZero() && (len(a.Path) > 1 || t.CanKey(a.Path)) {
			c = clips.Read(tx.Document(), t.owner, t.name)
		}
		var err error
		if c == nil {
			err = ops.Assign(a)(tx)
		} else {
			err = t.divert(tx, c, a)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (t *Timeline) divert(tx *scene.Tx, c *clips.Clip, a ops.Assignment) error {
	d := tx.Document()
	f := d.Schema().Field(a.Path)
	tracked := c.Find(a.Entity, a.Path) >= 0
	inside := slices.ContainsFunc(c.Tracks, func(track clips.Track) bool {
		return track.Target == a.Entity && len(track.Path) > len(a.Path) && slices.Equal(track.Path[:len(a.Path)], a.Path)
	})
	switch {
	case f == nil || a.Path[0] == clips.Component:
	case f.Kind == scene.KindStruct && (inside || t.recording), f.Kind == scene.KindVector && inside && !tracked:
		return t.assign(tx, t.parts(d, c, f, a))
	case tracked || t.recording && t.CanKey(a.Path):
		if err := f.Check(a.Path, a.Value); err != nil {
			return err
		}
		keys := []clips.Key{c.KeyOf(a.Entity, a.Path, t.at, a.Value)}
		if !tracked && t.at > 0 { // or the field would have the new value from the start
			keys = append(keys, c.KeyOf(a.Entity, a.Path, 0, t.authored(d, a.Entity, a.Path)))
		}
		return c.AddKeys(tx, a.Entity, a.Path, keys...)
	}
	return ops.Assign(a)(tx)
}

// parts returns, of the assignment of a whole struct or vector, an assignment for each part that it changes.
func (t *Timeline) parts(d *scene.Document, c *clips.Clip, f *scene.Field, whole ops.Assignment) (parts []ops.Assignment) {
	var steps []string
	if f.Kind == scene.KindVector {
		steps = []string{"0", "1"}
	}
	for _, part := range f.Fields {
		steps = append(steps, part.Name)
	}
	before := t.authored(d, whole.Entity, whole.Path)
	for _, step := range steps {
		p := whole.Path.With(step)
		was := before.Get(step)
		if row := c.Find(whole.Entity, p); row >= 0 {
			was = c.Tracks[row].ValueAt(t.at, t.w.Themes.Current())
		}
		if now := f.Complete(whole.Value).Get(step); !f.Child(step).Computed && !now.Equal(was) {
			parts = append(parts, ops.Assignment{Entity: whole.Entity, Path: p, Value: now})
		}
	}
	return parts
}
