// Package cells is the grid of a tile layer, and its text: a line for each row that has tiles.
package cells

import (
	"cmp"
	"image"
	"iter"
	"slices"
)

// Cell is a tile's number with its flips, or 0 for none.
type Cell uint32

// The flips. The diagonal one, which swaps X and Y, comes first.
const (
	FlipX Cell = 1 << (31 - iota)
	FlipY
	FlipDiagonal

	// MaxTile is the highest number.
	MaxTile = FlipDiagonal - 1
)

// Reach is the furthest that a column or a row can be from 0.
const Reach = 1_000_000

// Tile returns the number without the flips.
func (c Cell) Tile() int { return int(c & MaxTile) }

// Flipped returns c with some more flips set.
func (c Cell) Flipped(x, y, diagonal bool) Cell {
	if x {
		c |= FlipX
	}
	if y {
		c |= FlipY
	}
	if diagonal {
		c |= FlipDiagonal
	}
	return c
}

// Grid is cells without end, of which the zero value has all empty. Its memory follows the
// length of its rows.
type Grid struct{ rows []Row }

// Of returns the grid of some rows, whose cells it takes over. Of two with one number, the first counts.
func Of(rows []Row) Grid {
	rows = slices.DeleteFunc(rows, func(r Row) bool { return len(r.Cells) == 0 })
	slices.SortStableFunc(rows, func(a, b Row) int { return a.Y - b.Y })
	return Grid{slices.CompactFunc(rows, func(a, b Row) bool { return a.Y == b.Y })}
}

// Rows returns the rows that have tiles, from the top. The caller must not change them.
func (g *Grid) Rows() []Row { return g.rows }

func (g *Grid) find(y int) (int, bool) {
	if len(g.rows) > 0 { // most grids have no empty row
		if i := y - g.rows[0].Y; i >= 0 && i < len(g.rows) && g.rows[i].Y == y {
			return i, true
		}
	}
	return slices.BinarySearchFunc(g.rows, y, func(r Row, y int) int { return cmp.Compare(r.Y, y) })
}

// Row returns the row of a number, which may be empty.
func (g *Grid) Row(y int) Row {
	if i, ok := g.find(y); ok {
		return g.rows[i]
	}
	return Row{Y: y}
}

// At returns a cell.
func (g *Grid) At(p image.Point) Cell {
	if i, ok := g.find(p.Y); ok {
		return g.rows[i].At(p.X)
	}
	return 0
}

// Set changes a cell, unless that is out of Reach.
func (g *Grid) Set(p image.Point, c Cell) {
	if c.Tile() == 0 {
		c = 0
	}
	if g.At(p) == c || max(p.X, p.Y) > Reach || min(p.X, p.Y) < -Reach {
		return
	}
	i, ok := g.find(p.Y)
	if !ok {
		g.rows = slices.Insert(g.rows, i, Row{X: p.X, Y: p.Y})
	}
	r := &g.rows[i]
	if p.X < r.X {
		r.Cells = append(make([]Cell, r.X-p.X, r.X-p.X+len(r.Cells)), r.Cells...)
		r.X = p.X
	} else if r.shared {
		r.Cells = slices.Clone(r.Cells)
	}
	r.Cells = append(r.Cells, make([]Cell, max(p.X+1-r.X-len(r.Cells), 0))...)
	r.shared = false
	r.Cells[p.X-r.X] = c
	r.Trim()
	if len(r.Cells) == 0 {
		g.rows = slices.Delete(g.rows, i, i+1)
	}
}

// PutRow replaces a row, whose cells it takes over. An empty one removes it.
func (g *Grid) PutRow(r Row) {
	switch i, found := g.find(r.Y); {
	case found && len(r.Cells) == 0:
		g.rows = slices.Delete(g.rows, i, i+1)
	case found:
		g.rows[i] = r
	case len(r.Cells) > 0:
		g.rows = slices.Insert(g.rows, i, r)
	}
}

// Changes returns the rows of g that differ from those of another grid. It is quick for a clone.
func (g *Grid) Changes(before *Grid) (changed []Row) {
	for _, r := range g.rows {
		old := before.Row(r.Y)
		if old.X != r.X || len(old.Cells) != len(r.Cells) || &old.Cells[0] != &r.Cells[0] && !slices.Equal(old.Cells, r.Cells) {
			changed = append(changed, r)
		}
	}
	for _, old := range before.rows {
		if _, kept := g.find(old.Y); !kept {
			changed = append(changed, Row{Y: old.Y})
		}
	}
	return changed
}

// Clone returns a copy. The two share each row until one of them changes it. It writes to g,
// so it must not run beside another use of that.
func (g *Grid) Clone() Grid {
	for i := range g.rows {
		g.rows[i].shared = true
	}
	return Grid{slices.Clone(g.rows)}
}

// Bounds returns the smallest rectangle that holds every tile.
func (g *Grid) Bounds() (bounds image.Rectangle) {
	for _, r := range g.rows {
		bounds = bounds.Union(image.Rect(r.X, r.Y, r.X+len(r.Cells), r.Y+1))
	}
	return bounds
}

// In yields the tiles in an area, row by row, in a time that does not depend on the rest. With a
// step above 1, it takes only the columns and rows that are multiples of that.
func (g *Grid) In(area image.Rectangle, step int) iter.Seq2[image.Point, Cell] {
	return func(yield func(image.Point, Cell) bool) {
		for i, _ := g.find(max(area.Min.Y, -Reach)); i < len(g.rows) && g.rows[i].Y < area.Max.Y; i++ {
			r := &g.rows[i]
			from := max(area.Min.X, r.X)
			for x := from + (step-from%step)%step; r.Y%step == 0 && x < min(area.Max.X, r.X+len(r.Cells)); x += step {
				if c := r.Cells[x-r.X]; c != 0 && !yield(image.Pt(x, r.Y), c) {
					return
				}
			}
		}
	}
}

// Points yields the columns and rows of an area, row by row.
func Points(area image.Rectangle) iter.Seq[image.Point] {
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
