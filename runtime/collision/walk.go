package collision

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// fall moves a character that has gravity. On a floor, gravity only holds it there, so it cannot
// creep down a slope.
func (m *mover) fall(seconds float64) {
	standing := m.OnFloor && m.Velocity.Dot(m.up) <= 0 && !m.Drop
	m.Velocity.Y += float64(m.Gravity * seconds)
	if m.MaxFall > 0 && -m.Velocity.Dot(m.up) > m.MaxFall {
		m.Velocity.Y = -m.up.Y * m.MaxFall
	}
	way := m.Velocity.Scale(seconds)
	if !standing {
		m.fly(way)
	} else if !m.walk(way.X, m.FloorNormal) {
		m.fly(geom.V(0, way.Y))
	}
}

// fly moves a character that is in the air, and has it walk on if it lands.
func (m *mover) fly(way geom.Vec2) {
	var last geom.Vec2
	for range maxSlides {
		rest, hit, stopped := m.advance(way)
		if !stopped {
			return
		}
		normal := hit.Normal
		switch {
		case m.isFloor(normal) && m.Velocity.Dot(m.up) <= 0:
			m.Velocity.Y = 0
			m.walk(rest.X, normal)
			return
		case m.isFloor(normal): // it jumps up a slope that rises faster
			way = along(rest.X, normal)
		case normal.Dot(m.up) > 0 && rest.X*normal.X < 0: // running at a steep slope must not climb it
			m.Velocity.X = 0
			way = geom.V(0, rest.Y)
			m.wedged = last.Dot(m.up) > 0 && last.X*normal.X < 0 && way.Dot(m.up) < 0
		default:
			m.Velocity = clip(m.Velocity, normal)
			way = clip(rest, normal)
		}
		if m.wedged || opposes(way, last) {
			m.stopInCorner(normal, last)
			return
		}
		last = normal
	}
}

func (m *mover) stopInCorner(a, b geom.Vec2) {
	m.wedged = a.Add(b).Dot(m.up) > 0 && m.Velocity.Dot(m.up) <= 0
	m.Velocity = geom.Vec2{}
}

// along returns the way on a floor that goes sideways by a distance.
func along(across float64, normal geom.Vec2) geom.Vec2 {
	return geom.V(across, -across*normal.X/normal.Y)
}

// walk moves a character sideways on a floor, and reports whether it is still on one.
func (m *mover) walk(across float64, floor geom.Vec2) (standing bool) {
	sloped := floor.X != 0
	way := geom.V(across, 0)
	if m.isFloor(floor) {
		way = along(across, floor)
	}
	for slide := 0; ; slide++ {
		rest, hit, stopped := m.advance(way)
		switch {
		case !stopped:
			return m.stick(math.Abs(across), sloped)
		case slide == maxSlides: // a slope meets a ceiling
			m.Velocity.X = 0
			return m.stick(math.Abs(across), sloped)
		case m.isFloor(hit.Normal):
			way = along(rest.X, hit.Normal)
			sloped = true
		case way.Y != 0 && hit.Normal.X == 0: // a low ceiling, under which the slope may have ended
			way = geom.V(rest.X, 0)
		default:
			if !m.stepUp(rest.X) {
				m.Velocity.X = 0
			}
			return m.stick(math.Abs(across), sloped)
		}
	}
}

func (m *mover) stepHeight() float64 {
	return min(max(m.StepHeight, 0), m.body.box.Size().Y/2) + 10*sweep.Tolerance
}

// stepUp tries to go sideways onto a step, and reports whether that has worked.
func (m *mover) stepUp(across float64) bool {
	before := m.offset
	m.advance(m.up.Scale(m.stepHeight()))
	raised := m.offset.Y - before.Y
	m.advance(geom.V(across, 0))
	_, hit, stopped := m.advance(geom.V(0, -raised))
	if math.Abs(m.offset.X-before.X) > sweep.Tolerance && (!stopped || m.isFloor(hit.Normal)) {
		return true
	}
	m.offset = before
	return false
}

// stick takes a character that has walked a distance down to the floor, if that has fallen away by
// no more than a step or a slope does. It reports whether there is one.
func (m *mover) stick(walked float64, sloped bool) bool {
	steepest := math.Sqrt(1-float64(m.level*m.level)) / m.level
	depth := m.stepHeight() + min(float64(walked*steepest), m.body.box.Size().Y)
	hit, found := m.cast(m.up.Scale(-depth))
	drop := float64(depth * hit.Fraction)
	if !found || !m.isFloor(hit.Normal) || drop > m.stepHeight() && !sloped && hit.Normal.X == 0 {
		return false
	}
	m.offset = m.offset.Sub(m.up.Scale(drop))
	m.Velocity.Y = 0
	return true
}
