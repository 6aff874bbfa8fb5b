package schedule_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

type counter struct{ runs int }

func (*counter) Spec() spec                    { return spec{Name: "Count"} }
func (s *counter) Run(*schedule.Context) error { s.runs++; return nil }

type warmer struct{}

func (warmer) Spec() spec { return spec{Name: "Warm", Query: terms(ecs.Writes[heat]())} }

func (warmer) RunBatch(_ *schedule.Context, b ecs.Batch) error {
	all := ecs.Write[heat](b)
	for i := range all {
		all[i].N++
	}
	return nil
}

// summer adds up the squares of all heats.
type summer struct {
	items []int
	total int
}

func (*summer) Spec() spec { return spec{Name: "Sum", Uses: terms(ecs.Reads[heat]())} }

func gatherHeats(c *schedule.Context, items []int) ([]int, error) {
	for _, h := range ecs.All[heat](c.World) {
		items = append(items, h.N)
	}
	return items, nil
}

func square(_ *schedule.Context, items []int) error {
	for i := range items {
		items[i] *= items[i]
	}
	return nil
}

func (s *summer) Gather(c *schedule.Context) (n int, err error) {
	s.items, err = gatherHeats(c, s.items[:0])
	return len(s.items), err
}

func (s *summer) Process(c *schedule.Context, start, end int) error {
	return square(c, s.items[start:end])
}

func (s *summer) Scatter(*schedule.Context) error {
	for _, item := range s.items {
		s.total += item
	}
	return nil
}

func TestEachFormOfQuerySystemVisitsEveryEntityOnce(t *testing.T) {
	warm := func(_ *schedule.Context, _ ecs.Entity, h *heat) error { h.N++; return nil }
	for name, system := range map[string]schedule.System{
		"type":     warmer{},
		"function": schedule.QueryFunc(warmer{}.Spec(), warmer{}.RunBatch),
		"Each":     schedule.Each(spec{Name: "Warm"}, warm),
		"parallel": schedule.Each(spec{Name: "Warm", Parallel: true}, warm),
		"Each2":    schedule.Each2(spec{Name: "Warm"}, func(_ *schedule.Context, _ ecs.Entity, h *heat, m mass) error { h.N += m.N; return nil }),
	} {
		t.Run(name, func(t *testing.T) {
			w, entities := newWorld(2500)
			for _, e := range entities {
				ecs.Add(w, e, mass{1})
			}
			s := build(t, w, system)
			tick(t, s)
			for i, e := range entities {
				if heatOf(w, e) != i+1 {
					t.Fatalf("entity %d has the heat %d", i, heatOf(w, e))
				}
			}
			equal(t, s.Records(1)[0].Entities, 2500)
		})
	}
}

func TestAPipelineProcessesEachItemOnceAsTypeAndAsFunction(t *testing.T) {
	w, _ := newWorld(100)
	var typed, plain summer
	tick(t, build(t, w, &typed, schedule.PipelineFunc(spec{Name: "Plain", Uses: terms(ecs.Reads[heat]())}, gatherHeats, square,
		func(c *schedule.Context, items []int) error { plain.items = items; return plain.Scatter(c) })))
	equal(t, []int{typed.total, plain.total}, []int{328350, 328350})
}

func TestPhasesRunInOrderWhateverTheRegistration(t *testing.T) {
	var ran []schedule.Phase
	note := func(p schedule.Phase) schedule.System {
		return do(spec{Name: p.String(), Phase: p}, func(*ecs.World) { ran = append(ran, p) })
	}
	tick(t, build(t, ecs.NewWorld(), note(schedule.Post), note(schedule.Update), note(schedule.Pre)))
	equal(t, ran, []schedule.Phase{schedule.Pre, schedule.Update, schedule.Post})
}

