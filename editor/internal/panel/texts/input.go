package texts

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/internal/tool/stringtable"
	"github.com/diorama-editor/diorama/widgets"
)

// currentRow returns the row of the current cell, and whether there is such a cell.
func (t *table) currentRow() (stringtable.Row, bool) {
	if t.current.row >= len(t.p.rows) || t.current.column >= len(t.p.sheet.Tables) {
		return stringtable.Row{}, false
	}
	return t.p.rows[t.current.row], true
}

// moveTo makes the nearest cell to a place the current one, and scrolls to it.
func (t *table) moveTo(row, column int) {
	t.current = cell{max(min(row, len(t.p.rows)-1), 0), max(min(column, len(t.p.sheet.Tables)-1), 0)}
	top := float32(t.current.row) * rowHeight
	t.top = min(max(t.top, top+2*rowHeight-t.Size().Height), top)
	t.left = min(max(t.left, t.current.column+1-t.columnsInView()), t.current.column)
	t.Refresh()
}

// edit opens a field over the current cell. What is typed shows in the viewport at once.
func (t *table) edit() {
	row, exists := t.currentRow()
	if !exists || t.editor != nil {
		return
	}
	ws := t.p.ws
	code := t.p.sheet.Tables[t.current.column].Code
	field := widgets.NewField()
	field.MultiLine = true
	field.Wrapping = fyne.TextWrapWord
	field.ShowText(t.p.sheet.Text(row, t.current.column))
	entry := func() stringtable.Entry { return stringtable.Entry{Key: row.Name(), Text: field.Text} }
	field.OnTyped = func(string) { _ = ws.Strings.Preview(code, entry()) } // committing tells of the same error
	field.OnCommit = func() { t.p.report(ws.Strings.Set(code, entry())) }
	field.OnCancel = ws.Strings.Cancel
	field.OnLeave = t.endEditing
	field.OnKey = func(key *fyne.KeyEvent) bool {
		switch enter := key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter; {
		case key.Name == fyne.KeyEscape:
			field.Cancel()
			widgets.Focus(t)
		case enter && widgets.Modifiers()&fyne.KeyModifierShift == 0:
			widgets.Focus(t)
			if now, _ := t.currentRow(); now == row { // or the row has left the list, and the next has taken its place
				t.moveTo(t.current.row+1, t.current.column)
			}
		default:
			return false
		}
		return true
	}
	t.editor = field
	t.Refresh()
	field.FocusIn(t.p.commands.Canvas())
	field.SelectAll()
}

// endEditing keeps what has been typed, and closes the field.
func (t *table) endEditing() {
	field := t.editor
	if field == nil {
		return
	}
	t.editor = nil
	field.Commit()
	if t.p.commands.Canvas().Focused() == field {
		widgets.Focus(t)
	}
	t.p.read()
}

func (t *table) MouseDown(e *desktop.MouseEvent) {
	widgets.Focus(t)
	at := e.Position
	column := t.left + int((at.X-frozen)/t.box(cell{}).W)
	row := int((at.Y+t.top)/rowHeight) - 1
	switch {
	case at.X > t.Size().Width-barWidth:
		t.scrollTo(at.Y)
	case at.Y < rowHeight && column == t.left:
		t.left--
	case at.Y < rowHeight:
		t.left++
	case row < len(t.p.rows):
		t.clickRow(e, row, column)
	}
	t.Refresh()
}

func (t *table) clickRow(e *desktop.MouseEvent, row, column int) {
	x := e.Position.X
	key := t.p.rows[row].Key
	if x < frozen {
		column = t.current.column
	}
	t.moveTo(row, column)
	switch double := t.clicks.Double(e.Position); {
	case e.Button != desktop.MouseButtonPrimary:
	case x >= keyWidth && x < frozen:
		t.p.findUsages(key)
	case double && x < keyWidth:
		t.p.ws.Post(func() { t.p.askRename(key) })
	case double:
		t.p.ws.Post(t.edit) // after Fyne has given the focus to what was clicked
	}
}

func (t *table) MouseUp(e *desktop.MouseEvent) {
	if row, exists := t.currentRow(); exists && e.Button == desktop.MouseButtonSecondary {
		t.p.showMenu(row, e.AbsolutePosition)
	}
}

// scrollTo scrolls to the part of the rows that a height on the scroll bar stands for.
func (t *table) scrollTo(y float32) {
	t.top = (y - rowHeight) / (t.Size().Height - rowHeight) * t.maxTop()
}

func (t *table) Dragged(e *fyne.DragEvent) {
	if e.Position.X > t.Size().Width-4*barWidth {
		t.scrollTo(e.Position.Y)
		t.Refresh()
	}
}

func (*table) DragEnd() {}

func (t *table) Scrolled(e *fyne.ScrollEvent) {
	t.top -= 2.5 * e.Scrolled.DY
	if e.Scrolled.DX != 0 {
		t.left -= cmp.Compare(e.Scrolled.DX, 0)
	}
	t.Refresh()
}

func (t *table) FocusGained() {
	t.focused = true
	t.Refresh()
}

func (t *table) FocusLost() {
	t.focused = false
	t.Refresh()
}

// TypedRune starts a new text, as in a spreadsheet.
func (t *table) TypedRune(r rune) {
	t.edit()
	if t.editor != nil {
		t.editor.TypedRune(r)
	}
}

func (t *table) TypedKey(key *fyne.KeyEvent) {
	page := max(int(t.Size().Height/rowHeight)-2, 1)
	steps := map[fyne.KeyName]cell{
		fyne.KeyUp: {row: -1}, fyne.KeyDown: {row: 1}, fyne.KeyLeft: {column: -1}, fyne.KeyRight: {column: 1},
		fyne.KeyPageUp: {row: -page}, fyne.KeyPageDown: {row: page}, fyne.KeyHome: {row: -len(t.p.rows)}, fyne.KeyEnd: {row: len(t.p.rows)},
	}
	row, exists := t.currentRow()
	switch step, moves := steps[key.Name]; {
	case moves:
		t.moveTo(t.current.row+step.row, t.current.column+step.column)
	case key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter:
		t.edit()
	case key.Name == fyne.KeyF2 && exists:
		t.p.askRename(row.Key)
	case (key.Name == fyne.KeyDelete || key.Name == fyne.KeyBackspace) && exists:
		t.p.added = append(t.p.added, row.Key)
		t.p.report(t.p.ws.Strings.Set(t.p.sheet.Tables[t.current.column].Code, stringtable.Entry{Key: row.Name()}))
	case len(key.Name) > 1 && key.Name != fyne.KeyDelete: // a letter is for the cell, not for a command
		widgets.PassKey(t, key)
	}
}
