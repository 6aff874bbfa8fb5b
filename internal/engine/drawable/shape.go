package drawable

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/runtime/collision"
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
	Gizmo:      bodyGizmo,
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

// bodyGizmo is ShapeGizmo in the tone of the entity's collider, with what it touches now.
func bodyGizmo(s Subject, own *shape.Shape, g *gizmo.Gizmo) {
	ShapeGizmo(own, g)
	outline := &g.Lines[len(g.Lines)-1]
	collider, collides := ecs.Get[collision.Collider](s.World, s.Entity)
	character, moves := ecs.Get[collision.Character](s.World, s.Entity)
	switch {
	case collider.Sensor:
		outline.Tone = gizmo.Sensor
	case collider.OneWay:
		outline.Tone = gizmo.OneWay
	case collides || moves:
		outline.Tone = gizmo.Solid
	}
	for range collision.Inside(s.World, s.Entity) {
		outline.Tone = gizmo.Contact
	}

	ceiling := geom.Vec2{}
	if character.OnCeiling {
		ceiling.Y = math.Copysign(1, character.Gravity)
	}
	toLocal, _ := s.ToWorld.Invert()
	for _, normal := range [...]geom.Vec2{character.FloorNormal, character.WallNormal, ceiling} {
		if normal != (geom.Vec2{}) {
			g.Lines = append(g.Lines, contactLine(own, toLocal.ApplyVector(normal).Unit()))
		}
	}
}

// contactLine returns an arrow from where a shape touches something, straight out of that.
func contactLine(own *shape.Shape, normal geom.Vec2) gizmo.Line {
	outline := sweep.Convex{Points: append(own.Outline(), own.Bounds().Center())}
	at := outline.Furthest(normal.Scale(-1))
	size := own.Bounds().Size()
	return gizmo.Line{Points: []geom.Vec2{at, at.Add(normal.Scale(0.6 * min(size.X, size.Y)))}, Arrow: true, Tone: gizmo.Contact}
}
