package editor

import (
	"testing"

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
	r.press(r.world(500, 90), desktop.MouseButtonPrimary, 0).move(r.world(500, 150)).move(r.world(500, 250)).release()
	r.expectPaths("UI", "UI/Column", "UI/Column/Two", "UI/Column/One", "UI/Column/Three", "UI/Loose")
	r.expect("UI/Column/One", "rect", "{y: {size: 100}}")
	r.expectSteps(1)
}

func TestUndoOfAMoveIntoAGroupRestoresTheRect(t *testing.T) {
	r := newRig(t, column)
	r.choose("UI/Column/One", "UI/Loose")
	r.choose("UI/Loose")
	r.drag(r.row("Loose"), r.row("Column"), 0)
	r.entity("UI/Column/Loose")
	r.awaitText(r.inspector.Object, "Column")
	if r.run("Edit/Undo"); r.yaml() != column {
		t.Errorf("undoing gives\n%s", r.yaml())
	}
}
