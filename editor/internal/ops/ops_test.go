package ops_test

import (
	"fmt"
	"regexp"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

type fixture struct {
	rapid.TB
	d *scene.Document
	m *ops.Measurer
}

func open(t rapid.TB, text string) fixture {
	d, err := scene.Parse("a", []byte(text), stage.BuiltInSchema())
	if err != nil {
		t.Fatal(err)
	}
	project, _ := scene.ReadProject(fstest.MapFS{})
	return fixture{t, d, ops.NewMeasurer(fstest.MapFS{}, project)}
}

func (f fixture) id(id string) scene.Handle {
	h, _ := f.d.ByID(id)
	return h
}

func (f fixture) measure(id string) ops.Geometry { return f.m.Measure(f.d, f.id(id))[0] }

func (f fixture) corners(ids []string) (all []geom.Vec2) {
	for _, id := range ids {
		g := f.measure(id)
		for _, corner := range g.Box.Corners() {
			all = append(all, g.World.Apply(corner))
		}
	}
	return all
}

var untidy = regexp.MustCompile(`\.\d{6}|\d[eE]-\d`)

// holds fails unless an edit leaves the corners of the entities where they are, and tidy numbers.
func (f fixture) holds(edit scene.Edit, ids ...string) {
	defer f.m.Close()
	before := f.corners(ids)
	if _, err := f.d.Apply(edit); err != nil {
		f.Fatal(err)
	}
	for i, corner := range f.corners(ids) {
		if corner.Sub(before[i]).Len() > 0.1 || untidy.Match(f.d.Bytes()) {
			f.Fatalf("a corner went from %v to %v:\n%s", before[i], corner, f.d.Bytes())
		}
	}
}

func axis(t *rapid.T) string {
	return rapid.SampledFrom([]string{
		"{}", "{anchor: 0, size: 80}", "{anchor: 1, pivot: 0.25, size: 33, unit: screenPixels}",
		"{stretch: [0, 1], margin: -20}", "{stretch: [0.25, 0.5], pivot: 1, unit: screenPixels, margin: 7}",
	}).Draw(t, "axis")
}

// placed returns random keys for a UI element or a sprite. Its scale is the same both ways, or mirrored.
func placed(t *rapid.T, ui bool) string {
	scale := rapid.SampledFrom([]string{"1, 1", "0.7, 0.7", "2, 2", "-1.5, 1.5"}).Draw(t, "scale")
	at := fmt.Sprint(rapid.IntRange(-99, 99).Draw(t, "x"), ", ", rapid.IntRange(-99, 99).Draw(t, "y"))
	keys := fmt.Sprintf("sprite: {}, transform: {position: [%s], rotation: %d, scale: [%s]}", at, rapid.SampledFrom([]int{0, 37, -90, 200}).Draw(t, "turn"), scale)
	if ui {
		keys += fmt.Sprintf(", rect: {x: %s, y: %s, offset: [%s]}", axis(t), axis(t), at)
	}
	return keys
}

func randomScene(t *rapid.T, ui bool) fixture {
	return open(t, fmt.Sprintf(`entities:
  - {camera: {height: 500}, transform: {position: [40, 9]}}
  - {id: sprite, %s}
  - id: canvas
    canvas: {}
    children:
      - {id: other, %s}
      - {%s, children: [{id: it, %s, children: [{id: inner, %s}, {id: free, %s}]}]}
`, placed(t, false), placed(t, true), placed(t, true), placed(t, ui), placed(t, ui), placed(t, false)))
}

func TestReparentingKeepsTheWorldCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := randomScene(t, rapid.Bool().Draw(t, "ui"))
		parent := f.id(rapid.SampledFrom([]string{"sprite", "canvas", "other", "none"}).Draw(t, "parent"))
		f.holds(func(tx *scene.Tx) error { return ops.Reparent(tx, f.m, []scene.Handle{f.id("it")}, parent, scene.Root) }, "it", "free")
	})
}

func TestGroupingKeepsTheWorldCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := randomScene(t, rapid.Bool().Draw(t, "ui"))
		f.holds(func(tx *scene.Tx) error {
			_, err := ops.Group(tx, f.m, []scene.Handle{f.id("free"), f.id("inner")})
			return err
		}, "inner", "free")
	})
}

func TestMovingThePivotKeepsTheCornersOfItAndItsChildren(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := randomScene(t, rapid.Bool().Draw(t, "ui"))
		pivot := geom.V(float64(rapid.IntRange(-2, 6).Draw(t, "px"))/4, float64(rapid.IntRange(0, 4).Draw(t, "py"))/4)
		children := []ops.Geometry{f.measure("inner"), f.measure("free")}
		f.holds(ops.Assign(f.measure("it").Repivot(f.d, pivot, children)...), "it", "inner", "free")
	})
}

func TestChangingAnchorsKeepsTheCorners(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := randomScene(t, true)
		fraction := rapid.SampledFrom([]float64{0, 0.3, 0.5, 1})
		anchors := geom.Rect{Min: geom.V(fraction.Draw(t, "x0"), fraction.Draw(t, "y0")), Max: geom.V(fraction.Draw(t, "x1"), fraction.Draw(t, "y1"))}.Canon()
		g := f.measure("it")
		f.holds(ops.Assign(g.Put(f.d, g.Anchored(anchors, true))...), "it", "inner")
	})
}

func TestDuplicatesOfSeveralReferToEachOther(t *testing.T) {
	f := open(t, "entities:\n  - {name: Eye, follow: {target: hero}}\n  - children: [{name: Hero 7, id: hero, follow: {target: far}}]\n  - {id: far}\n")
	defer f.m.Close()
	var copies []scene.Handle
	if _, err := f.d.Apply(func(tx *scene.Tx) (err error) {
		copies, err = ops.Duplicate(tx, []scene.Handle{f.id("hero"), 1})
		return err
	}); err != nil {
		t.Fatal(err)
	}
	target := func(h scene.Handle) string { return f.d.Value(h, scene.Path{"follow", "target"}).Text() }
	if eye, hero := copies[0], copies[1]; target(eye) != f.d.ID(hero) || target(hero) != "far" || f.d.Path(eye) != "Eye 2" || f.d.Path(hero) != "/Hero 8" {
		t.Errorf("got\n%s", f.d.Bytes())
	}
}

func TestShiftMovesThroughTheOutline(t *testing.T) {
	f := open(t, "entities: [{name: A}, {name: B, id: b}, {name: C}]")
	defer f.m.Close()
	for _, step := range []struct {
		way  ops.Way
		want string
	}{{ops.Up, "B A C"}, {ops.Up, "B A C"}, {ops.Down, "A B C"}, {ops.In, "A A/B C"}, {ops.Out, "A B C"}, {ops.Down, "A C B"}} {
		_, err := f.d.Apply(func(tx *scene.Tx) error { return ops.Shift(tx, f.m, []scene.Handle{f.id("b")}, step.way) })
		got := ""
		for h := range f.d.All() {
			got += " " + f.d.Path(h)
		}
		if got[1:] != step.want || err != nil {
			t.Fatalf("got %q and %v, want %q", got[1:], err, step.want)
		}
	}
}
