package tilepaint

import (
	"image"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/terrain"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// Brush is a stamp, and the manner in which it is put on one layer.
type Brush struct {
	// Stamp has the layer's own numbers: see [Layer.Adopt].
	Stamp
	// Erases takes away what the stamp would paint: tiles, or for a terrain that too. With no stamp, it takes all.
	Erases bool
	// Random gives each cell any one of the stamp's inks, by their weights and by Seed.
	Random bool
	Seed   int
	// KeepsFlips leaves a cell that has a tile flipped as it is.
	KeepsFlips bool
}

// Area returns the cells that one dab covers with the pointer in a cell.
func (b Brush) Area(pointer image.Point) image.Rectangle {
	size := b.Size
	if b.Inks == nil || b.Random || b.Erases {
		size = image.Pt(1, 1)
	}
	return image.Rectangle{Max: size}.Add(pointer.Sub(size.Sub(image.Pt(1, 1)).Div(2)))
}

// Trace returns the cells that dabs along a line cover.
func (b Brush) Trace(from, to image.Point) Figure {
	return func(yield func(image.Point) bool) {
		for pointer := range Line(from, to, b.Terrain() != 0) {
			for p := range cells.Points(b.Area(pointer)) {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// Paint covers a figure, with the stamp's corner at origin. So all of a stroke has one pattern, and a block does not smear.
func (l *Layer) Paint(f Figure, b Brush, origin image.Point) {
	if b.Erases {
		l.erase(f, b)
		return
	}
	inkAt := func(p image.Point) Ink { return b.At(p.Sub(origin)) }
	if b.Random {
		variants := l.variants(b.Stamp)
		inkAt = func(p image.Point) Ink { return b.Inks[terrain.Choose(variants, p, b.Seed)] }
	}
	// Terrain comes first, since it takes tiles away.
	for p := range f {
		if ink := inkAt(p); ink.Terrain != 0 {
			l.SetTerrain(p, ink.Terrain)
		}
	}
	for p := range f {
		tile := inkAt(p).Tile
		if old := l.Cells.At(p); b.KeepsFlips && old.Tile != 0 && tile.Tile != 0 && tile == (tiles.Cell{Tile: tile.Tile}) {
			old.Tile = tile.Tile
			tile = old
		}
		if tile.Tile != 0 {
			l.Cells.Set(p, tile)
		}
	}
}

// variants returns the positions of a stamp's inks, with the weights of their tiles.
func (l *Layer) variants(s Stamp) (variants []terrain.Variant) {
	for i, ink := range s.Inks {
		if ink != (Ink{}) {
			variants = append(variants, terrain.Variant{Tile: cells.Cell(i), Weight: l.Tile(ink.Tile.Tile).Weight.Or(1)})
		}
	}
	return variants
}

func (l *Layer) erase(f Figure, b Brush) {
	for p := range f {
		switch {
		case b.Inks == nil:
			l.Map.Paint(p, 0)
		case b.Terrain() != 0:
			l.SetTerrain(p, 0)
		default:
			l.Cells.Set(p, tiles.Cell{})
		}
	}
}
