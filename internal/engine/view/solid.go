package view

import (
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/tileshape"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// maxSolidCells is the most cells of a layer that are outlined. More are too small to tell apart.
const maxSolidCells = 20_000

// SolidTiles returns the outlines of the tiles that collide in an area of the world, without the edges between them.
func SolidTiles(s *stage.Stage, area geom.Rect) (all []gizmo.Gizmo) {
	for e, layer := range ecs.All[tiles.Map](s.World) {
		toWorld := transform.Compose(s.World, e)
		toLayer, _ := toWorld.Invert()
		part := toLayer.Bounds(area)
		if cells := layer.Covering(part).Intersect(layer.Extent()); !tileshape.Collides(&layer) || cells.Dx()*cells.Dy() > maxSolidCells {
			continue
		}
		collider, _ := ecs.Get[collision.Collider](s.World, e)
		all = append(all, gizmo.Gizmo{Entity: s.Handle(e), World: toWorld, Lines: outerEdges(&layer, collider, drawable.Grown(part, layer.CellSize.X))})
	}
	return all
}

func outerEdges(layer *tiles.Map, collider collision.Collider, part geom.Rect) (lines []gizmo.Line) {
	type edge struct {
		from, to geom.Vec2
		tone     gizmo.Tone
	}
	var edges []edge
	uses := map[edge]int{}
	new(tileshape.Reader).Outlines(layer, part, geom.Identity(), func(points []geom.Vec2, oneWay bool) {
		tone := gizmo.Solid
		if collider.Sensor {
			tone = gizmo.Sensor
		} else if oneWay || collider.OneWay {
			tone = gizmo.OneWay
		}
		for from, to := range (gizmo.Line{Points: points, Closed: true}).Segments() {
			if to.X < from.X || to.X == from.X && to.Y < from.Y {
				from, to = to, from
			}
			edges = append(edges, edge{from, to, tone})
			uses[edge{from, to, tone}]++
		}
	})

	// open holds the lines that an edge can lengthen, by their ends and directions.
	open := map[edge]int{}
	for _, e := range edges {
		if uses[e] > 1 {
			continue
		}
		heading := e.to.Sub(e.from)
		i, joins := open[edge{e.from, heading, e.tone}]
		if !joins {
			i = len(lines)
			lines = append(lines, gizmo.Line{Points: []geom.Vec2{e.from, e.to}, Tone: e.tone})
		}
		lines[i].Points[1] = e.to
		open[edge{e.to, heading, e.tone}] = i
	}
	return lines
}
