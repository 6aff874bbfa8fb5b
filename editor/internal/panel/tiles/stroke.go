package tiles

import (
	"fmt"
	"image"
	"image/color"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// layer is the grid of a tile layer, as it lies in the viewport.
type layer struct {
	tiles.Map
	toWorld geom.Affine
	surface tool.Surface
}

// fromView maps the surface to the layer's space.
func (l *layer) fromView() geom.Affine {
	inverse, _ := l.surface.ToView().Mul(l.toWorld).Invert()
	return inverse
}

// pointed returns the cell under the pointer.
func (l *layer) pointed() image.Point { return l.CellAt(l.fromView().Apply(l.surface.Pointer())) }

// box returns some cells in the layer's space.
func (l *layer) box(area image.Rectangle) geom.Rect {
	return geom.Rect{Min: l.Box(area.Min).Min, Max: l.Box(area.Max).Min}
}

// drawLines draws the lines between cells, on each axis where those are not too close together.
func (l *layer) drawLines(p tool.Painter) {
	ink := color.NRGBA{R: 0x80, G: 0x88, B: 0x98, A: 0x50}
	toView := p.ToView.Mul(l.toWorld)
	toLocal, _ := l.toWorld.Invert()
	visible := toLocal.Bounds(p.Visible())
	for _, axis := range []geom.Vec2{{X: 1}, {Y: 1}} {
		if toView.ApplyVector(l.CellSize.Mul(axis)).Len() < 8 {
			continue
		}
		across := geom.V(axis.Y, axis.X)
		tool.Multiples(visible.Min.Dot(axis), visible.Max.Dot(axis), l.CellSize.Dot(axis), func(at float64) {
			from := axis.Scale(at).Add(visible.Min.Mul(across))
			to := axis.Scale(at).Add(visible.Max.Mul(across))
			p.Segment(toView.Apply(from), toView.Apply(to), ink, 1)
		})
	}
}

// between returns the area that has two cells for its corners.
func between(a, b image.Point) image.Rectangle {
	area := image.Rectangle{Min: a, Max: b}.Canon()
	area.Max = area.Max.Add(image.Pt(1, 1))
	return area
}

// stroke is the painting of one drag.
type stroke struct {
	layer layer
	stamp ops.Stamp
	// start and last are the cells that the pointer was in at first, and at the move before this one.
	start, last image.Point
	// begun says that there has been such a move.
	begun bool
	// before is the layer as the stroke found it, and painted as it is now.
	before, painted cells.Grid
	caption         string
}

func (s *stroke) trace(at image.Point) error {
	s.stamp.Trace(&s.painted, s.start, s.last, at)
	return nil
}

func (s *stroke) rectangle(at image.Point) error {
	area := between(s.start, at)
	s.painted = s.before.Clone()
	s.caption = fmt.Sprintf("%d × %d", area.Dx(), area.Dy())
	return s.stamp.Cover(&s.painted, area, area.Min)
}

// fill acts once. Of empty cells, which have no end, it fills those in view or among the others.
func (s *stroke) fill(image.Point) error {
	if s.begun {
		return nil
	}
	within := s.before.Bounds()
	if s.before.At(s.start) == 0 {
		within = within.Union(s.layer.Covering(s.layer.fromView().Bounds(s.layer.surface.Area())))
	}
	return s.stamp.Flood(&s.painted, s.start, within)
}
