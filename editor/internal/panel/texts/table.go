package texts

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/tool/stringtable"
	"github.com/diorama-editor/diorama/widgets"
)

// The measures of the table.
const (
	rowHeight   = widgets.RowHeight
	keyWidth    = 170
	usesWidth   = 44
	leastColumn = 150
	barWidth    = 8
	cellPad     = 6
	// frozen is the width of the columns that stay while the languages scroll.
	frozen = keyWidth + usesWidth
)

// cell is a place in the table: a position in the panel's rows, and a language.
type cell struct{ row, column int }

// table draws the rows in view, and edits one cell at a time.
type table struct {
	widgets.Sketch
	p *panel
	// top is how far it has scrolled down, and left the first language in view.
	top     float32
	left    int
	current cell
	focused bool
	clicks  widgets.Clicks
	// editor is nil unless the current cell is being typed into.
	editor *widgets.Field
}

func newTable(p *panel) *table {
	t := &table{p: p}
	t.Draw = t.draw
	t.Min = fyne.NewSize(frozen+leastColumn, 2*rowHeight)
	t.ExtendBaseWidget(t)
	return t
}

// columnsInView returns how many languages there is room for.
func (t *table) columnsInView() int {
	return max(min(int((t.Size().Width-frozen-barWidth)/leastColumn), len(t.p.sheet.Tables)), 1)
}

// box returns that of a cell. The headings are row -1, but do not scroll.
func (t *table) box(c cell) widgets.Box {
	width := (t.Size().Width - frozen - barWidth) / float32(t.columnsInView())
	return widgets.Box{X: frozen + float32(c.column-t.left)*width, Y: float32(c.row+1)*rowHeight - t.top, W: width, H: rowHeight}
}

func (t *table) maxTop() float32 { return max(float32(len(t.p.rows)+1)*rowHeight-t.Size().Height, 0) }

func padded(b widgets.Box) widgets.Box {
	return widgets.Box{X: b.X + cellPad, Y: b.Y, W: b.W - 2*cellPad, H: b.H}
}

func (t *table) draw(pen *widgets.Pen) {
	all := pen.Bounds()
	columns := len(t.p.sheet.Tables)
	pen.Fill(all, theme.Color(theme.ColorNameInputBackground), 0)
	if columns == 0 {
		return
	}
	t.top = min(max(t.top, 0), t.maxTop())
	t.left = min(max(t.left, 0), columns-t.columnsInView())
	for row := int(t.top / rowHeight); row < len(t.p.rows) && t.box(cell{row: row}).Y < all.H; row++ {
		t.drawRow(pen, row)
	}
	if len(t.p.rows) == 0 {
		pen.Text(widgets.Box{Y: rowHeight + 12, W: all.W, H: rowHeight}, t.emptyText(), widgets.Style{Color: look.Muted(), Align: fyne.TextAlignCenter})
	}
	t.drawHeadings(pen)
	if t.maxTop() > 0 {
		track := all.H - rowHeight
		length := max(track*track/(track+t.maxTop()), 20)
		pen.Fill(widgets.Box{X: all.W - 7, Y: rowHeight + t.top/t.maxTop()*(track-length), W: 5, H: length}, theme.Color(theme.ColorNameScrollBar), 2.5)
	}
	if t.editor != nil {
		b := t.box(t.current)
		b.H = 2 * rowHeight
		b.Y = min(b.Y, all.H-b.H)
		pen.Place(t.editor, b)
	}
}

func (t *table) emptyText() string {
	switch {
	case len(t.p.sheet.Rows) == 0:
		return "No keys yet. Add one with +, or select a text and choose Make a Key in the inspector."
	case t.p.filter.Text != "":
		return "No key matches."
	case t.p.scope == missing:
		return "Every key has its text in every language."
	}
	return "Every key is used."
}

