// Package rank orders the entities of the world by layer and by Y. Drawing and the pointer both
// go by it, so that what is in front is what is hit.
package rank

import (
	"cmp"
	"math"
	"slices"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Rank is where an entity comes in the order of drawing. Those of equal rank go by the hierarchy.
// The zero Rank is that of the hierarchy's root.
type Rank struct {
	order int
	// block is the place in the hierarchy of the outermost entity that sorts it by y, or else its own.
	block int32
	y     float64
	// sorts says that its children go by their own Y, and sorted that it is in a block.
	sorts, sorted bool
}

// Below returns the rank of a child, which is at a place of [hierarchy.Order] and a Y of the world.
// Its layer may be nil. The descendants of an element have its rank, so this is not for them.
func (r Rank) Below(place int32, y float64, layer *render.Layer, element bool) Rank {
	if r.sorts {
		r.y = y
	}
	if layer != nil && layer.Order != r.order {
		r = Rank{order: layer.Order}
	}
	r.sorts = layer != nil && layer.SortY && !element
	if !r.sorted {
		r.block = place
		r.sorted = r.sorts
		r.y = math.Inf(-1) // so what sorts is itself behind them all
	}
	return r
}

// Compare is negative if r is drawn first.
func (r Rank) Compare(s Rank) int {
	switch {
	case r.order != s.order:
		return cmp.Compare(r.order, s.order)
	case r.block != s.block:
		return cmp.Compare(r.block, s.block)
	}
	return cmp.Compare(r.y, s.y)
}

// Of returns the rank of one live entity, and whether it is or lies in an element, which is an
// entity that has an Element.
func Of[Element any](w *ecs.World, e ecs.Entity) (r Rank, inElement bool) {
	if e == 0 {
		return Rank{}, false
	}
	r, inElement = Of[Element](w, hierarchy.Parent(w, e))
	if inElement {
		return r, true
	}
	place, _ := slices.BinarySearchFunc(hierarchy.Order(w), e, func(n hierarchy.Node, e ecs.Entity) int { return hierarchy.Compare(w, n.Entity, e) })
	var layer *render.Layer
	if own, ok := ecs.Get[render.Layer](w, e); ok {
		layer = &own
	}
	t, _ := ecs.Get[transform.Transform](w, e)
	inElement = ecs.Has[Element](w, e)
	return r.Below(int32(place), t.World.Origin.Y, layer, inElement), inElement
}
