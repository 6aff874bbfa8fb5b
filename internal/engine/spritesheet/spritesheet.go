// Package spritesheet finds the frames or tiles of an image that holds them in a grid.
package spritesheet

import (
	"image"
	"math"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// Sheet is an image of frames in a grid. Its frames count from 0, row by row. Lengths are in pixels.
type Sheet struct {
	Image image.Point
	// Size is the size of a frame. Margin lies to the left of the first column and above the first row.
	Size, Margin, Spacing geom.Vec2
}

// Grid returns the number of whole columns and rows.
func (s Sheet) Grid() image.Point {
	count := func(image int, size, margin, spacing float64) int {
		if n := math.Floor((float64(image)-margin+spacing)/(size+spacing) + 1e-9); size >= 1 && n > 0 {
			return int(min(n, float64(image)))
		}
		return 0
	}
	return image.Pt(count(s.Image.X, s.Size.X, s.Margin.X, s.Spacing.X), count(s.Image.Y, s.Size.Y, s.Margin.Y, s.Spacing.Y))
}

// Frame returns where frame i lies, and whether the sheet has it.
func (s Sheet) Frame(i int) (geom.Rect, bool) {
	grid := s.Grid()
	if i < 0 || i >= grid.X*grid.Y {
		return geom.Rect{}, false
	}
	return geom.Rect{Max: s.Size}.Add(s.Margin.Add(s.Size.Add(s.Spacing).Mul(geom.V(float64(i%grid.X), float64(i/grid.X))))), true
}

// Nearest returns the column and row of the frame that is nearest to a point.
func (s Sheet) Nearest(p geom.Vec2) image.Point {
	grid := s.Grid()
	pitch := s.Size.Add(s.Spacing)
	p = p.Sub(s.Margin).Add(s.Spacing.Scale(0.5))
	return image.Pt(max(min(int(p.X/pitch.X), grid.X-1), 0), max(min(int(p.Y/pitch.Y), grid.Y-1), 0))
}
