package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
	"github.com/sahilm/fuzzy"
)

type rowTexts []Row

func (r rowTexts) Len() int            { return len(r) }
func (r rowTexts) String(i int) string { return r[i].Text }

// matching returns the positions of the rows that a search finds: by their texts, the best first,
// and then by their details.
func matching(rows []Row, search string) (found []int) {
	taken := make([]bool, len(rows))
	for _, match := range fuzzy.FindFrom(search, rowTexts(rows)) {
		found = append(found, match.Index)
		taken[match.Index] = true
	}
	for i, row := range rows {
		if !taken[i] && strings.Contains(strings.ToLower(row.Detail), strings.ToLower(search)) {
			found = append(found, i)
		}
	}
	return found
}

// ShowPicker opens a list with a fuzzy search, in a box of the canvas. picked gets the position
// in rows of the row that the user chooses, by a click or by Enter.
func ShowPicker(c fyne.Canvas, at Box, prompt string, rows []Row, picked func(i int)) {
	var shown []int
	var list *Outline
	list = NewOutline(func() int { return len(shown) }, func(i int) Row {
		row := rows[shown[i]]
		row.Selected = i == list.Current()
		return row
	})
	list.Empty = "Nothing matches."
	list.focused = true
	search := NewField()
	search.PlaceHolder = prompt
	popUp := widget.NewPopUp(container.NewBorder(search, nil, nil, nil, list), c)

	search.OnTyped = func(text string) {
		shown = matching(rows, strings.TrimSpace(text))
		list.Reveal(0)
	}
	choose := func(i int) {
		if i >= 0 {
			popUp.Hide()
			picked(shown[i])
		}
	}
	stepping := false
	list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if !stepping {
			choose(i)
		}
	}
	search.OnKey = func(key *fyne.KeyEvent) bool {
		stepping = true
		defer func() { stepping = false }()
		switch key.Name {
		case fyne.KeyEscape:
			popUp.Hide()
		case fyne.KeyReturn, fyne.KeyEnter:
			choose(list.Current())
		default:
			return list.Step(key)
		}
		return true
	}
	list.OnKey = func(key *fyne.KeyEvent) bool {
		switch key.Name {
		case fyne.KeyHome:
			list.Reveal(0)
		case fyne.KeyEnd:
			list.Reveal(list.Len() - 1)
		default:
			return search.OnKey(key)
		}
		return true
	}
	search.OnTyped("")
	popUp.Resize(fyne.NewSize(at.W, min(at.H, float32(max(len(rows), 2)+2)*RowHeight)))
	popUp.ShowAtPosition(fyne.NewPos(at.X, at.Y))
	c.Focus(search)
}
