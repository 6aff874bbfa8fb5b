package tiled

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// converter writes a level as a scene.
type converter struct {
	writer
	err     error
	level   *level
	project *project.Project
	gallery *gallery
	notes   *notes
	// bounds is what Tiled draws of the map, and origin that of parallax. Both are in Tiled's coordinates.
	bounds geom.Rect
	origin geom.Vec2
	// layerIDs holds those that have been written.
	layerIDs map[int]bool
}

func (c *converter) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *converter) stopped() bool { return c.err != nil || c.full() }

// inherited is what groups hand down to a layer.
type inherited struct {
	offset, parallax geom.Vec2
	tint             color.NRGBA
}

func convert(m *level, p *project.Project, g *gallery, n *notes) ([]byte, error) {
	c := converter{level: m, project: p, gallery: g, notes: n, bounds: m.bounds(), origin: m.parallaxOrigin, layerIDs: map[int]bool{}}
	file := filepath.Base(m.file)
	c.line("# Imported from the Tiled map ", strconv.Quote(file), ".")
	c.field("format", strconv.Itoa(scene.Format))
	c.block("entities", func() {
		if m.background.A > 0 {
			c.item(c.camera)
			c.WriteByte('\n')
		}
		c.item(func() {
			c.field("name", text(strings.TrimSuffix(file, filepath.Ext(file))))
			c.transform(c.bounds.Min.Scale(-1), 0)
			c.custom(m.class, true, m.properties)
			c.layers(m.layers, inherited{parallax: one, tint: white})
		})
	})
	if c.full() {
		c.fail(c.tooLarge())
	}
	return c.Bytes(), c.err
}

func (c *converter) tooLarge() error {
	return fmt.Errorf("%s would make a scene past the limit of 128 MiB a file; split the map", project.Shown(c.level.file))
}

// bounds returns the map's area. Tiled takes that of an infinite one from the blocks of 16 by 16 cells that have tiles.
func (m *level) bounds() geom.Rect {
	var area image.Rectangle
	var grow func(layers []*layer)
	grow = func(layers []*layer) {
		for _, l := range layers {
			for at := range l.cells {
				area = area.Union(image.Rect(0, 0, 16, 16).Add(image.Pt(at.X&^15, at.Y&^15)))
			}
			grow(l.layers)
		}
	}
	if m.infinite {
		grow(m.layers)
	}
	if area.Empty() {
		area = image.Rect(0, 0, max(m.size.X, 1), max(m.size.Y, 1))
	}
	return geom.Rect{Min: vec(area.Min).Mul(vec(m.cell)), Max: vec(area.Max).Mul(vec(m.cell))}
}

// camera shows the whole map. Parallax starts from it, so that every layer is at its own place.
func (c *converter) camera() {
	c.origin = c.bounds.Center()
	c.field("name", "Camera")
	c.transform(c.origin.Sub(c.bounds.Min), 0)
	c.field("camera", fields{}.unless("height", length(c.bounds.Size().Y), "720").with("background", hexColor(c.level.background)).String())
}

func (c *converter) transform(position geom.Vec2, rotation float64) {
	c.component("transform", fields{}.unless("position", lengths(position), zeroVector).unless("rotation", length(rotation), "0"))
}

// head writes the keys that start an entity. Its id may be "".
func (c *converter) head(name, id string, visible bool) {
	c.lines(fields{}.with("name", text(name)).unless("id", id, "").unless("active", strconv.FormatBool(visible), "true"))
}

func (c *converter) opacity(value float64) {
	c.component("opacity", fields{}.unless("value", rounded(min(max(value, 0), 1), 4), "1"))
}

func (c *converter) layers(layers []*layer, from inherited) {
	c.block("children", func() {
		for i, l := range layers {
			if c.stopped() {
				return
			}
			if i > 0 {
				c.WriteByte('\n')
			}
			c.item(func() { c.layer(l, from) })
		}
	})
}

func multiply(a, b color.NRGBA) color.NRGBA {
	times := func(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
	return color.NRGBA{R: times(a.R, b.R), G: times(a.G, b.G), B: times(a.B, b.B), A: times(a.A, b.A)}
}

func (c *converter) layer(l *layer, from inherited) {
	all := inherited{from.offset.Add(l.offset), from.parallax.Mul(l.parallax), multiply(from.tint, l.tint)}
	id := ""
	if l.id != 0 && !c.layerIDs[l.id] {
		c.layerIDs[l.id] = true
		id = "layer" + strconv.Itoa(l.id)
	}
	c.head(cmp.Or(l.name, "Layer"), id, l.visible)
	if l.picture != nil {
		c.imageLayer(l, all)
	} else {
		c.transform(l.offset, 0)
	}
	c.opacity(l.opacity)
	if l.parallax != one {
		c.field("parallax", fields{}.with("factor", ratios(l.parallax)).unless("origin", lengths(c.origin.Sub(c.bounds.Min)), zeroVector).String())
		if own := c.level.parallaxOrigin; own != c.origin {
			c.notes.add(c.level.place, "the parallax origin %s: layers start from the camera instead; to place them as Tiled's editor does, set parallax.origin to %s", lengths(own), lengths(own.Sub(c.bounds.Min)))
		}
	}
	if l.blend != "" && l.blend != "normal" {
		c.notes.add(l.place, "the blend mode %.40q", l.blend)
	}
	c.custom(l.class, true, l.properties)
	switch l.kind {
	case "layer":
		c.tileLayer(l, all.tint)
	case "objectgroup":
		c.objectLayer(l, all.tint)
	case "group":
		c.layers(l.layers, all)
	}
}

func (c *converter) imageLayer(l *layer, all inherited) {
	img := c.image(l.picture)
	if c.err != nil {
		return
	}
	start := geom.Vec2{}
	size := vec(img.size)
	if l.repeatX {
		start.X, size.X = repeat(size.X, all.offset.X, c.bounds.Min.X, c.bounds.Max.X, c.origin.X, all.parallax.X)
	}
	if l.repeatY {
		start.Y, size.Y = repeat(size.Y, all.offset.Y, c.bounds.Min.Y, c.bounds.Max.Y, c.origin.Y, all.parallax.Y)
	}
	c.transform(l.offset.Add(start), 0)
	c.component("sprite", fields{}.with("image", text(img.name)).unless("color", hexColor(all.tint), whiteColor).
		unless("size", lengths(size), pixels(img.size)).with("pivot", zeroVector))
	if l.repeatX || l.repeatY {
		c.field("tiled", "{}")
		c.notes.add(l.place, "the endless repeat of an image layer: it covers the map, and a larger sprite.size covers more")
	}
}

// repeat returns, for one axis, the run of whole images that fills any view between low and high.
// It starts from the layer's offset.
func repeat(side, offset, low, high, origin, parallax float64) (start, size float64) {
	drift := min(math.Abs(1-parallax)*max(high-origin, origin-low), largest)
	start = math.Floor((low-drift-offset)/side) * side
	return start, math.Ceil((high+drift-offset)/side)*side - start
}

// image returns the zero asset once the conversion has failed.
func (c *converter) image(p *picture) asset {
	if c.err != nil {
		return asset{}
	}
	img, err := c.gallery.add(p)
	c.fail(err)
	return img
}
