package main

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Spring is a toadstool. The fox can walk past it.
type Spring struct {
	_      struct{} `implies:"shape" doc:"Throws up a player that comes down into its shape. Its tween of the scale then plays again."`
	Height float64  `min:"0" step:"8" doc:"How high the spring throws the player."`
	Squash float64  `min:"0" max:"1" step:"0.01" doc:"How far a bounce flattens the spring."`
	Bounce Cue      `doc:"Marks a bounce."`
}

func springSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Springs", If: playing,
		Uses: foxAccess(
			ecs.Reads[Spring](), ecs.Writes[Body](), ecs.Writes[motion.Tween](),
			ecs.Writes[transform.Transform](), ecs.Spawns(),
		),
	}, bounce)
}

func bounce(c *schedule.Context) error {
	w := c.World
	f, ok := findFox(w)
	if !ok {
		return nil
	}
	body := ecs.Mut[Body](w, f.entity)
	if body.Velocity.Y <= 0 {
		return nil
	}
	for e, spring := range touching[Spring](w, f) {
		body.launch(spring.Height)
		// The tween takes its start from the squashed scale, and brings it back.
		if tween := ecs.Mut[motion.Tween](w, e); tween != nil {
			tween.Elapsed = 0
			ecs.Mut[transform.Transform](w, e).Scale.Y = 1 - spring.Squash
		}
		return spring.Bounce.play(w, place(w, e))
	}
	return nil
}
