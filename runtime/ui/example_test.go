package ui_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// menu has a button in the middle of a screen of 1280 by 720 pixels.
var menu = fstest.MapFS{"main.scene.yaml": {Data: []byte(`
entities:
  - canvas: {}
    children:
      - {id: play, rect: {}, button: {}}
`)}}

// click plays the part of the mouse.
func click(g *game.Game, x, y float64) {
	for _, value := range []float64{1, 0} {
		in := ecs.MutResource[input.Input](g.World())
		in.Pointer = geom.V(x, y)
		in.Set("MouseLeft", value)
		if err := g.Tick(); err != nil {
			log.Println(err)
		}
	}
}

func ExampleClicked() {
	g := game.New(menu)
	defer g.Close()
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{
		Name: "Menu",
		Uses: []ecs.Term{ecs.Receives[ui.Clicked]()},
	}, func(c *schedule.Context) error {
		for _, clicked := range ecs.Events[ui.Clicked](c.World) {
			if clicked.Entity == hierarchy.Find(c.World, "@play") {
				fmt.Println("the game begins")
			}
		}
		return nil
	}))

	click(g, 640, 360)
	// Output: the game begins
}

// A system that reads the mouse itself, not through an action, asks whether the interface took it.
func ExampleState() {
	g := game.New(menu)
	defer g.Close()
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{
		Name: "Walk",
		Uses: []ecs.Term{ecs.ReadsResource[input.Input](), ecs.ReadsResource[ui.State]()},
	}, func(c *schedule.Context) error {
		in := ecs.Resource[input.Input](c.World)
		if in.Control("MouseLeft").Pressed && !ecs.Resource[ui.State](c.World).TookPointer {
			fmt.Println("walk to", in.Pointer)
		}
		return nil
	}))

	click(g, 640, 360) // on the button
	click(g, 100, 50)
	// Output: walk to {100 50}
}
