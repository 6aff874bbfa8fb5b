package viewport

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/gizmo"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

var gizmoColor = color.NRGBA{R: 0x3d, G: 0xe0, B: 0xc8, A: 0xff}

var toneColors = map[gizmo.Tone]color.NRGBA{
	gizmo.Solid:   {R: 0x5c, G: 0xb8, B: 0xff, A: 0xff},
	gizmo.OneWay:  {R: 0xff, G: 0xc8, B: 0x4d, A: 0xff},
	gizmo.Sensor:  {R: 0x9d, G: 0xf0, B: 0x5a, A: 0xff},
	gizmo.Contact: {R: 0xff, G: 0x55, B: 0x5f, A: 0xff},
}

// drawGizmos draws every gizmo in the Scene view, if they are wanted, and otherwise the selected ones.
func (s *surface) drawGizmos(p tool.Painter) {
	aids := &s.ws.Prefs.Aids
	for _, g := range s.ws.Host.Frame.Gizmos {
		g.Lines = slices.DeleteFunc(slices.Clone(g.Lines), func(line gizmo.Line) bool {
			if line.Tone == gizmo.Aid {
				return !s.ws.IsSelected(g.Entity)
			}
			return (!aids.Shapes || s.game) && !s.ws.InSelection(g.Entity) && (line.Tone == "" || !aids.Collision)
		})
		drawGizmo(p, g, func(line gizmo.Line) color.Color { return cmp.Or(toneColors[line.Tone], gizmoColor) })
	}
}

func (s *surface) drawGizmosOf(p tool.Painter, h scene.Handle, ink color.Color) {
	for _, g := range s.ws.Host.Frame.Gizmos {
		if g.Entity == h {
			drawGizmo(p, g, func(gizmo.Line) color.Color { return ink })
		}
	}
}

func drawGizmo(p tool.Painter, g gizmo.Gizmo, inkOf func(gizmo.Line) color.Color) {
	toView := p.ToView.Mul(g.World)
	for _, line := range g.Lines {
		ink := inkOf(line)
		for from, to := range line.Segments() {
			p.Segment(toView.Apply(from), toView.Apply(to), ink, 1.5)
		}
		if n := len(line.Points); line.Arrow && n > 1 {
			p.Arrow(toView.Apply(line.Points[n-2]), toView.Apply(line.Points[n-1]), ink)
		}
	}
}

// field is a field of the main entity that a gizmo lets the user drag.
type field struct {
	gizmo.Handle
	s      *surface
	entity scene.Handle
	// toWorld maps the entity's space to the world, and toView to the surface.
	toWorld, toView geom.Affine
}

// fieldHandles has, for each kind of field, how many points it needs and what makes its handles.
var fieldHandles = map[gizmo.Kind]struct {
	points  int
	handles func(field) []handle
}{
	gizmo.Point:    {1, field.pointHandles},
	gizmo.Distance: {2, field.distanceHandles},
	gizmo.Fan:      {2, field.fanHandles},
	gizmo.Polygon:  {1, field.vertexHandles},
	gizmo.Path:     {1, field.vertexHandles},
	gizmo.Box:      {2, field.boxHandles},
	gizmo.Ellipse:  {2, field.boxHandles},
}

// gizmoHandles returns the handles of the main entity's gizmos.
func (s *surface) gizmoHandles() (all []handle) {
	for _, g := range s.ws.Host.Frame.Gizmos {
		if g.Entity != s.ws.Primary() || !s.ws.Editable() {
			continue
		}
		for _, h := range g.Handles {
			if kind, known := fieldHandles[h.Kind]; known && len(h.Points) >= kind.points {
				all = append(all, kind.handles(field{Handle: h, s: s, entity: g.Entity, toWorld: g.World, toView: s.shownView().Mul(g.World)})...)
			}
		}
	}
	return all
}

