package main

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Cue is what marks an event for the player. Either part may be left out.
type Cue struct {
	Sound string `asset:"sound" doc:"A sound that plays once."`
	Burst string `asset:"scene" doc:"A prefab that is spawned at the spot. Its root needs a lifetime."`
}

// cues is the part of a system that plays them.
type cues struct {
	_ ecs.Spawner
	_ ecs.Reader[transform.Transform]
}

// play makes a cue's sound, and its burst where an entity is.
func (cues) play(w *ecs.World, cue Cue, at ecs.Entity) error {
	if cue.Sound != "" {
		sound.Once(w, sound.New(cue.Sound))
	}
	if cue.Burst == "" {
		return nil
	}
	_, err := scenes.Spawn(w, cue.Burst, 0, transform.Position(w, at))
	return err
}
