// Package scenes lets a running game go on to another scene, or load one into its world.
//
// Scenes are named by their paths in the project. A system may call these functions; if it then
// fails, they have no effect. They work in the editor's play mode too, where they see changes
// that are not yet saved.
//
// If a scene cannot be read or has errors, they return those at once, as scene.Findings, and
// change nothing.
package scenes

import (
	"errors"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
)

var errNoGame = errors.New("scenes: this world has no project; use that of a game.Game, once it has loaded a scene")

// Switch replaces all entities by those of a scene when the tick ends. Resources stay, as do
// entities with a persist.Keep, and the game's OnLoad is called. Of several calls in one tick, the last in the schedule's order counts.
func Switch(w *ecs.World, name string) error {
	s := stage.Of(w)
	if s == nil {
		return errNoGame
	}
	return s.Switch(w, name)
}

// Add loads a scene into the world, at the top of the hierarchy, and returns one entity for it:
// the scene's own top entity if it has just one, and otherwise a new one that holds them. Move,
// reparent or despawn that to do so to all. The file is read only the first time.
//
// It is a structural change, like [ecs.World.Spawn], and a system must declare [ecs.Spawns].
//
// A reference in the scene means the entity of that id in this copy, or else in the world. An
// id that the world has already stays with its holder.
func Add(w *ecs.World, name string) (ecs.Entity, error) {
	s := stage.Of(w)
	if s == nil {
		return 0, errNoGame
	}
	return s.Add(w, name)
}

// Spawn is [Add] for a prefab: it also makes the new entity the last child of parent, which may be
// the zero Entity, and puts it at a position there.
func Spawn(w *ecs.World, prefab string, parent ecs.Entity, at geom.Vec2) (ecs.Entity, error) {
	s := stage.Of(w)
	if s == nil {
		return 0, errNoGame
	}
	return s.Spawn(w, prefab, parent, at)
}

// SpawnWith is [Spawn] for an instance that no system sees without its parts, such as a bullet's velocity.
func SpawnWith(w *ecs.World, prefab string, parent ecs.Entity, at geom.Vec2, parts ...ecs.Part) (ecs.Entity, error) {
	e, err := Spawn(w, prefab, parent, at)
	w.Defer(func(w *ecs.World) {
		for _, part := range parts {
			part(w, e)
		}
	})
	return e, err
}

// Arrive is [Switch] with the players at a door of that scene: the entities that have a controller,
// and the characters that are kept. With "" for the scene, they go to a door of the present one.
func Arrive(w *ecs.World, name, door string) error {
	s := stage.Of(w)
	if s == nil {
		return errNoGame
	}
	return s.Arrive(w, name, door)
}

// Fade is [Arrive] behind a fade to black and back, which takes some time in all. The door may be "".
// While the screen darkens, further calls are ignored.
func Fade(w *ecs.World, name, door string, duration time.Duration) error {
	s := stage.Of(w)
	if s == nil {
		return errNoGame
	}
	return s.Fade(w, name, door, duration)
}

// Current returns the name of the scene that was last loaded or switched to. Switching to it
// starts it afresh.
func Current(w *ecs.World) string { return stage.Current(w) }
