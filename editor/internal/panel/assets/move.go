package assets

import (
	"path"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
)

// showMenu opens the context menu of a file or folder.
func showMenu(ws *session.Workspace, on fyne.CanvasObject, name string, at fyne.Position) {
	if name == "" || name == "." {
		return
	}
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("",
		fyne.NewMenuItem("Rename or Move…", func() { askMove(ws, on, name) }),
		fyne.NewMenuItem("Copy Path", func() { fyne.CurrentApp().Clipboard().SetContent(name) }),
	), fyne.CurrentApp().Driver().CanvasForObject(on), at)
}

func askMove(ws *session.Workspace, on fyne.CanvasObject, name string) {
	if name != "" {
		dialogs.Prompt(fyne.CurrentApp().Driver().CanvasForObject(on), "Rename or move", "Every scene that uses it is updated and saved.", name,
			func(to string) error { return ws.MoveAsset(name, to) })
	}
}

// drop moves assets that were let go over a folder into it.
func (p *panel) drop(d session.Drop) {
	at, inside := look.Holds(p.tree, d.At.X, d.At.Y)
	if !inside || !p.body.Visible() || p.tree.RowAt(at) < 0 {
		return
	}
	folder := p.folders[p.tree.RowAt(at)]
	for _, name := range d.Assets {
		if err := p.ws.MoveAsset(name, path.Join(folder, path.Base(name))); err != nil {
			p.ws.Failed.Emit(err)
		}
	}
}
