package drawable

import (
	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// ShapeSpec describes a shape.
var ShapeSpec = Spec[shape.Shape]{
	Form:       Outline,
	EditorOnly: true,
	Bounds:     func(_ Subject, own *shape.Shape) (geom.Rect, bool) { return own.Bounds(), true },
	Reach:      func(_ Subject, own *shape.Shape) geom.Rect { return own.Bounds() },
	Hit:        shapeHit,
	Gizmo:      func(_ Subject, own *shape.Shape, g *gizmo.Gizmo) { ShapeGizmo(own, g) },
}

func shapeLine(own *shape.Shape) gizmo.Line {
	return gizmo.Line{Points: own.Outline(), Closed: own.Kind != shape.Path, Arrow: own.Kind == shape.Path}
}

// ShapeGizmo adds the outline of a shape component to g, with the handles that reshape it.
func ShapeGizmo(own *shape.Shape, g *gizmo.Gizmo) {
	kinds := map[shape.Kind]gizmo.Kind{shape.Rectangle: gizmo.Box, shape.Circle: gizmo.Ellipse, shape.Polygon: gizmo.Polygon, shape.Path: gizmo.Path}
	handle := gizmo.Handle{Kind: kinds[own.Kind], Field: scene.Path{"shape", "points"}, Points: own.Points}
	if own.Kind == shape.Rectangle || own.Kind == shape.Circle {
		box := own.Bounds()
		handle.Field = scene.Path{"shape", "size"}
		handle.Centre = scene.Path{"shape", "offset"}
		handle.Points = []geom.Vec2{box.Min, box.Max}
	}
	g.Lines = append(g.Lines, shapeLine(own))
	g.Handles = append(g.Handles, handle)
}

func shapeHit(s Subject, own *shape.Shape, probe Probe) Hit {
	for from, to := range shapeLine(own).Segments() {
		nearest := probe.World.Nearest(s.ToWorld.Apply(from), s.ToWorld.Apply(to))
		if nearest.Sub(probe.World).Len() >= probe.Reach {
			continue
		}
		if ecs.Has[render.Sprite](s.World, s.Entity) { // its edge must not take clicks from what is in front
			return InBox
		}
		return OnMarker
	}
	placed, _ := ecs.Get[transform.Transform](s.World, s.Entity)
	if shape.Contains(s.World, s.Entity, placed.World.Apply(probe.Local)) {
		return InBox
	}
	return Miss
}
