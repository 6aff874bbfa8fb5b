// Package usages is the Usages panel, which is there while it has something to list.
package usages

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/usage"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/widgets"
)

const pageName = "usages"

// Install adds the list of the places that name a thing. Choosing one goes there.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	var uses []usage.Use
	var list *widgets.Outline
	list = widgets.NewOutline(func() int { return len(uses) }, func(i int) widgets.Row {
		use := uses[i]
		row := widgets.Row{Icon: look.AssetIcon(ws.AssetKind(use.File)), Text: use.Place(), Note: use.File, Selected: i == list.Current()}
		if use.Field.String() != row.Text {
			row.Detail = use.Field.String()
		}
		if use.Loose {
			row.Detail += fmt.Sprintf("  has the text %q", use.Thing.Name)
		}
		return row
	})
	list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 {
			ws.Usages.Visit(uses[i])
		}
	}
	subject := widgets.NewLabel("")
	subject.Style.Bold = true
	closePage := func() {
		uses = nil
		bench.Dock.Refresh()
	}
	ws.Usages.Asked.Listen(func(thing usage.Thing) {
		ws.Usages.With(func(index *usage.Index) {
			uses = index.Of(thing)
			subject.SetText(fmt.Sprintf("The %s %s", thing.Kind, thing.Name))
			list.Reveal(0)
			list.SetCurrent(-1)
			if len(uses) == 0 {
				closePage()
				ws.Said.Emit(fmt.Sprintf("Nothing uses the %s %s", thing.Kind, thing.Name))
			} else {
				bench.Dock.Show(pageName)
			}
		})
	})
	project := ws.Assets
	ws.Switched.Listen(func() {
		if project != ws.Assets {
			project = ws.Assets
			closePage()
		}
	})
	bench.Dock.Add(dock.Page{
		Name: pageName, Title: "Usages", Body: look.Docked(look.Pad(subject, 8, 0), list, nil),
		Tools:  widgets.NewButton(look.Close, "", "Close the list", closePage),
		Needed: func() bool { return len(uses) > 0 },
		Badge:  func() (int, fyne.Resource) { return len(uses), nil },
	})
}
