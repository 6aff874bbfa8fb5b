// Package geom is plane geometry in float64. X points right and Y down, and angles are in
// degrees, clockwise.
//
// Its results are the same on every machine, to the bit, but for [Vec2.Angle].
package geom

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/exact"
)

// Vec2 is a point or a direction. In a component it is saved as [x, y].
type Vec2 struct{ X, Y float64 }

// V returns Vec2{x, y}.
func V(x, y float64) Vec2 { return Vec2{x, y} }

// Add returns v + w.
func (v Vec2) Add(w Vec2) Vec2 { return Vec2{v.X + w.X, v.Y + w.Y} }

// Sub returns v - w.
func (v Vec2) Sub(w Vec2) Vec2 { return Vec2{v.X - w.X, v.Y - w.Y} }

// Scale returns v times f.
func (v Vec2) Scale(f float64) Vec2 { return Vec2{float64(v.X * f), float64(v.Y * f)} }

// Mul multiplies x by x and y by y.
func (v Vec2) Mul(w Vec2) Vec2 { return Vec2{float64(v.X * w.X), float64(v.Y * w.Y)} }

// Dot returns the dot product.
func (v Vec2) Dot(w Vec2) float64 { return float64(v.X*w.X) + float64(v.Y*w.Y) }

// Len returns the length of v.
func (v Vec2) Len() float64 { return exact.Hypot(v.X, v.Y) }

// Unit returns v with length 1, or zero for zero.
func (v Vec2) Unit() Vec2 {
	if length := v.Len(); length > 0 {
		return v.Scale(1 / length)
	}
	return v
}

// Angle returns the direction of v, from -180 to 180.
func (v Vec2) Angle() float64 { return math.Atan2(v.Y, v.X) * 180 / math.Pi }

// Lerp returns v at t = 0 and w at t = 1.
func (v Vec2) Lerp(w Vec2, t float64) Vec2 { return v.Add(w.Sub(v).Scale(t)) }

// Toward returns v moved to w, but by at most a distance.
func (v Vec2) Toward(w Vec2, distance float64) Vec2 {
	if way := w.Sub(v); way.Len() > distance {
		return v.Add(way.Unit().Scale(distance))
	}
	return w
}

// Nearest returns the point of the line from a to b that is nearest to v.
func (v Vec2) Nearest(a, b Vec2) Vec2 {
	if way := b.Sub(a); way != (Vec2{}) {
		return a.Lerp(b, min(max(v.Sub(a).Dot(way)/way.Dot(way), 0), 1))
	}
	return a
}

// Direction returns the vector of length 1 that has an angle.
func Direction(degrees float64) Vec2 {
	sin, cos := exact.Sincos(degrees)
	return Vec2{cos, sin}
}

// Rect is a rectangle along the axes. Layout may give one whose Max is below its Min.
type Rect struct{ Min, Max Vec2 }

// Around returns the rectangle of a size that has the origin at a pivot: 0, 0 is its top left
// and 1, 1 its bottom right.
func Around(size, pivot Vec2) Rect {
	corner := size.Mul(pivot).Scale(-1)
	return Rect{corner, corner.Add(size)}
}

// Size returns Max - Min.
func (r Rect) Size() Vec2 { return r.Max.Sub(r.Min) }

// At returns the point at a fraction of each side.
func (r Rect) At(fraction Vec2) Vec2 { return r.Min.Add(r.Size().Mul(fraction)) }

// Center returns the middle of r.
func (r Rect) Center() Vec2 { return r.At(Vec2{0.5, 0.5}) }

// Add returns r moved by v.
func (r Rect) Add(v Vec2) Rect { return Rect{r.Min.Add(v), r.Max.Add(v)} }

// Canon returns r with Min at its top left.
func (r Rect) Canon() Rect { return r.Union(r) }

// Union returns the smallest rectangle that holds the corners of r and s.
func (r Rect) Union(s Rect) Rect {
	return Rect{
		Vec2{min(r.Min.X, r.Max.X, s.Min.X, s.Max.X), min(r.Min.Y, r.Max.Y, s.Min.Y, s.Max.Y)},
		Vec2{max(r.Min.X, r.Max.X, s.Min.X, s.Max.X), max(r.Min.Y, r.Max.Y, s.Min.Y, s.Max.Y)},
	}
}

// Contains reports whether p is inside r. The top and left edges are inside.
func (r Rect) Contains(p Vec2) bool {
	return p.X >= r.Min.X && p.X < r.Max.X && p.Y >= r.Min.Y && p.Y < r.Max.Y
}