func TestASkippedSystemDoesNotHoldBackItsSuccessors(t *testing.T) {
	never := func(*schedule.Context) bool { return false }
	s := build(t, ecs.NewWorld(), warmer{}, &summer{}, broken(spec{Name: "Callback", If: never}), broken(spec{Name: "Off"}),
		schedule.QueryFunc(spec{Name: "Query", If: never, Query: warmer{}.Spec().Query}, warmer{}.RunBatch),
		schedule.PipelineFunc(spec{Name: "Pipeline", If: never}, gatherHeats, square, square),
		idle(spec{Name: "Next", After: []string{"Warm", "Sum", "Callback", "Query", "Pipeline", "Off"}}))
	equal(t, []bool{s.SetEnabled("Off", false), s.SetEnabled("Absent", false)}, []bool{true, false})
	tick(t, s)
	equal(t, outcomes(s), outcomeByName{
		"Warm": schedule.SkippedNoWork, "Sum": schedule.SkippedNoWork, "Off": schedule.SkippedSwitchedOff, "Next": schedule.Ran,
		"Callback": schedule.SkippedByCondition, "Query": schedule.SkippedByCondition, "Pipeline": schedule.SkippedByCondition,
	})
}

func TestEditingRunsOnlyMarkedSystemsAndIsNoTickOfTheGame(t *testing.T) {
	var seen [][2]float64
	s := build(t, ecs.NewWorld(), &counter{}, schedule.CallbackFunc(spec{Name: "Always", WhileEditing: true}, func(c *schedule.Context) error {
		seen = append(seen, [2]float64{float64(c.Tick), c.Delta})
		return nil
	}))
	s.RunEditing()
	equal(t, outcomes(s), outcomeByName{"Count": schedule.SkippedWhileEditing, "Always": schedule.Ran})
	s.Run(0.5)
	s.RunEditing()
	s.Run(0.5)
	equal(t, seen, [][2]float64{{0, 0}, {1, 0.5}, {1, 0}, {2, 0.5}})
}

func TestAChangeFilterSeesWhatOthersWroteAndKept(t *testing.T) {
	w, entities := newWorld(3)
	var seen []ecs.Entity
	var write ecs.Entity
	var writerErr, watcherErr error
	s := build(t, w,
		schedule.CallbackFunc(spec{Name: "Writer", Uses: terms(ecs.Writes[heat]())}, func(c *schedule.Context) error {
			ecs.Mut[heat](c.World, write)
			return writerErr
		}),
		schedule.Each(spec{Name: "Watcher", Query: terms(ecs.Changed[heat]())}, func(_ *schedule.Context, e ecs.Entity, _ *heat) error {
			seen = append(seen, e)
			return watcherErr
		}))
	for _, step := range []struct {
		name    string
		prepare func()
		want    []ecs.Entity
	}{
		{"at first all is new", func() {}, entities},
		{"its own writes do not count", func() {}, nil},
		{"a system's write", func() { write = entities[1] }, entities[1:2]},
		{"a write that was undone", func() { writerErr = errBroken }, nil},
		{"a write between ticks, on which it fails", func() { ecs.Mut[heat](w, entities[2]); watcherErr = errBroken }, entities[2:]},
		{"the same again", func() { watcherErr = nil }, entities[2:]},
		{"a replaced component", func() { ecs.Add(w, entities[0], heat{}) }, entities[:1]},
	} {
		seen = nil
		step.prepare()
		s.Run(1)
		if !slices.Equal(seen, step.want) {
			t.Errorf("%s: saw %v, want %v", step.name, seen, step.want)
		}
	}
}

