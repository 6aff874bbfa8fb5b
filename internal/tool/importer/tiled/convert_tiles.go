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
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// cells yields those that have tiles.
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

// cutting is the part of an image that shows a tile.
type cutting struct {
	asset
	part geom.Rect
}

func (t cutting) whole() bool { return t.part == geom.Rect{Max: vec(t.size)} }

// cut reports false if the tileset, which may be nil, has no such tile.
func (c *converter) cut(set *tileset, id int) (t cutting, ok bool) {
	switch {
	case set == nil:
		return t, false
	case set.sheet != nil:
		t.asset = c.image(set.sheet)
		t.part, ok = spritesheet.Sheet{Image: t.size, Size: vec(set.size), Margin: one.Scale(float64(set.margin)), Spacing: one.Scale(float64(set.spacing))}.Frame(id)
		return t, ok
	case set.tiles[id] == nil || set.tiles[id].picture == nil:
		return t, false
	}
	t.asset = c.image(set.tiles[id].picture)
	part := image.Rectangle{Max: t.size}
	if own := set.tiles[id].part; !own.Empty() {
		part = part.Intersect(own)
	}
	t.part = geom.Rect{Min: vec(part.Min), Max: vec(part.Max)}
	return t, !part.Empty()
}

// use notes what is lost of a tileset that the scene draws from.
func (c *converter) use(set *tileset) {
	if set.class != "" || len(set.properties) > 0 {
		c.notes.add(set.place, "the class and properties of the tileset %q itself", set.name)
	}
	if set.terrains {
		c.notes.add(set.place, "the terrains of the tileset %q", set.name)
	}
}

// frames returns those of a tile's animation that its tileset has.
func (c *converter) frames(set *tileset, t *tile) []frame {
	return slices.DeleteFunc(slices.Clone(t.frames), func(f frame) bool {
		_, ok := c.cut(set, f.id)
		if !ok {
			c.notes.add(set.place, "frames of an animation that the tileset %q has no tile for", set.name)
		}
		return !ok
	})
}

// timing returns the field that paces frames: fps if that is exact, or else durations.
func timing(frames []frame) fields {
	durations := make([]string, len(frames))
	for i, f := range frames {
		durations[i] = strconv.FormatInt(max(f.duration.Milliseconds(), 1), 10) + "ms"
	}
	if ms := frames[0].duration.Milliseconds(); ms > 0 && 10_000%ms == 0 && len(slices.Compact(slices.Clone(durations))) == 1 {
		return fields{}.unless("fps", ratio(1000/float64(ms)), "10")
	}
	return fields{}.with("durations", list(durations))
}

// numbers lists the ids of frames, counted from first.
func numbers(frames []frame, first int) string {
	items := make([]string, len(frames))
	for i, f := range frames {
		items[i] = strconv.Itoa(first + f.id)
	}
	return list(items)
}

// tileLayer keeps Tiled's global ids as the numbers of tiles.
func (c *converter) tileLayer(l *layer, tint color.NRGBA) {
	known := map[int]bool{}
	used := map[*tileset][]int{}
	for _, cell := range l.cells {
		if _, seen := known[cell.Tile()]; seen {
			continue
		}
		set, id := c.level.tilesets.find(cell.Tile())
		_, ok := c.cut(set, id)
		known[cell.Tile()] = ok
		if ok {
			used[set] = append(used[set], id)
		} else {
			c.notes.add(l.place, "cells of layer %q whose tiles no tileset has: they are left empty", l.name)
		}
		if len(known) > maxKinds {
			c.fail(l.errorf("layer %q passes the limit of 1,000,000 different tiles, so its data may be damaged; %s", l.name, restore))
		}
		if c.err != nil {
			return
		}
	}
	c.block("tilemap", func() {
		c.lines(fields{}.with("cellSize", pixels(c.level.cell)).unless("color", hexColor(tint), whiteColor))
		c.block("tilesets", func() {
			for _, set := range c.level.tilesets {
				if ids := used[set.tileset]; len(ids) > 0 || len(known) == 0 && c.paintable(set) {
					c.tileset(set, ids)
				}
			}
		})
		c.block("cells", func() { c.rows(l, known) })
	})
}

// maxKinds bounds the work on a layer of noise.
const maxKinds = 1_000_000

// paintable reports whether an empty layer gets a tileset, for the editor or the game to fill it from.
func (c *converter) paintable(set numbered) bool {
	if set.sheet == nil {
		return false
	}
	_, err := c.gallery.add(set.sheet)
	return err == nil
}

// tileset writes a sheet whole. Of a collection it writes the tiles of some ids and their frames, each as a tileset.
func (c *converter) tileset(set numbered, ids []int) {
	c.use(set.tileset)
	for _, id := range ids {
		if t := set.tiles[id]; t != nil && len(t.colliders) > 0 {
			c.notes.add(set.place, "the collision shapes of the tileset %q, where its tiles are in a tile layer", set.name)
			break
		}
	}
	if set.sheet != nil {
		grid := fields{}.unless("margin", pixels(image.Pt(set.margin, set.margin)), zeroVector).unless("spacing", pixels(image.Pt(set.spacing, set.spacing)), zeroVector)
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
		t, _ := c.cut(set.tileset, id)
		c.source(set, t.asset, id, t.part.Size(), fields{}.unless("margin", lengths(t.part.Min), zeroVector), []int{id})
	}
}

// source writes one of a tilemap's tilesets, whose first tile has an id, and what is known of some of its tiles.
func (c *converter) source(set numbered, img asset, id int, size geom.Vec2, grid fields, described []int) {
	cell := vec(c.level.cell)
	offset := set.offset
	stretch := set.toGrid && size != cell
	if stretch {
		offset = offset.Mul(over(cell, size))
		if set.fit && size.X*cell.Y != size.Y*cell.X {
			c.notes.add(set.place, "the fill mode of the tileset %q in tile layers: its tiles are stretched to their cells", set.name)
		}
	}
	if order := c.level.renderOrder; order != "right-down" && (!stretch && (size.X > cell.X || size.Y > cell.Y) || offset != geom.Vec2{}) {
		c.notes.add(c.level.place, "the render order %s: tiles that overlap are drawn right-down", order)
	}
	c.item(func() {
		c.lines(fields{}.with("image", text(img.name)).unless("first", strconv.Itoa(set.first+id), "1").unless("size", lengths(size), lengths(cell)))
		c.lines(grid.unless("offset", lengths(offset), zeroVector).unless("stretch", strconv.FormatBool(stretch), "false"))
		c.block("tiles", func() {
			for _, id := range described {
				if _, ok := c.cut(set.tileset, id); ok && !c.stopped() {
					c.tile(set, id)
				}
			}
		})
	})
}

func (c *converter) tile(set numbered, id int) {
	t := set.tiles[id]
	f := fields{}.with("number", strconv.Itoa(set.first+id))
	if frames := c.frames(set.tileset, t); len(frames) > 0 {
		f = append(f.with("frames", numbers(frames, set.first)), timing(frames)...)
	}
	if t.class != "" {
		f = f.with("class", text(t.class))
	}
	if len(t.properties) > 0 {
		c.item(func() {
			c.lines(f)
			c.properties("properties", false, t.properties)
		})
	} else if len(f) > 1 {
		c.line("- ", f.String())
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
		size = size + 3*int64(s.to-s.from)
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
		c.line(key, ": ", strings.Repeat(" ", width-len(key)), row.String())
	}
}
