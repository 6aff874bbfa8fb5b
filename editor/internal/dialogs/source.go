package dialogs

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/widgets"
)

// ShowSource shows the Go code at a place such as /game/life.go:12, for reading.
func ShowSource(c fyne.Canvas, title, place string) {
	colon := strings.LastIndex(place, ":")
	file := place[:max(colon, 0)]
	line, _ := strconv.Atoi(place[colon+1:]) // with none, the file shows from its start
	data, err := safefile.Read(file)
	if err != nil {
		Ask(c, title, "Its source is not on this computer. It was built from "+place+".", Choice{Title: "OK"})
		return
	}
	lines := strings.Split(strings.NewReplacer("\t", "    ", "\r", "").Replace(string(data)), "\n")
	list := widgets.NewOutline(func() int { return len(lines) }, func(i int) widgets.Row {
		return widgets.Row{Text: fmt.Sprintf("%4d  %s", i+1, lines[i]), Style: widgets.Style{Monospace: true, Size: 11}, Selected: i+1 == line}
	})
	const rows = 18
	list.Min = fyne.NewSize(min(920, c.Size().Width-80), rows*widgets.RowHeight)
	open := func() {
		if address, err := url.Parse(storage.NewFileURI(file).String()); err == nil {
			_ = fyne.CurrentApp().OpenURL(address) // the desktop says what goes wrong
		}
	}
	var d *Dialog
	d = Show(c, fmt.Sprintf("%s, in %s:%d", title, filepath.Base(file), line), look.On(theme.ColorNameInputBackground, list),
		Choice{Title: "Open in Your Editor", Run: open}, Choice{Title: "Close", Run: func() { d.Close() }})
	list.Reveal(min(line+rows-4, len(lines)-1))
}
