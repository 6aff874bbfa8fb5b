package editor

import (
	"fmt"
	"os"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/panel/assets"
	"github.com/diorama-editor/diorama/editor/internal/panel/console"
	"github.com/diorama-editor/diorama/editor/internal/panel/hierarchy"
	"github.com/diorama-editor/diorama/editor/internal/panel/inspector"
	"github.com/diorama-editor/diorama/editor/internal/panel/schedule"
	"github.com/diorama-editor/diorama/editor/internal/panel/tiles"
	"github.com/diorama-editor/diorama/editor/internal/panel/viewport"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/widgets"
)

// window puts the panels and the commands together. It holds no state of the editing.
type window struct {
	fyne.Window
	ws       *session.Workspace
	commands *command.Table

	hierarchy *hierarchy.Panel
	inspector *inspector.Panel
	viewport  *viewport.Panel
	assets    *assets.Panel
	palette   *tiles.Panel
	splits    map[string]*container.Split
	// scaled says that the user's own FYNE_SCALE has been replaced.
	scaled bool
}

// dockOffset is the viewport's share of the height at first.
const dockOffset = 0.72

func newWindow(app fyne.App, config session.Config, p *project.Project) *window {
	w := &window{ws: session.New(config, p), splits: map[string]*container.Split{}}
	w.applyLook(app)
	w.Window = app.NewWindow("Diorama")
	w.commands = command.NewTable(w.Window)
	w.commands.OnRefused = func(c *command.Command) {
		if w.ws.Playing() && c.Path != "Edit/Select None" {
			w.ws.Said.Emit(c.Title() + " is not possible while the scene plays. Stop with F8.")
		}
	}
	w.addFileCommands()
	w.addEditCommands()
	w.addEntityCommands()
	w.addPlayCommands()
	w.addGameCommands()
	w.viewport = viewport.New(w.ws, w.commands)
	w.hierarchy, w.inspector, w.assets = hierarchy.New(w.ws, w.commands), inspector.New(w.ws, w.commands), assets.New(w.ws)
	w.palette = tiles.New(w.ws, w.commands)
	dock := w.newDock(schedule.New(w.ws), console.New(w.ws))
	w.addWindowCommands(app)

	middle := w.split("dock", dockOffset, container.NewVSplit(look.Docked(w.newSceneBar(), w.viewport.Object, nil), dock))
	right := w.split("inspector", 0.735, container.NewHSplit(middle, w.inspector.Object))
	w.SetPadded(false)
	w.SetContent(widgets.WithTips(look.Docked(nil, w.split("hierarchy", 0.175, container.NewHSplit(w.hierarchy.Object, right)), newStatusBar(w.ws))))
	w.installMenus()
	w.Resize(fyne.NewSize(w.ws.Prefs.Width, w.ws.Prefs.Height))
	w.SetCloseIntercept(w.quit)
	w.SetOnDropped(w.dropFiles)

	remember := w.ws.NewDelay(5*time.Second, w.remember)
	w.ws.Touched.Listen(remember.Ask)
	w.ws.Touched.Listen(w.refresh)
	w.ws.Selected.Listen(w.commands.Refresh)
	w.ws.Failed.Listen(w.fail)
	w.ws.Touched.Emit()
	return w
}

func (w *window) split(name string, offset float64, s *container.Split) *container.Split {
	if saved, ok := w.ws.Prefs.Splits[name]; ok && saved >= 0 && saved <= 1 {
		offset = saved
	}
	w.splits[name] = s
	s.Offset = offset
	return s
}

// applyLook sets the theme and the scale, which Fyne reads from the environment as a theme changes.
func (w *window) applyLook(app fyne.App) {
	if scale := w.ws.Prefs.Scale; scale != 1 || w.scaled {
		_ = os.Setenv("FYNE_SCALE", strconv.FormatFloat(scale, 'f', -1, 64))
		w.scaled = true
	}
	app.Settings().SetTheme(look.Theme{Light: w.ws.Prefs.Light})
}

func (w *window) refresh() {
	t := w.ws.Tab()
	mark := ""
	if t.History.Modified() {
		mark = "*"
	}
	if title := fmt.Sprintf("%s%s - %s - Diorama", t.FileName(), mark, w.ws.Project.Title()); title != w.Title() {
		w.SetTitle(title)
	}
	w.commands.Refresh()
}

func (w *window) fail(err error) { dialogs.Fail(w.Canvas(), "That did not work", err) }

// remember writes the preferences.
func (w *window) remember() {
	saved := w.ws.Prefs
	if size := w.Canvas().Size(); size.Width > 0 && !w.FullScreen() {
		saved.Width = size.Width
		saved.Height = size.Height
	}
	for name, s := range w.splits {
		saved.Splits[name] = s.Offset
	}
	w.ws.Remember()
	if err := saved.Save(); err != nil {
		w.ws.Said.Emit(err.Error())
	}
}

func (w *window) quit() {
	w.confirmLoss(w.ws.Tabs(), func() {
		w.remember()
		w.ws.Close()
		w.Close()
	})
}
