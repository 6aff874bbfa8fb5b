package behaviour

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// tweens is the system Tween.
type tweens struct {
	schema *scene.Schema
	// targets holds the components that have a number or a colour, by name.
	targets map[string]*bind.Component
	uses    []ecs.Term
	paths   map[string]scene.Path
	// reported holds the fields that have been warned of.
	reported map[string]bool
}

func newTweens(components *bind.Registry) *tweens {
	s := &tweens{schema: components.Schema(), targets: map[string]*bind.Component{}, paths: map[string]scene.Path{}, reported: map[string]bool{}}
	for _, c := range components.All() {
		if len(s.schema.Blendable([]string{c.Name})) > 0 {
			s.targets[c.Name] = c
			s.uses = append(s.uses, c.Writes)
		}
	}
	return s
}

func (s *tweens) Spec() schedule.Spec {
	return schedule.Spec{Name: "Tween", Phase: schedule.Post, Query: []ecs.Term{ecs.Writes[motion.Tween]()}, Uses: s.uses}
}

func (s *tweens) RunBatch(c *schedule.Context, b ecs.Batch) error {
	all := ecs.Write[motion.Tween](b)
	for i := range all {
		t := &all[i]
		e := b.Entity(i)
		switch {
		case t.Field == "": // as a new one has it
		case clock.Delta(c, e) == 0:
		case t.Duration <= 0:
			warn(c.World, "tween", e, "has no duration; give it one")
		case math.IsNaN(t.To) || math.IsInf(t.To, 0):
			warn(c.World, "tween", e, "goes to %v; give it a number", t.To)
		case t.Loop == motion.Once && t.Elapsed > 0 && t.Elapsed-t.Delay >= t.Duration:
		case !s.advance(c, e, t) && !s.reported[t.Field]:
			s.reported[t.Field] = true
			warn(c.World, "tween", e, "changes %s, which is no number or colour of that entity%s", t.Field, s.hint(c.World, e, t.Field))
		}
	}
	return nil
}

// advance moves a tween on by a tick, and reports whether its entity has the field.
func (s *tweens) advance(c *schedule.Context, e ecs.Entity, t *motion.Tween) bool {
	p, known := s.paths[t.Field]
	if !known {
		p = s.schema.ParsePath(t.Field)
		s.paths[t.Field] = p
	}
	target := s.targets[p[0]]
	return target != nil && target.Blended(c.World, e, p[1:], func(now bind.Blend, isColor bool) bind.Blend {
		return step(t, tempo.Duration(clock.Delta(c, e)), now, isColor)
	})
}

func (s *tweens) hint(w *ecs.World, e ecs.Entity, field string) string {
	var names []string
	for _, c := range s.schema.Components {
		if target := s.targets[c.Name]; target != nil && target.Has(w, e) {
			names = append(names, c.Name)
		}
	}
	return nearest.Hint(field, s.schema.Blendable(names), "; name one, such as transform.position.x")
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
		now[i] = t.From[i] + float64((end[i]-t.From[i])*t.Ease.Apply(laps))
	}
	return now
}
