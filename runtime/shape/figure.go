package shape

import (
	"math"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// figure is a shape in the world.
type figure struct {
	Shape
	toWorld geom.Affine
	box     geom.Rect
}

// slack is a gap so small that it is only rounding.
const slack = 1e-9

// roundCorners stand in for a circle in outlines, and where two ellipses meet.
const roundCorners = 64

func newFigure(s Shape, toWorld geom.Affine) figure {
	return figure{s, toWorld, toWorld.Bounds(s.Bounds())}
}

// figureOf gives an entity with no shape a path with no points, which nothing touches.
func figureOf(w *ecs.World, e ecs.Entity) figure {
	s, ok := ecs.Get[Shape](w, e)
	if !ok {
		s.Kind = Path
	}
	return newFigure(s, transform.Compose(w, e))
}

func (f *figure) corners() int {
	switch f.Kind {
	case Rectangle:
		return 4
	case Circle:
		return roundCorners
	default:
		return len(f.Points)
	}
}

func (f *figure) corner(i int) geom.Vec2 {
	switch f.Kind {
	case Rectangle:
		return f.toWorld.Apply(f.Bounds().Corners()[i])
	case Circle:
		return f.fromUnit().Apply(geom.Placement(geom.Vec2{}, 360*float64(i)/roundCorners, geom.V(1, 1)).X)
	default:
		return f.toWorld.Apply(f.Points[i])
	}
}

// fromUnit maps the unit circle to a circle's place in the world.
func (f *figure) fromUnit() geom.Affine {
	return f.toWorld.Mul(geom.Placement(f.Offset, 0, f.Size.Scale(0.5)))
}

// round returns the map that makes the figure the unit circle, if it is an ellipse with an area.
func (f *figure) round() (toUnit geom.Affine, ok bool) {
	if f.Kind != Circle {
		return toUnit, false
	}
	return f.fromUnit().Invert()
}

// radius returns the radius of a figure that is a true circle in the world, and otherwise 0.
func (f *figure) radius() float64 {
	const rounding = 1e-12
	x := f.toWorld.X.Scale(f.Size.X / 2)
	y := f.toWorld.Y.Scale(f.Size.Y / 2)
	square := x.Dot(x)
	if f.Kind == Circle && math.Abs(square-y.Dot(y))+math.Abs(x.Dot(y)) < square*rounding {
		return math.Sqrt(square)
	}
	return 0
}

// edges yields the two ends of each edge. A lone point is an edge with no length.
func (f *figure) edges(yield func(a, b geom.Vec2) bool) {
	n := f.corners()
	for i := range n {
		if (f.Kind != Path || i+1 < n || n == 1) && !yield(f.corner(i), f.corner((i+1)%n)) {
			return
		}
	}
}

func near(a, b geom.Rect) bool {
	return a.Min.X <= b.Max.X+slack && b.Min.X <= a.Max.X+slack && a.Min.Y <= b.Max.Y+slack && b.Min.Y <= a.Max.Y+slack
}

func (f *figure) contains(p geom.Vec2) (inside bool) {
	if !near(f.box, geom.Rect{Min: p, Max: p}) {
		return false
	}
	if toUnit, ok := f.round(); ok {
		return toUnit.Apply(p).Len() <= 1+slack
	}
	for a, b := range f.edges {
		if distance(p, a, b) <= slack {
			return true
		}
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.X+float64((p.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X)) {
			inside = !inside
		}
	}
	return inside && f.Kind != Path
}

// overlaps relies on this: two figures whose edges do not meet are apart, or one holds all of the other.
func (f *figure) overlaps(g *figure) bool {
	if f.corners() == 0 || g.corners() == 0 || !near(f.box, g.box) {
		return false
	}
	if own, other := f.radius(), g.radius(); own > 0 && other > 0 {
		apart := f.toWorld.Apply(f.Offset).Sub(g.toWorld.Apply(g.Offset))
		reach := own + other + float64(own*slack)
		return apart.Dot(apart) <= reach*reach
	}
	if f.contains(g.corner(0)) || g.contains(f.corner(0)) {
		return true
	}
	if _, ok := f.round(); !ok {
		f, g = g, f
	}
	toUnit, isRound := f.round()
	other := toUnit.Mul(g.fromUnit())
	if isRound && g.Kind == Circle && math.Abs(other.X.Len()-other.Y.Len())+math.Abs(other.X.Dot(other.Y)) < slack {
		return other.Origin.Len() <= 1+other.X.Len()+slack
	}
	for a, b := range g.edges {
		if isRound && distance(geom.Vec2{}, toUnit.Apply(a), toUnit.Apply(b)) <= 1+slack || !isRound && f.crosses(a, b) {
			return true
		}
	}
	return false
}

// crosses reports whether an edge meets the line from a to b.
func (f *figure) crosses(a, b geom.Vec2) bool {
	side := func(p, from, to geom.Vec2) float64 { return geom.Affine{X: to.Sub(from), Y: p.Sub(from)}.Det() }
	for c, d := range f.edges {
		if near(geom.Rect{Min: a, Max: b}.Canon(), geom.Rect{Min: c, Max: d}.Canon()) &&
			(side(c, a, b)*side(d, a, b) < 0 && side(a, c, d)*side(b, c, d) < 0 ||
				min(distance(a, c, d), distance(b, c, d), distance(c, a, b), distance(d, a, b)) <= slack) {
			return true
		}
	}
	return false
}

// distance returns the distance from p to the line from a to b.
func distance(p, a, b geom.Vec2) float64 { return p.Sub(p.Nearest(a, b)).Len() }

func (f *figure) length() (sum float64) {
	for a, b := range f.edges {
		sum += b.Sub(a).Len()
	}
	return sum
}

func (f *figure) along(left float64) geom.Vec2 {
	if around := f.length(); f.Kind != Path && around > 0 {
		left -= float64(around * math.Floor(left/around))
	}
	end := f.toWorld.Origin
	for a, b := range f.edges {
		length := b.Sub(a).Len()
		if left < length {
			return a.Lerp(b, max(left, 0)/max(length, slack))
		}
		left -= length
		end = b
	}
	return end
}
