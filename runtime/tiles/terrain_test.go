package tiles_test

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

const grass, water, sand = 1, 2, 3

// wholeSet has a tile for every way to fill some places with some terrains.
func wholeSet(match tiles.Match, places []int, terrains ...int) tiles.Map {
	set := tiles.Tileset{Terrains: []tiles.Terrain{{Name: "grass", Number: grass, Match: match}, {Name: "water", Number: water, Match: match}}}
	var add func(marks []int, left []int)
	add = func(marks []int, left []int) {
		if len(left) == 0 {
			set.Tiles = append(set.Tiles, tiles.Tile{Number: len(set.Tiles) + 1, Terrain: slices.Clone(marks)})
			return
		}
		for _, terrain := range terrains {
			marks[left[0]] = terrain
			add(marks, left[1:])
		}
	}
	add(make([]int, 9), places)
	return tiles.NewMap(geom.V(1, 1), set)
}

var wholeSets = map[string]tiles.Map{
	"corners": wholeSet(tiles.Corners, []int{0, 2, 6, 8}, 0, grass, water),
	"edges":   wholeSet(tiles.Edges, []int{1, 3, 4, 5, 7}, 0, grass, water),
	"both":    wholeSet(tiles.EdgesAndCorners, []int{0, 1, 2, 3, 4, 5, 6, 7, 8}, 0, grass),
}

func marksAt(m *tiles.Map, p image.Point) []int {
	if marks := m.Tile(m.At(p).Tile).Terrain; marks != nil {
		return marks
	}
	return make([]int, 9)
}

func TestNeighboursAgreeWhateverTheOrderOfPainting(t *testing.T) {
	area := image.Rect(-3, -3, 3, 3)
	for name, empty := range wholeSets {
		rapid.Check(t, func(t *rapid.T) {
			highest := water
			if name == "both" {
				highest = grass
			}
			m := empty.Clone()
			other := empty.Clone()
			places := slices.Collect(cells.Points(area))
			for _, p := range places {
				m.SetTerrain(p, rapid.IntRange(0, highest).Draw(t, "terrain"))
			}
			for _, p := range rapid.Permutation(places).Draw(t, "order") {
				other.SetTerrain(p, grass)
				other.SetTerrain(p, m.Terrain.At(p).Tile)
			}
			shown := maps.Collect(m.In(area.Inset(-2)))
			if !maps.Equal(shown, maps.Collect(other.In(area.Inset(-2)))) {
				t.Fatal("the order of painting shows")
			}
			for p := range cells.Points(area.Inset(-2)) {
				own := marksAt(&m, p)
				right := marksAt(&m, p.Add(image.Pt(1, 0)))
				below := marksAt(&m, p.Add(image.Pt(0, 1)))
				for i := range 3 {
					if own[3*i+2] != right[3*i] || own[6+i] != below[i] {
						t.Fatalf("%s: at %v, %v has a seam with %v or %v", name, p, own, right, below)
					}
				}
				if shown[p] != m.At(p) || shown[p].Tile != 0 && !p.In(m.Extent()) {
					t.Fatalf("%s: In, At and Extent disagree at %v", name, p)
				}
			}
		})
	}
}

func strip(m *tiles.Map) string {
	var words []string
	for _, c := range m.In(m.Extent()) {
		words = append(words, cells.Cell(c.Tile).Flipped(c.FlipX, false, false).String())
	}
	return strings.Join(words, " ")
}

func TestTheTilesOfARow(t *testing.T) {
	side := func(number, left, own, right int) tiles.Tile {
		return tiles.Tile{Number: number, Terrain: []int{0, 0, 0, left, own, right, 0, 0, 0}}
	}
	set := tiles.Tileset{
		Terrains: []tiles.Terrain{{Number: grass, Match: tiles.Edges, Mirror: true}, {Number: water, Match: tiles.Edges}, {Number: sand, Match: tiles.Edges}},
		Tiles: []tiles.Tile{
			side(1, 0, grass, grass), side(2, water, grass, grass),
			side(3, 0, water, water), side(4, water, water, water), side(5, water, water, 0), side(6, sand, sand, sand),
		},
	}
	for _, c := range []struct {
		name    string
		painted []int
		want    string
	}{
		{"a mirrored end", []int{grass, grass}, "1 1h"},
		{"the one with the tiles draws the change", []int{water, water, grass, grass}, "3 4 2 1h"},
		{"with no change drawn, both end", []int{grass, grass, sand}, "1 1h 6"},
		{"a terrain that no tileset has", []int{9}, ""},
	} {
		m := tiles.NewMap(geom.V(1, 1), set)
		for x, terrain := range c.painted {
			m.Paint(image.Pt(x, 0), terrain)
		}
		if got := strip(&m); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestVariantsGoByWeightPlaceAndSeed(t *testing.T) {
	full := slices.Repeat([]int{grass}, 9)
	m := tiles.NewMap(geom.V(1, 1), tiles.Tileset{Terrains: []tiles.Terrain{{Number: grass}}, Tiles: []tiles.Tile{
		{Number: 1, Terrain: full, Weight: opt.Of(3.0)}, {Number: 2, Terrain: full}, {Number: 3, Terrain: full, Weight: opt.Of(0.0)},
	}})
	for p := range cells.Points(image.Rect(0, 0, 100, 100)) {
		m.Paint(p, grass)
	}
	before := strip(&m)
	if ones := strings.Count(before, "1"); ones < 7300 || ones > 7700 || strings.Contains(before, "3") {
		t.Errorf("%d of 10,000 are the tile of weight 3", ones)
	}
	// Saved levels must keep their looks.
	if want := "2 1 1 1 1 1 1 1 1 1 1 1 1 2 1"; !strings.HasPrefix(before, want) {
		t.Errorf("the first row starts %s", before[:40])
	}
	m.Seed = 1
	if strip(&m) == before {
		t.Error("the seed changes nothing")
	}
}

func TestAPinnedTileStaysUntilItsTerrainChanges(t *testing.T) {
	const pin = 9000
	for name, m := range wholeSets {
		m = m.Clone()
		for p := range cells.Points(image.Rect(0, 0, 9, 3)) {
			m.Paint(p, m.TerrainNamed("grass"))
		}
		beside := m.At(image.Pt(2, 1))
		m.Cells.Set(image.Pt(1, 1), tiles.Cell{Tile: pin})
		m.Cells.Set(image.Pt(6, 1), beside)
		m.SetTerrain(image.Pt(1, 1), grass)
		if m.At(image.Pt(1, 1)).Tile != pin || m.At(image.Pt(2, 1)) != beside {
			t.Errorf("%s: the pin has gone, or changed its neighbour", name)
		}
		m.Paint(image.Pt(1, 1), 0)
		m.Paint(image.Pt(7, 1), 0)
		if got := fmt.Sprint(m.At(image.Pt(1, 1)).Tile, marksAt(&m, image.Pt(6, 1))[3:6]); !strings.HasPrefix(got, "0 ") || !strings.HasSuffix(got, " 0]") || m.At(image.Pt(6, 1)) == beside {
			t.Errorf("%s: after digging, the hole and the tile beside another are %s", name, got)
		}
	}
}
