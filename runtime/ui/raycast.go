package ui

import (
	"cmp"

	"github.com/diorama-editor/diorama/internal/engine/view/rank"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// RaycastAccess returns what a system must have in its Uses to call [Raycast] or [SpaceOf].
func RaycastAccess() []ecs.Term {
	return []ecs.Term{
		ecs.Reads[Interactable](), ecs.Reads[Rect](), ecs.Reads[Canvas](), ecs.Reads[transform.Transform](),
		ecs.Reads[render.Border](), ecs.Reads[render.Camera](), ecs.Reads[render.PixelPerfect](), ecs.Reads[render.Parallax](),
		ecs.Reads[render.Layer](), ecs.ReadsResource[render.Screen](),
	}
}

// Raycast returns the topmost active, enabled, interactable element at a point of the screen,
// or the zero Entity. It honours rotation, scale and clipping. Screen-space elements are above
// those in the world, which go by their layers; among equals the one with the highest SortDepth wins.
func Raycast(w *ecs.World, pixel geom.Vec2) ecs.Entity {
	var top ecs.Entity
	topDepth := int32(-1)
	topOverlay := false
	for b := range w.Query(ecs.Reads[Interactable](), ecs.Reads[Rect](), ecs.Reads[transform.Transform]()) {
		rects := ecs.Read[Rect](b)
		transforms := ecs.Read[transform.Transform](b)
		for i, target := range ecs.Read[Interactable](b) {
			if !target.Enabled {
				continue
			}
			r := &rects[i]
			space := SpaceOf(w, b.Entity(i))
			if topOverlay && (!space.Overlay || r.SortDepth < topDepth) ||
				!holds(r, space.ToScreen.Mul(transforms[i].World), 0, pixel) || clipped(w, b.Entity(i), space.Overlay, pixel) || inBars(w, space, pixel) {
				continue
			}
			if top == 0 || space.Overlay || cmp.Or(rank.Compare[Rect](w, b.Entity(i), top), cmp.Compare(r.SortDepth, topDepth)) >= 0 {
				top = b.Entity(i)
				topDepth = r.SortDepth
				topOverlay = space.Overlay
			}
		}
	}
	return top
}

// inBars reports whether a pixel lies in the bars of the pixel-perfect camera that a space is drawn through.
func inBars(w *ecs.World, space Space, pixel geom.Vec2) bool {
	screen := ecs.Resource[render.Screen](w)
	if !space.Overlay { // all of the world is drawn in one picture
		space.Camera = screen.Camera
	}
	perfect, ok := ecs.Get[render.PixelPerfect](w, space.Camera)
	return ok && !perfect.Frame(screen.Size).Contains(pixel)
}

// holds reports whether a rect with rounded corners covers a pixel.
func holds(r *Rect, toScreen geom.Affine, radius float64, pixel geom.Vec2) bool {
	toLocal, ok := toScreen.Invert()
	box := r.Bounds().Canon()
	p := toLocal.Apply(pixel)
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
