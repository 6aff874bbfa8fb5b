package layout_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// shorthand is for the scenes of these tests. In the font of MONO, a letter is 6 wide and a line 11.6 high.
var shorthand = strings.NewReplacer(
	"BOX", "rect: {x: {size: 200}, y: {size: 100}}", "SMALL", "rect: {x: {size: 40}, y: {size: 20}}",
	"ALL", "{stretch: [0, 1]}", "ROW", "flow: horizontal", "GRID", "flow: grid, cell: [40, 20]", "MONO", "font: mono.ttf, size: 10",
)

// load puts an entity of these fields at UI/G, on a screen of 1280 by 720 units.
func load(t testing.TB, fields string) *stage.Stage {
	t.Helper()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, 30, 10))); err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{
		"mono.ttf": {Data: gomono.TTF}, "a.png": {Data: picture.Bytes()},
		"en.yaml": {Data: []byte(`{play: Play, coins: "{0} coins"}`)}, "ar.yaml": {Data: []byte("play: العب")},
		scene.ProjectFile: {Data: []byte("{languages: {en: en.yaml, ar: ar.yaml}, safeArea: {left: 0.1, bottom: 0.05}}")},
	}
	s := stagetest.Load(t, files, "- {name: UI, canvas: {scale: constantPixelSize, mirror: true}, children: [{name: G, "+shorthand.Replace(fields)+"}]}")
	project, _ := scene.ReadProject(files)
	if err := s.Configure(project); err != nil {
		t.Fatal(err)
	}
	stagetest.Tick(t, s, 1)
	return s
}

// boxes returns the size of G, and the rect of each descendant from G's top left.
func boxes(s *stage.Stage) string {
	g := hierarchy.Find(s.World, "UI/G")
	outer, _ := ecs.Get[ui.Rect](s.World, g)
	whole := func(f float64) int { return int(math.Round(f)) }
	text := fmt.Sprintf("%dx%d:", whole(outer.Resolved.Size().X), whole(outer.Resolved.Size().Y))
	for _, n := range hierarchy.Order(s.World)[2:] {
		if r, ok := ecs.Get[ui.Rect](s.World, n.Entity); ok {
			at := r.Resolved.Min.Sub(outer.Resolved.Min)
			size := r.Resolved.Size()
			text += fmt.Sprintf(" %d,%d+%dx%d", whole(at.X), whole(at.Y), whole(size.X), whole(size.Y))
		}
	}
	return text
}

// cases holds, by name, the fields of G and its boxes.
type cases map[string][2]string

func (all cases) run(t *testing.T, language string) {
	t.Helper()
	for name, c := range all {
		s := load(t, c[0])
		s.SetLanguage(language)
		stagetest.Tick(t, s, 1)
		if boxes(s) != c[1] {
			t.Errorf("%s:\n got %s\nwant %s", name, boxes(s), c[1])
		}
	}
}

func TestRowsAndColumns(t *testing.T) {
	const two = ", children: [{SMALL}, {SMALL}]"
	cases{
		"a column":            {"BOX, layout: {}" + two, "200x100: 0,0+40x20 0,20+40x20"},
		"padding and spacing": {"BOX, layout: {ROW, padding: {left: 5, top: 7}, spacing: [3, 9]}" + two, "200x100: 5,7+40x20 48,7+40x20"},
		"centred":             {"BOX, layout: {ROW, align: center, valign: middle}" + two, "200x100: 60,40+40x20 100,40+40x20"},
		"at the far corner":   {"BOX, layout: {align: right, valign: bottom, padding: {right: 5, bottom: 7}}" + two, "200x100: 155,53+40x20 155,73+40x20"},
		"expanded":            {"BOX, layout: {ROW, expandX: true, expandY: true}" + two, "200x100: 0,0+100x100 100,0+100x100"},
		"an inactive child takes no room": {
			"BOX, layout: {spacing: [0, 5]}, children: [{SMALL}, {SMALL, active: false}, {SMALL}]", "200x100: 0,0+40x20 0,0+40x20 0,25+40x20"},
		"an inactive group lies as it will open": {
			"BOX, active: false, layout: {}, children: [{SMALL}, {SMALL, active: false}, {SMALL}]", "200x100: 0,0+40x20 0,0+40x20 0,20+40x20"},
		"an ignored child keeps its own place": {
			"BOX, layout: {}, children: [{SMALL, layoutItem: {ignore: true}}, {SMALL}]", "200x100: 80,40+40x20 0,0+40x20"},
	}.run(t, "en")
}

