package tiled

import (
	"image"
	"image/color"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/format/cells"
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
	if set.terrains {
		c.notes.Add(set.Place, "the terrains of the tileset %q", set.name)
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
		c.Block("cells", func() { c.rows(l, known) })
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

// tileset writes a sheet whole. Of a collection it writes the tiles of some ids and their frames, each as a tileset.
func (c *converter) tileset(set numbered, ids []int) {
	c.use(set.tileset)
	for _, id := range ids {
		if t := set.tiles[id]; t != nil && len(t.colliders) > 0 {
			c.notes.Add(set.Place, "the collision shapes of the tileset %q, where its tiles are in a tile layer", set.name)
			break
		}
	}
	if set.sheet != nil {
		grid := importer.Fields{}.Unless("margin", importer.Pixels(image.Pt(set.margin, set.margin)), importer.ZeroVector).
			Unless("spacing", importer.Pixels(image.Pt(set.spacing, set.spacing)), importer.ZeroVector)
		c.source(set, c.image(set.sheet), 0, vec(set.size), grid, slices.Sorted(maps.Keys(set.tiles)))
		return
	}
	needed := map[int]bool{}
	for _, id := range ids {
		needed[id] = true
		for _, f := range c.frames(set.tileset, set.tiles[id]) {
			needed[f.id] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(needed)) {
		t, _ := c.tileImage(set.tileset, id)
		c.source(set, t.Image, id, t.part.Size(), importer.Fields{}.Unless("margin", importer.Lengths(t.part.Min), importer.ZeroVector), []int{id})
	}
}

// source writes one of a tilemap's tilesets, whose first tile has an id, and what is known of some of its tiles.
func (c *converter) source(set numbered, img importer.Image, id int, size geom.Vec2, grid importer.Fields, described []int) {
	cell := vec(c.tileMap.cell)
	offset := set.offset
	stretch := set.toGrid && size != cell
	if stretch {
		offset = offset.Mul(divide(cell, size))
		if set.fit && size.X*cell.Y != size.Y*cell.X {
			c.notes.Add(set.Place, "the fill mode of the tileset %q in tile layers: its tiles are stretched to their cells", set.name)
		}
	}
	if order := c.tileMap.renderOrder; order != "right-down" && (!stretch && (size.X > cell.X || size.Y > cell.Y) || offset != geom.Vec2{}) {
		c.notes.Add(c.tileMap.Place, "the render order %s: tiles that overlap are drawn right-down", order)
	}
	c.Item(func() {
		c.Lines(
			importer.Fields{}.With("image", importer.Text(img.Name)).
				Unless("first", strconv.Itoa(set.first+id), "1").
				Unless("size", importer.Lengths(size), importer.Lengths(cell)),
		)
		c.Lines(grid.Unless("offset", importer.Lengths(offset), importer.ZeroVector).Unless("stretch", strconv.FormatBool(stretch), "false"))
		c.Block("tiles", func() {
			for _, id := range described {
				if _, ok := c.tileImage(set.tileset, id); ok && !c.stopped() {
					c.tile(set, id)
				}
			}
		})
	})
}

func (c *converter) tile(set numbered, id int) {
	t := set.tiles[id]
	f := importer.Fields{}.With("number", strconv.Itoa(set.first+id))
	if frames := c.frames(set.tileset, t); len(frames) > 0 {
		f = append(f.With("frames", numbers(frames, set.first)), timing(frames)...)
	}
	if t.class != "" {
		f = f.With("class", importer.Text(t.class))
	}
	if len(t.properties) > 0 {
		c.Item(func() {
			c.Lines(f)
			c.properties("properties", false, t.properties)
		})
	} else if len(f) > 1 {
		c.Line("- ", f.String())
	}
}

// rows writes the cells whose tiles are known, with the numbers of the rows padded so that columns line up.
func (c *converter) rows(l *layer, known map[int]bool) {
	// The text of a row reaches to column 0, however far off its tiles are, so measure before making any.
	type span struct{ from, to int }
	spans := map[int]span{}
	for at, cell := range l.cells {
		if s, ok := spans[at.Y]; known[cell.Tile()] && (!ok || at.X < s.from || at.X >= s.to) {
			spans[at.Y] = span{min(s.from, at.X), max(s.to, at.X+1)}
		}
	}
	var size int64
	var width int
	for y, s := range spans {
		size += 3 * int64(s.to-s.from)
		width = max(width, len(strconv.Itoa(y)))
	}
	if size+int64(c.Len()) > scene.MaxFileSize {
		c.fail(c.tooLarge())
		return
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
	for _, y := range slices.Sorted(maps.Keys(rows)) {
		row := rows[y]
		key := strconv.Itoa(y)
		for row.Cells[len(row.Cells)-1] == 0 {
			row.Cells = row.Cells[:len(row.Cells)-1]
		}
		c.Line(key, ": ", strings.Repeat(" ", width-len(key)), row.String())
	}
}
