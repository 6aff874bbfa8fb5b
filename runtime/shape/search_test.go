package shape_test

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/props"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// row is a scene of squares, 100 apart along the X axis.
func row(n int) string {
	var entities strings.Builder
	for i := range n {
		fmt.Fprintf(&entities, "- {%s, transform: {position: [%d, 0]}}\n", square, 100*i)
	}
	return entities.String()
}

func stageWith(t *testing.T, entities string, systems ...schedule.System) *stage.Stage {
	t.Helper()
	s := stage.New()
	s.Systems.Add(systems...)
	stagetest.Open(t, s, nil)
	d, _, err := s.Read("test.scene.yaml", []byte("entities:\n"+entities))
	if err != nil {
		t.Fatal(err)
	}
	s.Enter(d)
	return s
}

func TestALoopMeetsTheShapesThatItMovesIntoItsArea(t *testing.T) {
	const count = 100 // more than the restarts of one search
	var met []ecs.Entity
	s := stageWith(t, row(count), schedule.CallbackFunc(
		schedule.Spec{Name: "Pull", Uses: append(shape.Access(), ecs.Writes[transform.Transform]())},
		func(c *schedule.Context) error {
			all := hierarchy.Children(c.World, 0)
			for e := range shape.At(c.World, geom.Vec2{}) {
				met = append(met, e)
				if len(met) < count {
					ecs.Mut[transform.Transform](c.World, all[len(met)]).Position = geom.Vec2{}
				}
			}
			return nil
		}))
	stagetest.Tick(t, s, 1)
	if want := hierarchy.Children(s.World, 0); !slices.Equal(met, want) {
		t.Errorf("the loop met %v, want %v", met, want)
	}
}

func TestSystemsAndChunksThatRunTogetherCanAllAsk(t *testing.T) {
	const count = 1000
	var touches atomic.Int32
	ask := func(name string) schedule.System {
		spec := schedule.Spec{Name: name, Parallel: true, Query: shape.Access(), After: []string{"Velocity"}}
		return schedule.QueryFunc(spec, func(c *schedule.Context, b ecs.Batch) error {
			for i := range b.Len() {
				for range shape.Overlapping(c.World, b.Entity(i)) {
					touches.Add(1)
				}
			}
			return nil
		})
	}
	s := stageWith(t, row(count)+"- {velocity: {linear: [1000, 0]}, "+disc+"}", ask("A"), ask("B"))
	stagetest.Tick(t, s, 5)
	if got := touches.Load(); got != 5*2*2 {
		t.Errorf("got %d touches, want two for each system in each tick", got)
	}
}

func TestAQueryAllocatesNothing(t *testing.T) {
	w := stageWith(t, row(50)+row(50)).World
	own := hierarchy.Children(w, 0)[3]
	found := 0
	allocations := testing.AllocsPerRun(10, func() {
		for range shape.Overlapping(w, own, ecs.Without[props.Properties]()) {
			found++
		}
		for range shape.At(w, geom.V(100, 0)) {
			found++
		}
		for range shape.In(w, geom.Rect{Max: geom.V(50, 1)}) {
			found++
		}
	})
	if allocations != 0 || found != 11*5 {
		t.Errorf("got %v allocations, and found %d shapes", allocations, found)
	}
}
