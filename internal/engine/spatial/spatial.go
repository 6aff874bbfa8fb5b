// Package spatial finds the boxes that touch an area, at a cost that goes by what is near it.
//
// It is a grid with a level for each scale of box, so it needs no setting for the size of a game's
// units. A box lies in the one cell that holds its top left corner, and a search looks as far up
// and left as the level's boxes can reach.
package spatial

import (
	"math"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Grid holds a box for some entities. The zero value is empty.
type Grid struct {
	// Coarseness is how many times the side of a cell is doubled from that of its largest box. More
	// suits searches that are large beside the boxes. It must not change once the grid is in use.
	Coarseness int

	nodes  store.Table[node]
	levels []*level
	byKey  map[levelKey]*level
}

// Space names a system of coordinates. Boxes of different spaces are never compared.
type Space store.Entity

type node struct {
	box    geom.Rect
	entity store.Entity
	// level is nil for a slot that is not in the grid.
	level *level
	cell  cell
	// previous and next link the nodes of a bucket.
	previous, next *node
}

type cell struct{ x, y int32 }

type levelKey struct {
	space Space
	// scale is the logarithm, to base 2, of a length that no side of the level's boxes passes.
	scale int
}

// The limits of a scale. The last level has one cell, and takes boxes that are not finite too.
const (
	minScale = -20
	maxScale = 100
)

// scaleOf gives a point the scale of a unit.
func scaleOf(box geom.Rect) int {
	const exponentBias = 1022 // which makes 2 to the exponent greater than the number
	size := box.Size()
	side := max(size.X, size.Y)
	if side == 0 {
		return 0
	}
	exponent := int(math.Float64bits(side)>>52&0x7ff) - exponentBias
	return min(max((exponent+1)&^1, minScale), maxScale)
}

// Put gives an entity a box, in place of any that its slot has. Min must be the top left corner.
func (g *Grid) Put(e store.Entity, space Space, box geom.Rect) {
	n := g.nodes.At(e)
	n.entity = e
	n.box = box
	to := n.level
	if key := (levelKey{space, scaleOf(box)}); to == nil || to.levelKey != key {
		to = g.level(key)
	}
	at := to.cellOf(box.Min)
	if to == n.level && at == n.cell {
		return
	}
	if n.level != nil {
		n.level.remove(n)
	}
	n.cell = at
	to.add(n)
}

// Remove takes away any box of an entity's slot.
func (g *Grid) Remove(e store.Entity) {
	if n := g.nodes.At(e); n.level != nil {
		n.level.remove(n)
	}
}

// minLevels is the number of levels below which empty ones are kept.
const minLevels = 32

func (g *Grid) level(key levelKey) *level {
	if found := g.byKey[key]; found != nil {
		return found
	}
	if g.byKey == nil {
		g.byKey = map[levelKey]*level{}
	}
	if len(g.levels) == cap(g.levels) && len(g.levels) >= minLevels {
		g.dropEmptyLevels()
	}
	added := newLevel(key, g.Coarseness)
	g.byKey[key] = added
	g.levels = append(g.levels, added)
	return added
}

func (g *Grid) dropEmptyLevels() {
	g.levels = slices.DeleteFunc(g.levels, func(l *level) bool {
		if l.count == 0 {
			delete(g.byKey, l.levelKey)
		}
		return l.count == 0
	})
	g.levels = slices.Grow(g.levels, len(g.levels))
}

// AppendTouching appends, in no fixed order, the entities whose boxes touch the area that areaOf
// gives for their space. A side that is not a number touches everything.
func (g *Grid) AppendTouching(found []store.Entity, areaOf func(Space) geom.Rect) []store.Entity {
	for _, l := range g.levels {
		if l.count > 0 {
			found = l.appendTouching(found, areaOf(l.space))
		}
	}
	return found
}
