package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/editor/internal/build"
	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/tool/export"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
	"github.com/diorama-editor/diorama/internal/version"
)

func (w *window) addGameCommands() {
	ws := w.ws
	w.commands.Add(command.GameMenu, []command.Command{
		{ID: command.RunAlone, Title: "Run in Its Own Window", Icon: look.Window, Keys: command.WithCtrl(fyne.KeyF5), Run: func() { w.runAlone("") }},
		{
			ID: "game.runSceneAlone", Title: "Run This Scene in Its Own Window", Keys: command.Plain(fyne.KeyF6),
			Enabled: func() bool { return ws.Tab().Name != "" }, Run: func() { w.runAlone(ws.Tab().Name) },
		},
		{ID: command.Rebuild, Title: "Rebuild", Apart: true, Keys: command.WithCtrl(fyne.KeyB), Enabled: ws.Code.Allowed, Run: ws.Code.Rebuild},
		{
			ID: command.Trust, Title: "Trust This Project's Code",
			Enabled: func() bool { return ws.Code.State != build.NoCode }, Checked: ws.Code.Allowed, Run: w.toggleTrust,
		},
		{
			ID: command.Upgrade, Title: "Upgrade Its Copy of Diorama…",
			Enabled: func() bool { return ws.Code.Running() && ws.Host.Outdated() }, Run: w.askUpgrade,
		},
		{ID: "game.export", Title: "Export…", Apart: true, Keys: command.WithCtrl(fyne.KeyE), Run: func() {
			w.withCode(func() { w.withSaved(w.showExport) })
		}},
	}...)
}

func (w *window) runAlone(scene string) {
	w.withCode(func() { w.withSaved(func() { w.ws.Code.RunAlone(scene) }) })
}

func (w *window) askUpgrade() {
	text := fmt.Sprintf("The game has Diorama %s, and this editor is %s. Upgrading replaces %s, updates go.mod and go.sum, and builds "+
		"the game again. Your own code and your scenes stay as they are.", w.ws.Host.Library, version.Number, vendoring.Folder)
	dialogs.Ask(w.Canvas(), "Upgrade the game?", text, dialogs.Choice{Title: "Cancel"}, dialogs.Choice{Title: "Upgrade", Run: w.ws.Code.Upgrade})
}

func (w *window) toggleTrust() {
	if w.ws.Code.Allowed() {
		w.ws.Code.Trust(false)
	} else {
		w.withCode(func() {})
	}
}

// withCode calls then once the project's code, if it has any, may be run.
func (w *window) withCode(then func()) {
	code := w.ws.Code
	if code.State == build.NoCode || code.Allowed() {
		then()
		return
	}
	text := "The project in " + w.ws.Project.Dir + " has Go code of its own.\n\n" +
		"To play it, Diorama builds and runs that code, now and whenever it changes. " +
		"Like any program, it can do all that you can do on this computer.\n\n" +
		"You can edit the scenes either way. The Game menu changes your answer."
	dialogs.Ask(w.Canvas(), "Run this project's code?", text,
		dialogs.Choice{Title: "Trust and Run", Run: func() { code.Trust(true); then() }},
		dialogs.Choice{Title: "Don't Run", Run: func() { code.Trust(false) }}) // last, so that it is what a stray Enter means
}

// withSaved calls then once the scenes are on disk, or the user has chosen to do without that.
func (w *window) withSaved(then func()) {
	w.ws.Settling.Emit()
	tabs := slices.DeleteFunc(modified(w.ws.Tabs()), func(t *session.Tab) bool { return t.Name == "" })
	if len(tabs) == 0 {
		then()
		return
	}
	dialogs.Ask(w.Canvas(), "Save first?", "The game reads its scenes from disk, and there are unsaved changes in "+fileNames(tabs)+".",
		dialogs.Choice{Title: "Use the Saved Files", Run: then}, dialogs.Choice{Title: "Cancel"},
		dialogs.Choice{Title: "Save", Run: func() { w.saveAll(tabs, then) }})
}

func (w *window) showExport() {
	var titles []string
	for _, t := range export.Targets {
		titles = append(titles, t.Title)
	}
	choice := widget.NewRadioGroup(titles, nil)
	choice.Required = true
	choice.Horizontal = true
	choice.Selected = titles[0]
	if own, err := export.FindTarget(""); err == nil {
		choice.Selected = own.Title
	}
	var d *dialogs.Dialog
	const advice = "One program with the scenes and assets inside, or a folder for a web server. It goes into the project's folder "
	body := look.Column(6, dialogs.Paragraph(advice+export.Folder+"."), choice)
	d = dialogs.Show(w.Canvas(), "Export the game", body, dialogs.Choice{Title: "Cancel"}, dialogs.Choice{Title: "Export", Run: func() {
		d.Close()
		w.ws.Code.Export(export.Targets[slices.Index(titles, choice.Selected)], w.showExported)
	}})
}

func (w *window) showExported(result export.Result) {
	result.Output = cmp.Or(result.Bundle, result.Output)
	lines := []string{fmt.Sprintf("%s (%.1f MB)", result.Output, float64(result.Size)/1e6)}
	if lack := result.Lack(); lack != "" {
		lines = append(lines, "But "+lack+".")
	}
	if len(result.Warnings) > 0 {
		lines = append(lines, result.Warnings.Error())
	}
	dialogs.Ask(w.Canvas(), "The game is exported", strings.Join(lines, "\n\n"),
		dialogs.Choice{Title: "Copy the Path", Run: func() { fyne.CurrentApp().Clipboard().SetContent(result.Output) }}, dialogs.Choice{Title: "OK"})
}
