package game_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

func ExampleGame_Find() {
	g := game.New(fstest.MapFS{"main.scene.yaml": {Data: []byte(`
entities:
  - name: HUD
    children:
      - {name: Score, text: {}}
      - {name: Menu, id: menu}
`)}})
	defer g.Close()
	g.OnLoad = func(w *ecs.World) error {
		if text := ecs.Mut[render.Text](w, g.Find("HUD/Score")); text != nil {
			text.Value = "0 coins"
		}
		hierarchy.SetActive(w, g.Find("@menu"), false)
		return nil
	}
	if err := g.Tick(); err != nil {
		log.Println(err)
	}
	score, _ := ecs.Get[render.Text](g.World(), g.Find("HUD/Score"))
	fmt.Println(score.Value, g.World().IsActive(g.Find("@menu")))
	// Output: 0 coins false
}

func ExampleRegister() {
	g := game.New(fstest.MapFS{"main.scene.yaml": {Data: []byte(`
entities:
  - name: Bat
    game.Health: {max: 5}
`)}})
	defer g.Close()

	type Health struct {
		Max   int    `min:"1" doc:"Hits that it can take."`
		Armor string `choices:"none,leather,plate"`
		Lost  int    `scene:",computed"`
	}
	game.Register(g, "game.Health", Health{Max: 3, Armor: "none"})

	if err := g.Load(""); err != nil {
		log.Println(err)
	}
	fmt.Println(ecs.Get[Health](g.World(), g.Find("Bat")))
	// Output: {5 none 0} true
}

// A test plays the game with no display.
func ExampleGame_Tick() {
	g := game.New(fstest.MapFS{
		"diorama.yaml":    {Data: []byte("actions: {left: [A, ArrowLeft], right: [D, ArrowRight]}")},
		"main.scene.yaml": {Data: []byte("entities: [{name: Knight, game.Walker: {}}]")},
	})
	defer g.Close()
	type Walker struct{ Speed float64 }
	game.Register(g, "game.Walker", Walker{Speed: 120})

	g.Systems.Add(schedule.Each2(schedule.Spec{
		Name: "Walk",
		Uses: []ecs.Term{ecs.ReadsResource[input.Input]()},
	}, func(c *schedule.Context, _ ecs.Entity, t *transform.Transform, walker Walker) error {
		in := ecs.Resource[input.Input](c.World)
		t.Position.X += in.Axis("left", "right") * walker.Speed * c.Delta
		return nil
	}))

	ecs.MutResource[input.Input](g.World()).Set("D", 1)
	if err := g.Tick(); err != nil {
		log.Println(err)
	}
	knight, _ := ecs.Get[transform.Transform](g.World(), g.Find("Knight"))
	fmt.Println(knight.Position)
	// Output: {2 0}
}

func ExampleGame_Replay() {
	newGame := func() *game.Game { return game.New(game.Files()) }

	if err := newGame().Replay("bug.recording"); err != nil {
		log.Fatal(err)
	}
}
