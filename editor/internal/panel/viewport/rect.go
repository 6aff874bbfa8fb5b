package viewport

import (
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// A grip is a corner or the middle of an edge, as fractions of a box.
var (
	corners = [4]geom.Vec2{{X: 0, Y: 0}, {X: 1, Y: 0}, {X: 1, Y: 1}, {X: 0, Y: 1}}
	edges   = [4]geom.Vec2{{X: 0.5, Y: 0}, {X: 1, Y: 0.5}, {X: 0.5, Y: 1}, {X: 0, Y: 0.5}}
)

const pivotRadius = 11

// outward returns -1, 0 or 1 for each axis of a grip.
func outward(grip geom.Vec2) geom.Vec2 { return grip.Scale(2).Sub(even(1)) }

func (s *surface) rectHandles(shape view.Shape) []handle {
	if shape.Form != drawable.Element && shape.Form != drawable.Sprite {
		return s.moveHandles(shape) // it has no size of its own
	}
	at := func(grip geom.Vec2) geom.Vec2 { return shape.World.Apply(shape.Box.At(grip)) }
	resizer := func(grip geom.Vec2) handle {
		direction := shape.World.X.Unit().Scale(outward(grip).X).Add(shape.World.Y.Unit().Scale(outward(grip).Y))
		return handle{
			at: at(grip), cursor: resizeCursor(direction), start: func() *tool.Drag { return s.resize(grip) },
			draw: func(p tool.Painter, hot bool) { p.Knob(at(grip), 8, 0, handleColor(hot)) },
		}
	}
	var all, last []handle
	anchored := shape.Form == drawable.Element && shape.Driven&(ui.DrivenX|ui.DrivenY) == 0
	if room := shape.ParentFrame.Size(); anchored && room.X != 0 && room.Y != 0 {
		all = s.anchorHandles(shape)
		last = all[len(corners):]
		all = all[:len(corners):len(corners)]
	}
	for _, grip := range slices.Concat(corners[:], edges[:]) {
		all = append(all, resizer(grip))
	}
	// The pivot is a ring, so that it can be taken even where a resize handle lies in its middle.
	if origin := shape.World.Origin; at(corners[0]).Sub(at(corners[2])).Len() > 48 { // else it would be in the way of moving
		all = append(all, handle{
			at: origin.Add(geom.V(0, pivotRadius)), cursor: desktop.CrosshairCursor, start: s.repivot,
			distance: func(p geom.Vec2) float64 { return p.Sub(origin).Len() - pivotRadius + 2 },
			draw: func(p tool.Painter, hot bool) {
				ring := tool.BoxOf(geom.Around(even(2*pivotRadius), even(0.5)).Add(origin))
				p.Shape(ring.Inset(-1), nil, tool.ShadowColor, 4.5, pivotRadius+1)
				p.Shape(ring, nil, axisColor(2, hot), 2.5, pivotRadius)
			},
		})
	}
	for i, grip := range edges {
		h := resizer(grip)
		h.distance = segment(at(corners[i]), at(corners[(i+1)%4]))
		h.draw = nil
		last = append(last, h)
	}
	return append(all, last...)
}

// resize drags a grip of the main entity. Shift keeps the proportions, and Alt the middle.
func (s *surface) resize(grip geom.Vec2) *tool.Drag {
	g := s.primary()
	out := outward(grip)
	from := s.toWorld(s.pointer)
	held := g.World.Apply(g.Box.At(grip))
	return s.edit("Resize", s.pointer, func(d *tool.Drag, doc *scene.Document, at geom.Vec2) []ops.Assignment {
		to := held.Add(at.Sub(from))
		var n snap
		if g.World.X.Y == 0 && g.World.Y.X == 0 { // guides run along the world's axes
			n = s.snap(geom.Rect{Min: to, Max: to}, to, out.Mul(out))
		}
		fixed := even(1).Sub(grip)
		growth := inverse(g.World).ApplyVector(to.Add(n.by).Sub(held)).Mul(out)
		if s.Holding(fyne.KeyModifierAlt) {
			fixed = even(0.5)
			growth = growth.Scale(2)
		}
		before := g.Box.Size()
		steps := n.steps(s.step(g.World))
		size := before.Add(growth)
		if s.Holding(fyne.KeyModifierShift) && before.X != 0 && before.Y != 0 {
			factor := size.X / before.X
			if out.X == 0 || out.Y != 0 && size.Y/before.Y > factor {
				factor = size.Y / before.Y
			}
			size = before.Scale(factor)
		}
		side := func(before, now, step float64) float64 {
			if now == before {
				return before
			}
			return ops.Round(max(now, min(before, step)), step)
		}
		size = geom.V(side(before.X, size.X, steps.X), side(before.Y, size.Y, steps.Y))
		d.Draw = n.draw
		d.Caption = pair(size, " × ")
		return g.Put(doc, g.Boxed(geom.Around(size, fixed).Add(g.Box.At(fixed))))
	})
}

// fraction returns where a point lies in a box, tidily: at an end or the middle when it is near
// one on the surface, and otherwise in hundredths.
func (s *surface) fraction(box geom.Rect, toWorld geom.Affine, at geom.Vec2) geom.Vec2 {
	local := inverse(toWorld).Apply(at).Sub(box.Min)
	size := box.Size()
	onView := s.ToView().Mul(toWorld)
	tidy := func(offset, length, scale float64) float64 {
		if length == 0 {
			return 0.5
		}
		if near := ops.Round(min(max(offset/length, 0), 1), 0.5); s.snapping() && math.Abs(offset-near*length)*scale < snapReach {
			return near
		}
		return ops.Round(offset/length, 0.01)
	}
	return geom.V(tidy(local.X, size.X, onView.X.Len()), tidy(local.Y, size.Y, onView.Y.Len()))
}

// repivot drags the main entity's pivot, and leaves the entity where it is.
func (s *surface) repivot() *tool.Drag {
	doc := s.ws.Tab().Doc
	g := s.primary()
	children := s.ws.Timeline.Measure(doc.Children(s.ws.Primary())...)
	grabbed := g.World.Origin.Sub(s.toWorld(s.pointer))
	return s.edit("Move the pivot of", s.pointer, func(d *tool.Drag, doc *scene.Document, at geom.Vec2) []ops.Assignment {
		pivot := s.fraction(g.Box, g.World, at.Add(grabbed))
		d.Caption = pair(pivot, ", ")
		return g.Repivot(doc, pivot, children)
	})
}

// anchorHandles are four petals that point at the corners of the anchors, and their common
// point where they meet in one.
func (s *surface) anchorHandles(shape view.Shape) []handle {
	var all []handle
	for _, corner := range corners {
		point := shape.Parent.Apply(shape.ParentFrame.At(shape.Anchors.At(corner)))
		away := shape.Parent.X.Unit().Scale(outward(corner).X).Add(shape.Parent.Y.Unit().Scale(outward(corner).Y)).Unit()
		at := point.Add(away.Scale(22))
		all = append(all, handle{
			at: at, cursor: desktop.PointerCursor, start: func() *tool.Drag { return s.reanchor(corner, false) },
			draw: func(p tool.Painter, hot bool) {
				p.Edged(point, at, anchorColor(hot), 1.5)
				p.Knob(at, 8, 4, anchorColor(hot))
			},
		})
	}
	if point := shape.Parent.Apply(shape.ParentFrame.At(shape.Anchors.Min)); shape.Anchors.Size() == (geom.Vec2{}) {
		all = append(all, handle{at: point, cursor: moveCursor(), start: func() *tool.Drag { return s.reanchor(corners[0], true) }})
	}
	return all
}

// reanchor drags one corner of an element's anchors or, if together or with Shift, all of them.
// The element stays where it is.
func (s *surface) reanchor(corner geom.Vec2, together bool) *tool.Drag {
	g := s.primary()
	grabbed := g.Parent.Apply(g.ParentFrame.At(g.Anchors.At(corner))).Sub(s.toWorld(s.pointer))
	return s.edit("Move the anchors of", s.pointer, func(d *tool.Drag, doc *scene.Document, at geom.Vec2) []ops.Assignment {
		to := s.fraction(g.ParentFrame, g.Parent, at.Add(grabbed))
		a := g.Anchors
		to = geom.V(min(max(to.X, 0), 1), min(max(to.Y, 0), 1))
		end := func(low, high *float64, which, to float64) {
			if which == 0 {
				*low = to
				*high = max(*high, to)
			} else {
				*low = min(*low, to)
				*high = to
			}
		}
		if together || s.Holding(fyne.KeyModifierShift) {
			a = a.Add(to.Sub(a.At(corner)))
		} else {
			end(&a.Min.X, &a.Max.X, corner.X, to.X)
			end(&a.Min.Y, &a.Max.Y, corner.Y, to.Y)
		}
		d.Caption = fmt.Sprintf("%.0f%%, %.0f%%", 100*to.X, 100*to.Y)
		return g.Put(doc, g.Anchored(a, true))
	})
}
