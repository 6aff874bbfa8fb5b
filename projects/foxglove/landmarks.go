package main

import (
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/save"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Checkpoint is a lantern. Like a Goal's sensor, its sensor is so tall that no jump can miss it.
type Checkpoint struct {
	_ struct{} `doc:"Once the player has entered its sensor, it is where they come back after a splash."`
}

// Goal is the flag. Its trigger starts the timer that leads to the ending.
type Goal struct {
	_          struct{} `doc:"Ends the run when the player enters its sensor."`
	HeartBonus int      `min:"0" doc:"The score for each heart that is left."`
}

// Deep is the river.
type Deep struct {
	_ struct{} `doc:"A player that enters its sensor loses a heart, and goes back to the last checkpoint."`
}

type landmarks struct {
	entered     ecs.Receiver[collision.Entered]
	checkpoints ecs.Reader[Checkpoint]
	goals       ecs.Reader[Goal]
	deeps       ecs.Reader[Deep]
	lives       ecs.Writer[Life]
	tally       ecs.ResourceWriter[Tally]
	cues
}

func (s landmarks) reach(c *schedule.Context) error {
	for _, touch := range s.entered.Events() {
		switch life := s.lives.Mut(touch.Body); {
		case life == nil || !life.inPlay():
		case s.checkpoints.Has(touch.Sensor):
			life.Respawn = touch.Sensor
		case s.goals.Has(touch.Sensor):
			life.State = Home
			life.Immune = 0
			s.tally.Mut().Score += s.goals.Of(touch.Sensor).HeartBonus * life.heartsLeft()
			return save.Delete(c.World, "save")
		case s.deeps.Has(touch.Sensor):
			life.loseHeart(Sunk, life.Wait)
			return s.play(c.World, life.Splash, touch.Body)
		}
	}
	return nil
}

// Spring is a toadstool. The fox can walk past it.
type Spring struct {
	_      struct{} `doc:"Throws up a player that comes down in its sensor. Its tween of the scale then plays again."`
	Height float64  `min:"0" step:"8" doc:"How high the spring throws the player."`
	Squash float64  `min:"0" max:"1" step:"0.01" doc:"How far a bounce flattens the spring."`
	Bounce Cue      `doc:"Marks a bounce."`
}

type springs struct {
	characters ecs.Writer[collision.Character]
	tweens     ecs.Writer[motion.Tween]
	transforms ecs.Writer[transform.Transform]
	cues
}

func (s springs) bounce(c *schedule.Context, e ecs.Entity, spring *Spring) error {
	for fox := range collision.Inside(c.World, e) {
		if s.characters.Of(fox).Velocity.Y <= 0 {
			continue
		}
		s.characters.Mut(fox).Launch(spring.Height)
		// The tween takes its start from the squashed scale, and brings it back.
		if tween := s.tweens.Mut(e); tween != nil {
			tween.Elapsed = 0
			s.transforms.Mut(e).Scale.Y = 1 - spring.Squash
		}
		return s.play(c.World, spring.Bounce, e)
	}
	return nil
}
