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

	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// converter writes a tileMap as a scene.
type converter struct {
	importer.SceneWriter
	err     error
	tileMap *tileMap
	plan    *importer.Plan
	// files holds the names of the tilesets that have become files.
	files   map[*tileset]string
	project *project.Project
	images  *importer.Images
	notes   *importer.Notes
	// bounds is what Tiled draws of the map, and origin is the origin of parallax. Both are in Tiled's coordinates.
	bounds geom.Rect
	origin geom.Vec2
	// layerIDs holds the ids of the layers that have been written.
	layerIDs map[int]bool
}

func (c *converter) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

func (c *converter) stopped() bool { return c.err != nil || c.Full() }

// inherited is what groups hand down to a layer.
type inherited struct {
	offset, parallax geom.Vec2
	tint             color.NRGBA
}

func convert(m *tileMap, plan *importer.Plan) ([]byte, error) {
	c := converter{
		tileMap:  m,
		plan:     plan,
		files:    map[*tileset]string{},
		project:  plan.Project,
		images:   plan.Images,
		notes:    &plan.Notes,
		bounds:   m.bounds(),
		origin:   m.parallaxOrigin,
		layerIDs: map[int]bool{},
	}
	file := filepath.Base(m.File)
	c.Line("# Imported from the Tiled map ", strconv.Quote(file), ".")
	c.Field("format", strconv.Itoa(scene.Format))
	c.Block("entities", func() {
		if m.background.A > 0 {
			c.Item(c.camera)
			c.WriteByte('\n')
		}
		c.Item(func() {
			c.Field("name", importer.Text(strings.TrimSuffix(file, filepath.Ext(file))))
			c.Transform(c.bounds.Min.Scale(-1), 0)
			c.custom(m.class, true, m.properties)
			c.layers(m.layers, inherited{parallax: one, tint: white})
		})
	})
	if c.Full() {
		c.fail(c.tooLarge())
	}
	return c.Bytes(), c.err
}

func (c *converter) tooLarge() error {
	return fmt.Errorf("%s would make a scene past the limit of 128 MiB a file; split the map", project.Shown(c.tileMap.File))
}

// bounds returns the map's area. Tiled takes the area of an infinite map from the blocks of 16 by 16 cells that have tiles.
func (m *tileMap) bounds() geom.Rect {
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
	c.Field("name", "Camera")
	c.Transform(c.origin.Sub(c.bounds.Min), 0)
	c.Field(
		"camera",
		importer.Fields{}.Unless("height", importer.Length(c.bounds.Size().Y), "720").With("background", importer.Color(c.tileMap.background)).String(),
	)
}

func (c *converter) layers(layers []*layer, from inherited) {
	c.Block("children", func() {
		for i, l := range layers {
			if c.stopped() {
				return
			}
			if i > 0 {
				c.WriteByte('\n')
			}
			c.Item(func() { c.layer(l, from) })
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
	c.Head(cmp.Or(l.name, "Layer"), id, l.visible)
	if l.picture != nil {
		c.imageLayer(l, all)
	} else {
		c.Transform(l.offset, 0)
	}
	c.Opacity(l.opacity)
	if l.parallax != one {
		c.Field(
			"parallax",
			importer.Fields{}.With("factor", importer.Ratios(l.parallax)).
				Unless("origin", importer.Lengths(c.origin.Sub(c.bounds.Min)), importer.ZeroVector).
				String(),
		)
		if own := c.tileMap.parallaxOrigin; own != c.origin {
			c.notes.Add(
				c.tileMap.Place,
				"the parallax origin %s: layers start from the camera instead; to place them as Tiled's editor does, set parallax.origin to %s",
				importer.Lengths(own),
				importer.Lengths(own.Sub(c.bounds.Min)),
			)
		}
	}
	if l.blend != "" && l.blend != "normal" {
		c.notes.Add(l.Place, "the blend mode %.40q", l.blend)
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
	size := vec(img.Size)
	if l.repeatX {
		start.X, size.X = repeat(size.X, all.offset.X, c.bounds.Min.X, c.bounds.Max.X, c.origin.X, all.parallax.X)
	}
	if l.repeatY {
		start.Y, size.Y = repeat(size.Y, all.offset.Y, c.bounds.Min.Y, c.bounds.Max.Y, c.origin.Y, all.parallax.Y)
	}
	c.Transform(l.offset.Add(start), 0)
	c.Component("sprite", importer.Fields{}.With("image", importer.Text(img.Name)).Unless("color", importer.Color(all.tint), importer.White).
		Unless("size", importer.Lengths(size), importer.Pixels(img.Size)).With("pivot", importer.ZeroVector))
	if l.repeatX || l.repeatY {
		c.Field("tiled", "{}")
		c.notes.Add(l.Place, "the endless repeat of an image layer: it covers the map, and a larger sprite.size covers more")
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
func (c *converter) image(p *importer.ImageSource) importer.Image {
	if c.err != nil {
		return importer.Image{}
	}
	img, err := c.images.Add(p)
	c.fail(err)
	return img
}

func vec(p image.Point) geom.Vec2 { return geom.V(float64(p.X), float64(p.Y)) }

func divide(a, b geom.Vec2) geom.Vec2 { return geom.V(a.X/b.X, a.Y/b.Y) }
