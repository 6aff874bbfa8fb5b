package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// hover is a sketch that knows whether the pointer is over it, and has a tooltip.
type hover struct {
	Sketch
	// Tip is shown while the pointer rests on the widget.
	Tip     string
	hovered bool
	self    fyne.Widget
}

func (h *hover) extend(self fyne.Widget, draw func(*Pen)) {
	h.self = self
	h.Draw = draw
	h.ExtendBaseWidget(self)
}

// MouseIn implements [desktop.Hoverable].
func (h *hover) MouseIn(e *desktop.MouseEvent) {
	h.hovered = true
	h.MouseMoved(e)
	h.Refresh()
}

// MouseMoved implements [desktop.Hoverable].
func (h *hover) MouseMoved(e *desktop.MouseEvent) { ShowTip(h.self, h.Tip, e.AbsolutePosition) }

// MouseOut implements [desktop.Hoverable].
func (h *hover) MouseOut() {
	h.hovered = false
	hideTip(h.self)
	h.Refresh()
}

// Label is text with a tooltip that never asks for width: each line is cut short, or wraps.
type Label struct {
	hover
	Text  string
	Style Style
	// Tone, unless empty, names the theme's colour for the text.
	Tone fyne.ThemeColorName
	// Wraps makes the label as high as its lines need.
	Wraps bool
	// Scrubs, if set, is changed by dragging the label sideways.
	Scrubs *NumberField
}

// NewLabel returns a label of one row.
func NewLabel(text string) *Label {
	l := &Label{Text: text}
	l.Min.Height = RowHeight
	l.extend(l, l.draw)
	return l
}

// SetText changes the text.
func (l *Label) SetText(text string) {
	if text != l.Text {
		l.Text = text
		l.Refresh()
	}
}

func (l *Label) draw(p *Pen) {
	style := l.Style
	if l.Tone != "" {
		style.Color = theme.Color(l.Tone)
	}
	if l.hovered && l.Scrubs != nil {
		style.Color = theme.Color(theme.ColorNamePrimary)
	}
	lines := strings.Split(l.Text, "\n")
	width := p.size.Width
	if l.Wraps {
		lines = style.Wrap(l.Text, width)
		width += 8 // a line may end in a space
	} else if len(lines) == 1 {
		p.Text(p.Bounds(), l.Text, style)
		return
	}
	const lineHeight, pad = 16, 3
	for i, line := range lines {
		p.Text(Box{X: 0, Y: pad + float32(i)*lineHeight, W: width, H: lineHeight}, line, style)
	}
	l.Min.Height = float32(len(lines))*lineHeight + 2*pad
}

// Cursor implements [desktop.Cursorable].
func (l *Label) Cursor() desktop.Cursor {
	if l.Scrubs != nil && !l.Scrubs.Disabled() {
		return desktop.HResizeCursor
	}
	return desktop.DefaultCursor
}

// Dragged implements [fyne.Draggable].
func (l *Label) Dragged(e *fyne.DragEvent) {
	if l.Scrubs != nil {
		hideTip(l)
		l.Scrubs.scrub(e.Dragged.DX)
	}
}

// DragEnd implements [fyne.Draggable].
func (l *Label) DragEnd() {
	if l.Scrubs != nil {
		l.Scrubs.endScrub()
	}
}

// Button is a compact button with an icon, a text or both, and a tooltip.
type Button struct {
	hover
	Icon     fyne.Resource
	Text     string
	OnTapped func()
	// On shows the button pressed in. Framed gives it a face even at rest. Leading aligns it as a field.
	On, Framed, Leading, Disabled bool
	// Trailing is a second icon at the far end, such as a menu's arrow.
	Trailing fyne.Resource
}

// NewButton returns a flat button.
func NewButton(icon fyne.Resource, text, tip string, tapped func()) *Button {
	b := &Button{Icon: icon, Text: text, OnTapped: tapped}
	b.Tip = tip
	b.extend(b, b.draw)
	return b
}

const buttonPad = 6

func (b *Button) contentWidth() (width float32) {
	if b.Text != "" {
		width = Style{}.Measure(b.Text).Width
	}
	if b.Icon != nil && b.Text != "" {
		width += 4
	}
	for _, icon := range []fyne.Resource{b.Icon, b.Trailing} {
		if icon != nil {
			width += iconSide
		}
	}
	return width
}

// MinSize implements [fyne.Widget].
func (b *Button) MinSize() fyne.Size {
	if b.Leading || b.Text == "" && b.Trailing == nil {
		return b.Min.Max(fyne.NewSquareSize(RowHeight))
	}
	return b.Min.Max(fyne.NewSize(b.contentWidth()+2*buttonPad, RowHeight))
}

func (b *Button) draw(p *Pen) {
	all := p.Bounds()
	style := Style{}
	switch {
	case b.On:
		p.Fill(all, theme.Color(theme.ColorNameSelection), 3)
	case b.Framed:
		p.Fill(all, theme.Color(theme.ColorNameButton), 3)
	}
	if b.hovered && !b.Disabled {
		p.Fill(all, theme.Color(theme.ColorNameHover), 3)
	}
	x := (all.W - b.contentWidth()) / 2
	end := all.W
	if b.Leading {
		x = buttonPad
	}
	if b.Trailing != nil {
		end -= iconSide + 2
		p.Icon(Box{X: end, Y: 0, W: iconSide, H: all.H}.Centered(iconSide), b.Trailing)
	}
	if b.Icon != nil {
		p.Icon(Box{X: x, Y: 0, W: iconSide, H: all.H}.Centered(iconSide), b.Icon)
		x += iconSide + 4
	}
	p.Text(Box{X: x, Y: 0, W: end - x, H: all.H}, b.Text, style)
	if b.Disabled {
		p.Fill(all, Fade(theme.Color(theme.ColorNameBackground), 0.6), 3)
	}
}

// Tapped implements [fyne.Tappable].
func (b *Button) Tapped(*fyne.PointEvent) {
	hideTip(b)
	if !b.Disabled && b.OnTapped != nil {
		b.hovered = false // a pop-up that it opens takes the pointer without a word
		b.Refresh()
		b.OnTapped()
	}
}

// Below returns the position on the canvas at which a pop-up under o belongs.
func Below(o fyne.CanvasObject) fyne.Position {
	return fyne.CurrentApp().Driver().AbsolutePositionForObject(o).AddXY(0, o.Size().Height+2)
}
