package tiled

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// objectLayer leaves objects in the file's order, so that moving one in Tiled changes one line.
func (c *converter) objectLayer(l *layer, tint color.NRGBA) {
	if l.topDown && slices.ContainsFunc(l.objects, func(o *object) bool { return o.gid != 0 || o.form == "text" }) {
		c.Field("layer", "{sortY: true}")
	}
	c.Block("children", func() {
		for _, o := range l.objects {
			if c.stopped() {
				return
			}
			c.Item(func() { c.object(o, tint, true) })
		}
	})
}

// object writes an object of the map, or else a collision shape of a tile.
func (c *converter) object(o *object, tint color.NRGBA, ofMap bool) {
	id := ""
	t := &tile{}
	if ofMap && c.tileMap.objects[o.id] == o {
		id = objectID(o.id)
	}
	name := formNames[o.form]
	var shown tileImage
	var drawn bool
	if o.gid != 0 {
		shown, drawn = c.tileImage(o.tileset, o.tileID)
		if drawn {
			t = cmp.Or(o.tileset.tiles[o.tileID], t)
			name = o.tileName()
		} else {
			name = "Tile"
			c.notes.Add(o.Place, "the picture of an object whose tile no tileset has")
		}
	}
	class := cmp.Or(o.class, t.class)
	c.Head(cmp.Or(o.name, class, name), id, o.visible)
	c.Transform(o.position, o.rotation)
	c.Opacity(o.opacity)
	children := func() {}
	switch {
	case drawn:
		box := c.sprite(o, t, shown, tint)
		children = func() { c.colliders(t.colliders, o.gid, box, shown.part.Size()) }
	case o.gid != 0:
	case o.form == "text":
		children = c.label(o)
	default:
		c.shape(o)
	}
	c.custom(class, ofMap, t.properties, o.inherited, o.properties)
	c.Block("children", children)
}

var formNames = map[string]string{
	"":         "Rectangle",
	"ellipse":  "Ellipse",
	"capsule":  "Capsule",
	"point":    "Point",
	"polygon":  "Polygon",
	"polyline": "Path",
	"text":     "Text",
}

// tileName calls a tile by its own image, or else by its tileset.
func (o *object) tileName() string {
	if o.tileset.sheet == nil {
		return o.tileset.tiles[o.tileID].picture.Stem()
	}
	return cmp.Or(o.tileset.name, "Tile") + " " + strconv.Itoa(o.tileID)
}

// sprite writes a tile object's sprite, and returns where it lies in the entity's space.
func (c *converter) sprite(o *object, t *tile, shown tileImage, tint color.NRGBA) geom.Rect {
	set := o.tileset
	natural := shown.part.Size()
	c.use(set)
	size := geom.V(cmp.Or(o.size.X, natural.X), cmp.Or(o.size.Y, natural.Y))
	box := geom.Around(size, set.pivot)
	scale := divide(size, natural)
	if set.fit {
		scale = one.Scale(min(scale.X, scale.Y))
		size = natural.Mul(scale)
		box = geom.Around(size, geom.V(0.5, 0.5)).Add(box.Center())
	}
	box = box.Add(set.offset.Mul(scale))
	if o.gid&cells.FlipDiagonal != 0 {
		c.notes.Add(o.Place, "the diagonal flip of a tile object; rotate the object instead")
	}
	animation, frames := c.animation(set, t)
	usual := importer.Lengths(natural)
	if animation != nil && set.sheet == nil {
		usual = "" // the frames may differ in size
		shown, _ = c.tileImage(set, frames[0].id)
	}
	c.Component("sprite", importer.Fields{}.With("image", importer.Text(shown.Name)).Unless("color", importer.Color(tint), importer.White).
		Unless("size", importer.Lengths(size), usual).Unless("pivot", importer.Ratios(divide(box.Min, size).Scale(-1)), "[0.5, 0.5]").
		Unless("flipX", strconv.FormatBool(o.gid&cells.FlipX != 0), "false").Unless("flipY", strconv.FormatBool(o.gid&cells.FlipY != 0), "false"))
	if animation != nil {
		c.Block("animation", animation)
	} else if !shown.whole() {
		region := importer.Fields{}.Unless("position", importer.Lengths(shown.part.Min), importer.ZeroVector)
		c.Component("region", region.With("size", importer.Lengths(natural)))
	}
	return box
}

