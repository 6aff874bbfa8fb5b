package cells_test

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/format/cells"
)

type model map[image.Point]cells.Cell

var (
	anyPoint = rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(-6, 6).Draw(t, "x"), rapid.IntRange(-3, 3).Draw(t, "y"))
	})
	anyCell = rapid.Custom(func(t *rapid.T) cells.Cell {
		return rapid.SampledFrom([]cells.Cell{0, 0, 1, 2, 345, cells.MaxTile}).Draw(t, "tile") | cells.Cell(rapid.IntRange(0, 7).Draw(t, "flips"))*cells.FlipDiagonal
	})
	everywhere = image.Rect(math.MinInt, math.MinInt, math.MaxInt, math.MaxInt)
)

// in returns the model's tiles as Grid.In orders them.
func (m model) in(area image.Rectangle, step int) []image.Point {
	points := slices.SortedFunc(maps.Keys(m), func(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) })
	return slices.DeleteFunc(points, func(p image.Point) bool { return !p.In(area) || p.X%step != 0 || p.Y%step != 0 })
}

func (m model) compare(t *rapid.T, g *cells.Grid, area image.Rectangle, step int) {
	var got []image.Point
	for p, c := range g.In(area, step) {
		got = append(got, p)
		if c != m[p] {
			t.Fatalf("In gives %v at %v, want %v", c, p, m[p])
		}
	}
	if want := m.in(area, step); !slices.Equal(got, want) {
		t.Fatalf("In(%v, %d) gives %v, want %v", area, step, got, want)
	}
	var bounds image.Rectangle
	for p := range m {
		bounds = bounds.Union(image.Rectangle{p, p.Add(image.Pt(1, 1))})
	}
	if g.Bounds() != bounds || g.At(area.Min) != m[area.Min] {
		t.Fatalf("the bounds are %v and %v holds %v, want %v and %v", g.Bounds(), area.Min, g.At(area.Min), bounds, m[area.Min])
	}
}

func TestAGridAndItsClonesEachActAsAMap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		grids := []cells.Grid{{}}
		models := []model{{}}
		for range rapid.IntRange(1, 80).Draw(t, "steps") {
			i := rapid.IntRange(0, len(grids)-1).Draw(t, "grid")
			if rapid.IntRange(0, 9).Draw(t, "action") == 9 {
				grids = append(grids, grids[i].Clone())
				models = append(models, maps.Clone(models[i]))
				continue
			}
			p := anyPoint.Draw(t, "at")
			c := anyCell.Draw(t, "cell")
			grids[i].Set(p, c)
			models[i][p] = c
			if c.Tile() == 0 {
				delete(models[i], p)
			}
		}
		area := image.Rectangle{anyPoint.Draw(t, "min"), anyPoint.Draw(t, "max")}.Canon()
		for i, m := range models {
			m.compare(t, &grids[i], everywhere, 1)
			m.compare(t, &grids[i], area, rapid.IntRange(1, 3).Draw(t, "step"))
		}
	})
}

func TestCellsOutOfReachStayEmpty(t *testing.T) {
	var g cells.Grid
	ends := []int{math.MinInt, -cells.Reach - 1, cells.Reach + 1, math.MaxInt - 1}
	g.Set(image.Pt(-cells.Reach, -cells.Reach), 1)
	g.Set(image.Pt(0, -5), 1)
	g.Set(image.Pt(cells.Reach, cells.Reach), 1)
	for _, far := range ends {
		for _, p := range []image.Point{{far, cells.Reach}, {-cells.Reach, far}} {
			g.Set(p, 2)
			if g.At(p) != 0 {
				t.Errorf("%v holds %v", p, g.At(p))
			}
			for found := range g.In(image.Rectangle{p, p.Add(image.Pt(1, 1))}, 1) {
				t.Errorf("the area at %v has a tile at %v", p, found)
			}
		}
	}
	if want := image.Rect(-cells.Reach, -cells.Reach, cells.Reach+1, cells.Reach+1); g.Bounds() != want {
		t.Errorf("the bounds are %v, want %v", g.Bounds(), want)
	}
}

func TestOfSortsRowsAndKeepsTheFirstOfEachNumber(t *testing.T) {
	g := cells.Of([]cells.Row{{Y: 5, Cells: []cells.Cell{1}}, {Y: 9}, {Y: -2, Cells: []cells.Cell{2}}, {Y: 5, Cells: []cells.Cell{3}}})
	if len(g.Rows()) != 2 || g.Rows()[0].Y != -2 || g.At(image.Pt(0, 5)) != 1 {
		t.Errorf("got the rows %v", g.Rows())
	}
}
