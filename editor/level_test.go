package editor

import (
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// newSheetRig has sheet.png, of four frames by two that are 50 pixels each way, and selects A.
func newSheetRig(t *testing.T, text string) *rig {
	r := &rig{t: t, dir: t.TempDir(), config: t.TempDir()}
	r.write("sheet.png", picture(200, 100))
	r.write(sceneName, text)
	r.start()
	r.choose("A")
	return r
}

// pixel returns where on the window a panel's picture shows a pixel of its image.
func (r *rig) pixel(in fyne.CanvasObject, x, y float64) (at fyne.Position) {
	r.t.Helper()
	r.await("the picture", func() bool {
		for _, p := range r.parts(in) {
			if pad, ok := p.CanvasObject.(*pictures.Pad); ok && pad.Image != nil {
				box := pad.Box(geom.Rect{}.Add(geom.V(x, y)))
				at = fyne.NewPos(p.X+box.X, p.Y+box.Y)
				return true
			}
		}
		return false
	})
	return at
}

const tileLayer = `entities:
  - name: A
    tilemap:
      cellSize: [50, 50]
      tilesets: [{image: sheet.png}]
      cells:
        0: 1 1 1 1
        1: 1 2 2 1
        2: 1 1 1 1
`

func TestEachTileToolIsOneStep(t *testing.T) {
	for _, c := range []struct {
		name string
		use  func(r *rig)
		want string
	}{
		{"brush", func(r *rig) { r.drag(r.cell(0, 0), r.cell(4, 0), 0) }, "{0: 7 7 7 7 7, 1: 1 2 2 1, 2: 1 1 1 1}"},
		{"rectangle", func(r *rig) {
			r.key(fyne.KeyU, 0)
			r.press(r.cell(2, 1), desktop.MouseButtonPrimary, 0).move(r.cell(6, 6)).move(r.cell(3, 2)).release()
		}, "{0: 1 1 1 1, 1: 1 2 7 7, 2: 1 1 7 7}"},
		{"fill", func(r *rig) { r.key(fyne.KeyK, 0); r.click(r.cell(0, 0), 0) }, "{0: 7 7 7 7, 1: 7 2 2 7, 2: 7 7 7 7}"},
		{"eraser", func(r *rig) { r.key(fyne.KeyX, 0); r.drag(r.cell(0, 2), r.cell(3, 2), 0) }, "{0: 1 1 1 1, 1: 1 2 2 1}"},
		{"right button", func(r *rig) { r.press(r.cell(0, 1), desktop.MouseButtonSecondary, 0).release() }, "{0: 1 1 1 1, 1: . 2 2 1, 2: 1 1 1 1}"},
		{"picker", func(r *rig) { r.drag(r.cell(0, 1), r.cell(1, 1), command.Ctrl); r.click(r.cell(0, 3), 0) }, "{0: 1 1 1 1, 1: 1 2 2 1, 2: 1 1 1 1, 3: 1 2}"},
		{"flip", func(r *rig) { r.key(fyne.KeyH, 0); r.click(r.cell(3, 2), 0) }, "{0: 1 1 1 1, 1: 1 2 2 1, 2: 1 1 1 7h}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newSheetRig(t, tileLayer)
			r.clickText(r.inspector.Object, "Paint")
			r.click(r.pixel(r.page("tiles"), 125, 75), 0)
			c.use(r)
			if got := r.doc().Value(r.entity("A"), scene.Path{"tilemap", "cells"}).String(); strings.Join(strings.Fields(got), " ") != c.want {
				t.Errorf("the cells are %s, want %s", got, c.want)
			}
			r.expectSteps(1)
			r.run("Edit/Undo")
			if r.yaml() != tileLayer {
				t.Errorf("undoing gives\n%s", r.yaml())
			}
			stroke := r.press(r.cell(0, 0), desktop.MouseButtonPrimary, 0).move(r.cell(2, 2))
			r.key(fyne.KeyEscape, 0)
			stroke.release()
			if r.yaml() != tileLayer {
				t.Errorf("Escape leaves\n%s", r.yaml())
			}
		})
	}
}

