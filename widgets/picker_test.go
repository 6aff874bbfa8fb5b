package widgets_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/widgets"
)

func TestPicker(t *testing.T) {
	for name, c := range map[string]struct {
		typed string
		keys  []fyne.KeyName
		want  []string
		open  bool
	}{
		"Enter takes the first row": {keys: []fyne.KeyName{fyne.KeyReturn}, want: []string{"camera"}},
		"arrows only move":          {keys: []fyne.KeyName{fyne.KeyDown, fyne.KeyDown}, open: true},
		"arrows, then Enter":        {keys: []fyne.KeyName{fyne.KeyDown, fyne.KeyReturn}, want: []string{"sprite"}},
		"a fuzzy search":            {typed: "tlmp", keys: []fyne.KeyName{fyne.KeyReturn}, want: []string{"tilemap"}},
		"no match":                  {typed: "zz", keys: []fyne.KeyName{fyne.KeyDown, fyne.KeyReturn}, open: true},
		"Escape":                    {keys: []fyne.KeyName{fyne.KeyEscape}},
	} {
		t.Run(name, func(t *testing.T) {
			window, got := showPicker(t)
			typeText(window, c.typed)
			press(window, c.keys...)
			got.want(t, c.want...)
			if open := window.Overlays().Top() != nil; open != c.open {
				t.Errorf("open: %t, want %t", open, c.open)
			}
		})
	}
}

func TestKeysInAPickersListOnlyMove(t *testing.T) {
	window, got := showPicker(t)
	window.FocusNext()
	press(window, fyne.KeyEnd, fyne.KeyHome, fyne.KeyEnd)
	got.want(t)
	press(window, fyne.KeyReturn)
	got.want(t, "tilemap")
}

func showPicker(t *testing.T) (fyne.Canvas, *calls) {
	got := &calls{}
	rows := []widgets.Row{{Text: "camera"}, {Text: "sprite"}, {Text: "tilemap"}}
	window := show(t, widgets.NewLabel(""), 300, 300)
	widgets.ShowPicker(window, widgets.Box{W: 200, H: 200}, "Search", rows, func(i int) { got.add("%s", rows[i].Text) })
	return window, got
}
