package shape_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
)

var files = fstest.MapFS{"main.scene.yaml": {Data: []byte(`
entities:
  - {name: Hero, shape: {kind: circle, size: [20, 20]}}
  - {name: Spikes, transform: {position: [15, 0]}, shape: {size: [16, 16]}}
  - {name: Route, shape: {kind: path, points: [[0, 100], [60, 100], [60, 140]]}}
`)}}

func ExampleOverlapping() {
	g := game.New(files)
	defer g.Close()
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "Touch", Uses: shape.Access()}, func(c *schedule.Context) error {
		for e := range shape.Overlapping(c.World, hierarchy.Find(c.World, "Hero")) {
			fmt.Println(hierarchy.Name(c.World, e))
		}
		return nil
	}))

	if err := g.Tick(); err != nil {
		log.Println(err)
	}
	// Output: Spikes
}

func ExampleAlong() {
	g := game.New(files)
	defer g.Close()
	if err := g.Load(""); err != nil {
		log.Println(err)
	}

	route := g.Find("Route")
	fmt.Println(shape.Length(g.World(), route), shape.Along(g.World(), route, 80))
	// Output: 100 {60 120}
}
