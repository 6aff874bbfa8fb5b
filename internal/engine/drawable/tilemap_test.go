package drawable_test

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

func box(x0, y0, x1, y1 float64) geom.Rect {
	return geom.Rect{Min: geom.V(x0, y0), Max: geom.V(x1, y1)}
}

var screen = box(0, 0, 1280, 720)

func TestATileIsCutFromItsSheetAndPlacedInItsCell(t *testing.T) {
	const tall = "size: [16, 32]"
	first := box(0, 0, 16, 16)
	cell := box(16, 32, 32, 48)
	for name, c := range map[string]struct {
		tileset, cell string
		want          drawable.Tile
	}{
		"row by row":         {"", "6", drawable.Tile{Part: box(16, 16, 32, 32), Box: cell}},
		"margin and spacing": {"margin: [1, 2], spacing: [3, 4]", "5", drawable.Tile{Part: box(20, 22, 36, 38), Box: cell}},
		"offset":             {"offset: [3, -2]", "1", drawable.Tile{Part: first, Box: box(19, 30, 35, 46)}},
		"large":              {tall, "1", drawable.Tile{Part: box(0, 0, 16, 32), Box: box(16, 16, 32, 48)}},
		"small":              {"size: [8, 4]", "1", drawable.Tile{Part: box(0, 0, 8, 4), Box: box(16, 44, 24, 48)}},
		"flipped":            {"", "1hv", drawable.Tile{Part: first, Box: box(32, 48, 16, 32)}},
		"large and turned":   {tall, "1hd", drawable.Tile{Part: box(0, 0, 16, 32), Box: box(48, 32, 16, 48), Transposed: true}},
		"turned and offset":  {tall + ", offset: [0.1, 0.7]", "1d", drawable.Tile{Part: box(0, 0, 16, 32), Box: box(16.1, 32.7, 48.1, 48.7), Transposed: true}},
		"stretched":          {tall + ", stretch: true", "1d", drawable.Tile{Part: box(0, 0, 16, 32), Box: cell, Transposed: true}},
		"a second tileset":   {"", "101", drawable.Tile{Tileset: 1, Part: box(8, 0, 16, 8), Box: box(16, 40, 24, 48)}},
		"animated":           {"tiles: [{number: 1, frames: [1, 2, 3]}]", "1", drawable.Tile{Part: box(32, 0, 48, 16), Box: cell}},
		"with durations":     {"tiles: [{number: 1, frames: [100, 2], durations: [1s]}]", "1", drawable.Tile{Tileset: 1, Part: box(0, 0, 8, 8), Box: box(16, 40, 24, 48)}},
		"past the sheet":     {"", "17", drawable.Tile{Tileset: -1, Box: cell}},
		"before the first":   {"first: 5", "4", drawable.Tile{Tileset: -1, Box: cell}},
	} {
		s := stagetest.Load(t, stagetest.Sheets(t), "- {name: M, tilemap: {cells: {2: . "+c.cell+"}, tilesets: [{image: a.png, "+c.tileset+"}, {image: a.png, first: 100, size: [8, 8]}]}}")
		got := slices.Collect(new(drawable.Tiler).Visible(s.Assets, stagetest.Component[tiles.Map](t, s, "M"), geom.Identity(), screen, 250*time.Millisecond, opt.Value[int]{}))
		if want := fmt.Sprintf("%.6v", []drawable.Tile{c.want}); fmt.Sprintf("%.6v", got) != want {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestATilesetFromCodeStartsAtTileOneAndStretchesTurnedTiles(t *testing.T) {
	m := tiles.NewMap(geom.V(16, 8), tiles.Tileset{Image: "a.png", Stretch: true})
	m.Cells.Set(image.Point{}, tiles.Cell{Tile: 1, FlipDiagonal: true})
	got := slices.Collect(new(drawable.Tiler).Visible(assets.New(stagetest.Sheets(t)), &m, geom.Identity(), screen, 0, opt.Value[int]{}))
	if want := (drawable.Tile{Part: box(0, 0, 16, 8), Box: box(0, 0, 16, 8), Transposed: true}); !slices.Equal(got, []drawable.Tile{want}) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNoTileThatReachesTheWindowIsLeftOut(t *testing.T) {
	library := assets.New(stagetest.Sheets(t))
	rapid.Check(t, func(t *rapid.T) {
		number := func(low, high int) float64 { return float64(rapid.IntRange(low, high).Draw(t, "number")) }
		vec := func(low, high int) geom.Vec2 { return geom.V(number(low, high), number(low, high)) }
		m := tiles.NewMap(vec(4, 32), tiles.Tileset{
			Image: "a.png", First: 1, Size: opt.Value[geom.Vec2]{V: vec(2, 64), Set: rapid.Bool().Draw(t, "sized")}, Offset: vec(-20, 20), Stretch: number(0, 3) == 3,
		})
		for i := range 400 {
			m.Cells.Set(image.Pt(i%20-10, i/20-10), tiles.Cell{Tile: 1, FlipX: i%3 == 0, FlipDiagonal: i%7 < 4})
		}
		toImage := geom.Placement(vec(-40, 40), 30*number(0, 11), vec(1, 3))
		window := geom.Rect{Max: vec(1, 40)}
		toLocal, _ := toImage.Invert()
		var tiler drawable.Tiler
		got := slices.Collect(tiler.Visible(library, &m, toImage, window, 0, opt.Value[int]{}))
		for tile := range tiler.Visible(library, &m, toImage, box(-1e6, -1e6, 1e6, 1e6), 0, opt.Value[int]{}) {
			if tile.Box.Canon().Overlaps(toLocal.Bounds(window).Inset(geom.Insets{Left: 1e-6, Top: 1e-6, Right: 1e-6, Bottom: 1e-6})) && !slices.Contains(got, tile) {
				t.Fatalf("the tile at %v is missing from %v", tile.Box, toLocal.Bounds(window))
			}
		}
	})
}

// filled returns a map whose every cell in an area has one of 16 tiles.
func filled(area image.Rectangle) *tiles.Map {
	var rows []cells.Row
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := cells.Row{X: area.Min.X, Y: y, Cells: make([]cells.Cell, area.Dx())}
		for i := range row.Cells {
			row.Cells[i] = cells.Cell(1 + (row.X+i+5*y)&15)
		}
		rows = append(rows, row)
	}
	m := tiles.NewMap(geom.V(16, 16), tiles.Tileset{Image: "a.png", First: 1})
	m.Cells = tiles.Grid(cells.Of(rows))
	return &m
}

var screenful, million = image.Rect(0, 0, 80, 45), image.Rect(-500, -500, 500, 500)

func count(tiler *drawable.Tiler, library *assets.Library, m *tiles.Map, toImage geom.Affine, window geom.Rect) (n int) {
	for range tiler.Visible(library, m, toImage, window, 0, opt.Value[int]{}) {
		n++
	}
	return n
}

func TestTheScreenBoundsTheTilesOfAMapOfAnySize(t *testing.T) {
	library := assets.New(stagetest.Sheets(t))
	tiler := new(drawable.Tiler)
	large := filled(million)
	if got, want := count(tiler, library, large, geom.Identity(), screen), count(tiler, library, filled(screenful), geom.Identity(), screen); got != want || got != 80*45 {
		t.Errorf("the large map yields %d tiles, and the small one %d", got, want)
	}
	for _, scale := range []float64{1.0 / 8, 1.0 / 20, 1.0 / 100, 1e-9} {
		if got := count(tiler, library, large, geom.Placement(geom.V(50, 50), 0, geom.V(scale, scale)), box(0, 0, 100, 100)); got < 1 || got > 52*52 {
			t.Errorf("at a scale of %v, 100 by 100 pixels have %d tiles", scale, got)
		}
	}
	if got := count(tiler, library, large, geom.Affine{}, screen) + count(tiler, library, large, geom.Identity(), box(5, 5, 5, 500)); got != 0 {
		t.Errorf("a flat map and an empty window have %d tiles", got)
	}
}

func BenchmarkVisibleTiles(b *testing.B) {
	for _, area := range []image.Rectangle{screenful, million} {
		b.Run(fmt.Sprintf("%dx%d", area.Dx(), area.Dy()), func(b *testing.B) {
			library := assets.New(stagetest.Sheets(b))
			tiler := new(drawable.Tiler)
			m := filled(area)
			n := 0
			b.ReportAllocs()
			for b.Loop() {
				n = count(tiler, library, m, geom.Identity(), screen)
			}
			b.ReportMetric(float64(n), "tiles")
		})
	}
}
