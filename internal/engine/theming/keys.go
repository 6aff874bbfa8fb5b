// Package theming reads a project's themes, and works out what one gives to an entity.
package theming

import (
	"slices"

	"github.com/diorama-editor/diorama/scene"
)

// Style is the component "style".
type Style struct {
	_    struct{} `doc:"Takes the entity's look from a style of the theme. What the entity sets itself comes first."`
	Name string   `editor:"style" doc:"The name of one of the theme's styles."`
}

// The keys of a theme file, and the name of the component Style.
const (
	ColorsKey = "colors"
	StylesKey = "styles"
	Component = "style"
)

// part is a component that a style can speak for.
type part struct {
	component string
	// fields are those that a style can set. With none listed, it can set all.
	fields []string
	// decorates, if set, is the component that an entity must have to get this one from a style. Any
	// other part has effect only on an entity that has the component anyway.
	decorates string
}

var parts = []part{
	{component: "sprite", fields: []string{"image", "color", "filter"}},
	{component: "border", decorates: "sprite"},
	{component: "nineSlice", decorates: "sprite"},
	{component: "tiled", decorates: "sprite"},
	{component: "text", fields: []string{"size", "color", "font", "align", "valign", "padding", "lineSpacing", "wrap", "overflow", "minSize"}},
	{component: "textOutline", decorates: "text"},
	{component: "textShadow", decorates: "text"},
	{component: "control", fields: []string{"hoverColor", "pressedColor", "focusColor", "disabledOpacity"}},
	{component: "scroll", fields: []string{"barColor", "barWidth"}},
	{component: "dropdown", fields: []string{"listColor", "highlightColor"}},
	{component: "textInput", fields: []string{"keysColor", "highlightColor"}},
}

func partNamed(component string) *part {
	for i := range parts {
		if parts[i].component == component {
			return &parts[i]
		}
	}
	return nil
}

// Decorates returns the component that an entity needs for a style to bring it another, or "" if no style brings that.
func Decorates(component string) string {
	if p := partNamed(component); p != nil {
		return p.decorates
	}
	return ""
}

func (p *part) covers(field string) bool { return p.fields == nil || slices.Contains(p.fields, field) }

// Keys describes a theme file, given a schema that has the built-in components.
func Keys(components *scene.Schema) *scene.Field {
	style := &scene.Field{Kind: scene.KindStruct, Doc: "Values for the components of the entities that name this style."}
	for _, p := range parts {
		component := components.Component(p.component)
		described := scene.Field{Name: p.component, Kind: scene.KindStruct, Doc: component.Doc, Optional: true}
		for _, f := range component.Fields {
			if p.covers(f.Name) {
				f.Optional = true
				described.Fields = append(described.Fields, f)
			}
		}
		style.Fields = append(style.Fields, described)
	}
	project := scene.ProjectField()
	return &scene.Field{Kind: scene.KindStruct, Fields: []scene.Field{
		*project.Child("format"),
		{
			Name: ColorsKey, Kind: scene.KindMap, Default: scene.Map(), Editor: "colors",
			Elem: &scene.Field{Kind: scene.KindColor, Default: scene.Text("#ffffff"), Doc: "A colour, or $ and the name of another."},
			Doc:  "Named colours. Any colour field can use one, as $ and its name.",
		},
		{
			Name: StylesKey, Kind: scene.KindMap, Default: scene.Map(), Editor: "styles", Elem: style,
			Doc: "Named looks for texts, panels and controls. An entity takes one with the component style.",
		},
	}}
}
