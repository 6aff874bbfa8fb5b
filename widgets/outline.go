package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Row is what an Outline shows for one line.
type Row struct {
	Depth int
	Icon  fyne.Resource
	Text  string
	Style Style
	// Detail follows the text in a quieter colour, and Note stands at the far end.
	Detail, Note string
	Tip          string

	Foldable, Open bool
	Selected       bool
	// Buttons stand at the far end, the last one outermost.
	Buttons []RowButton
}

// RowButton is an icon in a row that can be clicked.
type RowButton struct {
	Icon fyne.Resource
	Tip  string
	// Shy shows the button only while the pointer is on the row.
	Shy bool
}

// Place is where dragged rows would land, relative to another row.
type Place int

// The places of a drop.
const (
	Before Place = iota - 1
	Into
	After
)

// Outline is a list or tree of any length, which asks only for the rows in view. The caller
// flattens the tree, keeps the selection, and calls Refresh when either changes. All callbacks
// but the first two may be nil. Where they take a row, -1 is the space below the last.
type Outline struct {
	Sketch
	Len func() int
	Row func(i int) Row
	// Empty is shown when there are no rows.
	Empty string
	// Tree leaves room for fold arrows.
	Tree bool

	// OnSelect is a click or an arrow key, and OnActivate a double click or Enter.
	OnSelect   func(i int, held fyne.KeyModifier)
	OnActivate func(i int)
	OnFold     func(i int, held fyne.KeyModifier)
	OnButton   func(i, button int, held fyne.KeyModifier)
	// OnMenu is a right click, at a position of the canvas.
	OnMenu func(i int, at fyne.Position)
	// OnKey sees each key first, and returns whether it has dealt with it.
	OnKey func(*fyne.KeyEvent) bool
	// CanDrop and OnDrop let the selected rows be dragged.
	CanDrop func(i int, place Place) bool
	OnDrop  func(i int, place Place)
	// OnPickUp, if set, makes a plain click select only as the button comes up. So any row can be dragged
	// while the selection stays, and OnPickUp tells which. OnDropOutside gets a position of the canvas.
	OnPickUp      func(i int)
	OnDropOutside func(at fyne.Position)

	// offset is how far the outline has scrolled; a float32 would be too coarse for a million rows.
	offset float64
	cursor int
	// step is how far each level is indented.
	step float32
	// reveal is a row to scroll to at the next drawing, plus one.
	reveal  int
	focused bool
	pointer outlinePointer
	editor  *Field
	edited  int
}

const (
	indent      = 14
	leastIndent = 3
	// leastText is the width that the deepest row keeps for its icon, text and buttons.
	leastText      = 130
	rowButtonWidth = 20
	scrollBarWidth = 10
)

// NewOutline returns an outline of length() rows.
func NewOutline(length func() int, row func(i int) Row) *Outline {
	o := &Outline{Len: length, Row: row, cursor: -1}
	o.pointer.row = -1
	o.Draw = o.draw
	o.Min = fyne.NewSize(120, 2*RowHeight)
	o.ExtendBaseWidget(o)
	return o
}

// Current returns the row that the arrow keys move from, or -1.
func (o *Outline) Current() int {
	if o.cursor < 0 || o.cursor >= o.Len() {
		return -1
	}
	return o.cursor
}

// SetCurrent moves that row without scrolling.
func (o *Outline) SetCurrent(i int) { o.cursor = i }

// Reveal makes a row the current one and scrolls it into view.
func (o *Outline) Reveal(i int) {
	o.cursor = i
	o.reveal = i + 1
	o.Refresh()
}

// AtEnd reports whether the last row is in view.
func (o *Outline) AtEnd() bool { return o.offset >= o.maxOffset()-RowHeight }

// Refresh implements [fyne.Widget]. It cancels the renaming of a row that is gone.
func (o *Outline) Refresh() {
	if editor := o.editor; editor != nil && o.edited >= o.Len() {
		o.editor = nil
		if editor.focused {
			Focus(o)
		}
	}
	o.Sketch.Refresh()
}

func (o *Outline) maxOffset() float64 {
	return max(float64(o.Len())*RowHeight-float64(o.Size().Height), 0)
}

func (o *Outline) rowBox(i int) Box {
	b := Box{X: 0, Y: float32(float64(i)*RowHeight - o.offset), W: o.Size().Width, H: RowHeight}
	if o.maxOffset() > 0 {
		b.W -= scrollBarWidth
	}
	return b
}

// foldBox returns the arrow of a row.
func (o *Outline) foldBox(b Box, row Row) Box {
	return Box{X: min(2+float32(row.Depth)*o.step, max(b.W-leastText, 2)), Y: b.Y, W: iconSide, H: b.H}
}

// fitIndent narrows the step from level to level until the deepest row in view has room for its text.
func (o *Outline) fitIndent() {
	deepest := 1
	for i := int(o.offset / RowHeight); o.Tree && i < o.Len() && o.rowBox(i).Y < o.Size().Height; i++ {
		deepest = max(deepest, o.Row(i).Depth)
	}
	o.step = min(max((o.rowBox(0).W-leastText-2)/float32(deepest), leastIndent), indent)
}

func (o *Outline) textBox(b Box, row Row) Box {
	x := float32(8)
	if o.Tree {
		x = o.foldBox(b, row).X + iconSide
	}
	if row.Icon != nil {
		x += iconSide + 5
	}
	return Box{X: x, Y: b.Y, W: b.W - x - 4, H: b.H}
}

