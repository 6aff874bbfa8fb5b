package editor

import (
	"cmp"
	"fmt"
	"log"
	"path/filepath"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/crash"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/journal"
	"github.com/diorama-editor/diorama/editor/internal/prefs"
)

func crashDir(saved *prefs.Prefs) string { return filepath.Join(saved.Dir(), "crashes") }

// guard runs the window. If that panics, guard puts the unsaved work into the recovery files, and
// lets the panic end the program. The next start shows its report.
func (w *window) guard(run func()) {
	stop, err := crash.Record(crashDir(w.ws.Prefs))
	if err != nil {
		log.Println("A crash cannot be recorded:", err)
	}
	ended := false
	defer func() {
		if ended {
			stop()
		} else {
			w.ws.Recovery.Rescue()
		}
	}()
	run()
	ended = true
}

// reportCrash tells the user if the last editor has crashed.
func (w *window) reportCrash() {
	reports := crash.Unseen(crashDir(w.ws.Prefs))
	if len(reports) == 0 {
		return
	}
	report := reports[len(reports)-1]
	text := fmt.Sprintf("On %s, Diorama stopped because of a fault of its own:\n\n%s\n\n"+
		"Your files are as you saved them. Unsaved work is offered back when its project opens. The whole report is in %s",
		report.Time.Local().Format("2 Jan at 15:04"), report.Cause(), report.Path)
	dialogs.Ask(w.Canvas(), "Diorama has crashed", text,
		dialogs.Choice{Title: "Copy the Report", Run: func() { fyne.CurrentApp().Clipboard().SetContent(report.Text) }}, dialogs.Choice{Title: "OK"})
}

// offerRecovery offers back the work on this project that an editor has left unsaved.
func (w *window) offerRecovery() {
	orphans := w.ws.Recovery.Orphans()
	if len(orphans) == 0 {
		return
	}
	text := "Diorama ended with unsaved changes in:"
	for _, o := range orphans {
		text += fmt.Sprintf("\n    %s, last changed %s", cmp.Or(o.Scene, "a new scene"), o.Time.Local().Format("2 Jan at 15:04"))
	}
	each := func(f func(journal.Orphan)) func() {
		return func() {
			for _, o := range orphans {
				f(o)
			}
		}
	}
	later := each(journal.Orphan.Release)
	dialogs.Ask(w.Canvas(), "Recover your work?", text,
		dialogs.Choice{Title: "Discard", Run: each(journal.Orphan.Remove)}, dialogs.Choice{Title: "Later", Run: later},
		dialogs.Choice{Title: "Recover", Run: each(w.ws.Recovery.Recover)}).OnCancel = later
}