// knob returns a round handle at a point of the entity's space.
func (f field) knob(local geom.Vec2, side float32, cursor desktop.Cursor, start func() *tool.Drag) handle {
	at := f.toView.Apply(local)
	return handle{at: at, cursor: cursor, start: start, draw: func(p tool.Painter, hot bool) { p.Knob(at, side, side/2, hotOr(hot, gizmoColor)) }}
}

// drag returns the drag of a point of the entity's space. next gets where that point is now.
func (f field) drag(local geom.Vec2, next func(d *tool.Drag, local geom.Vec2) []ops.Assignment) *tool.Drag {
	s := f.s
	grabbed := f.toWorld.Apply(local).Sub(s.toWorld(s.pointer))
	return s.edit("Reshape", s.pointer, func(d *tool.Drag, _ *scene.Document, at geom.Vec2) []ops.Assignment {
		return next(d, s.snapped(d, f.toWorld, at.Add(grabbed)))
	})
}

func (f field) assign(path scene.Path, value scene.Value) ops.Assignment {
	return ops.Assignment{Entity: f.entity, Path: path, Value: value}
}

// snapped returns where a dragged point of the world lands in an entity's space.
func (s *surface) snapped(d *tool.Drag, toWorld geom.Affine, at geom.Vec2) geom.Vec2 {
	n := s.snap(geom.Rect{Min: at, Max: at}, at, even(1))
	local := inverse(toWorld).Apply(at.Add(n.by))
	steps := n.steps(s.step(toWorld))
	d.Draw = n.draw
	return geom.V(ops.Round(local.X, steps.X), ops.Round(local.Y, steps.Y))
}

func (f field) pointHandles() []handle {
	return []handle{f.knob(f.Points[0], 10, moveCursor(), func() *tool.Drag {
		return f.drag(f.Points[0], func(d *tool.Drag, at geom.Vec2) []ops.Assignment {
			d.Caption = pair(at, ", ")
			return []ops.Assignment{f.assign(f.Field, scene.Vector(at.X, at.Y))}
		})
	})}
}

func (f field) distanceHandles() []handle {
	origin := f.Points[0]
	tip := f.Points[1]
	return []handle{f.knob(tip, 10, resizeCursor(f.toView.ApplyVector(tip.Sub(origin))), func() *tool.Drag {
		return f.drag(tip, func(d *tool.Drag, at geom.Vec2) []ops.Assignment {
			distance := ops.Round(at.Sub(origin).Len(), f.s.step(f.toWorld))
			d.Caption = number(distance)
			return []ops.Assignment{f.assign(f.Field, scene.Number(distance))}
		})
	})}
}

func (f field) fanHandles() []handle {
	edge := f.Points[1]
	return []handle{f.knob(edge, 10, rotateCursor(), func() *tool.Drag {
		return f.s.edit("Reshape", f.s.pointer, func(d *tool.Drag, _ *scene.Document, at geom.Vec2) []ops.Assignment {
			half := math.Remainder(inverse(f.toWorld).Apply(at).Angle()-f.Points[0].Angle(), 360)
			width := max(ops.Round(2*math.Abs(half), 1), 1)
			if width > 350 {
				width = 360
			}
			d.Caption = number(width) + "°"
			return []ops.Assignment{f.assign(f.Field, scene.Number(width))}
		})
	})}
}

// vertexHandles are the points of a polygon or a path, and the middles between them, which add one.
func (f field) vertexHandles() (all []handle) {
	for i, point := range f.Points {
		vertex := f.knob(point, 10, moveCursor(), func() *tool.Drag { return f.moveVertex(slices.Clone(f.Points), i) })
		vertex.remove = func() { f.removeVertex(i) }
		all = append(all, vertex)
	}
	for i, point := range f.Points {
		next := f.Points[(i+1)%len(f.Points)]
		joined := i+1 < len(f.Points) || f.Kind == gizmo.Polygon
		if !joined || f.toView.ApplyVector(next.Sub(point)).Len() <= 4*reach {
			continue
		}
		middle := point.Lerp(next, 0.5)
		all = append(all, f.knob(middle, 6, desktop.CrosshairCursor, func() *tool.Drag {
			return f.moveVertex(slices.Insert(slices.Clone(f.Points), i+1, middle), i+1)
		}))
	}
	return all
}

