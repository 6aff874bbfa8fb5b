package editor

import (
	"image"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// cell returns the middle of a cell of 50 units.
func (r *rig) cell(x, y float64) fyne.Position { return r.world(x*50+25, y*50+25) }

func (r *rig) expectGrid(selector, field, want string) {
	r.t.Helper()
	if got := strings.Join(strings.Fields(r.doc().Value(r.entity(selector), scene.Path{"tilemap", field}).String()), " "); got != want {
		r.t.Errorf("%s has the %s %s, want %s", selector, field, got, want)
	}
}

func (r *rig) sheetView() fyne.CanvasObject { return r.bench.Views[filekind.Tileset] }

func (r *rig) dropOnTiles(name string) {
	r.run("Window/Tiles")
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(r.page("tiles"))
	r.ws.Dropped.Emit(session.Drop{Assets: []string{name}, At: geom.V(float64(at.X)+300, float64(at.Y)+40)})
	r.settle()
}

func TestAnImageBecomesATerrainThatIsPaintedWithOneDrag(t *testing.T) {
	r := newProjectRig(t, "entities: []\n", map[string]string{"art/cave.png": picture(200, 200)})
	r.dropOnTiles("art/cave.png")
	r.pick("50")
	r.expect("Tile Layer", "tilemap", "{cellSize: [50, 50], tilesets: [{source: art/cave.tileset.yaml}]}")

	r.run("Tools/Tiles/Edit the Tileset")
	r.awaitText(r.sheetView(), "No tile is selected")
	r.clickText(r.sheetView(), "Terrain")
	r.tapTip(r.sheetView(), "Add a terrain")
	r.pick("Rock")
	r.awaitText(r.sheetView(), "Lacks 47 of 47")
	r.clickText(r.sheetView(), "Mark a Common Layout")
	r.clickText(r.top(), "Edges, box first, 4 × 4")
	r.click(r.pixel(r.sheetView(), 25, 25), 0)
	r.awaitText(r.sheetView(), "It has every combination")
	for _, p := range r.parts(r.sheetView()) {
		if box, ok := p.CanvasObject.(*widgets.Check); ok {
			test.Tap(box) // Solid
			break
		}
	}
	r.clickText(r.sheetView(), "Paint")

	r.clickText(r.page("tiles"), "Rock")
	r.key(fyne.KeyU, 0)
	r.drag(r.cell(1, 1), r.cell(3, 2), 0)
	r.expectGrid("Tile Layer", "terrain", "{1: . 1 1 1, 2: . 1 1 1}")
	layer := r.ws.Tilesets.Layer(r.entity("Tile Layer"))
	if corner := layer.At(image.Pt(3, 2)).Tile; corner != 11 || !layer.Tile(corner).Solid {
		t.Errorf("the bottom right is %+v", layer.Tile(corner))
	}
	r.key(fyne.KeyS, command.Ctrl)
	if text := r.read("art/cave.tileset.yaml"); !strings.Contains(text, "\n  - {number: 11, terrain: [0, 1, 0, 1, 1, 0, 0, 0, 0], solid: true}\n") {
		t.Errorf("the file is\n%s", text)
	}
}

func TestMoreTileTools(t *testing.T) {
	for _, c := range []struct {
		name string
		use  func(r *rig)
		want string
	}{
		{"line", func(r *rig) { r.key(fyne.KeyN, 0); r.drag(r.cell(0, 0), r.cell(2, 2), 0) }, "{0: 7 1 1 1, 1: 1 7 2 1, 2: 1 1 7 1}"},
		{"ellipse", func(r *rig) { r.key(fyne.KeyO, 0); r.drag(r.cell(0, 0), r.cell(3, 2), 0) }, "{0: 1 7 7 1, 1: 7 7 7 7, 2: 1 7 7 1}"},
		{"replace", func(r *rig) { r.key(fyne.KeyJ, 0); r.click(r.cell(1, 1), 0) }, "{0: 1 1 1 1, 1: 1 7 7 1, 2: 1 1 1 1}"},
		{"move", func(r *rig) {
			r.key(fyne.KeyM, 0)
			r.drag(r.cell(1, 1), r.cell(2, 1), 0)
			r.drag(r.cell(1, 1), r.cell(3, 2), 0)
		}, "{0: 1 1 1 1, 1: 1 . . 1, 2: 1 1 1 2 2}"},
		{"delete", func(r *rig) {
			r.key(fyne.KeyM, 0)
			r.drag(r.cell(1, 1), r.cell(5, 5), 0)
			r.key(fyne.KeyDelete, 0)
		}, "{0: 1 1 1 1, 1: \"1\", 2: \"1\"}"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newSheetRig(t, tileLayer)
			r.clickText(r.inspector.Object, "Paint")
			r.click(r.pixel(r.page("tiles"), 125, 75), 0)
			c.use(r)
			r.expectGrid("A", "cells", c.want)
			r.expectSteps(1)
		})
	}
}

