package view

import (
	"cmp"
	"math"

	"github.com/diorama-editor/diorama/runtime/render"
)

// rank is where an entity comes in the order of drawing, when there are layers.
type rank struct {
	order int
	// block is the place in the hierarchy of the outermost entity that sorts it by y, or else its own.
	block int32
	y     float64
	// sorts says that its children go by their own Y, and sorted that it is in a block.
	sorts, sorted bool
}

// below returns the rank of a child, which is at a place of the hierarchy and a Y of the world.
// Its layer may be nil.
func (r rank) below(place int32, y float64, layer *render.Layer, element bool) rank {
	if r.sorts {
		r.y = y
	}
	if layer != nil && layer.Order != r.order {
		r = rank{order: layer.Order}
	}
	if r.sorts = layer != nil && layer.SortY && !element; !r.sorted {
		r.block, r.sorted, r.y = place, r.sorts, math.Inf(-1) // so what sorts is itself behind them all
	}
	return r
}

type placed struct {
	Item
	rank
	place int32
}

func (a *placed) compare(b *placed) int {
	switch {
	case a.order != b.order:
		return cmp.Compare(a.order, b.order)
	case a.block != b.block:
		return cmp.Compare(a.block, b.block)
	}
	return cmp.Or(cmp.Compare(a.y, b.y), cmp.Compare(a.place, b.place))
}
