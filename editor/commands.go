package editor

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

func plain(name fyne.KeyName) []command.Key { return []command.Key{{Name: name}} }
func ctrl(name fyne.KeyName) []command.Key  { return []command.Key{{Name: name, With: command.Ctrl}} }

func ctrlShift(name fyne.KeyName) []command.Key {
	return []command.Key{{Name: name, With: command.Ctrl | command.Shift}}
}

func (w *window) installMenus() {
	w.commands.Install("File", "Edit", "Entity", "View", "Tools", "Play", "Game", "Window")
}

func (w *window) editing() bool      { return w.ws.Editable() }
func (w *window) hasSelection() bool { return len(w.ws.Selection()) > 0 }
func (w *window) canRework() bool    { return w.editing() && w.hasSelection() }

// step returns the label of a step that does something to the selection.
func (w *window) step(verb string) string { return verb + w.ws.Subject(w.ws.Selection()) }

func (w *window) addEditCommands() {
	ws := w.ws
	remove := func(verb string) {
		ws.Do(w.step(verb), func(tx *scene.Tx) error { return ops.Delete(tx, ws.Selection()) })
	}
	w.commands.Add(
		command.Command{Path: "Edit/Undo", Keys: ctrl(fyne.KeyZ), Run: func() { ws.Seek(-1) }, Enabled: func() bool { return w.editing() && ws.Tab().History.CanUndo() }},
		command.Command{
			Path: "Edit/Redo", Keys: append(ctrl(fyne.KeyY), ctrlShift(fyne.KeyZ)...), Run: func() { ws.Seek(1) },
			Enabled: func() bool { return w.editing() && ws.Tab().History.CanRedo() },
		},
		command.Command{Path: "Edit/Cut", Apart: true, Keys: ctrl(fyne.KeyX), Enabled: w.canRework, Run: func() {
			if w.copy() {
				remove("Cut")
			}
		}},
		command.Command{Path: "Edit/Copy", Keys: ctrl(fyne.KeyC), Enabled: w.canRework, Run: func() { w.copy() }},
		command.Command{Path: "Edit/Paste", Keys: ctrl(fyne.KeyV), Enabled: w.editing, Run: func() {
			text := fyne.CurrentApp().Clipboard().Content()
			ws.Create("Paste", func(tx *scene.Tx) ([]scene.Handle, error) { return ops.Paste(tx, text, ws.Primary()) })
		}},
		command.Command{Path: "Edit/Duplicate", Keys: ctrl(fyne.KeyD), Enabled: w.canRework, Run: func() {
			ws.Create(w.step("Duplicate"), func(tx *scene.Tx) ([]scene.Handle, error) { return ops.Duplicate(tx, ws.Selection()) })
		}},
		command.Command{Path: "Edit/Delete", Keys: append(plain(fyne.KeyDelete), ctrl(fyne.KeyBackspace)...), Enabled: w.canRework, Run: func() { remove("Delete") }},
		command.Command{Path: "Edit/Select All", Apart: true, Keys: ctrl(fyne.KeyA), Run: func() { w.hierarchy.SelectAll() }},
		command.Command{Path: "Edit/Select None", Keys: plain(fyne.KeyEscape), Enabled: w.hasSelection, Run: func() { ws.Select() }},
		command.Command{Path: "Edit/Find", Keys: ctrl(fyne.KeyF), Run: func() { w.hierarchy.FocusFilter() }},
	)
}

func (w *window) copy() bool {
	w.ws.Settling.Emit()
	text, err := w.ws.Tab().Doc.Copy(w.ws.Selection()...)
	if err != nil {
		w.fail(err)
		return false
	}
	fyne.CurrentApp().Clipboard().SetContent(text)
	return true
}

func (w *window) addEntityCommands() {
	ws := w.ws
	for i, recipe := range ops.Recipes {
		apart := i > 0 && recipe.Section != ops.Recipes[i-1].Section
		w.commands.Add(command.Command{Path: "Entity/Add/" + recipe.Name, Apart: apart, Enabled: w.editing, Run: func() {
			parent, at, exactly := w.viewport.Spot()
			ws.Create("Add "+recipe.Name, func(tx *scene.Tx) ([]scene.Handle, error) {
				h, err := ops.Create(tx, ws.Measurer, recipe, parent, at, exactly)
				return []scene.Handle{h}, err
			})
		}})
	}
	w.commands.Add(
		command.Command{Path: "Entity/Add Component…", Keys: ctrl(fyne.KeyK), Enabled: w.hasSelection, Run: func() { w.inspector.ShowAddComponent() }},
		command.Command{Path: "Entity/Rename", Apart: true, Keys: plain(fyne.KeyF2), Enabled: w.hasSelection, Run: func() { w.hierarchy.Rename() }},
		command.Command{Path: "Entity/Toggle Active", Keys: ctrlShift(fyne.KeyA), Enabled: w.hasSelection, Run: func() {
			ws.SetActive(ws.Selection(), !ws.Model().ActiveSelf(ws.Primary()), false)
		}},
		command.Command{Path: "Entity/Toggle Lock", Keys: ctrl(fyne.KeyL), Enabled: w.hasSelection, Run: func() { ws.ToggleLock(ws.Selection()...) }},
		command.Command{Path: "Entity/Group", Apart: true, Keys: ctrl(fyne.KeyG), Enabled: w.canRework, Run: func() {
			ws.Create(w.step("Group"), func(tx *scene.Tx) ([]scene.Handle, error) {
				h, err := ops.Group(tx, ws.Measurer, ws.Selection())
				return []scene.Handle{h}, err
			})
		}},
	)
	for _, shift := range []struct {
		title string
		key   fyne.KeyName
		way   ops.Way
	}{{"Move Up", fyne.KeyUp, ops.Up}, {"Move Down", fyne.KeyDown, ops.Down}, {"Move Out of Parent", fyne.KeyLeft, ops.Out}, {"Move Into Previous", fyne.KeyRight, ops.In}} {
		w.commands.Add(command.Command{Path: "Entity/" + shift.title, Keys: ctrl(shift.key), Enabled: w.canRework, Run: func() {
			ws.Do(w.step("Move"), func(tx *scene.Tx) error { return ops.Shift(tx, ws.Measurer, ws.Selection(), shift.way) })
			w.hierarchy.Reveal()
		}})
	}
	w.addAlignCommands()
	w.addPrefabCommands()
}

