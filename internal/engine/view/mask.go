package view

import (
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// mask is what the editor's user has hidden. It is a cache of the world, so no system can see it.
type mask struct {
	hidden, solo store.Set
	used, soloed bool
	// dropped is a buffer for apply.
	dropped store.Set
}

// SetMask leaves entities, with their descendants, out of pictures and picks: those in hidden and,
// unless solo is empty, all outside solo. They stay active, and keep their places in a layout.
func SetMask(w *ecs.World, hidden, solo []ecs.Entity) {
	m := store.Cache[mask]((*store.World)(w))
	m.used = len(hidden)+len(solo) > 0
	m.soloed = len(solo) > 0
	m.hidden.Clear()
	for _, e := range hidden {
		m.hidden.Add(store.Entity(e))
	}
	m.solo.Clear()
	for _, e := range solo {
		m.solo.Add(store.Entity(e))
	}
}

// apply takes what is masked out of a set.
func (m *mask) apply(w *ecs.World, found *store.Set) {
	if !m.used {
		return
	}
	t := tree.Of(w)
	m.dropped.Clear()
	for e := range found.All((*store.World)(w)) {
		if !m.shows(t, ecs.Entity(e)) {
			m.dropped.Add(e)
		}
	}
	found.Subtract(&m.dropped)
}

func (m *mask) shows(t *tree.Tree, e ecs.Entity) bool {
	inSolo := false
	for ; e != 0; e = t.Parent(e) {
		if m.hidden.Has(store.Entity(e)) {
			return false
		}
		inSolo = inSolo || m.solo.Has(store.Entity(e))
	}
	return inSolo || !m.soloed
}
