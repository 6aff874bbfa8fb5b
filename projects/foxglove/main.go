// Foxglove is a small platform game. Play it with "go run .", and edit it with "diorama .".
//
// Each file has one part of the game: its components, and the systems that act on them. All state
// is in components and resources of plain data, so the editor can carry it over a rebuild.
//
// Running, jumping, patrols, rafts, the camera, pausing and saving are built-in components, which
// the scenes and prefabs/ set up. The code has only the rules.
package main

import (
	"log"
	"time"

	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/save"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

func main() {
	if err := newGame().Run(); err != nil {
		log.Fatal(err)
	}
}

// newGame returns the whole game, for main and for the tests.
func newGame() *game.Game {
	g := game.New(game.Files())
	game.Register(g, "game.Life", defaultLife())
	game.Register(g, "game.Pose", defaultPose())
	game.Register(g, "game.Enemy", Enemy{Bounce: 190, Points: 50})
	game.Register(g, "game.Hunter", Hunter{Sight: 320, Warning: 450 * time.Millisecond})
	game.Register(g, "game.Pickup", Pickup{Points: 10})
	game.Register(g, "game.Spring", Spring{Height: 320, Squash: 0.55})
	game.Register(g, "game.Deep", Deep{})
	game.Register(g, "game.Checkpoint", Checkpoint{})
	game.Register(g, "game.Goal", Goal{HeartBonus: 200})
	game.Register(g, "game.Readout", Readout{Shows: "score"})
	game.Register(g, "game.HeartBar", HeartBar{})
	game.RegisterSaved(g, "tally", Tally{})

	// Systems that touch the same data run in the order in which they are added.
	g.Systems.AddCompound(Enemies{})
	g.Systems.Add(
		schedule.Using(schedule.Spec{Name: "Pickups"}, pickups.collect),
		schedule.Using(schedule.Spec{Name: "Landmarks"}, landmarks.reach),
		schedule.EachUsing(schedule.Spec{Name: "Springs"}, springs.bounce),
		schedule.EachUsing(schedule.Spec{Name: "Life", If: clock.Running}, living.live),
		schedule.EachUsing(schedule.Spec{Name: "Pose", If: clock.Running}, posing.pose),
		schedule.Using(schedule.Spec{Name: "HUD"}, hud.show),
	)

	g.OnLoad = func(w *ecs.World) error {
		countPickups(w)
		showTally(w) // a frame is drawn before the scene's first tick
		hierarchy.SetActive(w, hierarchy.Find(w, "@continue"), len(save.Slots(w)) > 0)
		return nil
	}
	return g
}
