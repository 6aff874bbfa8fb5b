package view_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
)

func level(t *testing.T) *stage.Stage {
	t.Helper()
	rightHalf := image.NewAlpha(image.Rect(0, 0, 2, 1))
	rightHalf.Pix[1] = 0xff
	var b bytes.Buffer
	if err := png.Encode(&b, rightHalf); err != nil {
		t.Fatal(err)
	}
	return stagetest.Load(t, fstest.MapFS{"half.png": {Data: b.Bytes()}}, `
- {name: UI, canvas: {reference: [1280, 720]}, children: [{name: Badge, rect: {x: {size: 20}, y: {size: 20}}, sprite: {}}]}
- {name: Eye, camera: {zoom: 2}}
- {name: Ground, sprite: {}}
- {name: Hidden, active: false, sprite: {}}
- name: Trees
  children:
  - {name: Right, sprite: {image: half.png, size: [80, 80]}}
  - {name: Left, sprite: {image: half.png, size: [80, 80], flipX: true}, transform: {position: [0, 5]}}
- {name: Label, text: {value: Hello, align: right}, transform: {position: [300, 0]}}`)
}

func names(s *stage.Stage, entities []ecs.Entity) string {
	var all []string
	for _, e := range entities {
		all = append(all, hierarchy.Name(s.World, e))
	}
	return strings.Join(all, " ")
}

func TestPickGivesMarkersThenWhatShowsFromTheTopThenBoxes(t *testing.T) {
	s := level(t)
	for p, want := range map[geom.Vec2]string{
		geom.V(-320, -179): "Eye", geom.V(4, 0): "Badge Right Ground Left", geom.V(8, 0): "Right Ground Left",
		geom.V(-8, 0): "Left Ground Right", geom.V(290, 8): "Label", geom.V(310, 8): "",
	} {
		if got := names(s, view.Pick(s, p, 2)); got != want {
			t.Errorf("at %v: got %q, want %q", p, got, want)
		}
	}
}

func TestWithinTakesWhatLiesWhollyInsideInTheOrderOfDrawing(t *testing.T) {
	s := level(t)
	if got, want := names(s, view.Within(s, geom.Rect{Min: geom.V(-46, -46), Max: geom.V(46, 46)})), "Eye Right Left Badge"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachFormHasItsBoxInTheWorld(t *testing.T) {
	s := level(t)
	for path, want := range map[string]struct {
		form drawable.Form
		size geom.Vec2
	}{
		"UI": {drawable.ScreenCanvas, geom.V(640, 360)}, "UI/Badge": {drawable.Element, geom.V(10, 10)}, "Eye": {drawable.Camera, geom.V(640, 360)},
		"Ground": {drawable.Sprite, geom.V(100, 100)}, "Trees": {drawable.Group, geom.V(80, 85)},
	} {
		if got := view.ShapeOf(s, hierarchy.Find(s.World, path)); got.Form != want.form || got.Bounds().Size() != want.size {
			t.Errorf("%s has the form %d and the size %v, want %v", path, got.Form, got.Bounds().Size(), want)
		}
	}
}

func box(x0, y0, x1, y1 float64) geom.Rect {
	return geom.Rect{Min: geom.V(x0, y0), Max: geom.V(x1, y1)}
}
