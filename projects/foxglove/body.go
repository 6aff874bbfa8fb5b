package main

import (
	"math"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Body is what the fox and the enemies have in common. Its ancestors must not turn or scale it.
type Body struct {
	_        struct{}   `doc:"A box that falls, and that the terrain stops. The middle of its foot is at the entity."`
	Size     geom.Vec2  `above:"0" doc:"The size of the box. A little smaller than the picture feels fair."`
	Gravity  float64    `min:"0" step:"10" doc:"The downward acceleration, in units a second each second. With 0 the body flies."`
	MaxFall  float64    `above:"0" step:"10" doc:"The speed at which a fall stops getting faster."`
	Velocity geom.Vec2  `scene:",computed" doc:"The speed, in units a second."`
	Ground   ecs.Entity `scene:",computed" doc:"The tile layer or the solid that it stands on, if any."`
}

// standing returns the box of a size whose foot is at e, in the world.
func standing(w *ecs.World, e ecs.Entity, size geom.Vec2) geom.Rect {
	return geom.Around(size, geom.V(0.5, 1)).Add(place(w, e))
}

// launch sends the body up just fast enough to rise by a height.
func (b *Body) launch(height float64) {
	b.Velocity.Y = -math.Sqrt(2 * b.Gravity * height)
	b.Ground = 0
}

// moveBody takes a body through one tick. Moving along each axis in turn lets it slide on walls.
func moveBody(c *schedule.Context, e ecs.Entity, b *Body) error {
	w := c.World
	b.Velocity.Y = min(b.Velocity.Y+b.Gravity*c.Delta, b.MaxFall)
	box := standing(w, e, b.Size)
	across, wall := sweep(w, box, geom.V(b.Velocity.X*c.Delta, 0))
	down, floor := sweep(w, box.Add(across), geom.V(0, b.Velocity.Y*c.Delta))

	b.Ground = 0
	if b.Velocity.Y > 0 {
		b.Ground = floor
	}
	if wall != 0 {
		b.Velocity.X = 0
	}
	if floor != 0 {
		b.Velocity.Y = 0
	}
	shift(w, e, across.Add(down))
	return nil
}

// moveAccess is what a system needs to call moveBody.
func moveAccess() []ecs.Term {
	return terrainAccess(ecs.Writes[transform.Transform]())
}

// shift moves e by a distance.
func shift(w *ecs.World, e ecs.Entity, by geom.Vec2) {
	if t := ecs.Mut[transform.Transform](w, e); t != nil {
		t.Position = t.Position.Add(by)
	}
}
