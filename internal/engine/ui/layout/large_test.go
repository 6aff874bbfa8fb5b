package layout_test

import (
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/internal/testkit/workload"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// A large tree is shared out among the workers, and a small one is not.
func TestEachRowOfALongListIsLaidOutAsItWouldBeAlone(t *testing.T) {
	const (
		plain  = "{BOX, transform: {rotation: 30}, children: [{rect: {x: ALL, offset: [5, 7]}, sprite: {}}, {children: [{SMALL}]}]},"
		fitted = "{fit: {}, layout: {}, children: [{fit: {}, text: {value: one two}}, {children: [{SMALL}]}]},"
		size   = 4 // of either
		run    = 700
	)
	for _, list := range []string{"BOX", "BOX, scroll: {}", "BOX, layout: {spacing: [0, 3]}"} {
		for _, language := range []string{"en", "ar"} {
			open := func(rows string) (*ecs.World, []hierarchy.Node) {
				s := load(t, list+", children: ["+rows+"]")
				s.SetLanguage(language)
				stagetest.Tick(t, s, 1)
				return s.World, hierarchy.Order(s.World)[2:]
			}
			// inRow leaves out how far down the list its row is.
			inRow := func(w *ecs.World, order []hierarchy.Node, i int) (r ui.Rect, ok bool) {
				row, _ := ecs.Get[ui.Rect](w, order[i-i%size].Entity)
				if r, ok = ecs.Get[ui.Rect](w, order[i].Entity); i%size < 2 {
					r.Resolved = r.Resolved.Add(geom.V(0, -row.Resolved.Min.Y))
				}
				return r, ok
			}
			few, short := open(plain + fitted)
			many, long := open(strings.Repeat(plain, run) + fitted + strings.Repeat(plain, 2*run))
			depth := int32(2)
			for i, n := range long {
				twin := i % size
				if i/size == run {
					twin += size
				}
				got, isElement := inRow(many, long, i)
				want, _ := inRow(few, short, twin)
				placed, _ := ecs.Get[transform.Transform](many, n.Entity)
				switch {
				case got.Resolved.Min.Sub(want.Resolved.Min).Len()+got.Resolved.Max.Sub(want.Resolved.Max).Len() > 1e-6 || got.Driven != want.Driven:
					t.Fatalf("%s, in %s: entity %d has\n%+v, want\n%+v", list, language, i, got, want)
				case placed.World.Origin.Sub(transform.Compose(many, n.Entity).Origin).Len() > 1e-6:
					t.Fatalf("%s, in %s: entity %d is at %v, want %v", list, language, i, placed.World, transform.Compose(many, n.Entity))
				case isElement && got.SortDepth != depth:
					t.Fatalf("%s, in %s: entity %d has the sort depth %d, want %d", list, language, i, got.SortDepth, depth)
				case isElement:
					depth++
				}
			}
		}
	}
}

func TestChangeFiltersSeeJustWhatAFrameMovedInALargeTree(t *testing.T) {
	s := stage.New()
	seen := map[string]map[ecs.Entity]bool{"rect": {}, "transform": {}}
	for name, changed := range map[string]ecs.Term{"rect": ecs.Changed[ui.Rect](), "transform": ecs.Changed[transform.Transform]()} {
		s.Systems.Add(schedule.QueryFunc(schedule.Spec{Name: name, Query: []ecs.Term{changed}}, func(_ *schedule.Context, b ecs.Batch) error {
			for i := range b.Len() {
				seen[name][b.Entity(i)] = true
			}
			return nil
		}))
	}
	d, _, err := stagetest.Open(t, s, nil).Read("ui.scene.yaml", workload.UI(8000))
	if err != nil {
		t.Fatal(err)
	}
	s.Load(d, nil)
	stagetest.Tick(t, s, 2)
	clear(seen["rect"])
	clear(seen["transform"])
	rects := map[ecs.Entity]ui.Rect{}
	transforms := map[ecs.Entity]transform.Transform{}
	for _, n := range hierarchy.Order(s.World) {
		rects[n.Entity], _ = ecs.Get[ui.Rect](s.World, n.Entity)
		transforms[n.Entity], _ = ecs.Get[transform.Transform](s.World, n.Entity)
	}
	stagetest.Component[ui.Rect](t, s, "e0/e1").X.Size += 10
	stagetest.Tick(t, s, 2)
	for _, n := range hierarchy.Order(s.World) {
		rect, _ := ecs.Get[ui.Rect](s.World, n.Entity)
		placed, _ := ecs.Get[transform.Transform](s.World, n.Entity)
		for name, differs := range map[string]bool{"rect": rect != rects[n.Entity], "transform": placed != transforms[n.Entity]} {
			if seen[name][n.Entity] != differs {
				t.Fatalf("the %s of %s differs: %v, but the filter says %v", name, hierarchy.Path(s.World, n.Entity), differs, !differs)
			}
		}
	}
	if len(seen["rect"]) < 1000 {
		t.Errorf("only %d rects changed", len(seen["rect"]))
	}
}
