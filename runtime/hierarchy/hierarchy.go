// Package hierarchy gives entities their names, parents and order, and switches them on and off.
//
// Any system may call these functions without declaring anything. There, the ones that change
// something are structural changes, which wait until the end of the phase. All of them ignore
// stale handles. A call that leaves an entity as it is does not count as a change.
//
// Where a function takes a parent, the zero Entity stands for the top of the hierarchy. [Find]
// returns that too when it finds nothing, so look a parent up with [Lookup].
package hierarchy

import (
	"fmt"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// structural marks the types that embed it, without exporting a field.
type structural = store.Structural //nolint:unused // the store finds its method by assertion

// Hierarchy is the component that holds an entity's place. Every entity has one, which only
// this package's functions read and change. A system can watch it with [ecs.Changed].
type Hierarchy struct {
	structural //nolint:unused // a marker

	// The parent and the children are in package tree. A change of those counts as one of this.
	name, id string
	// off is the entity's own switch. dirty says that propagation has yet to see it.
	off, dirty bool
}

// index is the resource that finds entities by their ids.
type index struct {
	structural //nolint:unused // a marker

	ids map[string]ecs.Entity
}

// backlog is the resource that holds the entities which propagation has yet to see.
type backlog struct {
	structural //nolint:unused // a marker

	dirty []ecs.Entity
}

// Install makes each entity that is spawned from now on a top-level entity of the hierarchy.
// A game's world has it installed.
func Install(w *ecs.World) {
	*ecs.MutResource[index](w) = index{ids: map[string]ecs.Entity{}}
	*ecs.MutResource[backlog](w) = backlog{}
	inner := (*store.World)(w)
	nodes := store.Open[Hierarchy](inner, true)
	t := tree.Install(w)
	store.OnSpawn(inner, func(_ *store.World, e store.Entity) {
		nodes.Put(e, Hierarchy{})
		t.Attach(ecs.Entity(e), 0)
	})
	store.OnDespawn(inner, func(_ *store.World, e store.Entity) {
		if len(t.Children(ecs.Entity(e))) > 0 {
			// Leaves go first, so that none of these calls has descendants of its own.
			for _, doomed := range slices.Backward(Descendants(w, ecs.Entity(e))) {
				w.Despawn(doomed)
			}
		}
		if nodes.Get(e).id != "" {
			SetID(w, ecs.Entity(e), "")
		}
		touch(w, t.Parent(ecs.Entity(e)))
		t.Detach(ecs.Entity(e))
	})
}

var nowhere Hierarchy

func read(w *ecs.World, e ecs.Entity) *Hierarchy {
	if h := store.Lookup[Hierarchy]((*store.World)(w), store.Entity(e), false); h != nil {
		return h
	}
	return &nowhere
}

// whenAlive runs f, now or at the system's flush, if e is alive by then.
func whenAlive(w *ecs.World, e ecs.Entity, f func(*ecs.World)) {
	store.Defer((*store.World)(w), func(w *store.World) {
		if store.Alive(w, store.Entity(e)) {
			f((*ecs.World)(w))
		}
	})
}

// Parent returns the parent of e, or the zero Entity for one at the top.
func Parent(w *ecs.World, e ecs.Entity) ecs.Entity {
	if !w.Alive(e) {
		return 0
	}
	return tree.Of(w).Parent(e)
}

// Children returns the children of e in order, or for the zero Entity those at the top. The
// slice is valid until the hierarchy changes, and the caller must not change it.
func Children(w *ecs.World, e ecs.Entity) []ecs.Entity {
	if e != 0 && !w.Alive(e) {
		return nil
	}
	return slices.Clip(tree.Of(w).Children(e))
}

// Descendants returns all entities below e, parents first. For the zero Entity that is every entity.
func Descendants(w *ecs.World, e ecs.Entity) []ecs.Entity {
	var all []ecs.Entity
	walk(w, Children(w, e), func(e ecs.Entity, _ int) { all = append(all, e) })
	return all
}

// Contains reports whether e is ancestor or one of its descendants. The zero Entity contains all.
func Contains(w *ecs.World, ancestor, e ecs.Entity) bool {
	if ancestor != 0 && len(Children(w, ancestor)) == 0 {
		return e == ancestor // so that placing a new entity costs the same at any depth
	}
	for e != ancestor && e != 0 {
		e = Parent(w, e)
	}
	return e == ancestor
}

// SetParent makes e the last child of parent, or the last at the top for the zero Entity. Its
// local transform stays as it is. It refuses to put an entity inside itself.
func SetParent(w *ecs.World, e, parent ecs.Entity) error {
	if e != 0 && Contains(w, e, parent) {
		return fmt.Errorf("hierarchy: %q cannot become a child of %q, which is inside it", Path(w, e), Path(w, parent))
	}
	whenAlive(w, e, func(w *ecs.World) {
		if parent != 0 && !w.Alive(parent) || Contains(w, e, parent) {
			return
		}
		if others := Children(w, parent); len(others) > 0 && others[len(others)-1] == e {
			return
		}
		t := tree.Of(w)
		touch(w, t.Parent(e))
		touch(w, parent)
		t.Detach(e)
		t.Attach(e, parent)
		markDirty(w, e, ecs.Mut[Hierarchy](w, e))
	})
	return nil
}

// SortChildren puts the children of parent in the order that compare gives. Equal ones keep theirs.
func SortChildren(w *ecs.World, parent ecs.Entity, compare func(a, b ecs.Entity) int) {
	w.Defer(func(w *ecs.World) {
		if !slices.IsSortedFunc(Children(w, parent), compare) {
			touch(w, parent)
			tree.Of(w).Sort(parent, compare)
		}
	})
}

// touch counts the Hierarchy of a parent whose children change as changed.
func touch(w *ecs.World, parent ecs.Entity) {
	if parent != 0 {
		ecs.Mut[Hierarchy](w, parent)
	}
}
