// Package props holds data that a level gives a game by name, such as the classes and custom
// properties of an imported map. For data of its own making, a game is better served by a component.
package props

import (
	"image/color"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/scene"
)

// Properties is the component "properties".
type Properties struct {
	_      struct{} `doc:"A class and named values, for the game to read."`
	Class  string   `doc:"What kind of thing the entity is."`
	Values List     `doc:"The named values, in any order."`
}

// Property is one named value.
type Property struct {
	Name   string     `doc:"The property's name. The members of a nested class are joined by dots."`
	Value  string     `doc:"A text, number, true or false, colour or path."`
	Entity ecs.Entity `doc:"The entity that the property refers to, if any."`
}

// List is a list of properties. For a property that is missing or of another type, its methods return the zero value.
type List []Property

// Lookup returns the first property of a name, and whether there is one.
func (l List) Lookup(name string) (Property, bool) {
	for _, p := range l {
		if p.Name == name {
			return p, true
		}
	}
	return Property{}, false
}

// Text returns a value as it is written.
func (l List) Text(name string) string {
	p, _ := l.Lookup(name)
	return p.Value
}

// Entity returns the entity that a property refers to.
func (l List) Entity(name string) ecs.Entity {
	p, _ := l.Lookup(name)
	return p.Entity
}

// Float returns a property as a number.
func (l List) Float(name string) float64 {
	f, _ := scene.Text(l.Text(name)).Float()
	return f
}

// Int returns a property as a whole number.
func (l List) Int(name string) int {
	i, _ := scene.Text(l.Text(name)).Int()
	return int(i)
}

// Bool returns a property that is written as true or false.
func (l List) Bool(name string) bool {
	b, _ := scene.Text(l.Text(name)).Bool()
	return b
}

// Color returns a property that is written as #rgb, #rrggbb or #rrggbbaa.
func (l List) Color(name string) color.NRGBA {
	c, _ := scene.Text(l.Text(name)).Color()
	return c
}
