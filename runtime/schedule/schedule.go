package schedule

import (
	"iter"
	"runtime"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Schedule runs systems on one world. Its methods are for one goroutine, outside the systems.
type Schedule struct {
	world *store.World
	graph Graph
	// nodes is in the order of the graph; phases holds a part of it each.
	nodes  []*node
	phases [3][]*node
	pool   *pool

	// tick counts all runs, and played those that were not for editing.
	tick, played     uint64
	ring             []Record
	records          []Record
	began            time.Time
	delta, realDelta float64
	editing          bool
}

func newSchedule(w *ecs.World, p *planner, workers int) *Schedule {
	order := p.sequence()
	position := make([]int, len(order))
	s := &Schedule{world: (*store.World)(w), ring: make([]Record, History*len(order))}
	for at, i := range order {
		position[i] = at
		n := newNode(s, at, p.entries[i])
		s.nodes = append(s.nodes, n)
		s.phases[n.Phase-Pre] = append(s.phases[n.Phase-Pre], n)
	}
	for _, e := range p.edges {
		from := s.nodes[position[e.from]]
		to := s.nodes[position[e.to]]
		if from.Phase == to.Phase {
			from.successors = append(from.successors, to)
			to.predecessors++
		}
		if e.declared {
			to.dependsOn = append(to.dependsOn, from.index)
		}
	}
	if workers <= 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	s.graph = p.graph(order, position)
	s.pool = newPool(workers)
	return s
}

// Run does one tick of delta seconds. It returns the failures, in the order of the Graph.
func (s *Schedule) Run(delta float64) []*Failure { return s.run(delta, false) }

// RunEditing does one tick of no length with only the systems marked WhileEditing, which
// brings computed values up to date.
func (s *Schedule) RunEditing() []*Failure { return s.run(0, true) }

func (s *Schedule) run(delta float64, editing bool) []*Failure {
	s.tick++
	s.records = s.Records(s.tick)
	s.began = time.Now()
	s.realDelta = delta
	s.editing = editing
	if !editing {
		store.BeginTick(s.world)
	}
	s.played = store.Ticks(s.world)
	for i, phase := range s.phases {
		if editing {
			s.delta = 0
		} else if Pre+Phase(i) != Post { // what begins in Update goes on at its pace
			s.delta = float64(delta * tempo.Settle((*ecs.World)(s.world)))
		}
		s.pool.run(phase)
		flush(phase)
	}
	var failures []*Failure
	for i := range s.records {
		if r := &s.records[i]; r.Outcome == Failed {
			failures = append(failures, r.Failure)
		}
	}
	return failures
}

// flush applies the structural changes of systems that have ended, in their order.
func flush(nodes []*node) {
	for _, n := range nodes {
		if failure := n.guard(n.flush); failure != nil {
			r := &n.schedule.records[n.index]
			r.Outcome = Failed
			r.Failure = failure
		}
	}
}

// Tick returns the number under which [Schedule.Records] has the latest tick, or 0. Unlike
// [Context.Tick], it counts the calls of RunEditing too.
func (s *Schedule) Tick() uint64 { return s.tick }

// Graph returns the systems and edges. The caller must not change them.
func (s *Schedule) Graph() Graph { return s.graph }

func (s *Schedule) find(name string) *node {
	if i := slices.IndexFunc(s.nodes, func(n *node) bool { return n.Name == name }); i >= 0 {
		return s.nodes[i]
	}
	return nil
}

// SetEnabled switches a system off or on again, and reports whether there is one of that
// name. One that is off does not hold back its successors.
func (s *Schedule) SetEnabled(name string, enabled bool) bool {
	n := s.find(name)
	if n != nil {
		n.off = !enabled
	}
	return n != nil
}

// Matches yields the entities that a query system matches now, whether changed or not.
func (s *Schedule) Matches(name string) iter.Seq[ecs.Batch] {
	return func(yield func(ecs.Batch) bool) {
		if n := s.find(name); n != nil && n.kind == KindQuery {
			n.tx.Matching(func(b store.Batch) bool { return yield(ecs.Batch(b)) })
		}
	}
}

// Close ends the workers. The schedule must not run again.
func (s *Schedule) Close() {
	s.pool.close()
	for _, n := range s.nodes {
		n.tx.Close()
	}
}
