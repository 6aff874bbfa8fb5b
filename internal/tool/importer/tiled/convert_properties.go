package tiled

import (
	"strconv"

	"github.com/diorama-editor/diorama/internal/tool/project"
)

// custom writes the component that holds a class and properties, of which later lists override
// earlier ones. linked says that those of the type object refer to objects of the map.
func (c *converter) custom(class string, linked bool, lists ...[]property) {
	c.block("properties", func() {
		if class != "" {
			c.field("class", text(class))
		}
		c.properties("values", linked, lists...)
	})
}

func (c *converter) properties(key string, linked bool, lists ...[]property) {
	var merged []property
	positions := map[string]int{}
	for _, list := range lists {
		for _, p := range list {
			if i, ok := positions[p.name]; ok {
				merged[i] = p
			} else {
				positions[p.name] = len(merged)
				merged = append(merged, p)
			}
		}
	}
	c.block(key, func() {
		for _, p := range merged {
			c.line("- ", c.property(p, linked).String())
		}
	})
}

func (c *converter) property(p property, linked bool) fields {
	f := fields{}.with("name", text(p.name))
	if p.value == "" {
		return f
	}
	switch p.kind {
	case "int", "float", "bool":
		if _, ok := parseNumber(p.value); ok && text(p.value) == `"`+p.value+`"` || p.value == "true" || p.value == "false" {
			return f.with("value", p.value)
		}
	case "color":
		if rgba, ok := parseColor(p.value); ok {
			return f.with("value", hexColor(rgba))
		}
	case "file":
		if name, inside := nameIn(c.project, p.resolve(p.value)); inside {
			return f.with("value", text(name))
		}
		c.notes.add(p.place, "the file %s, which lies outside the project: the property keeps its path as written", project.Shown(p.resolve(p.value)))
	case "object":
		switch id, err := strconv.Atoi(p.value); {
		case err == nil && id == 0:
			return f
		case linked && c.level.objects[id] != nil:
			return f.with("entity", objectID(id))
		}
		c.notes.add(p.place, "a reference to something that is no object of the map: the property keeps the number")
	}
	return f.with("value", text(p.value))
}

// objectID returns the id of an object's entity, which is the same at every import.
func objectID(id int) string { return "object" + strconv.Itoa(id) }
