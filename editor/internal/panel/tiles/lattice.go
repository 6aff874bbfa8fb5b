package tiles

import (
	"fmt"
	"image"
	"image/color"

	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// lattice is the places of a layer that a tool paints, as they lie in the viewport: its cells, or
// for a terrain that matches corners, those.
type lattice struct {
	// grid has only the size of the cells.
	grid    tiles.Map
	toWorld geom.Affine
	corners bool
	surface tool.Surface
}

// lattice returns the cells of the selected layer.
func (p *panel) lattice(surface tool.Surface) lattice {
	l := lattice{grid: tiles.NewMap(p.layer.CellSize), surface: surface}
	// Measuring would read every cell, so the host's answer serves if it has one.
	if frame := p.ws.Host.Frame; frame != nil && len(frame.Selected) > 0 && frame.ValuesOf == p.layer.Entity {
		l.toWorld = frame.Selected[len(frame.Selected)-1].World
	} else {
		l.toWorld = p.ws.Measurer.Measure(p.ws.Tab().Doc, p.layer.Entity)[0].World
	}
	return l
}

// shift returns where the places lie from the cells.
func (l *lattice) shift() geom.Vec2 {
	if l.corners {
		return l.grid.CellSize.Scale(-0.5)
	}
	return geom.Vec2{}
}

// fromView maps the surface to the layer's space.
func (l *lattice) fromView() geom.Affine {
	inverse, _ := l.surface.ToView().Mul(l.toWorld).Invert()
	return inverse
}

// pointed returns the place under the pointer.
func (l *lattice) pointed() image.Point {
	return l.grid.CellAt(l.fromView().Apply(l.surface.Pointer()).Sub(l.shift()))
}

// visible returns the cells in view.
func (l *lattice) visible() image.Rectangle {
	return l.grid.Covering(l.fromView().Bounds(l.surface.Area()))
}

// outline draws a line around some places.
func (l *lattice) outline(p tool.Painter, area image.Rectangle, ink color.Color) {
	box := geom.Rect{Min: l.grid.Box(area.Min).Min, Max: l.grid.Box(area.Max).Min}
	p.Outline(l.toWorld, box.Add(l.shift()), ink, 1.5)
}

// draw draws the lines between cells, on each axis where those are not too close together, and says
// which cell the pointer is in.
func (l *lattice) draw(p tool.Painter) {
	ink := color.NRGBA{R: 0x80, G: 0x88, B: 0x98, A: 0x50}
	toView := p.ToView.Mul(l.toWorld)
	toLocal, _ := l.toWorld.Invert()
	visible := toLocal.Bounds(p.Visible())
	for _, axis := range []geom.Vec2{{X: 1}, {Y: 1}} {
		if toView.ApplyVector(l.grid.CellSize.Mul(axis)).Len() < 8 {
			continue
		}
		across := geom.V(axis.Y, axis.X)
		tool.Multiples(visible.Min.Dot(axis), visible.Max.Dot(axis), l.grid.CellSize.Dot(axis), func(at float64) {
			from := axis.Scale(at).Add(visible.Min.Mul(across))
			to := axis.Scale(at).Add(visible.Max.Mul(across))
			p.Segment(toView.Apply(from), toView.Apply(to), ink, 1)
		})
	}
	if l.surface.Hovering() {
		cell := l.pointed()
		p.Caption(geom.V(l.surface.Area().Min.X+4, p.Size.Y-24), fmt.Sprintf("%d, %d", cell.X, cell.Y))
	}
}
