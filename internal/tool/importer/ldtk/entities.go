package ldtk

import (
	"encoding/json"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/runtime/geom"
)

func (c *converter) entity(e *entity) {
	def := entityDef{TileOpacity: 1}
	if i := slices.IndexFunc(c.root.Defs.Entities, func(d entityDef) bool { return d.UID == e.DefUID }); i >= 0 {
		def = c.root.Defs.Entities[i]
	}
	box := geom.Around(geom.V(e.Width, e.Height), e.Pivot.vec())
	c.Head(e.Identifier, idOf(e.IID), true)
	c.Transform(e.Px.vec(), 0)
	shape := importer.Fields{}
	if def.RenderMode == "Ellipse" {
		shape = shape.With("kind", "circle")
	}
	c.Component("shape", shape.With("size", importer.Lengths(box.Size())).Unless("offset", importer.Lengths(box.Center()), importer.ZeroVector))
	if e.Tile != nil && e.Tile.W > 0 && e.Tile.H > 0 {
		c.sprite(e, def)
	}
	values := c.fields(e.IID, e.FieldInstances)
	for _, tag := range e.Tags {
		values = append(values, property("tags."+tag, "true"))
	}
	c.properties(e.Identifier, values)
}

// sprite writes an entity's tile, in the way that its definition fits that into its box.
func (c *converter) sprite(e *entity, def entityDef) {
	s := c.sheet(e.Tile.TilesetUID, e.IID)
	if s == nil {
		return
	}
	part := geom.Rect{Max: geom.V(e.Tile.W, e.Tile.H)}.Add(geom.V(e.Tile.X, e.Tile.Y))
	size := geom.V(e.Width, e.Height)
	crop := func(to geom.Vec2) { part = geom.Around(to, e.Pivot.vec()).Add(part.At(e.Pivot.vec())) }
	switch def.TileRenderMode {
	case "FitInside":
		size = part.Size().Scale(min(size.X/e.Tile.W, size.Y/e.Tile.H))
	case "Cover":
		crop(size.Scale(1 / max(size.X/e.Tile.W, size.Y/e.Tile.H, 1e-6)))
	case "FullSizeCropped":
		size = geom.V(min(size.X, e.Tile.W), min(size.Y, e.Tile.H))
		crop(size)
	case "FullSizeUncropped":
		size = part.Size()
	}

	tint := color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: uint8(math.Round(0xff * min(max(def.TileOpacity, 0), 1)))}
	sprite := importer.Fields{}.With("image", importer.Text(s.image.Name)).Unless("color", importer.Color(tint), importer.White)
	c.Component("sprite", sprite.Unless("size", importer.Lengths(size), importer.Lengths(part.Size())).Unless("pivot", importer.Ratios(e.Pivot.vec()), "[0.5, 0.5]"))
	c.region(part)
	if def.TileRenderMode == "NineSlice" && len(def.NineSliceBorders) == 4 {
		var edges importer.Fields
		for i, side := range []string{"top", "right", "bottom", "left"} {
			edges = edges.With(side, importer.Length(def.NineSliceBorders[i]))
		}
		c.Component("nineSlice", edges)
	}
	if def.TileRenderMode == "Repeat" || def.TileRenderMode == "NineSlice" {
		c.Field("tiled", "{}")
	}
}

// property takes a value as it is to be written.
func property(name, value string) importer.Fields {
	return importer.Fields{}.With("name", importer.Text(name)).With("value", value)
}

func (c *converter) properties(class string, values []importer.Fields) {
	c.Block("properties", func() {
		if class != "" {
			c.Field("class", importer.Text(class))
		}
		c.Block("values", func() {
			for _, f := range values {
				c.Line("- ", f.String())
			}
		})
	})
}

// fields returns the properties of the fields of the thing with an iid.
func (c *converter) fields(owner string, fields []field) (all []importer.Fields) {
	for _, f := range fields {
		kind, isList := strings.CutPrefix(strings.TrimSuffix(f.Type, ">"), "Array<")
		var items []json.RawMessage
		if !isList || json.Unmarshal(f.Value, &items) != nil {
			all = append(all, c.value(owner, f.Identifier, kind, f.Value)...)
		}
		for i, item := range items {
			all = append(all, c.value(owner, f.Identifier+"."+strconv.Itoa(i), kind, item)...)
		}
	}
	return all
}

// compound has the members of each kind of value that is an object.
type compound struct {
	CX, CY              float64
	EntityIID, LevelIID string
	tilesetRect
}

// value returns the properties of one value: none for null, and several for a point or a tile.
func (c *converter) value(owner, name, kind string, raw json.RawMessage) []importer.Fields {
	var text string
	var members compound
	switch {
	case len(raw) == 0 || string(raw) == "null":
		return nil
	case json.Unmarshal(raw, &text) == nil:
		if kind == "FilePath" {
			text = c.path(owner, text)
		}
		return []importer.Fields{property(name, importer.Text(text))}
	case raw[0] != '{' && raw[0] != '[':
		return []importer.Fields{property(name, string(raw))}
	case json.Unmarshal(raw, &members) != nil:
	case kind == "Point":
		return []importer.Fields{property(name+".cx", importer.Length(members.CX)), property(name+".cy", importer.Length(members.CY))}
	case kind == "EntityRef":
		return c.reference(owner, name, members)
	case kind == "Tile":
		return c.tileValue(owner, name, members.tilesetRect)
	}
	c.note(owner, "the field %q, whose type %.40q is unknown", name, kind)
	return nil
}

func (c *converter) path(owner, written string) string {
	abs := c.root.file.at(0).Resolve(written)
	if name, inside := importer.NameIn(c.plan.Project, abs); inside {
		return name
	}
	c.note(owner, "the file %s, which lies outside the project: the property keeps its path as written", project.Shown(abs))
	return written
}

// reference makes one into another level the scene of that, and the id there.
func (c *converter) reference(owner, name string, to compound) []importer.Fields {
	other, known := c.scenes[to.LevelIID]
	switch {
	case c.entities[to.EntityIID]:
		return []importer.Fields{importer.Fields{}.With("name", importer.Text(name)).With("entity", idOf(to.EntityIID))}
	case known && to.LevelIID != c.level.IID:
		return []importer.Fields{property(name+".scene", importer.Text(other)), property(name+".id", importer.Text(to.EntityIID))}
	}
	c.note(owner, "a reference to an entity that the project no longer has")
	return nil
}

func (c *converter) tileValue(owner, name string, r tilesetRect) (all []importer.Fields) {
	if s := c.sheet(r.TilesetUID, owner); s != nil {
		all = append(all, property(name+".image", importer.Text(s.image.Name)))
	}
	for i, n := range [...]float64{r.X, r.Y, r.W, r.H} {
		all = append(all, property(name+"."+"xywh"[i:i+1], importer.Length(n)))
	}
	return all
}
