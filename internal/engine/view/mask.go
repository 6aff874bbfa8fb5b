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
	// focus, unless it is zero, is the one entity of the world that is not dimmed.
	focus ecs.Entity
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

// SetFocus dims all of the world but one entity, or for the zero Entity nothing.
func SetFocus(w *ecs.World, e ecs.Entity) { store.Cache[mask]((*store.World)(w)).focus = e }

func (m *mask) dim(items []Item) {
	const dimmed = 0.25
	if m.focus == 0 {
		return
	}
	for i := range items {
		if items[i].Entity != m.focus {
			items[i].Opacity *= dimmed
		}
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
