package collision

import (
	"cmp"
	"iter"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
)

// pair is a body that is in a sensor.
type pair struct{ sensor, body ecs.Entity }

func comparePairs(a, b pair) int {
	return cmp.Or(cmp.Compare(a.sensor, b.sensor), cmp.Compare(a.body, b.body))
}

// occupancy is the resource that holds what is in the sensors. Any system may read it.
type occupancy struct {
	store.Structural
	// pairs is sorted. It is replaced, never changed.
	pairs []pair
}

// Inside yields the bodies that have entered a sensor and not left it, as of the last tick. A
// system need not declare anything.
func Inside(w *ecs.World, sensor ecs.Entity) iter.Seq[ecs.Entity] {
	return func(yield func(ecs.Entity) bool) {
		pairs := ecs.Resource[occupancy](w).pairs
		i, _ := slices.BinarySearchFunc(pairs, pair{sensor: sensor}, comparePairs)
		for i < len(pairs) && pairs[i].sensor == sensor && yield(pairs[i].body) {
			i++
		}
	}
}

// clearance is how far a body must get from a sensor to have left it. So one that rests at the edge enters once.
const clearance = 0.1

// sensors is the system that sends their events. It looks only at the bodies that have changed.
type sensors struct {
	before []pair
	// inside holds the pairs that overlap now, and passed those that did only on the way.
	inside, passed []pair
	own, other     pieces
}

func (*sensors) Spec() schedule.Spec {
	return schedule.Spec{
		Name: "diorama.Sensors", Phase: schedule.Post, After: []string{"diorama.Characters", "Follow"},
		Uses: append(Access(), ecs.Sends[Entered](), ecs.Sends[Left](), ecs.ReadsResource[occupancy]()),
	}
}

func (s *sensors) Run(c *schedule.Context) error {
	w := c.World
	x := indexOf(w)
	x.mu.Lock()
	defer x.mu.Unlock()
	s.before = ecs.Resource[occupancy](w).pairs
	if !x.needed(w) {
		return nil
	}
	view := openColumns(w)
	x.refresh(&view)

	s.passed = s.passed[:0]
	s.inside = slices.DeleteFunc(append(s.inside[:0], s.before...), func(p pair) bool {
		return x.unsensed.Has(store.Entity(p.sensor)) || x.unsensed.Has(store.Entity(p.body)) || x.find(p.sensor) == nil || x.find(p.body) == nil
	})
	for slot := range x.unsensed.All((*store.World)(w)) {
		if b := x.find(ecs.Entity(slot)); b != nil && !view.colliders.Empty() {
			s.lookAround(w, x, b)
		}
	}
	x.unsensed.Clear()
	s.report(w)
	return nil
}

// lookAround tries each pair that a changed body is in. Of two that have changed, the sensor does.
func (s *sensors) lookAround(w *ecs.World, x *index, b *body) {
	for other := range x.near(sweep.Grown(b.swept(), clearance)) {
		if b.notices(other) {
			s.try(w, b, other)
		}
		if other.notices(b) && !x.unsensed.Has(store.Entity(other.entity)) {
			s.try(w, other, b)
		}
	}
}

func (s *sensors) try(w *ecs.World, sensor, b *body) {
	if hierarchy.Contains(w, b.entity, sensor.entity) { // a body does not enter its own sensors
		return
	}
	p := pair{sensor.entity, b.entity}
	_, wasInside := slices.BinarySearchFunc(s.before, p, comparePairs)
	reach := sweep.Tolerance
	if wasInside {
		reach = clearance
	}
	way := b.moved().Sub(sensor.moved())
	back := way.Scale(-1)
	s.own.reset()
	s.own.add(w, sensor, sweep.Grown(b.box.Union(b.box.Add(back)), clearance))
	s.other.reset()
	s.other.add(w, b, sweep.Grown(sensor.box.Union(sensor.box.Add(way)), clearance))

	passed := false
	for i := range s.other.all {
		for j := range s.own.all {
			moving := &s.other.all[i].Convex
			still := &s.own.all[j].Convex
			if gap, _ := sweep.Gap(moving, geom.Vec2{}, still); gap <= reach {
				s.inside = append(s.inside, p)
				return
			}
			if _, meets := sweep.Cast(moving, back, way, still, 0); meets {
				passed = true
			}
		}
	}
	if encloses(w, sensor, b) || encloses(w, b, sensor) {
		s.inside = append(s.inside, p)
	} else if passed && !wasInside {
		s.passed = append(s.passed, p)
	}
}

// encloses reports whether a concave body, which has only its edges as figures, holds another.
func encloses(w *ecs.World, outer, inner *body) bool {
	return len(outer.Figures) > 1 && !inner.tiled && shape.Contains(w, outer.entity, inner.Figures[0].Points[0])
}

func (s *sensors) report(w *ecs.World) {
	slices.SortFunc(s.inside, comparePairs)
	slices.SortFunc(s.passed, comparePairs)
	for _, p := range s.passed {
		ecs.Send(w, Entered{p.sensor, p.body})
		ecs.Send(w, Left{p.sensor, p.body})
	}
	if slices.Equal(s.inside, s.before) {
		return
	}
	for _, p := range s.before {
		if _, stays := slices.BinarySearchFunc(s.inside, p, comparePairs); !stays && w.Alive(p.sensor) {
			ecs.Send(w, Left{p.sensor, p.body})
		}
	}
	for _, p := range s.inside {
		if _, known := slices.BinarySearchFunc(s.before, p, comparePairs); !known {
			ecs.Send(w, Entered{p.sensor, p.body})
		}
	}
	pairs := slices.Clone(s.inside)
	w.Defer(func(w *ecs.World) { ecs.MutResource[occupancy](w).pairs = pairs })
}