func TestLeastPreferredAndFlexibleSizes(t *testing.T) {
	row := func(a, b string) string {
		return "BOX, layout: {ROW}, children: [{SMALL, layoutItem: {" + a + "}}, {SMALL, layoutItem: {" + b + "}}]"
	}
	cases{
		"spare room by shares":      {row("flexibleWidth: 1", "flexibleWidth: 3"), "200x100: 0,0+70x20 70,0+130x20"},
		"preferred and least":       {row("preferredWidth: 10", "minWidth: 60, flexibleHeight: 1"), "200x100: 0,0+10x20 10,0+60x100"},
		"each gives up a fraction":  {row("preferredWidth: 200, minWidth: 0", "preferredWidth: 200, minWidth: 100"), "200x100: 0,0+67x20 67,0+133x20"},
		"none goes below its least": {row("minWidth: 150", "minWidth: 150"), "200x100: 0,0+150x20 150,0+150x20"},
		"a stretched axis takes the rest": {
			"BOX, layout: {ROW}, children: [{SMALL}, {rect: {x: ALL, y: ALL}}]", "200x100: 0,0+40x20 40,0+160x100"},
	}.run(t, "en")
}

func TestGrids(t *testing.T) {
	const three = ", children: [{SMALL}, {BOX}, {SMALL}]"
	cases{
		"as many as fit":  {"BOX, layout: {GRID, spacing: [50, 5]}" + three, "200x100: 0,0+40x20 90,0+40x20 0,25+40x20"},
		"an exact fit":    {"BOX, layout: {GRID, spacing: [40, 5]}" + three, "200x100: 0,0+40x20 80,0+40x20 160,0+40x20"},
		"centred columns": {"BOX, layout: {GRID, columns: 2, align: center, valign: middle}" + three, "200x100: 60,30+40x20 100,30+40x20 60,50+40x20"},
		"expanded":        {"BOX, layout: {GRID, columns: 2, expandX: true, expandY: true}" + three, "200x100: 0,0+100x50 100,0+100x50 0,50+100x50"},
		"fitted":          {"fit: {}, layout: {GRID, columns: 2, spacing: [2, 2]}" + three, "82x42: 0,0+40x20 42,0+40x20 0,22+40x20"},
		"empty":           {"BOX, fit: {width: false}, layout: {GRID, spacing: [2, 2]}", "200x0:"},
	}.run(t, "en")
}

func TestFitToContent(t *testing.T) {
	cases{
		"children":       {"fit: {}, layout: {spacing: [0, 4], padding: {left: 1, top: 2, right: 3, bottom: 4}}, children: [{SMALL}, {BOX}]", "204x130: 1,2+40x20 1,26+200x100"},
		"a text":         {"fit: {}, text: {MONO, value: aa bb, padding: [5, 2]}", "40x16:"},
		"a translation":  {"fit: {}, text: {MONO, key: coins, args: ['12']}", "48x12:"},
		"a wrapped text": {"SMALL, fit: {width: false}, text: {MONO, value: aaaa bbbb cccc}", "40x35:"},
		"a widest width": {"fit: {maxWidth: 60}, text: {MONO, value: aaaa bbbb cccc}", "60x23:"},
		"an image":       {"fit: {}, sprite: {image: a.png}", "30x10:"},
		"a text wraps in what its row leaves, and the column follows": {
			"rect: {x: {size: 70}}, fit: {width: false}, layout: {expandX: true}, children: [" +
				"{fit: {}, layout: {ROW}, children: [{SMALL}, {fit: {}, text: {MONO, value: aaaa bbbb cccc}}]}, {SMALL}]",
			"70x55: 0,0+70x35 0,0+40x20 40,0+30x35 0,35+70x20"},
	}.run(t, "en")
}

