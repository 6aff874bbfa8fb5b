package drawable

import (
	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/particles"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/scene"
)

// LightSpec describes a light, which has a reach but no box.
var LightSpec = Spec[render.Light]{
	Bounds: func(s Subject, light *render.Light) (geom.Rect, bool) { return lightReach(s, light), false },
	Reach:  lightReach,
	Gizmo: func(_ Subject, light *render.Light, g *gizmo.Gizmo) {
		const steps = 48
		rim := gizmo.Line{Closed: true, Tone: gizmo.Aid}
		for i := range steps + 1 {
			rim.Points = append(rim.Points, geom.Direction(light.Angle*(float64(i)/steps-0.5)).Scale(light.Radius))
		}
		edge := rim.Points[steps].Scale(0.6)
		if light.Angle < 360 {
			rim.Points = append(rim.Points, geom.Vec2{})
		}
		g.Lines = append(g.Lines, rim)
		g.Handles = append(g.Handles,
			gizmo.Handle{Kind: gizmo.Distance, Field: scene.Path{"light", "radius"}, Points: []geom.Vec2{{}, {X: light.Radius}}},
			gizmo.Handle{Kind: gizmo.Fan, Field: scene.Path{"light", "angle"}, Points: []geom.Vec2{{X: 1}, edge}},
		)
	},
}

func lightReach(_ Subject, light *render.Light) geom.Rect { return Grown(geom.Rect{}, light.Radius) }

// ParticlesSpec describes an emitter. Where its particles are is for its painting to say.
var ParticlesSpec = Spec[particles.Emitter]{
	Bounds: func(_ Subject, e *particles.Emitter) (geom.Rect, bool) { return Grown(birthArea(e), 1), false },
	Gizmo: func(_ Subject, e *particles.Emitter, g *gizmo.Gizmo) {
		if e.Area != particles.Point {
			area := shape.Shape{Kind: shape.Circle, Size: e.Extent}
			if e.Area == particles.Rectangle {
				area.Kind = shape.Rectangle
			}
			g.Lines = append(g.Lines, gizmo.Line{Points: area.Outline(), Closed: true, Tone: gizmo.Aid})
			g.Handles = append(g.Handles, gizmo.Handle{Kind: gizmo.Ellipse, Field: scene.Path{"particles", "extent"}, Points: []geom.Vec2{birthArea(e).Min, birthArea(e).Max}})
		}
		length := max(e.Speed.Y*e.Lifetime.Seconds()/2, 40)
		edge := geom.Direction(e.Direction + e.Spread/2).Scale(length)
		g.Lines = append(g.Lines, gizmo.Line{Points: []geom.Vec2{geom.Direction(e.Direction - e.Spread/2).Scale(length), {}, edge}, Tone: gizmo.Aid})
		g.Handles = append(g.Handles, gizmo.Handle{Kind: gizmo.Fan, Field: scene.Path{"particles", "spread"}, Points: []geom.Vec2{geom.Direction(e.Direction), edge}})
	},
}

func birthArea(e *particles.Emitter) geom.Rect {
	if e.Area == particles.Point {
		return geom.Rect{}
	}
	return geom.Around(e.Extent, geom.V(0.5, 0.5))
}
