package main

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Prize is what a pickup gives.
type Prize uint8

// The prizes, in the order of the choices of Pickup.Prize.
const (
	Coin Prize = iota
	Gem
	Heart
)

// Pickup is a coin, a gem or a heart.
type Pickup struct {
	_      struct{} `implies:"shape" doc:"Is collected when the player touches its shape."`
	Prize  Prize    `choices:"coin,gem,heart" doc:"Coins and gems are counted. A heart gives back a lost one."`
	Points int      `min:"0" doc:"The score for collecting the pickup."`
	Taken  Cue      `doc:"Marks the collecting of the pickup."`
}

func pickupSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Pickups", If: playing,
		Uses: foxAccess(ecs.Reads[Pickup](), ecs.Writes[Life](), ecs.WritesResource[Tally](), ecs.Spawns()),
	}, collect)
}

func collect(c *schedule.Context) error {
	w := c.World
	f, ok := findFox(w)
	if !ok {
		return nil
	}
	for e, pickup := range touching[Pickup](w, f) {
		tally := ecs.MutResource[Tally](w)
		tally.Score += pickup.Points
		switch pickup.Prize {
		case Coin:
			tally.Coins.Found++
		case Gem:
			tally.Gems.Found++
		case Heart:
			life := ecs.Mut[Life](w, f.entity)
			life.Lost = max(life.Lost-1, 0)
		}
		w.Despawn(e)
		if err := pickup.Taken.play(w, place(w, e)); err != nil {
			return err
		}
	}
	return nil
}
