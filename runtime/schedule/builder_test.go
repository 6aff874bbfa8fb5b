package schedule_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

type spec = schedule.Spec

type kindless struct{}

func (kindless) Spec() spec { return spec{Name: "Odd"} }

type endless struct{}

func (e endless) Configure(b *schedule.Builder) { b.AddCompound(e) }

func TestBuildRefusesAMistakeAndNamesTheCure(t *testing.T) {
	systems := func(all ...schedule.System) func(*schedule.Builder) {
		return func(b *schedule.Builder) { b.Add(all...) }
	}
	query := func(s spec) schedule.System {
		return schedule.QueryFunc(s, func(*schedule.Context, ecs.Batch) error { return nil })
	}
	writer := func(name string) schedule.System { return idle(spec{Name: name, Uses: terms(ecs.Writes[heat]())}) }
	for name, c := range map[string]struct {
		add  func(*schedule.Builder)
		want []string
	}{
		"nil system":            {systems(nil), []string{"nil system", "builder_test.go:", "pass a value"}},
		"nil pointer":           {systems((*counter)(nil)), []string{"nil system"}},
		"nil function":          {systems(schedule.CallbackFunc(spec{Name: "A"}, nil)), []string{"nil function"}},
		"nil member":            {func(b *schedule.Builder) { b.AddCompound(group("AI", nil)) }, []string{"to the compound AI"}},
		"nil compound":          {func(b *schedule.Builder) { b.AddCompound(nil) }, []string{"nil compound", "pass a value"}},
		"nil compound pointer":  {func(b *schedule.Builder) { b.AddCompound((*squad)(nil)) }, []string{"nil compound"}},
		"nil compound function": {func(b *schedule.Builder) { b.AddCompound(schedule.CompoundFunc("AI", nil)) }, []string{"nil compound"}},
		"endless compound":      {func(b *schedule.Builder) { b.AddCompound(endless{}) }, []string{"endless adds itself"}},
		"empty name":            {systems(idle(spec{Name: " "})), []string{"no name", "set its Spec.Name"}},
		"name used twice": {func(b *schedule.Builder) {
			b.Add(idle(spec{Name: "A", Phase: schedule.Pre}))
			b.AddCompound(group("AI", idle(spec{Name: "A"})))
		}, []string{`"A" is used twice`, "in the compound AI", "rename one"}},
		"unknown dependency":  {systems(idle(spec{Name: "A", Before: []string{"Zzz"}})), []string{`A runs before "Zzz"`, "add it"}},
		"misspelt dependency": {systems(idle(spec{Name: "Steering"}), idle(spec{Name: "A", After: []string{"Steerin"}})), []string{"Steering"}},
		"dependency on a compound": {func(b *schedule.Builder) {
			b.AddCompound(group("AI", idle(spec{Name: "See"}), idle(spec{Name: "Act"})))
			b.Add(idle(spec{Name: "A", After: []string{"AI"}}))
		}, []string{"is a compound", "(See, Act)"}},
		"cycle": {
			systems(idle(spec{Name: "A", After: []string{"C"}}), idle(spec{Name: "B", After: []string{"A"}}), idle(spec{Name: "C", After: []string{"B"}})),
			[]string{"B -> C (After B) -> A (After C) -> B (After A)", "remove one"},
		},
		"after itself": {systems(idle(spec{Name: "A", After: []string{"A"}})), []string{"cycle: A -> A"}},
		"after a last system": {
			systems(idle(spec{Name: "End", Last: true}), idle(spec{Name: "A", After: []string{"End"}})), []string{"End runs at the end of Update"},
		},
		"against the phases": {
			systems(idle(spec{Name: "A", Phase: schedule.Pre, After: []string{"B"}}), idle(spec{Name: "B"})),
			[]string{"B (Update) cannot run before A (Pre)", "change a phase"},
		},
		"unordered conflict when strict": {
			func(b *schedule.Builder) { b.Strict = true; b.Add(writer("A"), writer("B")) }, []string{"A and B", "both write heat", "add After or Before"},
		},
		"no kind":             {systems(kindless{}), []string{"Odd must be exactly one kind"}},
		"no such phase":       {systems(idle(spec{Name: "A", Phase: 7})), []string{"Phase(7)"}},
		"first and last":      {systems(idle(spec{Name: "A", First: true, Last: true})), []string{"both First and Last"}},
		"empty query":         {systems(query(spec{Name: "A"})), []string{"empty Spec.Query"}},
		"parallel callback":   {systems(idle(spec{Name: "A", Parallel: true})), []string{"A is a callback"}},
		"zero term":           {systems(idle(spec{Name: "A", Uses: make([]ecs.Term, 1)})), []string{"zero Term"}},
		"resource in a query": {systems(query(spec{Name: "A", Query: terms(ecs.ReadsResource[score]())})), []string{"score", "move it to Spec.Uses"}},
		"filter in uses":      {systems(idle(spec{Name: "A", Uses: terms(ecs.Changed[heat]())})), []string{"heat", "move it to Spec.Query"}},
		"writing a tag":       {systems(idle(spec{Name: "A", Uses: terms(ecs.Writes[ecs.Active]())})), []string{"declares writing Active"}},
		"several mistakes":    {systems(nil, kindless{}), []string{"nil system", "Odd"}},
	} {
		t.Run(name, func(t *testing.T) {
			var b schedule.Builder
			c.add(&b)
			_, err := b.Build(ecs.NewWorld())
			mentions(t, err, c.want...)
		})
	}
}