func TestShapesAreEditedByTheirPoints(t *testing.T) {
	const polygon, place = "{kind: polygon, points: [[-200, -200], [200, -200], [-200, 200]]}", 300
	for _, c := range []struct {
		name, shape  string
		from, to     geom.Vec2
		held         fyne.KeyModifier
		field, value string
	}{
		{"a point", polygon, geom.V(200, -200), geom.V(250, -150), 0, "points", "[[-200, -200], [250, -150], [-200, 200]]"},
		{"a new point", polygon, geom.V(-200, 0), geom.V(-250, 50), 0, "points", "[[-200, -200], [200, -200], [-200, 200], [-250, 50]]"},
		{"the end of a path", "{kind: path, points: [[-200, -100], [200, -100]]}", geom.V(200, -100), geom.V(250, 150), fyne.KeyModifierShift, "points", "[[-200, -100], [200, -100], [250, 150]]"},
		{"a side", "{size: [400, 200]}", geom.V(-200, 0), geom.V(-250, 0), 0, "offset", "[-25, 0]"},
		{"a circle", "{kind: circle, size: [400, 400]}", geom.V(-200, 0), geom.V(-250, 0), 0, "size", "[500, 500]"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newSheetRig(t, "entities:\n  - {name: A, transform: {position: [300, 300]}, shape: "+c.shape+"}\n")
			r.drag(r.world(place+c.from.X, place+c.from.Y), r.world(place+c.to.X, place+c.to.Y), c.held)
			r.expect("A", "shape."+c.field, c.value)
			r.expectSteps(1)
		})
	}
}

func TestPartsOfASheetAreChosenOnThePicture(t *testing.T) {
	for _, c := range []struct {
		component    string
		from, to     geom.Vec2
		field, value string
	}{
		{"region: {}", geom.V(50, 20), geom.V(150, 80), "region", "{position: [50, 20], size: [100, 60]}"},
		{"nineSlice: {left: 10}", geom.V(10, 50), geom.V(40, 50), "nineSlice", "{left: 40}"},
		{"animation: {frameSize: [50, 50]}", geom.V(125, 25), geom.V(25, 75), "animation.clips", "[{name: idle, frames: [2, 3, 4]}]"},
		{"animation: {frameSize: [50, 50], clips: [{name: run, frames: [0, 1, 2]}]}", geom.V(25, 25), geom.V(75, 25), "animation.clips", "[{name: run, frames: [2]}]"},
	} {
		t.Run(c.component, func(t *testing.T) {
			r := newSheetRig(t, "entities:\n  - {name: A, sprite: {image: sheet.png}, "+c.component+"}\n")
			r.drag(r.pixel(r.inspector.Object, c.from.X, c.from.Y), r.pixel(r.inspector.Object, c.to.X, c.to.Y), 0)
			r.expect("A", c.field, c.value)
			r.expectSteps(1)
		})
	}
}

func TestAnAnimationPreviewsWithoutChangingTheScene(t *testing.T) {
	const text = "entities:\n  - {name: A, sprite: {image: sheet.png}, animation: {frameSize: [50, 50], clips: [{name: run, frames: [0, 1], fps: 100, once: true}]}}\n"
	r := newSheetRig(t, text)
	at := func(want string) func() bool {
		return func() bool { return r.ws.Host.Values(r.entity("A")).Get("region", "position").String() == want }
	}
	r.run("View/Preview Animations")
	r.await("the second frame", at("[50, 0]"))
	r.run("View/Preview Animations")
	r.await("the first frame", at("[0, 0]"))
	r.expectSteps(0)
}

func TestImportOpensTheSceneAndListsWhatWasLeftOut(t *testing.T) {
	r := newSheetRig(t, tileLayer)
	r.write("cave.tmx", `<map orientation="orthogonal" width="2" height="1" tilewidth="50" tileheight="50">
<tileset firstgid="1" tilewidth="50" tileheight="50"><image source="sheet.png"/>
<properties><property name="damp" value="1"/></properties></tileset>
<layer id="1" name="Floor" width="2" height="1"><data encoding="csv">3,4</data></layer></map>`)
	for _, exists := range []bool{false, true} {
		r.run("File/Import…")
		r.enter(filepath.Join(r.dir, "cave.tmx"))
		r.key(fyne.KeyReturn, 0)
		r.awaitText(r.top(), "The map becomes")
		r.key(fyne.KeyReturn, 0)
		if exists {
			r.await("the question", func() bool { return r.top() != r.Content() })
			r.clickText(r.top(), "Replace")
		}
		r.await("the list", func() bool { return strings.Contains(strings.Join(r.texts(r.top()), ""), "cave.tmx:") })
		r.clickText(r.top(), "OK")
	}
	r.await("the scene", func() bool { return r.ws.Tab().Name == "cave.scene.yaml" })
	if !strings.Contains(r.yaml(), "0: 3  4") {
		t.Errorf("the scene is\n%s", r.yaml())
	}
}
