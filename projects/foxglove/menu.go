package main

import (
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Menu is open while its entity is active. Its buttons are built-in ones, which need no code.
type Menu struct {
	_ struct{} `doc:"Play stops while the entity is active."`
}

// playing is the run condition of all that a pause stops.
func playing(c *schedule.Context) bool {
	for range c.World.Query(ecs.With[Menu]()) {
		return false
	}
	return true
}
