package main

import (
	"iter"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Solid is for terrain that is not made of tiles: a raft, or an unseen wall.
type Solid struct {
	_      struct{} `implies:"shape" doc:"Bodies cannot enter the box around the entity's shape."`
	OneWay bool     `doc:"Stops only what comes down on it, so it can be jumped through."`
}

// obstacle is a cell of a tile layer, or a Solid.
type obstacle struct {
	entity ecs.Entity
	box    geom.Rect
	oneWay bool
}

// obstacles yields those that overlap an area of the world.
func obstacles(w *ecs.World, area geom.Rect) iter.Seq[obstacle] {
	return func(yield func(obstacle) bool) {
		for e, layer := range ecs.All[tiles.Map](w) {
			toWorld := transform.Compose(w, e)
			toLayer, _ := toWorld.Invert()
			for at, cell := range layer.In(layer.Covering(toLayer.Bounds(area))) {
				tile := layer.Tile(cell.Tile)
				if !tile.Collides() {
					continue
				}
				if !yield(obstacle{e, toWorld.Bounds(layer.Box(at)), tile.OneWay}) {
					return
				}
			}
		}
		for e, solid := range ecs.All[Solid](w) {
			if box := shape.Bounds(w, e); box.Overlaps(area) && !yield(obstacle{e, box, solid.OneWay}) {
				return
			}
		}
	}
}

// skin is how deep a box may be in an obstacle and still count as outside, which absorbs rounding.
const skin = 0.01

// sweep returns how much of a step a box can take through the terrain, and the layer or solid that
// stops it, if any. The step is along one axis. A system must declare terrainAccess.
func sweep(w *ecs.World, box geom.Rect, step geom.Vec2) (taken geom.Vec2, hit ecs.Entity) {
	heading := step.Unit()
	distance := step.Len()
	inner := geom.Rect{Min: box.Min.Add(geom.V(skin, skin)), Max: box.Max.Sub(geom.V(skin, skin))}
	for o := range obstacles(w, inner.Union(inner.Add(step).Add(heading.Scale(skin)))) {
		if o.oneWay && step.Y <= 0 {
			continue
		}
		near := min(o.box.Min.Dot(heading), o.box.Max.Dot(heading))
		front := max(box.Min.Dot(heading), box.Max.Dot(heading))
		if gap := near - front; gap > -skin && gap < distance {
			distance = gap
			hit = o.entity
		}
	}
	return heading.Scale(distance), hit
}

// terrainAccess returns what a system needs to call sweep, and more.
func terrainAccess(more ...ecs.Term) []ecs.Term {
	return append(append(more, shape.Access()...), ecs.Reads[tiles.Map](), ecs.Reads[Solid]())
}

// place returns where e is in the world, with the moves of this tick so far.
func place(w *ecs.World, e ecs.Entity) geom.Vec2 { return transform.Compose(w, e).Origin }
