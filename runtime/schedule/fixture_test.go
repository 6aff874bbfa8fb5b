package schedule_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

type (
	heat  struct{ N int }
	mass  struct{ N int }
	score struct{ N int }
	ping  struct{ N int }
)

var errBroken = errors.New("broken")

func terms(all ...ecs.Term) []ecs.Term { return all }

// newWorld returns a world whose entity i has a heat of i.
func newWorld(count int) (*ecs.World, []ecs.Entity) {
	w := ecs.NewWorld()
	hierarchy.Install(w)
	entities := make([]ecs.Entity, count)
	for i := range entities {
		entities[i] = w.Spawn()
		ecs.Add(w, entities[i], heat{i})
	}
	return w, entities
}

func heatOf(w *ecs.World, e ecs.Entity) int {
	h, _ := ecs.Get[heat](w, e)
	return h.N
}

func idle(spec schedule.Spec) schedule.System {
	return schedule.CallbackFunc(spec, func(*schedule.Context) error { return nil })
}

func broken(spec schedule.Spec) schedule.System {
	return schedule.CallbackFunc(spec, func(*schedule.Context) error { return errBroken })
}

// do is a callback that returns no error.
func do(spec schedule.Spec, f func(w *ecs.World)) schedule.System {
	return schedule.CallbackFunc(spec, func(c *schedule.Context) error { f(c.World); return nil })
}

func group(label string, members ...schedule.System) schedule.Compound {
	return schedule.CompoundFunc(label, func(b *schedule.Builder) { b.Add(members...) })
}

func finish(t testing.TB, b *schedule.Builder, w *ecs.World) *schedule.Schedule {
	t.Helper()
	s, err := b.Build(w)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

func build(t testing.TB, w *ecs.World, systems ...schedule.System) *schedule.Schedule {
	t.Helper()
	b := schedule.Builder{Workers: 4}
	b.Add(systems...)
	return finish(t, &b, w)
}

// tick runs one in which nothing may fail.
func tick(t testing.TB, s *schedule.Schedule) {
	t.Helper()
	if failures := s.Run(1); len(failures) > 0 {
		t.Fatalf("%v\n%s", failures[0], failures[0].Stack)
	}
}

// onlyFailure runs a tick in which exactly one system must fail.
func onlyFailure(t *testing.T, s *schedule.Schedule) *schedule.Failure {
	t.Helper()
	failures := s.Run(1)
	if len(failures) != 1 {
		t.Fatalf("got the failures %v, want one", failures)
	}
	return failures[0]
}

type outcomeByName = map[string]schedule.Outcome

func outcomes(s *schedule.Schedule) outcomeByName {
	all := outcomeByName{}
	for i, r := range s.Records(s.Tick()) {
		all[s.Graph().Systems[i].Name] = r.Outcome
	}
	return all
}

func order(s *schedule.Schedule) string {
	var names []string
	for _, n := range s.Graph().Systems {
		names = append(names, n.Name)
	}
	return strings.Join(names, " ")
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}

func mentions(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("the error %q does not mention %q", err, part)
		}
	}
}
