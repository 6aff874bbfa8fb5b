package collision

import (
	"cmp"

	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
)

// mover takes one character through one tick. It keeps its buffers from one character to the next.
type mover struct {
	*Character
	world *ecs.World
	index *index
	body  *body
	// offset is how far the character has got.
	offset geom.Vec2
	// up is the direction against gravity. level is the least that the normal of a floor has of that.
	up    geom.Vec2
	level float64

	// obstacles holds all that lie in area.
	obstacles pieces
	area      geom.Rect
	// ignored stops nothing for now, and ridden has carried the character.
	ignored, ridden *body
	// wedged says that the character has fallen between two steep slopes.
	wedged bool
	shoves []shove
}

// contact is a hit on an obstacle.
type contact struct {
	sweep.Hit
	body *body
}

func (m *mover) begin(w *ecs.World, x *index, b *body, character *Character) {
	*m = mover{Character: character, world: w, index: x, body: b, up: geom.V(0, -1), obstacles: m.obstacles, shoves: m.shoves[:0]}
	if character.Gravity < 0 {
		m.up.Y = 1
	}
	const rounding = 1e-6
	m.level = geom.Direction(min(cmp.Or(character.MaxSlope, 45), 85)).X - rounding
	m.gather(b.box)
}

// gather finds the obstacles around a box, with room for most moves.
func (m *mover) gather(box geom.Rect) {
	size := m.body.box.Size()
	m.area = sweep.Grown(box, float64(min(size.X, size.Y)/2))
	m.obstacles.reset()
	for other := range m.index.near(m.area) {
		if m.isObstacle(other) {
			m.obstacles.add(m.world, other, m.area.Union(m.area.Add(other.moved())))
		}
	}
}

// isObstacle leaves out the character itself, and what it carries.
func (m *mover) isObstacle(other *body) bool {
	return other.stops(m.Mask) && !hierarchy.Contains(m.world, m.body.entity, other.entity)
}

func (m *mover) figure() *sweep.Convex { return &m.body.Figures[0] }

// cast returns the first obstacle on a way from where the character is.
func (m *mover) cast(way geom.Vec2) (first contact, found bool) {
	here := m.body.box.Add(m.offset)
	if swept := here.Union(here.Add(way)); m.area.Union(swept) != m.area {
		m.gather(swept.Union(m.body.box))
	}
	tolerance := sweep.Tolerance
	if size := here.Size(); min(size.X, size.Y) < 4*tolerance { // or it would slip between tiles
		tolerance = 0
	}
	for i := range m.obstacles.all {
		p := &m.obstacles.all[i]
		if p.body == m.ignored || p.oneWay && m.Drop {
			continue
		}
		hit, meets := sweep.Cast(m.figure(), m.offset, way, &p.Convex, tolerance)
		if meets && p.blocks(hit, way) && (!found || hit.Deep < first.Deep) {
			first = contact{hit, p.body}
			found = true
		}
	}
	return first, found
}

// advance moves the character along a way as far as it can go, and returns what is left of the way.
func (m *mover) advance(way geom.Vec2) (rest geom.Vec2, first contact, stopped bool) {
	if way == (geom.Vec2{}) {
		return way, first, false
	}
	first, stopped = m.cast(way)
	if stopped {
		rest = way.Scale(1 - first.Fraction)
		way = way.Scale(first.Fraction)
	}
	m.offset = m.offset.Add(way)
	return rest, first, stopped
}

// maxSlides bounds the obstacles that one move slides along.
const maxSlides = 16

// clip takes out of v what goes against a normal.
func clip(v, normal geom.Vec2) geom.Vec2 { return v.Sub(normal.Scale(min(v.Dot(normal), 0))) }

// opposes reports whether v goes against a normal by more than rounding.
func opposes(v, normal geom.Vec2) bool { return v.Dot(normal) < -1e-9*v.Len() }

// glide moves the character along a way, and on along whatever it meets.
func (m *mover) glide(way geom.Vec2) {
	var last geom.Vec2
	for range maxSlides {
		rest, hit, stopped := m.advance(way)
		if !stopped {
			return
		}
		way = clip(rest, hit.Normal)
		m.Velocity = clip(m.Velocity, hit.Normal)
		if opposes(way, last) { // it is in a corner
			m.Velocity = geom.Vec2{}
			return
		}
		last = hit.Normal
	}
}

func (m *mover) isFloor(normal geom.Vec2) bool   { return normal.Dot(m.up) >= m.level }
func (m *mover) isCeiling(normal geom.Vec2) bool { return normal.Dot(m.up) <= -m.level }

// feel notes what the character touches.
func (m *mover) feel() {
	const reach = 1e-3
	below, found := m.cast(m.up.Scale(-reach))
	m.OnFloor = found && (m.isFloor(below.Normal) || m.wedged) && m.Velocity.Dot(m.up) <= 0
	m.Floor = 0
	m.FloorNormal = geom.Vec2{}
	if m.OnFloor {
		m.Floor = below.body.entity
		m.FloorNormal = below.Normal
	}
	if m.OnFloor && m.Gravity != 0 {
		m.Velocity.Y = 0
	}

	above, found := m.cast(m.up.Scale(reach))
	m.OnCeiling = found && m.isCeiling(above.Normal)

	m.WallNormal = geom.Vec2{}
	for _, side := range [...]float64{-reach, reach} {
		if beside, found := m.cast(geom.V(side, 0)); found && !m.isFloor(beside.Normal) && !m.isCeiling(beside.Normal) {
			m.WallNormal = beside.Normal
		}
	}
	m.OnWall = m.WallNormal != geom.Vec2{}
}
