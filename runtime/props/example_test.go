package props_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/props"
)

func ExampleProperties() {
	g := game.New(fstest.MapFS{"main.scene.yaml": {Data: []byte(`
entities:
  - properties:
      class: chest
      values: [{name: coins, value: 12}, {name: locked, value: true}]
`)}})
	defer g.Close()
	if err := g.Load(""); err != nil {
		log.Println(err)
	}

	for _, p := range ecs.All[props.Properties](g.World()) {
		fmt.Println(p.Class, p.Values.Int("coins"), p.Values.Bool("locked"))
	}
	// Output: chest 12 true
}
