package schedule_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/random"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

type (
	fuel  struct{ Left float64 }
	motor struct{ Use float64 }
	wheel struct{}
	spent struct{ Total float64 }
)

type garage struct {
	fuels  ecs.Writer[fuel]
	motors ecs.Reader[motor]
	wheels ecs.Reader[wheel]
	books  struct {
		spent ecs.ResourceWriter[spent]
		empty ecs.Sender[fuel]
	}
	ecs.Spawner
}

func (g garage) run(*schedule.Context) error {
	for e := range ecs.Join(g.fuels, g.motors, g.wheels) {
		g.fuels.Mut(e).Left -= g.motors.Of(e).Use
		g.books.spent.Mut().Total += g.motors.Of(e).Use
		g.books.empty.Send(g.fuels.Of(e))
		g.Spawn(ecs.Component(motor{1}), ecs.Change(func(m *motor) { m.Use++ }))
	}
	return nil
}

func TestHandlesDeclareWhatTheyReach(t *testing.T) {
	w := ecs.NewWorld()
	car := ecs.SpawnWith(w, ecs.Component(fuel{10}), ecs.Component(motor{3}), ecs.Component(wheel{}))
	ecs.SpawnWith(w, ecs.Component(fuel{10}), ecs.Component(motor{3}))
	var b schedule.Builder
	b.Add(schedule.Using(schedule.Spec{Name: "Drive"}, garage.run))
	b.Add(schedule.Each3(schedule.Spec{Name: "Leak"}, func(_ *schedule.Context, _ ecs.Entity, f *fuel, m motor, _ wheel) error {
		f.Left -= m.Use / 3
		return nil
	}))
	s, err := b.Build(w)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	failures := s.Run(1)
	var uses []float64
	for _, m := range ecs.All[motor](w) {
		uses = append(uses, m.Use)
	}
	left, _ := ecs.Get[fuel](w, car)
	if got := fmt.Sprint(failures, left, *ecs.Resource[spent](w), ecs.Events[fuel](w), uses); got != "[] {6} {3} [{7}] [3 3 2]" {
		t.Errorf("got %s", got)
	}
}

func TestRandomNumbersGoBySeedAndNotByWorkers(t *testing.T) {
	draw := func(workers int, seed uint64) (all []float64) {
		w := ecs.NewWorld()
		random.SetSeed(w, seed)
		for range 500 {
			ecs.SpawnWith(w, ecs.Component(fuel{}), ecs.Component(motor{1}))
		}
		b := schedule.Builder{Workers: workers}
		b.Add(schedule.EachUsing(schedule.Spec{Name: "Draw", Parallel: true}, func(motors ecs.Reader[motor], c *schedule.Context, e ecs.Entity, f *fuel) error {
			chance := random.For(c, e)
			f.Left = chance.Between(0, motors.Of(e).Use)
			return nil
		}))
		s, _ := b.Build(w)
		defer s.Close()
		for range 2 {
			s.Run(1)
			for _, f := range ecs.All[fuel](w) {
				all = append(all, f.Left)
			}
		}
		return all
	}
	one := draw(1, 7)
	if !slices.Equal(one, draw(8, 7)) || slices.Equal(one, draw(1, 8)) {
		t.Error("the numbers go by something else than the seed")
	}
	slices.Sort(one)
	if len(slices.Compact(one)) != 1000 || math.Abs(one[500]-0.5) > 0.06 {
		t.Errorf("numbers repeat, or their median is %g", one[500])
	}
}
