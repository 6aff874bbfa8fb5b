// Package shape has the component of colliders, triggers and routes, and the questions that a
// game asks of it.
//
// Points are in the world, by where entities are now: what a system has just moved counts. Shapes
// that only touch overlap. A system must declare [Access]. A query's cost goes by the shapes
// that are near, and by those whose transforms the system has taken for writing. So with thousands
// of shapes, move them in one system and ask in another.
package shape

import (
	"iter"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Kind is the form of a shape.
type Kind uint8

// The kinds.
const (
	Rectangle Kind = iota
	// Circle is an ellipse where its two sizes differ.
	Circle
	// Polygon may be concave.
	Polygon
	// Path is a line through its points, with no inside.
	Path
)

// Shape is the component "shape".
type Shape struct {
	_      struct{}    `doc:"An area or a route, which only the editor draws: a collider, a trigger, a patrol."`
	Kind   Kind        `choices:"rectangle,circle,polygon,path" doc:"The form of the shape. A path is open, and has no inside."`
	Size   geom.Vec2   `min:"0" when:"kind=rectangle,circle" doc:"The shape's width and height."`
	Offset geom.Vec2   `when:"kind=rectangle,circle" doc:"The shape's middle, in the entity's space."`
	Points []geom.Vec2 `when:"kind=polygon,path" doc:"The corners, in the entity's space. Drag them in the viewport."`
}

// Bounds returns the smallest rectangle that holds the shape, in its entity's space.
func (s *Shape) Bounds() geom.Rect {
	if s.Kind == Rectangle || s.Kind == Circle {
		return geom.Around(s.Size, geom.V(0.5, 0.5)).Add(s.Offset)
	}
	var box geom.Rect
	for i, p := range s.Points {
		if i == 0 {
			box = geom.Rect{Min: p, Max: p}
		}
		box = box.Union(geom.Rect{Min: p, Max: p})
	}
	return box
}

// Outline returns the shape's corners in its entity's space: for a circle, enough to pass for it.
func (s *Shape) Outline() []geom.Vec2 {
	f := figure{Shape: *s, toWorld: geom.Identity()}
	points := make([]geom.Vec2, f.corners())
	for i := range points {
		points[i] = f.corner(i)
	}
	return points
}

// Access returns what a system must have in its Uses to call the functions of this package.
func Access() []ecs.Term { return []ecs.Term{ecs.Reads[Shape](), ecs.Reads[transform.Transform]()} }

// Bounds returns a rectangle of the world that holds e's shape.
func Bounds(w *ecs.World, e ecs.Entity) geom.Rect {
	f := figureOf(w, e)
	return f.box
}

// Contains reports whether a point is in e's shape, or on its edge.
func Contains(w *ecs.World, e ecs.Entity, p geom.Vec2) bool {
	f := figureOf(w, e)
	return f.contains(p)
}

// Overlap reports whether the shapes of two entities have a point in common.
func Overlap(w *ecs.World, a, b ecs.Entity) bool {
	first := figureOf(w, a)
	second := figureOf(w, b)
	return first.overlaps(&second)
}

// At yields the active entities that match the terms and whose shapes contain a point.
func At(w *ecs.World, p geom.Vec2, terms ...ecs.Term) iter.Seq[ecs.Entity] {
	return results(pointSearch, w, p, terms)
}

// In yields the active entities that match the terms and whose shapes overlap a rectangle.
func In(w *ecs.World, area geom.Rect, terms ...ecs.Term) iter.Seq[ecs.Entity] {
	return results(areaSearch, w, area, terms)
}

// Overlapping yields the active entities that match the terms and whose shapes overlap e's, but for e itself.
func Overlapping(w *ecs.World, e ecs.Entity, terms ...ecs.Term) iter.Seq[ecs.Entity] {
	return results(overlapSearch, w, e, terms)
}

// Length returns the length of e's path, or of the way around any other shape, in world units.
func Length(w *ecs.World, e ecs.Entity) float64 {
	f := figureOf(w, e)
	return f.length()
}

// Along returns the point at a distance along e's shape, from its first point. A path stops at
// its ends; around any other shape, the way goes on.
func Along(w *ecs.World, e ecs.Entity, distance float64) geom.Vec2 {
	f := figureOf(w, e)
	return f.along(distance)
}
