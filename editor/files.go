package editor

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/projects"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

func (w *window) addFileCommands() {
	ws := w.ws
	w.commands.Add(command.FileMenu, []command.Command{
		{ID: "file.newScene", Title: "New Scene", Keys: command.WithCtrl(fyne.KeyN), Run: ws.NewScene},
		{ID: "file.newProject", Title: "New Project…", Keys: command.WithCtrlShift(fyne.KeyN), Run: w.newProject},
		{ID: "file.open", Title: "Open…", Keys: command.WithCtrl(fyne.KeyO), Run: w.showOpen},
		{ID: "file.recent", Title: "Recent Projects…", Keys: command.WithCtrlShift(fyne.KeyO), Run: w.showRecent},
		{
			ID: command.FindProject, Title: "Find the Moved Project…",
			Enabled: func() bool { return ws.Disk.FolderGone }, Run: func() { w.findProject(func() {}) },
		},
		{ID: "file.import", Title: "Import…", Run: w.showImport},
		{ID: "file.sampleArt", Title: "Add Sample Art", Run: w.addSampleArt},
		{ID: "file.restore", Title: "Restore a Deleted File…", Run: w.showTrash},
		{ID: "file.settings", Title: "Project Settings", Apart: true, Keys: command.WithCtrl(fyne.KeyComma), Run: func() { ws.Open(scene.ProjectFile) }},
		{ID: "file.theme", Title: "Project Theme", Keys: command.WithCtrl(fyne.KeyT), Run: ws.Themes.Open},
		{ID: "file.save", Title: "Save", Apart: true, Keys: command.WithCtrl(fyne.KeyS), Run: w.saveFront},
		{
			ID: "file.saveAs", Title: "Save As…", Keys: command.WithCtrlShift(fyne.KeyS),
			Enabled: func() bool { return !ws.Front().IsResource() }, Run: func() { w.saveAs(ws.Front(), func() {}) },
		},
		{ID: "file.saveAll", Title: "Save All", Run: func() { w.saveAll(modified(ws.Tabs()), func() {}) }},
		{ID: "file.close", Title: "Close Tab", Apart: true, Keys: command.WithCtrl(fyne.KeyW), Run: func() { w.closeTab(ws.Front()) }},
		{ID: command.Quit, Title: "Quit", Keys: command.WithCtrl(fyne.KeyQ), Run: w.quit},
	}...)
}

// addSampleArt copies pictures to try things with into the project.
func (w *window) addSampleArt() {
	folder := w.ws.FileOps.FreeName("samples")
	art, err := fs.Sub(projects.FS, "meadow/art")
	if err == nil {
		err = w.ws.FileOps.MakeFolderOf(folder, art)
	}
	if err != nil {
		w.ws.Failed.Emit(err)
		return
	}
	w.commands.Run(command.ShowAssets)
}

func modified(tabs []*session.Tab) []*session.Tab {
	return slices.DeleteFunc(slices.Clone(tabs), func(t *session.Tab) bool { return !t.History.Modified() })
}

func fileNames(tabs []*session.Tab) string {
	var names []string
	for _, t := range tabs {
		names = append(names, t.FileName())
	}
	return strings.Join(names, ", ")
}

// confirmLoss calls then once the tabs hold no unsaved work, or the user has given it up.
func (w *window) confirmLoss(tabs []*session.Tab, then func()) {
	w.ws.Settling.Emit()
	tabs = modified(tabs)
	if len(tabs) == 0 {
		then()
		return
	}
	dialogs.Ask(w.Canvas(), "Save your changes?", "There are unsaved changes in "+fileNames(tabs)+".",
		dialogs.Choice{Title: "Don't Save", Run: func() { w.ws.Recovery.GiveUp(tabs...); then() }}, dialogs.Choice{Title: "Cancel"},
		dialogs.Choice{Title: "Save", Run: func() { w.saveAll(tabs, func() { w.confirmLoss(tabs, then) }) }})
}

func (w *window) closeTab(t *session.Tab) {
	w.confirmLoss([]*session.Tab{t}, func() { w.ws.CloseTab(t) })
}

// saveFront saves the tab in front, and with it the resources, whose changes show in every scene.
func (w *window) saveFront() {
	front := w.ws.Front()
	w.save(front, func() {
		w.saveAll(slices.DeleteFunc(modified(w.ws.Tabs()), func(t *session.Tab) bool { return !t.IsResource() || t.Conflict != nil }), func() {})
	})
}

