package viewport

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"fyne.io/fyne/v2/driver/desktop"
	"golang.org/x/image/vector"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// drawnCursor is a cursor that Fyne does not have.
type drawnCursor struct{ image *image.NRGBA }

const cursorSide = 26

// Image implements [desktop.Cursor].
func (c *drawnCursor) Image() (image.Image, int, int) { return c.image, cursorSide / 2, cursorSide / 2 }

// newCursor draws polygons around the origin, in black with a white edge.
func newCursor(polygons ...[]geom.Vec2) desktop.Cursor {
	c := &drawnCursor{image.NewNRGBA(image.Rect(0, 0, cursorSide, cursorSide))}
	fill := func(offset geom.Vec2, ink image.Image) {
		for _, polygon := range polygons {
			r := vector.NewRasterizer(cursorSide, cursorSide)
			for i, point := range polygon {
				if at := pos(point.Add(offset).Add(even(cursorSide / 2))); i == 0 {
					r.MoveTo(at.X, at.Y)
				} else {
					r.LineTo(at.X, at.Y)
				}
			}
			r.ClosePath()
			r.DrawOp = draw.Over
			r.Draw(c.image, c.image.Rect, ink, image.Point{})
		}
	}
	for degrees := 0.0; degrees < 360; degrees += 45 {
		fill(turned(degrees, geom.V(1.2, 0))[0], image.White)
	}
	fill(geom.Vec2{}, image.Black)
	return c
}

func turned(degrees float64, points ...geom.Vec2) []geom.Vec2 {
	for i := range points {
		points[i] = geom.Placement(geom.Vec2{}, degrees, even(1)).Apply(points[i])
	}
	return points
}

// arrowOut is an arrow from the origin outward.
func arrowOut(degrees float64) []geom.Vec2 {
	return turned(degrees, geom.V(-1, -1), geom.V(6, -1), geom.V(6, -4), geom.V(11, 0), geom.V(6, 4), geom.V(6, 1), geom.V(-1, 1))
}

var (
	moveCursor   = sync.OnceValue(func() desktop.Cursor { return newCursor(arrowOut(0), arrowOut(90), arrowOut(180), arrowOut(270)) })
	rotateCursor = sync.OnceValue(func() desktop.Cursor {
		var outer, inner []geom.Vec2
		for degrees := 20.0; degrees <= 300; degrees += 20 {
			outer = append(outer, turned(degrees, geom.V(8, 0))...)
			inner = append(turned(degrees, geom.V(6, 0)), inner...)
		}
		return newCursor(append(outer, inner...), turned(295, geom.V(3, 0), geom.V(11, 0), geom.V(7, 6)))
	})
	resizeCursors = sync.OnceValue(func() [4]desktop.Cursor {
		falling := newCursor(arrowOut(45), arrowOut(225))
		rising := newCursor(arrowOut(135), arrowOut(315))
		return [4]desktop.Cursor{desktop.HResizeCursor, falling, desktop.VResizeCursor, rising}
	})
)

// resizeCursor returns the double arrow that is nearest to a direction.
func resizeCursor(direction geom.Vec2) desktop.Cursor {
	return resizeCursors()[int(math.Round(direction.Angle()/45))&3]
}
