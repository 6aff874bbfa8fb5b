package ops

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/scene"
)

var stylePath = scene.Path{theming.Component, "name"}

// StyleOf returns what the style of an entity has for it, as a map of components.
func StyleOf(d *scene.Document, theme *theming.Theme, h scene.Handle) scene.Value {
	name := d.Value(h, stylePath).Text()
	if name == "" || h == scene.Root {
		return scene.Value{}
	}
	components := d.Components(h)
	return theme.StyleFor(name, func(component string) bool { return slices.Contains(components, component) })
}

// Styled returns a component as the entity writes it, with the fields that its style adds.
func Styled(d *scene.Document, theme *theming.Theme, h scene.Handle, component string) scene.Value {
	own := d.Value(h, scene.Path{component})
	fromStyle := StyleOf(d, theme, h).Get(component)
	if own.IsZero() {
		return fromStyle
	}
	for field, value := range fromStyle.All() {
		if d.Value(h, scene.Path{component, field}).IsZero() {
			own = own.With(field, value)
		}
	}
	return own
}

// Restyle returns the edit that gives an entity a style, and removes the values of its own that would
// stand in the way of that one's look.
func Restyle(h scene.Handle, name string, look scene.Value) scene.Edit {
	return func(tx *scene.Tx) error {
		d := tx.Document()
		if err := tx.Set(h, stylePath, scene.Text(name)); err != nil {
			return err
		}
		if d.Origin(h).Instance != scene.Root { // removing would bring the defaults, not the style
			return nil
		}
		for component, fields := range look.All() {
			for field := range fields.All() {
				if err := tx.Unset(h, scene.Path{component, field}); err != nil {
					return err
				}
			}
			// The style brings such a component, if the entity has what that goes with.
			base := theming.Decorates(component)
			if base != "" && !d.Value(h, scene.Path{base}).IsZero() && d.Value(h, scene.Path{component}).Equal(scene.Map()) {
				if err := tx.Unset(h, scene.Path{component}); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

// adoptStyle lets a new entity leave its look to the style that it names or, if the theme has none such, do without it.
func adoptStyle(tx *scene.Tx, theme *theming.Theme, h scene.Handle) error {
	d := tx.Document()
	name := d.Value(h, stylePath).Text()
	if !theme.HasStyle(name) {
		return tx.Unset(h, stylePath[:1])
	}
	return Restyle(h, name, StyleOf(d, theme, h))(tx)
}
