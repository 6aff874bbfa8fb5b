package behaviour

import (
	"github.com/diorama-editor/diorama/internal/engine/exact"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/random"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// cameras is the system that keeps them within their limits, and shakes them.
type cameras struct {
	cameras ecs.Writer[render.Camera]
	_       ecs.Writer[transform.Transform]
	_       ecs.Reader[render.PixelPerfect]
	_       ecs.Reader[shape.Shape]
	_       ecs.Reader[tiles.Map]
	_       ecs.ResourceReader[render.Screen]
}

// shakeLag is the time in which a shake loses about two thirds of its strength, in seconds.
const shakeLag = 0.12

func (s cameras) run(c *schedule.Context) error {
	for e, camera := range s.cameras.All() {
		Confine(c.World, e)
		delta := clock.Delta(c, e)
		if delta == 0 || camera.Shake == 0 && camera.Jolt == (geom.Vec2{}) {
			continue
		}
		own := s.cameras.Mut(e)
		chance := random.For(c, e)
		own.Shake *= 1 - exact.Approach(delta, shakeLag)
		if !(own.Shake > 0.05) {
			own.Shake = 0
		}
		own.Jolt = chance.Direction().Scale(own.Shake)
	}
	return nil
}

// Confine moves a camera to where it shows nothing outside its limits. On an axis where those are too
// small, that is their middle.
func Confine(w *ecs.World, e ecs.Entity) {
	camera, _ := ecs.Get[render.Camera](w, e)
	var limits geom.Rect
	if ecs.Has[shape.Shape](w, camera.Limits) {
		limits = shape.Bounds(w, camera.Limits)
	} else if layer, ok := ecs.Get[tiles.Map](w, camera.Limits); ok {
		limits = transform.Compose(w, camera.Limits).Bounds(layer.Bounds())
	} else {
		return
	}

	screen := ecs.Resource[render.Screen](w).Size
	half := screen.Scale(0.5 / camera.PixelsPerUnit(screen.Y))
	if perfect, ok := ecs.Get[render.PixelPerfect](w, e); ok && camera.Zoom > 0 {
		half = perfect.Size.Scale(0.5 / camera.Zoom)
	}
	room := limits.Size().Scale(0.5)
	half = geom.V(min(half.X, room.X), min(half.Y, room.Y))
	here := transform.Position(w, e)
	transform.Shift(w, e, clamp(here, geom.Rect{Min: limits.Min.Add(half), Max: limits.Max.Sub(half)}).Sub(here))
}

// clamp returns the point of a rectangle that is nearest to p.
func clamp(p geom.Vec2, r geom.Rect) geom.Vec2 {
	return geom.V(min(max(p.X, r.Min.X), r.Max.X), min(max(p.Y, r.Min.Y), r.Max.Y))
}
