package ops

import (
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/scene"
)

// Moved returns the path that an asset has once a file, or a folder that it is in, has moved.
func Moved(asset, from, to string) (path string, moved bool) {
	if rest, ok := strings.CutPrefix(asset, from); ok && (rest == "" || rest[0] == '/') {
		return to + rest, true
	}
	return asset, false
}

// Relink returns the edit that makes every use of a file or folder a use of another.
func Relink(from, to string) scene.Edit {
	return func(tx *scene.Tx) error {
		var assignments []Assignment
		for _, reference := range assets.References(tx.Document()) {
			if file, moved := Moved(reference.File, from, to); moved {
				assignments = append(assignments, Assignment{Entity: reference.Entity, Path: reference.Field, Value: scene.Text(file)})
			}
		}
		return Assign(assignments...)(tx)
	}
}

// Mentions reports whether a component that the schema does not know has a path in it.
func Mentions(d *scene.Document, path string) bool {
	for h := range d.All() {
		for name, value := range d.Written(h) {
			if d.Schema().Component(name) == nil && strings.Contains(value.String(), path) {
				return true
			}
		}
	}
	return false
}
