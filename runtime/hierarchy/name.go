package hierarchy

import (
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/entitypath"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Name returns the entity's name, which need not be unique.
func Name(w *ecs.World, e ecs.Entity) string { return read(w, e).name }

// SetName changes the entity's name.
func SetName(w *ecs.World, e ecs.Entity, name string) {
	change(w, e, func(_ *ecs.World, h *Hierarchy) { h.name = name })
}

// ID returns the entity's id, or "".
func ID(w *ecs.World, e ecs.Entity) string { return read(w, e).id }

// SetID changes the entity's id. If several have one id, [Find] returns the last to get it.
func SetID(w *ecs.World, e ecs.Entity, id string) {
	change(w, e, func(w *ecs.World, h *Hierarchy) {
		ids := ecs.MutResource[index](w).ids
		if ids[h.id] == e {
			delete(ids, h.id)
		}
		h.id = id
		if id != "" {
			ids[id] = e
		}
	})
}

// Path returns the names from the top down to e, such as "HUD/Top bar". A backslash escapes a
// slash, a backslash and a leading @ in a name.
func Path(w *ecs.World, e ecs.Entity) string {
	var names []string
	for ; w.Alive(e); e = Parent(w, e) {
		names = append(names, entitypath.Escape(Name(w, e)))
	}
	slices.Reverse(names)
	return strings.Join(names, "/")
}

// Find returns the first entity at a path, or the one with an id written as "@id", active or
// not. With no match it returns the zero Entity, which every other call ignores.
func Find(w *ecs.World, selector string) ecs.Entity {
	if id, ok := strings.CutPrefix(selector, "@"); ok {
		return ecs.Resource[index](w).ids[id]
	}
	return FindIn(w, 0, selector)
}

// FindIn returns the first entity at a path that starts among the children of parent, or the
// zero Entity.
func FindIn(w *ecs.World, parent ecs.Entity, path string) ecs.Entity {
	matches := []ecs.Entity{parent}
	for _, name := range entitypath.Split(path) {
		var next []ecs.Entity
		for _, match := range matches {
			for _, child := range Children(w, match) {
				if Name(w, child) == name {
					next = append(next, child)
				}
			}
		}
		matches = next
		if len(matches) == 0 {
			return 0
		}
	}
	return matches[0]
}
