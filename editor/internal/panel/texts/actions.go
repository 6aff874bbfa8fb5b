package texts

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/tool/stringtable"
	"github.com/diorama-editor/diorama/widgets"
)

// report tells the user of an error, if there is one.
func (p *panel) report(err error) {
	if err != nil {
		p.ws.Failed.Emit(err)
	}
}

func (p *panel) askLanguage() {
	dialogs.PickLanguage(p.commands.Canvas(), "Find a language to add", p.ws.Languages.Own(), p.ws.Strings.AddLanguage)
}

func (p *panel) askKey() {
	if len(p.sheet.Tables) == 0 {
		p.askLanguage()
		return
	}
	dialogs.Prompt(p.commands.Canvas(), "Add a key", "Name it by words and dots, such as menu.play.", "", func(key string) error {
		key = strings.TrimSpace(key)
		if err := stringtable.CheckKey(key); err != nil {
			return err
		}
		p.ws.Post(func() { // once the dialog has closed
			p.seek(key)
			p.table.edit()
		})
		return nil
	})
}

func (p *panel) findUsages(key string) {
	p.ws.Usages.Asked.Emit(usage.Thing{Kind: usage.Key, Name: key})
}

func (p *panel) askRename(key string) {
	const advice = "Every string table and scene that has it is updated and saved."
	dialogs.Prompt(p.commands.Canvas(), "Rename "+key, advice, key, func(to string) error {
		err := p.ws.Strings.Rename(key, to)
		if err == nil {
			p.forget(key)
			p.ws.Post(func() { p.seek(strings.TrimSpace(to)) })
		}
		return err
	})
}

// forget drops a key that no table has any more from the rows.
func (p *panel) forget(key string) {
	p.added = slices.DeleteFunc(p.added, func(other string) bool { return other == key })
	p.index = nil
	p.read()
	p.countUses()
}

func (p *panel) showMenu(row stringtable.Row, at fyne.Position) {
	key := row.Key
	plural := row.Form != ""
	p.commands.PopUp(fyne.NewMenu("",
		fyne.NewMenuItem("Find Usages", func() { p.findUsages(key) }),
		fyne.NewMenuItem("Copy the Key", func() { fyne.CurrentApp().Clipboard().SetContent(key) }),
		fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: "Plural Forms", Checked: plural, Action: func() { p.report(p.ws.Strings.SetPlural(key, !plural)) }},
		fyne.NewMenuItem("Rename…", func() { p.askRename(key) }),
		fyne.NewMenuItem("Remove", func() {
			p.report(p.ws.Strings.Remove(key))
			p.forget(key)
		}),
	), at)
}

func isCSV(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".txt"}, strings.ToLower(filepath.Ext(name)))
}

func (p *panel) askExport() {
	canvas := p.commands.Canvas()
	write := func(file string) error {
		err := safefile.Write(file, p.ws.Strings.Sheet().CSV())
		if err == nil {
			p.ws.Said.Emit("Wrote " + file)
		}
		return err
	}
	(&dialogs.FilePicker{
		Title: "Export the texts", Verb: "Export", Dir: p.ws.Project.Dir, Name: "texts.csv", Shows: isCSV,
		Accept: func(file string) error {
			if !isCSV(file) {
				file += ".csv"
			}
			if _, err := os.Lstat(file); err != nil {
				return write(file)
			}
			p.ws.Post(func() { // once the picker has closed
				dialogs.Ask(canvas, "Replace the file?", file+" is there already.",
					dialogs.Choice{Title: "Replace", Run: func() { p.report(write(file)) }}, dialogs.Choice{Title: "Cancel"})
			})
			return nil
		},
	}).Show(canvas)
}

func (p *panel) askImport() {
	(&dialogs.FilePicker{
		Title: "Import texts from a CSV file", Verb: "Read", Dir: p.ws.Project.Dir, Shows: isCSV,
		Accept: func(file string) error {
			plan, err := p.ws.Strings.Sheet().PlanFile(file)
			if err == nil {
				p.ws.Post(func() { p.confirmImport(plan) }) // once the picker has closed
			}
			return err
		},
	}).Show(p.commands.Canvas())
}

// confirmImport lists what an import will change, and asks whether to go on.
func (p *panel) confirmImport(plan stringtable.Import) {
	canvas := p.commands.Canvas()
	if len(plan.Changes) == 0 {
		dialogs.Ask(canvas, "The file has nothing new", plan.Summary(), dialogs.Choice{Title: "OK"})
		return
	}
	list := widgets.NewOutline(func() int { return len(plan.Changes) }, func(i int) widgets.Row {
		change := plan.Changes[i]
		row := widgets.Row{Icon: look.Add.In(theme.ColorNameSuccess), Text: change.Language + "  " + change.Key, Detail: change.New}
		if change.Old != "" {
			row.Icon = look.Revert.In(theme.ColorNameWarning)
			row.Detail = fmt.Sprintf("%q becomes %q", change.Old, change.New)
		} else if change.NewKey {
			row.Note = "a new key"
		}
		return row
	})
	list.Min = fyne.NewSize(640, float32(min(len(plan.Changes), 14))*widgets.RowHeight)
	var d *dialogs.Dialog
	d = dialogs.Show(canvas, "Import these texts?", look.Column(6, dialogs.Paragraph(plan.Summary()), look.On(theme.ColorNameInputBackground, list)),
		dialogs.Choice{Title: "Cancel"}, dialogs.Choice{Title: "Import", Run: func() { d.Finish(p.ws.Strings.Import(plan)) }})
}
