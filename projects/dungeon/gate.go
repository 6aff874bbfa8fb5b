package main

import (
	"strconv"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Gate bars a door until a room is clear.
type Gate struct {
	_       struct{}   `doc:"Despawns the entity once another has no children left."`
	Guards  ecs.Entity `doc:"The entity whose children guard the gate."`
	Counter ecs.Entity `entity:"text" doc:"A text whose argument is the number of guards."`
	Sound   string     `asset:"sound" doc:"A sound for the opening."`
}

type gates struct{ texts ecs.Writer[render.Text] }

func (s gates) guard(c *schedule.Context, e ecs.Entity, gate *Gate) error {
	left := len(hierarchy.Children(c.World, gate.Guards))
	if text := s.texts.Mut(gate.Counter); text != nil {
		text.Args = []string{strconv.Itoa(left)}
	}
	if left == 0 {
		play(c.World, gate.Sound)
		c.World.Despawn(e)
	}
	return nil
}
