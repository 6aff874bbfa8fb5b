package editor

import (
	"fmt"
	"image"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/runtime/geom"
)

const boxes = `entities:
  - name: Under
    transform: {position: [300, 300]}
    sprite: {size: [200, 200]}
  - name: Over
    transform: {position: [380, 380]}
    sprite: {size: [200, 200]}
  - name: Apart
    transform: {position: [900, 137]}
    sprite: {}
`

const panel = `entities:
  - name: HUD
    canvas: {reference: [1280, 720]}
    children:
      - name: Panel
        rect: {x: {size: 400}, y: {size: 200}}
        sprite: {}
`

func newViewRig(t *testing.T, text string) *rig {
	r := newRig(t, text)
	r.ws.Prefs.Aids.Guides = false
	return r
}

func TestPickingAndDraggingAreRightAtEveryScale(t *testing.T) {
	for _, scale := range []float32{1, 1.25, 2} {
		t.Run(fmt.Sprint(scale), func(t *testing.T) {
			r := newViewRig(t, boxes)
			before := r.ws.Host.Picture.Rect.Dx()
			r.Canvas().(test.WindowlessCanvas).SetScale(scale)
			r.settle()
			if got := r.ws.Host.Picture.Rect.Dx(); math.Abs(float64(got)-float64(before)*float64(scale)) > 2 {
				t.Errorf("the picture is %d pixels wide, and was %d", got, before)
			}
			r.drag(r.world(930, 110), r.world(1030, 310), 0)
			r.expectSelected("Apart")
			r.expect("Apart", "transform.position", "[1000, 337]")
			r.expectSteps(1)
		})
	}
}

func TestClickingAgainCyclesAndLockedEntitiesAreSkipped(t *testing.T) {
	r := newViewRig(t, boxes)
	for _, want := range []string{"Over", "Under", "Over"} {
		r.click(r.world(320, 370), 0)
		r.expectSelected(want)
	}
	r.key(fyne.KeyL, command.Ctrl)
	r.click(r.world(460, 300), 0)
	r.expectSelected()
}

func TestBoxSelectTakesWhatLiesInside(t *testing.T) {
	r := newViewRig(t, boxes)
	r.drag(r.world(100, 100), r.world(600, 600), 0)
	r.expectSelected("Under", "Over")
	r.click(r.world(900, 137), fyne.KeyModifierShift)
	r.expectSelected("Under", "Over", "Apart")
}

func TestEscapeCancelsADragAndShiftConstrainsIt(t *testing.T) {
	r := newViewRig(t, boxes)
	held := r.press(r.world(880, 110), desktop.MouseButtonPrimary, 0).move(r.world(700, 500))
	r.expect("Apart", "transform.position", "[720, 527]")
	r.key(fyne.KeyEscape, 0)
	held.move(r.world(600, 500)).release()
	if r.yaml() != boxes || r.ws.Tab().History.CanUndo() {
		t.Error(r.yaml())
	}
	r.drag(r.world(880, 110), r.world(680, 150), fyne.KeyModifierShift)
	r.key(fyne.KeyDown, 0)
	r.expect("Apart", "transform.position", "[700, 138]")
	r.expectSteps(2)
}

func TestGuidesAndTheGridSnap(t *testing.T) {
	r := newRig(t, boxes)
	r.drag(r.world(880, 110), r.world(880, 226), 0) // its top comes near that of Under
	r.expect("Apart", "transform.position", "[900, 250]")
	r.key(fyne.KeyG, 0)
	r.drag(r.world(880, 220), r.world(790, 600), 0)
	r.expect("Apart", "transform.position", "[800, 640]")
}

func TestRotateAndScaleTools(t *testing.T) {
	r := newViewRig(t, boxes)
	r.click(r.world(880, 110), 0)
	origin := r.world(900, 137)
	r.key(fyne.KeyR, 0)
	r.drag(origin.AddXY(64, 0), origin.AddXY(96, 0), 0)
	r.key(fyne.KeyE, 0)
	r.drag(origin.AddXY(56, 0), origin.AddXY(50, 52), fyne.KeyModifierShift)
	r.expect("Apart", "transform", "{position: [900, 137], rotation: 45, scale: [1.5, 1]}")
}