func (w *window) addAlignCommands() {
	add := func(title string, apart bool, least int, arrange func(*scene.Document, []ops.Geometry) []ops.Assignment) {
		w.commands.Add(command.Command{
			Path: "Entity/Align/" + title, Apart: apart, Enabled: func() bool { return w.editing() && len(w.ws.Selection()) >= least },
			Run: func() {
				w.ws.Settling.Emit()
				d := w.ws.Tab().Doc
				w.ws.Assign("Align: "+strings.ToLower(title), arrange(d, w.ws.Measurer.Measure(d, d.Outermost(w.ws.Selection())...))...)
			},
		})
	}
	for i, title := range []string{"Left", "Centre", "Right", "Top", "Middle", "Bottom"} {
		direction := []geom.Vec2{ops.Horizontal, ops.Vertical}[i/3]
		add(title, i%3 == 0, 1, func(d *scene.Document, all []ops.Geometry) []ops.Assignment {
			return ops.Align(d, all, direction, float64(i%3)/2)
		})
	}
	add("Distribute Horizontally", true, 3, func(d *scene.Document, all []ops.Geometry) []ops.Assignment {
		return ops.Distribute(d, all, ops.Horizontal)
	})
	add("Distribute Vertically", false, 3, func(d *scene.Document, all []ops.Geometry) []ops.Assignment {
		return ops.Distribute(d, all, ops.Vertical)
	})
}

func speedTitle(speed float64) string { return fmt.Sprintf("%g×", speed) }

func (w *window) addPlayCommands() {
	ws := w.ws
	play := func() { ws.Pace(false, 0) }
	pause := func() { ws.Pace(true, 0) }
	running := func() bool { return ws.Playing() && !ws.Host.Paused() }
	either := func(condition func() bool, then, otherwise func()) func() {
		return func() {
			if condition() {
				then()
			} else {
				otherwise()
			}
		}
	}
	w.commands.Add(
		command.Command{Path: "Play/Play", Icon: look.Play, Keys: plain(fyne.KeyF5), Checked: ws.Playing, Run: either(running, ws.Host.Stop, play)},
		command.Command{Path: "Play/Pause", Icon: look.Pause, Keys: plain(fyne.KeyF7), Checked: ws.Host.Paused, Run: either(ws.Host.Paused, play, pause)},
		command.Command{Path: "Play/Step", Icon: look.Step, Keys: plain(fyne.KeyF10), Run: func() { ws.Pace(true, 1) }},
		command.Command{
			Path: "Play/Stop", Icon: look.Stop, Keys: []command.Key{{Name: fyne.KeyF8}, {Name: fyne.KeyF5, With: command.Shift}},
			Enabled: ws.Playing, Run: ws.Host.Stop,
		},
	)
	for i, speed := range []float64{0.1, 0.25, 0.5, 1, 2, 4} {
		w.commands.Add(command.Command{
			Path: "Play/Speed/" + speedTitle(speed), Apart: i == 0, Checked: func() bool { return ws.Host.Speed() == speed }, Run: func() { ws.Host.SetSpeed(speed) },
		})
	}
	w.commands.Add(command.Command{Path: "Play/Restart the Host", Run: ws.Host.Restart})
}

func (w *window) addWindowCommands(app fyne.App) {
	ws := w.ws
	restyle := func() {
		w.applyLook(app)
		ws.Host.Invalidate()
	}
	turn := func(by int) func() {
		return func() { ws.Show(ws.Tabs()[(slices.Index(ws.Tabs(), ws.Tab())+by+len(ws.Tabs()))%len(ws.Tabs())]) }
	}
	several := func() bool { return len(ws.Tabs()) > 1 }
	w.commands.Add(
		command.Command{Path: "Window/Next Scene", Apart: true, Keys: ctrl(fyne.KeyTab), Enabled: several, Run: turn(1)},
		command.Command{Path: "Window/Previous Scene", Keys: ctrlShift(fyne.KeyTab), Enabled: several, Run: turn(-1)},
		command.Command{Path: "Window/Command Palette", Apart: true, Keys: ctrlShift(fyne.KeyP), Run: w.commands.ShowPalette},
		command.Command{Path: "Window/Light Theme", Apart: true, Checked: func() bool { return ws.Prefs.Light }, Run: func() {
			ws.Prefs.Light = !ws.Prefs.Light
			restyle()
		}},
	)
	for _, scale := range []float64{0.8, 1, 1.25, 1.5, 2} {
		w.commands.Add(command.Command{Path: fmt.Sprintf("Window/Scale/%.0f%%", 100*scale), Checked: func() bool { return ws.Prefs.Scale == scale }, Run: func() {
			ws.Prefs.Scale = scale
			restyle()
		}})
	}
}
