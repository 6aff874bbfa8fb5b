package main

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Solid is the shape of the terrain. Only sweep reads it.
type Solid struct {
	_      struct{}  `doc:"A box that bodies cannot enter. Its top left corner is at the entity."`
	Size   geom.Vec2 `min:"0" step:"64" doc:"A cell of the grid is 64 by 64."`
	OneWay bool      `doc:"Stops only what comes down on it, so it can be jumped through."`
}

// skin is how deep a box may be in a solid and still count as outside, which absorbs rounding.
const skin = 0.01

// sweep returns how much of a step a box can take through the terrain, and the solid that stops
// it, if any. The step is along one axis. A system must declare reading Solid and Transform.
func sweep(w *ecs.World, box geom.Rect, step geom.Vec2) (taken geom.Vec2, hit ecs.Entity) {
	heading, distance := step.Unit(), step.Len()
	inner := geom.Rect{Min: box.Min.Add(geom.V(skin, skin)), Max: box.Max.Sub(geom.V(skin, skin))}
	path := inner.Union(inner.Add(step).Add(heading.Scale(skin)))
	for e, solid := range ecs.All[Solid](w) {
		wall := geom.Rect{Max: solid.Size}.Add(place(w, e))
		if solid.OneWay && step.Y <= 0 || !wall.Overlaps(path) {
			continue
		}
		near := min(wall.Min.Dot(heading), wall.Max.Dot(heading))
		front := max(box.Min.Dot(heading), box.Max.Dot(heading))
		if gap := near - front; gap > -skin && gap < distance {
			distance, hit = gap, e
		}
	}
	return heading.Scale(distance), hit
}

// place returns where e is in the world, with the moves of this tick so far.
func place(w *ecs.World, e ecs.Entity) geom.Vec2 { return transform.Compose(w, e).Origin }
