package viewport

import (
	"math"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

const ringRadius = 56

func (s *surface) rotateHandles(shape view.Shape) []handle {
	origin := shape.World.Origin
	knob := origin.Add(shape.World.X.Unit().Scale(ringRadius))
	return []handle{{
		at: knob, cursor: rotateCursor(), start: s.rotate,
		distance: func(p geom.Vec2) float64 { return math.Abs(p.Sub(origin).Len()-ringRadius) - 3 },
		draw: func(p tool.Painter, hot bool) {
			ring := tool.BoxOf(geom.Around(even(2*ringRadius), even(0.5)).Add(origin))
			p.Shape(ring.Inset(-1), nil, tool.ShadowColor, 4, ringRadius+1)
			p.Shape(ring, nil, axisColor(2, hot), 2, ringRadius)
			p.Segment(origin, knob, axisColor(2, hot), 1)
			p.Knob(origin, 5, 2.5, handleColor(false))
			p.Knob(knob, 10, 5, handleColor(hot))
		},
	}}
}

// rotate turns each selected entity about its own pivot. Shift makes steps of 15 degrees.
func (s *surface) rotate() *tool.Drag {
	subjects := s.subjects()
	pivot := s.primary().World.Origin
	last := s.toWorld(s.pointer).Sub(pivot).Angle()
	turned := 0.0
	return s.edit("Rotate", s.pointer, func(d *tool.Drag, doc *scene.Document, at geom.Vec2) (out []ops.Assignment) {
		angle := at.Sub(pivot).Angle()
		step := 1.0
		turned = turned + math.Remainder(angle-last, 360)
		last = angle
		if s.Holding(fyne.KeyModifierShift) {
			step = 15
		} else if !s.snapping() {
			step = 0.1
		}
		for _, g := range subjects {
			pose := g.Pose()
			pose.Rotation = ops.Round(pose.Rotation+turned*math.Copysign(1, g.Parent.Det()), step)
			out = append(out, g.Put(doc, pose)...)
			d.Caption = number(pose.Rotation) + "°"
		}
		return out
	})
}

func (s *surface) scaleHandles(shape view.Shape) []handle {
	origin := shape.World.Origin
	arms := [2]geom.Vec2{shape.World.X.Unit(), shape.World.Y.Unit()}
	for i, axis := range unitAxes {
		if arms[i] == (geom.Vec2{}) { // scaled to nothing
			arms[i] = axis
		}
	}
	all := []handle{{
		at: origin, cursor: resizeCursor(geom.V(1, -1)),
		draw:  func(p tool.Painter, hot bool) { p.Knob(origin, 12, 0, handleColor(hot)) },
		start: func() *tool.Drag { return s.scale(geom.V(1, 1), geom.V(1, -1).Unit()) },
	}}
	for i, arm := range arms {
		tip := origin.Add(arm.Scale(armLength))
		all = append(all, handle{
			at: tip, distance: segment(origin, tip.Add(arm.Scale(3))), cursor: resizeCursor(arm),
			start: func() *tool.Drag { return s.scale(unitAxes[i], arm) },
			draw: func(p tool.Painter, hot bool) {
				p.Edged(origin.Add(arm.Scale(7)), tip, axisColor(i, hot), 2)
				p.Knob(tip, 10, 0, axisColor(i, hot))
			},
		})
	}
	return all
}

// scale scales each selected entity about its own pivot, on some of its axes, as the pointer
// moves in a direction of the surface. Shift keeps the proportions.
func (s *surface) scale(axes, direction geom.Vec2) *tool.Drag {
	subjects := s.subjects()
	from := s.pointer
	return s.edit("Scale", from, func(d *tool.Drag, doc *scene.Document, _ geom.Vec2) (out []ops.Assignment) {
		growth := s.pointer.Sub(from).Dot(direction) / armLength
		on := axes
		if s.Holding(fyne.KeyModifierShift) {
			on = even(1)
		}
		grown := func(scale, on float64) float64 {
			if on == 0 {
				return scale
			}
			if scale == 0 {
				return ops.Round(growth, 0.01)
			}
			return ops.Round(scale*(1+growth), 0.01)
		}
		for _, g := range subjects {
			pose := g.Pose()
			pose.Scale = geom.V(grown(pose.Scale.X, on.X), grown(pose.Scale.Y, on.Y))
			out = append(out, g.Put(doc, pose)...)
			d.Caption = pair(pose.Scale, " × ")
		}
		return out
	})
}