func vectors(points []geom.Vec2) scene.Value {
	items := make([]scene.Value, len(points))
	for i, point := range points {
		items[i] = scene.Vector(point.X, point.Y)
	}
	return scene.List(items...)
}

// moveVertex drags one of some points, which it changes. With Shift, the end of a path draws a new one out.
func (f field) moveVertex(points []geom.Vec2, i int) *tool.Drag {
	if f.Kind == gizmo.Path && f.s.Holding(fyne.KeyModifierShift) && (i == 0 || i == len(points)-1) {
		points = slices.Insert(points, i, points[i])
		i += min(i, 1)
	}
	return f.drag(points[i], func(d *tool.Drag, at geom.Vec2) []ops.Assignment {
		points[i] = at
		d.Caption = pair(at, ", ")
		return []ops.Assignment{f.assign(f.Field, vectors(points))}
	})
}

func (f field) removeVertex(i int) {
	ws := f.s.ws
	if least := map[gizmo.Kind]int{gizmo.Polygon: 3, gizmo.Path: 2}[f.Kind]; len(f.Points) <= least {
		ws.Said.Emit("The shape needs all the points that it has left")
		return
	}
	rest := slices.Delete(slices.Clone(f.Points), i, i+1)
	ws.Assign("Remove a point of"+ws.Subject(ws.Selection()), f.assign(f.Field, vectors(rest)))
}

// boxHandles are the corners and sides of a box or an ellipse. A small one has just one corner,
// since the others would be in the way of moving it.
func (f field) boxHandles() (all []handle) {
	box := geom.Rect{Min: f.Points[0], Max: f.Points[1]}
	for _, grip := range slices.Concat(corners[:], edges[:]) {
		if f.toView.ApplyVector(box.Size()).Len() > 40 || grip == corners[2] {
			cursor := resizeCursor(f.toView.ApplyVector(outward(grip)))
			all = append(all, f.knob(box.At(grip), 9, cursor, func() *tool.Drag { return f.resizeBox(box, grip) }))
		}
	}
	return all
}

// resizeBox drags a grip of a box, whose other sides stay, or of an ellipse, which stays round
// about its middle unless Shift is held.
func (f field) resizeBox(box geom.Rect, grip geom.Vec2) *tool.Drag {
	out := outward(grip)
	return f.drag(box.At(grip), func(d *tool.Drag, at geom.Vec2) (changes []ops.Assignment) {
		growth := at.Sub(box.At(grip)).Mul(out)
		fixed := even(1).Sub(grip)
		if f.Kind == gizmo.Ellipse || f.s.Holding(fyne.KeyModifierAlt) {
			growth = growth.Scale(2)
			fixed = even(0.5)
		}
		if f.Kind == gizmo.Ellipse && !f.s.Holding(fyne.KeyModifierShift) {
			growth = even((growth.X + growth.Y) / out.Dot(out))
		}
		size := box.Size().Add(growth)
		size = geom.V(max(size.X, 0), max(size.Y, 0))
		rounded := func(v geom.Vec2) geom.Vec2 { return geom.V(ops.Round(v.X, 0.001), ops.Round(v.Y, 0.001)) }
		put := func(path scene.Path, was, now geom.Vec2) {
			if now := rounded(now); now != rounded(was) {
				changes = append(changes, f.assign(path, scene.Vector(now.X, now.Y)))
			}
		}
		put(f.Field, box.Size(), size)
		put(f.Centre, box.Center(), geom.Around(size, fixed).Add(box.At(fixed)).Center())
		d.Caption = pair(size, " × ")
		return changes
	})
}
