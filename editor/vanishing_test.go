package editor

import (
	"io"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

const bystander = "  - {name: Other, transform: {position: [900, 600]}, sprite: {size: [10, 10]}}\n"

const vanishingScene = "entities:\n" + bystander + `  - name: Gem
    transform: {position: [300, 300]}
    sprite: {size: [200, 200]}
    shape: {kind: path, points: [[0, -150], [200, -150]]}
`

// Each of these starts something on the selected Gem, and returns how the user would go on with it.
var unfinished = map[string]func(*rig) (goOn func()){
	"a press": func(r *rig) func() {
		m := r.press(r.world(250, 350), desktop.MouseButtonPrimary, 0)
		return func() { m.move(m.at.AddXY(50, 50)).release() }
	},
	"a drag":       func(r *rig) func() { return r.holdAt(r.world(250, 350)) },
	"a handle":     func(r *rig) func() { return r.holdAt(r.world(300, 300)) },
	"a gizmo":      func(r *rig) func() { return r.holdAt(r.world(500, 150)) },
	"a scrub":      func(r *rig) func() { return r.holdAt(r.text(r.inspector.Object, "Rotation").middle()) },
	"a moving row": func(r *rig) func() { return r.holdAt(r.text(r.hierarchy.Object, "Gem").middle()) },
	"typing": func(r *rig) func() {
		field := r.number("Rotation", 0)
		r.enter("4", field)
		return func() {
			field.TypedRune('5')
			field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyReturn})
		}
	},
	"renaming": func(r *rig) func() {
		r.run("Entity/Rename")
		r.enter("Ruby")
		return r.pressEnter
	},
	"a picker": func(r *rig) func() {
		r.run("Entity/Add Component…")
		r.enter("velocity")
		return r.pressEnter
	},
	"a dialog": func(r *rig) func() {
		r.run("Entity/Prefab/Make from Selection…")
		return r.pressEnter
	},
	"a list's button": func(r *rig) func() {
		buttons := beside[*widgets.Button](r, "#1")
		return func() { test.Tap(buttons[len(buttons)-1]) }
	},
}

func (r *rig) holdAt(at fyne.Position) (goOn func()) {
	m := r.press(at, desktop.MouseButtonPrimary, 0).move(at.AddXY(12, 6))
	return func() { m.move(at.AddXY(40, 30)).release() }
}

func (r *rig) pressEnter() { r.key(fyne.KeyReturn, 0) }

var removals = map[string]func(*rig){
	"Delete":  func(r *rig) { r.run("Edit/Delete") },
	"an undo": func(r *rig) { r.ws.Seek(-99) },
	"an outside change": func(r *rig) {
		r.ws.Disk.Save(r.ws.Tab(), sceneName, true, func(error) {})
		r.write(sceneName, "entities:\n"+bystander)
		r.await("the reload", func() bool { return !strings.Contains(r.yaml(), "Gem") && !strings.Contains(r.yaml(), "Ruby") })
	},
	"closing the tab": func(r *rig) { r.ws.CloseTab(r.ws.Tab()) },
	"a crash of the host, and Delete": func(r *rig) {
		var latest io.Closer
		for len(r.hosts) > 0 {
			latest = <-r.hosts
		}
		_ = latest.Close()
		r.run("Edit/Delete")
		r.await("the next host", func() bool { return len(r.hosts) > 0 })
	},
}

func TestWhateverIsUnfinishedEndsQuietlyWhenItsEntityGoes(t *testing.T) {
	r := newRig(t, "entities:\n"+bystander)
	for what, start := range unfinished {
		for how, remove := range removals {
			t.Run(what+" and "+how, func(t *testing.T) {
				r.t = t
				r.startOver()
				goOn := start(r)
				remove(r)
				r.settle()
				before := r.yaml()
				goOn()
				r.settle()
				if r.yaml() != before {
					t.Errorf("going on has changed another entity:\n%s", r.yaml())
				}
			})
		}
	}
}

// startOver shows the bystander's scene, with a selected Gem whose making can be undone.
func (r *rig) startOver() {
	for _, overlay := range r.Canvas().Overlays().List() {
		r.Canvas().Overlays().Remove(overlay)
	}
	r.ws.Host.Restart()
	r.ws.CloseTab(r.ws.Tab())
	r.write(sceneName, "entities:\n"+bystander)
	r.ws.Open(sceneName)
	r.ws.Do("Add", func(tx *scene.Tx) error { return tx.Replace([]byte(vanishingScene)) })
	r.choose("Gem")
}
