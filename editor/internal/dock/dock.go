// Package dock is the row of tabs under the viewport.
package dock

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/prefs"
	"github.com/diorama-editor/diorama/widgets"
)

// Page is one of the tabs.
type Page struct {
	// Name stays the same whatever the title. The preferences keep it, and the command that shows
	// the page is "window." and the name.
	Name  string
	Title string
	Body  fyne.CanvasObject
	// Tools, if set, go beside the tabs while the page is shown.
	Tools fyne.CanvasObject
	// Badge, if set, returns a count to show after the title, unless it is 0, and an icon.
	Badge func() (count int, icon fyne.Resource)
	// Needed, if set, gives the page a tab only while it reports true. The page then comes forward.
	Needed func() bool
	// Shown, if set, is called when the page has come forward.
	Shown func()
	// Hidden, if set, is called when another has taken its place.
	Hidden func()
}

// Dock shows one page at a time.
type Dock struct {
	Object fyne.CanvasObject
	// End holds what goes at the end of the row of tabs.
	End *fyne.Container

	commands *command.Table
	prefs    *prefs.Prefs
	tabs     *widgets.Tabs
	// pages holds every page, and listed the pages that have a tab now.
	pages, listed []*Page
	current       *Page
	body, tools   *fyne.Container
}

// New returns a dock with no pages.
func New(commands *command.Table, saved *prefs.Prefs) *Dock {
	d := &Dock{commands: commands, prefs: saved, tabs: widgets.NewTabs(), body: container.NewStack(), tools: container.NewStack()}
	d.tabs.OnSelect = func(i int) { d.Show(d.listed[i].Name) }
	d.End = container.NewHBox(d.tools)
	bar := container.NewBorder(nil, nil, nil, look.Pad(d.End, 4, 1), d.tabs)
	d.Object = look.Docked(look.On(theme.ColorNameHeaderBackground, bar), d.body, nil)
	return d
}

// Add appends a page.
func (d *Dock) Add(page Page) {
	d.pages = append(d.pages, &page)
	d.body.Add(page.Body)
	if page.Tools != nil {
		d.tools.Add(page.Tools)
	}
	if page.Needed == nil {
		d.commands.Add(command.WindowMenu, command.Command{
			ID: command.ID("window." + page.Name), Title: page.Title,
			Checked: func() bool { return d.current == &page }, Run: func() { d.Show(page.Name) },
		})
	}
	if d.current != nil && d.current.Hidden != nil {
		d.current.Hidden()
	}
	d.current = nil
	d.Refresh()
}

// Page returns the page of a name, or nil. Letter case does not count, since 0.1.0 has kept titles.
func (d *Dock) Page(name string) *Page {
	for _, page := range d.pages {
		if strings.EqualFold(page.Name, name) {
			return page
		}
	}
	return nil
}

// Show brings a page forward.
func (d *Dock) Show(name string) {
	page := d.Page(name)
	if page.Needed == nil {
		d.prefs.Dock = name
	}
	d.show(page)
	d.Refresh()
}

func (d *Dock) show(current *Page) {
	if current == d.current {
		return
	}
	if d.current != nil && d.current.Hidden != nil {
		defer d.current.Hidden()
	}
	d.current = current
	for _, page := range d.pages {
		look.SetShown(page.Body, page == current)
		if page.Tools != nil {
			look.SetShown(page.Tools, page == current)
		}
	}
	d.body.Refresh()
	if current.Shown != nil {
		current.Shown()
	}
}

// Refresh asks the pages again for their badges, and whether they are needed.
func (d *Dock) Refresh() {
	before := d.listed
	d.listed = nil
	var items []widgets.Tab
	for _, page := range d.pages {
		if page.Needed != nil && !page.Needed() {
			continue
		}
		if page.Needed != nil && !slices.Contains(before, page) {
			d.show(page)
		}
		d.listed = append(d.listed, page)
		items = append(items, page.tab())
	}
	if !slices.Contains(d.listed, d.current) {
		d.show(cmp.Or(d.Page(d.prefs.Dock), d.pages[0]))
	}
	if current := slices.Index(d.listed, d.current); current != d.tabs.Current || !slices.Equal(items, d.tabs.Items) {
		d.tabs.Items = items
		d.tabs.Current = current
		d.tabs.Refresh()
	}
}

func (p *Page) tab() widgets.Tab {
	if p.Badge == nil {
		return widgets.Tab{Title: p.Title}
	}
	count, icon := p.Badge()
	if count == 0 {
		return widgets.Tab{Title: p.Title}
	}
	return widgets.Tab{Title: fmt.Sprintf("%s (%d)", p.Title, count), Icon: icon}
}
