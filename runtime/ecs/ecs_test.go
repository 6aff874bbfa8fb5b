package ecs_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
)

type (
	health struct{ Points int }
	frozen struct{}
)

func matches(w *ecs.World, terms ...ecs.Term) (all []ecs.Entity) {
	for b := range w.Query(terms...) {
		for i := range b.Len() {
			all = append(all, b.Entity(i))
		}
	}
	return all
}

func TestAStaleHandleNeverReachesTheNextEntityInItsSlot(t *testing.T) {
	w := ecs.NewWorld()
	old := w.Spawn()
	ecs.Add(w, old, frozen{})
	w.Despawn(old)
	next := w.Spawn()
	ecs.Add(w, next, health{1})
	for _, stale := range []ecs.Entity{old, 0} {
		ecs.Add(w, stale, health{2})
		ecs.Remove[health](w, stale)
		w.Despawn(stale)
		if w.Alive(stale) || w.IsActive(stale) || ecs.Has[health](w, stale) || ecs.Mut[health](w, stale) != nil {
			t.Errorf("%v still names an entity", stale)
		}
	}
	if h, _ := ecs.Get[health](w, next); h.Points != 1 || ecs.Has[frozen](w, next) || next.String() != "0v2" {
		t.Errorf("the next entity is %v, with %+v", next, h)
	}
}

func TestQueriesAgreeWithMapsAfterRandomChanges(t *testing.T) {
	for seed := range uint64(10) {
		r := rand.New(rand.NewPCG(seed, 0))
		w := ecs.NewWorld()
		var handles []ecs.Entity
		healths := map[ecs.Entity]health{}
		cold := map[ecs.Entity]bool{}
		for step := range 3000 + 600*int(seed) { // from long runs across pages to scattered ones
			op := r.IntN(5)
			e := ecs.Entity(0)
			if step < 3000 || op == 0 {
				op = 0
				e = w.Spawn()
				handles = append(handles, e)
			} else {
				e = handles[r.IntN(len(handles))]
				if !w.Alive(e) {
					continue
				}
			}
			switch op {
			case 0, 1:
				healths[e] = health{step}
				ecs.Add(w, e, health{step})
			case 2:
				cold[e] = true
				ecs.Add(w, e, frozen{})
			case 3:
				delete(healths, e)
				ecs.Remove[health](w, e)
			default:
				delete(healths, e)
				w.Despawn(e)
			}
		}
		if !maps.Equal(maps.Collect(ecs.All[health](w)), healths) {
			t.Fatalf("seed %d: All differs from the map", seed)
		}
		for wantCold, filter := range map[bool]ecs.Term{true: ecs.With[frozen](), false: ecs.Without[frozen]()} {
			want := slices.DeleteFunc(slices.Sorted(maps.Keys(healths)), func(e ecs.Entity) bool { return cold[e] != wantCold })
			if got := matches(w, ecs.Reads[health](), filter); !slices.Equal(slices.Sorted(slices.Values(got)), want) {
				t.Fatalf("seed %d: got %d matches, want %d", seed, len(got), len(want))
			}
		}
	}
}

func TestMisusePanicsWithTheCure(t *testing.T) {
	w := ecs.NewWorld()
	e := w.Spawn()
	for want, misuse := range map[string]func(){
		"Add cannot change Inactive":  func() { ecs.Add(w, e, ecs.Inactive{}) },
		"Remove cannot change Active": func() { ecs.Remove[ecs.Active](w, e) },
		"a change filter belongs":     func() { matches(w, ecs.Changed[health]()) },
		"add it to the query":         func() { ecs.Read[health](slices.Collect(w.Query())[0]) },
	} {
		t.Run(want, func(t *testing.T) {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("it panicked with %q", got)
				}
			}()
			misuse()
		})
	}
}

func ExampleWorld_Query() {
	type Health struct{ Points int }
	w := ecs.NewWorld()
	ecs.Add(w, w.Spawn(), Health{3})
	ecs.Add(w, w.Spawn(), Health{5})

	for batch := range w.Query(ecs.Writes[Health]()) {
		healths := ecs.Write[Health](batch)
		for i := range healths {
			healths[i].Points--
		}
	}
	for _, health := range ecs.All[Health](w) {
		fmt.Println(health.Points)
	}
	// Output:
	// 2
	// 4
}
