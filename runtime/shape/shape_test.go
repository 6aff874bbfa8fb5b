package shape_test

import (
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/props"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
)

const (
	square = "shape: {size: [10, 10]}"
	disc   = "shape: {kind: circle, size: [10, 10]}"
	corner = "shape: {kind: path, points: [[0, 0], [0, 0], [10, 0], [10, 5]]}"
)

func TestShapesThatTouchOverlapAndEmptyOnesDoNot(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{square, square + ", transform: {position: [10, 10]}", true},
		{square, square + ", transform: {position: [10.001, 0]}", false},
		{square, disc + ", transform: {position: [8, 9]}", true},
		{square, disc + ", transform: {position: [8, 9.001]}", false},
		{disc, disc + ", transform: {position: [6, 8], rotation: 17}", true},
		{disc, disc + ", transform: {position: [6, 8.001]}", false},
		{disc, "shape: {kind: circle, size: [0, 30], offset: [5, 3]}", true},
		{square, "shape: {kind: circle, size: [0, 0]}", true},
		{square, "shape: {kind: path, points: [[5, 1]]}", true},
		{corner, "shape: {kind: path, points: [[5, -1], [5, 1]]}", true},
		{corner, "shape: {kind: path, points: [[-5, 0], [3, 0]]}", true},
		{corner, "shape: {kind: path, points: [[5, 1], [5, 4]]}", false},
		{square, "shape: {kind: polygon}", false},
		{square, "sprite: {}", false},
	} {
		w := stagetest.Load(t, nil, "- {name: A, "+c.a+"}\n- {name: B, "+c.b+"}").World
		if a, b := hierarchy.Find(w, "A"), hierarchy.Find(w, "B"); shape.Overlap(w, a, b) != c.want || shape.Overlap(w, b, a) != c.want {
			t.Errorf("%s and %s: want %t both ways", c.a, c.b, c.want)
		}
	}
}

func TestAlongStopsOnAPathAndGoesAroundOtherShapes(t *testing.T) {
	for fields, c := range map[string]struct {
		length float64
		points map[float64]geom.Vec2
	}{
		corner: {15, map[float64]geom.Vec2{-1: {}, 0: {}, 4: {X: 4}, 12: {X: 10, Y: 2}, 99: {X: 10, Y: 5}}},
		corner + ", transform: {position: [1, 0], rotation: 90, scale: [2, 1]}": {25, map[float64]geom.Vec2{22: {X: -1, Y: 20}}},
		square: {40, map[float64]geom.Vec2{0: {X: -5, Y: -5}, 15: {X: 5}, 55: {X: 5}, -5: {X: -5}}},
		disc:   {31.41, map[float64]geom.Vec2{0: {X: 5}, 7.85: {Y: 5}}},
		"shape: {kind: polygon, points: [[2, 3]]}": {0, map[float64]geom.Vec2{-1: {X: 2, Y: 3}, 1: {X: 2, Y: 3}}},
		"transform: {position: [7, 0]}":            {0, map[float64]geom.Vec2{1: {X: 7}}},
	} {
		w := stagetest.Load(t, nil, "- {name: A, "+fields+"}").World
		e := hierarchy.Find(w, "A")
		if got := shape.Length(w, e); !(got > c.length-0.01 && got < c.length+0.01) {
			t.Errorf("%s has the length %v, want %v", fields, got, c.length)
		}
		for distance, want := range c.points {
			if got := shape.Along(w, e, distance); !(got.Sub(want).Len() < 0.01) {
				t.Errorf("%s at %v: got %v, want %v", fields, distance, got, want)
			}
		}
	}
}

func TestQueriesGoByTermsActivityAndWhereEntitiesAreNow(t *testing.T) {
	s := stagetest.Load(t, nil, `
- {name: Plain, `+square+`}
- {name: Off, active: false, properties: {}, `+square+`}
- {name: Cart, transform: {position: [50, 0]}, children: [{name: Load, properties: {}, `+square+`}]}`)
	stagetest.Component[transform.Transform](t, s, "Cart").Position.X = 0
	got := slices.Collect(shape.At(s.World, geom.V(5, 5), ecs.With[props.Properties]()))
	if want := hierarchy.Find(s.World, "Cart/Load"); !slices.Equal(got, []ecs.Entity{want}) {
		t.Errorf("got %v, want %v", got, want)
	}
}
