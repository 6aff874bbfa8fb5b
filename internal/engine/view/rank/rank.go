// Package rank orders the entities of the world by layer and by Y. Drawing and the pointer both
// go by it, so that what is in front is what is hit.
package rank

import (
	"cmp"
	"math"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Rank is where an entity comes in the order of drawing. Those of equal rank go by the hierarchy.
// The zero Rank is that of the hierarchy's root.
type Rank struct {
	order int
	// block is the place in the hierarchy, from 1, of the outermost entity that sorts it by y, or else its own.
	block int32
	y     float64
	// sorts says that its children go by their own Y, and sorted that it is in a block.
	sorts, sorted bool
}

// Descend makes r the rank of a child, which is at a place in the order of the hierarchy and a Y of
// the world. Its layer may be nil. The descendants of an element have its rank, so this is not for them.
func (r *Rank) Descend(place int32, y float64, layer *render.Layer, element bool) {
	if r.sorts {
		r.y = y
	}
	if layer != nil && layer.Order != r.order {
		*r = Rank{order: layer.Order}
	}
	r.sorts = layer != nil && layer.SortY && !element
	if !r.sorted {
		r.block = place + 1
		r.sorted = r.sorts
		r.y = math.Inf(-1) // so what sorts is itself behind them all
	}
}

// Sorted reports whether r is among ranks that go by Y.
func (r Rank) Sorted() bool { return r.sorted }

// At returns the rank of a part of r's entity that stands at another Y.
func (r Rank) At(y float64) Rank {
	r.y = y
	return r
}

// Compare compares the ranks of two live entities, and is negative if a is drawn first. An element
// is an entity that has an Element.
func Compare[Element any](w *ecs.World, a, b ecs.Entity) int {
	r, _ := of[Element](w, a)
	s, _ := of[Element](w, b)
	owner := func(block int32) ecs.Entity { return ecs.Entity(store.At((*store.World)(w), uint32(block-1))) }
	switch {
	case r.order != s.order:
		return cmp.Compare(r.order, s.order)
	case r.block != s.block && min(r.block, s.block) == 0: // under an element with no transform
		return cmp.Compare(r.block, s.block)
	case r.block != s.block:
		return hierarchy.Compare(w, owner(r.block), owner(s.block))
	}
	return cmp.Compare(r.y, s.y)
}

// of returns the rank of one entity, with slots for places, and whether it is or lies in an element.
func of[Element any](w *ecs.World, e ecs.Entity) (r Rank, inElement bool) {
	if e == 0 {
		return Rank{}, false
	}
	r, inElement = of[Element](w, hierarchy.Parent(w, e))
	if inElement {
		return r, true
	}
	var layer *render.Layer
	if own, ok := ecs.Get[render.Layer](w, e); ok {
		layer = &own
	}
	inElement = ecs.Has[Element](w, e)
	if t, placed := ecs.Get[transform.Transform](w, e); placed {
		r.Descend(int32(store.Entity(e).Slot()), t.World.Origin.Y, layer, inElement)
	}
	return r, inElement
}
