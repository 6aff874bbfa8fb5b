package editor

import (
	"fmt"
	"os"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
)

func (w *window) addWindowCommands(app fyne.App) {
	ws := w.ws
	restyle := func() {
		w.applyLook(app)
		w.inspector.Restyle()
		ws.Host.Invalidate()
	}
	several := func() bool { return len(ws.Tabs()) > 1 }
	w.commands.Add(command.WindowMenu, []command.Command{
		{ID: "window.nextTab", Title: "Next Tab", Apart: true, Keys: []command.Key{{Name: fyne.KeyTab, With: fyne.KeyModifierControl}}, Enabled: several, Run: func() { w.turnTab(1) }},
		{ID: "window.previousTab", Title: "Previous Tab", Keys: []command.Key{{Name: fyne.KeyTab, With: fyne.KeyModifierControl | command.Shift}}, Enabled: several, Run: func() { w.turnTab(-1) }},
		{ID: "window.palette", Title: "Command Palette", Apart: true, Keys: command.WithCtrlShift(fyne.KeyP), Run: w.commands.ShowPalette},
		{ID: "window.light", Title: "Light Theme", Apart: true, Checked: func() bool { return ws.Prefs.Light }, Run: func() {
			ws.Prefs.Light = !ws.Prefs.Light
			restyle()
		}},
	}...)
	scales := &command.Menu{Title: "Scale", Parent: command.WindowMenu}
	for _, scale := range []float64{0.8, 1, 1.25, 1.5, 2} {
		w.commands.Add(scales, command.Command{
			ID: command.ID(fmt.Sprint("window.scale.", scale)), Title: fmt.Sprintf("%.0f%%", 100*scale),
			Checked: func() bool { return ws.Prefs.Scale == scale },
			Run: func() {
				w.keepPixels(func() {
					ws.Prefs.Scale = scale
					restyle()
				})
				ws.Post(restyle) // the first has drawn the icons at the old scale
			},
		})
	}
}

func (w *window) turnTab(by int) {
	tabs := w.ws.Tabs()
	w.ws.Show(tabs[(slices.Index(tabs, w.ws.Front())+by+len(tabs))%len(tabs)])
}

// keepPixels changes the scale, and leaves the window as many pixels as it has. Fyne would grow the window
// instead, and goes on as if it had where that is refused, as for a maximised one.
func (w *window) keepPixels(rescale func()) {
	size := w.Canvas().Size()
	before := w.Canvas().Scale()
	rescale()
	w.ws.Post(func() { // once Fyne has taken on the new scale
		by := before / w.Canvas().Scale()
		w.Resize(fyne.NewSize(size.Width*by, size.Height*by))
	})
}

// applyLook sets the theme and the scale, which Fyne reads from the environment as a theme changes.
func (w *window) applyLook(app fyne.App) {
	if scale := w.ws.Prefs.Scale; scale != 1 || w.scaled {
		_ = os.Setenv("FYNE_SCALE", strconv.FormatFloat(scale, 'f', -1, 64))
		w.scaled = true
	}
	app.Settings().SetTheme(look.Theme{Light: w.ws.Prefs.Light})
}
