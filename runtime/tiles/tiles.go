// Package tiles has the component of a tile layer, whose cells a game can read and change.
//
// Columns run to the right and rows down, from the cell whose top left corner is at the entity.
// Both may be negative.
package tiles

import (
	"image"
	"image/color"
	"iter"
	"math"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

// Map is the component "tilemap".
type Map struct {
	_        struct{}      `doc:"Draws a grid of tiles. Paint them with the Tiles panel."`
	CellSize geom.Vec2     `above:"0" doc:"The size of a cell, in the entity's units."`
	Color    color.NRGBA   `doc:"The colour that multiplies the tiles."`
	Filter   render.Filter `choices:"project,linear,nearest" doc:"How the tiles are sampled: nearest keeps pixel art crisp. By default, the project's filter."`
	SortY    bool          `doc:"Where a layer sorts by Y, each row takes a place of its own, so that sprites can pass behind its tiles."`
	Passable bool          `doc:"No tile of this layer collides, whatever its tileset says."`
	Seed     int           `doc:"Another number gives the terrain other variants of its tiles."`
	Tilesets []Tileset     `doc:"The images that the tiles come from."`
	Cells    Grid          `doc:"A line for each row: the numbers of its tiles, and a dot for none. A tile here shows in place of the terrain's."`
	Terrain  Grid          `editor:"none" doc:"The numbers of the painted terrains, in rows as the cells are. Their tiles are worked out."`
}

// NewMap returns an empty map with cells of a size.
func NewMap(cellSize geom.Vec2, tilesets ...Tileset) Map {
	return Map{CellSize: cellSize, Color: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, Tilesets: tilesets}
}

// Clone returns a copy whose cells can change apart from those of m, which an assignment's cannot.
// It is cheap, and rollback uses it. It counts as a change to m: get the map with ecs.Mut for it.
func (m *Map) Clone() Map {
	clone := *m
	clone.Cells = Grid(m.Cells.inner().Clone())
	clone.Terrain = Grid(m.Terrain.inner().Clone())
	return clone
}

// CellAt returns the column and row at a point of the entity's space.
func (m *Map) CellAt(p geom.Vec2) image.Point {
	index := func(at, side float64) int {
		i := math.Floor(at / side)
		switch { // the quotient may round across a line that Box draws
		case math.IsNaN(i):
			return 0
		case at < i*side:
			i--
		case at >= (i+1)*side:
			i++
		}
		return int(min(max(i, -2*cells.Reach), 2*cells.Reach))
	}
	return image.Pt(index(p.X, m.CellSize.X), index(p.Y, m.CellSize.Y))
}

// Covering returns the columns and rows that have some of a rectangle of the entity's space in them.
func (m *Map) Covering(r geom.Rect) image.Rectangle {
	r = r.Canon()
	return image.Rectangle{Min: m.CellAt(r.Min), Max: m.CellAt(r.Max.Scale(-1)).Mul(-1)}
}

// Box returns where a cell lies in the entity's space.
func (m *Map) Box(cell image.Point) geom.Rect {
	at := geom.V(float64(cell.X), float64(cell.Y))
	return geom.Rect{Min: m.CellSize.Mul(at), Max: m.CellSize.Mul(at.Add(geom.V(1, 1)))}
}

// Extent returns a rectangle of columns and rows that holds every cell which shows a tile.
func (m *Map) Extent() image.Rectangle {
	terrain := m.Terrain.Bounds()
	if !terrain.Empty() && m.hasCornerTerrain() {
		terrain.Min = terrain.Min.Sub(image.Pt(1, 1))
	}
	return m.Cells.Bounds().Union(terrain)
}

// At returns what a cell shows: its own tile, or else the one that the terrain gives it.
func (m *Map) At(cell image.Point) Cell {
	for _, shown := range m.In(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}) {
		return shown
	}
	return Cell{}
}

// In yields the cells of an area that show tiles, row by row. Leave changes until the loop has ended.
func (m *Map) In(area image.Rectangle) iter.Seq2[image.Point, Cell] { return m.Sample(area, 1) }

// Sample is [Map.In] for only the columns and rows that are multiples of step, as a small picture
// of a large map needs.
func (m *Map) Sample(area image.Rectangle, step int) iter.Seq2[image.Point, Cell] {
	return func(yield func(image.Point, Cell) bool) {
		if len(m.Terrain.inner().Rows()) > 0 {
			m.derive(area, max(step, 1), yield)
			return
		}
		for p, c := range m.Cells.inner().In(area, max(step, 1)) {
			if !yield(p, unpack(c)) {
				return
			}
		}
	}
}

// Bounds returns where the cells that have tiles lie in the entity's space.
func (m *Map) Bounds() geom.Rect {
	all := m.Extent()
	return geom.Rect{Min: m.Box(all.Min).Min, Max: m.Box(all.Max).Min}
}

// TilesetOf returns the index in Tilesets of the tileset that holds a tile, or -1.
func (m *Map) TilesetOf(number int) int {
	found := -1
	for i := range m.Tilesets {
		if first := max(m.Tilesets[i].First, 1); first <= number && (found < 0 || first > max(m.Tilesets[found].First, 1)) {
			found = i
		}
	}
	return found
}

// Tile returns what its tileset says of a tile, which for most is only its number.
func (m *Map) Tile(number int) Tile {
	if i := m.TilesetOf(number); i >= 0 {
		for _, t := range m.Tilesets[i].Tiles {
			if t.Number == number {
				return t
			}
		}
	}
	return Tile{Number: number}
}
