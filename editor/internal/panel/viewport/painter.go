package viewport

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// These lie over the game's art, so they do not follow the theme.
var (
	selectionColor = color.NRGBA{R: 0xff, G: 0xa6, B: 0x3d, A: 0xff}
	hoverColor     = color.NRGBA{R: 0x7c, G: 0xc0, B: 0xff, A: 0xff}
	guideColor     = color.NRGBA{R: 0xff, G: 0x4f, B: 0xd8, A: 0xff}
	cameraColor    = color.NRGBA{R: 0xb9, G: 0xa2, B: 0xff, A: 0xff}
	shadowColor    = color.NRGBA{A: 0x80}
	plateColor     = color.NRGBA{R: 0x14, G: 0x16, B: 0x1a, A: 0xe0}
	hotColor       = color.NRGBA{R: 0xff, G: 0xe9, B: 0x5c, A: 0xff}
	white          = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
)

func hotOr(hot bool, c color.NRGBA) color.NRGBA {
	if hot {
		return hotColor
	}
	return c
}

func handleColor(hot bool) color.NRGBA { return hotOr(hot, white) }
func anchorColor(hot bool) color.NRGBA {
	return hotOr(hot, color.NRGBA{R: 0x7b, G: 0xef, B: 0x9f, A: 0xff})
}
func gripColor(hot bool) color.NRGBA {
	return hotOr(hot, color.NRGBA{R: 0x80, G: 0x88, B: 0x96, A: 0xff})
}

// axisColor is red for X, green for Y, and blue for turning.
func axisColor(axis int, hot bool) color.NRGBA {
	return hotOr(hot, [...]color.NRGBA{{0xff, 0x55, 0x5f, 0xff}, {0x6c, 0xdc, 0x4e, 0xff}, {0x4d, 0xa3, 0xff, 0xff}}[axis])
}

// painter draws in points of the surface.
type painter struct {
	*widgets.Pen
	// toView maps the world to them.
	toView geom.Affine
	size   geom.Vec2
}

// farAway is further outside the surface than a float32 can draw exactly.
const farAway = 1e5

func boxOf(r geom.Rect) widgets.Box {
	return widgets.Box{X: float32(r.Min.X), Y: float32(r.Min.Y), W: float32(r.Size().X), H: float32(r.Size().Y)}
}

// line draws the part of a line that is on the surface.
func (p painter) line(a, b geom.Vec2, c color.Color, width float32) {
	enter := 0.0
	leave := 1.0
	along := b.Sub(a)
	for _, axis := range unitAxes {
		start := a.Dot(axis)
		speed := along.Dot(axis)
		first := (-8 - start) / speed
		second := (p.size.Dot(axis) + 8 - start) / speed
		enter = max(enter, min(first, second))
		leave = min(leave, max(first, second))
	}
	if enter < leave { // false for NaN
		p.Line(pos(a.Lerp(b, enter)), pos(a.Lerp(b, leave)), c, width)
	}
}

// edged draws a line with a dark edge, which shows on any art.
func (p painter) edged(a, b geom.Vec2, c color.Color, width float32) {
	p.line(a, b, shadowColor, width+2)
	p.line(a, b, c, width)
}

// outline draws a box of some space, given by its map to the world.
func (p painter) outline(toWorld geom.Affine, box geom.Rect, c color.Color, width float32) {
	points := box.Corners()
	for i := range points {
		points[i] = p.toView.Mul(toWorld).Apply(points[i])
	}
	for i, point := range points {
		p.line(point, points[(i+1)%4], c, width)
	}
}

func (p painter) knob(at geom.Vec2, side, radius float32, c color.Color) {
	if at.Len() < farAway {
		p.Shape(widgets.Box{X: float32(math.Round(at.X)), Y: float32(math.Round(at.Y))}.Centered(side), c, plateColor, 1, radius)
	}
}

func (p painter) arrow(from, to geom.Vec2, c color.Color) {
	back := from.Sub(to).Unit()
	p.edged(from, to.Add(back.Scale(4)), c, 2)
	side := geom.V(-back.Y, back.X)
	for _, spread := range []float64{-5, -2.5, 0, 2.5, 5} {
		p.line(to.Add(back.Scale(12)).Add(side.Scale(spread)), to, c, 2.5)
	}
}

func (p painter) cross(at geom.Vec2, c color.Color) {
	for _, axis := range unitAxes {
		p.edged(at.Sub(axis.Scale(6)), at.Add(axis.Scale(6)), c, 1)
	}
}

// plate draws a caption with its top left at a point, but inside the surface.
func (p painter) plate(at geom.Vec2, text string, ink, ground color.Color) {
	style := widgets.Style{Color: ink, Bold: true, Size: 11, Align: fyne.TextAlignCenter}
	size := geom.V(min(float64(style.Measure(text).Width)+14, p.size.X), 20)
	at = geom.V(max(min(at.X, p.size.X-size.X), 0), max(min(at.Y, p.size.Y-size.Y), 0))
	b := boxOf(geom.Rect{Min: at, Max: at.Add(size)})
	p.Fill(b, ground, 4)
	p.Text(b, text, style)
}
