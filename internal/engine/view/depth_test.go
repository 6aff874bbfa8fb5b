package view_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// node is an entity at a Y of its parent.
func node(name string, y int, fields string, children ...string) string {
	return fmt.Sprintf("{name: %q, transform: {position: [0, %d]}, children: [%s], %s}", name, y, strings.Join(children, ", "), fields)
}

func load(t *testing.T, entities ...string) *stage.Stage {
	t.Helper()
	return stagetest.Load(t, stagetest.Sheets(t), "- "+strings.Join(entities, "\n- "))
}

func drawn(s *stage.Stage) (order []ecs.Entity) {
	var walker view.Walker
	walker.Gather(s.World, store.Members((*store.World)(s.World), store.Term(ecs.With[ecs.Active]())))
	for _, overlay := range []bool{false, true} {
		walker.Walk(overlay, func(items []view.Item) {
			for _, it := range items {
				order = append(order, it.Entity)
			}
		})
	}
	return order
}

const (
	sorts, above, below = "layer: {sortY: true}", "layer: {order: 1}", "layer: {order: -1}"
	worldCanvas         = "canvas: {mode: worldSpace}, interactable: {}"
)

func TestLayersAndYDecideTheOrderOfDrawing(t *testing.T) {
	for want, entities := range map[string][]string{
		"low plain high kid":            {node("high", 0, above, node("kid", 0, "")), node("plain", 0, ""), node("low", 0, below)},
		"before S top tie1 tie2 after":  {node("before", 99, ""), node("S", 50, sorts, node("tie1", 5, ""), node("top", -5, ""), node("tie2", 5, "")), node("after", -99, "")},
		"S rock tree crown root":        {node("S", 0, sorts, node("tree", 5, "", node("crown", -50, ""), node("root", 50, "")), node("rock", 0, ""))},
		"shadow S far near bird":        {node("S", 0, sorts, node("near", 5, "", node("shadow", 0, below)), node("bird", -9, above), node("far", 0, ""))},
		"S inner a b c":                 {node("S", 0, sorts, node("b", 20, ""), node("inner", 5, sorts, node("c", 25, ""), node("a", 5, "")))},
		"S1 first S2 second":            {node("S1", 0, sorts, node("first", 9, "")), node("S2", 0, sorts, node("second", 1, ""))},
		"S far sign board word near":    {node("S", 0, sorts, node("near", 9, ""), node("sign", 5, "", node("board", 0, worldCanvas+", clip: {}", node("word", 0, "rect: {}, "+below))), node("far", 0, ""))},
		"high hud first second":         {node("hud", 0, "canvas: {}, "+below, node("first", 0, above), node("second", 0, "")), node("high", 0, above)},
		"plain high own":                {node("high", 0, above, node("own", 0, above), node("off", 0, "active: false, "+below)), node("plain", 0, "")},
		"plain board lower upper after": {node("board", 0, worldCanvas+", layer: {order: 1, sortY: true}", node("lower", 9, ""), node("upper", 0, "")), node("after", 0, above), node("plain", 0, "")},
	} {
		if s := load(t, entities...); names(s, drawn(s)) != want {
			t.Errorf("got %s, want %s", names(s, drawn(s)), want)
		}
	}
}

func TestThePointerHitsTheElementThatIsDrawnLast(t *testing.T) {
	s := load(t, "{}")
	rapid.Check(t, func(r *rapid.T) {
		var tree func(depth int) string
		tree = func(depth int) string {
			children := make([]string, rapid.IntRange(0, 3-depth).Draw(r, "children"))
			for i := range children {
				children[i] = tree(depth + 1)
			}
			fields := rapid.SampledFrom([]string{"", sorts, sorts, above, below}).Draw(r, "layer")
			if depth > 0 && rapid.Bool().Draw(r, "element") {
				fields = "rect: {x: {size: 500}, y: {size: 500}}, " + worldCanvas + ", " + fields
			}
			return node("E", rapid.IntRange(-3, 3).Draw(r, "y"), fields, children...)
		}
		d, _, err := s.Read("a.scene.yaml", []byte("entities: ["+tree(0)+", "+tree(0)+"]"))
		if err != nil {
			r.Fatal(err)
		}
		s.Load(d, nil)
		stagetest.Tick(t, s, 1)
		want := slices.DeleteFunc(drawn(s), func(e ecs.Entity) bool { return !ecs.Has[ui.Rect](s.World, e) })
		for _, e := range slices.Backward(want) {
			if got := ui.Raycast(s.World, geom.V(1, 1)); got != e {
				r.Fatalf("got %v, want %v of %v", got, e, want)
			}
			ecs.Mut[ui.Interactable](s.World, e).Enabled = false
		}
	})
}

