package tiled

import (
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// custom writes the component that holds a class and properties, of which later lists override
// earlier ones. linked says that properties of the type object refer to objects of the map.
func (c *converter) custom(class string, linked bool, lists ...[]property) {
	c.Block("properties", func() {
		if class != "" {
			c.Field("class", importer.Text(class))
		}
		c.properties(&c.SceneWriter, "values", linked, lists...)
	})
}

func (c *converter) properties(w *importer.SceneWriter, key string, linked bool, lists ...[]property) {
	w.Block(key, func() {
		for _, p := range flatten(override(lists)) {
			w.Line("- ", c.property(p, linked).String())
		}
	})
}

// override gives each name its last property, at the place of its first. As in Tiled, a list or a
// class takes the place of an earlier one whole.
func override(lists [][]property) (merged []property) {
	positions := map[string]int{}
	for _, p := range slices.Concat(lists...) {
		if i, ok := positions[p.name]; ok {
			merged[i] = p
		} else {
			positions[p.name] = len(merged)
			merged = append(merged, p)
		}
	}
	return merged
}

// flatten puts the members of lists and classes in their place.
func flatten(properties []property) []property {
	var leaves []property
	for _, p := range properties {
		if p.kind == "class" || p.kind == "list" {
			leaves = append(leaves, flatten(p.members)...)
		} else {
			leaves = append(leaves, p)
		}
	}
	return override([][]property{leaves}) // the name a.b may also be that of a member
}

func (c *converter) property(p property, linked bool) importer.Fields {
	f := importer.Fields{}.With("name", importer.Text(p.name))
	if p.value == "" {
		return f
	}
	switch p.kind {
	case "int", "float", "bool":
		if _, ok := parseNumber(p.value); ok && importer.Text(p.value) == `"`+p.value+`"` || p.value == "true" || p.value == "false" {
			return f.With("value", p.value)
		}
	case "color":
		if rgba, ok := parseColor(p.value); ok {
			return f.With("value", importer.Color(rgba))
		}
	case "file":
		if importer.IsURL(p.value) {
			break
		}
		if name, inside := importer.NameIn(c.project, p.Resolve(p.value)); inside {
			return f.With("value", importer.Text(name))
		}
		c.notes.Add(p.Place, "the file %s, which lies outside the project: the property keeps its path as written", project.Shown(p.Resolve(p.value)))
	case "object":
		switch id, err := strconv.Atoi(p.value); {
		case err == nil && id == 0:
			return f
		case linked && c.tileMap.objects[id] != nil:
			return f.With("entity", objectID(id))
		}
		c.notes.Add(p.Place, "a reference to something that is no object of the map: the property keeps the number")
	}
	return f.With("value", importer.Text(p.value))
}

// objectID returns the id of an object's entity, which is the same at every import.
func objectID(id int) string { return "object" + strconv.Itoa(id) }
