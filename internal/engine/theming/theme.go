package theming

import (
	"errors"
	"image/color"
	"io/fs"
	"maps"
	"slices"

	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/scene"
)

// Theme is the content of a theme file, laid over that of the project's own. It never changes. The
// zero Theme is that of a project with none.
type Theme struct {
	// File is the path of the theme in the project, or "".
	File string
	// Colors and Styles are the names, in the order of the files.
	Colors, Styles []string

	// written holds each colour as it is typed, and colors those that lead to a colour.
	written map[string]scene.Value
	colors  map[string]color.NRGBA
	styles  map[string]scene.Value
	// unreadable says that a file is missing or cannot be parsed, so that its names are not known.
	unreadable bool
}

// Read returns a theme file laid over base, and the file's findings. A missing file, which its
// users report, has neither content nor findings.
func Read(fsys fs.FS, keys *scene.Field, name string, base *Theme) (*Theme, scene.Findings) {
	data, err := scene.ReadFile(fsys, name)
	var d *scene.Document
	if err == nil {
		d, err = scene.Parse(name, data, &scene.Schema{Resource: keys})
	}
	if err == nil {
		t := Of(d, base)
		return t, append(d.Check(nil), t.Check(d)...)
	}
	t := *base
	t.File = name
	t.unreadable = true
	var findings scene.Findings
	if !errors.As(err, &findings) && !errors.Is(err, fs.ErrNotExist) {
		findings = scene.Findings{{File: name, Line: 1, Column: 1, Severity: scene.Unreadable, Message: err.Error()}}
	}
	return &t, findings
}

// Of returns the theme of a document, laid over base.
func Of(d *scene.Document, base *Theme) *Theme {
	t := &Theme{
		File: d.File(), Colors: slices.Clone(base.Colors), Styles: slices.Clone(base.Styles), unreadable: base.unreadable,
		written: map[string]scene.Value{}, colors: map[string]color.NRGBA{}, styles: map[string]scene.Value{},
	}
	maps.Copy(t.written, base.written)
	maps.Copy(t.styles, base.styles)
	for name, value := range d.Value(scene.Root, scene.Path{ColorsKey}).All() {
		if t.written[name].IsZero() {
			t.Colors = append(t.Colors, name)
		}
		t.written[name] = value
	}
	styleField := d.Schema().Field(scene.Path{StylesKey}).Elem
	for name, value := range d.Value(scene.Root, scene.Path{StylesKey}).All() {
		if t.styles[name].IsZero() {
			t.Styles = append(t.Styles, name)
		}
		t.styles[name] = overlay(t.styles[name], styleField.Complete(value))
	}
	t.resolveColors()
	return t
}

// overlay lays one style over another, field by field.
func overlay(under, over scene.Value) scene.Value {
	if under.IsZero() {
		return over
	}
	for component, fields := range over.All() {
		merged := scene.MapOf(under.Get(component).All())
		for field, value := range fields.All() {
			merged = merged.With(field, value)
		}
		under = under.With(component, merged)
	}
	return under
}

// resolveColors follows each chain of names once.
func (t *Theme) resolveColors() {
	followed := map[string]bool{}
	for _, name := range t.Colors {
		var chain []string
		for isName := true; isName && !followed[name]; {
			followed[name] = true
			chain = append(chain, name)
			if c, ok := t.written[name].Color(); ok {
				t.colors[name] = c
				break
			}
			name, isName = themename.OfColor(t.written[name].Text())
		}
		if c, ok := t.colors[name]; ok {
			for _, link := range chain {
				t.colors[link] = c
			}
		}
	}
}

// Color returns the colour of a name, which has no $, and whether the theme has one.
func (t *Theme) Color(name string) (color.NRGBA, bool) {
	c, ok := t.colors[name]
	return c, ok
}

// Resolve returns the colour that the value of a colour field stands for, and whether there is one.
func (t *Theme) Resolve(v scene.Value) (color.NRGBA, bool) {
	if name, named := themename.OfColor(v.Text()); named {
		return t.Color(name)
	}
	return v.Color()
}

// HasStyle reports whether the theme has a style of a name.
func (t *Theme) HasStyle(name string) bool { return !t.styles[name].IsZero() }

// StyleFor returns what a style has for an entity, as a map of components. Its colours may be
// names. has reports whether the entity has a component.
func (t *Theme) StyleFor(name string, has func(component string) bool) scene.Value {
	return scene.MapOf(func(yield func(string, scene.Value) bool) {
		for component, fields := range t.styles[name].All() {
			needed := partNamed(component).decorates
			if needed == "" {
				needed = component
			}
			if has(needed) && !yield(component, fields) {
				return
			}
		}
	})
}
