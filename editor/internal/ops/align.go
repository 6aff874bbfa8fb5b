package ops

import (
	"cmp"
	"slices"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// The directions in which things are aligned and distributed.
var (
	Horizontal = geom.V(1, 0)
	Vertical   = geom.V(0, 1)
)

var alignStep = geom.V(0.01, 0.01)

// Align lines entities up in a direction: by their start at 0, their middle at 0.5, or their end
// at 1. Several line up with each other, and a single UI element with its parent.
func Align(d *scene.Document, entities []Geometry, direction geom.Vec2, at float64) []Assignment {
	all := entities[0].Bounds()
	for _, g := range entities {
		all = all.Union(g.Bounds())
	}
	if g := entities[0]; len(entities) == 1 && g.ParentFrame != (geom.Rect{}) {
		all = g.Parent.Bounds(g.ParentFrame)
	}
	var out []Assignment
	for _, g := range entities {
		by := all.At(geom.V(at, at)).Sub(g.Bounds().At(geom.V(at, at))).Mul(direction)
		out = append(out, g.Put(d, g.Moved(by, alignStep))...)
	}
	return out
}

// Distribute makes the gaps between entities equal in a direction. The outer two stay.
func Distribute(d *scene.Document, entities []Geometry, direction geom.Vec2) []Assignment {
	if len(entities) < 3 {
		return nil
	}
	entities = slices.Clone(entities)
	slices.SortStableFunc(entities, func(a, b Geometry) int {
		return cmp.Compare(a.Bounds().Center().Dot(direction), b.Bounds().Center().Dot(direction))
	})
	at := entities[0].Bounds().Min.Dot(direction)
	free := entities[len(entities)-1].Bounds().Max.Dot(direction) - at
	for _, g := range entities {
		free -= g.Bounds().Size().Dot(direction)
	}
	var out []Assignment
	for _, g := range entities {
		out = append(out, g.Put(d, g.Moved(direction.Scale(at-g.Bounds().Min.Dot(direction)), alignStep))...)
		at += g.Bounds().Size().Dot(direction) + free/float64(len(entities)-1)
	}
	return out
}
