// Package spritesheet finds the frames or tiles of an image that holds them in a grid.
package spritesheet

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// Sheet is an image of frames in a grid. Its frames count from 0, row by row. Lengths are in pixels.
type Sheet struct {
	Image image.Point
	// Size is the size of a frame. Margin lies to the left of the first column and above the first row.
	Size, Margin, Spacing geom.Vec2
	// Width, unless 0, is the width that the image had when its frames were numbered. They keep their
	// numbers if it grows: further columns are numbered as if they lay far below, in strips of that width.
	Width int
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

// strip returns the columns and rows of one strip, given those of the whole sheet.
func (s Sheet) strip(grid image.Point) image.Point {
	const usualRows, mostRows = 1000, 20_000
	columns := grid.X
	if s.Width > 0 {
		s.Image.X = s.Width
		columns = cmp.Or(s.Grid().X, columns)
	}
	if grid.Y > usualRows {
		return image.Pt(columns, mostRows)
	}
	return image.Pt(columns, usualRows)
}

// Number returns the number of the frame in a column and row.
func (s Sheet) Number(at image.Point) int {
	strip := s.strip(s.Grid())
	if strip.X == 0 {
		return 0
	}
	return (at.X/strip.X*strip.Y+at.Y)*strip.X + at.X%strip.X
}

// Place returns the column and row of frame i, and whether the sheet has it.
func (s Sheet) Place(i int) (image.Point, bool) {
	grid := s.Grid()
	strip := s.strip(grid)
	if i < 0 || strip.X == 0 {
		return image.Point{}, false
	}
	row := i / strip.X
	at := image.Pt(row/strip.Y*strip.X+i%strip.X, row%strip.Y)
	return at, at.X < grid.X && at.Y < grid.Y
}

// Box returns where the frame in a column and row lies.
func (s Sheet) Box(at image.Point) geom.Rect {
	return geom.Rect{Max: s.Size}.Add(s.Margin.Add(s.Size.Add(s.Spacing).Mul(geom.V(float64(at.X), float64(at.Y)))))
}

// Frame returns where frame i lies, and whether the sheet has it.
func (s Sheet) Frame(i int) (geom.Rect, bool) {
	at, found := s.Place(i)
	if !found {
		return geom.Rect{}, false
	}
	return s.Box(at), true
}

// Nearest returns the column and row of the frame that is nearest to a point.
func (s Sheet) Nearest(p geom.Vec2) image.Point {
	grid := s.Grid()
	pitch := s.Size.Add(s.Spacing)
	p = p.Sub(s.Margin).Add(s.Spacing.Scale(0.5))
	return image.Pt(max(min(int(p.X/pitch.X), grid.X-1), 0), max(min(int(p.Y/pitch.Y), grid.Y-1), 0))
}

// Parts returns where some frames lie: as one rectangle if they make a whole block, and otherwise one for each.
func (s Sheet) Parts(frames []int) (parts []geom.Rect) {
	var block image.Rectangle
	for _, frame := range slices.Compact(slices.Sorted(slices.Values(frames))) {
		if at, found := s.Place(frame); found {
			block = block.Union(image.Rect(0, 0, 1, 1).Add(at))
			parts = append(parts, s.Box(at))
		}
	}
	if len(parts) > 1 && block.Dx()*block.Dy() == len(parts) {
		return []geom.Rect{s.Box(block.Min).Union(s.Box(block.Max.Sub(image.Pt(1, 1))))}
	}
	return parts
}
