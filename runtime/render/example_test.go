package render_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/render"
)

// A game plays a clip by naming it, and watches Done for its end.
func ExampleAnimation() {
	g := game.New(fstest.MapFS{"main.scene.yaml": {Data: []byte(`
entities:
  - name: Knight
    animation:
      frameSize: [32, 32]
      clips:
        - {name: idle, frames: [0, 1]}
        - {name: strike, frames: [4, 5, 6], fps: 12, once: true}
`)}})
	defer g.Close()
	if err := g.Load(""); err != nil {
		log.Println(err)
	}

	knight := g.Find("Knight")
	ecs.Mut[render.Animation](g.World(), knight).Play = "strike"
	for range 30 {
		if err := g.Tick(); err != nil {
			log.Println(err)
		}
	}
	animation, _ := ecs.Get[render.Animation](g.World(), knight)
	fmt.Println(animation.Step, animation.Done)
	// Output: 2 true
}
