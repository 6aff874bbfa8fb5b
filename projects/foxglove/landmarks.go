package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Checkpoint is a lantern. Like a Goal it counts at any height, so no jump can miss it.
type Checkpoint struct {
	_       struct{} `doc:"Once passed, it is where the player comes back after a splash, and its child named Light is on."`
	Reached Cue      `doc:"Marks its being passed."`
	Lit     bool     `scene:",computed" doc:"Whether it has been passed."`
}

// Goal is the flag.
type Goal struct {
	_          struct{}      `doc:"Ends the level when the player passes it."`
	Next       string        `asset:"scene" doc:"The scene that follows."`
	Delay      time.Duration `min:"0" doc:"The time to celebrate before that."`
	HeartBonus int           `min:"0" doc:"The score for each heart that is left."`
	Music      ecs.Entity    `entity:"sound" doc:"Stops, to make way for the fanfare."`
	Reached    Cue           `doc:"Marks its being passed."`
}

func checkpointSystem() schedule.System {
	return schedule.Each(schedule.Spec{
		Name: "Checkpoints", If: playing, Uses: foxAccess(ecs.Writes[Life](), ecs.Spawns()),
	}, light)
}

func goalSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Goal", If: playing,
		Uses: foxAccess(ecs.Reads[Goal](), ecs.Writes[Life](), ecs.WritesResource[Tally](), ecs.Spawns()),
	}, finish)
}

// passed returns the fox, if it has come as far as e.
func passed(w *ecs.World, e ecs.Entity) (fox, bool) {
	f, ok := findFox(w)
	return f, ok && f.box.Max.X >= place(w, e).X
}

func light(c *schedule.Context, e ecs.Entity, checkpoint *Checkpoint) error {
	w := c.World
	f, ok := passed(w, e)
	if !ok || checkpoint.Lit {
		return nil
	}
	checkpoint.Lit, ecs.Mut[Life](w, f.entity).Respawn = true, e
	lamp := hierarchy.FindIn(w, e, "Light")
	hierarchy.SetActive(w, lamp, true)
	return checkpoint.Reached.play(w, place(w, lamp))
}

func finish(c *schedule.Context) error {
	w := c.World
	for e, goal := range ecs.All[Goal](w) {
		if f, ok := passed(w, e); ok {
			life := ecs.Mut[Life](w, f.entity)
			life.State, life.Timer, life.Immune = Home, goal.Delay, 0
			ecs.MutResource[Tally](w).Score += goal.HeartBonus * life.heartsLeft()
			hierarchy.SetActive(w, goal.Music, false)
			return goal.Reached.play(w, place(w, e))
		}
		for _, life := range ecs.All[Life](w) {
			if life.State == Home && life.Timer == 0 {
				return scenes.Switch(w, goal.Next)
			}
		}
	}
	return nil
}
