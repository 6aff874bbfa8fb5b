// Foxglove is a small platform game. Play it with "go run .", and edit it with "diorama .".
//
// Each file has one part of the game: its components, and the systems that act on them. All state
// is in components and resources of plain data, so the editor can carry it over a rebuild.
//
// The terrain is tile layers, whose cells terrain.go reads. What the scenes repeat is in prefabs/.
package main

import (
	"log"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
)

func main() {
	if err := newGame().Run(); err != nil {
		log.Fatal(err)
	}
}

// newGame returns the whole game, for main and for the tests.
func newGame() *game.Game {
	g := game.New(game.Files())

	game.Register(g, "game.Player", defaultPlayer())
	game.Register(g, "game.Life", defaultLife())
	game.Register(g, "game.Pose", defaultPose())
	game.Register(g, "game.Enemy", defaultEnemy())
	game.Register(g, "game.Body", Body{Size: geom.V(48, 48), Gravity: 2400, MaxFall: 1100})
	game.Register(g, "game.Solid", Solid{})
	game.Register(g, "game.Raft", Raft{Period: 6 * time.Second})
	game.Register(g, "game.Pickup", Pickup{Points: 10})
	game.Register(g, "game.Spring", Spring{Height: 320, Squash: 0.55})
	game.Register(g, "game.Deep", Deep{})
	game.Register(g, "game.Checkpoint", Checkpoint{})
	game.Register(g, "game.Goal", Goal{HeartBonus: 200})
	game.Register(g, "game.Lifetime", Lifetime{Left: time.Second})
	game.Register(g, "game.Tracker", Tracker{Lead: 110, Headroom: 270, Lag: 220 * time.Millisecond})
	game.Register(g, "game.Readout", Readout{Shows: "score"})
	game.Register(g, "game.HeartBar", HeartBar{})
	game.Register(g, "game.Menu", Menu{})

	// Systems that touch the same data run in the order in which they are added.
	g.Systems.Add(raftSystem(), controlSystem(), movePlayerSystem())
	g.Systems.AddCompound(EnemyAI{})
	g.Systems.Add(combatSystem(), springSystem(), pickupSystem(), checkpointSystem(), goalSystem(), lifeSystem())
	g.Systems.Add(clockSystem(), lifetimeSystem(), poseSystem(), clipSystem(), cameraSystem(), hudSystem())

	g.OnLoad = func(w *ecs.World) error {
		resetTally(w)
		// A frame is drawn before the scene's first tick.
		showTally(w)
		return nil
	}
	return g
}
