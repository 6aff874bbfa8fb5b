package editor

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/editor/internal/build"
	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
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
		{ID: "file.import", Title: "Import…", Run: w.showImport},
		{ID: "file.settings", Title: "Project Settings", Keys: command.WithCtrl(fyne.KeyComma), Run: func() { ws.Open(scene.ProjectFile) }},
		{ID: "file.save", Title: "Save", Apart: true, Keys: command.WithCtrl(fyne.KeyS), Run: func() { w.save(ws.Front(), func() {}) }},
		{
			ID: "file.saveAs", Title: "Save As…", Keys: command.WithCtrlShift(fyne.KeyS),
			Enabled: func() bool { return !ws.Front().IsResource() }, Run: func() { w.saveAs(ws.Front(), func() {}) },
		},
		{ID: "file.saveAll", Title: "Save All", Run: func() { w.saveAll(modified(ws.Tabs()), func() {}) }},
		{ID: "file.close", Title: "Close Tab", Apart: true, Keys: command.WithCtrl(fyne.KeyW), Run: func() { w.closeTab(ws.Front()) }},
		{ID: command.Quit, Title: "Quit", Keys: command.WithCtrl(fyne.KeyQ), Run: w.quit},
	}...)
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
		dialogs.Choice{Title: "Don't Save", Run: func() { w.ws.GiveUp(tabs...); then() }}, dialogs.Choice{Title: "Cancel"},
		dialogs.Choice{Title: "Save", Run: func() { w.saveAll(tabs, func() { w.confirmLoss(tabs, then) }) }})
}

func (w *window) closeTab(t *session.Tab) {
	w.confirmLoss([]*session.Tab{t}, func() { w.ws.CloseTab(t) })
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
	w.ws.Save(t, name, overwrite, func(err error) {
		replace := dialogs.Choice{Title: "Replace", Run: func() { w.write(t, name, true, then) }}
		switch {
		case err == nil:
			then()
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

func (w *window) showOpen() {
	(&dialogs.FilePicker{
		Title: "Open a scene or a project", Verb: "Open", Dir: w.ws.Project.Dir, Folders: true,
		Shows:  func(name string) bool { return filekind.Of(name) != nil },
		Accept: w.open,
	}).Show(w.Canvas())
}

// open opens a scene or a project, leaving the present project if need be.
func (w *window) open(abs string) error {
	p, name, err := project.Locate(abs)
	if err != nil {
		return err
	}
	w.ws.Post(func() {
		if p.Dir != w.ws.Project.Dir {
			w.confirmLoss(w.ws.Tabs(), func() {
				w.ws.OpenProject(p)
				w.begin(name)
			})
		} else if name != "" {
			w.ws.Open(name)
		}
	})
	return nil
}

// begin starts on a project: it opens its scenes, asks about its code, and offers back the work
// that a crash left unsaved.
func (w *window) begin(scene string) {
	w.ws.Restore(scene)
	w.remember() // so that the next start, after a crash too, finds this project
	if w.ws.Code.State == build.Unasked {
		w.withCode(func() {})
	}
	w.offerRecovery()
	w.reportCrash()
}

func (w *window) showRecent() {
	dirs := slices.Clone(w.ws.Prefs.Recent)
	rows := make([]widgets.Row, len(dirs))
	for i, dir := range dirs {
		rows[i] = widgets.Row{Icon: look.Folder, Text: filepath.Base(dir), Detail: dir}
	}
	w.pick("Find a project", rows, func(i int) {
		if err := w.open(dirs[i]); err != nil {
			w.fail(err)
		}
	})
}

// pick opens a picker at the top of the window.
func (w *window) pick(prompt string, rows []widgets.Row, picked func(int)) {
	const width = 560
	widgets.ShowPicker(w.Canvas(), widgets.Box{X: (w.Canvas().Size().Width - width) / 2, Y: 64, W: width, H: 320}, prompt, rows, picked)
}

func (w *window) newProject() {
	var summaries []string
	for _, t := range project.Templates {
		summaries = append(summaries, t.Summary)
	}
	template := widget.NewRadioGroup(summaries, nil)
	template.Required = true
	template.Selected = summaries[0]
	dir, err := os.UserHomeDir()
	if err != nil {
		dir = filepath.Dir(w.ws.Project.Dir)
	}
	(&dialogs.FilePicker{
		Title: "New project: choose a place, and name its folder", Verb: "Create", Dir: dir, Name: "My Game", Folders: true, Extra: template,
		Shows: func(string) bool { return false },
		Accept: func(abs string) error {
			_, absent := os.Stat(abs)
			chosen := project.Templates[slices.Index(summaries, template.Selected)]
			if err := project.Create(abs, projects.FS, chosen.Name); err != nil {
				return err
			}
			if chosen.Go && absent != nil { // all of its code is the template's
				_ = w.ws.Prefs.SetTrusted(abs, true)
			}
			return w.open(abs)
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
