package schedule_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

func TestAFailureUndoesEveryKindOfWriteAndTheNextTickTriesAgain(t *testing.T) {
	everything := terms(ecs.Writes[heat](), ecs.WritesResource[score](), ecs.Spawns(), ecs.Sends[ping]())
	for name, c := range map[string]struct {
		spec spec
		fail func() error
	}{
		"error":                 {spec{Name: "A", Uses: everything}, func() error { return errBroken }},
		"panic":                 {spec{Name: "A", Uses: everything}, func() error { panic(errBroken) }},
		"exclusive, undeclared": {spec{Name: "A", Exclusive: true, Uses: terms(ecs.Sends[ping]())}, func() error { return errBroken }},
	} {
		t.Run(name, func(t *testing.T) {
			w, e := newWorld(3)
			var child ecs.Entity
			s := build(t, w, schedule.CallbackFunc(c.spec, func(ctx *schedule.Context) error {
				w := ctx.World
				ecs.Mut[heat](w, e[0]).N++
				ecs.MutResource[score](w).N++
				child = w.Spawn()
				w.Despawn(e[2])
				ecs.Add(w, e[0], mass{})
				ecs.Send(w, ping{})
				if err := hierarchy.SetParent(w, e[1], e[0]); err != nil || ctx.Tick > 1 {
					return err
				}
				return c.fail()
			}))
			written := func() []bool {
				return []bool{
					heatOf(w, e[0]) == 1, ecs.Resource[score](w).N == 1, w.Alive(child), !w.Alive(e[2]),
					ecs.Has[mass](w, e[0]), len(ecs.Events[ping](w)) == 1, hierarchy.Parent(w, e[1]) == e[0],
				}
			}
			if f := onlyFailure(t, s); !errors.Is(f, errBroken) || f.System != "A" || f.Tick != 1 {
				t.Errorf("the failure is %+v", *f)
			}
			equal(t, written(), make([]bool, 7))
			tick(t, s)
			equal(t, written(), slices.Repeat([]bool{true}, 7))
		})
	}
}

func TestAPanicInOneChunkUndoesAllChunksAndSaysWhere(t *testing.T) {
	w, entities := newWorld(3000)
	f := onlyFailure(t, build(t, w, schedule.Each(spec{Name: "A", Parallel: true, Uses: terms(ecs.Sends[ping]())},
		func(c *schedule.Context, e ecs.Entity, h *heat) error {
			h.N = -1
			ecs.Send(c.World, ping{})
			c.World.Despawn(e)
			if e == entities[1700] {
				panic("too hot")
			}
			return nil
		})))
	mentions(t, f, "system A failed: panic: too hot")
	if !strings.Contains(f.Stack, "failure_test.go:") {
		t.Errorf("the stack is\n%s", f.Stack)
	}
	for i, e := range entities {
		if !w.Alive(e) || heatOf(w, e) != i {
			t.Fatalf("entity %d was not restored", i)
		}
	}
	equal(t, len(ecs.Events[ping](w)), 0)
}

func TestAFailureSkipsDeclaredSuccessorsTransitivelyAndNothingElse(t *testing.T) {
	b := schedule.Builder{}
	b.AddCompound(group("AI",
		broken(spec{Name: "Bad", Before: []string{"Named"}, Uses: terms(ecs.Writes[heat](), ecs.Sends[ping]())}),
		idle(spec{Name: "Sibling"})))
	b.Add(idle(spec{Name: "Named"}), idle(spec{Name: "After", After: []string{"Bad"}}),
		idle(spec{Name: "Receiver", Uses: terms(ecs.Receives[ping]())}), idle(spec{Name: "Rival", Uses: terms(ecs.Writes[heat]())}),
		idle(spec{Name: "Far", Phase: schedule.Post, After: []string{"After"}}), idle(spec{Name: "End", Last: true}))
	s := finish(t, &b, ecs.NewWorld())
	f := onlyFailure(t, s)
	const skipped = schedule.SkippedAfterFailure
	equal(t, outcomes(s), outcomeByName{
		"Bad": schedule.Failed, "Named": skipped, "After": skipped, "Receiver": skipped, "Far": skipped,
		"Sibling": schedule.Ran, "Rival": schedule.Ran, "End": schedule.Ran,
	})
	for _, r := range s.Records(1) {
		if r.Outcome == skipped && r.Failure != f {
			t.Errorf("a system was skipped for %v, want %v", r.Failure, f)
		}
	}
}

func TestAReceiverThatFailedGetsItsEventsAgain(t *testing.T) {
	var got []ping
	s := build(t, ecs.NewWorld(),
		schedule.CallbackFunc(spec{Name: "Sender", Uses: terms(ecs.Sends[ping]())}, func(c *schedule.Context) error {
			ecs.Send(c.World, ping{int(c.Tick)})
			return nil
		}),
		schedule.CallbackFunc(spec{Name: "Receiver", Uses: terms(ecs.Receives[ping]())}, func(c *schedule.Context) error {
			got = slices.Clone(ecs.Events[ping](c.World))
			return errBroken
		}))
	s.Run(1)
	s.Run(1)
	equal(t, got, []ping{{1}, {2}})
}

