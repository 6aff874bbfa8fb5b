package tileset_test

import (
	"image"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

func TestLayersTakeWhatTheirFileHoldsUnderTheirOwnNumbers(t *testing.T) {
	files := stagetest.Sheets(t)
	write := func(class string) {
		files["t.tileset.yaml"] = &fstest.MapFile{Data: []byte("{image: a.png, terrains: [{name: Rock}], tiles: [{number: 2, class: " + class + ", terrain: [0, 0, 0, 0, 1, 0, 0, 0, 0]}]}")}
	}
	write("old")
	s := stagetest.Load(t, files, "- {name: A, tilemap: {tilesets: [{source: t.tileset.yaml, first: 101}], terrain: {0: 101}}}")
	made := s.World.Spawn()
	ecs.Add(s.World, made, tiles.NewMap(geom.V(8, 8), tiles.Tileset{Source: opt.Of("t.tileset.yaml")}))
	stagetest.Tick(t, s, 1)
	for _, class := range []string{"old", "new"} {
		loaded := stagetest.Component[tiles.Map](t, s, "A")
		if got := loaded.Tile(loaded.At(image.Point{}).Tile); got.Number != 102 || got.Class != class || ecs.Mut[tiles.Map](s.World, made).Tile(2).Class != class {
			t.Errorf("the tile is %+v, want the class %s in both layers", got, class)
		}
		write("new")
		s.Reload("t.tileset.yaml")
	}
}