func TestEachEdgeKeepsItsReason(t *testing.T) {
	reads := terms(ecs.Reads[heat]())
	writes := terms(ecs.Writes[heat]())
	edge := func(from, to, reason string, declared bool) []schedule.Edge {
		return []schedule.Edge{{From: from, To: to, Reason: reason, Declared: declared}}
	}
	for name, c := range map[string]struct {
		a, b spec
		want []schedule.Edge
	}{
		"two readers":            {spec{Uses: reads}, spec{Uses: reads}, []schedule.Edge{}},
		"component and resource": {spec{Uses: writes}, spec{Uses: terms(ecs.WritesResource[heat]())}, []schedule.Edge{}},
		"two writers":            {spec{Uses: writes}, spec{Uses: writes}, edge("A", "B", "both write heat", false)},
		"reader and writer":      {spec{Uses: reads}, spec{Uses: writes}, edge("A", "B", "A reads heat, which B writes", false)},
		"two spawners":           {spec{Uses: terms(ecs.Spawns())}, spec{Uses: terms(ecs.Spawns())}, edge("A", "B", "both spawn", false)},
		"exclusive":              {spec{}, spec{Exclusive: true}, edge("A", "B", "B is exclusive", false)},
		"first":                  {spec{}, spec{First: true}, edge("B", "A", "B runs first in Update", false)},
		"before":                 {spec{}, spec{Before: []string{"A"}}, edge("B", "A", "Before A", true)},
		"after, with a conflict": {spec{Uses: writes, After: []string{"B"}}, spec{Uses: writes}, edge("B", "A", "After B; both write heat", true)},
		"event":                  {spec{Uses: terms(ecs.Receives[ping]())}, spec{Uses: terms(ecs.Sends[ping]())}, edge("B", "A", "A receives ping", true)},
	} {
		t.Run(name, func(t *testing.T) {
			c.a.Name = "A"
			c.b.Name = "B"
			equal(t, build(t, ecs.NewWorld(), idle(c.a), idle(c.b)).Graph().Edges, c.want)
		})
	}
}

func TestStrictAcceptsAConflictThatIsOrderedTransitively(t *testing.T) {
	b := schedule.Builder{Strict: true}
	writes := terms(ecs.Writes[heat]())
	b.Add(idle(spec{Name: "C", Uses: writes, After: []string{"B"}}), idle(spec{Name: "B", After: []string{"A"}}), idle(spec{Name: "A", Uses: writes}))
	equal(t, order(finish(t, &b, ecs.NewWorld())), "A B C")
}