func TestTheHostShowsAStrokeBeforeTheDocumentHasIt(t *testing.T) {
	r := newSheetRig(t, tileLayer)
	r.clickText(r.inspector.Object, "Paint")
	r.click(r.pixel(r.page("tiles"), 125, 75), 0)
	r.key(fyne.KeyD, 0)
	stroke := r.press(r.cell(0, 0), desktop.MouseButtonPrimary, 0).move(r.cell(0, 1))
	r.settle()
	if asked := r.ws.Host.Asked; asked.Paint == nil || len(asked.Paint.Cells) != 2 || asked.Focus != r.entity("A") || r.yaml() != tileLayer {
		t.Errorf("the host is asked for %+v, and the scene is\n%s", asked.Paint, r.yaml())
	}
	stroke.release()
	r.expectGrid("A", "cells", "{0: 7 1 1 1, 1: 7 2 2 1, 2: 1 1 1 1}")
}

func TestTheRandomBrushGoesByWeight(t *testing.T) {
	r := newSheetRig(t, strings.Replace(tileLayer, "sheet.png", "sheet.png, tiles: [{number: 7, weight: 0}]", 1))
	r.clickText(r.inspector.Object, "Paint")
	r.drag(r.pixel(r.page("tiles"), 25, 75), r.pixel(r.page("tiles"), 125, 75), 0)
	r.key(fyne.KeyY, 0)
	r.key(fyne.KeyU, 0)
	r.drag(r.cell(0, 0), r.cell(5, 5), 0)
	if rows := r.yaml()[strings.Index(r.yaml(), "cells:"):]; strings.Count(rows, " 5 ") < 5 || strings.Count(rows, " 6") < 5 || strings.Contains(rows, "7") {
		t.Errorf("the layer has\n%s", rows)
	}
}

func TestCellsPasteIntoAnotherSceneWithTheirTileset(t *testing.T) {
	r := newSheetRig(t, strings.Replace(tileLayer, "sheet.png", "sheet.png, tiles: [{number: 2, frames: [2, 3]}]", 1))
	r.write("other.png", picture(50, 50))
	r.write("b.scene.yaml", "entities:\n  - {name: B, tilemap: {cellSize: [50, 50], tilesets: [{image: other.png}], cells: {0: 1}}}\n")
	r.run("Tools/Tiles/Select Cells")
	r.drag(r.cell(0, 1), r.cell(1, 1), 0)
	r.run("Edit/Cut")
	r.expectGrid("A", "cells", "{0: 1 1 1 1, 1: . . 2 1, 2: 1 1 1 1}")
	r.open("b.scene.yaml")
	r.choose("B")
	r.run("Edit/Paste")
	r.click(r.cell(1, 0), 0)
	r.expectGrid("B", "cells", "{0: 1 101 102}")
	r.expect("B", "tilemap.tilesets.1", "{image: sheet.png, tiles: [{number: 102, frames: [102, 103]}], first: 101}")
	r.expectSteps(1)
}

func TestATilesetMovesIntoAFileAndItsSheetGrows(t *testing.T) {
	r := newSheetRig(t, strings.Replace(tileLayer, "[{image: sheet.png}]", "[{image: sheet.png, tiles: [{number: 5, class: wall}]}, {image: sheet.png, first: 20, margin: [1, 1]}]", 1))
	r.run("Tools/Tiles/Move the Tileset into a File")
	r.expect("A", "tilemap.tilesets.0", "{source: sheet.tileset.yaml}")
	r.expectFile("sheet.tileset.yaml", "format: 1\nimage: sheet.png\nsize: [50, 50]\nwidth: 200\ntiles: [{number: 5, class: wall}]\n")

	r.write("sheet.png", picture(300, 100))
	r.await("the wider sheet", func() bool { size, _ := r.ws.Assets.ImageSize("sheet.png"); return size.X == 300 })
	r.run("Tools/Tiles/Brush")
	r.settle()
	r.click(r.pixel(r.page("tiles"), 25, 75), 0)
	r.click(r.cell(0, 0), 0)
	r.click(r.pixel(r.page("tiles"), 225, 25), 0)
	r.click(r.cell(1, 0), 0)
	r.expectGrid("A", "cells", "{0: 5 8101 1 1, 1: 1 2 2 1, 2: 1 1 1 1}")
	r.expect("A", "tilemap.tilesets.2", "{source: sheet.tileset.yaml, first: 4101}")
}