func TestAspect(t *testing.T) {
	cases{
		"inside the parent":    {"BOX, children: [{rect: {}, aspect: {}}]", "200x100: 50,0+100x100"},
		"over the parent":      {"BOX, children: [{rect: {y: {anchor: 0}}, aspect: {mode: coverParent}}]", "200x100: 0,0+200x200"},
		"height from width":    {"SMALL, aspect: {mode: heightFromWidth, ratio: 4}", "40x10:"},
		"width from height":    {"SMALL, aspect: {mode: widthFromHeight, ratio: 4}", "80x20:"},
		"inside a grid's cell": {"BOX, layout: {GRID}, children: [{rect: {}, aspect: {}}]", "200x100: 10,0+20x20"},
		"a column makes room for the height": {
			"BOX, layout: {expandX: true}, children: [{SMALL, aspect: {mode: heightFromWidth, ratio: 4}}, {SMALL}]", "200x100: 0,0+200x50 0,50+200x20"},
		"a row makes room for the width": {
			"BOX, layout: {ROW}, children: [{SMALL, aspect: {mode: widthFromHeight}}, {SMALL}]", "200x100: 0,0+20x20 20,0+40x20"},
		"also where the height is stretched": {
			"BOX, layout: {ROW}, children: [{rect: {y: ALL}, aspect: {mode: widthFromHeight}}, {SMALL}]", "200x100: 0,0+100x100 100,0+40x20"},
		"or expanded": {
			"BOX, layout: {ROW, expandY: true}, children: [{SMALL, aspect: {mode: widthFromHeight}}, {SMALL}]", "200x100: 0,0+100x100 100,0+40x100"},
		"or a column's share": {
			"BOX, layout: {}, children: [{rect: {y: ALL}, aspect: {mode: widthFromHeight}}, {SMALL}]", "200x100: 0,0+80x80 0,80+40x20"},
	}.run(t, "en")
}

func TestTheSafeAreaStaysPutInAnyLanguage(t *testing.T) {
	for _, language := range []string{"en", "ar"} {
		cases{
			"the whole screen": {"rect: {x: ALL, y: ALL}, children: [{safeArea: {}}]", "1280x720: 128,0+1152x684"},
			"a safe parent":    {"BOX, children: [{safeArea: {}}]", "200x100: 0,0+200x100"},
		}.run(t, language)
	}
}

const slider = "BOX, slider: {value: 0.25, fill: fill, handle: handle, vertical: %v}, children: [{id: fill, rect: {x: ALL, y: ALL}}, {id: handle, SMALL}]"

func TestPartsFollowTheirWidgetsValue(t *testing.T) {
	cases{
		"a slider":          {fmt.Sprintf(slider, false), "200x100: 0,0+50x100 30,40+40x20"},
		"a vertical slider": {fmt.Sprintf(slider, true), "200x100: 0,75+200x25 80,65+40x20"},
		"a progress bar":    {"BOX, progress: {value: 0.5, fill: fill}, children: [{id: fill, SMALL}]", "200x100: 80,40+20x20"},
	}.run(t, "en")
}

func TestARightToLeftLanguageMirrors(t *testing.T) {
	cases{
		"a row":    {"BOX, layout: {ROW, padding: {left: 5}}, children: [{SMALL}, {SMALL}]", "200x100: 155,0+40x20 115,0+40x20"},
		"anchors":  {"BOX, children: [{rect: {x: {anchor: 0, size: 50}, offset: [10, 0]}, children: [{rect: {x: {anchor: 1, size: 10}}}]}]", "200x100: 140,0+50x100 140,0+10x100"},
		"a slider": {fmt.Sprintf(slider, false), "200x100: 150,0+50x100 130,40+40x20"},
		"but not a canvas that does not ask": {
			"BOX, canvas: {mode: worldSpace}, layout: {ROW}, children: [{SMALL}]", "200x100: 0,0+40x20"},
	}.run(t, "ar")
}

