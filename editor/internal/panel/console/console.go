// Package console is the Console panel.
package console

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/hostlink"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/widgets"
)

// panel lists what the game prints and how it fails.
type panel struct {
	dock    *dock.Dock
	list    *widgets.Outline
	entries []*entry
	rows    []consoleRow
}

// entry is a line, and how often it has come.
type entry struct {
	hostlink.Line
	count int
	open  bool
}

// consoleRow is an entry, or one line of its stack.
type consoleRow struct {
	*entry
	frame string
}

const (
	maxEntries = 5000
	// foldWindow is how far back a repeat is looked for: a game may print several lines a tick.
	foldWindow = 12
)

// Install adds the panel. It is cleared when play starts.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	c := &panel{dock: bench.Dock}
	c.list = widgets.NewOutline(func() int { return len(c.rows) }, c.row)
	c.list.Tree = true
	c.list.Empty = "What the game prints, and its failures, appear here."
	c.list.OnFold = func(i int, _ fyne.KeyModifier) {
		c.rows[i].open = !c.rows[i].open
		c.rebuild()
	}
	c.list.OnActivate = func(i int) { c.list.OnFold(i, 0) }
	tools := container.NewVBox(
		widgets.NewButton(look.Trash, "", "Clear", c.clear),
		widgets.NewButton(look.File, "", "Copy all", func() { fyne.CurrentApp().Clipboard().SetContent(c.text()) }),
	)
	body := container.NewBorder(nil, nil, look.Pad(tools, 2, 2), nil, c.list)

	later := ws.NewDelay(100*time.Millisecond, func() {
		follow := c.list.AtEnd()
		c.rebuild()
		if follow {
			c.list.Reveal(len(c.rows) - 1)
			c.list.SetCurrent(-1)
		}
	})
	ws.Host.Printed.Listen(func(line hostlink.Line) {
		c.add(line)
		later.Ask()
	})
	playing := false
	ws.Switched.Listen(func() {
		if !playing && ws.Playing() {
			c.clear()
		}
		playing = ws.Playing()
	})
	bench.Dock.Add(dock.Page{Name: "console", Title: "Console", Body: body, Badge: func() (int, fyne.Resource) { return c.failures(), look.Error }})
}

func (c *panel) add(line hostlink.Line) {
	for _, e := range slices.Backward(c.entries[max(len(c.entries)-foldWindow, 0):]) {
		// The lines of a crash's stack repeat too, and must stay in their order.
		if e.Line == line && (line.Text != "" && !strings.HasPrefix(line.Text, "\t") || e == c.entries[len(c.entries)-1]) {
			e.count++
			return
		}
	}
	c.entries = append(c.entries[max(len(c.entries)-maxEntries+1, 0):], &entry{Line: line, count: 1})
}

func (c *panel) clear() {
	c.entries = nil
	c.rebuild()
}

// failures counts the distinct failures that are listed.
func (c *panel) failures() (n int) {
	for _, e := range c.entries {
		if e.Failure {
			n++
		}
	}
	return n
}

func (c *panel) rebuild() {
	c.rows = c.rows[:0]
	for _, e := range c.entries {
		c.rows = append(c.rows, consoleRow{entry: e})
		for frame := range strings.Lines(e.Stack) {
			if e.open {
				c.rows = append(c.rows, consoleRow{e, frame})
			}
		}
	}
	c.list.Refresh()
	c.dock.Refresh()
}

func (c *panel) row(i int) widgets.Row {
	r := c.rows[i]
	spread := strings.NewReplacer("\t", "    ", "\n", "")
	if r.frame != "" {
		return widgets.Row{Depth: 2, Text: spread.Replace(r.frame), Style: widgets.Style{Monospace: true, Color: look.Muted()}}
	}
	row := widgets.Row{Text: spread.Replace(r.Text), Style: widgets.Style{Monospace: true}, Foldable: r.Stack != "", Open: r.open}
	if r.Failure {
		row.Icon = look.Error
		row.Style.Color = theme.Color(theme.ColorNameError)
		row.Tip = r.Text
	}
	if r.count > 1 {
		row.Note = fmt.Sprintf("× %d", r.count)
	}
	return row
}

func (c *panel) text() string {
	var b strings.Builder
	for _, e := range c.entries {
		b.WriteString(e.Text + "\n" + e.Stack)
	}
	return b.String()
}
