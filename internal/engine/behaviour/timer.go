package behaviour

import (
	"time"

	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Timers returns the system of timers and lifetimes.
func Timers() schedule.System {
	return schedule.Using(schedule.Spec{Name: "diorama.Timers"}, timers.run)
}

type timers struct {
	timers    ecs.Writer[clock.Timer]
	lifetimes ecs.Writer[clock.Lifetime]
	rang      ecs.Sender[clock.Rang]
}

func (s timers) run(c *schedule.Context) error {
	for e, timer := range s.timers.All() {
		if delta := clock.Delta(c, e); !timer.Stopped && delta > 0 {
			s.advance(e, s.timers.Mut(e), tempo.Duration(delta))
		}
	}
	for e, lifetime := range s.lifetimes.All() {
		left := tempo.Less(lifetime.Left, clock.Delta(c, e))
		s.lifetimes.Mut(e).Left = left
		if left <= 0 {
			c.World.Despawn(e)
		}
	}
	return nil
}

func (s timers) advance(e ecs.Entity, timer *clock.Timer, delta time.Duration) {
	timer.Elapsed += delta
	if timer.Elapsed+tempo.Slack < timer.Duration {
		return
	}
	times := 1
	if timer.Repeat && timer.Duration > 0 {
		times = max(int(timer.Elapsed/timer.Duration), 1)
		timer.Elapsed -= time.Duration(times) * timer.Duration
	} else {
		timer.Stopped = !timer.Repeat
		timer.Elapsed = 0
	}
	s.rang.Send(clock.Rang{Entity: e, Times: times})
}
