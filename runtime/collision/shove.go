package collision

import (
	"cmp"

	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// shove is how far a moving obstacle takes a character.
type shove struct {
	contact
	by geom.Vec2
}

// shove moves the character with a body. That slides it along others, and leaves its own velocity alone.
func (m *mover) shove(by geom.Vec2, pusher *body) {
	velocity := m.Velocity
	m.ignored = pusher
	m.glide(by)
	m.ignored = nil
	m.Velocity = velocity
}

// yield gives way to the obstacles that have moved into or past the character in this tick.
func (m *mover) yield() {
	for i := range m.obstacles.all {
		p := &m.obstacles.all[i]
		moved := p.body.moved()
		if moved == (geom.Vec2{}) || p.body == m.ridden || p.oneWay && m.Drop {
			continue
		}
		back := moved.Scale(-1) // the character's way, as the obstacle sees it
		hit, meets := sweep.Cast(m.figure(), m.offset.Add(moved), back, &p.Convex, sweep.Tolerance)
		if !meets || hit.Inside || !p.blocks(hit, back) {
			continue
		}
		next := shove{contact{hit, p.body}, hit.Normal.Scale(moved.Dot(hit.Normal) * (1 - hit.Fraction))}
		if last := len(m.shoves) - 1; last < 0 || m.shoves[last].body != p.body {
			m.shoves = append(m.shoves, next)
		} else if hit.Deep < m.shoves[last].Deep {
			m.shoves[last] = next
		}
	}
	for _, s := range m.shoves {
		m.shove(s.by, s.body)
	}
}

var compass = [...]geom.Vec2{{Y: -1}, {X: -1}, {X: 1}, {Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}

// escape takes a character that is inside obstacles out by the shortest way that is free. With none, it stays.
func (m *mover) escape() {
	var best geom.Vec2
	try := func(direction geom.Vec2) {
		if way, free := m.wayOut(direction); free && (best == geom.Vec2{} || way.Len() < best.Len()-sweep.Tolerance) {
			best = way
		}
	}
	stuck := false
	for i := range m.obstacles.all {
		if normal, inside := m.isInside(&m.obstacles.all[i]); inside {
			stuck = true
			try(normal)
		}
	}
	if !stuck {
		return
	}
	for _, direction := range compass {
		try(direction.Unit())
	}
	m.offset = m.offset.Add(best)
}

func (m *mover) isInside(p *piece) (normal geom.Vec2, inside bool) {
	if p.oneWay || !sweep.Touch(m.body.box.Add(m.offset), p.Box) {
		return normal, false
	}
	gap, normal := sweep.Gap(m.figure(), m.offset, &p.Convex)
	return cmp.Or(p.Outside, normal), gap < -sweep.Tolerance
}

// wayOut returns the way in a direction that leaves all the obstacles which the character is in, and whether it is free.
func (m *mover) wayOut(direction geom.Vec2) (way geom.Vec2, free bool) {
	distance := 0.0
	for i := range m.obstacles.all {
		p := &m.obstacles.all[i]
		if _, inside := m.isInside(p); !inside {
			continue
		}
		if p.Outside != (geom.Vec2{}) && direction.Dot(p.Outside) <= 0 {
			return way, false
		}
		far := p.Box.Size().Len() + m.body.box.Size().Len()
		back, _ := sweep.Cast(m.figure(), m.offset.Add(direction.Scale(far)), direction.Scale(-far), &p.Convex, sweep.Tolerance)
		distance = max(distance, far*(1-back.Fraction))
	}
	way = direction.Scale(distance)
	return way, m.isFree(way)
}

// isFree reports whether a way meets no obstacle that the character is not in already.
func (m *mover) isFree(way geom.Vec2) bool {
	here := m.body.box.Add(m.offset)
	swept := here.Union(here.Add(way))
	others := &m.index.scratch // since a loop over the obstacles is under way
	others.reset()
	for other := range m.index.near(swept) {
		if m.isObstacle(other) {
			others.add(m.world, other, swept)
		}
	}
	for i := range others.all {
		p := &others.all[i]
		if hit, meets := sweep.Cast(m.figure(), m.offset, way, &p.Convex, sweep.Tolerance); meets && !hit.Inside && p.blocks(hit, way) {
			return false
		}
	}
	return true
}
