package viewport

import (
	"fmt"
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/link/protocol"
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
	pen.Place(s.picture, tool.BoxOf(shown))

	p := tool.Painter{Pen: pen, ToView: s.shownView(), Size: s.size()}
	screen := geom.Rect{Max: sizeOf(host.Asked.Screen)}
	if host.Asked.Free {
		p.Outline(host.Frame.ScreenToWorld, screen, cameraColor, 1)
		s.drawMarkers(p)
	} else if s.all {
		s.drawScreens(p)
	} else if corner := p.ToView.Mul(host.Frame.ScreenToWorld).Origin; !s.fill {
		caption := fmt.Sprintf("%d × %d, shown at %.0f%%", host.Asked.Screen.X, host.Asked.Screen.Y, host.Asked.View.X.X*100)
		pen.Text(widgets.Box{X: float32(corner.X), Y: float32(corner.Y) - 19, W: 240, H: 18}, caption, widgets.Style{Color: look.Muted(), Size: 11})
	}
	s.drawGizmos(p)
	s.drawMotionPaths(p)
	s.drawTrail(p)
	if !s.live() {
		s.tools.Current().Draw(s, p)
	}
	s.drawHandles(p, s.screenHandles())
	if s.drag != nil {
		s.drawDrag(p)
	}
	if host.Asked.Free && s.ws.Prefs.Aids.Rulers {
		s.drawRulers(p)
	}
	if s.ws.Playing() {
		s.drawPlaying(p)
	}
	s.drawTimelineNotice(p)
	drawMaskNotice(p, host.Asked)
}

// drawMaskNotice says that the picture is not all that the game would show.
func drawMaskNotice(p tool.Painter, asked protocol.Draw) {
	text := fmt.Sprintf("%d hidden in the editor", len(asked.Hidden))
	switch {
	case len(asked.Solo) > 0:
		text = "Solo: the rest is hidden in the editor"
	case len(asked.Hidden) == 0:
		return
	}
	p.Caption(geom.V(p.Size.X, p.Size.Y), text+"  ·  "+command.WithCtrlShift(fyne.KeyH)[0].String()+" shows all")
}

func (s *surface) drawMarkers(p tool.Painter) {
	for _, marker := range s.ws.Host.Frame.Markers {
		at := p.ToView.Apply(marker.Marker())
		if marker.Form != drawable.Camera {
			p.Cross(at, widgets.Fade(white, 0.8))
			continue
		}
		p.Outline(marker.World, marker.Box, widgets.Fade(cameraColor, 0.6), 1)
		if at.Len() < tool.FarAway {
			b := tool.BoxOf(geom.Rect{Min: at, Max: at})
			p.Fill(b.Centered(20), theme.Color(theme.ColorNameBackground), 10)
			p.Icon(b.Centered(14), look.Camera)
		}
	}
}

func (s *surface) drawDrag(p tool.Painter) {
	if s.drag.Draw != nil {
		s.drag.Draw(p)
	}
	if s.drag.Caption != "" {
		p.Caption(s.pointer.Add(geom.V(16, 18)), s.drag.Caption)
	}
}

func (s *surface) drawPlaying(p tool.Painter) {
	accent := theme.Color(look.Playing)
	p.Shape(p.Bounds(), nil, accent, 2, 0)
	p.Plate(geom.V(p.Size.X, 0), s.playTitle(), color.Black, accent)
}

func (s *surface) drawGrid(p tool.Painter) {
	step := s.ws.Prefs.Aids.GridSize
	area := p.Visible()
	step *= math.Exp2(max(math.Ceil(math.Log2(14/(step*p.ToView.X.Len()))), 0))
	for i, axis := range unitAxes {
		across := unitAxes[1-i]
		tool.Multiples(area.Min.Dot(axis), area.Max.Dot(axis), step, func(at float64) {
			c := color.NRGBA{R: 0x90, G: 0x98, B: 0xa8, A: 0x60}
			if at == 0 {
				c = widgets.Fade(axisColor(1-i, false), 0.7)
			}
			p.Segment(p.ToView.Apply(axis.Scale(at).Add(area.Min.Mul(across))), p.ToView.Apply(axis.Scale(at).Add(area.Max.Mul(across))), c, 1)
		})
	}
}

func (s *surface) drawRulers(p tool.Painter) {
	all := p.Bounds()
	area := p.Visible()
	step := tool.RulerStep(p.ToView.X.Len())
	ground := theme.Color(theme.ColorNameHeaderBackground)
	ink := theme.Color(theme.ColorNameScrollBar)
	style := widgets.Style{Color: look.Muted(), Size: 9}
	p.Fill(widgets.Box{W: all.W, H: rulerHeight}, ground, 0)
	tool.Multiples(area.Min.X-step, area.Max.X, step, func(at float64) {
		x := float32(math.Round(p.ToView.Apply(geom.V(at, 0)).X))
		p.Fill(widgets.Box{X: x, Y: 3, W: 1, H: rulerHeight - 3}, ink, 0)
		p.Text(widgets.Box{X: x + 4, W: 60, H: rulerHeight}, number(at), style)
	})
	p.Fill(widgets.Box{W: rulerWidth, H: all.H}, ground, 0)
	style.Align = fyne.TextAlignTrailing
	tool.Multiples(area.Min.Y, area.Max.Y, step, func(at float64) {
		if y := float32(math.Round(p.ToView.Apply(geom.V(0, at)).Y)); y >= rulerHeight {
			p.Fill(widgets.Box{X: 8, Y: y, W: rulerWidth - 8, H: 1}, ink, 0)
			p.Text(widgets.Box{Y: y + 1, W: rulerWidth - 3, H: 13}, number(at), style)
		}
	})
}
