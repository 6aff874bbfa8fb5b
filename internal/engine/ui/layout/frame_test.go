package layout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// ingredients holds, for each component, what an element may have of it.
var ingredients = [][]string{
	{"SMALL", "BOX", "rect: {x: ALL, y: ALL}", "rect: {x: {stretch: [0, 0.5], margin: -30}, y: {anchor: 1, size: 0}}", "rect: {x: {size: 50, unit: screenPixels}, y: ALL}"},
	{"", "layout: {}", "layout: {ROW, spacing: [4, 4], align: center}", "layout: {expandX: true, expandY: true, padding: {left: 9, top: 3}}", "layout: {ROW, expandY: true}", "layout: {GRID}", "layout: {GRID, columns: 2, expandX: true}"},
	{"", "", "fit: {}", "fit: {width: false}", "fit: {height: false, maxWidth: 50}"},
	{"", "", "", "layoutItem: {flexibleWidth: 2, minHeight: 30}", "layoutItem: {preferredWidth: 300, minWidth: 0}", "layoutItem: {ignore: true}"},
	{"", "", "", "", "aspect: {}", "aspect: {mode: coverParent}", "aspect: {mode: heightFromWidth, ratio: 2}", "aspect: {mode: widthFromHeight}"},
	{"", "", "text: {key: play}", "text: {value: one two three four, padding: [30, 2]}", "text: {value: '12 (3) - 4 ', overflow: shrink}"},
	{"", "", "", "", "active: false", "safeArea: {}", "scroll: {horizontal: true}", "canvas: {mode: worldSpace}"},
}

func element(t *rapid.T, depth int) string {
	var fields, children []string
	for _, choices := range ingredients {
		if field := rapid.SampledFrom(choices).Draw(t, "field"); field != "" {
			fields = append(fields, field)
		}
	}
	for range rapid.IntRange(0, min(depth, 3)).Draw(t, "children") {
		children = append(children, "{"+element(t, depth-1)+"}")
	}
	return strings.Join(fields, ", ") + ", children: [" + strings.Join(children, ", ") + "]"
}

func resolved(s *stage.Stage) (all []geom.Rect) {
	for _, n := range hierarchy.Order(s.World) {
		r, _ := ecs.Get[ui.Rect](s.World, n.Entity)
		all = append(all, r.Resolved)
	}
	return all
}

func TestAnyTreeSettlesInOneFrame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		s := load(t, element(r, 3))
		defer s.Close()
		for range 3 {
			s.SetScreen(rapid.IntRange(1, 3000).Draw(r, "width"), rapid.IntRange(1, 3000).Draw(r, "height"))
			s.SetLanguage(rapid.SampledFrom([]string{"en", "ar", translate.Pseudo}).Draw(r, "language"))
			e := rapid.SampledFrom(hierarchy.Order(s.World)).Draw(r, "switched").Entity
			hierarchy.SetActive(s.World, e, !hierarchy.ActiveSelf(s.World, e))
			stagetest.Tick(t, s, 1)
			first := resolved(s)
			stagetest.Tick(t, s, 1)
			if !slices.Equal(first, resolved(s)) { // NaN equals nothing, so it fails too
				r.Fatalf("a second frame changed\n%v to\n%v", first, resolved(s))
			}
		}
	})
}

func TestAFittedGroupHoldsItsChildrenSideBySide(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		var children []string
		for range rapid.IntRange(1, 5).Draw(r, "children") {
			children = append(children, rapid.SampledFrom([]string{
				"{SMALL}", "{BOX}", "{rect: {x: ALL, y: ALL}}", "{fit: {}, text: {value: one two}}", "{SMALL, layoutItem: {minWidth: 70, flexibleHeight: 1}}",
				"{SMALL, aspect: {mode: heightFromWidth}}", "{fit: {}, layout: {GRID, padding: {top: 3}}}",
			}).Draw(r, "child"))
		}
		s := load(t, fmt.Sprintf("fit: {}, layout: {%s, spacing: [2, 2], expandX: %v}, children: [%s]",
			rapid.SampledFrom([]string{"flow: vertical", "ROW"}).Draw(r, "flow"), rapid.Bool().Draw(r, "expand"), strings.Join(children, ", ")))
		defer s.Close()
		all := resolved(s)
		room := all[1].Inset(geom.Insets{Left: -1e-6, Top: -1e-6, Right: -1e-6, Bottom: -1e-6})
		for i, box := range all[2:] {
			if box.Union(room) != room || slices.ContainsFunc(all[2:2+i], box.Overlaps) {
				r.Fatalf("child %d is out of place: %s", i, boxes(s))
			}
		}
	})
}

func TestAStillFrameAllocatesNothing(t *testing.T) {
	s := load(t, `fit: {}, layout: {}, children: [
    {fit: {}, text: {key: play}}, {name: Coins, fit: {}, text: {key: coins, args: ['12']}},
    {SMALL, text: {value: `+strings.Repeat("long ", 200)+`, args: [a], overflow: ellipsis}},
    {BOX, scroll: {}, layout: {GRID}, children: [{SMALL, button: {}, control: {autofocus: true}}, {SMALL, toggle: {}}]},
    {`+fmt.Sprintf(slider, false)+`}, {SMALL, dropdown: {options: [{key: play}]}},
    {SMALL, textInput: {value: abc}}, {name: Secret, SMALL, textInput: {value: abc, secret: true}}]`)
	if err := s.Input().Bind("ui.accept", "E"); err != nil {
		t.Fatal(err)
	}
	still := func(when string) {
		t.Helper()
		stagetest.Tick(t, s, 3)
		if count := testing.AllocsPerRun(10, func() { s.Tick() }); count != 0 {
			t.Errorf("%s: %v allocations", when, count)
		}
	}
	s.Input().Pointer = geom.V(640, 360)
	for _, language := range []string{"ar", translate.Pseudo, "en"} {
		s.SetLanguage(language)
		still("in " + language)
	}
	s.Input().Pointer = stagetest.Component[ui.Rect](t, s, "UI/G/Secret").Resolved.Center().Add(geom.V(640, 360))
	s.Input().Set("MouseLeft", 1)
	s.Input().Set("MouseLeft", 0)
	still("while typing")
	if !ecs.Resource[ui.State](s.World).Typing {
		t.Error("the click began no typing")
	}
	stagetest.Component[render.Text](t, s, "UI/G/Coins").Args[0] = "13"
	stagetest.Tick(t, s, 1)
	if stagetest.Component[render.Text](t, s, "UI/G/Coins").Shown != "13 coins" {
		t.Error("a changed argument is not shown")
	}
}
