package ldtk

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"maps"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// sheet is a tileset whose image is in the project.
type sheet struct {
	spritesheet.Sheet
	def   *tilesetDef
	image importer.Image
	// file is "" until a layer needs it.
	file string
}

// sheet returns the tileset of a uid, which the thing with an iid uses, or nil if it has no image.
func (c *converter) sheet(uid int, user string) *sheet {
	if s := c.sheets[uid]; s != nil {
		return s
	}
	i := slices.IndexFunc(c.root.Defs.Tilesets, func(def tilesetDef) bool { return def.UID == uid })
	if i < 0 {
		c.note(user, "the tiles of a tileset that the project no longer has")
		return nil
	}
	def := &c.root.Defs.Tilesets[i]
	at := c.root.file.place(strconv.Itoa(uid))
	if def.RelPath == "" {
		c.note(user, "the pictures of the tileset %q, which are part of LDtk and not of the project", def.Identifier)
		return nil
	}
	img, err := c.plan.Images.Add(&importer.ImageSource{Place: at, Path: at.Resolve(def.RelPath)})
	if err == nil && (def.TileGridSize < 1 || def.Padding < 0 || def.Spacing < 0) {
		err = at.Errorf("the tileset %q has no grid; save it again from LDtk", def.Identifier)
	}
	if err != nil {
		c.fail(err)
		return nil
	}
	square := func(side int) geom.Vec2 { return geom.V(float64(side), float64(side)) }
	c.sheets[uid] = &sheet{
		Sheet: spritesheet.Sheet{Image: img.Size, Size: square(def.TileGridSize), Margin: square(def.Padding), Spacing: square(def.Spacing)},
		def:   def, image: img,
	}
	return c.sheets[uid]
}

// origin names a part of the project, for the first line of its file.
func (c *converter) origin(what, name string) string {
	return fmt.Sprintf("the %s %q of the LDtk project %q", what, name, filepath.Base(c.root.file.path))
}

// fileOf returns the name of a tileset's file.
func (c *converter) fileOf(s *sheet) string {
	if s.file != "" {
		return s.file
	}
	grid := importer.Fields{}.With("size", importer.Lengths(s.Size))
	grid = grid.Unless("margin", importer.Lengths(s.Margin), importer.ZeroVector).Unless("spacing", importer.Lengths(s.Spacing), importer.ZeroVector)
	name, err := c.plan.AddTileset(importer.Tileset{
		Place: c.root.file.place(strconv.Itoa(s.def.UID)), Origin: c.origin("tileset", s.def.Identifier), Stem: s.def.Identifier,
		Image: s.image, Grid: grid, Rest: s.writeTiles,
	})
	c.fail(err)
	s.file = name
	return name
}

// writeTiles makes a tile's first enum tag its class, each of its tags a property, and its custom data one too.
func (s *sheet) writeTiles(w *importer.SceneWriter) {
	classes := map[int]string{}
	properties := map[int][]string{}
	numberOf := func(id int) int { // LDtk counts a column that is cut off too
		columns := max(s.def.Columns, 1)
		at := image.Pt(id%columns, id/columns)
		if !at.In(image.Rectangle{Max: s.Grid()}) {
			return 0
		}
		return 1 + s.Number(at)
	}
	for _, tag := range s.def.EnumTags {
		for _, id := range tag.TileIDs {
			number := numberOf(id)
			classes[number] = cmp.Or(classes[number], tag.EnumValueID)
			properties[number] = append(properties[number], property(tag.EnumValueID, "true").String())
		}
	}
	for _, custom := range s.def.CustomData {
		number := numberOf(custom.TileID)
		properties[number] = append(properties[number], property("data", importer.Text(custom.Data)).String())
	}
	delete(properties, 0)
	w.Block("tiles", func() {
		for _, number := range slices.Sorted(maps.Keys(properties)) {
			f := importer.Fields{}.With("number", strconv.Itoa(number)).Unless("class", importer.Text(classes[number]), importer.Text(""))
			w.Line("- ", f.With("properties", importer.List(properties[number])).String())
		}
	})
}

// maxValue is the highest value of an IntGrid that becomes a tile.
const maxValue = 4096

// gridFile returns the tileset of an IntGrid layer. Each value is the number of a tile of its colour, with its name for a class.
func (c *converter) gridFile(def layerDef) string {
	const columns, side = 16, 8
	if name, made := c.grids[def.UID]; made {
		return name
	}
	swatches := image.NewNRGBA(image.Rect(0, 0, columns*side, maxValue/columns*side))
	highest := 1
	var described []importer.Fields
	for _, v := range def.IntGridValues {
		if v.Value < 1 || v.Value > maxValue {
			continue
		}
		highest = max(highest, v.Value)
		ink, _ := scene.Text(v.Color).Color()
		swatch := image.Rect(0, 0, side, side).Add(image.Pt((v.Value-1)%columns, (v.Value-1)/columns).Mul(side))
		draw.Draw(swatches, swatch, image.NewUniform(ink), image.Point{}, draw.Src)
		if v.Identifier != "" {
			described = append(described, importer.Fields{}.With("number", strconv.Itoa(v.Value)).With("class", importer.Text(v.Identifier)))
		}
	}
	var picture bytes.Buffer
	c.fail(png.Encode(&picture, swatches.SubImage(image.Rect(0, 0, columns*side, (highest+columns-1)/columns*side))))

	at := c.root.file.place(strconv.Itoa(def.UID))
	img, err := c.plan.Images.Add(&importer.ImageSource{Place: at, Embedded: picture.Bytes(), Name: importer.FileStem(def.Identifier, "values")})
	c.fail(err)
	c.grids[def.UID], err = c.plan.AddTileset(importer.Tileset{
		Place: at, Origin: c.origin("IntGrid", def.Identifier), Stem: def.Identifier, Image: img,
		Grid: importer.Fields{}.With("size", importer.Pixels(image.Pt(side, side))).With("stretch", "true"),
		Rest: func(w *importer.SceneWriter) {
			w.Block("tiles", func() {
				for _, f := range described {
					w.Line("- ", f.String())
				}
			})
		},
	})
	c.fail(err)
	return c.grids[def.UID]
}