func TestTheRectToolResizesAndMovesAnchorsAndPivotInPlace(t *testing.T) {
	r := newViewRig(t, panel)
	r.click(r.world(500, 300), 0)
	r.key(fyne.KeyT, 0)
	r.drag(r.world(840, 460), r.world(940, 500), 0)
	r.expect("HUD/Panel", "rect", "{x: {size: 500}, y: {size: 240}, offset: [50, 20]}")
	corners := r.ws.Host.Frame.Selected[0].Bounds()

	r.drag(r.world(690, 380), r.world(440, 260), 0) // the pivot, to the top left
	petal := r.world(640, 360).AddXY(15, 15)
	r.drag(petal, r.world(1280, 720).AddXY(15, 15), 0)
	r.expect("HUD/Panel", "rect", "{x: {stretch: [0.5, 1], pivot: 0, margin: -140}, y: {stretch: [0.5, 1], pivot: 0, margin: -120}, offset: [-200, -100]}")
	if got := r.ws.Host.Frame.Selected[0].Bounds(); got != corners {
		t.Errorf("the element went from %v to %v", corners, got)
	}
	r.drag(r.world(440, 260).AddXY(11, 0), r.world(690, 380).AddXY(11, 0), 0) // by its ring, from under a resize handle
	r.expect("HUD/Panel", "rect.x.pivot", "")
	r.expectSteps(4)
}

func TestSpacePansWhereverTheFocusWas(t *testing.T) {
	for _, focus := range []func(*rig){
		func(r *rig) { r.click(r.row("Over"), 0) },
		func(r *rig) { r.choose("Over"); r.enter("", r.number("Rotation", 0)) },
	} {
		r := newViewRig(t, boxes)
		at := r.world(300, 250)
		r.viewport.MouseIn(&desktop.MouseEvent{})
		focus(r)
		r.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeySpace})
		r.drag(at, at.AddXY(50, 0), 0)
		if r.yaml() != boxes || !near(r.world(300, 250), at.AddXY(50, 0)) {
			t.Errorf("the view moved from %v to %v, and the scene is\n%s", at, r.world(300, 250), r.yaml())
		}
	}
}

func TestAlignAndDistribute(t *testing.T) {
	r := newViewRig(t, boxes)
	r.choose("Under", "Over", "Apart")
	r.run("Entity/Align/Top")
	r.run("Entity/Align/Distribute Horizontally")
	r.expect("Under", "transform.position", "[300, 187]")
	r.expect("Over", "transform.position", "[625, 187]")
}

func near(a, b fyne.Position) bool { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) < 1 }

func TestZoomKeepsThePointerStillAndPanAndFrameMoveTheView(t *testing.T) {
	r := newViewRig(t, boxes)
	at := r.world(1100, 600)
	zoom := r.ws.Host.Frame.WorldToView.X.X
	held := r.press(at, desktop.MouseButtonTertiary, 0)
	held.target.CanvasObject.(fyne.Scrollable).Scrolled(&fyne.ScrollEvent{PointEvent: held.point(), Scrolled: fyne.NewDelta(0, 50)})
	held.move(at.AddXY(-40, 30)).release()
	if got := r.world(1100, 600); !near(got, at.AddXY(-40, 30)) || r.ws.Host.Frame.WorldToView.X.X <= zoom {
		t.Errorf("the point went from %v to %v", at, got)
	}
	middle := func(selector string, x, y float64) fyne.Position {
		r.choose(selector)
		r.key(fyne.KeyF, 0)
		return r.world(x, y)
	}
	if a, b := middle("Apart", 900, 137), middle("Under", 300, 300); !near(a, b) {
		t.Errorf("F puts one entity at %v and another at %v", a, b)
	}
	r.expectSteps(0)
}

func TestDraggingTheScreensEdgeReflowsTheUI(t *testing.T) {
	r := newViewRig(t, panel)
	r.choose("HUD")
	r.run("View/Game")
	edge := r.world(1280, 360).AddXY(9, 0)
	r.drag(edge, r.world(1000, 360).AddXY(9, 0), 0)
	if size, box := r.ws.Screen(), r.ws.Host.Frame.Selected[0].Box.Size(); size != image.Pt(720, 720) || box != geom.V(720, 720) {
		t.Errorf("the screen is %v and the canvas %v", size, box)
	}
	r.clickText(r.viewport.Object, "720 × 720")
	r.clickText(r.top(), "Ultrawide   2560 × 1080")
	if r.ws.Screen() != image.Pt(2560, 1080) {
		t.Errorf("the screen is %v", r.ws.Screen())
	}
}

func TestAnImageIsDraggedInAndReloadsWhenItChanges(t *testing.T) {
	r := newViewRig(t, "entities: []\n")
	r.write("art/gem.png", picture(20, 30))
	r.run("Window/Assets")
	r.awaitText(r.page("assets"), "gem")
	r.drag(r.text(r.page("assets"), "gem").middle(), r.world(200, 100), 0)
	r.expect("gem", "sprite", "{image: art/gem.png}")
	r.expect("gem", "transform.position", "[200, 100]")
	r.write("art/gem.png", picture(50, 60))
	r.await("the new size", func() bool { return r.ws.Host.Frame.Selected[0].Box.Size() == geom.V(50, 60) })
}
