package behaviour

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// routes is the system of patrols and chases.
type routes struct {
	patrols    ecs.Writer[motion.Patrol]
	chases     ecs.Writer[motion.Chase]
	characters ecs.Writer[collision.Character]
	shapes     ecs.Reader[shape.Shape]
	layers     ecs.Reader[tiles.Map]
	_          ecs.Writer[transform.Transform]
	flipper
}

func (s routes) run(c *schedule.Context) error {
	s.chaseAll(c)
	w := c.World
	for e, patrol := range s.patrols.All() {
		delta := clock.Delta(c, e)
		switch {
		case delta == 0, patrol.Stopped, !s.shapes.Has(patrol.Route), s.chases.Of(e).Chasing:
			continue
		case hierarchy.Contains(w, e, patrol.Route):
			warn(w, "patrol", e, "has a route that moves with it; put the route beside the entity")
		case s.characters.Has(e):
			s.walk(w, e, s.patrols.Mut(e), delta)
		default:
			glide(w, e, s.patrols.Mut(e), s.shapes.Of(patrol.Route).Kind == shape.Path, delta)
		}
		s.flip(e, patrol.Flip, s.patrols.Of(e).Heading.X)
	}
	return nil
}

// glide puts an entity where its time on the route says.
func glide(w *ecs.World, e ecs.Entity, p *motion.Patrol, open bool, delta float64) {
	length := shape.Length(w, p.Route)
	if !(length > 0 && p.Speed > 0) {
		return
	}
	travel := length / p.Speed
	leg := travel + p.Wait.Seconds()
	lapBefore := math.Floor(p.Elapsed.Seconds() / leg)
	starts := p.Elapsed == 0
	p.Elapsed += tempo.Duration(delta)
	lap := math.Floor(p.Elapsed.Seconds() / leg)
	share := min((p.Elapsed.Seconds()-float64(lap*leg))/travel, 1)
	switch {
	case p.Loop == motion.Once && lap > 0:
		share = 1
	case p.Loop == motion.PingPong && open && math.Mod(lap, 2) == 1:
		share = 1 - share
	}
	if p.Smooth {
		share = motion.EaseInOut.Apply(share)
	}

	step := shape.Along(w, p.Route, float64(share*length)).Sub(transform.Position(w, e))
	transform.Shift(w, e, step)
	if starts || p.Loop == motion.Repeat && open && lap != lapBefore {
		tempo.NoteTeleport(w, e)
	} else if step.Len() > sweep.Tolerance {
		p.Heading = step.Unit()
	}
}

// walk steers a character to the next point of its route.
func (s routes) walk(w *ecs.World, e ecs.Entity, p *motion.Patrol, delta float64) {
	body := s.characters.Mut(e)
	p.Elapsed += tempo.Duration(delta)
	p.Resting = tempo.Less(p.Resting, delta)
	goal, isEnd := waypoint(w, p, s.shapes.Of(p.Route))
	way := goal.Sub(transform.Position(w, e))
	if body.Gravity != 0 {
		way.Y = 0
	}
	if p.Resting > 0 {
		steer(body, geom.Vec2{})
		return
	}
	if way.Len() > 0.01 && !isBarred(w, e, body, p.Heading, way) {
		p.Heading = way.Unit()
		steer(body, p.Heading.Scale(min(p.Speed, way.Len()/delta)))
		return
	}
	steer(body, geom.Vec2{})
	if isEnd && p.Leg > 0 {
		p.Resting = p.Wait
	}
	p.Leg++
}

// steer leaves the fall of a character with gravity alone.
func steer(body *collision.Character, velocity geom.Vec2) {
	if body.Gravity != 0 {
		velocity.Y = body.Velocity.Y
	}
	body.Velocity = velocity
}

// isBarred reports whether a character on its way has come to a wall, or to the edge of its floor.
func isBarred(w *ecs.World, e ecs.Entity, body *collision.Character, heading, way geom.Vec2) bool {
	if body.Gravity == 0 {
		wasStopped := body.Velocity.Len() < sweep.Tolerance && heading.Dot(way) > 0
		return wasStopped && (body.OnWall || body.OnFloor || body.OnCeiling)
	}
	if !body.OnFloor {
		return false
	}
	box := shape.Bounds(w, e)
	size := box.Size()
	front := box.Center().Add(geom.V(math.Copysign(float64(size.X/2)+1, way.X), 0))
	depth := geom.V(0, math.Copysign(size.Y+float64(2*size.X), body.Gravity))
	_, hasFloor := collision.Ray(w, front.Sub(geom.V(math.Copysign(1.5, way.X), 0)), front.Add(depth), body.Mask...)
	return !hasFloor || body.OnWall && body.WallNormal.X*way.X < 0 && body.Velocity.X == 0
}

// waypoint returns the point of the world that a patrol is bound for, and whether that ends its route.
func waypoint(w *ecs.World, p *motion.Patrol, route shape.Shape) (goal geom.Vec2, isEnd bool) {
	points := route.Points
	if route.Kind == shape.Rectangle || route.Kind == shape.Circle {
		points = route.Outline()
	}
	last := len(points) - 1
	if last < 0 {
		return transform.Position(w, p.Route), true
	}
	leg := max(p.Leg, 0)
	i := leg % len(points)
	switch {
	case p.Loop == motion.Once:
		i = min(leg, last)
	case p.Loop == motion.PingPong && route.Kind == shape.Path && last > 0:
		i = min(leg%(2*last), 2*last-leg%(2*last))
	}
	return transform.Compose(w, p.Route).Apply(points[i]), i == 0 || i == last && route.Kind == shape.Path
}
