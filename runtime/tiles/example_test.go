package tiles_test

import (
	"fmt"
	"log"
	"testing/fstest"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/game"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// A game finds the tile under a point, and digs it away.
func ExampleMap() {
	g := game.New(fstest.MapFS{"main.scene.yaml": {Data: []byte(`
entities:
  - name: Ground
    tilemap:
      cellSize: [16, 16]
      tilesets:
        - tiles: [{number: 2, class: sand}]
      cells:
        0: .  .  2h
        1: 1  1  1
`)}})
	defer g.Close()
	if err := g.Load(""); err != nil {
		log.Println(err)
	}

	ground := ecs.Mut[tiles.Map](g.World(), g.Find("Ground"))
	at := ground.CellAt(geom.V(40, 8))
	fmt.Println(at, ground.Tile(ground.At(at).Tile).Class)

	ground.Paint(at, 0)
	fmt.Println(ground.Cells.Bounds())
	// Output:
	// (2,0) sand
	// (0,1)-(3,2)
}