func TestThePointerHitsNothingOfTheWorldInTheBars(t *testing.T) {
	s := load(t, "{pixelPerfect: {size: [300, 180]}}", "{name: Sign, rect: {x: {size: 999}, y: {size: 999}}, "+worldCanvas+"}",
		"{canvas: {}, children: [{name: Menu, interactable: {}, rect: {x: {anchor: 0}, y: {anchor: 0}}}]}")
	for pixel, want := range map[geom.Vec2]string{geom.V(39, 360): "", geom.V(40, 360): "Sign", geom.V(1240, 360): "", geom.V(5, 5): "Menu"} {
		if got := hierarchy.Name(s.World, ui.Raycast(s.World, pixel)); got != want {
			t.Errorf("at %v: got %q, want %q", pixel, got, want)
		}
	}
}

func TestParallaxMovesWhereEntitiesShowAndArePicked(t *testing.T) {
	const dot = "sprite: {size: [2, 2]}, "
	s := load(t, "{camera: {zoom: 2}, transform: {position: [100, 40], rotation: 90}}",
		node("Far", 0, dot+"parallax: {factor: [0.5, 1]}", node("Kid", 10, dot), node("Farther", 0, dot+"parallax: {factor: [0.5, 0.5]}")),
		node("Sky", 0, dot+"parallax: {factor: [0, 0]}"), node("Near", 0, dot+"parallax: {factor: [2, 2], origin: [90, 40]}"))
	for path, want := range map[string]geom.Vec2{
		"Far": geom.V(50, 0), "Far/Kid": geom.V(50, 10), "Far/Farther": geom.V(75, 20), "Sky": geom.V(100, 40), "Near": geom.V(-10, 0),
	} {
		e := hierarchy.Find(s.World, path)
		if got, picked := view.ShapeOf(s, e).World.Origin, view.Pick(s, want, 1); got.Sub(want).Len() > 1e-9 || !slices.Equal(picked, []ecs.Entity{e}) {
			t.Errorf("%s shows at %v, want %v, where %q is picked", path, got, want, names(s, picked))
		}
	}
}

func TestParallaxStepsByWholePixelsOfAPixelPerfectCamera(t *testing.T) {
	for _, size := range []string{"320, 180", "319, 179"} {
		s := load(t, "{name: Eye, pixelPerfect: {size: ["+size+"]}}", node("Sky", 0, "parallax: {factor: [0, 0]}"), node("Hills", 0, "parallax: {factor: [0.3, 0.3]}"))
		at := func(name string) geom.Vec2 { return ui.SpaceOf(s.World, hierarchy.Find(s.World, name)).ToScreen.Origin }
		middle := at("Eye")
		hills := at("Eye")
		for range 60 {
			eye := stagetest.Component[transform.Transform](t, s, "Eye")
			eye.Position = eye.Position.Add(geom.V(0.37, 0.1))
			stagetest.Tick(t, s, 1)
			step := hills.Sub(at("Hills"))
			hills = at("Hills")
			if at("Sky") != middle || step.X != 0 && step.X != 4 || step.Y != 0 && step.Y != 4 {
				t.Fatalf("with %s from %v, the sky has moved by %v and the hills step by %v", size, eye.Position, at("Sky").Sub(middle), step)
			}
		}
		if got := middle.X - hills.X; math.Abs(got-4*0.3*60*0.37) > 4 {
			t.Errorf("the hills have moved by %v pixels", got)
		}
	}
}

func TestAStillLevelAllocatesNothing(t *testing.T) {
	s := load(t, "{pixelPerfect: {}}", node("Sky", 0, "parallax: {}, sprite: {image: a.png}, region: {size: [8, 8]}, "+below),
		"{tilemap: {tilesets: [{image: a.png, tiles: [{number: 1, frames: [1, 2]}]}], cells: {0: 1 2 3h 99}}}",
		node("S", 0, sorts, node("A", 5, "sprite: {image: a.png}, animation: {frameSize: [8, 8], clips: [{frames: [0, 1]}]}"),
			node("B", 0, "shape: {}, "+worldCanvas)))
	var walker view.Walker
	var tiler drawable.Tiler
	frame := func() {
		s.Tick()
		walker.Gather(s.World, view.Painted(s).Find(box(0, 0, 1280, 720), func(space ui.Space) geom.Affine { return space.ToScreen }))
		walker.Walk(false, func(items []view.Item) {
			for _, it := range items {
				layer := store.Open[tiles.Map]((*store.World)(s.World), false).Get(store.Entity(it.Entity))
				if layer == nil {
					continue
				}
				visible := 0
				for range tiler.Visible(s.Assets, layer, it.Space.ToScreen, box(0, 0, 1280, 720), 0, opt.Value[int]{}) {
					visible++
				}
				if visible != 4 {
					t.Error("the tiles are not visible")
				}
			}
		})
	}
	s.Input().Pointer = geom.V(640, 360)
	if got := testing.AllocsPerRun(10, frame); got != 0 {
		t.Errorf("got %v allocations", got)
	}
}
