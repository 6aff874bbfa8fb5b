package schedule_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

type Health struct{ Points int }

type Poison struct{ Damage int }

// play runs some ticks of the systems on a world with one poisoned entity, and returns its health.
// In a game, the Builder is Game.Systems, and the game runs it.
func play(systems *schedule.Builder, ticks int) Health {
	w := ecs.NewWorld()
	e := w.Spawn()
	ecs.Add(w, e, Health{Points: 10})
	ecs.Add(w, e, Poison{Damage: 3})

	s, err := systems.Build(w)
	if err != nil {
		log.Fatal(err)
	}
	defer s.Close()
	for range ticks {
		for _, failure := range s.Run(1.0 / 60) {
			fmt.Println(failure)
		}
	}
	health, _ := ecs.Get[Health](w, e)
	return health
}

func ExampleEach2() {
	var systems schedule.Builder
	systems.Add(schedule.Each2(schedule.Spec{Name: "Poison"},
		func(_ *schedule.Context, _ ecs.Entity, health *Health, poison Poison) error {
			health.Points -= poison.Damage
			return nil
		}))
	fmt.Println(play(&systems, 2))
	// Output: {4}
}

func ExampleCallbackFunc() {
	type Clock struct{ Seconds float64 }

	var systems schedule.Builder
	systems.Add(schedule.CallbackFunc(schedule.Spec{
		Name: "Clock",
		Uses: []ecs.Term{ecs.WritesResource[Clock]()},
	}, func(c *schedule.Context) error {
		clock := ecs.MutResource[Clock](c.World)
		clock.Seconds += c.Delta
		fmt.Printf("%.3f\n", clock.Seconds)
		return nil
	}))
	play(&systems, 2)
	// Output:
	// 0.017
	// 0.033
}

func ExampleQueryFunc() {
	var systems schedule.Builder
	systems.Add(schedule.QueryFunc(schedule.Spec{
		Name:     "Heal",
		Query:    []ecs.Term{ecs.Writes[Health](), ecs.With[Poison]()},
		If:       func(c *schedule.Context) bool { return c.Tick%60 == 0 },
		Parallel: true,
	}, func(_ *schedule.Context, batch ecs.Batch) error {
		healths := ecs.Write[Health](batch)
		for i := range healths {
			healths[i].Points++
		}
		return nil
	}))
	fmt.Println(play(&systems, 120))
	// Output: {12}
}

func ExamplePipelineFunc() {
	type dose struct {
		victim ecs.Entity
		damage int
	}
	var systems schedule.Builder
	systems.Add(schedule.PipelineFunc(
		schedule.Spec{Name: "Doses", Uses: []ecs.Term{ecs.Reads[Poison](), ecs.Writes[Health]()}},
		func(c *schedule.Context, doses []dose) ([]dose, error) { // gather
			for e, poison := range ecs.All[Poison](c.World) {
				doses = append(doses, dose{e, poison.Damage})
			}
			return doses, nil
		},
		func(_ *schedule.Context, some []dose) error { // process, in parallel
			for i := range some {
				some[i].damage *= 2
			}
			return nil
		},
		func(c *schedule.Context, doses []dose) error { // scatter
			for _, d := range doses {
				if health := ecs.Mut[Health](c.World, d.victim); health != nil {
					health.Points -= d.damage
				}
			}
			return nil
		}))
	fmt.Println(play(&systems, 1))
	// Output: {4}
}

// A compound whose members talk through an event. The sender runs first, though it is added last.
func ExampleCompoundFunc() {
	type Hurt struct{ Damage int }

	var systems schedule.Builder
	systems.AddCompound(schedule.CompoundFunc("Combat", func(b *schedule.Builder) {
		b.Add(schedule.CallbackFunc(schedule.Spec{Name: "Cry", Uses: []ecs.Term{ecs.Receives[Hurt]()}},
			func(c *schedule.Context) error {
				for _, hurt := range ecs.Events[Hurt](c.World) {
					fmt.Println("ouch:", hurt.Damage)
				}
				return nil
			}))
		b.Add(schedule.Each(schedule.Spec{Name: "Sting", Uses: []ecs.Term{ecs.Sends[Hurt]()}},
			func(c *schedule.Context, _ ecs.Entity, health *Health) error {
				health.Points--
				ecs.Send(c.World, Hurt{Damage: 1})
				return nil
			}))
	}))
	play(&systems, 1)
	// Output: ouch: 1
}

// A system that fails leaves the world as it found it.
func Example_rollback() {
	var systems schedule.Builder
	systems.Add(schedule.Each(schedule.Spec{Name: "Curse"},
		func(_ *schedule.Context, _ ecs.Entity, health *Health) error {
			health.Points = 0
			return errors.New("out of mana")
		}))
	fmt.Println(play(&systems, 1))
	// Output:
	// system Curse failed: out of mana
	// {10}
}

// The system runs in the first tick, when all is new, and then only after a change.
func Example_changeFilter() {
	var systems schedule.Builder
	systems.Add(schedule.QueryFunc(schedule.Spec{
		Name:  "HealthBar",
		Query: []ecs.Term{ecs.Changed[Health]()},
	}, func(_ *schedule.Context, batch ecs.Batch) error {
		fmt.Println("redraw", ecs.Read[Health](batch))
		return nil
	}))
	play(&systems, 3)
	// Output: redraw [{10}]
}
