package sweep

import (
	"cmp"
	"math"

	"github.com/diorama-editor/diorama/runtime/geom"
)

// Tolerance is how deep a figure may be in another and still count as outside, in units. It is far
// above rounding, and far below what shows.
const Tolerance = 1e-5

// Hit is where a moving figure meets another.
type Hit struct {
	// Fraction is the share of the way at which the two touch.
	Fraction float64
	// Deep is the share at which they overlap by the tolerance, which decides among several hits.
	Deep float64
	// Normal points from the other figure to the moving one.
	Normal geom.Vec2
	// Inside says that they overlap from the start. Normal is then the shortest way out.
	Inside bool
}

// Cast moves a, from an offset, by a way against b. With a negative tolerance, grazing is a hit too.
func Cast(a *Convex, offset, way geom.Vec2, b *Convex, tolerance float64) (hit Hit, ok bool) {
	start := a.Box.Add(offset)
	if !Touch(Grown(start.Union(start.Add(way)), -min(tolerance, 0)), b.Box) {
		return hit, false
	}
	if gap, normal := Gap(a, offset, b); gap < -tolerance {
		return Hit{Normal: normal, Inside: true}, true
	}
	switch {
	case a.Radius > 0:
		hit, ok = castCircle(a.Points[0].Add(offset), a.Radius+b.Radius, way, b.Points, tolerance)
	case b.Radius > 0:
		hit, ok = castCircle(b.Points[0].Sub(offset), b.Radius, way.Scale(-1), a.Points, tolerance)
		hit.Normal = geom.Vec2{}.Sub(hit.Normal)
	default:
		hit, ok = castPolygon(a, offset, way, b, tolerance)
	}
	hit.Fraction = min(max(hit.Fraction, 0), 1)
	return hit, ok
}

func castPolygon(a *Convex, offset, way geom.Vec2, b *Convex, tolerance float64) (Hit, bool) {
	hit := Hit{Deep: math.Inf(-1)}
	leave := math.Inf(1)
	for _, axes := range [...][]geom.Vec2{b.axes, a.axes} {
		for _, axis := range axes {
			if way.Dot(axis) > 0 {
				axis = geom.Vec2{}.Sub(axis)
			}
			ahead, behind := gaps(a, offset, b, axis)
			speed := -way.Dot(axis)
			if speed == 0 {
				if max(ahead, behind) >= -tolerance {
					return hit, false
				}
				continue
			}
			if deep := (ahead + tolerance) / speed; deep > hit.Deep {
				hit = Hit{Fraction: ahead / speed, Deep: deep, Normal: axis}
			}
			leave = min(leave, -(behind+tolerance)/speed)
		}
	}
	return hit, hit.Deep >= 0 && hit.Deep <= 1 && hit.Deep < leave
}

// gaps returns how far a lies beyond b along an axis, and how far before it.
func gaps(a *Convex, offset geom.Vec2, b *Convex, axis geom.Vec2) (beyond, before float64) {
	lowA, highA := a.span(axis)
	lowB, highB := b.span(axis)
	shift := offset.Dot(axis)
	return lowA + shift - highB, lowB - (highA + shift)
}

func castCircle(centre geom.Vec2, radius float64, way geom.Vec2, points []geom.Vec2, tolerance float64) (Hit, bool) {
	best := Hit{Deep: math.Inf(1)}
	for i, from := range points {
		if deep, meets := reach(centre.Sub(from), way, radius-tolerance); meets && deep < best.Deep {
			fraction, _ := reach(centre.Sub(from), way, radius)
			best = Hit{Fraction: fraction, Deep: deep, Normal: unit(centre.Add(way.Scale(fraction)).Sub(from))}
		}

		edge := points[(i+1)%len(points)].Sub(from)
		normal := normalOf(geom.Vec2{}, edge)
		if centre.Sub(from).Dot(normal) < 0 {
			normal = geom.Vec2{}.Sub(normal)
		}
		gap := centre.Sub(from).Dot(normal) - radius
		speed := -way.Dot(normal)
		if speed <= 0 || gap < -tolerance {
			continue
		}
		deep := (gap + tolerance) / speed
		if along := centre.Add(way.Scale(deep)).Sub(from).Dot(edge); along >= 0 && along <= edge.Dot(edge) && deep <= best.Deep {
			best = Hit{Fraction: gap / speed, Deep: deep, Normal: normal}
		}
	}
	return best, best.Deep <= 1
}

// reach returns the share of a way at which a point comes within a radius of the origin.
func reach(p, way geom.Vec2, radius float64) (share float64, meets bool) {
	length := way.Len()
	heading := unit(way)
	ahead := -p.Dot(heading)
	aside := cross(p, heading)
	square := float64(radius*radius) - float64(aside*aside)
	if ahead <= 0 || square <= 0 {
		return 0, false
	}
	return max(ahead-math.Sqrt(square), 0) / length, true
}

// Gap returns how far a, at an offset, is from b, and the direction away from b. It is negative if
// they overlap. Past the corners of two polygons it may be less than the true distance.
func Gap(a *Convex, offset geom.Vec2, b *Convex) (gap float64, normal geom.Vec2) {
	gap = math.Inf(-1)
	for _, axes := range [...][]geom.Vec2{b.axes, a.axes} {
		for _, axis := range axes {
			beyond, before := gaps(a, offset, b, axis)
			if beyond > gap {
				gap = beyond
				normal = axis
			}
			if before > gap {
				gap = before
				normal = geom.Vec2{}.Sub(axis)
			}
		}
	}
	coresApart := gap > 0 || normal == geom.Vec2{}
	switch {
	case coresApart && len(a.Points) == 1:
		gap, normal = fromOutline(a.Points[0].Add(offset), b.Points)
	case coresApart && len(b.Points) == 1:
		gap, normal = fromOutline(b.Points[0].Sub(offset), a.Points)
		normal = geom.Vec2{}.Sub(normal)
	}
	return gap - a.Radius - b.Radius, normal
}

// fromOutline returns the distance and the direction of p from the nearest point of an outline.
func fromOutline(p geom.Vec2, points []geom.Vec2) (distance float64, direction geom.Vec2) {
	distance = math.Inf(1)
	for i, from := range points {
		away := p.Sub(p.Nearest(from, points[(i+1)%len(points)]))
		if length := away.Len(); length < distance {
			distance = length
			direction = unit(away)
		}
	}
	return distance, cmp.Or(direction, geom.V(0, -1))
}
