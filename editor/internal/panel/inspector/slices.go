package inspector

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// slicesRow has a line on the picture for each edge of a nine-slice, which can be dragged.
type slicesRow struct{ *pictureRow }

var sides = [4]string{"left", "top", "right", "bottom"}

func newSlicesRow(s slot) node {
	r := slicesRow{newPictureRow(s)}
	r.pad.Over = r.draw
	r.pad.Press = r.press
	r.pad.Hover = func(at geom.Vec2) desktop.Cursor {
		if side := r.sideAt(at); side >= 0 {
			return [...]desktop.Cursor{desktop.HResizeCursor, desktop.VResizeCursor}[side%2]
		}
		return desktop.DefaultCursor
	}
	return r
}

// whole returns what is sliced: the sprite's region, or else all its image.
func (r slicesRow) whole() geom.Rect {
	if slices.Contains(r.components, "region") && r.region().Size().X*r.region().Size().Y > 0 {
		return r.region()
	}
	return geom.Rect{Max: geom.V(float64(r.pad.Pixels().X), float64(r.pad.Pixels().Y))}
}

func (r slicesRow) width(side int) float64 {
	width, _ := r.child(sides[side]).of(r.ws.Primary()).Float()
	return width
}

// inward returns how far a point is inside a side.
func (r slicesRow) inward(side int, at geom.Vec2) float64 {
	all := r.whole()
	return [...]float64{at.X - all.Min.X, at.Y - all.Min.Y, all.Max.X - at.X, all.Max.Y - at.Y}[side]
}

// sideAt returns the side whose line is within reach of a point, or -1.
func (r slicesRow) sideAt(at geom.Vec2) int {
	found := -1
	least := 8 / r.pad.Zoom()
	for side := range sides {
		if d := math.Abs(r.inward(side, at) - r.width(side)); d < least {
			found = side
			least = d
		}
	}
	return found
}

func (r slicesRow) draw(pen *widgets.Pen) {
	middle := r.pad.Box(r.whole().Inset(geom.Insets{Left: r.width(0), Top: r.width(1), Right: r.width(2), Bottom: r.width(3)}))
	all := pen.Bounds()
	ink := color.NRGBA{R: 0x3d, G: 0xe0, B: 0x7a, A: 0xff}
	for i := range 2 {
		pen.Fill(widgets.Box{X: middle.X + float32(i)*middle.W - 0.75, W: 1.5, H: all.H}, ink, 0)
		pen.Fill(widgets.Box{Y: middle.Y + float32(i)*middle.H - 0.75, W: all.W, H: 1.5}, ink, 0)
	}
}

// press drags a line, which stops at the opposite one.
func (r slicesRow) press(at geom.Vec2, _ fyne.KeyModifier) *pictures.Drag {
	side := r.sideAt(at)
	if side < 0 {
		return nil
	}
	most := [...]float64{r.whole().Size().X, r.whole().Size().Y}[side%2] - r.width((side+2)%4) - 1
	return r.drag(func(at geom.Vec2) {
		r.child(sides[side]).preview(constant(scene.Number(max(min(math.Round(r.inward(side, at)), most), 0))))
	})
}
