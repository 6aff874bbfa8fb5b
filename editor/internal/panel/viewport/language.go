package viewport

import (
	"cmp"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/widgets"
)

// newLanguageButton returns the button that chooses the language to preview, and adds the command
// that goes through them.
func (p *Panel) newLanguageButton() *widgets.Button {
	ws := p.ws
	var b *widgets.Button
	b = widgets.NewButton(look.Globe, "", "The language that texts are shown in", func() {
		menu := fyne.NewMenu("")
		for _, code := range ws.Languages.Codes() {
			label := cmp.Or(code, "As Typed")
			if code == translate.Pseudo {
				label = "Pseudo-language (stretched)"
			}
			menu.Items = append(menu.Items, &fyne.MenuItem{Label: label, Checked: code == ws.Languages.Current(), Action: func() { ws.Languages.Set(code) }})
		}
		look.ShowMenu(menu, b)
	})
	p.commands.Add(command.ViewMenu, command.Command{
		ID: "view.nextLanguage", Title: "Next Language", Keys: command.Plain(fyne.KeyL), Run: ws.Languages.Next,
	})
	ws.Touched.Listen(func() {
		if b.Text != ws.Languages.Current() {
			b.Text = ws.Languages.Current()
			b.Refresh()
		}
	})
	return b
}
