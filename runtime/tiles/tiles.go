// Package tiles has the component of a tile layer, whose cells a game can read and change.
//
// Columns run to the right and rows down, from the cell whose top left corner is at the entity.
// Both may be negative.
package tiles

import (
	"image"
	"image/color"
	"math"
	"time"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/props"
	"github.com/diorama-editor/diorama/runtime/render"
)

// Map is the component "tilemap".
type Map struct {
	_        struct{}      `doc:"Draws a grid of tiles. Paint them with the Tiles panel."`
	CellSize geom.Vec2     `above:"0" doc:"The size of a cell, in the entity's units."`
	Color    color.NRGBA   `doc:"The colour that multiplies the tiles."`
	Filter   render.Filter `choices:"project,linear,nearest" doc:"How the tiles are sampled: nearest keeps pixel art crisp. By default, the project's filter."`
	Tilesets []Tileset     `doc:"The images that the tiles come from."`
	Cells    Grid          `doc:"A line for each row: the numbers of its tiles, and a dot for none."`
}

// Tileset is an image of tiles in a grid. Lengths are in its pixels, which are the map's units.
// A First of 0 counts as 1.
type Tileset struct {
	Image   string               `asset:"image" doc:"The image, whose tiles are numbered row by row."`
	First   int                  `min:"1" default:"1" doc:"The number of the first tile. The tileset holds the numbers up to the next tileset's first."`
	Size    opt.Value[geom.Vec2] `above:"0" default:"[16, 16]" editor:"auto" doc:"The size of a tile: by default, a cell's. A larger tile stands on the bottom left of its cell."`
	Margin  geom.Vec2            `min:"0" doc:"The pixels to the left of the first column, and above the first row."`
	Spacing geom.Vec2            `min:"0" doc:"The pixels between columns, and between rows."`
	Offset  geom.Vec2            `doc:"Moves each tile from its cell."`
	Stretch bool                 `doc:"Draws each tile at the size of a cell."`
	Tiles   []Tile               `doc:"The tiles that are animated, or have data for the game."`
}

// Tile is what a tileset says of one of its tiles.
type Tile struct {
	Number     int             `min:"1" default:"1" doc:"The tile's number, as the cells have it."`
	Frames     []int           `min:"1" editor:"numbers" doc:"The numbers of the tiles that this tile shows in turn."`
	FPS        float64         `above:"0" default:"10" doc:"Frames a second."`
	Durations  []time.Duration `min:"0" doc:"The time of each frame, where frames differ in length."`
	Class      string          `doc:"What kind of thing the tile is, for the game."`
	Properties props.List      `doc:"Named values, for the game."`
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

// Bounds returns where the cells that have tiles lie in the entity's space.
func (m *Map) Bounds() geom.Rect {
	all := m.Cells.Bounds()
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
