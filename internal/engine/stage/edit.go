package stage

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/scene"
)

// Edit changes the running world as the inspector does: an entity's name or switch, a component, or
// a field. An absent value resets a field, or removes a component.
func (s *Stage) Edit(e ecs.Entity, p scene.Path, v scene.Value) {
	w := s.World
	if !w.Alive(e) || len(p) == 0 {
		return
	}
	switch c := s.Components.Component(p[0]); {
	case p[0] == keyName:
		hierarchy.SetName(w, e, v.Text())
	case p[0] == keyActive:
		on, ok := v.Bool()
		hierarchy.SetActive(w, e, on || !ok)
	case c == nil:
	case len(p) == 1 && v.IsZero() && !c.Always:
		c.Remove(w, e)
	case len(p) == 1:
		s.AddComponent(e, c, v, s.Resolve)
	case c.Has(w, e):
		s.SetField(e, p, v)
	}
	if len(p) == 1 {
		hierarchy.MarkDirty(w, e) // so that the editor is sent its row again
	}
}

const keyName = "name"

// ValueAt returns what Edit would change, without the cells of a tile layer. It is absent if e lacks that.
func (s *Stage) ValueAt(e ecs.Entity, p scene.Path) scene.Value {
	if len(p) == 0 {
		return scene.Value{}
	}
	switch c := s.Components.Component(p[0]); {
	case !s.World.Alive(e):
	case p[0] == keyName:
		return scene.Text(hierarchy.Name(s.World, e))
	case p[0] == keyActive:
		return scene.Bool(hierarchy.ActiveSelf(s.World, e))
	case c != nil:
		how := s.Encoding()
		how.Brief = true
		return c.Value(s.World, e, how).Get(p[1:]...)
	}
	return scene.Value{}
}
