package stage

import (
	"time"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// curtain is the resource of a fade between scenes.
type curtain struct {
	store.Structural
	// closed goes from 0 to 1 and back, each way in half.
	closed float64
	half   time.Duration
	// closing says that the game has yet to go to scene and door.
	closing     bool
	scene, door string
	// slot is where to save the game on arriving, or "".
	slot string
}

// Fade is Arrive behind a fade to black and back, which takes some time in all.
func (s *Stage) Fade(w *ecs.World, name, door string, duration time.Duration) error {
	if duration <= 0 {
		return s.Arrive(w, name, door)
	}
	if name != "" {
		if _, err := s.destination(name, door); err != nil {
			return err
		}
	}
	w.Defer(func(w *ecs.World) {
		if c := ecs.MutResource[curtain](w); !c.closing {
			*c = curtain{closed: c.closed, half: duration / 2, closing: true, scene: name, door: door}
		}
	})
	return nil
}

// SaveOnArrival is WriteSave, but waits for a fade that has begun to reach its scene.
func (s *Stage) SaveOnArrival(w *ecs.World, slot string) {
	w.Defer(func(w *ecs.World) {
		ecs.MutResource[curtain](w).slot = slot
	})
}

// cancelFade opens a curtain that is still closing, since the game has gone elsewhere in the meantime.
func (s *Stage) cancelFade() {
	if c := ecs.MutResource[curtain](s.World); c.closing {
		c.closing = false
		c.slot = ""
	}
}

// Curtain returns how dark the screen is, from 0 to 1.
func (s *Stage) Curtain() float64 { return ecs.Resource[curtain](s.World).closed }

// drawCurtain takes a fade on by a tick of real time.
func (s *Stage) drawCurtain() {
	c := ecs.MutResource[curtain](s.World)
	defer s.saveOnceArrived(c)
	step := 1 / (float64(s.Project.TPS) * max(c.half, 1).Seconds())
	if !c.closing {
		c.closed = max(c.closed-step, 0)
		return
	}
	c.closed = min(c.closed+step, 1)
	if c.closed > 1-1e-9 {
		c.closing = false
		if err := s.Arrive(s.World, c.scene, c.door); err != nil {
			store.Warn((*store.World)(s.World), "the fade leads nowhere: %v", err)
		}
	}
}

func (s *Stage) saveOnceArrived(c *curtain) {
	if c.closing || c.slot == "" {
		return
	}
	if err := s.WriteSave(s.World, c.slot); err != nil {
		store.Warn((*store.World)(s.World), "a trigger cannot save the game: %v", err)
	}
	c.slot = ""
}
