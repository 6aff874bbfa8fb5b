package save_test

import (
	"cmp"
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/save"
)

type Purse struct{ Coins int }

// A game is saved, played on, and restored.
func Example() {
	g := game.New(fstest.MapFS{"main.scene.yaml": {Data: []byte("entities: [{name: Coin, id: coin, saved: {}}]")}})
	defer g.Close()
	game.RegisterSaved(g, "purse", Purse{})
	play := func(steps func(w *ecs.World) error) {
		if err := cmp.Or(g.Tick(), steps(g.World()), g.Tick()); err != nil {
			log.Println(err)
		}
	}
	play(collect)
	ecs.MutResource[Purse](g.World()).Coins = 99
	play(func(w *ecs.World) error { return save.Load(w, "slot 1") })
	fmt.Println(*ecs.Resource[Purse](g.World()), g.Find("Coin") == 0)
	// Output: {1} true
}

func collect(w *ecs.World) error {
	w.Despawn(hierarchy.Find(w, "Coin"))
	ecs.MutResource[Purse](w).Coins++
	return save.Write(w, "slot 1")
}
