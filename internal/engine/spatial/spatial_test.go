package spatial_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/spatial"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/geom"
)

func TestAGridFindsWhatTryingEveryBoxDoesAtAnyScale(t *testing.T) {
	type placed struct {
		space spatial.Space
		box   geom.Rect
	}
	for seed, unit := range []float64{1e-9, 0.01, 1, 16, 1e6, 1e40, 1e306} {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		box := func() geom.Rect {
			corner := geom.V(float64(r.IntN(200)-100), float64(r.IntN(200)-100)).Scale(unit)
			size := geom.V(float64(r.IntN(5)), float64(r.IntN(5))).Scale(unit * [...]float64{1, 1, 1, 0.01, 40}[r.IntN(5)])
			return geom.Rect{Min: corner, Max: corner.Add(size)}
		}
		grid := spatial.Grid{Coarseness: seed % 3}
		model := map[store.Entity]placed{}
		for step := range 6000 {
			e := store.Entity(r.IntN(1500))
			if emptying := step/2000 == 1; r.IntN(5) == 0 != emptying {
				grid.Remove(e)
				delete(model, e)
			} else {
				model[e] = placed{spatial.Space(r.IntN(3) / 2 * step / 100), box()}
				grid.Put(e, model[e].space, model[e].box)
			}
			if step%20 != 0 {
				continue
			}
			areas := [2]geom.Rect{box(), box()}
			got := grid.AppendTouching(nil, func(s spatial.Space) geom.Rect { return areas[s%2] })
			want := slices.DeleteFunc(slices.Sorted(maps.Keys(model)), func(e store.Entity) bool {
				a := model[e].box
				b := areas[model[e].space%2]
				return a.Min.X > b.Max.X || b.Min.X > a.Max.X || a.Min.Y > b.Max.Y || b.Min.Y > a.Max.Y
			})
			slices.Sort(got)
			if !slices.Equal(got, want) {
				t.Fatalf("with a unit of %g, %v touch %v, want %v", unit, areas, got, want)
			}
		}
	}
}

func TestABoxThatIsNotFiniteIsFoundFarAway(t *testing.T) {
	var grid spatial.Grid
	grid.Put(1, 0, geom.Rect{Max: geom.V(math.Inf(1), 5)})
	grid.Put(2, 0, geom.Rect{Min: geom.V(math.NaN(), math.NaN()), Max: geom.V(math.NaN(), math.NaN())})
	grid.Put(3, 0, geom.Rect{Max: geom.V(5, 5)})
	got := grid.AppendTouching(nil, func(spatial.Space) geom.Rect { return geom.Rect{Min: geom.V(1e9, 1), Max: geom.V(1e9+1, 2)} })
	slices.Sort(got)
	if !slices.Equal(got, []store.Entity{1, 2}) {
		t.Errorf("found %v", got)
	}
}
