package transform_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

func TestAChildTurnsAndScalesWithItsParentEvenWhenInactive(t *testing.T) {
	s := stagetest.Load(t, nil, `
- {name: A, active: false, transform: {position: [10, 20], rotation: 90, scale: [2, 3]}, children: [{name: B, transform: {position: [1, 1]}}]}`)
	if got := stagetest.Component[transform.Transform](t, s, "A/B").World.Origin; got != geom.V(7, 22) {
		t.Errorf("the child is at %v", got)
	}
}

func TestTheSystemAgreesWithAWalkOfAncestorsOnRandomTrees(t *testing.T) {
	s := stagetest.Load(t, nil, "")
	rapid.Check(t, func(r *rapid.T) {
		s.Load(scene.New("", nil), nil)
		w := s.World
		all := []ecs.Entity{0}
		number := func() float64 { return float64(rapid.IntRange(-4, 4).Draw(r, "number")) / 2 }
		for range 15 {
			e := w.Spawn()
			ecs.Add(w, e, transform.Transform{Position: geom.V(number(), number()), Rotation: 50 * number(), Scale: geom.V(number(), number())})
			if number() == 2 {
				ecs.Remove[transform.Transform](w, e)
			}
			if err := hierarchy.SetParent(w, e, rapid.SampledFrom(all).Draw(r, "parent")); err != nil {
				r.Fatal(err)
			}
			all = append(all, e)
		}
		stagetest.Tick(t, s, 1)
		for e, got := range ecs.All[transform.Transform](w) {
			if p := geom.V(3, 7); got.World.Apply(p).Sub(transform.Compose(w, e).Apply(p)).Len() > 1e-6 {
				r.Fatalf("%v has %v, want %v", e, got.World, transform.Compose(w, e))
			}
		}
	})
}
