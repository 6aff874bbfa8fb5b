package editor

import (
	"cmp"
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/panel/assets"
	"github.com/diorama-editor/diorama/editor/internal/panel/conflicts"
	"github.com/diorama-editor/diorama/editor/internal/panel/console"
	"github.com/diorama-editor/diorama/editor/internal/panel/help"
	"github.com/diorama-editor/diorama/editor/internal/panel/hierarchy"
	"github.com/diorama-editor/diorama/editor/internal/panel/history"
	"github.com/diorama-editor/diorama/editor/internal/panel/inspector"
	"github.com/diorama-editor/diorama/editor/internal/panel/problems"
	"github.com/diorama-editor/diorama/editor/internal/panel/rewind"
	"github.com/diorama-editor/diorama/editor/internal/panel/schedule"
	"github.com/diorama-editor/diorama/editor/internal/panel/texts"
	"github.com/diorama-editor/diorama/editor/internal/panel/tiles"
	"github.com/diorama-editor/diorama/editor/internal/panel/tileset"
	"github.com/diorama-editor/diorama/editor/internal/panel/timeline"
	"github.com/diorama-editor/diorama/editor/internal/panel/usages"
	"github.com/diorama-editor/diorama/editor/internal/panel/viewport"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/widgets"
)

// window puts the panels and the commands together. It holds no state of the editing.
type window struct {
	fyne.Window
	ws       *session.Workspace
	bench    *workbench.Workbench
	commands *command.Table

	hierarchy *hierarchy.Panel
	inspector *inspector.Panel
	viewport  *viewport.Panel
	splits    map[string]*container.Split
	// scaled says that the user's own FYNE_SCALE has been replaced.
	scaled bool
}

// dockOffset is the viewport's share of the height at first.
const dockOffset = 0.72

// lowerPanels add the tabs under the viewport, in this order, and the views that can replace it.
var lowerPanels = []func(*workbench.Workbench){
	schedule.Install,
	problems.Install,
	console.Install,
	assets.Install,
	texts.Install,
	tiles.Install,
	tileset.Install,
	timeline.Install,
	history.Install,
	rewind.Install,
	usages.Install,
	conflicts.Install,
}

func newWindow(app fyne.App, config session.Config, p *project.Project, input workbench.Input) *window {
	w := &window{ws: session.New(config, p), splits: map[string]*container.Split{}}
	w.applyLook(app)
	w.Window = app.NewWindow("Diorama")
	w.bench = workbench.New(w.ws, w.Window, input)
	w.commands = w.bench.Commands
	w.commands.OnRefused = w.explainRefusal
	w.commands.OnOverlay = func(key command.Key) { dialogs.PassKey(w.Canvas(), key.Name) }

	w.addFileCommands()
	w.addEditCommands()
	w.addEntityCommands()
	w.addPlayCommands()
	w.addGameCommands()
	w.viewport = viewport.New(w.bench)
	w.hierarchy = hierarchy.New(w.ws, w.commands)
	w.inspector = inspector.New(w.bench)
	for _, install := range lowerPanels {
		install(w.bench)
	}
	w.bench.Dock.End.Add(w.newEnlarger())
	w.addWindowCommands(app)
	help.Install(app, w.commands)

	w.layOut()
	w.commands.Install()
	w.Resize(fyne.NewSize(w.ws.Prefs.Width, w.ws.Prefs.Height))
	w.SetMaster()
	w.SetCloseIntercept(w.quit)
	w.SetOnDropped(w.dropFiles)

	w.ws.Touched.Listen(w.ws.NewDelay(5*time.Second, w.remember).Ask)
	w.ws.Touched.Listen(w.refresh)
	w.ws.Selected.Listen(w.commands.Refresh)
	w.ws.Selected.Listen(func() { look.Dismiss(w.Canvas()) }) // they were opened for another selection
	w.ws.Failed.Listen(w.fail)
	w.ws.Touched.Emit()
	return w
}

func (w *window) layOut() {
	scene := look.Docked(w.newSceneBar(), w.newViews(), w.bench.UnderViewport)
	w.bench.Rearranged.Listen(func() { look.LayOut(scene) })
	middle := w.split("dock", dockOffset, container.NewVSplit(scene, w.bench.Dock.Object))
	right := w.split("inspector", 0.735, container.NewHSplit(middle, w.inspector.Object))
	all := w.split("hierarchy", 0.175, container.NewHSplit(w.hierarchy.Object, right))
	w.SetPadded(false)
	w.SetContent(widgets.WithTips(look.Docked(nil, all, newStatusBar(w.ws, w.bench.Tools))))
}

// newViews returns the viewport, and the views that take its place for their kinds of resource.
func (w *window) newViews() fyne.CanvasObject {
	views := container.NewStack(w.viewport.Object)
	for _, view := range w.bench.Views {
		views.Add(view)
	}
	w.ws.Touched.Listen(func() {
		shown := cmp.Or(w.bench.Views[w.ws.Front().Kind], w.viewport.Object)
		for _, view := range views.Objects {
			if look.SetShown(view, view == shown) {
				look.LayOut(views)
			}
		}
	})
	return views
}

// explainRefusal answers the key of a command that is disabled.
func (w *window) explainRefusal(c *command.Command) {
	if w.ws.Playing() && c.ID != command.SelectNone {
		w.ws.Said.Emit(c.Title + " is not possible while the scene plays. Stop with F8.")
	}
}

func (w *window) split(name string, offset float64, s *container.Split) *container.Split {
	if saved, ok := w.ws.Prefs.Splits[name]; ok && saved >= 0 && saved <= 1 {
		offset = saved
	}
	w.splits[name] = s
	s.Offset = offset
	return s
}

func (w *window) refresh() {
	t := w.ws.Front()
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
