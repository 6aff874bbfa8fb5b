package main

import (
	"github.com/diorama-editor/diorama/runtime/collision"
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
	_      struct{} `doc:"Counts when the player enters its sensor. Its trigger makes it vanish."`
	Prize  Prize    `choices:"coin,gem,heart" doc:"Coins and gems are counted. A heart gives back a lost one."`
	Points int      `min:"0" doc:"The score for collecting the pickup."`
}

type pickups struct {
	entered ecs.Receiver[collision.Entered]
	pickups ecs.Reader[Pickup]
	lives   ecs.Writer[Life]
	tally   ecs.ResourceWriter[Tally]
}

func (s pickups) collect(*schedule.Context) error {
	for _, touch := range s.entered.Events() {
		pickup, ok := s.pickups.Get(touch.Sensor)
		if !ok || !s.lives.Has(touch.Body) {
			continue
		}
		tally := s.tally.Mut()
		tally.Score += pickup.Points
		switch pickup.Prize {
		case Coin:
			tally.Coins.Found++
		case Gem:
			tally.Gems.Found++
		case Heart:
			life := s.lives.Mut(touch.Body)
			life.Lost = max(life.Lost-1, 0)
		}
	}
	return nil
}
