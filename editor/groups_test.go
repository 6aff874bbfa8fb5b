package editor

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

const column = `entities:
  - name: UI
    canvas: {}
    children:
      - name: Column
        rect: {x: {size: 400}, y: {size: 600}}
        layout: {expandX: true}
        children:
          - {name: One, rect: {y: {size: 100}}, sprite: {}}
          - {name: Two, rect: {y: {size: 100}}, sprite: {}}
          - {name: Three, rect: {y: {size: 100}}, sprite: {}}
      - {name: Loose, rect: {x: {anchor: 0, size: 77}, y: {anchor: 1, size: 33}, offset: [5, -9]}, sprite: {}}
`

func TestDraggingInAGroupReorders(t *testing.T) {
	r := newRig(t, column)
	r.choose("UI/Column/One")
	one := r.ws.Host.Frame.Selected[0]
	middle := one.World.Apply(one.Box.Center())
	r.drag(r.world(middle.X, middle.Y), r.world(middle.X, middle.Y+70), 0)
	r.expectPaths("UI", "UI/Column", "UI/Column/Two", "UI/Column/One", "UI/Column/Three", "UI/Loose")
	r.expect("UI/Column/One", "rect", "{y: {size: 100}}")
	r.expectSteps(1)
}

func TestUndoOfAMoveIntoAGroupRestoresTheRect(t *testing.T) {
	r := newRig(t, column)
	r.choose("UI/Column/One")
	r.choose("UI/Loose")
	r.drag(r.row("Loose"), r.row("Column"), 0)
	r.entity("UI/Column/Loose")
	r.awaitText(r.inspector.Object, "set by")
	r.run("Edit/Undo")
	if r.yaml() != column {
		t.Errorf("undoing gives\n%s", r.yaml())
	}
}

func TestAllScreensShowsEachOfTheProjectsAndPutsTheScreenBack(t *testing.T) {
	r := newRig(t, column)
	r.write("diorama.yaml", "screens: [1280x720, 720x1280]\n")
	r.reopen()
	before := r.ws.Screen()
	r.run("View/All Screens")
	portrait := r.text(r.viewport.Object, "720 × 1280")
	pointer := r.press(fyne.NewPos(portrait.X+100, portrait.Y+200), desktop.MouseButtonPrimary, 0)
	pointer.release()
	pointer.target.CanvasObject.(desktop.Hoverable).MouseMoved(&pointer.event)
	if got := r.ws.Screen(); got.X != 720 {
		t.Errorf("under the pointer, the screen is %v", got)
	}
	r.run("View/Scene")
	if r.ws.Screen() != before {
		t.Errorf("the screen is left at %v", r.ws.Screen())
	}
}

func TestEachLanguageIsPreviewedAndThenTheStretchedOne(t *testing.T) {
	r := newRig(t, "entities:\n  - {canvas: {}, children: [{id: a, rect: {}, fit: {}, text: {key: go}}]}\n")
	r.write("diorama.yaml", "languages: {en: en.yaml, de: de.yaml}\n")
	r.write("en.yaml", "go: Go on\n")
	r.write("de.yaml", "go: Weitermachen, bitte\n")
	r.reopen()
	r.choose("@a")
	var widths []float64
	for range 4 {
		widths = append(widths, r.ws.Host.Frame.Selected[0].Box.Size().X)
		r.run("View/Next Language")
	}
	if english, german, stretched := widths[0], widths[1], widths[2]; german <= stretched || stretched <= english || widths[3] != english {
		t.Errorf("the widths are %v", widths)
	}
}
