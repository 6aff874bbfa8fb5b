// Package save writes and loads saved games.
//
// A saved game holds the name of the scene, the entities that are kept, what has changed in the
// entities with a persist.Saved in every scene so far, and the resources that have been given to
// game.RegisterSaved. It goes by ids and the keys of fields, so it still loads after levels and
// structs have been edited.
//
// A slot is a name of letters, digits, spaces and dashes. Any system may call these functions
// without declaring anything; if it then fails, they have no effect.
package save

import (
	"errors"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// ErrDamaged is in the error for a saved game that cannot be understood. Such a file is never
// replaced: ask the player, and [Delete] it.
var ErrDamaged = savefile.ErrDamaged

var errNoGame = errors.New("save: this world has no project; use that of a game.Game, once it has loaded a scene")

func with(w *ecs.World, slot string, do func(*stage.Stage, *ecs.World, string) error) error {
	s := stage.Of(w)
	if s == nil {
		return errNoGame
	}
	return do(s, w, slot)
}

// Write saves the game when the tick ends, after any switch of scene. It replaces the slot whole or
// not at all. If the disk refuses, that is a failure of the tick, under the name diorama.Saves.
func Write(w *ecs.World, slot string) error { return with(w, slot, (*stage.Stage).WriteSave) }

// Load goes on with a saved game when the tick ends, as a switch of scene does. For a slot that is
// empty, the error holds fs.ErrNotExist.
func Load(w *ecs.World, slot string) error { return with(w, slot, (*stage.Stage).LoadSave) }

// Delete removes a saved game when the tick ends.
func Delete(w *ecs.World, slot string) error { return with(w, slot, (*stage.Stage).RemoveSave) }

// Slots returns the names of the saved games, sorted.
func Slots(w *ecs.World) (slots []string) {
	s := stage.Of(w)
	if s == nil {
		return nil
	}
	for _, name := range s.Storage.Names() {
		if slot, isGame := strings.CutSuffix(name, savefile.GameSuffix); isGame {
			slots = append(slots, slot)
		}
	}
	return slots
}

// Reset forgets all progress, for a new game: the next scene starts as its file has it, with nothing
// kept, and the saved resources have their defaults. It is a structural change, and deletes no file.
func Reset(w *ecs.World) {
	if s := stage.Of(w); s != nil {
		s.ResetProgress(w)
	}
}

// Version returns the project's saveVersion as it was when the loaded game was written, so that OnLoad
// can bring an older one up to date. With no game loaded, it is the present one.
func Version(w *ecs.World) int {
	if s := stage.Of(w); s != nil {
		return s.LoadedVersion(w)
	}
	return 0
}
