// Package behaviour has the systems of the components in packages motion, clock, sound and render.
package behaviour

import (
	"fmt"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Motion is the compound of the built-in behaviours.
type Motion struct {
	// Components are the components that a tween can reach.
	Components *bind.Registry
}

// Configure implements [schedule.Compound].
func (m Motion) Configure(b *schedule.Builder) {
	b.Add(
		schedule.QueryFunc(schedule.Spec{
			Name:       "Velocity",
			NoRollback: true, // it cannot fail
			Query:      []ecs.Term{ecs.Writes[transform.Transform](), ecs.Reads[motion.Velocity]()},
		}, move),
		schedule.Using(schedule.Spec{Name: "diorama.Controllers"}, controllers.run),
		schedule.Using(schedule.Spec{Name: "diorama.Routes", Uses: collision.Access()}, routes.run),
		newTweens(m.Components),
		&followers{index: map[ecs.Entity]int{}},
		schedule.Using(schedule.Spec{Name: "diorama.Cameras", Phase: schedule.Post, After: []string{"Follow"}}, cameras.run),
	)
}

func move(c *schedule.Context, b ecs.Batch) error {
	transforms := ecs.Write[transform.Transform](b)
	velocities := ecs.Read[motion.Velocity](b)
	delta := c.Delta
	scaled := delta != c.RealDelta
	for i := range transforms {
		if scaled {
			delta = clock.Delta(c, b.Entity(i))
		}
		t := &transforms[i]
		t.Position = t.Position.Add(velocities[i].Linear.Scale(delta))
		t.Rotation += float64(velocities[i].Angular * delta)
	}
	return nil
}

// warn reports a bad value in a component of e. The system then passes over that entity alone.
func warn(w *ecs.World, component string, e ecs.Entity, format string, args ...any) {
	store.Warn((*store.World)(w), "the %s of %q %s", component, hierarchy.Path(w, e), fmt.Sprintf(format, args...))
}
