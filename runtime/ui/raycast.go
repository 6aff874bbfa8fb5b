package ui

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Space is how the Transform.World of the entities in one part of the hierarchy gets to the screen.
type Space struct {
	// ToScreen maps to pixels.
	ToScreen geom.Affine
	// Overlay says that a screen-space canvas holds them, so that they draw over the world.
	Overlay bool
	// Camera is the one that they are seen through, or zero.
	Camera ecs.Entity
}

// SpaceOf returns the space of e, as of the end of the last tick. A system must declare [RaycastAccess].
func SpaceOf(w *ecs.World, e ecs.Entity) Space {
	var named ecs.Entity
	depth := render.Parallax{Factor: geom.V(1, 1)}
	for ; e != 0; e = hierarchy.Parent(w, e) {
		if ecs.Has[render.Parallax](w, e) {
			own, _ := ecs.Get[render.Parallax](w, e)
			depth.Factor, depth.Origin = depth.Factor.Mul(own.Factor), own.Origin
		}
		canvas, ok := ecs.Get[Canvas](w, e)
		switch {
		case ok && canvas.Mode == ScreenSpace:
			return Space{overlay(w, e, canvas.PixelsPerUnit), true, canvas.Camera}
		case ok && named == 0 && ecs.Has[render.Camera](w, canvas.Camera):
			named = canvas.Camera
		}
	}
	if named == 0 {
		named = ecs.Resource[render.Screen](w).Camera
	}
	space := Space{ToScreen: render.Through(w, named), Camera: named}
	if eye, ok := ecs.Get[transform.Transform](w, named); ok && depth.Factor != geom.V(1, 1) {
		space.ToScreen = space.ToScreen.Mul(geom.Translation(eye.World.Origin.Sub(depth.Origin).Mul(geom.V(1, 1).Sub(depth.Factor))))
	}
	return space
}

// overlay centres a screen-space canvas on the screen, wherever its ancestors have moved.
func overlay(w *ecs.World, canvas ecs.Entity, pixelsPerUnit float64) geom.Affine {
	toScreen := geom.Placement(ecs.Resource[render.Screen](w).Size.Scale(0.5), 0, geom.V(pixelsPerUnit, pixelsPerUnit))
	parent := hierarchy.Parent(w, canvas)
	if r, ok := ecs.Get[Rect](w, parent); ok {
		toScreen = toScreen.Mul(geom.Translation(r.Resolved.At(geom.V(r.X.Pivot.V, r.Y.Pivot.V))))
	}
	t, _ := ecs.Get[transform.Transform](w, parent)
	fromParent, _ := t.World.Invert()
	return toScreen.Mul(fromParent)
}

// RaycastAccess returns what a system must have in its Uses to call [Raycast] or [SpaceOf].
func RaycastAccess() []ecs.Term {
	return []ecs.Term{
		ecs.Reads[Interactable](), ecs.Reads[Rect](), ecs.Reads[Canvas](), ecs.Reads[transform.Transform](),
		ecs.Reads[render.Border](), ecs.Reads[render.Camera](), ecs.Reads[render.PixelPerfect](), ecs.Reads[render.Parallax](),
		ecs.ReadsResource[render.Screen](),
	}
}

// Raycast returns the topmost active, enabled, interactable element at a point of the screen,
// or the zero Entity. It honours rotation, scale and clipping. Screen-space elements are above
// those in the world, and among each the one with the highest SortDepth wins.
func Raycast(w *ecs.World, pixel geom.Vec2) ecs.Entity {
	var top ecs.Entity
	topDepth, topOverlay := int32(-1), false
	for b := range w.Query(ecs.Reads[Interactable](), ecs.Reads[Rect](), ecs.Reads[transform.Transform]()) {
		rects, transforms := ecs.Read[Rect](b), ecs.Read[transform.Transform](b)
		for i, target := range ecs.Read[Interactable](b) {
			if !target.Enabled {
				continue
			}
			r, space := &rects[i], SpaceOf(w, b.Entity(i))
			if topOverlay && !space.Overlay || topOverlay == space.Overlay && r.SortDepth < topDepth {
				continue
			}
			if holds(r, space.ToScreen.Mul(transforms[i].World), 0, pixel) && !clipped(w, b.Entity(i), space.Overlay, pixel) {
				top, topDepth, topOverlay = b.Entity(i), r.SortDepth, space.Overlay
			}
		}
	}
	return top
}

// holds reports whether a rect with rounded corners covers a pixel.
func holds(r *Rect, toScreen geom.Affine, radius float64, pixel geom.Vec2) bool {
	toLocal, ok := toScreen.Invert()
	box, p := r.Bounds().Canon(), toLocal.Apply(pixel)
	if !ok || !box.Contains(p) {
		return false
	}
	radius = min(radius, box.Size().X/2, box.Size().Y/2)
	corner := geom.V(max(box.Min.X+radius-p.X, p.X-box.Max.X+radius, 0), max(box.Min.Y+radius-p.Y, p.Y-box.Max.Y+radius, 0))
	return corner.Len() <= radius
}

// clipped reports whether e or an ancestor hides a pixel. The world's clips do not reach the overlay.
func clipped(w *ecs.World, e ecs.Entity, overlay bool, pixel geom.Vec2) bool {
	for ; e != 0; e = hierarchy.Parent(w, e) {
		if r, ok := ecs.Get[Rect](w, e); ok && (ecs.Has[render.Clip](w, e) || ecs.Has[Scroll](w, e)) {
			t, _ := ecs.Get[transform.Transform](w, e)
			border, _ := ecs.Get[render.Border](w, e)
			if space := SpaceOf(w, e); space.Overlay == overlay && !holds(&r, space.ToScreen.Mul(t.World), border.Radius, pixel) {
				return true
			}
		}
	}
	return false
}
