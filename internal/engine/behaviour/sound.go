package behaviour

import (
	"time"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
)

// Sounds returns the system that starts and ends sounds by the game's time, not the device's.
func Sounds(library *assets.Library) schedule.System {
	return schedule.Each(schedule.Spec{
		Name: "Sound", Phase: schedule.Post, Last: true, Query: []ecs.Term{ecs.IncludeInactive()},
	}, func(c *schedule.Context, e ecs.Entity, s *sound.Sound) error {
		active := c.World.IsActive(e)
		if !active && s.Awake {
			s.Stop()
		} else if active && !s.Awake && s.Autoplay {
			s.Play()
		}
		s.Awake = active
		if !active || !s.Playing {
			return nil
		}
		delta := clock.Delta(c, e)
		if s.RealTime {
			delta = c.RealDelta
		}
		s.Elapsed += time.Duration(delta * s.Pitch * float64(time.Second))
		// Checking the scene reports a clip that cannot be read.
		if clip, err := library.Sound(s.Clip); err != nil || !s.Loop && s.Elapsed >= clip.Length() {
			s.Playing = false
		}
		return nil
	})
}
