// Package behaviour has the systems of the components in packages motion, sound and render.
package behaviour

import (
	"fmt"
	"math"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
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
		&tweens{components: m.Components, paths: map[string]scene.Path{}},
		schedule.QueryFunc(schedule.Spec{
			Name: "Follow", Phase: schedule.Post, After: []string{"Tween"},
			Query: []ecs.Term{ecs.Writes[transform.Transform](), ecs.Reads[motion.Follow]()},
		}, follow),
	)
}

func move(c *schedule.Context, _ ecs.Entity, t *transform.Transform, v motion.Velocity) error {
	t.Position = t.Position.Add(v.Linear.Scale(c.Delta))
	t.Rotation += v.Angular * c.Delta
	return nil
}

func follow(c *schedule.Context, b ecs.Batch) error {
	transforms := ecs.Write[transform.Transform](b)
	for i, f := range ecs.Read[motion.Follow](b) {
		e := b.Entity(i)
		if !c.World.IsActive(f.Target) || hierarchy.Contains(c.World, e, f.Target) {
			continue
		}
		parent := transform.Compose(c.World, hierarchy.Parent(c.World, e))
		here := parent.Apply(transforms[i].Position)
		goal := transform.Compose(c.World, f.Target).Origin.Add(f.Offset)
		if f.Lag > 0 {
			goal = here.Lerp(goal, 1-math.Exp(-c.Delta/f.Lag.Seconds()))
		}
		if toLocal, ok := parent.Invert(); ok {
			transforms[i].Position = toLocal.Apply(geom.V(unless(f.LockX, goal.X, here.X), unless(f.LockY, goal.Y, here.Y)))
		}
	}
	return nil
}

func unless(locked bool, free, held float64) float64 {
	if locked {
		return held
	}
	return free
}

type tweens struct {
	components *bind.Registry
	paths      map[string]scene.Path
}

func (s *tweens) Spec() schedule.Spec {
	spec := schedule.Spec{Name: "Tween", Phase: schedule.Post, Query: []ecs.Term{ecs.Writes[motion.Tween]()}}
	schema := s.components.Schema()
	for _, c := range s.components.All() {
		if len(schema.Blendable([]string{c.Name})) > 0 {
			spec.Uses = append(spec.Uses, c.Writes)
		}
	}
	return spec
}

// RunBatch passes over a tween whose field is not there, which checking the scene reports,
// so that one such tween does not stop the others.
func (s *tweens) RunBatch(c *schedule.Context, b ecs.Batch) error {
	all := ecs.Write[motion.Tween](b)
	for i := range all {
		t := &all[i]
		if t.Duration <= 0 {
			return fmt.Errorf("the tween of %q has no duration; give it one", hierarchy.Path(c.World, b.Entity(i)))
		}
		if t.Loop == motion.Once && t.Elapsed > 0 && t.Elapsed-t.Delay >= t.Duration {
			continue
		}
		p, known := s.paths[t.Field]
		if !known {
			p = s.components.Schema().ParsePath(t.Field)
			s.paths[t.Field] = p
		}
		if target := s.components.Component(p[0]); target != nil && len(p) > 1 && target.Writes != ecs.Writes[motion.Tween]() {
			target.Blended(c.World, b.Entity(i), p[1:], func(now bind.Blend, isColor bool) bind.Blend {
				return step(t, time.Duration(math.Round(c.Delta*float64(time.Second))), now, isColor)
			})
		}
	}
	return nil
}

// step advances a tween and returns its field's new value.
func step(t *motion.Tween, delta time.Duration, now bind.Blend, isColor bool) bind.Blend {
	if t.Elapsed == 0 {
		t.From = now
	}
	t.Elapsed += delta
	laps := float64(max(t.Elapsed-t.Delay, 0)) / float64(t.Duration)
	switch t.Loop {
	case motion.Once:
		laps = min(laps, 1)
	case motion.Repeat:
		laps = math.Mod(laps, 1)
	case motion.PingPong:
		laps = 1 - math.Abs(math.Mod(laps, 2)-1)
	}
	end := bind.Blend{t.To}
	if isColor {
		end = bind.BlendOf(t.Color.V)
	} else if t.Relative {
		end[0] += t.From[0]
	}
	for i := range now {
		now[i] = t.From[i] + (end[i]-t.From[i])*t.Ease.Apply(laps)
	}
	return now
}
