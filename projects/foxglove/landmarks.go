package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Checkpoint is a lantern. Like a Goal's shape, its shape is so tall that no jump can miss it.
type Checkpoint struct {
	_       struct{} `implies:"shape" doc:"Once its shape is touched, it is where the player comes back after a splash, and its child named Light is on."`
	Reached Cue      `doc:"Marks the player's arrival."`
	Lit     bool     `scene:",computed" doc:"Whether the player has passed the checkpoint."`
}

// Goal is the flag.
type Goal struct {
	_          struct{}      `implies:"shape" doc:"Ends the level when the player touches its shape."`
	Next       string        `asset:"scene" doc:"The scene that follows."`
	Delay      time.Duration `min:"0" doc:"The time to celebrate before the next scene."`
	HeartBonus int           `min:"0" doc:"The score for each heart that is left."`
	Music      ecs.Entity    `entity:"sound" doc:"The music that stops, to make way for the fanfare."`
	Reached    Cue           `doc:"Marks the player's arrival."`
}

func checkpointSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Checkpoints", If: playing, Uses: foxAccess(ecs.Writes[Checkpoint](), ecs.Writes[Life](), ecs.Spawns()),
	}, light)
}

func goalSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Goal", If: playing,
		Uses: foxAccess(ecs.Reads[Goal](), ecs.Writes[Life](), ecs.WritesResource[Tally](), ecs.Spawns()),
	}, finish)
}

func light(c *schedule.Context) error {
	w := c.World
	f, ok := findFox(w)
	if !ok {
		return nil
	}
	for e, checkpoint := range touching[Checkpoint](w, f) {
		if checkpoint.Lit {
			continue
		}
		ecs.Mut[Checkpoint](w, e).Lit = true
		ecs.Mut[Life](w, f.entity).Respawn = e
		lamp := hierarchy.FindIn(w, e, "Light")
		hierarchy.SetActive(w, lamp, true)
		return checkpoint.Reached.play(w, place(w, lamp))
	}
	return nil
}

func finish(c *schedule.Context) error {
	w := c.World
	if f, ok := findFox(w); ok {
		for e, goal := range touching[Goal](w, f) {
			life := ecs.Mut[Life](w, f.entity)
			life.State = Home
			life.Timer = goal.Delay
			life.Immune = 0
			ecs.MutResource[Tally](w).Score += goal.HeartBonus * life.heartsLeft()
			hierarchy.SetActive(w, goal.Music, false)
			return goal.Reached.play(w, place(w, e))
		}
	}
	for _, goal := range ecs.All[Goal](w) {
		for _, life := range ecs.All[Life](w) {
			if life.State == Home && life.Timer == 0 {
				return scenes.Switch(w, goal.Next)
			}
		}
	}
	return nil
}
