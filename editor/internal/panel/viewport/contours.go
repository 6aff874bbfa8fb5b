package viewport

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/scene"
)

var contourColor = color.NRGBA{R: 0x3d, G: 0xe0, B: 0xc8, A: 0xff}

// contour returns the shape component of an entity in view.
func (s *surface) contour(h scene.Handle) (view.Contour, bool) {
	all := s.ws.Host.Frame.Contours
	if i := slices.IndexFunc(all, func(c view.Contour) bool { return c.Handle == h }); i >= 0 {
		return all[i], true
	}
	return view.Contour{}, false
}

// drawContours draws all of them in the Scene view, if they are wanted, and otherwise the selected ones.
func (s *surface) drawContours(p painter) {
	for _, c := range s.ws.Host.Frame.Contours {
		if s.ws.Prefs.Aids.Shapes && !s.game || s.ws.InSelection(c.Handle) {
			p.contour(c, contourColor)
		}
	}
}

func (s *surface) drawContour(p painter, h scene.Handle, ink color.Color) {
	if c, ok := s.contour(h); ok {
		p.contour(c, ink)
	}
}

func (p painter) contour(c view.Contour, ink color.Color) {
	points := c.Shape.Outline()
	toView := p.toView.Mul(c.World)
	if c.Shape.Kind != shape.Path && len(points) > 2 {
		points = append(points, points[0])
	}
	for i := 1; i < len(points); i++ {
		if a, b := toView.Apply(points[i-1]), toView.Apply(points[i]); c.Shape.Kind == shape.Path && i == len(points)-1 {
			p.arrow(a, b, ink)
		} else {
			p.line(a, b, ink, 1.5)
		}
	}
}

// contourHandles are those of the main entity's shape: its points and the middles between them,
// or the sides and corners of its size.
func (s *surface) contourHandles() (all []handle) {
	c, ok := s.contour(s.ws.Primary())
	if !ok || !s.ws.Editable() {
		return nil
	}
	toView := s.shownView().Mul(c.World)
	knob := func(local geom.Vec2, side float32, cursor desktop.Cursor, start func() *drag) handle {
		at := toView.Apply(local)
		return handle{at: at, cursor: cursor, start: start, draw: func(p painter, hot bool) { p.knob(at, side, side/2, hotOr(hot, contourColor)) }}
	}
	if box := c.Shape.Bounds(); c.Shape.Kind == shape.Rectangle || c.Shape.Kind == shape.Circle {
		for _, grip := range slices.Concat(corners[:], edges[:]) {
			if toView.ApplyVector(box.Size()).Len() > 40 || grip == corners[2] { // else they would be in the way of moving
				all = append(all, knob(box.At(grip), 9, resizeCursor(toView.ApplyVector(outward(grip))), func() *drag { return s.resizeContour(c, grip) }))
			}
		}
		return all
	}
	points := c.Shape.Points
	for i, point := range points {
		all = append(all, knob(point, 10, moveCursor(), func() *drag { return s.movePoint(c, points, i) }))
		all[i].remove = func() { s.removePoint(c, i) }
	}
	for i, point := range points {
		if next := points[(i+1)%len(points)]; (i+1 < len(points) || c.Shape.Kind == shape.Polygon) && toView.ApplyVector(next.Sub(point)).Len() > 4*reach {
			middle := point.Lerp(next, 0.5)
			all = append(all, knob(middle, 6, desktop.CrosshairCursor, func() *drag { return s.movePoint(c, slices.Insert(slices.Clone(points), i+1, middle), i+1) }))
		}
	}
	return all
}

// snapped returns where a dragged point of the world lands in an entity's space.
func (s *surface) snapped(d *drag, toWorld geom.Affine, at geom.Vec2) geom.Vec2 {
	n := s.snap(geom.Rect{Min: at, Max: at}, at, even(1))
	local := inverse(toWorld).Apply(at.Add(n.by))
	steps := n.steps(s.step(toWorld))
	d.draw = n.draw
	return geom.V(ops.Round(local.X, steps.X), ops.Round(local.Y, steps.Y))
}

func pointsOf(h scene.Handle, points []geom.Vec2) ops.Assignment {
	items := make([]scene.Value, len(points))
	for i, point := range points {
		items[i] = scene.Vector(point.X, point.Y)
	}
	return ops.Assignment{Entity: h, Path: scene.Path{"shape", "points"}, Value: scene.List(items...)}
}

// movePoint drags one of some points. With Shift, the end of a path draws a new one out.
func (s *surface) movePoint(c view.Contour, points []geom.Vec2, i int) *drag {
	points = slices.Clone(points)
	if c.Shape.Kind == shape.Path && s.holding(fyne.KeyModifierShift) && (i == 0 || i == len(points)-1) {
		points = slices.Insert(points, i, points[i])
		i = i + min(i, 1)
	}
	grabbed := c.World.Apply(points[i]).Sub(s.toWorld(s.pointer))
	return s.edit("Reshape", s.pointer, func(d *drag, _ *scene.Document, at geom.Vec2) []ops.Assignment {
		points[i] = s.snapped(d, c.World, at.Add(grabbed))
		d.caption = pair(points[i], ", ")
		return []ops.Assignment{pointsOf(c.Handle, points)}
	})
}

func (s *surface) removePoint(c view.Contour, i int) {
	if least := map[shape.Kind]int{shape.Polygon: 3, shape.Path: 2}[c.Shape.Kind]; len(c.Shape.Points) <= least {
		s.ws.Said.Emit("The shape needs all the points that it has left")
		return
	}
	s.ws.Assign("Remove a point of"+s.ws.Subject(s.ws.Selection()), pointsOf(c.Handle, slices.Delete(slices.Clone(c.Shape.Points), i, i+1)))
}

// resizeContour drags a grip of a rectangle, whose other sides stay, or of a circle, which stays
// round about its middle unless Shift is held.
func (s *surface) resizeContour(c view.Contour, grip geom.Vec2) *drag {
	box := c.Shape.Bounds()
	out := outward(grip)
	grabbed := c.World.Apply(box.At(grip)).Sub(s.toWorld(s.pointer))
	return s.edit("Reshape", s.pointer, func(d *drag, _ *scene.Document, at geom.Vec2) (changes []ops.Assignment) {
		growth := s.snapped(d, c.World, at.Add(grabbed)).Sub(box.At(grip)).Mul(out)
		fixed := even(1).Sub(grip)
		if c.Shape.Kind == shape.Circle || s.holding(fyne.KeyModifierAlt) {
			growth = growth.Scale(2)
			fixed = even(0.5)
		}
		if c.Shape.Kind == shape.Circle && !s.holding(fyne.KeyModifierShift) {
			growth = even((growth.X + growth.Y) / out.Dot(out))
		}
		size := box.Size().Add(growth)
		size = geom.V(max(size.X, 0), max(size.Y, 0))
		put := func(field string, was, now geom.Vec2) {
			now = geom.V(ops.Round(now.X, 0.001), ops.Round(now.Y, 0.001))
			if now != was {
				changes = append(changes, ops.Assignment{Entity: c.Handle, Path: scene.Path{"shape", field}, Value: scene.Vector(now.X, now.Y)})
			}
		}
		put("size", c.Shape.Size, size)
		put("offset", c.Shape.Offset, geom.Around(size, fixed).Add(box.At(fixed)).Center())
		d.caption = pair(size, " × ")
		return changes
	})
}
