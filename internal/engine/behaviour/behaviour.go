// Package behaviour has the systems of the components in packages motion, sound and render.
package behaviour

import (
	"fmt"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/store"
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
		schedule.Each2(schedule.Spec{Name: "Velocity"}, move),
		newTweens(m.Components),
		&followers{index: map[ecs.Entity]int{}},
	)
}

func move(c *schedule.Context, _ ecs.Entity, t *transform.Transform, v motion.Velocity) error {
	t.Position = t.Position.Add(v.Linear.Scale(c.Delta))
	t.Rotation += v.Angular * c.Delta
	return nil
}

// warn reports a bad value in a component of e. The system then passes over that entity alone.
func warn(w *ecs.World, component string, e ecs.Entity, format string, args ...any) {
	store.Warn((*store.World)(w), "the %s of %q %s", component, hierarchy.Path(w, e), fmt.Sprintf(format, args...))
}