func (t *table) drawHeadings(pen *widgets.Pen) {
	all := pen.Bounds()
	style := widgets.Style{Bold: true, Size: 11}
	line := theme.Color(theme.ColorNameInputBorder)
	pen.Fill(widgets.Box{W: all.W, H: rowHeight}, theme.Color(theme.ColorNameBackground), 0)
	pen.Text(padded(widgets.Box{W: keyWidth, H: rowHeight}), "Key", style)
	pen.Text(padded(widgets.Box{X: keyWidth, W: usesWidth, H: rowHeight}), "Uses", style)
	last := t.left + t.columnsInView() - 1
	for column := t.left; column <= last; column++ {
		b := t.box(cell{column: column})
		b.Y = 0
		pen.Fill(widgets.Box{X: b.X, W: 1, H: all.H}, widgets.Fade(line, 0.6), 0)
		code := t.p.sheet.Tables[column].Code
		title := strings.TrimSpace(code + "  " + dialogs.LanguageName(code))
		if column == t.left && column > 0 {
			title = "‹  " + title
		}
		pen.Text(padded(b), title, style)
		if more := len(t.p.sheet.Tables) - 1 - column; column == last && more > 0 {
			pen.Text(padded(b), fmt.Sprintf("%d more ›", more), widgets.Style{Color: theme.Color(theme.ColorNamePrimary), Size: 11, Align: fyne.TextAlignTrailing})
		}
	}
}

func (t *table) drawRow(pen *widgets.Pen, i int) {
	row := t.p.rows[i]
	y := t.box(cell{row: i}).Y
	if i == t.current.row {
		pen.Fill(widgets.Box{Y: y, W: pen.Bounds().W, H: rowHeight}, theme.Color(theme.ColorNameHover), 0)
	}
	name := padded(widgets.Box{Y: y, W: keyWidth + cellPad, H: rowHeight})
	name.W -= pen.Text(name, row.Form, widgets.Style{Color: look.Muted(), Italic: true, Align: fyne.TextAlignTrailing}) + 4
	pen.Text(name, row.Key, widgets.Style{})
	if count, known := t.p.uses(row); known {
		style := widgets.Style{Color: theme.Color(theme.ColorNamePrimary), Align: fyne.TextAlignCenter}
		if count == 0 {
			style.Color = theme.Color(theme.ColorNameDisabled)
		}
		pen.Text(widgets.Box{X: keyWidth, Y: y, W: usesWidth, H: rowHeight}, strconv.Itoa(count), style)
	}
	for column := t.left; column < t.left+t.columnsInView(); column++ {
		t.drawCell(pen, row, cell{i, column})
	}
}

func (t *table) drawCell(pen *widgets.Pen, row stringtable.Row, c cell) {
	sheet := t.p.sheet
	b := t.box(c)
	quiet := widgets.Style{Color: theme.Color(theme.ColorNameDisabled), Italic: true}
	switch text := sheet.Text(row, c.column); {
	case text != "":
		pen.Text(padded(b), text, widgets.Style{})
	case sheet.Missing(row, c.column):
		pen.Fill(b.Inset(1), widgets.Fade(theme.Color(theme.ColorNameWarning), 0.12), 2)
		quiet.Color = look.Muted()
		pen.Text(padded(b), "missing"+forNumbers(sheet, row, c.column), quiet)
	default:
		pen.Text(padded(b), "not needed", quiet)
	}
	if c == t.current && t.focused {
		pen.Shape(b.Inset(1), nil, theme.Color(theme.ColorNamePrimary), 1.5, 2)
	}
}

// forNumbers says which numbers a plural form is for, as the end of a phrase.
func forNumbers(sheet *stringtable.Sheet, row stringtable.Row, column int) string {
	examples := sheet.Examples(row, column)
	switch {
	case row.Form == "":
		return ""
	case len(examples) == 0:
		return ", for fractions"
	}
	var words []string
	for _, n := range examples {
		words = append(words, strconv.Itoa(n))
	}
	if len(words) > 3 {
		words[3] += "…"
	}
	return ", for " + strings.Join(words, ", ")
}
