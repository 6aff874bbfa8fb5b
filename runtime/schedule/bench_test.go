package schedule_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// timed returns the mean time of a few calls.
func timed(work func()) time.Duration {
	const calls = 20
	start := time.Now()
	for range calls {
		work()
	}
	return time.Since(start) / calls
}

// BenchmarkMove100000 takes turns with a loop over two slices, so that both meet the same load.
func BenchmarkMove100000(b *testing.B) {
	type position struct{ X, Y float64 }
	type velocity struct{ X, Y float64 }
	const count = 100_000
	move := func(positions []position, velocities []velocity) {
		for i, v := range velocities {
			positions[i].X += v.X
			positions[i].Y += v.Y
		}
	}
	batches := func(noRollback bool) schedule.System {
		return schedule.QueryFunc(spec{Name: "Move", NoRollback: noRollback, Query: terms(ecs.Writes[position](), ecs.Reads[velocity]())},
			func(_ *schedule.Context, b ecs.Batch) error {
				move(ecs.Write[position](b), ecs.Read[velocity](b))
				return nil
			})
	}
	run := func(system schedule.System) func(*testing.B) {
		return func(b *testing.B) {
			w := ecs.NewWorld()
			for range count {
				e := w.Spawn()
				ecs.Add(w, e, position{})
				ecs.Add(w, e, velocity{1, 2})
			}
			s := build(b, w, system)
			positions := make([]position, count)
			velocities := slices.Repeat([]velocity{{1, 2}}, count)
			var query, plain time.Duration
			for b.Loop() {
				query += timed(func() { s.Run(1) })
				plain += timed(func() { move(positions, velocities) })
			}
			b.ReportMetric(float64(query)/float64(b.N), "ns/op")
			b.ReportMetric(float64(query)/float64(plain), "x-slices")
		}
	}
	b.Run("noRollback", run(batches(true)))
	b.Run("rollback", run(batches(false)))
	b.Run("Each2", run(schedule.Each2(spec{Name: "Move"}, func(_ *schedule.Context, _ ecs.Entity, p *position, v velocity) error {
		p.X += v.X
		p.Y += v.Y
		return nil
	})))
}

func BenchmarkFourHeavySystems(b *testing.B) {
	for _, workers := range []int{1, 2} {
		b.Run(fmt.Sprint(workers, "workers"), func(b *testing.B) {
			w := ecs.NewWorld()
			systems := schedule.Builder{Workers: workers}
			systems.Add(heavy[[1]float64](w), heavy[[2]float64](w), heavy[[3]float64](w), heavy[[4]float64](w))
			s, err := systems.Build(w)
			if err != nil {
				b.Fatal(err)
			}
			defer s.Close()
			for b.Loop() {
				s.Run(1)
			}
		})
	}
}

// heavy returns a system with some milliseconds of arithmetic to do, on 10,000 components of its own.
func heavy[T [1]float64 | [2]float64 | [3]float64 | [4]float64](w *ecs.World) schedule.System {
	var zero T
	for range 10_000 {
		ecs.Add(w, w.Spawn(), zero)
	}
	return schedule.CallbackFunc(spec{Name: fmt.Sprint("Heavy", len(zero)), Uses: terms(ecs.Writes[T]())}, func(c *schedule.Context) error {
		for batch := range c.World.Query(ecs.Writes[T]()) {
			values := ecs.Write[T](batch)
			for i := range values {
				for range 10 {
					values[i][0] = math.Cos(values[i][0])
				}
			}
		}
		return nil
	})
}
