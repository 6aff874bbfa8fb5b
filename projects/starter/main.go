// This is a Diorama game. Play it with "go run .", and edit it with "diorama .".
package main

import (
	"log"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Player is a component. Add a field and save this file, and the inspector shows it.
type Player struct {
	Speed float64 `min:"0" doc:"The speed, in units a second."`
}

// walk is a system: on each tick it runs for every entity that has a Player.
func walk(c *schedule.Context, _ ecs.Entity, t *transform.Transform, p Player) error {
	in := ecs.Resource[input.Input](c.World)
	heading := geom.V(in.Axis("left", "right"), in.Axis("up", "down"))
	if heading.Len() > 1 {
		heading = heading.Unit()
	}
	t.Position = t.Position.Add(heading.Scale(p.Speed * c.Delta))
	return nil
}

func main() {
	g := game.New(game.Files())
	game.Register(g, "game.Player", Player{Speed: 200})
	g.Systems.Add(schedule.Each2(schedule.Spec{
		Name: "Walk",
		Uses: []ecs.Term{ecs.ReadsResource[input.Input]()},
	}, walk))
	if err := g.Run(); err != nil {
		log.Fatal(err)
	}
}