func TestEachReceiverGetsAnEventOnceInThisTickOrTheNext(t *testing.T) {
	got := [3][][]ping{}
	receiver := func(i int, p schedule.Phase) schedule.System {
		return do(spec{Name: p.String(), Phase: p, Uses: terms(ecs.Receives[ping]())}, func(w *ecs.World) {
			got[i] = append(got[i], append([]ping(nil), ecs.Events[ping](w)...))
		})
	}
	w := ecs.NewWorld()
	s := build(t, w, receiver(0, schedule.Pre), receiver(1, schedule.Update), receiver(2, schedule.Post),
		do(spec{Name: "Sender", If: func(c *schedule.Context) bool { return c.Tick == 1 }, Uses: terms(ecs.Sends[ping]())},
			func(w *ecs.World) { ecs.Send(w, ping{1}) }))
	tick(t, s)
	equal(t, ecs.Events[ping](w), []ping{{1}})
	tick(t, s)
	ecs.Send(w, ping{2})
	tick(t, s)
	tick(t, s)
	equal(t, got, [3][][]ping{{nil, {{1}}, {{2}}, nil}, {{{1}}, nil, {{2}}, nil}, {{{1}}, nil, {{2}}, nil}})
}

func TestAPipelineThatGathersNothingHasStillReceivedItsEvents(t *testing.T) {
	received := 0
	s := build(t, ecs.NewWorld(),
		do(spec{Name: "Sender", Uses: terms(ecs.Sends[ping]())}, func(w *ecs.World) { ecs.Send(w, ping{}) }),
		schedule.PipelineFunc(spec{Name: "Picky", Uses: terms(ecs.Receives[ping]())}, func(c *schedule.Context, none []int) ([]int, error) {
			received += len(ecs.Events[ping](c.World))
			return none, nil
		}, square, square))
	for range 3 {
		tick(t, s)
	}
	equal(t, received, 3)
}

func TestStructuralChangesWaitForAnExclusiveSystemOrTheEndOfThePhase(t *testing.T) {
	for _, exclusive := range []bool{false, true} {
		w, entities := newWorld(1)
		var alive []bool
		look := func(w *ecs.World) { alive = append(alive, w.Alive(entities[0])) }
		tick(t, build(t, w,
			do(spec{Name: "Steering"}, func(w *ecs.World) { w.Despawn(entities[0]); look(w) }),
			do(spec{Name: "Cleanup", After: []string{"Steering"}, Exclusive: exclusive}, look),
			do(spec{Name: "Late", Phase: schedule.Post}, look)))
		equal(t, alive, []bool{true, !exclusive, false})
	}
}

func TestTheGraphDescribesASystem(t *testing.T) {
	got := build(t, ecs.NewWorld(), schedule.QueryFunc(spec{
		Name: "A", Phase: schedule.Post, Parallel: true, NoRollback: true, If: func(*schedule.Context) bool { return true },
		Query: terms(ecs.Changed[heat](), ecs.Without[mass]()), Uses: terms(ecs.WritesResource[score](), ecs.Sends[ping]()),
	}, func(*schedule.Context, ecs.Batch) error { return nil })).Graph().Systems[0]
	if !strings.Contains(got.Source, "schedule_test.go:") {
		t.Errorf("the source is %q", got.Source)
	}
	equal(t, got, schedule.Node{
		Name: "A", Phase: "Post", Kind: schedule.KindQuery, Source: got.Source, Reads: []string{"heat"}, Writes: []string{"score"},
		Sends: []string{"ping"}, Filters: []string{"changed heat", "without mass"}, Conditional: true, Parallel: true, NoRollback: true,
	})
}

func TestTelemetryKeepsTheLatestTicksAndAllocatesNothing(t *testing.T) {
	w, _ := newWorld(300)
	s := build(t, w, &counter{}, warmer{}, schedule.Each(spec{Name: "Wide", Parallel: true},
		func(_ *schedule.Context, _ ecs.Entity, h *heat) error { h.N++; return nil }))
	equal(t, testing.AllocsPerRun(2*schedule.History, func() { s.Run(1) }), 0)
	now := s.Tick()
	for at, want := range map[uint64]int{0: 0, now - schedule.History: 0, now - schedule.History + 1: 3, now: 3, now + 1: 0} {
		equal(t, len(s.Records(at)), want)
	}
	if warm, wide := s.Records(now)[1], s.Records(now)[2]; wide.Start < warm.Start+warm.Duration || wide.Entities != 300 {
		t.Errorf("the record %+v does not follow %+v", wide, warm)
	}
}
