package view

import (
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	shapes "github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Form is what gives a shape its box.
type Form uint8

// The forms.
const (
	// Point has no box.
	Point Form = iota
	Sprite
	Text
	// Group has the box of what its descendants draw.
	Group
	// Camera has the box of what it sees.
	Camera
	// Element is a UI element, and ScreenCanvas one whose rect is the screen.
	Element
	ScreenCanvas
	// Tiles has the box of a tile layer's cells, and Outline that of a shape component.
	Tiles
	Outline
)

// Shape is an entity as an editing tool sees it. "The world" here includes screen-space
// canvases, which lie where the world's camera shows them.
type Shape struct {
	Handle scene.Handle
	Form   Form
	// World maps the entity's own space to the world, and Parent its parent's.
	World, Parent geom.Affine
	// Box is in the entity's space.
	Box geom.Rect
	// Frame is the rect that a child element is placed against, in the entity's space, and
	// ParentFrame the parent's, in that one's.
	Frame, ParentFrame geom.Rect
	// Anchors are an element's, as fractions of ParentFrame.
	Anchors geom.Rect
	// Driven is what else than its rect places an element.
	Driven ui.Driven
	// PixelsPerUnit is that of the nearest canvas, or 1.
	PixelsPerUnit float64
}

// Bounds returns the box in the world, along the world's axes.
func (s Shape) Bounds() geom.Rect { return s.World.Bounds(s.Box) }

// Marker returns where in the world the editor marks an entity that shows nothing. For a camera
// that is the corner of its frame, since its middle is where menus are.
func (s Shape) Marker() geom.Vec2 {
	if s.Form == Camera {
		return s.World.Apply(s.Box.Min)
	}
	return s.World.Origin
}

// ScreenToWorld maps the game's screen to the world.
func ScreenToWorld(w *ecs.World) geom.Affine {
	inverse, _ := render.WorldToScreen(w).Invert()
	return inverse
}

// Picture returns the part of the screen that a camera draws on.
func Picture(w *ecs.World, camera ecs.Entity) geom.Rect {
	size := ecs.Resource[render.Screen](w).Size
	if perfect, ok := ecs.Get[render.PixelPerfect](w, camera); ok {
		return perfect.Frame(size)
	}
	return geom.Rect{Max: size}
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
	if shape.Form != Point || e == 0 {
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
		if inner := ownShape(s, queue[i]); inner.Form != Point && inner.Form != Camera && inner.Form != ScreenCanvas {
			box := toLocal.Mul(inner.World).Bounds(inner.Box)
			if shape.Form == Group {
				box = box.Union(shape.Box)
			}
			shape.Form = Group
			shape.Box = box
		}
	}
	return shape
}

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
	if r, ok := ecs.Get[ui.Rect](w, parent); ok {
		shape.ParentFrame = r.Bounds()
	}
	for above := e; above != 0; above = hierarchy.Parent(w, above) {
		if canvas, ok := ecs.Get[ui.Canvas](w, above); ok {
			shape.PixelsPerUnit = canvas.PixelsPerUnit
			break
		}
	}
	if r, ok := ecs.Get[ui.Rect](w, e); ok {
		shape.Form, shape.Box, shape.Frame, shape.Driven = Element, r.Bounds(), r.Bounds(), r.Driven
		shape.Anchors.Min.X, shape.Anchors.Max.X = r.X.Anchors()
		shape.Anchors.Min.Y, shape.Anchors.Max.Y = r.Y.Anchors()
		if canvas, ok := ecs.Get[ui.Canvas](w, e); ok && canvas.Mode == ui.ScreenSpace {
			shape.Form = ScreenCanvas
		}
	} else if sprite, ok := ecs.Get[render.Sprite](w, e); ok {
		shape.Box = sprite.Bounds()
		shape.Form = Sprite
	} else if text, ok := ecs.Get[render.Text](w, e); ok {
		shape.Form = Text
		shape.Box = textbox.Set(s.Assets, &text).Bounds
	} else if ecs.Has[render.Camera](w, e) {
		toLocal, _ := render.Through(w, e).Mul(shape.World).Invert()
		shape.Form = Camera
		shape.Box = toLocal.Bounds(Picture(w, e))
	} else if layer, ok := ecs.Get[tiles.Map](w, e); ok && !layer.Cells.Bounds().Empty() {
		shape.Box = layer.Bounds()
		shape.Form = Tiles
	} else if area, ok := ecs.Get[shapes.Shape](w, e); ok {
		shape.Box = area.Bounds()
		shape.Form = Outline
	}
	return shape
}
