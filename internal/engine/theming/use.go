package theming

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/scene"
)

// Use is what an entity takes from the theme. The entity keeps it as a component, so that it can
// follow a change of theme. It is plain data, which outlasts a new build of the game.
type Use struct {
	Style string
	// Own lists what the entity has in spite of any style: components, and fields such as sprite.color.
	Own    []string
	Colors []ColorUse
}

// ColorUse is a field that names a colour.
type ColorUse struct {
	Path []string
	Name string
}

// MayNameColor is a quick test, which passes any value that names a colour, and few others.
func MayNameColor(v scene.Value) bool {
	for _, inner := range v.All() {
		if MayNameColor(inner) {
			return true
		}
	}
	for i := range v.Len() {
		if MayNameColor(v.Index(i)) {
			return true
		}
	}
	return strings.HasPrefix(strings.TrimLeft(v.Text(), " "), themename.Sigil)
}

// UseOf returns what an entity with the given components takes from the theme. No string in it shares
// memory with the scene's text.
func UseOf(schema *scene.Schema, written iter.Seq2[string, scene.Value]) (use Use) {
	for key, value := range written {
		f := schema.Component(key)
		if f == nil {
			continue
		}
		if f.Name == Component {
			use.Style = strings.Clone(f.Complete(value).Get("name").Text())
		}
		use.noteOwn(f, value)
		use.noteColors(scene.Path{f.Name}, f, value)
	}
	return use
}

func (use *Use) noteOwn(component *scene.Field, v scene.Value) {
	if partNamed(component.Name) == nil {
		return
	}
	use.Own = append(use.Own, component.Name)
	for key := range v.All() {
		if field := component.Child(key); field != nil {
			use.Own = append(use.Own, component.Name+"."+field.Name)
		}
	}
}

func (use *Use) noteColors(p scene.Path, f *scene.Field, v scene.Value) {
	switch f.Kind {
	case scene.KindColor:
		if name, named := themename.OfColor(v.Text()); named {
			use.Colors = append(use.Colors, ColorUse{Path: p, Name: strings.Clone(name)})
		}
	case scene.KindList:
		for i, item := range v.Items() {
			use.noteColors(p.With(strconv.Itoa(i)), f.Elem, item)
		}
	case scene.KindStruct:
		for key, value := range v.All() {
			if child := f.Child(key); child != nil && !child.Computed {
				use.noteColors(p.With(child.Name), child, value)
			}
		}
	default:
	}
}

// Look returns those of an entity's values that a style could give in their place, as a map of
// components. It leaves out the fields that have their defaults.
func Look(schema *scene.Schema, value func(component string) scene.Value) scene.Value {
	look := scene.Map()
	for _, p := range parts {
		component := schema.Component(p.component)
		v := value(p.component)
		if v.IsZero() {
			continue
		}
		fields := scene.Map()
		for key, own := range component.Complete(v).All() {
			if p.covers(key) && !own.Equal(component.Child(key).Default) {
				fields = fields.With(key, own)
			}
		}
		if p.decorates != "" || !fields.Equal(scene.Map()) {
			look = look.With(p.component, fields)
		}
	}
	return look
}

// Setting is a value that a theme gives to an entity. One with no Value gives a whole component.
type Setting struct {
	Path  scene.Path
	Value scene.Value
}

// Settings returns all that the theme gives to an entity, each component before its fields. has
// reports whether the entity has a component.
func (t *Theme) Settings(schema *scene.Schema, use Use, has func(component string) bool) (settings []Setting) {
	for component, fields := range t.StyleFor(use.Style, has).All() {
		if partNamed(component).decorates != "" && !slices.Contains(use.Own, component) {
			settings = append(settings, Setting{Path: scene.Path{component}})
		}
		for field, value := range fields.All() {
			p := scene.Path{component, field}
			if c, ok := t.Resolve(value); ok && schema.Field(p).Kind == scene.KindColor {
				value = scene.Color(c)
			}
			if !slices.Contains(use.Own, p.String()) {
				settings = append(settings, Setting{p, value})
			}
		}
	}
	for _, named := range use.Colors {
		if c, ok := t.Color(named.Name); ok {
			settings = append(settings, Setting{named.Path, scene.Color(c)})
		}
	}
	return settings
}
