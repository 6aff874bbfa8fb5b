// Tavern is a settings menu and an inventory in three languages. Play it with "go run .", and
// edit it with "diorama .".
//
// Layout, focus, scrolling and going from menu to menu are all in the scene. The code only says
// what the settings and the items mean.
package main

import (
	"log"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
)

func main() {
	if err := newGame().Run(); err != nil {
		log.Fatal(err)
	}
}

// newGame returns the whole game, for main and for the tests.
func newGame() *game.Game {
	g := game.New(game.Files())
	game.Register(g, "game.Volume", Volume{Group: "master"})
	game.Register(g, "game.Pack", Pack{Capacity: 40})
	game.Register(g, "game.Item", Item{Count: 1, Quality: 1})
	g.Systems.Add(volumeSystem(), languageSystem(), greetingSystem(), useSystem(), detailsSystem(), loadSystem())
	return g
}

func find(w *ecs.World, id string) ecs.Entity { return hierarchy.Find(w, "@"+id) }

// part returns a component, for writing, of the entity with an id. If the scene has none, the
// writes go nowhere, so any part of a menu can be deleted.
func part[T any](w *ecs.World, id string) *T {
	if c := ecs.Mut[T](w, find(w, id)); c != nil {
		return c
	}
	return new(T)
}

// say points a text at a key rather than at its translation, so that it follows the language.
func say(w *ecs.World, id, key string, args ...string) {
	text := part[render.Text](w, id)
	text.Key = key
	text.Args = args
}