func buttonBox(b Box, row Row, button int) Box {
	return Box{X: b.W - 2 - float32(len(row.Buttons)-button)*rowButtonWidth, Y: b.Y, W: rowButtonWidth, H: b.H}
}

func (o *Outline) thumb() Box {
	height := o.Size().Height
	length := max(height*height/(float32(o.Len())*RowHeight), 24)
	return Box{X: o.Size().Width - scrollBarWidth + 2, Y: float32(o.offset/o.maxOffset()) * (height - length), W: scrollBarWidth - 4, H: length}
}

func (o *Outline) draw(p *Pen) {
	all := p.Bounds()
	n := o.Len()
	if top := float64(o.reveal-1) * RowHeight; o.reveal > 0 {
		o.offset = min(max(o.offset, top+RowHeight-float64(all.H)), top)
		o.reveal = 0
	}
	o.offset = min(max(o.offset, 0), o.maxOffset())
	o.fitIndent()
	if n == 0 {
		style := Style{Color: muted(), Align: fyne.TextAlignCenter}
		for i, line := range style.Wrap(o.Empty, all.W-24) {
			p.Text(Box{X: 0, Y: 12 + float32(i)*17, W: all.W, H: RowHeight}, line, style)
		}
	}
	for i := int(o.offset / RowHeight); i < n && o.rowBox(i).Y < all.H; i++ {
		o.drawRow(p, i)
	}
	o.drawDrop(p)
	if o.maxOffset() > 0 {
		p.Fill(o.thumb(), theme.Color(theme.ColorNameScrollBar), 3)
	}
	if o.editor != nil && o.edited < n {
		b := o.textBox(o.rowBox(o.edited), o.Row(o.edited))
		p.Place(o.editor, Box{X: b.X - 4, Y: b.Y - 1, W: b.W + 4, H: b.H + 2})
	}
}

func (o *Outline) drawRow(p *Pen, i int) {
	hovered := i == o.pointer.row && o.pointer.drag == dragNothing
	row := o.Row(i)
	b := o.rowBox(i)
	switch {
	case row.Selected && o.focused:
		p.Fill(b, theme.Color(theme.ColorNameSelection), 0)
	case row.Selected:
		p.Fill(b, Fade(theme.Color(theme.ColorNameSelection), 0.6), 0)
	case hovered:
		p.Fill(b, theme.Color(theme.ColorNameHover), 0)
	}
	if row.Foldable {
		arrow := theme.MenuExpandIcon()
		if row.Open {
			arrow = theme.MenuDropDownIcon()
		}
		p.Icon(o.foldBox(b, row).Centered(iconSide), theme.NewColoredResource(arrow, theme.ColorNamePlaceHolder))
	}
	text := o.textBox(b, row)
	p.Icon(Box{X: text.X - iconSide - 5, Y: b.Y, W: iconSide, H: b.H}.Centered(iconSide), row.Icon)
	for j := len(row.Buttons) - 1; j >= 0; j-- {
		if button, at := row.Buttons[j], buttonBox(b, row, j); !button.Shy || hovered {
			p.Icon(at.Centered(iconSide), button.Icon)
			text.W = at.X - text.X
		}
	}
	quiet := Style{Color: muted()}
	if row.Note != "" {
		farHalf := Box{X: text.X + text.W/2, Y: b.Y, W: text.W/2 - 4, H: b.H}
		text.W -= p.Text(farHalf, row.Note, Style{Color: quiet.Color, Align: fyne.TextAlignTrailing}) + 12
	}
	taken := p.Text(text, row.Text, row.Style) + 8
	p.Text(Box{X: text.X + taken, Y: b.Y, W: text.W - taken, H: b.H}, row.Detail, quiet)
}

func (o *Outline) drawDrop(p *Pen) {
	if o.pointer.drag != dragRows {
		return
	}
	target, place, allowed := o.dropTarget()
	if !allowed {
		return
	}
	accent := theme.Color(theme.ColorNamePrimary)
	b := o.rowBox(o.Len())
	x := float32(2)
	if target >= 0 {
		b = o.rowBox(target)
		x = o.foldBox(b, o.Row(target)).X + iconSide
	}
	switch {
	case place == Into && target >= 0:
		p.Shape(b.Inset(1), Fade(accent, 0.15), accent, 1, 3)
		return
	case place == After && target >= 0:
		b.Y += b.H
	}
	p.Fill(Box{X: x, Y: b.Y - 1, W: b.W - x, H: 2}, accent, 0)
	p.Shape(Box{X: x, Y: b.Y, W: 0, H: 0}.Centered(7), theme.Color(theme.ColorNameBackground), accent, 1.5, 3.5)
}

// Rename shows an entry in a row. done gets its text, unless the user presses Escape or the row goes.
func (o *Outline) Rename(i int, text string, done func(text string)) {
	if i < 0 || i >= o.Len() {
		return
	}
	editor := NewField()
	finish := func(keep bool) {
		if o.editor != editor {
			return
		}
		o.editor = nil
		if keep && editor.Text != text {
			done(editor.Text)
		}
		o.Refresh()
	}
	editor.OnLeave = func() { finish(true) }
	editor.OnKey = func(key *fyne.KeyEvent) bool {
		ends := key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter || key.Name == fyne.KeyEscape
		if ends {
			finish(key.Name != fyne.KeyEscape)
			Focus(o)
		}
		return ends
	}
	editor.ShowText(text)
	o.editor = editor
	o.edited = i
	o.Reveal(i)
	if c := canvasOf(o); c != nil {
		c.Focus(editor)
	}
}