// showTrash offers back what has been deleted from the project.
func (w *window) showTrash() {
	files := w.ws.FileOps
	trash := files.Trash()
	if len(trash) == 0 {
		w.ws.Said.Emit("The project's trash is empty")
		return
	}
	var rows []widgets.Row
	for _, deleted := range trash {
		rows = append(rows, widgets.Row{Icon: look.AssetIcon(assets.KindOf(deleted.Name)), Text: deleted.Name, Note: deleted.Time.Local().Format("2 Jan at 15:04")})
	}
	rows = append(rows, widgets.Row{Icon: look.Trash, Text: "Empty the Trash…", Style: widgets.Style{Italic: true}})
	report := func(err error) {
		if err != nil {
			w.fail(err)
		}
	}
	dialogs.Pick(w.Canvas(), "Find a deleted file", rows, func(i int) {
		if i < len(trash) {
			report(files.Restore(trash[i]))
			return
		}
		dialogs.Ask(w.Canvas(), "Empty the trash?", "What is in it cannot be brought back afterwards.",
			dialogs.Choice{Title: "Empty It", Run: func() { report(files.EmptyTrash()) }}, dialogs.Choice{Title: "Cancel"})
	})
}

// saveAll, save and saveAs call then only if all went well.
func (w *window) saveAll(tabs []*session.Tab, then func()) {
	if len(tabs) == 0 {
		then()
		return
	}
	w.save(tabs[0], func() { w.saveAll(tabs[1:], then) })
}

func (w *window) save(t *session.Tab, then func()) {
	if t.Name == "" {
		w.saveAs(t, then)
	} else {
		w.write(t, t.Name, false, then)
	}
}

func (w *window) write(t *session.Tab, name string, overwrite bool, then func()) {
	w.ws.Disk.Save(t, name, overwrite, func(err error) {
		replace := dialogs.Choice{Title: "Replace", Run: func() { w.write(t, name, true, then) }}
		switch {
		case err == nil:
			then()
		case errors.Is(err, session.ErrFolderGone):
			w.findProject(func() { w.write(t, name, overwrite, then) })
		case !errors.Is(err, session.ErrChangedOnDisk):
			dialogs.Fail(w.Canvas(), name+" was not saved", err)
		case name == t.Name:
			choices := []dialogs.Choice{replace, {Title: "Cancel"}}
			if !t.IsResource() {
				choices = slices.Insert(choices, 1, dialogs.Choice{Title: "Save As…", Run: func() { w.saveAs(t, then) }})
			}
			text := "Something else has written " + name + " since it was opened. Saving would replace that."
			dialogs.Ask(w.Canvas(), "The file has changed on disk", text, choices...)
		default:
			dialogs.Ask(w.Canvas(), "Replace the file?", name+" is there already.", replace, dialogs.Choice{Title: "Cancel"})
		}
	})
}

func isScene(name string) bool { return assets.KindOf(name) == assets.Scene }

func (w *window) saveAs(t *session.Tab, then func()) {
	p := w.ws.Project
	(&dialogs.FilePicker{
		Title: "Save the scene as", Verb: "Save", Dir: p.Path(path.Dir(t.Name)), Name: strings.ToLower(t.Title()) + assets.SceneSuffix, Shows: isScene,
		Accept: func(abs string) error {
			if !isScene(abs) {
				abs = strings.TrimSuffix(strings.TrimSuffix(abs, ".yaml"), ".scene") + assets.SceneSuffix
			}
			name, inside := p.Rel(abs)
			if !inside {
				return fmt.Errorf("a scene finds its assets from the project, so choose a place inside %s", p.Dir)
			}
			w.ws.Post(func() { w.write(t, name, false, then) }) // once the picker has closed
			return nil
		},
	}).Show(w.Canvas())
}

// dropFiles takes files from the desktop: it opens scenes and projects, converts maps, and imports the rest.
func (w *window) dropFiles(at fyne.Position, uris []fyne.URI) {
	var files []string
	for _, uri := range uris {
		file := filepath.FromSlash(uri.Path())
		if isMap(file) {
			w.nameImport(file)
		} else if strings.HasSuffix(file, recording.Suffix) {
			if err := w.ws.OpenRecording(file); err != nil {
				w.fail(err)
			}
		} else if info, err := os.Stat(file); err != nil || !info.IsDir() && filekind.Of(file) == nil {
			files = append(files, file)
		} else if err := w.open(file); err != nil {
			w.fail(err)
		}
	}
	folder := w.ws.Folder
	if folder == "." {
		folder = "art"
	}
	if len(files) > 0 {
		w.ws.Import(files, folder, func(names []string) {
			w.ws.Said.Emit("Added " + strings.Join(names, ", "))
			w.ws.Dropped.Emit(session.Drop{Assets: names, At: geom.V(float64(at.X), float64(at.Y))})
		})
	}
}
