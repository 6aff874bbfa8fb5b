package main

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/runtime/schedule"
)

// tick returns the length of a tick.
func tick(c *schedule.Context) time.Duration { return time.Duration(c.Delta * float64(time.Second)) }

// countDown takes a tick off each timer. They stop at 0.
func countDown(c *schedule.Context, timers ...*time.Duration) {
	for _, timer := range timers {
		*timer = max(*timer-tick(c), 0)
	}
}

// approach moves a value towards a goal by at most step.
func approach(value, goal, step float64) float64 {
	return value + min(max(goal-value, -step), step)
}

// easing returns the share of the way to cover in this tick, to cover about two thirds in lag.
func easing(c *schedule.Context, lag time.Duration) float64 {
	return 1 - math.Exp(-c.Delta/lag.Seconds())
}

// sign returns -1 for left and 1 for right.
func sign(x float64) float64 { return math.Copysign(1, x) }