func TestAScrollViewShiftsItsContentWithinItsRange(t *testing.T) {
	const row = "BOX, scroll: {horizontal: true}, layout: {ROW, padding: {right: 10}}, children: [{BOX}, {SMALL}]"
	for _, c := range []struct{ fields, language, want string }{
		{"BOX, scroll: {}, layout: {padding: {bottom: 10}}, children: [{BOX}, {SMALL}]", "en", "200x100: 0,-30+200x100 0,70+40x20"},
		{"BOX, scroll: {}, children: [{rect: {y: {anchor: 0, size: 150}}}]", "en", "200x100: 50,-50+100x150"},
		{"BOX, scroll: {}, layout: {}, children: [{SMALL}]", "en", "200x100: 0,0+40x20"},
		{row, "en", "200x100: -50,0+200x100 150,0+40x20"},
		{row, "ar", "200x100: 50,0+200x100 10,0+40x20"},
	} {
		s := load(t, c.fields)
		s.SetLanguage(c.language)
		scroll := stagetest.Component[ui.Scroll](t, s, "UI/G")
		scroll.Offset.X = 999
		scroll.Offset.Y = 999
		stagetest.Tick(t, s, 1)
		if boxes(s) != c.want {
			t.Errorf("%s in %s:\n got %s\nwant %s", c.fields, c.language, boxes(s), c.want)
		}
	}
}

func TestAScrollViewReachesBothEndsOfContentThatStartsBeforeIt(t *testing.T) {
	const wide = "BOX, scroll: {horizontal: true, vertical: false}, children: [{rect: {x: {anchor: 1, size: 300}}}]"
	for _, c := range []struct{ fields, language, start, end string }{
		{"BOX, scroll: {}, children: [{rect: {y: {size: 300}}}]", "en", "50,0+100x300", "50,-200+100x300"},
		{"BOX, scroll: {}, children: [{rect: {y: {anchor: 1, size: 150}}}]", "en", "50,0+100x150", "50,-50+100x150"},
		{"BOX, scroll: {}, children: [{rect: {y: {stretch: [0, 1], margin: 20}}}]", "en", "50,-10+100x120", "50,-20+100x120"},
		{wide, "en", "0,0+300x100", "-100,0+300x100"},
		{wide, "ar", "-100,0+300x100", "0,0+300x100"},
	} {
		s := load(t, c.fields)
		s.SetLanguage(c.language)
		for offset, want := range map[float64]string{0: c.start, 999: c.end} {
			stagetest.Component[ui.Scroll](t, s, "UI/G").Offset = geom.V(offset, offset)
			stagetest.Tick(t, s, 1)
			if boxes(s) != "200x100: "+want {
				t.Errorf("%s in %s at %v:\n got %s\nwant %s", c.fields, c.language, offset, boxes(s), want)
			}
		}
	}
}

func TestDrivenSaysWhatTheRectNoLongerDecides(t *testing.T) {
	const placed = ui.InGroup | ui.DrivenX | ui.DrivenY
	for fields, want := range map[string]ui.Driven{
		"children: [{name: E, SMALL}]":                          0,
		"children: [{name: E, fit: {width: false}}]":            ui.DrivenHeight,
		"layout: {}, children: [{name: E, SMALL}]":              placed,
		"layout: {expandX: true}, children: [{name: E, SMALL}]": placed | ui.DrivenWidth,
		"layout: {flow: grid}, children: [{name: E, SMALL}]":    placed | ui.DrivenWidth | ui.DrivenHeight,
	} {
		if got := stagetest.Component[ui.Rect](t, load(t, "BOX, "+fields), "UI/G/E").Driven; got != want {
			t.Errorf("%s: got %06b, want %06b", fields, got, want)
		}
	}
}
