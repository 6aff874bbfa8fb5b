package view

import (
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Contour is an entity's shape component, for the editor to draw and edit.
type Contour struct {
	Handle scene.Handle
	// World maps the entity's space to the world.
	World geom.Affine
	Shape shape.Shape
}

// Contours returns those of the active entities in an area of the world, up to most.
func Contours(s *stage.Stage, area geom.Rect, most int) (all []Contour) {
	for e, own := range ecs.All[shape.Shape](s.World) {
		t, _ := ecs.Get[transform.Transform](s.World, e)
		world := toWorld(s.World, ui.SpaceOf(s.World, e)).Mul(t.World)
		if len(all) < most && world.Bounds(own.Bounds()).Overlaps(area) {
			all = append(all, Contour{s.Handle(e), world, own})
		}
	}
	return all
}

// touches reports whether a point of the world is within reach of the edge of an entity's shape, and
// whether it is inside that.
func touches(w *ecs.World, it Item, world geom.Affine, p geom.Vec2, reach float64) (onEdge, inside bool) {
	if !ecs.Has[shape.Shape](w, it.Entity) {
		return false, false
	}
	own, _ := ecs.Get[shape.Shape](w, it.Entity)
	points := own.Outline()
	for i, point := range points {
		next := points[(i+1)%len(points)]
		if own.Kind == shape.Path && i == len(points)-1 {
			next = point
		}
		onEdge = onEdge || p.Sub(p.Nearest(world.Apply(point), world.Apply(next))).Len() < reach
	}
	toLocal, _ := world.Invert()
	return onEdge, shape.Contains(w, it.Entity, it.World.Apply(toLocal.Apply(p)))
}
