package ldtk

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// converter writes the levels of one project as scenes.
type converter struct {
	importer.SceneWriter
	root *root
	plan *importer.Plan
	// scenes holds the name of each level's scene, by its iid.
	scenes map[string]string
	// sheets holds the tilesets that have come up, and grids the files of IntGrid layers, by their uids.
	sheets map[int]*sheet
	grids  map[int]string

	// level is the one being written, and entities holds the iids of its entities.
	level    *level
	entities map[string]bool
	err      error
}

func (c *converter) fail(err error) { c.err = cmp.Or(c.err, err) }

// note lists something of the thing with an iid that is not carried over.
func (c *converter) note(iid, format string, args ...any) {
	c.plan.Notes.Add(c.level.file.place(iid), format, args...)
}

func (l *level) size() geom.Vec2 { return geom.V(float64(l.PxWid), float64(l.PxHei)) }

// idOf spells the id of an entity, or none.
func idOf(iid string) string {
	if iid == "" {
		return ""
	}
	return importer.Text(iid)
}

// scene returns the text of a level's scene. That has one entity at its top, so it can be a prefab of a world.
func (c *converter) scene(w *world, l *level) ([]byte, error) {
	c.SceneWriter = importer.SceneWriter{}
	c.level = l
	c.entities = map[string]bool{}
	for _, own := range l.LayerInstances {
		for _, e := range own.EntityInstances {
			c.entities[e.IID] = true
		}
	}

	c.Line("# Imported from the LDtk project ", strconv.Quote(filepath.Base(c.root.file.path)), ".")
	c.Field("format", strconv.Itoa(scene.Format))
	c.Block("entities", func() {
		c.Item(func() {
			c.Head(l.Identifier, "level", true)
			c.properties("", append(c.fields(l.IID, l.FieldInstances), c.whereabouts(w)...))
			c.Block("children", c.children)
		})
	})
	if c.Full() {
		c.fail(l.file.place(l.IID).Errorf("the level %q would make a scene past the limit of 128 MiB a file; split it", l.Identifier))
	}
	return c.Bytes(), c.err
}

// whereabouts returns the properties that place the level in its world.
func (c *converter) whereabouts(w *world) []importer.Fields {
	l := c.level
	all := []importer.Fields{
		property("world.name", importer.Text(w.Identifier)),
		property("world.x", strconv.Itoa(l.WorldX)),
		property("world.y", strconv.Itoa(l.WorldY)),
		property("world.depth", strconv.Itoa(l.WorldDepth)),
	}
	counts := map[string]int{}
	for _, n := range l.Neighbours {
		if name, known := c.scenes[n.LevelIID]; known {
			all = append(all, property(fmt.Sprintf("world.neighbours.%s.%d", n.Dir, counts[n.Dir]), importer.Text(name)))
			counts[n.Dir]++
		}
	}
	return all
}

func (c *converter) children() {
	l := c.level
	c.Item(func() {
		background, _ := scene.Text(l.Background).Color()
		c.Head("Camera", "camera", true)
		c.Transform(l.size().Scale(0.5), 0)
		c.Component("camera", importer.Fields{}.With("height", strconv.Itoa(l.PxHei)).With("background", importer.Color(background)))
	})
	c.backdrop()
	for i := range slices.Backward(l.LayerInstances) {
		c.WriteByte('\n')
		c.Item(func() { c.layer(&l.LayerInstances[i]) })
	}
}

// backdrop writes the background image. The level is whole without one that is missing.
func (c *converter) backdrop() {
	l := c.level
	if l.BgRelPath == "" {
		return
	}
	at := l.file.place(l.IID)
	img, err := c.plan.Images.Add(&importer.ImageSource{Place: at, Path: c.root.file.at(0).Resolve(l.BgRelPath)})
	if err != nil {
		c.note(l.IID, "the background of the level %q, since %v", l.Identifier, errors.Unwrap(errors.Unwrap(err)))
		return
	}
	whole := geom.V(float64(img.Size.X), float64(img.Size.Y))
	part := geom.Rect{Max: whole}
	box := part
	if b := l.Backdrop; b != nil {
		part = geom.Rect{Max: geom.V(b.CropRect[2], b.CropRect[3])}.Add(geom.V(b.CropRect[0], b.CropRect[1]))
		box = geom.Rect{Max: part.Size().Mul(b.Scale.vec())}.Add(b.TopLeftPx.vec())
	}
	repeats := l.BgPos == "Repeat"
	if repeats {
		box = geom.Rect{Max: l.size()}
	}
	c.Item(func() {
		c.Head("Background", "background", true)
		c.Transform(box.Min, 0)
		c.Component("sprite", importer.Fields{}.With("image", importer.Text(img.Name)).With("size", importer.Lengths(box.Size())).With("pivot", importer.ZeroVector))
		if repeats {
			c.Field("tiled", "{}")
		} else if part.Size() != whole {
			c.region(part.Intersect(geom.Rect{Max: whole}))
		}
	})
}

func (c *converter) region(part geom.Rect) {
	c.Component("region", importer.Fields{}.Unless("position", importer.Lengths(part.Min), importer.ZeroVector).With("size", importer.Lengths(part.Size())))
}

func (c *converter) layer(l *layer) {
	var def layerDef
	if i := slices.IndexFunc(c.root.Defs.Layers, func(d layerDef) bool { return d.UID == l.LayerDefUID }); i >= 0 {
		def = c.root.Defs.Layers[i]
	}
	c.Head(l.Identifier, idOf(l.IID), l.Visible)
	c.Transform(geom.V(l.OffsetX, l.OffsetY), 0)
	c.Opacity(l.Opacity)
	if def.ParallaxFactorX != 0 || def.ParallaxFactorY != 0 {
		factor := geom.V(1-def.ParallaxFactorX, 1-def.ParallaxFactorY)
		c.Component("parallax", importer.Fields{}.With("factor", importer.Ratios(factor)).With("origin", importer.Lengths(c.level.size().Scale(0.5))))
		if def.ParallaxScaling {
			c.note(l.IID, "the scaling of the layer %q by its parallax", l.Identifier)
		}
	}

	// The layer itself takes the first plane, if that needs nothing of its own.
	planes := c.planes(l, def)
	if len(planes) > 0 && planes[0].plain() {
		c.tilemap(l, planes[0].source, planes[0].cells)
	}
	values := c.values(l)
	onlyValues := len(planes) == 0 && len(l.IntGridCSV) > 0 && l.Tileset == nil
	if onlyValues {
		c.tilemap(l, c.gridFile(def), values)
	}
	c.Block("children", func() {
		for i, p := range planes {
			if i > 0 || !p.plain() {
				c.Item(func() { c.plane(l, p, i) })
			}
		}
		if len(l.IntGridCSV) > 0 && !onlyValues {
			c.Item(func() {
				c.Head("Values", idOf(l.IID+"-values"), true)
				c.Opacity(0)
				c.tilemap(l, c.gridFile(def), values)
			})
		}
		for i := range l.EntityInstances {
			c.Item(func() { c.entity(&l.EntityInstances[i]) })
		}
	})
}

// tilemap takes "" for no tileset.
func (c *converter) tilemap(l *layer, source string, grid cells.Grid) {
	c.Block("tilemap", func() {
		c.Field("cellSize", importer.Pixels(image.Pt(l.GridSize, l.GridSize)))
		if source != "" {
			c.Field("tilesets", importer.List([]string{importer.Fields{}.With("source", importer.Text(source)).String()}))
		}
		c.Grid("cells", grid)
	})
}