// squad is a compound with a member of each kind, and a compound inside.
type squad struct {
	configured int
	count      counter
	warm       warmer
	sum        summer
}

func (s *squad) Configure(b *schedule.Builder) {
	s.configured++
	b.Add(&s.count, &s.warm)
	b.AddCompound(group("Inner", &s.sum))
}

func TestConfigureIsCalledOnceWhenTheCompoundIsAdded(t *testing.T) {
	var b schedule.Builder
	var compound squad
	b.AddCompound(&compound)
	equal(t, compound.configured, 1)
	tick(t, finish(t, &b, ecs.NewWorld()))
	equal(t, compound.configured, 1)
}

func TestMembersAreTheCallersOwnValues(t *testing.T) {
	var b schedule.Builder
	var compound squad
	w, _ := newWorld(3)
	b.AddCompound(&compound)
	tick(t, finish(t, &b, w))
	equal(t, []int{compound.count.runs, compound.sum.total}, []int{1, 1 + 4 + 9})
}

func TestACompoundIsNoNodeAndItsMembersKeepOnlyALabel(t *testing.T) {
	var b schedule.Builder
	b.AddCompound(&squad{})
	b.Add(idle(spec{Name: "Outsider"}))
	var got []string
	for _, n := range finish(t, &b, ecs.NewWorld()).Graph().Systems {
		got = append(got, n.Name+" "+string(n.Kind)+" "+strings.Join(n.Compounds, "/"))
	}
	equal(t, got, []string{"Count callback squad", "Warm query squad", "Sum pipeline squad/Inner", "Outsider callback "})
}

func TestMembersAreOrderedAsIfAddedOneByOneAndOutsidersCanComeBetween(t *testing.T) {
	writes := terms(ecs.Writes[heat]())
	members := []schedule.System{idle(spec{Name: "See", Uses: writes}), idle(spec{Name: "Act", Uses: writes})}
	outsider := idle(spec{Name: "Think", After: []string{"See"}, Before: []string{"Act"}})
	var b schedule.Builder
	b.AddCompound(group("AI", members...))
	b.Add(outsider)
	grouped := finish(t, &b, ecs.NewWorld())
	plain := build(t, ecs.NewWorld(), members[0], members[1], outsider)
	equal(t, order(grouped), "See Think Act")
	equal(t, grouped.Graph().Edges, plain.Graph().Edges)
}

// rendezvous returns a function that returns nil only once n goroutines are inside it together.
func rendezvous(n int) func() error {
	var arrived sync.WaitGroup
	arrived.Add(n)
	all := make(chan struct{})
	go func() { arrived.Wait(); close(all) }()
	return func() error {
		arrived.Done()
		select {
		case <-all:
			return nil
		case <-time.After(time.Minute): // only so that a fault does not hang the test
			return errBroken
		}
	}
}

func TestMembersThatDoNotConflictOverlap(t *testing.T) {
	meet := rendezvous(3)
	member := func(name string, use ecs.Term) schedule.System {
		return schedule.CallbackFunc(spec{Name: name, Uses: terms(use, ecs.ReadsResource[score]())}, func(*schedule.Context) error { return meet() })
	}
	b := schedule.Builder{Workers: 3}
	b.AddCompound(group("Trio", member("A", ecs.Writes[heat]()), member("B", ecs.Writes[mass]()), member("C", ecs.Spawns())))
	s := finish(t, &b, ecs.NewWorld())
	tick(t, s)
	workers := map[int]bool{}
	for _, r := range s.Records(1) {
		workers[r.Worker] = true
	}
	equal(t, workers, map[int]bool{0: true, 1: true, 2: true})
}

func TestChunksOfAParallelQueryOverlap(t *testing.T) {
	meet := rendezvous(2)
	w, _ := newWorld(128)
	s := build(t, w, schedule.QueryFunc(spec{Name: "A", Parallel: true, Query: terms(ecs.Writes[heat]())},
		func(*schedule.Context, ecs.Batch) error { return meet() }))
	equal(t, len(s.Run(1)), 0)
}
