package tilepaint

import (
	"image"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/cells/grids"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// Ink is what one cell of a stamp paints. The zero Ink leaves what is under it.
type Ink struct {
	Tile    tiles.Cell
	Terrain int
}

// Stamp is a block of cells to paint with. The zero Stamp has none.
type Stamp struct {
	Size image.Point
	// Inks go row by row.
	Inks []Ink
	// Tilesets, as a layer writes them, say what the numbers of the inks mean. So a stamp can go to any layer.
	Tilesets []scene.Value
}

// StampOf returns the stamp of an area, whose inks at gives. If those are all empty, it has none.
func StampOf(area image.Rectangle, tilesets []scene.Value, at func(image.Point) Ink) Stamp {
	s := Stamp{Size: area.Size(), Tilesets: tilesets}
	for p := range cells.Points(area) {
		s.Inks = append(s.Inks, at(p))
	}
	if !slices.ContainsFunc(s.Inks, func(ink Ink) bool { return ink != Ink{} }) {
		return Stamp{}
	}
	return s
}

// Saved returns a stamp that one of a layer's tilesets holds.
func Saved(saved tiles.Stamp, written scene.Value) Stamp {
	area := saved.Cells.Bounds().Union(saved.Terrain.Bounds())
	if tooLarge(area) {
		return Stamp{}
	}
	return StampOf(area, []scene.Value{written}, func(p image.Point) Ink { return Ink{saved.Cells.At(p), saved.Terrain.At(p).Tile} })
}

// At returns the ink at a place of the stamp, which repeats without end.
func (s Stamp) At(p image.Point) Ink {
	if s.Inks == nil {
		return Ink{}
	}
	p = p.Mod(image.Rectangle{Max: s.Size})
	return s.Inks[p.Y*s.Size.X+p.X]
}

// Terrain returns the terrain of a stamp that is just one cell of that, or else 0.
func (s Stamp) Terrain() int {
	if len(s.Inks) != 1 || s.Inks[0].Tile.Tile != 0 {
		return 0
	}
	return s.Inks[0].Terrain
}

// mapped returns a stamp of another size, each of whose inks comes from a place of s and is then changed.
func (s Stamp) mapped(size image.Point, from func(image.Point) image.Point, change func(*tiles.Cell)) Stamp {
	return StampOf(image.Rectangle{Max: size}, s.Tilesets, func(p image.Point) Ink {
		ink := s.At(from(p))
		if ink.Tile.Tile != 0 {
			change(&ink.Tile)
		}
		return ink
	})
}

// FlippedX returns the stamp mirrored left to right.
func (s Stamp) FlippedX() Stamp {
	return s.mapped(s.Size, func(p image.Point) image.Point { return image.Pt(-1-p.X, p.Y) }, func(c *tiles.Cell) { c.FlipX = !c.FlipX })
}

// FlippedY returns the stamp mirrored top to bottom.
func (s Stamp) FlippedY() Stamp {
	return s.mapped(s.Size, func(p image.Point) image.Point { return image.Pt(p.X, -1-p.Y) }, func(c *tiles.Cell) { c.FlipY = !c.FlipY })
}

// Turned returns the stamp a quarter turn clockwise.
func (s Stamp) Turned() Stamp {
	transpose := func(p image.Point) image.Point { return image.Pt(p.Y, p.X) }
	return s.mapped(transpose(s.Size), transpose, func(c *tiles.Cell) {
		c.FlipX, c.FlipY = c.FlipY, c.FlipX // a cell's own diagonal flip comes first
		c.FlipDiagonal = !c.FlipDiagonal
	}).FlippedX()
}

// grids returns the stamp's tiles and terrains as the keys of a layer or a saved stamp, added to some others.
func (s Stamp) grids(keys scene.Value) scene.Value {
	var own, terrain tiles.Grid
	for p := range cells.Points(image.Rectangle{Max: s.Size}) {
		own.Set(p, s.At(p).Tile)
		terrain.Set(p, tiles.Cell{Tile: s.At(p).Terrain})
	}
	if !own.Bounds().Empty() {
		keys = keys.With("cells", grids.Write(cells.Grid(own)))
	}
	if !terrain.Bounds().Empty() {
		keys = keys.With("terrain", grids.Write(cells.Grid(terrain)))
	}
	return keys
}

// clipboardMark tells copied cells from a copied layer.
const clipboardMark = "# Cells of a tile layer\n"

// Text returns the stamp for the clipboard. It is also an entity, so pasting it with no layer selected makes one.
func (s Stamp) Text(cellSize geom.Vec2) string {
	layer := scene.Map().With("cellSize", scene.Vector(cellSize.X, cellSize.Y)).With("tilesets", scene.List(s.Tilesets...))
	return clipboardMark + "- " + scene.Map().With("name", scene.Text("Tiles")).With("tilemap", s.grids(layer)).String() + "\n"
}

// ParseStamp is the inverse of [Stamp.Text]. For any other text, the stamp has no inks.
func ParseStamp(text string) Stamp {
	entities, err := scene.ParseValue(text)
	if err != nil || !strings.HasPrefix(text, strings.TrimSpace(clipboardMark)) {
		return Stamp{}
	}
	layer := entities.Get("0", "tilemap")
	s := Saved(tiles.Stamp{Cells: tiles.Grid(grids.Read(layer.Get("cells"))), Terrain: tiles.Grid(grids.Read(layer.Get("terrain")))}, scene.Value{})
	s.Tilesets = layer.Get("tilesets").Items()
	return s
}

// Pick returns an area of a layer as a stamp. Of a single cell it takes the tile or else the terrain, not both.
func (l *Layer) Pick(area image.Rectangle) Stamp {
	if area.Size() == image.Pt(1, 1) && l.Cells.At(area.Min).Tile != 0 {
		return StampOf(area, l.Written, func(p image.Point) Ink { return Ink{Tile: l.Cells.At(p)} })
	}
	return l.Copy(area.Intersect(l.Extent()), false)
}

// Copy returns an area of a layer as a stamp. With farCorners, that takes in the terrain on the corners
// along the area's right and bottom, if there is any.
func (l *Layer) Copy(area image.Rectangle, farCorners bool) Stamp {
	if tooLarge(area) {
		return Stamp{}
	}
	at := func(p image.Point) Ink {
		switch terrain := l.Terrain.At(p).Tile; {
		case p.In(area):
			return Ink{l.Cells.At(p), terrain}
		case l.OnCorners(terrain):
			return Ink{Terrain: terrain}
		}
		return Ink{}
	}
	wider := image.Rectangle{Min: area.Min, Max: area.Max.Add(image.Pt(1, 1))}
	for p := range cells.Points(wider) {
		if farCorners && !p.In(area) && at(p).Terrain != 0 {
			return StampOf(wider, l.Written, at)
		}
	}
	return StampOf(area, l.Written, at)
}
