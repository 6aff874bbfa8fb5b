package tool

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// These colours lie over the game's art, so they do not follow the theme.
var (
	SelectionColor = color.NRGBA{R: 0xff, G: 0xa6, B: 0x3d, A: 0xff}
	HoverColor     = color.NRGBA{R: 0x7c, G: 0xc0, B: 0xff, A: 0xff}
	ShadowColor    = color.NRGBA{A: 0x80}
	plateColor     = color.NRGBA{R: 0x14, G: 0x16, B: 0x1a, A: 0xe0}
)

var axes = [2]geom.Vec2{{X: 1}, {Y: 1}}

func position(v geom.Vec2) fyne.Position { return fyne.NewPos(float32(v.X), float32(v.Y)) }

// Painter draws in points of the surface.
type Painter struct {
	*widgets.Pen
	// ToView maps the world to those points, and Size is that of the surface.
	ToView geom.Affine
	Size   geom.Vec2
}

// FarAway is further outside the surface than a float32 can draw exactly.
const FarAway = 1e5

// BoxOf returns a rectangle of the surface as widgets take it.
func BoxOf(r geom.Rect) widgets.Box {
	return widgets.Box{X: float32(r.Min.X), Y: float32(r.Min.Y), W: float32(r.Size().X), H: float32(r.Size().Y)}
}

// Segment draws the part of a line that is on the surface.
func (p Painter) Segment(a, b geom.Vec2, c color.Color, width float32) {
	enter := 0.0
	leave := 1.0
	along := b.Sub(a)
	for _, axis := range axes {
		start := a.Dot(axis)
		speed := along.Dot(axis)
		first := (-8 - start) / speed
		second := (p.Size.Dot(axis) + 8 - start) / speed
		enter = max(enter, min(first, second))
		leave = min(leave, max(first, second))
	}
	if enter < leave { // false for NaN
		p.Line(position(a.Lerp(b, enter)), position(a.Lerp(b, leave)), c, width)
	}
}

// Edged draws a line with a dark edge, which shows on any art.
func (p Painter) Edged(a, b geom.Vec2, c color.Color, width float32) {
	p.Segment(a, b, ShadowColor, width+2)
	p.Segment(a, b, c, width)
}

// Outline draws a box of some space, given by its map to the world.
func (p Painter) Outline(toWorld geom.Affine, box geom.Rect, c color.Color, width float32) {
	points := box.Corners()
	for i := range points {
		points[i] = p.ToView.Mul(toWorld).Apply(points[i])
	}
	for i, point := range points {
		p.Segment(point, points[(i+1)%4], c, width)
	}
}

// Knob draws a square or round handle.
func (p Painter) Knob(at geom.Vec2, side, radius float32, c color.Color) {
	if at.Len() < FarAway {
		p.Shape(widgets.Box{X: float32(math.Round(at.X)), Y: float32(math.Round(at.Y))}.Centered(side), c, plateColor, 1, radius)
	}
}

// Arrow draws a line with an arrowhead at its end.
func (p Painter) Arrow(from, to geom.Vec2, c color.Color) {
	back := from.Sub(to).Unit()
	p.Edged(from, to.Add(back.Scale(4)), c, 2)
	side := geom.V(-back.Y, back.X)
	for _, spread := range []float64{-5, -2.5, 0, 2.5, 5} {
		p.Segment(to.Add(back.Scale(12)).Add(side.Scale(spread)), to, c, 2.5)
	}
}

// Cross marks a point.
func (p Painter) Cross(at geom.Vec2, c color.Color) {
	for _, axis := range axes {
		p.Edged(at.Sub(axis.Scale(6)), at.Add(axis.Scale(6)), c, 1)
	}
}

// Plate draws a caption with its top left at a point, but inside the surface.
func (p Painter) Plate(at geom.Vec2, text string, ink, ground color.Color) {
	style := widgets.Style{Color: ink, Bold: true, Size: 11, Align: fyne.TextAlignCenter}
	size := geom.V(min(float64(style.Measure(text).Width)+14, p.Size.X), 20)
	at = geom.V(max(min(at.X, p.Size.X-size.X), 0), max(min(at.Y, p.Size.Y-size.Y), 0))
	b := BoxOf(geom.Rect{Min: at, Max: at.Add(size)})
	p.Fill(b, ground, 4)
	p.Text(b, text, style)
}

// Caption is Plate in the usual colours.
func (p Painter) Caption(at geom.Vec2, text string) { p.Plate(at, text, color.White, plateColor) }

// Visible returns the part of the world that the surface shows.
func (p Painter) Visible() geom.Rect {
	toWorld, _ := p.ToView.Invert()
	return toWorld.Bounds(geom.Rect{Max: p.Size})
}

// Multiples calls f for each multiple of step between two numbers, unless there are too many to draw.
func Multiples(from, to, step float64, f func(at float64)) {
	first := math.Ceil(from / step)
	for i := 0.0; i <= min(to/step-first, 1000); i++ {
		f((first + i) * step)
	}
}

// RulerStep returns 1, 2 or 5 times a power of ten: the least that is at least some points long.
func RulerStep(zoom float64) float64 {
	const room = 64
	power := math.Pow(10, math.Floor(math.Log10(room/zoom)))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power*zoom >= room {
			return factor * power
		}
	}
	return 10 * power
}
