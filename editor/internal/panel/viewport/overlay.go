package viewport

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// The rulers' thickness, in points.
const rulerWidth, rulerHeight = 34, 16

func (s *surface) draw(pen *widgets.Pen) {
	host := s.ws.Host
	if host.Frame == nil {
		pen.Fill(pen.Bounds(), theme.Color(look.Backdrop), 0)
		return
	}
	shown := geom.Rect{Max: sizeOf(host.Asked.Size).Scale(1 / s.pixelRatio())}
	if shown.Max.X < s.size().X || shown.Max.Y < s.size().Y {
		pen.Fill(pen.Bounds(), theme.Color(look.Backdrop), 0)
	}
	pen.Place(s.picture, boxOf(shown))

	p := painter{pen, s.shownView(), s.size()}
	screen := geom.Rect{Max: sizeOf(host.Asked.Screen)}
	if s.ws.Prefs.Aids.Grid && !s.live() && !s.all && !s.ws.Painting() {
		s.drawGrid(p)
	}
	if host.Asked.Free {
		p.outline(host.Frame.ScreenToWorld, screen, cameraColor, 1)
		s.drawMarkers(p)
	} else if s.all {
		s.drawTiles(p)
	} else if corner := p.toView.Mul(host.Frame.ScreenToWorld).Origin; !s.fill {
		caption := fmt.Sprintf("%d × %d, shown at %.0f%%", host.Asked.Screen.X, host.Asked.Screen.Y, host.Asked.View.X.X*100)
		pen.Text(widgets.Box{X: float32(corner.X), Y: float32(corner.Y) - 19, W: 240, H: 18}, caption, widgets.Style{Color: look.Muted(), Size: 11})
	}
	s.drawGizmos(p)
	if s.ws.Painting() {
		s.drawPainting(p)
	} else if !s.live() {
		s.drawSelection(p)
	}
	s.drawHandles(p)
	if host.Asked.Free && s.ws.Prefs.Aids.Rulers {
		s.drawRulers(p)
	}
	if s.ws.Playing() {
		s.drawPlaying(p)
	}
}

func (s *surface) drawMarkers(p painter) {
	for _, marker := range s.ws.Host.Frame.Markers {
		at := p.toView.Apply(marker.Marker())
		if marker.Form != drawable.Camera {
			p.cross(at, widgets.Fade(white, 0.8))
			continue
		}
		p.outline(marker.World, marker.Box, widgets.Fade(cameraColor, 0.6), 1)
		if at.Len() < farAway {
			b := boxOf(geom.Rect{Min: at, Max: at})
			p.Fill(b.Centered(20), theme.Color(theme.ColorNameBackground), 10)
			p.Icon(b.Centered(14), look.Camera)
		}
	}
}

func (s *surface) drawSelection(p painter) {
	drawShape := func(shape view.Shape, c color.Color) {
		if shape.Form == drawable.Outline {
			s.drawGizmosOf(p, shape.Handle, c)
			return
		}
		if shape.Form == drawable.Point {
			p.cross(p.toView.Apply(shape.World.Origin), c)
			return
		}
		p.outline(shape.World, shape.Box, shadowColor, 3)
		p.outline(shape.World, shape.Box, c, 1.5)
	}
	if hovered := s.hover.shape; hovered != nil && !s.ws.IsSelected(hovered.Handle) && s.handleAt(s.pointer) == nil {
		drawShape(*hovered, hoverColor)
	}
	for _, shape := range s.ws.Host.Frame.Selected {
		if shape.Handle == s.ws.Primary() && shape.Form == drawable.Element {
			p.outline(shape.Parent, shape.ParentFrame, widgets.Fade(anchorColor(false), 0.8), 1)
		}
		if s.ws.IsSelected(shape.Handle) {
			drawShape(shape, selectionColor)
		}
	}
}

