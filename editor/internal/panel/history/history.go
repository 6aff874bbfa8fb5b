// Package history is the History panel.
package history

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/widgets"
)

// Install adds the list of the steps of the tab in front. Choosing one goes back or forward to it.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	var labels []string
	var done int
	list := widgets.NewOutline(func() int { return len(labels) + 1 }, func(i int) widgets.Row {
		row := widgets.Row{Text: "As it was opened", Selected: i == done}
		if i > 0 {
			row.Text = labels[i-1]
		}
		if i > done {
			row.Style = widgets.Style{Color: theme.Color(theme.ColorNameDisabled), Italic: true}
		}
		return row
	})
	list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 {
			ws.Seek(i - done)
		}
	}
	ws.Touched.Listen(func() {
		labels, done = ws.Front().Steps()
		list.Reveal(done)
	})
	bench.Dock.Add(dock.Page{Name: "history", Title: "History", Body: list})
}
