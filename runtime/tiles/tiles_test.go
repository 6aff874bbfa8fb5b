package tiles_test

import (
	"errors"
	"image"
	"maps"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

func all(m *tiles.Map) map[image.Point]tiles.Cell { return maps.Collect(m.Cells.In(m.Cells.Bounds())) }

func TestCellsComeFromTheSceneAndLastThroughASnapshot(t *testing.T) {
	s := stagetest.Load(t, nil, `
- name: Map
  tilemap:
    cells:
      -1: 1h | . 2vd
      0: 010
      2: . 3`)
	want := map[image.Point]tiles.Cell{
		{-1, -1}: {Tile: 1, FlipX: true}, {1, -1}: {Tile: 2, FlipY: true, FlipDiagonal: true}, {0, 0}: {Tile: 10}, {1, 2}: {Tile: 3},
	}
	next := stagetest.Load(t, nil, "- {}")
	next.Restore(s.Save())
	for _, s := range []*stage.Stage{s, next} {
		if got := all(stagetest.Component[tiles.Map](t, s, "Map")); !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestACellWithNoValidTileIsEmpty(t *testing.T) {
	for _, number := range []int{0, -1, 1 << 29, math.MaxInt} {
		var g tiles.Grid
		g.Set(image.Point{}, tiles.Cell{Tile: 1})
		g.Set(image.Point{}, tiles.Cell{Tile: number, FlipX: true})
		if g.At(image.Point{}) != (tiles.Cell{}) || !g.Bounds().Empty() {
			t.Errorf("the tile %d leaves %v", number, g.At(image.Point{}))
		}
	}
}

func TestTheCellsThatAFailingSystemSetAreRolledBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := ecs.NewWorld()
		want := map[image.Point]tiles.Cell{}
		e := w.Spawn()
		ecs.Add(w, e, tiles.NewMap(geom.V(8, 8)))
		var changes map[image.Point]int
		var failure error
		var b schedule.Builder
		b.Add(schedule.CallbackFunc(schedule.Spec{Name: "Dig", Uses: []ecs.Term{ecs.Writes[tiles.Map]()}}, func(c *schedule.Context) error {
			for p, number := range changes {
				ecs.Mut[tiles.Map](c.World, e).Cells.Set(p, tiles.Cell{Tile: number})
			}
			return failure
		}))
		s, err := b.Build(w)
		if err != nil {
			t.Fatal(err)
		}
		defer s.Close()
		index := rapid.IntRange(-2, 2)
		point := rapid.Custom(func(t *rapid.T) image.Point { return image.Pt(index.Draw(t, "x"), index.Draw(t, "y")) })
		for range 8 {
			changes = rapid.MapOf(point, rapid.IntRange(0, 3)).Draw(t, "changes")
			failure = rapid.SampledFrom([]error{nil, errors.New("failed")}).Draw(t, "failure")
			if len(s.Run(1)) == 0 {
				for p, number := range changes {
					want[p] = tiles.Cell{Tile: number}
				}
				maps.DeleteFunc(want, func(_ image.Point, c tiles.Cell) bool { return c.Tile == 0 })
			}
			if m, _ := ecs.Get[tiles.Map](w, e); !maps.Equal(all(&m), want) {
				t.Fatalf("got %v, want %v", all(&m), want)
			}
		}
	})
}

func TestCellAtAndCoveringAgreeWithBox(t *testing.T) {
	for _, side := range []float64{16, 0.1, 0.7, 1.0 / 3} {
		m := tiles.NewMap(geom.V(side, 2*side))
		for i := -100; i < 100; i++ {
			cell := image.Pt(i, -i)
			box := m.Box(cell)
			want := image.Rectangle{cell, cell.Add(image.Pt(1, 1))}
			if m.CellAt(box.Min) != cell || m.CellAt(box.Center()) != cell || m.Covering(box) != want {
				t.Fatalf("with a side of %v, the box of %v starts in %v and covers %v", side, cell, m.CellAt(box.Min), m.Covering(box))
			}
		}
	}
}

func TestCoveringTakesAnyRectangle(t *testing.T) {
	m := tiles.NewMap(geom.V(10, 10))
	if got := m.Covering(geom.Rect{Min: geom.V(21, 5), Max: geom.V(-1, -10)}); got != image.Rect(-1, -1, 3, 1) {
		t.Errorf("one that is inside out covers %v", got)
	}
	if got := m.Covering(geom.Rect{Min: geom.V(math.Inf(-1), -1e300), Max: geom.V(math.Inf(1), 1e300)}); !image.Rect(-1e6, -1e6, 1e6+1, 1e6+1).In(got) {
		t.Errorf("one without end covers %v", got)
	}
}

func TestATileBelongsToTheTilesetWithTheNearestFirst(t *testing.T) {
	m := tiles.NewMap(geom.V(8, 8), tiles.Tileset{First: 20, Tiles: []tiles.Tile{{Number: 21, Class: "lava"}, {Number: 5, Class: "stray"}}}, tiles.Tileset{})
	for number, want := range map[int]struct {
		tileset int
		class   string
	}{0: {-1, ""}, 1: {1, ""}, 5: {1, ""}, 19: {1, ""}, 20: {0, ""}, 21: {0, "lava"}} {
		if got := m.Tile(number); m.TilesetOf(number) != want.tileset || got.Class != want.class || got.Number != number {
			t.Errorf("%d is %+v of the tileset %d, want %v", number, got, m.TilesetOf(number), want)
		}
	}
}
