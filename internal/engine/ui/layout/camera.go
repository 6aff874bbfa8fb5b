package layout

import (
	"slices"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// canvasHeight returns the height of a screen-space canvas in its own units.
func canvasHeight(c *ui.Canvas, screen geom.Vec2) float64 {
	byHeight := c.Reference.Y
	byWidth := c.Reference.X * screen.Y / screen.X
	switch {
	case c.Scale == ui.ConstantPixelSize || !(byHeight > 0 && byWidth > 0):
		return screen.Y
	case c.Scale == ui.MatchWidth:
		return byWidth
	case c.Scale == ui.FitReferenceResolution:
		return max(byHeight, byWidth)
	}
	return byHeight
}

// fitCameras sizes the cameras of screen-space canvases and all render targets, chooses the
// world's camera, and then gives each canvas its pixels per unit.
func (l *system) fitCameras(w *ecs.World, screen geom.Vec2) {
	l.taken = l.taken[:0]
	l.overlays = l.overlays[:0]
	eachEntity(w, func(e ecs.Entity, perfect *render.PixelPerfect) {
		if camera, ok := ecs.Get[render.Camera](w, e); ok && camera.Height != screen.Y/perfect.Scale(screen) {
			ecs.Mut[render.Camera](w, e).Height = screen.Y / perfect.Scale(screen)
		}
	})
	eachEntity[ui.Canvas](w, func(e ecs.Entity, canvas *ui.Canvas) {
		if canvas.Mode == ui.ScreenSpace {
			l.overlays = append(l.overlays, e)
		}
	})
	// Of canvases that share a camera, the last in the hierarchy sizes it.
	slices.SortFunc(l.overlays, func(a, b ecs.Entity) int { return hierarchy.Compare(w, b, a) })
	for _, e := range l.overlays {
		canvas, _ := ecs.Get[ui.Canvas](w, e)
		camera, ok := ecs.Get[render.Camera](w, canvas.Camera)
		height := canvasHeight(&canvas, screen)
		if !ok {
			camera.Zoom = 1
		} else if !slices.Contains(l.taken, canvas.Camera) {
			l.taken = append(l.taken, canvas.Camera)
			if camera.Height != height {
				ecs.Mut[render.Camera](w, canvas.Camera).Height = height
			}
		}
		camera.Height = height
		setPixelsPerUnit(w, e, &canvas, camera.PixelsPerUnit(screen.Y))
	}
	var world ecs.Entity
	eachEntity[render.Camera](w, func(e ecs.Entity, camera *render.Camera) {
		if camera.Target && camera.TargetSize != screen {
			ecs.Mut[render.Camera](w, e).TargetSize = screen
		}
		if w.IsActive(e) && !slices.Contains(l.taken, e) && (world == 0 || hierarchy.Compare(w, e, world) < 0) {
			world = e
		}
	})
	if ecs.Resource[render.Screen](w).Camera != world {
		ecs.MutResource[render.Screen](w).Camera = world
	}
	eachEntity[ui.Canvas](w, func(e ecs.Entity, canvas *ui.Canvas) {
		if canvas.Mode == ui.WorldSpace {
			camera, ok := ecs.Get[render.Camera](w, canvas.Camera)
			if !ok {
				camera, _ = ecs.Get[render.Camera](w, world)
			}
			setPixelsPerUnit(w, e, canvas, camera.PixelsPerUnit(screen.Y))
		}
	})
}

func setPixelsPerUnit(w *ecs.World, e ecs.Entity, canvas *ui.Canvas, ratio float64) {
	if canvas.PixelsPerUnit != ratio {
		ecs.Mut[ui.Canvas](w, e).PixelsPerUnit = ratio
	}
}

// eachEntity visits every T, active or not, for reading.
func eachEntity[T any](w *ecs.World, visit func(ecs.Entity, *T)) {
	for b := range w.Query(ecs.Reads[T](), ecs.IncludeInactive()) {
		components := ecs.Read[T](b)
		for i := range components {
			visit(b.Entity(i), &components[i])
		}
	}
}
