// Package gizmo describes what the editor draws over a component, and what can be dragged there.
// The host sends gizmos as plain data, so the editor needs no code for any one component.
package gizmo

import (
	"iter"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// Gizmo is the lines and handles of one entity. All their points are in the entity's space.
type Gizmo struct {
	Entity scene.Handle
	// World maps the entity's space to the world.
	World   geom.Affine
	Lines   []Line
	Handles []Handle
}

// Line runs through some points.
type Line struct {
	Points []geom.Vec2
	// Closed joins the last point to the first, and Arrow puts an arrowhead on the last.
	Closed, Arrow bool
	Tone          Tone
}

// Tone is what a line means, by which the editor colours it.
type Tone string

// The tones. Any other is plain.
const (
	Solid   Tone = "solid"
	OneWay  Tone = "oneWay"
	Sensor  Tone = "sensor"
	Contact Tone = "contact"
	// Aid shows only while its entity is selected.
	Aid Tone = "aid"
)

// Handle lets the user drag the value of a field.
type Handle struct {
	Kind  Kind
	Field scene.Path
	// Points say where the value is now. Each Kind says what they are.
	Points []geom.Vec2
	// Centre is the field that holds the middle of a Box or an Ellipse.
	Centre scene.Path
}

// Kind is how dragging a handle changes its field. An editor leaves out a kind that it does not know.
type Kind string

// The kinds.
const (
	// Point is a vector, which is the one point.
	Point Kind = "point"
	// Distance is a number: how far the second point is from the first.
	Distance Kind = "distance"
	// Fan is the width in degrees of a fan around the origin. The first point is its direction, and the second lies on its edge.
	Fan Kind = "fan"
	// Polygon and Path are lists of vectors, to which points can be added. A Polygon keeps at least
	// three, and a Path two.
	Polygon Kind = "polygon"
	Path    Kind = "path"
	// Box and Ellipse are sizes. The two points are opposite corners. An Ellipse stays round about
	// its middle unless Shift is held.
	Box     Kind = "box"
	Ellipse Kind = "ellipse"
)

// Segments yields the two ends of each straight part of the line.
func (l Line) Segments() iter.Seq2[geom.Vec2, geom.Vec2] {
	return func(yield func(from, to geom.Vec2) bool) {
		for i := 1; i < len(l.Points); i++ {
			if !yield(l.Points[i-1], l.Points[i]) {
				return
			}
		}
		if last := len(l.Points) - 1; l.Closed && last > 1 || last == 0 {
			yield(l.Points[last], l.Points[0])
		}
	}
}
