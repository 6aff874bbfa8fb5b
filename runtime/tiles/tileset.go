package tiles

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/props"
)

// Tileset is an image of tiles in a grid. Lengths are in its pixels, which are the map's units.
// A First of 0 counts as 1.
//
// With a Source, the runtime fills in the other fields from that file: as a scene is loaded, and
// for a map that Go code has made, at the end of the tick. The file counts its tiles and terrains
// from 1, and the fields count them from First.
type Tileset struct {
	Image    string               `asset:"image" without:"source" doc:"The image, whose tiles are numbered row by row."`
	First    int                  `min:"1" default:"1" doc:"The number of the first tile. The tileset holds the numbers up to the next tileset's first."`
	Size     opt.Value[geom.Vec2] `above:"0" default:"[16, 16]" editor:"auto" without:"source" doc:"The size of a tile: by default, a cell's. A larger tile stands on the bottom left of its cell."`
	Margin   geom.Vec2            `min:"0" without:"source" doc:"The pixels to the left of the first column, and above the first row."`
	Spacing  geom.Vec2            `min:"0" without:"source" doc:"The pixels between columns, and between rows."`
	Offset   geom.Vec2            `without:"source" doc:"Moves each tile from its cell."`
	Stretch  bool                 `without:"source" doc:"Draws each tile at the size of a cell."`
	Width    int                  `min:"0" without:"source" doc:"The width of the image that the tiles are numbered by, so that they keep their numbers if it grows. At 0, that is its present width."`
	Source   opt.Value[string]    `asset:"tileset" doc:"A tileset file, which holds all the other fields but first."`
	Terrains []Terrain            `without:"source" doc:"The kinds of ground whose edges and corners follow as they are painted."`
	Tiles    []Tile               `without:"source" doc:"The tiles that are animated, collide, belong to a terrain, or have data for the game."`
	Stamps   []Stamp              `without:"source" editor:"none" doc:"Blocks of cells that have been saved, to paint with again."`
}

// Tile is what a tileset says of one of its tiles.
type Tile struct {
	Number     int                `min:"1" default:"1" doc:"The tile's number, as the cells have it. A tileset file counts from 1."`
	Frames     []int              `min:"1" editor:"numbers" doc:"The numbers of the tiles that this tile shows in turn."`
	FPS        float64            `above:"0" default:"10" doc:"Frames a second."`
	Durations  []time.Duration    `min:"0" doc:"The time of each frame, where frames differ in length."`
	Class      string             `doc:"What kind of thing the tile is, for the game."`
	Solid      bool               `doc:"The whole cell collides, or just the polygons if there are any."`
	OneWay     bool               `doc:"The tile collides only with what comes down on it."`
	Polygons   [][]geom.Vec2      `doc:"The outlines that collide, in pixels from the tile's top left corner."`
	Terrain    []int              `min:"0" editor:"numbers" doc:"The terrains that the tile shows: nine numbers, for three rows of three, with 0 for none."`
	Weight     opt.Value[float64] `min:"0" default:"1" doc:"How often a terrain or the random brush takes the tile, among others that would do. By default, 1."`
	Foot       int                `min:"0" max:"64" doc:"How many rows further down the thing that the tile is part of stands, for a layer that sorts by Y."`
	Properties props.List         `doc:"Named values, for the game."`
}

// Collides reports whether the tile has any kind of collision.
func (t *Tile) Collides() bool { return t.Solid || t.OneWay || len(t.Polygons) > 0 }

// Match is which parts of a tile must fit its neighbours.
type Match uint8

// The ways to match.
const (
	// EdgesAndCorners needs 47 tiles for every shape.
	EdgesAndCorners Match = iota
	// Edges needs 16.
	Edges
	// Corners needs 15. Such a terrain is painted on the corners of cells: a place of [Map.Terrain]
	// is the top left corner of that cell, and bears on the four cells around it.
	Corners
)

// Terrain is a kind of ground. The tiles that show it name it by its number.
type Terrain struct {
	Name   string `doc:"What the editor calls the terrain."`
	Number int    `min:"1" default:"1" doc:"The terrain's number, as the map's terrain has it. It counts as the tileset's tiles do."`
	Match  Match  `choices:"both,edges,corners" doc:"Which parts of a tile must fit its neighbours: both takes a set of 47, and the others one of 16."`
	Mirror bool   `doc:"The terrain's tiles may be flipped left to right, so the sheet needs only those of one side."`
}

// Stamp is a block of cells, whose top left is at 0, 0.
type Stamp struct {
	Name    string `doc:"What the editor calls the stamp."`
	Cells   Grid   `doc:"The stamp's tiles."`
	Terrain Grid   `doc:"The stamp's terrains."`
}

// TerrainOf returns the terrain of a number, and whether a tileset has it.
func (m *Map) TerrainOf(number int) (Terrain, bool) {
	if i := m.TilesetOf(number); i >= 0 {
		for _, terrain := range m.Tilesets[i].Terrains {
			if terrain.Number == number {
				return terrain, true
			}
		}
	}
	return Terrain{}, false
}

// TerrainNamed returns the number of the first terrain of a name, or 0.
func (m *Map) TerrainNamed(name string) int {
	for i := range m.Tilesets {
		for _, terrain := range m.Tilesets[i].Terrains {
			if terrain.Name == name {
				return terrain.Number
			}
		}
	}
	return 0
}

// Paint gives a whole cell a terrain, or for 0 digs it out, and takes away any tile of its own.
// The edges around it follow. Get the map with ecs.Mut for this.
func (m *Map) Paint(cell image.Point, terrain int) {
	for _, corner := range [...]image.Point{{1, 0}, {0, 1}, {1, 1}} {
		at := cell.Add(corner)
		if m.matchesCorners(cmp.Or(terrain, m.Terrain.At(at).Tile)) {
			m.SetTerrain(at, terrain)
		}
	}
	m.SetTerrain(cell, terrain)
	m.Cells.Set(cell, Cell{})
}

// SetTerrain changes one place of Terrain. If that is a change, it takes away the tiles of Cells
// that would hide it, and those of a terrain beside it, whose edges would no longer fit.
func (m *Map) SetTerrain(at image.Point, terrain int) {
	before := m.Terrain.At(at).Tile
	if before == terrain {
		return
	}
	m.Terrain.Set(at, Cell{Tile: terrain})
	own := image.Rect(0, 0, 1, 1).Add(at)
	near := own.Inset(-1)
	if m.matchesCorners(cmp.Or(terrain, before)) {
		own.Min = near.Min
		near = own
	}
	for p := range cells.Points(near) {
		if tile := m.Cells.At(p).Tile; tile != 0 && (p.In(own) || m.Terrain.At(p).Tile != 0 && len(m.Tile(tile).Terrain) > 0) {
			m.Cells.Set(p, Cell{})
		}
	}
}

func (m *Map) matchesCorners(number int) bool {
	terrain, _ := m.TerrainOf(number)
	return terrain.Match == Corners
}

func (m *Map) hasCornerTerrain() bool {
	for i := range m.Tilesets {
		if slices.ContainsFunc(m.Tilesets[i].Terrains, func(t Terrain) bool { return t.Match == Corners }) {
			return true
		}
	}
	return false
}
