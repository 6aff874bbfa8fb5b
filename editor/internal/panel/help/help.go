// Package help is the Help menu, and the window that shows the manual.
package help

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/docs"
	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/version"
	"github.com/diorama-editor/diorama/widgets"
)

// keysPage is the name of the page that is made from the table of commands.
const keysPage = "keys.md"

// firstPages come first in the list, in this order. Any other page of the manual follows them.
var firstPages = []string{"tutorial.md", "coming-from.md", "editor.md", keysPage, "ui.md", "themes.md", "strings.md", "levels.md", "tiles.md", "gameplay.md", "saves.md", "animation.md", "effects.md", "rewind.md", "import.md", "games.md", "systems.md"}

// Install adds the menu.
func Install(app fyne.App, commands *command.Table) {
	var open *manual
	show := func(page string) func() {
		return func() {
			if open == nil {
				open = newManual(app, readPages(commands))
				open.window.SetOnClosed(func() { open = nil })
			}
			open.follow(page)
			open.window.Show()
			open.window.RequestFocus()
		}
	}
	commands.Add(command.HelpMenu, []command.Command{
		{ID: "help.manual", Title: "Manual", Keys: command.Plain(fyne.KeyF1), Run: show("editor.md")},
		{ID: "help.tutorial", Title: "Tutorial", Run: show("tutorial.md")},
		{ID: "help.keys", Title: "List of Keys", Run: show(keysPage)},
		{ID: "help.about", Title: "About Diorama", Apart: true, Run: func() {
			dialogs.Ask(commands.Canvas(), "Diorama "+version.Number, "The scene editor for Go games.\n\nVersion "+version.Full(),
				dialogs.Choice{Title: "Copy the Version", Run: func() { app.Clipboard().SetContent("diorama " + version.Full()) }},
				dialogs.Choice{Title: "OK"})
		}},
	}...)
}

func readPages(commands *command.Table) (pages []*page) {
	names, _ := fs.Glob(docs.FS, "*.md") // the pattern is sound
	names = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(firstPages, name) })
	for _, name := range slices.Concat(firstPages, names) {
		source, err := fs.ReadFile(docs.FS, name)
		if name == keysPage {
			source = listKeys(commands)
		} else if err != nil {
			continue
		}
		pages = append(pages, parsePage(name, source))
	}
	return pages
}

// listKeys returns a page with a table of the keys of each menu.
func listKeys(commands *command.Table) []byte {
	var menus []string
	rows := map[string]string{}
	for _, c := range commands.All() {
		var keys []string
		for _, key := range c.Keys {
			keys = append(keys, "**"+key.String()+"**")
		}
		if keys == nil {
			continue
		}
		trail := c.Trail()
		if rows[trail[0]] == "" {
			menus = append(menus, trail[0])
		}
		rows[trail[0]] += fmt.Sprintf("| %s | %s |\n", strings.Join(trail[1:], " › "), strings.Join(keys, " or "))
	}
	text := []byte("# Keys\n\nThese are the keys of the commands. [The editor](editor.md) tells what the mouse does, and the keys that change a drag.\n")
	for _, menu := range menus {
		text = fmt.Appendf(text, "\n## %s\n\n| Command | Key |\n|---|---|\n%s", menu, rows[menu])
	}
	return text
}

// manual is a window of its own, so that it can stand beside the editor while one follows it.
type manual struct {
	window fyne.Window
	pages  []*page
	search *widgets.Field
	list   *widgets.Outline
	reader *reader
	// entries are the rows of the list.
	entries []entry
}

// entry is a page or, unless section is nil, a part of one.
type entry struct {
	page    *page
	section *section
}

func newManual(app fyne.App, pages []*page) *manual {
	m := &manual{window: app.NewWindow("Diorama Manual"), pages: pages, search: widgets.NewField()}
	m.reader = newReader(m.follow)
	m.list = widgets.NewOutline(func() int { return len(m.entries) }, m.row)
	m.list.Min.Width = 220
	m.list.Empty = "Nothing in the manual matches."
	m.list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i < 0 {
			return
		}
		link := m.entries[i].page.name
		if section := m.entries[i].section; section != nil {
			link += "#" + section.anchor
		}
		m.follow(link)
	}
	m.search.PlaceHolder = "Search the manual"
	m.search.OnTyped = func(string) { m.relist() }
	m.search.OnKey = m.list.Step
	side := look.On(theme.ColorNameHeaderBackground, look.Docked(look.Pad(m.search, 6, 6), m.list, nil))
	m.window.SetPadded(false)
	m.window.SetContent(widgets.WithTips(container.NewBorder(nil, nil, side, nil, m.reader)))
	m.window.Canvas().SetOnTypedKey(m.reader.scrollByKey)
	m.window.Resize(fyne.NewSize(940, 640))
	return m
}

func (m *manual) row(i int) widgets.Row {
	e := m.entries[i]
	if e.section == nil {
		return widgets.Row{Text: e.page.title, Tip: e.page.title, Style: widgets.Style{Bold: true}, Selected: e.page == m.reader.page}
	}
	return widgets.Row{Icon: look.Blank, Text: e.section.title, Tip: e.section.title}
}

// relist lists the pages, with the sections of the one on show. In a search, it lists the sections that have all its words.
func (m *manual) relist() {
	words := strings.Fields(strings.ToLower(m.search.Text))
	m.entries = nil
	for _, p := range m.pages {
		found := []entry{{page: p}}
		matches := false
		for i, s := range p.sections {
			if slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(s.text, word) }) {
				continue
			}
			matches = true
			if i > 0 && (len(words) > 0 || p == m.reader.page) {
				found = append(found, entry{p, s})
			}
		}
		if matches {
			m.entries = append(m.entries, found...)
		}
	}
	m.reader.marked = words
	m.reader.Refresh()
	m.list.Refresh()
}

// follow goes to a page or a section, named as in a link.
func (m *manual) follow(link string) {
	name, anchor, _ := strings.Cut(link, "#")
	target := m.reader.page
	if i := slices.IndexFunc(m.pages, func(p *page) bool { return p.name == name }); i >= 0 {
		target = m.pages[i]
	}
	m.reader.show(target, anchor)
	m.relist()
}
