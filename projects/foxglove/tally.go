package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Tally is how the run is going. Being a resource, it outlasts the level for the ending to show.
type Tally struct {
	Coins, Gems Count
	Score       int
	Time        time.Duration
}

// Count is how many of something have been found.
type Count struct{ Found, Total int }

// countPickups notes how much there is to find, unless the run has begun.
func countPickups(w *ecs.World) {
	tally := ecs.MutResource[Tally](w)
	if tally.Time > 0 {
		return
	}
	totals := map[Prize]int{}
	for _, pickup := range ecs.All[Pickup](w) {
		totals[pickup.Prize]++
	}
	*tally = Tally{Coins: Count{Total: totals[Coin]}, Gems: Count{Total: totals[Gem]}}
}
