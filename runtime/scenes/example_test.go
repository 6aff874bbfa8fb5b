package scenes_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

var files = fstest.MapFS{
	"diorama.yaml":     {Data: []byte("{scene: title.scene.yaml, actions: {start: [Enter]}}")},
	"title.scene.yaml": {Data: []byte("entities: [{name: Logo}]")},
	"level.scene.yaml": {Data: []byte("entities: [{name: Knight}]")},
	"bat.scene.yaml":   {Data: []byte("entities: [{name: Bat, children: [{name: Wings}]}]")},
}

func ExampleSwitch() {
	g := game.New(files)
	defer g.Close()
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{
		Name: "Start",
		Uses: []ecs.Term{ecs.ReadsResource[input.Input]()},
	}, func(c *schedule.Context) error {
		if ecs.Resource[input.Input](c.World).Action("start").Pressed {
			return scenes.Switch(c.World, "level.scene.yaml")
		}
		return nil
	}))

	ecs.MutResource[input.Input](g.World()).Set("Enter", 1)
	if err := g.Tick(); err != nil {
		log.Println(err)
	}
	fmt.Println(scenes.Current(g.World()))
	// Output: level.scene.yaml
}

func ExampleAdd() {
	g := game.New(files)
	defer g.Close()
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{
		Name: "Hatch",
		Uses: []ecs.Term{ecs.Spawns()},
	}, func(c *schedule.Context) error {
		bat, err := scenes.Add(c.World, "bat.scene.yaml")
		ecs.Add(c.World, bat, transform.At(geom.V(200, 50)))
		return err
	}))

	if err := g.Tick(); err != nil {
		log.Println(err)
	}
	wings, _ := ecs.Get[transform.Transform](g.World(), g.Find("Bat/Wings"))
	fmt.Println(wings.World.Origin)
	// Output: {200 50}
}

func ExampleSpawn() {
	g := game.New(files)
	defer g.Close()
	g.Systems.Add(schedule.CallbackFunc(schedule.Spec{
		Name: "Haunt",
		Uses: []ecs.Term{ecs.Spawns()},
	}, func(c *schedule.Context) error {
		_, err := scenes.Spawn(c.World, "bat.scene.yaml", hierarchy.Find(c.World, "Knight"), geom.V(0, -40))
		return err
	}))

	if err := g.Load("level.scene.yaml"); err != nil {
		log.Println(err)
	}
	if err := g.Tick(); err != nil {
		log.Println(err)
	}
	wings, _ := ecs.Get[transform.Transform](g.World(), g.Find("Knight/Bat/Wings"))
	fmt.Println(wings.World.Origin)
	// Output: {0 -40}
}
