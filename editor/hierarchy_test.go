package editor

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
)

const menuScene = `entities:
  - name: Level
    transform: {position: [100, 0], rotation: 90}
    children:
      - name: Tree   # tall
        sprite: {}
      - name: Rock
  - name: HUD
    canvas: {reference: [1280, 720]}
    children:
      - name: Menu
        active: false
        rect: {}
        children:
          - {name: Start, rect: {}, text: {value: Go}}
          - {name: Help, active: false, rect: {}}
`

func (r *rig) row(name string) fyne.Position { return r.text(r.hierarchy.Object, name).middle() }

// toggle returns where the switch of a row is.
func (r *rig) toggle(name string) fyne.Position {
	return fyne.NewPos(r.hierarchy.Object.Size().Width-12, r.row(name).Y)
}

func (r *rig) rows() []string {
	return slices.DeleteFunc(r.texts(r.hierarchy.Object), func(s string) bool { return s == "Hierarchy" || s == "Name or component" })
}

func TestFilterThenEnterThenToggleChangesOneLine(t *testing.T) {
	r := newRig(t, menuScene)
	r.key(fyne.KeyF, command.Ctrl)
	r.enter("menu")
	if got := r.rows(); !slices.Equal(got, []string{"HUD", "Menu", "menu"}) {
		t.Errorf("the filter shows %q", got)
	}
	r.key(fyne.KeyReturn, 0)
	r.key(fyne.KeyA, command.Ctrl|command.Shift)
	if !strings.Contains(r.Title(), "a.scene.yaml*") {
		t.Errorf("the title %q has no modified mark", r.Title())
	}
	r.key(fyne.KeyS, command.Ctrl)
	if want := strings.Replace(menuScene, "active: false\n", "active: true\n", 1); r.read(sceneName) != want || strings.Contains(r.Title(), "*") {
		t.Errorf("titled %q, saved:\n%s", r.Title(), r.read(sceneName))
	}
}

func TestFilterFindsComponents(t *testing.T) {
	r := newRig(t, menuScene)
	r.key(fyne.KeyF, command.Ctrl)
	r.enter("t:tex")
	r.key(fyne.KeyReturn, 0)
	r.expectSelected("Start")
}

func TestOffByAnAncestorLooksDifferentAndTheInspectorNamesIt(t *testing.T) {
	r := newRig(t, menuScene)
	r.choose("HUD/Menu/Start")
	looks := map[string]bool{}
	for _, name := range []string{"HUD", "Menu", "Start"} {
		text := r.text(r.hierarchy.Object, name).CanvasObject.(*canvas.Text)
		looks[fmt.Sprint(text.Color, text.TextStyle)] = true
	}
	if len(looks) != 3 {
		t.Errorf("on, off and off by an ancestor have the looks %v", looks)
	}
	r.clickText(r.inspector.Object, "Inactive, because Menu is off")
	r.expectSelected("Menu")
}

func TestAltClickSwitchesAWholeSubtreeInOneStep(t *testing.T) {
	r := newRig(t, menuScene)
	r.click(r.toggle("Menu"), 0)
	r.expect("HUD/Menu/Help", "active", "false")
	r.click(r.toggle("Menu"), fyne.KeyModifierAlt)
	r.expect("HUD/Menu/Start", "active", "false")
	r.click(r.toggle("Menu"), fyne.KeyModifierAlt)
	r.expect("HUD/Menu/Help", "active", "true")
	r.expectSteps(3)
}

func TestClicksAndKeysSelect(t *testing.T) {
	r := newRig(t, menuScene)
	r.click(r.row("Level"), 0)
	r.click(r.row("Rock"), fyne.KeyModifierShift)
	r.expectSelected("Level", "Tree", "Rock")
	r.click(r.row("Tree"), command.Ctrl)
	r.expectSelected("Level", "Rock")
	for _, key := range []fyne.KeyName{fyne.KeyEnd, fyne.KeyRight, fyne.KeyRight, fyne.KeyDown} {
		r.key(key, 0)
	}
	r.expectSelected("Help")
	r.key(fyne.KeyLeft, 0)
	r.key(fyne.KeyA, command.Ctrl|command.Shift)
	r.expect("HUD/Menu", "active", "true")
}

func TestRenameInPlace(t *testing.T) {
	r := newRig(t, menuScene)
	r.click(r.row("Tree"), 0)
	r.key(fyne.KeyF2, 0)
	r.enter("Elm")
	r.key(fyne.KeyEscape, 0)
	r.expectSteps(0)
	r.key(fyne.KeyF2, 0)
	r.enter("Oak")
	r.key(fyne.KeyReturn, 0)
	if !strings.Contains(r.yaml(), "- name: Oak   # tall\n") {
		t.Error(r.yaml())
	}
}

func TestDraggingRowsReordersAndReparentsInPlace(t *testing.T) {
	r := newRig(t, "entities:\n  - {name: A, transform: {position: [100, 0], rotation: 90}}\n  - {name: B, transform: {position: [100, 30]}}\n  - name: C\n")
	r.drag(r.row("C"), r.row("A").SubtractXY(0, 9), 0)
	r.drag(r.row("B"), r.row("A"), 0)
	r.expectPaths("C", "A", "A/B")
	r.expect("A/B", "transform", "{position: [30, 0], rotation: -90}")
	r.drag(r.row("A"), r.row("B"), 0) // into itself
	held := r.press(r.row("C"), desktop.MouseButtonPrimary, 0).move(r.row("B"))
	r.key(fyne.KeyEscape, 0)
	held.release()
	r.expectSteps(2)
}

func TestClipboardDuplicateGroupAndDelete(t *testing.T) {
	r := newRig(t, menuScene)
	r.choose("Level/Tree")
	r.key(fyne.KeyD, command.Ctrl)
	r.expectSelected("Tree 2")
	r.key(fyne.KeyX, command.Ctrl)
	if text := fyne.CurrentApp().Clipboard().Content(); !strings.HasPrefix(text, "- name: Tree 2   # tall\n") {
		t.Errorf("the clipboard holds %q", text)
	}
	r.run("File/New Scene")
	r.key(fyne.KeyV, command.Ctrl)
	r.key(fyne.KeyV, command.Ctrl)
	r.key(fyne.KeyA, command.Ctrl)
	r.key(fyne.KeyG, command.Ctrl)
	r.expectPaths("Group", "Group/Tree 2", "Group/Tree 3")
	r.key(fyne.KeyDelete, 0)
	r.expectPaths()
	r.key(fyne.KeyZ, command.Ctrl)
	r.expectSelected("Group")
}

func TestAUIElementBringsItsCanvas(t *testing.T) {
	r := newRig(t, "entities: []\n")
	r.run("Entity/Add/Controls/Button")
	r.key(fyne.KeyEscape, 0)
	r.run("Entity/Add/Controls/Button")
	r.expectPaths("Canvas", "Canvas/Button", "Canvas/Button 2")
	if findings := r.doc().Check(nil); len(findings) > 0 {
		t.Error(findings)
	}
}

func TestTheOutlineDrawsOnlyTheRowsInView(t *testing.T) {
	r := newRig(t, "entities:\n"+strings.Repeat("  - name: Blade\n", 20_000)+"  - name: Last\n")
	r.choose("Last")
	if rows := r.rows(); len(rows) > 70 || rows[len(rows)-1] != "Last" {
		t.Errorf("%d rows are drawn, ending in %q", len(rows), rows[len(rows)-1])
	}
}
