package viewport

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// armLength is the length of the arrows of the move and scale tools, in points.
const armLength = 64

var unitAxes = [2]geom.Vec2{{X: 1}, {Y: 1}}

func (s *surface) moveHandles(shape view.Shape) []handle {
	origin := shape.World.Origin
	all := []handle{{
		at: origin, cursor: moveCursor(),
		draw:  func(p tool.Painter, hot bool) { p.Knob(origin, 10, 0, handleColor(hot)) },
		start: func() *tool.Drag { return s.move(s.pointer, geom.V(1, 1)) },
	}}
	for i, axis := range unitAxes {
		direction := s.shownView().ApplyVector(axis).Unit()
		tip := origin.Add(direction.Scale(armLength))
		all = append(all, handle{
			at: tip, distance: segment(origin, tip), cursor: resizeCursor(direction),
			draw:  func(p tool.Painter, hot bool) { p.Arrow(origin.Add(direction.Scale(6)), tip, axisColor(i, hot)) },
			start: func() *tool.Drag { return s.move(s.pointer, axis) },
		})
	}
	return all
}

// move drags the selection from a point of the surface, along the given axes of the world.
func (s *surface) move(start, axes geom.Vec2) *tool.Drag {
	subjects := s.subjects()
	from := s.toWorld(start)
	main := subjects[len(subjects)-1]
	box := subjects[0].Bounds()
	if inGroup(main) {
		return s.reorder(start, main)
	}
	for _, g := range subjects {
		box = box.Union(g.Bounds())
	}
	d := s.edit("Move", start, func(d *tool.Drag, doc *scene.Document, at geom.Vec2) (out []ops.Assignment) {
		free := axes
		if by := at.Sub(from); s.Holding(fyne.KeyModifierShift) && axes.X == axes.Y {
			free = unitAxes[0]
			if math.Abs(by.Y) > math.Abs(by.X) {
				free = unitAxes[1]
			}
		}
		by := at.Sub(from).Mul(free)
		snap := s.snap(box.Add(by), main.World.Origin.Add(by), free)
		// The main entity lands on a tidy value, and the others keep their distance from it.
		pose := main.Moved(by.Add(snap.by), snap.steps(s.step(main.Parent)))
		by = main.Parent.ApplyVector(pose.Position.Sub(main.Transform.Position))
		for _, g := range subjects {
			out = append(out, g.Put(doc, g.Moved(by, even(0.001)))...)
		}
		shown := pose.Position
		if main.Form == drawable.Element {
			shown = main.Rect.Offset.Add(pose.Position.Sub(main.Transform.Position))
		}
		d.Draw = snap.draw
		d.Caption = pair(shown, ", ")
		return out
	})
	d.Cursor = moveCursor()
	return d
}

func number(f float64) string { return scene.Number(ops.Round(f, 0.01)).Text() }

func pair(v geom.Vec2, between string) string { return fmt.Sprint(number(v.X), between, number(v.Y)) }

// nudge is the arrow keys' move so far. A key that is held makes one step of the history.
type nudge struct {
	gesture  *session.Gesture
	subjects []ops.Geometry
	by       geom.Vec2
}

func (s *surface) nudgeBy(direction geom.Vec2) {
	if len(s.ws.Selection()) == 0 || s.ws.Playing() {
		return
	}
	if s.nudge == nil || !s.nudge.gesture.Open() {
		subjects := s.subjects()
		if main := subjects[len(subjects)-1]; inGroup(main) {
			s.nudgeInGroup(main, direction)
			return
		}
		s.nudge = &nudge{subjects: subjects, gesture: s.ws.Begin("Nudge" + s.ws.Subject(s.ws.Selection()))}
	}
	n := s.nudge
	if s.Holding(fyne.KeyModifierShift) {
		direction = direction.Scale(10)
	}
	n.by = n.by.Add(direction)
	if err := n.gesture.Rework(func(doc *scene.Document) (out []ops.Assignment) {
		for _, g := range n.subjects {
			unit := s.unit(g.Parent) * g.Parent.X.Len()
			out = append(out, g.Put(doc, g.Moved(n.by.Scale(unit), even(0.001)))...)
		}
		return out
	}); err != nil {
		s.ws.Said.Emit(err.Error())
	}
}

func (s *surface) endNudge() {
	if n := s.nudge; n != nil {
		s.nudge = nil
		n.gesture.Commit()
	}
}
