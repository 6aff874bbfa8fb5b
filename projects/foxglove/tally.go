package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Tally is how the run is going. Being a resource, it outlasts the level for the ending to show.
type Tally struct {
	Coins, Gems Count
	Score       int
	Time        time.Duration
}

// Count is how many of something have been found.
type Count struct{ Found, Total int }

// resetTally starts a new run, if the scene that has just been loaded has a goal to run for.
func resetTally(w *ecs.World) {
	for range ecs.All[Goal](w) {
		totals := map[Prize]int{}
		for _, pickup := range ecs.All[Pickup](w) {
			totals[pickup.Prize]++
		}
		*ecs.MutResource[Tally](w) = Tally{Coins: Count{Total: totals[Coin]}, Gems: Count{Total: totals[Gem]}}
	}
}

func clockSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "Clock", If: playing, Uses: foxAccess(ecs.WritesResource[Tally]()),
	}, func(c *schedule.Context) error {
		if _, ok := findFox(c.World); ok {
			ecs.MutResource[Tally](c.World).Time += tick(c)
		}
		return nil
	})
}
