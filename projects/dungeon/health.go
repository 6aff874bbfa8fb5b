package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Health is what harm takes away.
type Health struct {
	_       struct{}      `implies:"animator" doc:"Lets the entity be hurt. Each hit plays its clip hit."`
	Max     int           `min:"1" doc:"The hits that the entity can take."`
	Mercy   time.Duration `min:"0" doc:"How long the entity cannot be hit again."`
	Sound   string        `asset:"sound" doc:"A sound for each hit."`
	Shake   float64       `min:"0" doc:"How far a hit shakes the camera, in units."`
	Remains string        `asset:"scene" doc:"A prefab to spawn where the entity falls."`
	Then    ecs.Entity    `doc:"An entity to switch on when this one falls."`

	Lost   int           `scene:",computed" doc:"The hits that the entity has taken."`
	Immune time.Duration `scene:",computed" doc:"What is left of the mercy."`
}

// Harm goes on a bullet or a bat. The mask of its sensor says whom it hurts.
type Harm struct {
	_      struct{} `implies:"collider" doc:"Takes one from the health of whatever is in the entity's sensor."`
	Sparks string   `asset:"scene" doc:"For a bullet, a prefab that takes its place at the first thing that it meets."`
}

type harming struct {
	healths   ecs.Writer[Health]
	animators ecs.Writer[animate.Animator]
	_         ecs.Spawner
	_         ecs.Reader[transform.Transform]
}

func (s harming) strike(c *schedule.Context, e ecs.Entity, harm *Harm) error {
	w := c.World
	for victim := range collision.Inside(w, e) {
		if health := s.healths.Mut(victim); health != nil && health.Immune == 0 {
			health.Lost++
			health.Immune = health.Mercy
			s.animators.Mut(victim).Start("hit")
			play(w, health.Sound)
			render.Shake(w, health.Shake)
		}
		if harm.Sparks != "" {
			w.Despawn(e)
			return leave(w, harm.Sparks, e)
		}
	}
	return nil
}

type living struct {
	heroes ecs.Reader[Hero]
	_      ecs.Spawner
	_      ecs.Reader[transform.Transform]
}

func (s living) live(c *schedule.Context, e ecs.Entity, health *Health) error {
	w := c.World
	clock.CountDown(c, &health.Immune)
	if health.Lost < health.Max {
		return nil
	}
	hierarchy.SetActive(w, health.Then, true)
	if s.heroes.Has(e) {
		hierarchy.SetActive(w, e, false) // to join again
	} else {
		w.Despawn(e)
	}
	return leave(w, health.Remains, e)
}

// leave spawns a prefab where an entity is, unless the prefab is "".
func leave(w *ecs.World, prefab string, at ecs.Entity) error {
	if prefab == "" {
		return nil
	}
	_, err := scenes.Spawn(w, prefab, 0, transform.Position(w, at))
	return err
}

// HealthBar shows a Health.
type HealthBar struct {
	_  struct{}   `implies:"fill" doc:"Keeps the entity's fill at the share of another's health that is left."`
	Of ecs.Entity `entity:"game.Health" doc:"The entity whose health shows. The bar is empty while that is switched off."`
}

type bars struct {
	healths ecs.Reader[Health]
	fills   ecs.Writer[render.Fill]
}

func (s bars) show(c *schedule.Context, e ecs.Entity, bar *HealthBar) error {
	s.fills.Mut(e).Amount = 0
	if health := s.healths.Of(bar.Of); hierarchy.ActiveSelf(c.World, bar.Of) {
		s.fills.Mut(e).Amount = float64(health.Max-health.Lost) / float64(health.Max)
	}
	return nil
}
