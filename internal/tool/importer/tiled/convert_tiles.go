package tiled

import (
	"image"
	"image/color"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/terrain"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// cells yields the cells that have tiles.
func (l *layer) cells(yield func(image.Point, cells.Cell) bool) {
	for _, ch := range l.chunks {
		width := ch.area.Dx()
		for i, cell := range ch.cells {
			if cell != 0 && !yield(ch.area.Min.Add(image.Pt(i%width, i/width)), cell) {
				return
			}
		}
	}
}

// tileImage is the part of an image that shows a tile.
type tileImage struct {
	importer.Image
	part geom.Rect
}

func (t tileImage) whole() bool { return t.part == geom.Rect{Max: vec(t.Size)} }

// tileImage reports false if the tileset, which may be nil, has no such tile.
func (c *converter) tileImage(set *tileset, id int) (t tileImage, ok bool) {
	switch {
	case set == nil:
		return t, false
	case set.sheet != nil:
		t.Image = c.image(set.sheet)
		sheet := spritesheet.Sheet{
			Image:   t.Size,
			Size:    vec(set.size),
			Margin:  one.Scale(float64(set.margin)),
			Spacing: one.Scale(float64(set.spacing)),
		}
		t.part, ok = sheet.Frame(id)
		return t, ok
	case set.tiles[id] == nil || set.tiles[id].picture == nil:
		return t, false
	}
	t.Image = c.image(set.tiles[id].picture)
	part := image.Rectangle{Max: t.Size}
	if own := set.tiles[id].part; !own.Empty() {
		part = part.Intersect(own)
	}
	t.part = geom.Rect{Min: vec(part.Min), Max: vec(part.Max)}
	return t, !part.Empty()
}

// use notes what is lost of a tileset that the scene draws from.
func (c *converter) use(set *tileset) {
	if set.class != "" || len(set.properties) > 0 {
		c.notes.Add(set.Place, "the class and properties of the tileset %q itself", set.name)
	}
	if len(set.terrains) > 0 && set.sheet == nil {
		c.notes.Add(set.Place, "the terrains of the tileset %q, which is a collection of images", set.name)
	}
}

// frames returns the frames of a tile's animation that its tileset has.
func (c *converter) frames(set *tileset, t *tile) []frame {
	return slices.DeleteFunc(slices.Clone(t.frames), func(f frame) bool {
		_, ok := c.tileImage(set, f.id)
		if !ok {
			c.notes.Add(set.Place, "frames of an animation that the tileset %q has no tile for", set.name)
		}
		return !ok
	})
}

// timing returns the field that paces frames: fps if that is exact, or else durations.
func timing(frames []frame) importer.Fields {
	durations := make([]string, len(frames))
	for i, f := range frames {
		durations[i] = strconv.FormatInt(max(f.duration.Milliseconds(), 1), 10) + "ms"
	}
	if ms := frames[0].duration.Milliseconds(); ms > 0 && 10_000%ms == 0 && len(slices.Compact(slices.Clone(durations))) == 1 {
		return importer.Fields{}.Unless("fps", importer.Ratio(1000/float64(ms)), "10")
	}
	return importer.Fields{}.With("durations", importer.List(durations))
}

// numbers lists the ids of frames, counted from first.
func numbers(frames []frame, first int) string {
	items := make([]string, len(frames))
	for i, f := range frames {
		items[i] = strconv.Itoa(first + f.id)
	}
	return importer.List(items)
}

// tileLayer keeps Tiled's global ids as the numbers of tiles.
func (c *converter) tileLayer(l *layer, tint color.NRGBA) {
	known := map[int]bool{}
	used := map[*tileset][]int{}
	for _, cell := range l.cells {
		if _, seen := known[cell.Tile()]; seen {
			continue
		}
		set, id := c.tileMap.tilesets.find(cell.Tile())
		_, ok := c.tileImage(set, id)
		known[cell.Tile()] = ok
		if ok {
			used[set] = append(used[set], id)
		} else {
			c.notes.Add(l.Place, "cells of layer %q whose tiles no tileset has: they are left empty", l.name)
		}
		if len(known) > maxKinds {
			c.fail(l.Errorf("layer %q passes the limit of 1,000,000 different tiles, so its data may be damaged; %s", l.name, restore))
		}
		if c.err != nil {
			return
		}
	}
	c.Block("tilemap", func() {
		c.Lines(importer.Fields{}.With("cellSize", importer.Pixels(c.tileMap.cell)).Unless("color", importer.Color(tint), importer.White))
		c.Block("tilesets", func() {
			for _, set := range c.tileMap.tilesets {
				if ids := used[set.tileset]; len(ids) > 0 || len(known) == 0 && c.paintable(set) {
					c.tileset(set, ids)
				}
			}
		})
		grid := c.grid(l, known)
		c.Grid("cells", grid)
		c.Grid("terrain", c.terrainUnder(grid))
	})
}

// maxKinds bounds the work on a layer of noise.
const maxKinds = 1_000_000

// paintable reports whether an empty layer gets a tileset, for the editor or the game to fill it from.
func (c *converter) paintable(set numbered) bool {
	if set.sheet == nil {
		return false
	}
	_, err := c.images.Add(set.sheet)
	return err == nil
}

// grid returns the cells whose tiles are known.
func (c *converter) grid(l *layer, known map[int]bool) cells.Grid {
	// The text of a row reaches to column 0, however far off its tiles are, so measure before making any.
	type span struct{ from, to int }
	spans := map[int]span{}
	for at, cell := range l.cells {
		if s, ok := spans[at.Y]; known[cell.Tile()] && (!ok || at.X < s.from || at.X >= s.to) {
			spans[at.Y] = span{min(s.from, at.X), max(s.to, at.X+1)}
		}
	}
	var size int64
	for _, s := range spans {
		size += 3 * int64(s.to-s.from)
	}
	if size+int64(c.Len()) > scene.MaxFileSize {
		c.fail(c.tooLarge())
		return cells.Grid{}
	}
	rows := make(map[int]cells.Row, len(spans))
	for y, s := range spans {
		rows[y] = cells.Row{X: s.from, Y: y, Cells: make([]cells.Cell, s.to-s.from)}
	}
	for at, cell := range l.cells {
		if row := rows[at.Y]; known[cell.Tile()] {
			row.Cells[at.X-row.X] = cell
		}
	}
	var all []cells.Row
	for _, row := range rows {
		row.Trim()
		all = append(all, row)
	}
	return cells.Of(all)
}

// terrainUnder returns the terrain that the tiles of a layer show. The tiles stay over it, so the
// layer looks as it does in Tiled until it is painted on.
func (c *converter) terrainUnder(grid cells.Grid) (under cells.Grid) {
	if !slices.ContainsFunc(c.tileMap.tilesets, func(set numbered) bool { return len(set.terrains) > 0 }) {
		return under
	}
	for at, cell := range grid.In(grid.Bounds(), 1) {
		set, id := c.tileMap.tilesets.find(cell.Tile())
		t := set.tiles[id]
		if t == nil || set.sheet == nil {
			continue
		}
		put := func(at image.Point, mark int32) {
			if mark != 0 {
				under.Set(at, cells.Cell(cell.Tile()-id+int(mark)-1))
			}
		}
		put(at, t.marks[terrain.Middle])
		for i, corner := range [...]image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
			if place := at.Add(flipped(corner, cell)); t.marks[terrain.Middle] == 0 && amongTiles(&grid, place) {
				put(place, t.marks[terrain.Corners[i]])
			}
		}
	}
	return under
}

// amongTiles reports whether all four cells at a corner have tiles. Terrain at any other would fill an empty cell.
func amongTiles(grid *cells.Grid, corner image.Point) bool {
	for at := range cells.Points(image.Rect(-1, -1, 1, 1).Add(corner)) {
		if grid.At(at) == 0 {
			return false
		}
	}
	return true
}

// flipped returns where a corner of a tile is in a cell.
func flipped(corner image.Point, cell cells.Cell) image.Point {
	if cell&cells.FlipDiagonal != 0 {
		corner = image.Pt(corner.Y, corner.X)
	}
	if cell&cells.FlipX != 0 {
		corner.X = 1 - corner.X
	}
	if cell&cells.FlipY != 0 {
		corner.Y = 1 - corner.Y
	}
	return corner
}
