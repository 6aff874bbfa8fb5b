package tiled

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// objectLayer leaves objects in the file's order, so that moving one in Tiled changes one line.
func (c *converter) objectLayer(l *layer, tint color.NRGBA) {
	if l.topDown && slices.ContainsFunc(l.objects, func(o *object) bool { return o.gid != 0 || o.form == "text" }) {
		c.field("layer", "{sortY: true}")
	}
	c.block("children", func() {
		for _, o := range l.objects {
			if c.stopped() {
				return
			}
			c.item(func() { c.object(o, tint, true) })
		}
	})
}

// object writes one of the map, or else a collision shape of a tile.
func (c *converter) object(o *object, tint color.NRGBA, ofMap bool) {
	id, t := "", &tile{}
	if ofMap && c.level.objects[o.id] == o {
		id = objectID(o.id)
	}
	name := formNames[o.form]
	var shown cutting
	var drawn bool
	if o.gid != 0 {
		shown, drawn = c.cut(o.tileset, o.tileID)
		if drawn {
			t = cmp.Or(o.tileset.tiles[o.tileID], t)
			name = o.tileName()
		} else {
			name = "Tile"
			c.notes.add(o.place, "the picture of an object whose tile no tileset has")
		}
	}
	class := cmp.Or(o.class, t.class)
	c.head(cmp.Or(o.name, class, name), id, o.visible)
	c.transform(o.position, o.rotation)
	c.opacity(o.opacity)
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
	c.block("children", children)
}

var formNames = map[string]string{"": "Rectangle", "ellipse": "Ellipse", "capsule": "Capsule", "point": "Point", "polygon": "Polygon", "polyline": "Path", "text": "Text"}

// tileName calls a tile by its own image, or else by its tileset.
func (o *object) tileName() string {
	if o.tileset.sheet == nil {
		return o.tileset.tiles[o.tileID].picture.stem()
	}
	return cmp.Or(o.tileset.name, "Tile") + " " + strconv.Itoa(o.tileID)
}

// sprite writes a tile object's, and returns where it lies in the entity's space.
func (c *converter) sprite(o *object, t *tile, shown cutting, tint color.NRGBA) geom.Rect {
	set := o.tileset
	natural := shown.part.Size()
	c.use(set)
	size := geom.V(cmp.Or(o.size.X, natural.X), cmp.Or(o.size.Y, natural.Y))
	box := geom.Around(size, set.pivot)
	scale := over(size, natural)
	if set.fit {
		scale = one.Scale(min(scale.X, scale.Y))
		size = natural.Mul(scale)
		box = geom.Around(size, geom.V(0.5, 0.5)).Add(box.Center())
	}
	box = box.Add(set.offset.Mul(scale))
	if o.gid&cells.FlipDiagonal != 0 {
		c.notes.add(o.place, "the diagonal flip of a tile object; rotate the object instead")
	}
	animation, frames := c.animation(set, t)
	usual := lengths(natural)
	if animation != nil && set.sheet == nil {
		usual = "" // the frames may differ in size
		shown, _ = c.cut(set, frames[0].id)
	}
	c.component("sprite", fields{}.with("image", text(shown.name)).unless("color", hexColor(tint), whiteColor).
		unless("size", lengths(size), usual).unless("pivot", ratios(over(box.Min, size).Scale(-1)), "[0.5, 0.5]").
		unless("flipX", strconv.FormatBool(o.gid&cells.FlipX != 0), "false").unless("flipY", strconv.FormatBool(o.gid&cells.FlipY != 0), "false"))
	if animation != nil {
		c.block("animation", animation)
	} else if !shown.whole() {
		c.component("region", fields{}.unless("position", lengths(shown.part.Min), zeroVector).with("size", lengths(natural)))
	}
	return box
}

// animation returns what writes the fields of a tile's, or nil, and its frames.
func (c *converter) animation(set *tileset, t *tile) (func(), []frame) {
	frames := c.frames(set, t)
	if len(frames) == 0 {
		return nil, nil
	}
	var grid fields
	clip := fields{}.with("name", "default")
	if set.sheet != nil {
		grid = grid.with("frameSize", pixels(set.size)).
			unless("margin", lengths(one.Scale(float64(set.margin))), zeroVector).unless("spacing", lengths(one.Scale(float64(set.spacing))), zeroVector)
		clip = clip.with("frames", numbers(frames, 0))
	} else {
		images := make([]string, len(frames))
		for i, f := range frames {
			shown, _ := c.cut(set, f.id)
			images[i] = text(shown.name)
			if !shown.whole() {
				c.notes.add(set.place, "the animation of a tile object whose frames are parts of images in the collection %q", set.name)
				return nil, nil
			}
		}
		clip = clip.with("images", list(images))
	}
	return func() {
		c.lines(grid)
		c.block("clips", func() { c.line("- ", append(clip, timing(frames)...).String()) })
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
	c.item(func() {
		c.field("name", "Collision")
		c.component("transform", fields{}.unless("position", lengths(box.Min), zeroVector).unless("scale", ratios(over(box.Size(), natural)), "[1, 1]"))
		c.block("children", func() {
			for _, o := range shapes {
				c.item(func() { c.object(o, white, false) })
			}
		})
	})
}

// shape writes none for a point, or for what has no size.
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
			c.component("shape", fields{}.unless("kind", kind, "rectangle").with("size", lengths(box.Size())).with("offset", lengths(box.Center())))
		}
		return
	case "polyline":
		kind = "path"
	case "capsule":
		points = capsule(box)
	}
	items := make([]string, len(points))
	for i, p := range points {
		items[i] = lengths(p)
	}
	c.component("shape", fields{}.with("kind", kind).with("points", list(items)))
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
		c.notes.add(o.place, "the font and style of a text; put a font file into the project, and set text.font")
	}
	align := strings.Replace(l.halign, "justify", "left", 1)
	valign := strings.Replace(l.valign, "center", "middle", 1)
	f := fields{}.with("value", text(l.value)).unless("size", length(l.size), "16").unless("color", hexColor(l.color), whiteColor).
		unless("align", align, "left").unless("valign", valign, "top")
	anchor := o.size.Mul(geom.V(fractions[align], fractions[valign]))
	wraps := l.wrap && o.size.X > 0
	if !wraps && anchor == (geom.Vec2{}) {
		c.component("text", f)
		return func() {}
	}
	return func() {
		c.item(func() {
			c.field("name", "Text")
			if wraps {
				axis := func(size float64) string {
					return fields{}.with("pivot", "0").with("size", length(max(size, 0))).String()
				}
				f = f.with("overflow", "shrink") // the box was drawn around another font
				c.field("canvas", "{mode: worldSpace}")
				c.component("rect", fields{}.with("x", axis(o.size.X)).with("y", axis(o.size.Y)))
			} else {
				c.transform(anchor, 0)
			}
			c.component("text", f)
		})
	}
}

var fractions = map[string]float64{"center": 0.5, "middle": 0.5, "right": 1, "bottom": 1}
