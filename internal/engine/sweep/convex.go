// Package sweep moves one convex figure against another.
//
// A figure hits another only if it would get deeper into it than a tolerance, and then stops where
// the two just touch. Of several hits, the one that gets that deep first counts. So a figure fits a
// gap of its own size, and never meets the faces between tiles that lie side by side: the
// neighbour's outer face is always reached first.
package sweep

import (
	"math"
	"slices"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// Convex is a polygon, a line or a point. Only a point can have a radius.
type Convex struct {
	Points []geom.Vec2
	Radius float64
	Box    geom.Rect
	// Outside, unless zero, is the only side from which a line can be hit.
	Outside geom.Vec2
	// axes are unit vectors, along one of which any polygon that is apart from this one can be told apart.
	axes []geom.Vec2
}

// Arena makes figures whose points lie in one slice, so that making them again allocates nothing.
type Arena struct {
	Figures []Convex
	room    []geom.Vec2
}

// Reset drops the figures.
func (a *Arena) Reset() {
	a.Figures = a.Figures[:0]
	a.room = a.room[:0]
}

// AddCircle adds a circle or, with no radius, a point.
func (a *Arena) AddCircle(centre geom.Vec2, radius float64) {
	a.add([]geom.Vec2{centre})
	last := &a.Figures[len(a.Figures)-1]
	last.Radius = radius
	last.Box = Grown(last.Box, radius)
}

// AddPath adds a line for each step of an open path.
func (a *Arena) AddPath(points []geom.Vec2) {
	for i := 1; i < len(points); i++ {
		a.add(points[i-1 : i+1])
	}
}

// AddPolygon adds a convex polygon as it is, and a concave one as its edges.
func (a *Arena) AddPolygon(points []geom.Vec2) {
	area, convex := measure(points)
	if convex {
		a.add(points)
		return
	}
	for i, from := range points {
		to := points[(i+1)%len(points)]
		if from != to {
			a.add([]geom.Vec2{from, to})
			a.Figures[len(a.Figures)-1].Outside = normalOf(from, to).Scale(math.Copysign(1, area))
		}
	}
}

// measure returns twice the area of a polygon, which is positive if that runs clockwise on the screen.
func measure(points []geom.Vec2) (area float64, convex bool) {
	var left, right bool
	for i, p := range points {
		next := points[(i+1)%len(points)]
		area += cross(p.Sub(points[0]), next.Sub(points[0]))
		turn := cross(next.Sub(p), points[(i+2)%len(points)].Sub(next))
		left = left || turn < -1e-9
		right = right || turn > 1e-9
	}
	return area, !left || !right
}

func (a *Arena) add(points []geom.Vec2) {
	if len(points) == 0 {
		return
	}
	start := len(a.room)
	a.room = append(a.room, points...)
	box := geom.Rect{Min: points[0], Max: points[0]}
	end := len(a.room)
	for i, p := range points {
		box = box.Union(geom.Rect{Min: p, Max: p})
		a.addAxis(end, normalOf(p, points[(i+1)%len(points)]))
	}
	if len(a.room) == end+1 { // a line ends, too
		a.addAxis(end, normalOf(geom.Vec2{}, a.room[end]))
	}
	a.Figures = append(a.Figures, Convex{Points: a.room[start:end:end], Box: box, axes: slices.Clip(a.room[end:])})
}

func (a *Arena) addAxis(first int, axis geom.Vec2) {
	if known := a.room[first:]; axis != (geom.Vec2{}) && !slices.Contains(known, axis) && !slices.Contains(known, axis.Scale(-1)) {
		a.room = append(a.room, axis)
	}
}

// normalOf returns the unit vector to the left of a line, or zero if that has no length.
func normalOf(from, to geom.Vec2) geom.Vec2 { return unit(geom.V(to.Y-from.Y, from.X-to.X)) }

// unit divides, so that a vector along an axis gets exactly the length 1.
func unit(v geom.Vec2) geom.Vec2 {
	if length := v.Len(); length > 0 {
		return geom.V(v.X/length, v.Y/length)
	}
	return geom.Vec2{}
}

func cross(a, b geom.Vec2) float64 { return geom.Affine{X: a, Y: b}.Det() }

// Grown returns a rectangle with a margin on each side.
func Grown(r geom.Rect, margin float64) geom.Rect {
	return geom.Rect{Min: r.Min.Sub(geom.V(margin, margin)), Max: r.Max.Add(geom.V(margin, margin))}
}

// Touch reports whether two rectangles have a point in common.
func Touch(a, b geom.Rect) bool {
	return a.Min.X <= b.Max.X && b.Min.X <= a.Max.X && a.Min.Y <= b.Max.Y && b.Min.Y <= a.Max.Y
}

// span returns the part of an axis that the figure's points cover.
func (c *Convex) span(axis geom.Vec2) (low, high float64) {
	low = c.Points[0].Dot(axis)
	high = low
	for _, p := range c.Points[1:] {
		at := p.Dot(axis)
		if at < low {
			low = at
		} else if at > high {
			high = at
		}
	}
	return low, high
}

// Furthest returns the middle of the part of the figure that lies furthest in a direction of length 1.
func (c *Convex) Furthest(direction geom.Vec2) geom.Vec2 {
	_, most := c.span(direction)
	var sum geom.Vec2
	count := 0.0
	for _, p := range c.Points {
		if p.Dot(direction) > most-Tolerance {
			sum = sum.Add(p)
			count++
		}
	}
	return sum.Scale(1 / max(count, 1)).Add(direction.Scale(c.Radius))
}

// Contact returns a point that two figures which just touch share, given the normal of their hit.
func Contact(a *Convex, offset geom.Vec2, b *Convex, normal geom.Vec2) geom.Vec2 {
	along := geom.V(-normal.Y, normal.X)
	own := a.Furthest(normal.Scale(-1)).Add(offset)
	lowA, highA := a.face(normal.Scale(-1), along)
	lowB, highB := b.face(normal, along)
	shift := offset.Dot(along)
	middle := float64((max(lowA+shift, lowB) + min(highA+shift, highB)) / 2)
	return own.Add(along.Scale(middle - own.Dot(along)))
}

// face returns the part of an axis that is covered by the points which lie furthest in a direction.
func (c *Convex) face(direction, axis geom.Vec2) (low, high float64) {
	_, most := c.span(direction)
	low = math.Inf(1)
	high = -low
	for _, p := range c.Points {
		if p.Dot(direction) > most-Tolerance {
			low = min(low, p.Dot(axis))
			high = max(high, p.Dot(axis))
		}
	}
	return low, high
}
