// Package texts is the Strings panel: the project's keys, with a column for each language.
package texts

import (
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/internal/tool/stringtable"
	"github.com/diorama-editor/diorama/widgets"
)

const pageName = "strings"

// scope is which keys are listed.
type scope string

const (
	allKeys scope = "All"
	missing scope = "Missing"
	unused  scope = "Unused"
)

// panel holds the rows that the table shows.
type panel struct {
	ws       *session.Workspace
	commands *command.Table
	dock     *dock.Dock
	body     fyne.CanvasObject
	table    *table
	filter   *widgets.Field
	scoper   *widgets.Button
	// first is shown in place of the table while the project has no language.
	first fyne.CanvasObject

	scope scope
	sheet *stringtable.Sheet
	rows  []stringtable.Row
	// added holds the keys that the user has made, which no table has until they get a text.
	added []string
	// index is nil until the uses have been looked for.
	index *usage.Index
}

// Install adds the panel.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	p := &panel{ws: ws, commands: bench.Commands, dock: bench.Dock, filter: widgets.NewField(), scope: allKeys, sheet: stringtable.NewSheet(nil)}
	p.table = newTable(p)
	p.first = p.newInvitation()
	p.body = container.NewStack(p.table, p.first)
	p.filter.PlaceHolder = "Key or text"
	p.filter.OnTyped = func(string) { p.list() }

	recount := ws.NewDelay(500*time.Millisecond, p.countUses)
	ws.Problems.Checked.Listen(recount.Ask) // which follows every change to a document or a file
	ws.Reread.Listen(func([]string) { p.read() })
	ws.Settling.Listen(p.table.endEditing)
	ws.Strings.Sought.Listen(p.seek)
	project := ws.Assets
	ws.Selected.Listen(func() {
		if project != ws.Assets {
			project = ws.Assets
			p.added = nil
			p.index = nil
			p.showAll()
		}
		if ws.Front().Kind == filekind.Strings {
			bench.Dock.Show(pageName)
		}
	})
	bench.Dock.Add(dock.Page{Name: pageName, Title: "Strings", Body: p.body, Tools: p.newTools(), Shown: func() {
		p.read()
		p.countUses()
	}})
}

func (p *panel) newInvitation() fyne.CanvasObject {
	advice := widgets.NewLabel("To translate the game, start with the language that its texts are typed in.")
	advice.Style.Align = fyne.TextAlignCenter
	advice.Tone = theme.ColorNamePlaceHolder
	add := widgets.NewButton(look.Globe, "Add a Language…", "", p.askLanguage)
	add.Framed = true
	return look.On(theme.ColorNameInputBackground, look.Pad(look.Column(6, advice, container.NewCenter(add)), 8, 12))
}

func (p *panel) newTools() fyne.CanvasObject {
	p.scoper = widgets.NewButton(nil, string(allKeys), "Which keys to list", func() {
		menu := fyne.NewMenu("")
		for _, each := range []scope{allKeys, missing, unused} {
			menu.Items = append(menu.Items, &fyne.MenuItem{Label: string(each), Checked: each == p.scope, Action: func() { p.setScope(each) }})
		}
		look.ShowMenu(menu, p.scoper)
	})
	p.scoper.Trailing = look.Down
	var more *widgets.Button
	more = widgets.NewButton(look.More, "", "Exchange the texts with translators", func() {
		none := len(p.sheet.Tables) == 0
		look.ShowMenu(fyne.NewMenu("",
			&fyne.MenuItem{Label: "Export CSV…", Disabled: none, Action: p.askExport},
			&fyne.MenuItem{Label: "Import CSV…", Disabled: none, Action: p.askImport},
		), more)
	})
	return container.NewHBox(look.Wide(p.filter, 100), p.scoper,
		widgets.NewButton(look.Add, "", "Add a key", p.askKey), widgets.NewButton(look.Globe, "", "Add a language", p.askLanguage), more)
}

func (p *panel) setScope(to scope) {
	p.scope = to
	p.scoper.Text = string(to)
	p.scoper.Refresh()
	p.table.current = cell{}
	p.list()
}

// showAll lists every key.
func (p *panel) showAll() {
	p.filter.Commit()
	p.filter.ShowText("")
	p.read()
	p.setScope(allKeys)
}

func (p *panel) countUses() {
	if !p.body.Visible() || len(p.sheet.Tables) == 0 {
		return
	}
	p.ws.Usages.With(func(index *usage.Index) {
		p.index = index
		p.read()
	})
}

// read takes the tables as they are now. Keys that scenes name and no table has are listed too.
func (p *panel) read() {
	if !p.body.Visible() {
		return
	}
	wanted := slices.Clone(p.added)
	if p.index != nil {
		wanted = append(wanted, p.index.Keys()...)
	}
	p.sheet = p.ws.Strings.Sheet(wanted...)
	look.SetShown(p.first, len(p.sheet.Tables) == 0)
	p.list()
}

// list picks the rows to show. While a cell is being typed into, they hold still.
func (p *panel) list() {
	if p.table.editor == nil {
		query := strings.ToLower(strings.TrimSpace(p.filter.Text))
		p.rows = slices.DeleteFunc(slices.Clone(p.sheet.Rows), func(row stringtable.Row) bool { return !p.inScope(row) || !p.matches(row, query) })
	}
	p.table.Refresh()
}

func (p *panel) inScope(row stringtable.Row) bool {
	switch p.scope {
	case missing:
		for column := range p.sheet.Tables {
			if p.sheet.Missing(row, column) {
				return true
			}
		}
		return false
	case unused:
		count, known := p.uses(row)
		return known && count == 0
	default:
		return true
	}
}

func (p *panel) matches(row stringtable.Row, query string) bool {
	for column := range p.sheet.Tables {
		if strings.Contains(strings.ToLower(p.sheet.Text(row, column)), query) {
			return true
		}
	}
	return strings.Contains(strings.ToLower(row.Name()), query)
}

// uses returns the number of places that name a row's key, and whether that is known yet.
func (p *panel) uses(row stringtable.Row) (count int, known bool) {
	if p.index == nil {
		return 0, false
	}
	return p.index.Count(usage.Thing{Kind: usage.Key, Name: row.Key}), true
}

// seek comes forward, and goes to the row of a key.
func (p *panel) seek(key string) {
	if !p.ws.Strings.Has(key) {
		p.added = append(p.added, key)
	}
	p.dock.Show(pageName)
	p.showAll()
	if i := slices.IndexFunc(p.rows, func(row stringtable.Row) bool { return row.Key == key }); i >= 0 {
		p.table.moveTo(i, 0)
		widgets.Focus(p.table)
	}
}
