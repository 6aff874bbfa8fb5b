package hierarchy

import (
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/entitypath"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Name returns the entity's name, which need not be unique.
func Name(w *ecs.World, e ecs.Entity) string { return read(w, e).name }

// SetName changes the entity's name.
func SetName(w *ecs.World, e ecs.Entity, name string) {
	whenAlive(w, e, func(w *ecs.World) {
		if Name(w, e) != name {
			ecs.Mut[Hierarchy](w, e).name = name
		}
	})
}

// ID returns the entity's id, or "".
func ID(w *ecs.World, e ecs.Entity) string { return read(w, e).id }

// SetID changes the entity's id. If several have one id, [Find] returns the last to get it.
func SetID(w *ecs.World, e ecs.Entity, id string) {
	whenAlive(w, e, func(w *ecs.World) {
		ids := ecs.MutResource[index](w).ids
		if old := ID(w, e); old != id {
			if ids[old] == e {
				delete(ids, old)
			}
			ecs.Mut[Hierarchy](w, e).id = id
		}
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
// not. With no match it returns the zero Entity, which has no components. But as a parent, in
// [Children], [Descendants], [FindIn], [SetParent] and the like, that means the top of the
// hierarchy: use [Lookup] for those.
func Find(w *ecs.World, selector string) ecs.Entity {
	if id, ok := strings.CutPrefix(selector, "@"); ok {
		return ecs.Resource[index](w).ids[id]
	}
	return FindIn(w, 0, selector)
}

// Lookup is [Find] for an entity that must exist. With no match it returns an error, which
// suggests a selector that is spelt alike.
func Lookup(w *ecs.World, selector string) (ecs.Entity, error) {
	if e := Find(w, selector); e != 0 {
		return e, nil
	}
	return 0, fmt.Errorf("hierarchy: there is no entity %q%s", selector, nearest.Hint(selector, alternatives(w, selector), ""))
}

// alternatives returns the selectors that differ from one that matches nothing in its id, or in
// its first name that is missing.
func alternatives(w *ecs.World, selector string) (selectors []string) {
	if strings.HasPrefix(selector, "@") {
		for id := range ecs.Resource[index](w).ids {
			selectors = append(selectors, "@"+id)
		}
		slices.Sort(selectors)
		return selectors
	}
	steps := entitypath.Split(selector)
	for i, name := range steps {
		steps[i] = entitypath.Escape(name)
	}
	var parent ecs.Entity
	missing := 0
	for ; missing < len(steps)-1; missing++ {
		child := FindIn(w, parent, steps[missing])
		if child == 0 {
			break
		}
		parent = child
	}
	for _, child := range Children(w, parent) {
		steps[missing] = entitypath.Escape(Name(w, child))
		selectors = append(selectors, strings.Join(steps, "/"))
	}
	return selectors
}

// FindIn returns the first entity at a path that starts among the children of parent, or the
// zero Entity. With the zero Entity as parent, the path starts at the top.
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