const sheetFile = "image: sheet.png\nsize: [50, 50]\n"

func newTilesetRig(t *testing.T) *rig {
	text := strings.Replace(tileLayer, "image: sheet.png", "source: s.tileset.yaml", 1)
	r := newProjectRig(t, text, map[string]string{"sheet.png": picture(200, 100), "s.tileset.yaml": sheetFile})
	r.choose("A")
	return r
}

func TestAStampIsSavedWithItsTileset(t *testing.T) {
	r := newTilesetRig(t)
	r.run("Tools/Tiles/Picker")
	r.drag(r.cell(0, 1), r.cell(1, 1), 0)
	r.run("Tools/Tiles/Save the Stamp…")
	r.pick("Pair")
	r.click(r.pixel(r.page("tiles"), 125, 75), 0)
	r.clickText(r.page("tiles"), "Pair")
	r.click(r.cell(0, 3), 0)
	r.expectGrid("A", "cells", "{0: 1 1 1 1, 1: 1 2 2 1, 2: 1 1 1 1, 3: 1 2}")
	r.key(fyne.KeyS, command.Ctrl)
	if text := r.read("s.tileset.yaml"); !strings.Contains(text, "name: Pair") {
		t.Errorf("the file is\n%s", text)
	}
}

func TestTilesAreDescribedOnThePicture(t *testing.T) {
	at := func(r *rig, x, y float64) fyne.Position { return r.pixel(r.sheetView(), x, y) }
	for name, c := range map[string]struct {
		do   func(r *rig)
		want string
	}{
		"properties": {func(r *rig) {
			r.enter("hurts = 2", r.field("name = value"))
			r.Canvas().Unfocus()
		}, `[{number: 2, properties: [{name: hurts, value: "2"}]}, {number: 3, properties: [{name: hurts, value: "2"}]}]`},
		"frames": {func(r *rig) { r.clickText(r.sheetView(), "Play These in Turn") }, "[{number: 2, frames: [2, 3]}]"},
		"a slope": {func(r *rig) {
			r.clickText(r.sheetView(), "Collision")
			r.click(at(r, 25, 25), 0)
			r.clickText(r.sheetView(), "Slope up to the right")
		}, "[{number: 1, polygons: [[[0, 50], [50, 0], [50, 50]]], solid: true}]"},
		"a polygon": {func(r *rig) {
			r.clickText(r.sheetView(), "Collision")
			r.click(at(r, 25, 25), 0)
			r.clickText(r.sheetView(), "Draw a Polygon")
			for _, p := range []geom.Vec2{{X: 10, Y: 10}, {X: 40, Y: 10}, {X: 40, Y: 40}, {X: 25, Y: 5}} {
				r.click(at(r, p.X, p.Y), 0)
			}
			r.drag(at(r, 40, 40), at(r, 60, 30), 0)
			r.click(at(r, 10, 10), command.Shift)
		}, "[{number: 1, polygons: [[[25, 5], [40, 10], [50, 30]]], solid: true}]"},
		"marks": {func(r *rig) {
			r.clickText(r.sheetView(), "Terrain")
			r.tapTip(r.sheetView(), "Add a terrain")
			r.pick("Road")
			r.drag(at(r, 25, 25), at(r, 75, 25), 0)
		}, "[{number: 1, terrain: [0, 0, 0, 0, 1, 1, 0, 0, 0]}, {number: 2, terrain: [0, 0, 0, 1, 1, 0, 0, 0, 0]}]"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newTilesetRig(t)
			r.run("Tools/Tiles/Edit the Tileset")
			r.awaitText(r.sheetView(), "No tile is selected")
			r.drag(at(r, 75, 25), at(r, 125, 25), 0)
			c.do(r)
			if got := r.ws.Front().Doc.Value(scene.Root, scene.Path{"tiles"}).String(); got != c.want {
				t.Errorf("the tiles are %s, want %s", got, c.want)
			}
			r.ws.Seek(-99)
			if got := string(r.ws.Front().Doc.Bytes()); got != sheetFile {
				t.Errorf("undoing gives\n%s", got)
			}
		})
	}
}
