package view

import (
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Shape is an entity as an editing tool sees it. "The world" here includes screen-space
// canvases, which lie where the world's camera shows them.
type Shape struct {
	Handle scene.Handle
	Form   drawable.Form
	// World maps the entity's own space to the world, and Parent its parent's.
	World, Parent geom.Affine
	// Box is in the entity's space.
	Box geom.Rect
	// Frame is the rect that a child element is placed against, in the entity's space, and
	// ParentFrame the parent's frame, in the parent's space.
	Frame, ParentFrame geom.Rect
	// Anchors are an element's anchors, as fractions of ParentFrame.
	Anchors geom.Rect
	// Driven is what else than its rect places an element.
	Driven ui.Driven
	// PixelsPerUnit is the scale of the nearest canvas, or 1.
	PixelsPerUnit float64
}

// Bounds returns the box in the world, along the world's axes.
func (s Shape) Bounds() geom.Rect { return s.World.Bounds(s.Box) }

// Marker returns where in the world the editor marks an entity that shows nothing. For a camera
// that is the corner of its frame, since its middle is where menus are.
func (s Shape) Marker() geom.Vec2 {
	if s.Form == drawable.Camera {
		return s.World.Apply(s.Box.Min)
	}
	return s.World.Origin
}

// ScreenToWorld maps the game's screen to the world.
func ScreenToWorld(w *ecs.World) geom.Affine {
	inverse, _ := render.WorldToScreen(w).Invert()
	return inverse
}

// toWorld maps the space of e to the world as Shape means it.
func toWorld(w *ecs.World, space ui.Space) geom.Affine {
	if !space.Overlay && space.ToScreen == render.WorldToScreen(w) {
		return geom.Identity() // exactly
	}
	return ScreenToWorld(w).Mul(space.ToScreen)
}

// maxGroup bounds the descendants that are measured for a group's box.
const maxGroup = 2000

// ShapeOf returns the shape of e. For the zero Entity, that is the world's own frame.
func ShapeOf(s *stage.Stage, e ecs.Entity) Shape {
	shape := ownShape(s, e)
	if shape.Form != drawable.Point || e == 0 {
		return shape
	}
	toLocal, ok := shape.World.Invert()
	queue := hierarchy.Children(s.World, e)
	for i := 0; ok && i < min(len(queue), maxGroup); i++ {
		if !s.World.IsActive(queue[i]) {
			continue
		}
		if len(queue) < maxGroup {
			queue = append(queue, hierarchy.Children(s.World, queue[i])...)
		}
		if inner := ownShape(s, queue[i]); inner.Form != drawable.Point && inner.Form != drawable.Camera && inner.Form != drawable.ScreenCanvas {
			box := toLocal.Mul(inner.World).Bounds(inner.Box)
			if shape.Form == drawable.Group {
				box = box.Union(shape.Box)
			}
			shape.Form = drawable.Group
			shape.Box = box
		}
	}
	return shape
}

func subjectOf(s *stage.Stage, e ecs.Entity, toWorld geom.Affine) drawable.Subject {
	return drawable.Subject{World: s.World, Assets: s.Assets, Entity: e, ToWorld: toWorld}
}

// ownShape is ShapeOf without the box that descendants give a group.
func ownShape(s *stage.Stage, e ecs.Entity) Shape {
	w := s.World
	parent := hierarchy.Parent(w, e)
	space := toWorld(w, ui.SpaceOf(w, e))
	shape := Shape{Handle: s.Handle(e), World: space, Parent: space, PixelsPerUnit: 1}
	if t, ok := ecs.Get[transform.Transform](w, e); ok {
		shape.World = space.Mul(t.World)
	}
	if t, ok := ecs.Get[transform.Transform](w, parent); ok {
		shape.Parent = space.Mul(t.World)
	}
	shape.Form, shape.Box = s.Drawables.Box(subjectOf(s, e, shape.World))
	shape.describeLayout(w, e)
	return shape
}

// describeLayout adds what the UI's layout makes of e.
func (s *Shape) describeLayout(w *ecs.World, e ecs.Entity) {
	if r, ok := ecs.Get[ui.Rect](w, hierarchy.Parent(w, e)); ok {
		s.ParentFrame = r.Bounds()
	}
	for above := e; above != 0; above = hierarchy.Parent(w, above) {
		if canvas, ok := ecs.Get[ui.Canvas](w, above); ok {
			s.PixelsPerUnit = canvas.PixelsPerUnit
			break
		}
	}
	r, isElement := ecs.Get[ui.Rect](w, e)
	if !isElement {
		return
	}
	s.Frame = r.Bounds()
	s.Driven = r.Driven
	s.Anchors.Min.X, s.Anchors.Max.X = r.X.Anchors()
	s.Anchors.Min.Y, s.Anchors.Max.Y = r.Y.Anchors()
	if canvas, ok := ecs.Get[ui.Canvas](w, e); ok && canvas.Mode == ui.ScreenSpace {
		s.Form = drawable.ScreenCanvas
	}
}
