package editor

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/editor/internal/build"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/projects"
	"github.com/diorama-editor/diorama/widgets"
)

// findProject asks where the project's folder has gone, and calls then once the project is there.
func (w *window) findProject(then func()) {
	old := w.ws.Project.Dir
	start := filepath.Dir(old)
	for _, err := os.Stat(start); err != nil && start != filepath.Dir(start); _, err = os.Stat(start) {
		start = filepath.Dir(start)
	}
	(&dialogs.FilePicker{
		Title: "The project's folder has gone: where is it now?", Verb: "Use This Folder", Dir: start, Folders: true,
		Extra: dialogs.Paragraph("It was at " + old + ". Go into the folder, or type a name to make a new one for your open scenes."),
		Shows: func(name string) bool { return filekind.Of(name) != nil },
		Accept: func(abs string) error {
			if filekind.Of(abs) != nil {
				abs = project.Root(filepath.Dir(abs))
			}
			if err := os.MkdirAll(abs, 0o777); err != nil {
				return err
			}
			w.ws.Post(func() { w.relocate(abs, then) }) // once the picker has closed
			return nil
		},
	}).Show(w.Canvas())
}

// relocate makes a folder that of the project. It asks first if that may be another project's.
func (w *window) relocate(dir string, then func()) {
	proceed := func() {
		w.ws.Disk.Relocate(dir)
		then()
	}
	unlike := w.ws.Disk.Unlike(dir)
	if len(unlike) == 0 {
		proceed()
		return
	}
	text := "This folder has another version of " + strings.Join(unlike, ", ") + ". If you go on, that is merged into what you have open."
	dialogs.Ask(w.Canvas(), "Is this the same project?", text, dialogs.Choice{Title: "Merge", Run: proceed}, dialogs.Choice{Title: "Cancel"})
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
	dialogs.Pick(w.Canvas(), "Find a project", rows, func(i int) {
		if err := w.open(dirs[i]); err != nil {
			w.fail(err)
		}
	})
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
