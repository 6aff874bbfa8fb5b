package drawable

import (
	"image"
	"iter"
	"math"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/engine/tileshape"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// TilemapSpec describes a tile layer.
var TilemapSpec = Spec[tiles.Map]{
	Form:   Tiles,
	Bounds: func(_ Subject, m *tiles.Map) (geom.Rect, bool) { return m.Bounds(), !m.Extent().Empty() },
	Hit:    func(s Subject, m *tiles.Map, probe Probe) Hit { return tileHit(s.Assets, m, probe.Local) },
}

// Tile is one tile to draw.
type Tile struct {
	// Tileset is the index of the tile's tileset in the map, or -1 if none has a tile of its number.
	Tileset int
	// Part is in pixels of that tileset's image. Box is in the map's space, and inside out on an axis that is flipped.
	Part, Box  geom.Rect
	Transposed bool
	// foot is how many rows further down the tile is sorted.
	foot int
}

// SheetOf returns the grid of a tileset's image.
func SheetOf(library *assets.Library, m *tiles.Map, set *tiles.Tileset) spritesheet.Sheet {
	s := spritesheet.Sheet{Size: m.CellSize, Margin: set.Margin, Spacing: set.Spacing, Width: set.Width}
	s.Image, _ = library.ImageSize(set.Image)
	if set.Size.Set { // with no image, it has no tiles
		s.Size = set.Size.V
	}
	return s
}

// Tiler finds the tiles of maps. It keeps its buffers between frames.
type Tiler struct {
	// known holds each number that has come up in the current map, with a Box that is in the cell 0, 0.
	known map[int]Tile
}

// smallestCell is the side, in pixels, below which a tile stands in for its neighbours too. So the
// cost of a map is bounded by the screen at any zoom.
const smallestCell = 2

// Visible yields, row by row, the tiles that toImage maps into a window, as they are at a time.
// With a row, it yields only the tiles that are sorted with that one.
func (t *Tiler) Visible(library *assets.Library, m *tiles.Map, toImage geom.Affine, window geom.Rect, at time.Duration, row opt.Value[int]) iter.Seq[Tile] {
	return func(yield func(Tile) bool) {
		toLocal, ok := toImage.Invert()
		pixels := math.Sqrt(math.Abs(toImage.Det() * m.CellSize.X * m.CellSize.Y))
		if size := window.Size(); !ok || !(pixels > 0 && size.X > 0 && size.Y > 0) {
			return
		}
		clear(t.known)
		if t.known == nil {
			t.known = map[int]Tile{}
		}
		step := int(min(math.Ceil(smallestCell/pixels), cells.Reach))
		visible := tileshape.Reaching(m, toLocal.Bounds(window))
		visible.Min = visible.Min.Sub(image.Pt(step-1, step-1))
		if row.Set {
			visible.Min.Y = max(visible.Min.Y, row.V-tallest(m))
			visible.Max.Y = min(visible.Max.Y, row.V+1)
		}
		for p, c := range m.Sample(visible, step) {
			tile, known := t.known[c.Tile]
			if !known {
				tile = lookUp(library, m, c.Tile, at)
				t.known[c.Tile] = tile
			}
			if (!row.Set || p.Y+tile.foot == row.V) && !yield(place(m, tile, p, c, step)) {
				return
			}
		}
	}
}

// tallest returns the greatest Foot among a map's tiles.
func tallest(m *tiles.Map) (foot int) {
	for i := range m.Tilesets {
		for j := range m.Tilesets[i].Tiles {
			foot = max(foot, m.Tilesets[i].Tiles[j].Foot)
		}
	}
	return foot
}

// RowsToSort returns the rows that the tiles in an area of a map's space are sorted with.
func RowsToSort(m *tiles.Map, area geom.Rect) (from, to int) {
	visible := tileshape.Reaching(m, area)
	return visible.Min.Y, visible.Max.Y + tallest(m)
}

// tileHit tells whether a point of a map's space is on a pixel that a tile shows, or in the box of
// one. Animated tiles go by their first frames.
func tileHit(library *assets.Library, m *tiles.Map, p geom.Vec2) (hit Hit) {
	for at, c := range m.In(tileshape.Reaching(m, geom.Rect{Min: p, Max: p}).Inset(-1)) {
		tile := place(m, lookUp(library, m, c.Tile, 0), at, c, 1)
		if !tile.Box.Canon().Contains(p) {
			continue
		}
		hit = InBox
		if tile.Tileset < 0 {
			return Shown
		}
		fraction := geom.V((p.X-tile.Box.Min.X)/tile.Box.Size().X, (p.Y-tile.Box.Min.Y)/tile.Box.Size().Y)
		if tile.Transposed {
			fraction.X, fraction.Y = fraction.Y, fraction.X
		}
		if m.Color.A > 0 && library.Opaque(m.Tilesets[tile.Tileset].Image, tile.Part.At(fraction)) {
			return Shown
		}
	}
	return hit
}

func lookUp(library *assets.Library, m *tiles.Map, number int, at time.Duration) Tile {
	own := m.Tile(number)
	if len(own.Frames) > 0 {
		i, _ := spritesheet.Step(at, len(own.Frames), own.FPS, own.Durations, false)
		number = own.Frames[i]
	}
	unknown := Tile{Tileset: -1, Box: geom.Rect{Max: m.CellSize}}
	i := m.TilesetOf(number)
	if i < 0 {
		return unknown
	}
	set := &m.Tilesets[i]
	part, ok := SheetOf(library, m, set).Frame(number - max(set.First, 1))
	if !ok {
		return unknown
	}
	size := part.Size()
	if set.Stretch {
		size = m.CellSize
	}
	return Tile{Tileset: i, Part: part, Box: geom.Rect{Max: size}.Add(set.Offset).Add(geom.V(0, m.CellSize.Y-size.Y)), foot: max(own.Foot, 0)}
}

// place works out each side from the line of the grid that it is nearest to, so that neighbours
// get the very same numbers, and no crack opens between them.
func place(m *tiles.Map, tile Tile, p image.Point, c tiles.Cell, step int) Tile {
	box := tile.Box
	tile.Transposed = c.FlipDiagonal
	if tile.Transposed && tile.Tileset >= 0 && !m.Tilesets[tile.Tileset].Stretch {
		box.Min.Y = box.Max.Y - tile.Part.Size().X
		box.Max.X = box.Min.X + tile.Part.Size().Y
	}
	box = geom.Rect{Min: m.Box(p).Min.Add(box.Min), Max: m.Box(p.Add(image.Pt(step, step))).Min.Add(box.Max.Sub(m.CellSize))}
	if c.FlipX {
		box.Min.X, box.Max.X = box.Max.X, box.Min.X
	}
	if c.FlipY {
		box.Min.Y, box.Max.Y = box.Max.Y, box.Min.Y
	}
	tile.Box = box
	return tile
}
