package schedule_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// job is what a random system does.
type job int

const (
	mixHeat  job = iota // a parallel query, which also sends and despawns
	mixMass             // a query
	tally               // a pipeline from heats into the score
	announce            // sends the score
	listen              // folds events into a resource
	breed               // spawns
	adopt               // reparents
	cull                // despawns
	jobs
)

type heard struct{ N int }

// plan is a random system. Dependencies point only backwards, and receivers are in Post, after
// all senders, so the order of registration within each phase is one that the schedule allows.
type plan struct {
	spec
	job          job
	number, salt int
	// It fails on the ticks whose bit is set, after its writes.
	failsOn uint
	panics  bool
}

// label is the component by which entities are compared, since the model has no handles.
type label struct{ N int }

const population, modelTicks = 200, 5

func mix(a, b int) int { return (a*31 + b) % 1_000_003 }

func randomPlans(r *rand.Rand) []plan {
	plans := make([]plan, 2+r.IntN(12))
	for i := range plans {
		p := plan{number: i, job: job(r.IntN(int(jobs))), salt: r.IntN(1000), failsOn: r.Uint() & r.Uint(), panics: r.IntN(2) == 0}
		p.Name = fmt.Sprint("S", i)
		p.Phase = schedule.Phase(r.IntN(3) - 1)
		p.Exclusive = r.IntN(8) == 0
		if p.job == listen {
			p.Phase = schedule.Post
		} else if p.sends() {
			p.Phase = min(p.Phase, schedule.Update)
		}
		for _, earlier := range plans[:i] {
			if earlier.Phase <= p.Phase && r.IntN(7) == 0 {
				p.After = append(p.After, earlier.Name)
			}
		}
		plans[i] = p
	}
	return plans
}

func (p *plan) sends() bool         { return p.job == mixHeat || p.job == announce }
func (p *plan) fails(tick int) bool { return p.failsOn>>tick&1 == 1 }

// victims are the labels of the entities that it acts on. No child is ever a parent, so the
// tree stays two deep.
func (p *plan) victims(tick int) (child, parent int) {
	return 10 + (p.salt+tick*37)%(population-10), (p.salt + tick) % 10
}

func (p *plan) end(c *schedule.Context) error {
	switch {
	case !p.fails(int(c.Tick)):
		return nil
	case p.panics:
		panic("injected")
	}
	return errBroken
}

func (p *plan) system(first []ecs.Entity) schedule.System {
	s := p.spec
	switch p.job {
	case mixHeat:
		s.Parallel = true
		s.Uses = terms(ecs.Sends[ping]())
		return schedule.Each2(s, func(c *schedule.Context, e ecs.Entity, h *heat, l label) error {
			h.N = mix(h.N, p.salt)
			if h.N%97 == 0 {
				c.World.Despawn(e)
			}
			if l.N == p.salt%population || l.N == (p.salt+100)%population {
				ecs.Send(c.World, ping{h.N})
				return p.end(c)
			}
			return nil
		})
	case mixMass:
		return schedule.Each2(s, func(c *schedule.Context, _ ecs.Entity, m *mass, h heat) error {
			m.N = mix(m.N, h.N)
			return p.end(c)
		})
	case tally:
		s.Uses = terms(ecs.Reads[heat](), ecs.WritesResource[score]())
		return schedule.PipelineFunc(s, func(c *schedule.Context, items []int) ([]int, error) {
			ecs.MutResource[score](c.World).N++
			return gatherHeats(c, append(items, 0))
		}, func(c *schedule.Context, items []int) error {
			for i := range items {
				items[i] %= 7
			}
			return p.end(c)
		}, func(c *schedule.Context, items []int) error {
			for _, item := range items {
				ecs.MutResource[score](c.World).N += item
			}
			return nil
		})
	default:
	}
	s.Uses = map[job][]ecs.Term{
		announce: terms(ecs.ReadsResource[score](), ecs.Sends[ping]()),
		listen:   terms(ecs.Receives[ping](), ecs.WritesResource[heard]()), breed: terms(ecs.Spawns()),
	}[p.job]
	return schedule.CallbackFunc(s, func(c *schedule.Context) error {
		w := c.World
		child, parent := p.victims(int(c.Tick))
		switch p.job {
		case announce:
			ecs.Send(w, ping{ecs.Resource[score](w).N})
		case listen:
			for _, event := range ecs.Events[ping](w) {
				ecs.MutResource[heard](w).N += event.N*p.salt + 1
			}
		case breed:
			populate(w, w.Spawn(), p.newborn(int(c.Tick)))
		case adopt:
			if err := hierarchy.SetParent(w, first[child], first[parent]); err != nil {
				return err
			}
		default:
			w.Despawn(first[parent])
		}
		return p.end(c)
	})
}

func (p *plan) newborn(tick int) int { return 1000*tick + p.number }

func populate(w *ecs.World, e ecs.Entity, n int) {
	ecs.Add(w, e, label{n})
	ecs.Add(w, e, heat{n})
	ecs.Add(w, e, mass{n})
}

type body struct{ Heat, Mass, Parent int }

// state is a world as plain data. Bodies are by label, and a root's Parent is -1.
type state struct {
	Bodies       map[int]body
	Score, Heard int
	Failed       []string
}