// Overlaps reports whether r and s have more than an edge in common.
func (r Rect) Overlaps(s Rect) bool {
	return r.Min.X < s.Max.X && s.Min.X < r.Max.X && r.Min.Y < s.Max.Y && s.Min.Y < r.Max.Y
}

// Corners returns the corners, clockwise from Min.
func (r Rect) Corners() [4]Vec2 {
	return [4]Vec2{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}}
}

// Insets are distances inward from the four sides of a rectangle.
type Insets struct {
	Left   float64 `doc:"The distance from the left side."`
	Top    float64 `doc:"The distance from the top."`
	Right  float64 `doc:"The distance from the right side."`
	Bottom float64 `doc:"The distance from the bottom."`
}

// Inset returns r with its sides moved inward.
func (r Rect) Inset(by Insets) Rect {
	return Rect{r.Min.Add(Vec2{by.Left, by.Top}), r.Max.Sub(Vec2{by.Right, by.Bottom})}
}

// Intersect returns what r and s have in common, which has no area if they do not overlap.
func (r Rect) Intersect(s Rect) Rect {
	corner := Vec2{max(r.Min.X, s.Min.X), max(r.Min.Y, s.Min.Y)}
	return Rect{corner, Vec2{max(min(r.Max.X, s.Max.X), corner.X), max(min(r.Max.Y, s.Max.Y), corner.Y)}}
}

// Affine maps points from one space to another: it is where that takes the two unit axes and
// the origin. The zero value is not the identity.
type Affine struct{ X, Y, Origin Vec2 }

// Identity returns the map that changes nothing.
func Identity() Affine { return Affine{X: Vec2{1, 0}, Y: Vec2{0, 1}} }

// Translation returns the map that adds v.
func Translation(v Vec2) Affine { return Affine{Vec2{1, 0}, Vec2{0, 1}, v} }

// Placement returns the map that scales, then rotates, then moves. Right angles are exact.
func Placement(position Vec2, degrees float64, scale Vec2) Affine {
	if degrees == 0 {
		return Affine{Vec2{X: scale.X}, Vec2{Y: scale.Y}, position}
	}
	sin, cos := exact.Sincos(degrees)
	return Affine{Vec2{cos, sin}.Scale(scale.X), Vec2{-sin, cos}.Scale(scale.Y), position}
}

// Apply maps a point.
func (a Affine) Apply(p Vec2) Vec2 {
	return Vec2{float64(a.X.X*p.X) + float64(a.Y.X*p.Y) + a.Origin.X, float64(a.X.Y*p.X) + float64(a.Y.Y*p.Y) + a.Origin.Y}
}

// ApplyVector maps a direction, which the origin does not affect.
func (a Affine) ApplyVector(v Vec2) Vec2 {
	return Vec2{float64(a.X.X*v.X) + float64(a.Y.X*v.Y), float64(a.X.Y*v.X) + float64(a.Y.Y*v.Y)}
}

// Mul returns the map that does b first and then a.
func (a Affine) Mul(b Affine) Affine {
	return Affine{a.ApplyVector(b.X), a.ApplyVector(b.Y), a.Apply(b.Origin)}
}

// Det returns the factor by which areas grow, which is negative for a mirror image.
func (a Affine) Det() float64 { return float64(a.X.X*a.Y.Y) - float64(a.Y.X*a.X.Y) }

// Invert returns the map back, or the identity and false if a flattens the plane.
func (a Affine) Invert() (inverse Affine, ok bool) {
	det := a.Det()
	if det == 0 || math.IsNaN(det) || math.IsInf(det, 0) {
		return Identity(), false
	}
	inverse = Affine{X: Vec2{a.Y.Y / det, -a.X.Y / det}, Y: Vec2{-a.Y.X / det, a.X.X / det}}
	inverse.Origin = inverse.ApplyVector(a.Origin).Scale(-1)
	return inverse, true
}

// Bounds returns the smallest rectangle that holds r once it is mapped.
func (a Affine) Bounds(r Rect) Rect {
	across := span(a.X.Scale(r.Min.X), a.X.Scale(r.Max.X))
	down := span(a.Y.Scale(r.Min.Y), a.Y.Scale(r.Max.Y))
	return Rect{across.Min.Add(down.Min).Add(a.Origin), across.Max.Add(down.Max).Add(a.Origin)}
}

func span(v, w Vec2) Rect {
	return Rect{Vec2{min(v.X, w.X), min(v.Y, w.Y)}, Vec2{max(v.X, w.X), max(v.Y, w.Y)}}
}
