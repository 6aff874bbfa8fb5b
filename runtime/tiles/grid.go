package tiles

import (
	"image"
	"iter"

	"github.com/diorama-editor/diorama/internal/format/cells"
)

// Cell is what one place of a grid holds. The zero Cell is empty.
type Cell struct {
	// Tile is the tile's number, or 0 for none.
	Tile int
	// FlipDiagonal swaps X and Y, and comes before the other two. With FlipX it makes a quarter turn clockwise.
	FlipX, FlipY, FlipDiagonal bool
}

func unpack(c cells.Cell) Cell {
	return Cell{Tile: c.Tile(), FlipX: c&cells.FlipX != 0, FlipY: c&cells.FlipY != 0, FlipDiagonal: c&cells.FlipDiagonal != 0}
}

func (c Cell) pack() cells.Cell {
	if c.Tile < 1 || c.Tile > int(cells.MaxTile) {
		return 0
	}
	return cells.Cell(c.Tile).Flipped(c.FlipX, c.FlipY, c.FlipDiagonal)
}

// Grid is the cells of a map. It grows as they are set, up to 1,000,000 columns and rows each
// way. The zero value has all empty.
type Grid cells.Grid

func (g *Grid) inner() *cells.Grid { return (*cells.Grid)(g) }

// At returns the cell in a column and row.
func (g *Grid) At(p image.Point) Cell { return unpack(g.inner().At(p)) }

// Set changes a cell. Get the map with ecs.Mut for this.
func (g *Grid) Set(p image.Point, c Cell) { g.inner().Set(p, c.pack()) }

// Bounds returns the smallest rectangle of columns and rows that holds every tile.
func (g *Grid) Bounds() image.Rectangle { return g.inner().Bounds() }

// In yields the cells of an area that have tiles, row by row. Leave changes until the loop has ended.
func (g *Grid) In(area image.Rectangle) iter.Seq2[image.Point, Cell] {
	return func(yield func(image.Point, Cell) bool) {
		for p, c := range g.inner().In(area, 1) {
			if !yield(p, unpack(c)) {
				return
			}
		}
	}
}