// animation returns what writes the fields of a tile's animation, or nil, and its frames.
func (c *converter) animation(set *tileset, t *tile) (func(), []frame) {
	frames := c.frames(set, t)
	if len(frames) == 0 {
		return nil, nil
	}
	var grid importer.Fields
	clip := importer.Fields{}.With("name", "default")
	if set.sheet != nil {
		grid = grid.With("frameSize", importer.Pixels(set.size)).
			Unless("margin", importer.Lengths(one.Scale(float64(set.margin))), importer.ZeroVector).
			Unless("spacing", importer.Lengths(one.Scale(float64(set.spacing))), importer.ZeroVector)
		clip = clip.With("frames", numbers(frames, 0))
	} else {
		images := make([]string, len(frames))
		for i, f := range frames {
			shown, _ := c.tileImage(set, f.id)
			images[i] = importer.Text(shown.Name)
			if !shown.whole() {
				c.notes.Add(set.Place, "the animation of a tile object whose frames are parts of images in the collection %q", set.name)
				return nil, nil
			}
		}
		clip = clip.With("images", importer.List(images))
	}
	return func() {
		c.Lines(grid)
		c.Block("clips", func() { c.Line("- ", append(clip, timing(frames)...).String()) })
	}, frames
}

// colliders writes a tile's collision shapes under one entity, which takes the tile's pixels to the box that it is drawn in.
func (c *converter) colliders(shapes []*object, gid cells.Cell, box geom.Rect, natural geom.Vec2) {
	if len(shapes) == 0 {
		return
	}
	if gid&cells.FlipX != 0 {
		box.Min.X, box.Max.X = box.Max.X, box.Min.X
	}
	if gid&cells.FlipY != 0 {
		box.Min.Y, box.Max.Y = box.Max.Y, box.Min.Y
	}
	c.Item(func() {
		c.Field("name", "Collision")
		c.Component(
			"transform",
			importer.Fields{}.Unless("position", importer.Lengths(box.Min), importer.ZeroVector).
				Unless("scale", importer.Ratios(divide(box.Size(), natural)), "[1, 1]"),
		)
		c.Block("children", func() {
			for _, o := range shapes {
				c.Item(func() { c.object(o, white, false) })
			}
		})
	})
}

// shape writes no shape for a point, or for what has no size.
func (c *converter) shape(o *object) {
	box := geom.Rect{Max: o.size}.Canon()
	kind := "polygon"
	points := o.points
	switch o.form {
	case "point":
		return
	case "", "ellipse":
		if o.size != (geom.Vec2{}) {
			kind = map[string]string{"": "rectangle", "ellipse": "circle"}[o.form]
			c.Component(
				"shape",
				importer.Fields{}.Unless("kind", kind, "rectangle").With("size", importer.Lengths(box.Size())).With("offset", importer.Lengths(box.Center())),
			)
		}
		return
	case "polyline":
		kind = "path"
	case "capsule":
		points = capsule(box)
	}
	items := make([]string, len(points))
	for i, p := range points {
		items[i] = importer.Lengths(p)
	}
	c.Component("shape", importer.Fields{}.With("kind", kind).With("points", importer.List(items)))
}

// capsule returns a polygon that passes for a box with half circles at its shorter sides.
func capsule(box geom.Rect) (points []geom.Vec2) {
	const steps = 8
	size := box.Size()
	radius := min(size.X, size.Y) / 2
	start := 0.0
	if size.X >= size.Y {
		start = -math.Pi / 2
	}
	reach := size.Scale(0.5).Sub(geom.V(radius, radius))
	for _, side := range []float64{1, -1} {
		for i := range steps + 1 {
			sin, cos := math.Sincos(start + math.Pi*float64(i)/steps)
			points = append(points, box.Center().Add(reach.Add(geom.V(cos, sin).Scale(radius)).Scale(side)))
		}
	}
	return points
}

// label writes a text object's component, or returns what writes it on a child: only a UI element
// wraps, and other text aligns at its entity, which for an object is the top left corner.
func (c *converter) label(o *object) (children func()) {
	l := o.text
	if l.styled {
		c.notes.Add(o.Place, "the font and style of a text; put a font file into the project, and set text.font")
	}
	align := strings.Replace(l.halign, "justify", "left", 1)
	valign := strings.Replace(l.valign, "center", "middle", 1)
	f := importer.Fields{}.With("value", importer.Text(l.value)).
		Unless("size", importer.Length(l.size), "16").
		Unless("color", importer.Color(l.color), importer.White).
		Unless("align", align, "left").
		Unless("valign", valign, "top")
	anchor := o.size.Mul(geom.V(fractions[align], fractions[valign]))
	wraps := l.wrap && o.size.X > 0
	if !wraps && anchor == (geom.Vec2{}) {
		c.Component("text", f)
		return func() {}
	}
	return func() {
		c.Item(func() {
			c.Field("name", "Text")
			if wraps {
				axis := func(size float64) string {
					return importer.Fields{}.With("pivot", "0").With("size", importer.Length(max(size, 0))).String()
				}
				f = f.With("overflow", "shrink") // the box was drawn around another font
				c.Field("canvas", "{mode: worldSpace}")
				c.Component("rect", importer.Fields{}.With("x", axis(o.size.X)).With("y", axis(o.size.Y)))
			} else {
				c.Transform(anchor, 0)
			}
			c.Component("text", f)
		})
	}
}

var fractions = map[string]float64{"center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
