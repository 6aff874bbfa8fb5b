package ops

import (
	"image"
	"iter"
	"slices"

	"github.com/diorama-editor/diorama/internal/format/cells"
)

// Stamp is a block of cells to paint with. The zero Stamp erases.
type Stamp struct {
	Size image.Point
	// Cells go row by row. Empty ones leave what is under them.
	Cells []cells.Cell
}

// StampOf returns the stamp of an area, whose cells at gives. With no tile there, that erases.
func StampOf(area image.Rectangle, at func(image.Point) cells.Cell) Stamp {
	s := Stamp{Size: area.Size()}
	for p := range points(area) {
		s.Cells = append(s.Cells, at(p))
	}
	if slices.Max(append(s.Cells, 0)) == 0 {
		return Stamp{}
	}
	return s
}

func points(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// At returns the cell at a place of the stamp, which repeats without end.
func (s Stamp) At(p image.Point) cells.Cell {
	if s.Cells == nil {
		return 0
	}
	p = p.Mod(image.Rectangle{Max: s.Size})
	return s.Cells[p.Y*s.Size.X+p.X]
}

// Area returns the cells that it covers with the pointer in one.
func (s Stamp) Area(pointer image.Point) image.Rectangle {
	size := image.Pt(max(s.Size.X, 1), max(s.Size.Y, 1))
	return image.Rectangle{Max: size}.Add(pointer.Sub(size.Sub(image.Pt(1, 1)).Div(2)))
}

// Flipped returns it mirrored by one of the flips of package cells.
func (s Stamp) Flipped(flip cells.Cell) Stamp {
	size := s.Size
	if flip == cells.FlipDiagonal {
		size = image.Pt(size.Y, size.X)
	}
	return StampOf(image.Rectangle{Max: size}, func(p image.Point) cells.Cell {
		c := s.At(map[cells.Cell]image.Point{cells.FlipX: {-1 - p.X, p.Y}, cells.FlipY: {p.X, -1 - p.Y}, cells.FlipDiagonal: {p.Y, p.X}}[flip])
		if c == 0 {
			return 0
		}
		if both := cells.FlipX | cells.FlipY; flip == cells.FlipDiagonal && c&both != 0 && c&both != both {
			c ^= both // a cell's own diagonal flip comes first, so the other two change places
		}
		return c ^ flip
	})
}

// Turned returns it a quarter turn clockwise.
func (s Stamp) Turned() Stamp { return s.Flipped(cells.FlipDiagonal).Flipped(cells.FlipX) }
