package main

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Spring is a toadstool. The fox can walk past it.
type Spring struct {
	_      struct{}  `doc:"Throws up a player that comes down on it. Its tween of the scale then plays again."`
	Size   geom.Vec2 `above:"0" doc:"The box to land in. The middle of its foot is at the entity."`
	Height float64   `min:"0" step:"8" doc:"How high it throws."`
	Squash float64   `min:"0" max:"1" step:"0.01" doc:"How far a bounce flattens it."`
	Bounce Cue       `doc:"Marks a bounce."`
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
	for e, spring := range ecs.All[Spring](w) {
		if body.Velocity.Y <= 0 || !standing(w, e, spring.Size).Overlaps(f.box) {
			continue
		}
		body.launch(spring.Height)
		// The tween takes its start from the squashed scale, and brings it back.
		if tween := ecs.Mut[motion.Tween](w, e); tween != nil {
			tween.Elapsed, ecs.Mut[transform.Transform](w, e).Scale.Y = 0, 1-spring.Squash
		}
		return spring.Bounce.play(w, place(w, e))
	}
	return nil
}
