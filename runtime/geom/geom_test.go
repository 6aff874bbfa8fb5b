package geom_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/runtime/geom"
)

var v = geom.V

func TestVectorsGiveKnownAnswers(t *testing.T) {
	for name, c := range map[string][2]geom.Vec2{
		"a right angle is clockwise and exact": {geom.Placement(v(0, 0), 90, v(1, 1)).Apply(v(1, 0)), v(0, 1)},
		"scale, then turn, then move":          {geom.Placement(v(10, 20), -270, v(2, 3)).Apply(v(1, 1)), v(7, 22)},
		"a direction ignores the origin":       {geom.Translation(v(5, 5)).ApplyVector(v(1, 2)), v(1, 2)},
		"the unit of zero":                     {v(0, 0).Unit(), v(0, 0)},
		"a unit":                               {v(0, -4).Unit(), v(0, -1)},
		"a quarter of the way":                 {v(0, 4).Lerp(v(8, 0), 0.25), v(2, 3)},
		"length and angle":                     {v(v(3, 4).Len(), v(0, 2).Angle()), v(5, 90)},
		"around a pivot":                       {geom.Around(v(10, 20), v(0.5, 1)).Center(), v(0, -10)},
		"an inverted rectangle made canonical": {geom.Rect{Min: v(5, 0), Max: v(1, 2)}.Canon().Min, v(1, 0)},
		"the bounds of a turned rectangle":     {geom.Placement(v(0, 0), 90, v(1, 1)).Bounds(geom.Rect{Max: v(4, 2)}).Min, v(-2, 0)},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestARectangleHoldsItsTopAndLeftEdgesOnly(t *testing.T) {
	r := geom.Rect{Max: v(2, 2)}
	for p, want := range map[geom.Vec2]bool{v(0, 0): true, v(1, 1): true, v(2, 1): false, v(1, 2): false, v(math.NaN(), 1): false} {
		if r.Contains(p) != want || r.Overlaps(r.Add(p)) != want {
			t.Errorf("at %v, want %t", p, want)
		}
	}
}

func TestMulComposesAndInvertUndoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := func(low, high float64) float64 { return rapid.Float64Range(low, high).Draw(t, "number") }
		placement := func() geom.Affine {
			return geom.Placement(v(number(-99, 99), number(-99, 99)), number(-720, 720), v(number(-4, -0.1), number(0.1, 4)))
		}
		a := placement()
		b := placement()
		p := v(number(-99, 99), number(-99, 99))
		inverse, ok := a.Mul(b).Invert()
		if back := inverse.Apply(a.Apply(b.Apply(p))); !ok || back.Sub(p).Len() > 1e-6 {
			t.Fatalf("%v came back as %v", p, back)
		}
	})
}

func TestAFlatMapHasNoInverse(t *testing.T) {
	for _, scale := range []float64{0, math.NaN(), math.Inf(1)} {
		if inverse, ok := geom.Placement(v(1, 1), 0, v(scale, 1)).Invert(); ok || inverse != geom.Identity() {
			t.Errorf("the scale %v gave %v, %t", scale, inverse, ok)
		}
	}
}
