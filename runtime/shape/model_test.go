package shape_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// gap bounds the distance between a model's dots, and so what it cannot decide.
const gap = 0.25

// model is a shape as dots along its edge, in the world.
type model struct {
	entity ecs.Entity
	dots   []geom.Vec2
	open   bool
}

func newModel(e ecs.Entity, s shape.Shape, toWorld geom.Affine) model {
	m := model{entity: e, open: s.Kind == shape.Path}
	corners := slices.Clone(s.Points)
	add := func(x, y float64) { corners = append(corners, s.Offset.Add(s.Size.Mul(geom.V(x/2, y/2)))) }
	for i := 0; s.Kind == shape.Circle && i < 200; i++ {
		add(math.Sincos(float64(i) * math.Pi / 100))
	}
	for i := 0; s.Kind == shape.Rectangle && i < 4; i++ {
		add([]float64{-1, 1, 1, -1}[i], []float64{-1, -1, 1, 1}[i])
	}
	if !m.open {
		corners = append(corners, corners[0])
	}
	m.dots = []geom.Vec2{toWorld.Apply(corners[0])}
	for i := range corners[1:] {
		a := toWorld.Apply(corners[i])
		b := toWorld.Apply(corners[i+1])
		n := math.Ceil(b.Sub(a).Len() / gap)
		for j := range int(n) {
			m.dots = append(m.dots, a.Lerp(b, float64(j+1)/n))
		}
	}
	return m
}

// side is 1 for a point that is well inside, -1 for one well outside, and otherwise 0. It counts
// how often the edge passes below the point.
func (m model) side(p geom.Vec2) int {
	turns := 0
	for i, dot := range m.dots {
		a := dot.Sub(p)
		b := m.dots[(i+1)%len(m.dots)].Sub(p)
		if a.Dot(a) < gap*gap {
			return 0
		}
		if (a.X < 0) != (b.X < 0) && a.Y > 0 {
			turns++
		}
	}
	if turns%2 == 1 && !m.open {
		return 1
	}
	return -1
}

// meets is side for the dots of another.
func (m model) meets(other model) int {
	best := -1
	for i := 0; i < len(other.dots) && best < 1; i++ {
		best = max(best, m.side(other.dots[i]))
	}
	return best
}

func randomShape(r *rand.Rand, w *ecs.World) model {
	vec := func(low, high float64) geom.Vec2 {
		return geom.V(low+r.Float64()*(high-low), low+r.Float64()*(high-low))
	}
	s := shape.Shape{Kind: shape.Kind(r.IntN(4)), Size: vec(1, 12), Offset: vec(-2, 2)}
	for i := 3 + r.IntN(4); s.Kind >= shape.Polygon && i > 0; i-- { // mostly concave, and some cross themselves
		s.Points = append(s.Points, vec(-6, 6))
	}
	plain := r.IntN(3) == 0
	if plain {
		s.Size.Y = s.Size.X
	}
	var e ecs.Entity
	toWorld := geom.Identity()
	for range 2 { // a turned child of a scaled parent is sheared
		place := transform.At(vec(-5, 5))
		child := w.Spawn()
		place.Rotation = r.Float64() * 360
		if !plain {
			place.Scale = vec(0.5, 1.5).Mul(geom.V(float64(1-2*r.IntN(2)), 1))
		}
		ecs.Add(w, child, place)
		if err := hierarchy.SetParent(w, child, e); err != nil {
			panic(err)
		}
		e = child
		toWorld = toWorld.Mul(place.Local())
	}
	ecs.Add(w, e, s)
	return newModel(e, s, toWorld)
}

func TestQueriesAgreeWithAModelOfDots(t *testing.T) {
	decided := map[bool]int{}
	for seed := range uint64(400) {
		r := rand.New(rand.NewPCG(seed, 0))
		w := ecs.NewWorld()
		hierarchy.Install(w)
		check := func(query string, got bool, side int) {
			if side != 0 {
				decided[got]++
			}
			if side != 0 && got != (side > 0) {
				t.Fatalf("seed %d: %s is %t", seed, query, got)
			}
		}
		a := randomShape(r, w)
		b := randomShape(r, w)
		meet := max(a.meets(b), b.meets(a))
		check("Overlap", shape.Overlap(w, a.entity, b.entity), meet)
		check("Overlapping", slices.Equal(slices.Collect(shape.Overlapping(w, b.entity)), []ecs.Entity{a.entity}), meet)

		p := shape.Bounds(w, a.entity).At(geom.V(r.Float64(), r.Float64()))
		check("Contains", shape.Contains(w, a.entity, p), a.side(p))
		check("At", slices.Contains(slices.Collect(shape.At(w, p)), a.entity), a.side(p))

		area := newModel(0, shape.Shape{Size: geom.V(2, 4), Offset: p}, geom.Identity())
		found := slices.Collect(shape.In(w, geom.Rect{Min: p.Add(geom.V(1, -2)), Max: p.Add(geom.V(-1, 2))}))
		check("In", slices.Contains(found, b.entity), max(b.meets(area), area.meets(b)))

		length := 0.0
		for i := range a.dots[1:] {
			length += a.dots[i+1].Sub(a.dots[i]).Len()
		}
		if got := shape.Length(w, a.entity); math.Abs(got-length) > length/1000 || a.side(shape.Along(w, a.entity, r.Float64()*99)) != 0 {
			t.Fatalf("seed %d: the length is %v, want %v, or Along leaves the edge", seed, got, length)
		}
	}
	if decided[true] < 300 || decided[false] < 300 {
		t.Errorf("the model decided too few: %v", decided)
	}
}
