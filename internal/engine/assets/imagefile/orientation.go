package imagefile

import (
	"image"
	"image/draw"
)

// Orientation is the value of the Exif tag that says how stored pixels are turned or mirrored,
// from 2 to 8. It is 0 for an upright image.
type Orientation uint8

// transposes reports whether the stored rows are the columns of the upright image.
func (o Orientation) transposes() bool { return o >= 5 }

// Apply returns the upright image of stored pixels.
func (o Orientation) Apply(stored image.Image) image.Image {
	if o == 0 {
		return stored
	}
	bounds := stored.Bounds()
	size := bounds.Size()
	if o.transposes() {
		size = image.Pt(size.Y, size.X)
	}
	flipX := o == 2 || o == 3 || o == 6 || o == 7
	flipY := o == 3 || o == 4 || o == 7 || o == 8
	upright := image.NewRGBA(image.Rectangle{Max: size})
	row := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	for y := range bounds.Dy() {
		draw.Draw(row, row.Rect, stored, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		for x := range bounds.Dx() {
			to := image.Pt(x, y)
			if o.transposes() {
				to = image.Pt(y, x)
			}
			if flipX {
				to.X = size.X - 1 - to.X
			}
			if flipY {
				to.Y = size.Y - 1 - to.Y
			}
			copy(upright.Pix[upright.PixOffset(to.X, to.Y):], row.Pix[4*x:][:4])
		}
	}
	return upright
}