// playOut returns the state after some ticks, and the handles in the order of the hierarchy.
func playOut(t *testing.T, plans []plan, workers int) (state, []hierarchy.Node) {
	w, first := newWorld(population)
	for i, e := range first {
		populate(w, e, i)
	}
	b := schedule.Builder{Workers: workers}
	for i := range plans {
		b.Add(plans[i].system(first))
	}
	s := finish(t, &b, w)
	got := state{Bodies: map[int]body{}}
	for range modelTicks {
		for _, f := range s.Run(1) {
			got.Failed = append(got.Failed, f.System)
		}
	}
	for e, l := range ecs.All[label](w) {
		got.Bodies[l.N] = body{heatOf(w, e), ecs.Mut[mass](w, e).N, slices.Index(first, hierarchy.Parent(w, e))}
	}
	got.Score = ecs.Resource[score](w).N
	got.Heard = ecs.Resource[heard](w).N
	return got, hierarchy.Order(w)
}

// model runs one system at a time on a copy of itself, which it keeps if the system succeeds.
type model struct {
	state
	// events holds all that were ever sent, with their tick; received counts them by receiver.
	events   [][2]int
	received map[string]int
	pending  []func(*model)
}

func (m *model) flush() {
	for _, change := range m.pending {
		change(m)
	}
	m.pending = nil
}

func (m *model) despawn(n int) {
	m.pending = append(m.pending, func(m *model) {
		maps.DeleteFunc(m.Bodies, func(other int, b body) bool { return other == n || b.Parent == n })
	})
}

func (m *model) run(p *plan, tick int) (failed bool) {
	child, parent := p.victims(tick)
	reached := p.job != mixHeat && (p.job != mixMass || len(m.Bodies) > 0)
	for n, b := range m.Bodies {
		switch p.job {
		case mixHeat:
			b.Heat = mix(b.Heat, p.salt)
			if b.Heat%97 == 0 {
				m.despawn(n)
			}
			if n == p.salt%population || n == (p.salt+100)%population {
				m.events = append(m.events, [2]int{tick, b.Heat})
				reached = true
			}
		case mixMass:
			b.Mass = mix(b.Mass, b.Heat)
		case tally:
			m.Score += b.Heat % 7
		default:
		}
		m.Bodies[n] = b
	}
	switch p.job {
	case tally:
		m.Score++
	case announce:
		m.events = append(m.events, [2]int{tick, m.Score})
	case listen:
		for _, event := range m.events[m.received[p.Name]:] {
			if event[0] >= tick-1 {
				m.Heard += event[1]*p.salt + 1
			}
		}
		m.received[p.Name] = len(m.events)
	case breed:
		m.pending = append(m.pending, func(m *model) { m.Bodies[p.newborn(tick)] = body{p.newborn(tick), p.newborn(tick), -1} })
	case adopt:
		m.pending = append(m.pending, func(m *model) {
			b, alive := m.Bodies[child]
			if _, parentAlive := m.Bodies[parent]; alive && parentAlive {
				m.Bodies[child] = body{b.Heat, b.Mass, parent}
			}
		})
	case cull:
		m.despawn(parent)
	default:
	}
	return reached && p.fails(tick)
}

func predict(plans []plan) state {
	m := model{state: state{Bodies: map[int]body{}}, received: map[string]int{}}
	for n := range population {
		m.Bodies[n] = body{n, n, -1}
	}
	for tick := 1; tick <= modelTicks; tick++ {
		stopped := map[string]bool{}
		senderStopped := false
		for phase := schedule.Pre; phase <= schedule.Post; phase++ {
			for _, p := range plans {
				if p.Phase != phase {
					continue
				}
				if p.Exclusive {
					m.flush()
				}
				trial := m
				trial.Bodies = maps.Clone(m.Bodies)
				trial.received = maps.Clone(m.received)
				switch {
				case p.job == listen && senderStopped, slices.ContainsFunc(p.After, func(name string) bool { return stopped[name] }):
					stopped[p.Name] = true
				case trial.run(&p, tick):
					stopped[p.Name] = true
					m.Failed = append(m.Failed, p.Name)
				default:
					m = trial
				}
				senderStopped = senderStopped || p.sends() && stopped[p.Name]
				if p.Exclusive {
					m.flush()
				}
			}
			m.flush()
		}
	}
	return m.state
}

func TestRandomSchedulesWithFailuresMatchASequentialModelWithOneWorkerAndWithEight(t *testing.T) {
	for seed := range uint64(120) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			plans := randomPlans(rand.New(rand.NewPCG(seed, 0)))
			want := predict(plans)
			alone, aloneOrder := playOut(t, plans, 1)
			many, manyOrder := playOut(t, plans, 8)
			for _, got := range []state{alone, many} {
				if !maps.Equal(got.Bodies, want.Bodies) || got.Score != want.Score || got.Heard != want.Heard || !slices.Equal(got.Failed, want.Failed) {
					t.Fatalf("-model +got:\n%s", cmp.Diff(want, got))
				}
			}
			if !slices.Equal(aloneOrder, manyOrder) {
				t.Error("the handles or their order depend on the number of workers")
			}
		})
	}
}
