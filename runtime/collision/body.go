package collision

import (
	"cmp"
	"math"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/internal/engine/tileshape"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// body is an entity as collision sees it, in the world.
type body struct {
	// entity is zero in a slot that holds no body.
	entity ecs.Entity
	layer  string
	// mask is that of a sensor.
	mask                             []string
	solid, sensor, character, oneWay bool
	// tiled says that it is a tile layer, whose figures are made as they are needed.
	tiled bool

	toWorld geom.Affine
	box     geom.Rect
	sweep.Arena
	// start is where its origin was when the tick began, unless it has come into being or been teleported since.
	start opt.Value[geom.Vec2]
}

// moved returns how far the body has come in this tick.
func (b *body) moved() geom.Vec2 { return b.toWorld.Origin.Sub(b.start.Or(b.toWorld.Origin)) }

// swept returns a box that holds the body all through the tick so far.
func (b *body) swept() geom.Rect { return b.box.Union(b.box.Add(b.moved().Scale(-1))) }

// stops reports whether the body is an obstacle for a character with a mask.
func (b *body) stops(mask []string) bool {
	if len(mask) == 0 {
		return b.solid
	}
	return (b.solid || b.character) && slices.Contains(mask, b.layer)
}

// notices reports whether the body is a sensor that tells of another.
func (b *body) notices(other *body) bool {
	if len(b.mask) == 0 {
		return b.sensor && other.character
	}
	return b.sensor && slices.Contains(b.mask, other.layer)
}

// describe sets what kind of body it is, from its components. Any of those may be nil.
func (b *body) describe(collider *Collider, character *Character, layer *tiles.Map) {
	own := Collider{}
	if collider != nil {
		own = *collider
	}
	b.tiled = layer != nil && character == nil && tileshape.Collides(layer)
	b.character = character != nil
	b.sensor = own.Sensor
	b.solid = !own.Sensor && (collider != nil || b.tiled)
	b.oneWay = own.OneWay
	b.mask = own.Mask
	b.layer = own.Layer
	if !own.Sensor { // or bullets that look for walls would meet each other, and every door
		b.layer = cmp.Or(own.Layer, WorldLayer)
	}
	if character != nil {
		b.layer = cmp.Or(character.Layer, own.Layer, CharacterLayer)
	}
}

// ellipseCorners stand in for a circle that is not round.
const ellipseCorners = 24

// addShape adds the figures of a shape. points is a buffer, which it returns.
func addShape(a *sweep.Arena, s *shape.Shape, toWorld geom.Affine, points []geom.Vec2) []geom.Vec2 {
	points = points[:0]
	switch s.Kind {
	case shape.Rectangle:
		corners := s.Bounds().Corners()
		points = append(points, corners[:]...)
	case shape.Circle:
		x := toWorld.X.Scale(s.Size.X / 2)
		y := toWorld.Y.Scale(s.Size.Y / 2)
		if math.Abs(x.Len()-y.Len()) < sweep.Tolerance && math.Abs(x.Dot(y)) < sweep.Tolerance {
			a.AddCircle(toWorld.Apply(s.Offset), x.Len())
			return points
		}
		for i := range ellipseCorners {
			points = append(points, s.Offset.Add(geom.Direction(360*float64(i)/ellipseCorners).Mul(s.Size.Scale(0.5))))
		}
	default:
		points = append(points, s.Points...)
	}
	for i := range points {
		points[i] = toWorld.Apply(points[i])
	}
	if s.Kind == shape.Path {
		a.AddPath(points)
	} else {
		a.AddPolygon(points)
	}
	return points
}

// boxOf returns the box around some figures, of which there is at least one.
func boxOf(figures []sweep.Convex) geom.Rect {
	box := figures[0].Box
	for i := range figures {
		box = box.Union(figures[i].Box)
	}
	return box
}

// piece is one figure of a body.
type piece struct {
	sweep.Convex
	body   *body
	oneWay bool
}

// blocks reports whether a hit on the piece stops what moves by a way.
func (p *piece) blocks(hit sweep.Hit, way geom.Vec2) bool {
	const steepestOneWay = 0.1 // the cosine of its slope
	switch {
	case p.oneWay:
		return !hit.Inside && hit.Normal.Dot(p.body.toWorld.Y.Unit()) < -steepestOneWay
	case p.Outside != geom.Vec2{} && hit.Normal.Dot(p.Outside) <= 0:
		return false
	}
	return !hit.Inside || way.Dot(hit.Normal) < -sweep.Tolerance
}

// pieces gathers the figures of bodies. It keeps its buffers.
type pieces struct {
	all    []piece
	arena  sweep.Arena
	reader tileshape.Reader
}

func (p *pieces) reset() {
	p.all = p.all[:0]
	p.arena.Reset()
}

// add adds the figures of a body that touch an area of the world.
func (p *pieces) add(w *ecs.World, b *body, area geom.Rect) {
	area = sweep.Grown(area, sweep.Tolerance)
	take := func(figures []sweep.Convex, oneWay bool) {
		for i := range figures {
			if sweep.Touch(figures[i].Box, area) {
				p.all = append(p.all, piece{figures[i], b, oneWay || b.oneWay})
			}
		}
	}
	take(b.Figures, false)
	toLayer, invertible := b.toWorld.Invert()
	if !b.tiled || !invertible {
		return
	}
	layer := store.Open[tiles.Map]((*store.World)(w), false).Get(store.Entity(b.entity))
	p.reader.Outlines(layer, toLayer.Bounds(area), b.toWorld, func(points []geom.Vec2, oneWay bool) {
		first := len(p.arena.Figures)
		p.arena.AddPolygon(points)
		take(p.arena.Figures[first:], oneWay)
	})
}
