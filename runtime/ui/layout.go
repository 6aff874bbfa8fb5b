package ui

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Layout returns the system UILayout. At the end of each tick, before the system Transform, it
// resolves every rect afresh, so a new screen size is simply picked up.
func Layout() schedule.System { return &layout{} }

type layout struct {
	// frames holds what the latest entity above each depth hands down.
	frames []frame
	// overlays lists the screen-space canvases, and taken their cameras.
	overlays, taken []ecs.Entity

	w          *store.World
	transforms *store.Column[transform.Transform]
	sprites    *store.Column[render.Sprite]
	texts      *store.Column[render.Text]
}

// frame is what an element is resolved against.
type frame struct {
	rect          geom.Rect
	pivot         geom.Vec2
	pixelsPerUnit float64
}

func (*layout) Spec() schedule.Spec {
	return schedule.Spec{
		Name: "UILayout", Phase: schedule.Post, Last: true, Before: []string{"Transform"}, WhileEditing: true,
		Uses: []ecs.Term{
			ecs.Writes[Rect](), ecs.Writes[Canvas](), ecs.Writes[transform.Transform](), ecs.Writes[render.Sprite](),
			ecs.Writes[render.Text](), ecs.Writes[render.Camera](), ecs.WritesResource[render.Screen](),
		},
	}
}

// Run writes only what differs, which keeps change filters quiet and costs no rollback copy.
func (l *layout) Run(c *schedule.Context) error {
	screen := ecs.Resource[render.Screen](c.World).Size
	if !(screen.X > 0 && screen.Y > 0) {
		return nil // a minimised window keeps the last layout
	}
	l.fitCameras(c.World, screen)

	w := (*store.World)(c.World)
	rects, canvases := store.Open[Rect](w, true), store.Open[Canvas](w, true)
	l.w, l.transforms = w, store.Open[transform.Transform](w, true)
	l.sprites, l.texts = store.Open[render.Sprite](w, true), store.Open[render.Text](w, true)
	frames, depth := append(l.frames[:0], frame{pixelsPerUnit: 1}), int32(0)
	for _, n := range hierarchy.Order(c.World) {
		if int(n.Depth)+1 == len(frames) {
			frames = append(frames, frame{})
		}
		e, parent, own := store.Entity(n.Entity), &frames[n.Depth], &frames[n.Depth+1]
		own.pixelsPerUnit = parent.pixelsPerUnit
		canvas := canvases.Get(e)
		if canvas != nil {
			own.pixelsPerUnit = canvas.PixelsPerUnit
		}
		r := rects.Get(e)
		if r == nil {
			own.rect, own.pivot = geom.Rect{}, geom.Vec2{}
			continue
		}
		pivot := geom.V(r.X.pivot(), r.Y.pivot())
		if canvas != nil && canvas.Mode == ScreenSpace {
			height := canvas.height(screen)
			own.rect = geom.Around(geom.V(height*screen.X/screen.Y, height), geom.V(0.5, 0.5))
		} else {
			own.rect.Min.X, own.rect.Max.X = r.X.resolve(parent.rect.Min.X, parent.rect.Max.X, pivot.X, r.Offset.X, own.pixelsPerUnit)
			own.rect.Min.Y, own.rect.Max.Y = r.Y.resolve(parent.rect.Min.Y, parent.rect.Max.Y, pivot.Y, r.Offset.Y, own.pixelsPerUnit)
		}
		size := own.rect.Size()
		own.pivot = own.rect.Min.Add(size.Mul(pivot))
		if r.Resolved.Min != own.rect.Min || r.Resolved.Max != own.rect.Max || r.SortDepth != depth || geom.V(r.X.Pivot.V, r.Y.Pivot.V) != pivot {
			rects.Touch(w, e)
			r.Resolved, r.SortDepth, r.X.Pivot.V, r.Y.Pivot.V = own.rect, depth, pivot.X, pivot.Y
		}
		l.drive(e, own.pivot.Sub(parent.pivot), size, pivot, depth)
		depth++
	}
	l.frames = frames
	return nil
}

func (a *Axis) pivot() float64 {
	switch {
	case a.Pivot.Set:
		return a.Pivot.V
	case a.Stretch.Set:
		return 0.5
	}
	return a.Anchor
}

// resolve places the axis in a parent that spans p0 to p1. Nothing is clamped.
func (a *Axis) resolve(p0, p1, pivot, offset, pixelsPerUnit float64) (low, high float64) {
	from, span, extra := a.Anchor, 0.0, a.Size
	if a.Stretch.Set {
		from, span, extra = a.Stretch.V.X, (a.Stretch.V.Y-a.Stretch.V.X)*(p1-p0), a.Margin
	}
	if a.Unit == ScreenPixels {
		extra /= pixelsPerUnit
	}
	low = p0 + from*(p1-p0) + offset - extra*pivot
	return low, low + span + extra
}

// drive passes an element's layout on to its other components.
func (l *layout) drive(e store.Entity, position, size, pivot geom.Vec2, depth int32) {
	if t := l.transforms.Get(e); t != nil && t.Position != position {
		l.transforms.Touch(l.w, e)
		t.Position = position
	}
	if s := l.sprites.Get(e); s != nil && (s.Size.V != size || s.Pivot != pivot || s.SortDepth != depth) {
		l.sprites.Touch(l.w, e)
		s.Size.V, s.Pivot, s.SortDepth = size, pivot, depth
	}
	if t := l.texts.Get(e); t != nil {
		if box := geom.Around(size, pivot); t.Box != box || t.SortDepth != depth {
			l.texts.Touch(l.w, e)
			t.Box, t.SortDepth = box, depth
		}
	}
}

// fitCameras sizes the cameras of screen-space canvases and all render targets, chooses the
// world's camera, and then gives each canvas its pixels per unit.
func (l *layout) fitCameras(w *ecs.World, screen geom.Vec2) {
	l.taken, l.overlays = l.taken[:0], l.overlays[:0]
	eachEntity[Canvas](w, func(e ecs.Entity, canvas *Canvas) {
		if canvas.Mode == ScreenSpace {
			l.overlays = append(l.overlays, e)
		}
	})
	// Of canvases that share a camera, the last in the hierarchy sizes it.
	slices.SortFunc(l.overlays, func(a, b ecs.Entity) int { return hierarchy.Compare(w, b, a) })
	for _, e := range l.overlays {
		canvas, _ := ecs.Get[Canvas](w, e)
		camera, ok := ecs.Get[render.Camera](w, canvas.Camera)
		height := canvas.height(screen)
		if !ok {
			camera.Zoom = 1
		} else if !slices.Contains(l.taken, canvas.Camera) {
			if l.taken = append(l.taken, canvas.Camera); camera.Height != height {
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
	eachEntity[Canvas](w, func(e ecs.Entity, canvas *Canvas) {
		if canvas.Mode == WorldSpace {
			camera, ok := ecs.Get[render.Camera](w, canvas.Camera)
			if !ok {
				camera, _ = ecs.Get[render.Camera](w, world)
			}
			setPixelsPerUnit(w, e, canvas, camera.PixelsPerUnit(screen.Y))
		}
	})
}

func setPixelsPerUnit(w *ecs.World, e ecs.Entity, canvas *Canvas, ratio float64) {
	if canvas.PixelsPerUnit != ratio {
		ecs.Mut[Canvas](w, e).PixelsPerUnit = ratio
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
