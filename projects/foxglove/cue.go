package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
)

// Cue is what marks an event for the player. Either part may be left out.
type Cue struct {
	Sound string `asset:"sound" doc:"A sound that plays once."`
	Burst string `asset:"scene" doc:"A prefab that is spawned at the spot. Its root needs a game.Lifetime."`
}

// play makes the sound, and the burst at a point of the world. A system must declare Spawns.
func (c Cue) play(w *ecs.World, at geom.Vec2) error {
	if c.Sound != "" {
		sound.Once(w, sound.New(c.Sound))
	}
	if c.Burst == "" {
		return nil
	}
	_, err := scenes.Spawn(w, c.Burst, 0, at)
	return err
}

// Lifetime clears away bursts and stomped enemies.
type Lifetime struct {
	_    struct{}      `doc:"Despawns the entity after a time."`
	Left time.Duration `min:"0" doc:"The time that the entity has left."`
}

func lifetimeSystem() schedule.System {
	return schedule.Each(schedule.Spec{Name: "Lifetime"}, func(c *schedule.Context, e ecs.Entity, l *Lifetime) error {
		countDown(c, &l.Left)
		if l.Left == 0 {
			c.World.Despawn(e)
		}
		return nil
	})
}