func (s *surface) drawHandles(p painter) {
	hot := s.handleAt(s.pointer)
	handles := s.handles()
	for i := len(handles) - 1; i >= 0; i-- {
		if h := handles[i]; h.draw != nil {
			h.draw(p, s.inside && s.drag == nil && hot != nil && hot.at == h.at)
		}
	}
	if d := s.drag; d != nil && d.draw != nil {
		d.draw(p)
	}
	if d := s.drag; d != nil && d.caption != "" {
		p.plate(s.pointer.Add(geom.V(16, 18)), d.caption, white, plateColor)
	}
}

func (s *surface) drawPlaying(p painter) {
	accent := theme.Color(look.Playing)
	text := "PLAYING"
	if t := s.ws.Host.Telemetry; s.ws.Host.Paused() && t != nil {
		text = fmt.Sprintf("PAUSED at tick %d", t.Tick)
	} else if s.ws.Host.Speed() != 1 {
		text += " at " + number(s.ws.Host.Speed()) + "×"
	}
	p.Shape(p.Bounds(), nil, accent, 2, 0)
	p.plate(geom.V(p.size.X, 0), text, color.Black, accent)
}

// visible returns the part of the world that the surface shows.
func (p painter) visible() geom.Rect { return inverse(p.toView).Bounds(geom.Rect{Max: p.size}) }

// multiples calls f for each multiple of step between two numbers, unless there are too many to draw.
func multiples(from, to, step float64, f func(at float64)) {
	first := math.Ceil(from / step)
	for i := 0.0; i <= min(to/step-first, 1000); i++ {
		f((first + i) * step)
	}
}

func (s *surface) drawGrid(p painter) {
	step := s.ws.Prefs.Aids.GridSize
	area := p.visible()
	step *= math.Exp2(max(math.Ceil(math.Log2(14/(step*p.toView.X.Len()))), 0))
	for i, axis := range unitAxes {
		across := unitAxes[1-i]
		multiples(area.Min.Dot(axis), area.Max.Dot(axis), step, func(at float64) {
			c := color.NRGBA{R: 0x90, G: 0x98, B: 0xa8, A: 0x60}
			if at == 0 {
				c = widgets.Fade(axisColor(1-i, false), 0.7)
			}
			p.line(p.toView.Apply(axis.Scale(at).Add(area.Min.Mul(across))), p.toView.Apply(axis.Scale(at).Add(area.Max.Mul(across))), c, 1)
		})
	}
}

// rulerStep returns 1, 2 or 5 times a power of ten: the least that is at least some points long.
func rulerStep(zoom float64) float64 {
	const room = 64
	power := math.Pow(10, math.Floor(math.Log10(room/zoom)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power*zoom >= room {
			return factor * power
		}
	}
	return 10 * power
}

func (s *surface) drawRulers(p painter) {
	all := p.Bounds()
	area := p.visible()
	step := rulerStep(p.toView.X.Len())
	ground := theme.Color(theme.ColorNameHeaderBackground)
	ink := theme.Color(theme.ColorNameScrollBar)
	style := widgets.Style{Color: look.Muted(), Size: 9}
	p.Fill(widgets.Box{W: all.W, H: rulerHeight}, ground, 0)
	multiples(area.Min.X-step, area.Max.X, step, func(at float64) {
		x := float32(math.Round(p.toView.Apply(geom.V(at, 0)).X))
		p.Fill(widgets.Box{X: x, Y: 3, W: 1, H: rulerHeight - 3}, ink, 0)
		p.Text(widgets.Box{X: x + 4, W: 60, H: rulerHeight}, number(at), style)
	})
	p.Fill(widgets.Box{W: rulerWidth, H: all.H}, ground, 0)
	style.Align = fyne.TextAlignTrailing
	multiples(area.Min.Y, area.Max.Y, step, func(at float64) {
		if y := float32(math.Round(p.toView.Apply(geom.V(0, at)).Y)); y >= rulerHeight {
			p.Fill(widgets.Box{X: 8, Y: y, W: rulerWidth - 8, H: 1}, ink, 0)
			p.Text(widgets.Box{Y: y + 1, W: rulerWidth - 3, H: 13}, number(at), style)
		}
	})
}