func TestNoRollbackKeepsDataButDropsEventsAndStructuralChanges(t *testing.T) {
	w, e := newWorld(1)
	f := onlyFailure(t, build(t, w, do(spec{Name: "A", NoRollback: true, Uses: terms(ecs.Writes[heat](), ecs.WritesResource[score](), ecs.Sends[ping]())},
		func(w *ecs.World) {
			ecs.Mut[heat](w, e[0]).N = 5
			ecs.MutResource[score](w).N = 6
			ecs.Send(w, ping{})
			w.Despawn(e[0])
			panic("late")
		})))
	mentions(t, f, "late")
	equal(t, []int{heatOf(w, e[0]), ecs.Resource[score](w).N, len(ecs.Events[ping](w))}, []int{5, 6, 0})
}

type (
	shallow struct{ Items []int }
	deep    struct{ Items []int }
)

func (d deep) Clone() deep { return deep{slices.Clone(d.Items)} }

func TestASliceChangedInPlaceIsRestoredOnlyWithClone(t *testing.T) {
	w, e := newWorld(2)
	ecs.Add(w, e[0], deep{[]int{1}})
	ecs.Add(w, e[0], shallow{[]int{1}})
	ecs.Add(w, e[1], shallow{[]int{1}})
	ecs.MutResource[deep](w).Items = []int{1}
	f := onlyFailure(t, build(t, w, do(spec{Name: "A", Exclusive: true}, func(w *ecs.World) {
		ecs.Mut[deep](w, e[0]).Items[0] = 2
		ecs.MutResource[deep](w).Items[0] = 2
		ecs.Mut[shallow](w, e[0]).Items[0] = 2
		ecs.Mut[shallow](w, e[1]).Items = []int{2}
		panic("late")
	})))
	mentions(t, f, "late")
	equal(t, map[string]int{
		"cloned component": ecs.Mut[deep](w, e[0]).Items[0], "cloned resource": ecs.Resource[deep](w).Items[0],
		"in place": ecs.Mut[shallow](w, e[0]).Items[0], "replaced": ecs.Mut[shallow](w, e[1]).Items[0],
	}, map[string]int{"cloned component": 1, "cloned resource": 1, "in place": 2, "replaced": 1})
}

func TestUndeclaredAccessFailsAndNamesTheSystemAndTheType(t *testing.T) {
	w, e := newWorld(1)
	for want, touch := range map[string]func(*ecs.World){
		"reads mass but does not declare it; add ecs.Reads[mass]()":             func(w *ecs.World) { ecs.Get[mass](w, e[0]) },
		"writes heat but does not declare it; add ecs.Writes[heat]()":           func(w *ecs.World) { ecs.Mut[heat](w, e[0]) },
		"reads heat but does not declare it; add ecs.ReadsResource[heat]()":     func(w *ecs.World) { ecs.Resource[heat](w) },
		"writes score but does not declare it; add ecs.WritesResource[score]()": func(w *ecs.World) { ecs.MutResource[score](w) },
		"sends ping but does not declare it; add ecs.Sends[ping]()":             func(w *ecs.World) { ecs.Send(w, ping{}) },
		"receives ping but does not declare it; add ecs.Receives[ping]()":       func(w *ecs.World) { ecs.Events[ping](w) },
		"spawns an entity but does not declare it; add ecs.Spawns()":            func(w *ecs.World) { w.Spawn() },
	} {
		mentions(t, onlyFailure(t, build(t, w, do(spec{Name: "Sneak", Uses: terms(ecs.Reads[heat](), ecs.ReadsResource[score]())}, touch))), "Sneak "+want)
	}
}

func TestAChunkCannotTouchWhatOtherChunksMight(t *testing.T) {
	w, e := newWorld(200)
	for want, touch := range map[string]func(*ecs.World){
		"writes score in a parallel chunk":        func(w *ecs.World) { ecs.MutResource[score](w) },
		"writes new entities in a parallel chunk": func(w *ecs.World) { w.Spawn() },
		"outside its parallel chunk":              func(w *ecs.World) { ecs.Get[heat](w, e[0]) },
		"queries heat in a parallel chunk":        func(w *ecs.World) { _ = slices.Collect(w.Query(ecs.Reads[heat]())) },
	} {
		mentions(t, onlyFailure(t, build(t, w, schedule.Each(spec{Name: "A", Parallel: true, Uses: terms(ecs.WritesResource[score](), ecs.Spawns())},
			func(c *schedule.Context, _ ecs.Entity, _ *heat) error { touch(c.World); return nil }))), want)
	}
}

func TestAPanicInARunConditionOrDeferredCallIsTheSystemsFailure(t *testing.T) {
	for _, system := range []schedule.System{
		idle(spec{Name: "A", If: func(*schedule.Context) bool { panic("odd") }}),
		do(spec{Name: "A"}, func(w *ecs.World) { w.Defer(func(*ecs.World) { panic("odd") }) }),
	} {
		mentions(t, onlyFailure(t, build(t, ecs.NewWorld(), system)), "system A failed: panic: odd")
	}
}
