package viewport

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// handle is something on the surface that can be dragged. Its size never depends on the zoom.
type handle struct {
	at geom.Vec2
	// distance, if set, says how far a point is from it. Otherwise it is the point at.
	distance func(geom.Vec2) float64
	cursor   desktop.Cursor
	// draw, which may be nil, gets whether the pointer is on it.
	draw  func(p tool.Painter, hot bool)
	start func() *tool.Drag
	// remove, which may be nil, is what the right button does.
	remove func()
}

// handleAt returns the first of some handles that is within reach of a point, or nil.
func handleAt(handles []handle, p geom.Vec2) *handle {
	for _, h := range handles {
		if h.distance != nil && h.distance(p) <= reach-2 || h.distance == nil && h.at.Sub(p).Len() <= reach {
			return &h
		}
	}
	return nil
}

// begin starts the handle's drag.
func (h *handle) begin() *tool.Drag {
	d := h.start()
	d.Cursor = h.cursor
	return d
}

// drawHandles draws the earlier ones on top, since those win where handles overlap.
func (s *surface) drawHandles(p tool.Painter, handles []handle) {
	hot := handleAt(handles, s.pointer)
	for _, h := range slices.Backward(handles) {
		if h.draw != nil {
			h.draw(p, s.Hovering() && hot != nil && hot.at == h.at)
		}
	}
}

// segment returns the distance from a line between two points.
func segment(a, b geom.Vec2) func(geom.Vec2) float64 {
	return func(p geom.Vec2) float64 { return p.Sub(p.Nearest(a, b)).Len() }
}

// subjects measures the selected entities that are not inside other selected ones. The last is
// the main one, or holds it.
func (s *surface) subjects() []ops.Geometry {
	d := s.ws.Tab().Doc
	entities := d.Outermost(s.ws.Selection())
	for i, h := range entities {
		if last := len(entities) - 1; d.Contains(h, s.ws.Primary()) {
			entities[i], entities[last] = entities[last], h
			break
		}
	}
	return s.ws.Timeline.Measure(entities...)
}

// primary measures the main selected entity.
func (s *surface) primary() ops.Geometry {
	return s.ws.Timeline.Measure(s.ws.Primary())[0]
}

// edit returns a drag, from a point of the surface, that is one step of the history.
// On each move, next gets the pointer's
// place in the world, and gives the values, worked out from how things were at the start.
func (s *surface) edit(label string, start geom.Vec2, next func(d *tool.Drag, doc *scene.Document, at geom.Vec2) []ops.Assignment) *tool.Drag {
	gesture := s.ws.Begin(label + s.ws.Subject(s.ws.Selection()))
	// In the Game view, a camera that is dragged would take the view with it.
	fixed := inverse(s.ToView())
	moved := false
	d := &tool.Drag{End: gesture.End}
	d.Move = func() {
		at := fixed.Apply(s.pointer)
		moved = moved || s.pointer != start
		if !s.game {
			at = s.toWorld(s.pointer)
		}
		if !moved {
			return
		}
		if err := gesture.Rework(func(doc *scene.Document) []ops.Assignment { return next(d, doc, at) }); err != nil {
			d.Caption = err.Error()
		}
	}
	return d
}

// screenHandles resize the game's screen about its middle, while the UI reflows.
func (s *surface) screenHandles() []handle {
	if !s.game || s.fill || s.all || s.ws.Host.Frame == nil {
		return nil
	}
	box := s.gameLens().Bounds(geom.Rect{Max: sizeOf(s.ws.Screen())})
	out := geom.Rect{Min: box.Min.Sub(even(9)), Max: box.Max.Add(even(9))}
	var all []handle
	for _, grip := range []geom.Vec2{{X: 1, Y: 1}, {X: 1, Y: 0.5}, {X: 0.5, Y: 1}} {
		axes := grip.Sub(even(0.5)).Scale(2)
		at := out.At(grip)
		along := geom.V(axes.Y, axes.X)
		h := handle{at: at, cursor: resizeCursor(axes), start: func() *tool.Drag { return s.resizeScreen(axes) }}
		if axes.X != axes.Y {
			half := box.Size().Mul(along).Scale(0.5)
			h.distance = segment(at.Sub(half), at.Add(half))
		}
		h.draw = func(p tool.Painter, hot bool) {
			size := even(4).Add(along.Scale(32))
			if axes.X == axes.Y {
				size = even(7)
			}
			p.Fill(tool.BoxOf(geom.Around(size, even(0.5)).Add(at)), gripColor(hot), 2)
		}
		all = append(all, h)
	}
	return all
}

func (s *surface) resizeScreen(axes geom.Vec2) *tool.Drag {
	before := s.ws.Screen()
	from := s.pointer
	s.heldScale = s.gameLens().X.X
	return &tool.Drag{Move: func() {
		size := sizeOf(before).Add(s.pointer.Sub(from).Mul(axes).Scale(2 / s.heldScale))
		side := func(f float64) int { return int(min(max(math.Round(f), 64), scene.MaxPixels)) }
		s.ws.SetScreen(image.Pt(side(size.X), side(size.Y)))
		s.changed()
	}, End: func(keep bool) {
		s.heldScale = 0
		if !keep {
			s.ws.SetScreen(before)
		}
		s.setGame(true)
	}}
}
