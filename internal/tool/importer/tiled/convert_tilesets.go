package tiled

import (
	"fmt"
	"image"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/terrain"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// tileset writes a sheet whole, or names its file. Of a collection it writes the tiles of some ids
// and their frames, each as a tileset.
func (c *converter) tileset(set numbered, ids []int) {
	c.use(set.tileset)
	if set.sheet == nil {
		c.collection(set, ids)
		return
	}
	grid := importer.Fields{}.Unless("margin", importer.Pixels(image.Pt(set.margin, set.margin)), importer.ZeroVector).
		Unless("spacing", importer.Pixels(image.Pt(set.spacing, set.spacing)), importer.ZeroVector)
	if !set.external && len(set.terrains) == 0 {
		c.inline(set, c.image(set.sheet), 0, vec(set.size), grid, slices.Sorted(maps.Keys(set.tiles)))
		return
	}
	source := importer.Fields{}.With("source", importer.Text(c.fileOf(set.tileset, grid))).Unless("first", strconv.Itoa(set.first), "1")
	c.Line("- ", source.String())
}

func (c *converter) collection(set numbered, ids []int) {
	needed := map[int]bool{}
	for _, id := range ids {
		needed[id] = true
		for _, f := range c.frames(set.tileset, set.tiles[id]) {
			needed[f.id] = true
		}
	}
	for _, id := range slices.Sorted(maps.Keys(needed)) {
		t, _ := c.tileImage(set.tileset, id)
		c.inline(set, t.Image, id, t.part.Size(), importer.Fields{}.Unless("margin", importer.Lengths(t.part.Min), importer.ZeroVector), []int{id})
	}
}

// placement returns the fields that put tiles of a size into the map's cells.
func (c *converter) placement(set *tileset, size geom.Vec2) importer.Fields {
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
	return importer.Fields{}.Unless("offset", importer.Lengths(offset), importer.ZeroVector).Unless("stretch", strconv.FormatBool(stretch), "false")
}

// inline writes one of a tilemap's tilesets, whose first tile has an id, and what is known of some of its tiles.
func (c *converter) inline(set numbered, img importer.Image, id int, size geom.Vec2, grid importer.Fields, described []int) {
	c.Item(func() {
		c.Field("image", importer.Text(img.Name))
		c.Lines(importer.Fields{}.Unless("first", strconv.Itoa(set.first+id), "1").Unless("size", importer.Lengths(size), importer.Pixels(c.tileMap.cell)))
		c.Lines(slices.Concat(grid, c.placement(set.tileset, size)))
		c.tiles(&c.SceneWriter, set, described)
	})
}

// fileOf returns the name of the file that a sheet becomes.
func (c *converter) fileOf(set *tileset, grid importer.Fields) string {
	if name, made := c.files[set]; made || c.stopped() {
		return name
	}
	file := importer.Tileset{
		Place: set.Place, Origin: fmt.Sprintf("the Tiled tileset %q", set.name), Stem: set.name, Image: c.image(set.sheet),
		Grid: slices.Concat(importer.Fields{}.With("size", importer.Pixels(set.size)), grid, c.placement(set, vec(set.size))),
	}
	if base := filepath.Base(set.File); set.external {
		file.Origin = fmt.Sprintf("the Tiled tileset %q", base)
		file.Stem = strings.TrimSuffix(base, filepath.Ext(base))
	}
	file.Rest = func(w *importer.SceneWriter) {
		w.Block("terrains", func() {
			for _, t := range set.terrains {
				match := [...]string{tiles.EdgesAndCorners: "both", tiles.Edges: "edges", tiles.Corners: "corners"}[t.Match]
				f := importer.Fields{}.With("name", importer.Text(t.Name)).With("number", strconv.Itoa(t.Number)).With("match", match)
				w.Line("- ", f.Unless("mirror", strconv.FormatBool(t.Mirror), "false").String())
			}
		})
		c.tiles(w, numbered{1, set}, slices.Sorted(maps.Keys(set.tiles)))
	}
	name, err := c.plan.AddTileset(file)
	c.fail(err)
	c.files[set] = name
	return name
}

func (c *converter) tiles(w *importer.SceneWriter, set numbered, ids []int) {
	w.Block("tiles", func() {
		for _, id := range ids {
			if shown, ok := c.tileImage(set.tileset, id); ok && !c.stopped() {
				c.tile(w, set, id, shown.part.Size())
			}
		}
	})
}

func (c *converter) tile(w *importer.SceneWriter, set numbered, id int, size geom.Vec2) {
	t := set.tiles[id]
	f := importer.Fields{}.With("number", strconv.Itoa(set.first+id))
	if frames := c.frames(set.tileset, t); len(frames) > 0 {
		f = append(f.With("frames", numbers(frames, set.first)), timing(frames)...)
	}
	if t.class != "" {
		f = f.With("class", importer.Text(t.class))
	}
	f = append(f, c.collision(t, size)...)
	if t.marks != (terrain.Marks{}) && set.sheet != nil {
		marks := make([]string, len(t.marks))
		for i, mark := range t.marks {
			marks[i] = strconv.Itoa(int(mark))
		}
		f = f.With("terrain", importer.List(marks))
	}
	f = f.Unless("weight", importer.Ratio(t.weight), "1")
	if len(t.properties) > 0 {
		w.Item(func() {
			w.Lines(f)
			c.properties(w, "properties", false, t.properties)
		})
	} else if len(f) > 1 {
		w.Line("- ", f.String())
	}
}

// collision returns the fields that make a tile of a size collide by its shapes.
func (c *converter) collision(t *tile, size geom.Vec2) importer.Fields {
	var polygons []string
	for _, o := range t.colliders {
		if o.form == "" && o.position == (geom.Vec2{}) && o.size == size && o.rotation == 0 {
			return importer.Fields{}.With("solid", "true")
		}
		outline := outlineOf(o)
		if len(outline) < 3 {
			c.notes.Add(o.Place, "a point, a line or a text among the collision shapes of a tile in a tile layer")
			continue
		}
		points := make([]string, len(outline))
		for i, p := range outline {
			points[i] = importer.Lengths(geom.Placement(o.position, o.rotation, one).Apply(p))
		}
		polygons = append(polygons, importer.List(points))
	}
	if polygons == nil {
		return nil
	}
	return importer.Fields{}.With("solid", "true").With("polygons", importer.List(polygons))
}

// outlineOf returns the polygon of an object, from its position. One with no area has none.
func outlineOf(o *object) []geom.Vec2 {
	box := geom.Rect{Max: o.size}
	switch {
	case o.form == "polygon":
		return o.points
	case o.size.X <= 0 || o.size.Y <= 0:
	case o.form == "":
		corners := box.Corners()
		return corners[:]
	case o.form == "capsule":
		return capsule(box)
	case o.form == "ellipse":
		const sides = 16
		points := make([]geom.Vec2, sides)
		for i := range points {
			points[i] = box.Center().Add(geom.Placement(geom.Vec2{}, 360*float64(i)/sides, one).X.Mul(o.size).Scale(0.5))
		}
		return points
	}
	return nil
}
