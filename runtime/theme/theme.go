// Package theme lets a running game change its look.
//
// Scenes need none of this to use the project's theme: a colour field names one of its colours as
// $accent, and the component style names one of its styles. Any system may call these functions
// without declaring anything.
package theme

import (
	"errors"
	"image/color"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

var errNoGame = errors.New("theme: this world has no project; use that of a game.Game, once it has loaded a scene")

// Set goes over to the theme at a path of the project, or for "" back to the project's own. What
// that file leaves out comes from the project's own. It is a structural change, which sets every
// value that the two themes give differently, and lasts through switches of scene.
func Set(w *ecs.World, file string) error {
	s := stage.Of(w)
	if s == nil {
		return errNoGame
	}
	return s.SwitchTheme(w, file)
}

// Current returns the path of the theme in use, or "" if there is none.
func Current(w *ecs.World) string {
	s := stage.Of(w)
	if s == nil {
		return ""
	}
	return s.Theme().File
}

// Color returns a colour of the theme in use, named without its $, and whether there is one.
func Color(w *ecs.World, name string) (color.NRGBA, bool) {
	s := stage.Of(w)
	if s == nil {
		return color.NRGBA{}, false
	}
	return s.Theme().Color(name)
}

// SetStyle gives an entity a style of the theme, or none for "". It is a structural change. What
// the entity has set for itself, in its scene or by code before it had a style, stays.
func SetStyle(w *ecs.World, e ecs.Entity, name string) error {
	s := stage.Of(w)
	if s == nil {
		return errNoGame
	}
	return s.SetStyle(w, e, name)
}
