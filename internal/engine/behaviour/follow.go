package behaviour

import (
	"math"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/exact"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// followers is the system Follow. It moves each follower after those that move its target or its
// parent, so the order of the entities has no effect. Its slices keep their room between ticks.
type followers struct {
	all []follower
	// index finds an entity in all.
	index map[ecs.Entity]int
	// queue, and the other slices of numbers, hold positions in all.
	queue, trailing []int
}

type follower struct {
	motion.Follow
	entity ecs.Entity
	// leaders are the followers that move this one's target or parent, and led those that have
	// this one as a leader.
	leaders, led []int
	// waiting counts the leaders that have not moved.
	waiting int
	// position is where the follower goes, in its parent's space.
	position geom.Vec2
}

func (*followers) Spec() schedule.Spec {
	return schedule.Spec{
		Name: "Follow", Phase: schedule.Post, After: []string{"Tween"},
		Uses: []ecs.Term{ecs.Writes[transform.Transform](), ecs.Reads[motion.Follow]()},
	}
}

func (s *followers) Run(c *schedule.Context) error {
	s.gather(c.World)
	s.link(c.World)
	for next := 0; next < len(s.queue); next++ {
		f := &s.all[s.queue[next]]
		f.aim(c)
		f.move(c.World)
		for _, i := range f.led {
			s.all[i].waiting--
			if s.all[i].waiting == 0 {
				s.queue = append(s.queue, i)
			}
		}
	}
	if len(s.queue) < len(s.all) {
		s.moveRings(c)
	}
	return nil
}

func (s *followers) gather(w *ecs.World) {
	s.all = s.all[:0]
	clear(s.index)
	for b := range w.Query(ecs.Reads[motion.Follow](), ecs.With[transform.Transform]()) {
		for i, follow := range ecs.Read[motion.Follow](b) {
			e := b.Entity(i)
			if !w.IsActive(follow.Target) || hierarchy.Contains(w, e, follow.Target) {
				continue
			}
			s.index[e] = len(s.all)
			s.all = slices.Grow(s.all, 1)[:len(s.all)+1]
			f := &s.all[len(s.all)-1]
			*f = follower{Follow: follow, entity: e, leaders: f.leaders[:0], led: f.led[:0]}
		}
	}
}

// link finds the leaders of each follower, and queues the followers that have none.
func (s *followers) link(w *ecs.World) {
	s.queue = s.queue[:0]
	for i := range s.all {
		f := &s.all[i]
		for _, e := range [...]ecs.Entity{f.Target, hierarchy.Parent(w, f.entity)} {
			if leader, ok := s.nearest(w, e); ok {
				f.leaders = append(f.leaders, leader)
				s.all[leader].led = append(s.all[leader].led, i)
			}
		}
		f.waiting = len(f.leaders)
		if f.waiting == 0 {
			s.queue = append(s.queue, i)
		}
	}
}

// nearest returns the follower that is e or the nearest of its ancestors.
func (s *followers) nearest(w *ecs.World, e ecs.Entity) (int, bool) {
	for ; e != 0; e = hierarchy.Parent(w, e) {
		if i, ok := s.index[e]; ok {
			return i, true
		}
	}
	return 0, false
}

// moveRings moves the followers that still wait. Those that follow each other in a ring all aim
// before any moves. Those that only trail behind a ring come after that, in order.
func (s *followers) moveRings(c *schedule.Context) {
	ledCounts := make([]int, len(s.all))
	s.trailing = s.trailing[:0]
	for i, f := range s.all {
		ledCounts[i] = len(f.led)
		if f.waiting > 0 && len(f.led) == 0 {
			s.trailing = append(s.trailing, i)
		}
	}
	for next := 0; next < len(s.trailing); next++ {
		f := &s.all[s.trailing[next]]
		f.waiting = 0
		for _, i := range f.leaders {
			ledCounts[i]--
			if ledCounts[i] == 0 && s.all[i].waiting > 0 {
				s.trailing = append(s.trailing, i)
			}
		}
	}
	for i := range s.all {
		if f := &s.all[i]; f.waiting > 0 {
			f.aim(c)
		}
	}
	for i := range s.all {
		if f := &s.all[i]; f.waiting > 0 {
			f.move(c.World)
		}
	}
	for _, i := range slices.Backward(s.trailing) {
		s.all[i].aim(c)
		s.all[i].move(c.World)
	}
}

// aim works out the follower's next position.
func (f *follower) aim(c *schedule.Context) {
	t, _ := ecs.Get[transform.Transform](c.World, f.entity)
	f.position = t.Position
	parent := transform.Compose(c.World, hierarchy.Parent(c.World, f.entity))
	here := parent.Apply(t.Position)
	goal := transform.Compose(c.World, f.Target).Origin.Add(f.Offset)
	if half := f.DeadZone.Scale(0.5); half != (geom.Vec2{}) {
		goal = clamp(here, geom.Rect{Min: goal.Sub(half), Max: goal.Add(half)})
	}
	if f.Lag > 0 {
		goal = here.Lerp(goal, exact.Approach(clock.Delta(c, f.entity), f.Lag.Seconds()))
	}
	if f.LockX {
		goal.X = here.X
	}
	if f.LockY {
		goal.Y = here.Y
	}
	if sum := goal.X + goal.Y; math.IsNaN(sum) || math.IsInf(sum, 0) {
		warn(c.World, "follow", f.entity, "waits, since its place or that of %q is not a number", hierarchy.Path(c.World, f.Target))
	} else if toLocal, ok := parent.Invert(); ok {
		f.position = toLocal.Apply(goal)
	}
}

func (f *follower) move(w *ecs.World) {
	if t, _ := ecs.Get[transform.Transform](w, f.entity); t.Position != f.position {
		ecs.Mut[transform.Transform](w, f.entity).Position = f.position
	}
}

// CatchUp puts each follower of an entity, or of its descendants, where it would come to rest. It is for outside systems.
func CatchUp(w *ecs.World, target ecs.Entity) {
	for e, follow := range ecs.All[motion.Follow](w) {
		if w.Alive(follow.Target) && hierarchy.Contains(w, target, follow.Target) && !hierarchy.Contains(w, e, follow.Target) {
			f := follower{Follow: follow, entity: e}
			f.Lag = 0
			f.DeadZone = geom.Vec2{}
			f.aim(&schedule.Context{World: w})
			ecs.Mut[transform.Transform](w, e).Position = f.position
			tempo.NoteTeleport(w, e)
			Confine(w, e)
		}
	}
}
