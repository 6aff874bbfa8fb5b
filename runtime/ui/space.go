package ui

import (
	"math"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Space is how the Transform.World of the entities in one part of the hierarchy gets to the screen.
type Space struct {
	// ToScreen maps the world to pixels of the screen.
	ToScreen geom.Affine
	// Overlay says that a screen-space canvas holds the entities, so that they draw over the world.
	Overlay bool
	// Camera is the camera that the entities are seen through, or zero.
	Camera ecs.Entity
}

// SpaceOf returns the space of e, as of the end of the last tick. A system must declare [RaycastAccess].
func SpaceOf(w *ecs.World, e ecs.Entity) Space {
	var named ecs.Entity
	depth := render.Parallax{Factor: geom.V(1, 1)}
	for ; e != 0; e = hierarchy.Parent(w, e) {
		if ecs.Has[render.Parallax](w, e) {
			own, _ := ecs.Get[render.Parallax](w, e)
			depth.Factor = depth.Factor.Mul(own.Factor)
			depth.Origin = own.Origin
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
	if named != 0 && depth.Factor != geom.V(1, 1) {
		space.ToScreen = withParallax(w, space, depth)
	}
	return space
}

// withParallax returns the ToScreen of a space of the world with a parallax.
func withParallax(w *ecs.World, space Space, depth render.Parallax) geom.Affine {
	from := func(eye geom.Vec2) geom.Affine {
		return space.ToScreen.Mul(geom.Translation(eye.Sub(depth.Origin).Mul(geom.V(1, 1).Sub(depth.Factor))))
	}
	perfect, ok := ecs.Get[render.PixelPerfect](w, space.Camera)
	if !ok {
		eye, _ := ecs.Get[transform.Transform](w, space.Camera)
		return from(eye.World.Origin)
	}
	// It moves by whole pixels of the picture, and only when the world does. The bias keeps
	// rounding from tipping the half pixel of an odd size to and fro.
	screen := ecs.Resource[render.Screen](w).Size
	toWorld, _ := space.ToScreen.Invert()
	toScreen := from(toWorld.Apply(perfect.Frame(screen).Center()))
	pixel := perfect.Scale(screen)
	shift := toScreen.Origin.Sub(space.ToScreen.Origin).Scale(1 / pixel)
	toScreen.Origin = space.ToScreen.Origin.Add(geom.V(math.Floor(shift.X+0.5+1e-6), math.Floor(shift.Y+0.5+1e-6)).Scale(pixel))
	return toScreen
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
