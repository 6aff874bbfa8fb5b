package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Check is a check box for a value that lives elsewhere, and that may be mixed.
type Check struct {
	hover
	// OnChanged is called with the state that the user asks for. Set shows the one that results.
	OnChanged          func(on bool)
	on, mixed, focused bool
}

// NewCheck returns an empty box.
func NewCheck(changed func(on bool)) *Check {
	c := &Check{OnChanged: changed}
	c.Min = fyne.NewSquareSize(RowHeight)
	c.extend(c, c.draw)
	return c
}

// Set shows a state.
func (c *Check) Set(on, mixed bool) {
	if on != c.on || mixed != c.mixed {
		c.on = on
		c.mixed = mixed
		c.Refresh()
	}
}

func (c *Check) draw(p *Pen) {
	b := p.Bounds().Centered(15)
	accent := theme.Color(theme.ColorNamePrimary)
	fill := theme.Color(theme.ColorNameInputBackground)
	border := theme.Color(theme.ColorNameScrollBar)
	ink := theme.Color(theme.ColorNameForegroundOnPrimary)
	if c.focused || c.hovered {
		p.Fill(b.Inset(-2), theme.Color(theme.ColorNameFocus), 5)
	}
	if c.on || c.mixed {
		fill = accent
		border = accent
	}
	p.Shape(b, fill, border, 1, 3)
	at := fyne.NewPos(b.X, b.Y)
	if c.mixed {
		p.Fill(Box{X: b.X + 4, Y: b.Y + 6.5, W: 7, H: 2}, ink, 0)
	} else if c.on {
		p.Line(at.AddXY(3.5, 7.5), at.AddXY(6.5, 11), ink, 1.8)
		p.Line(at.AddXY(6, 11), at.AddXY(11.5, 4.5), ink, 1.8)
	}
}

// Tapped implements [fyne.Tappable].
func (c *Check) Tapped(*fyne.PointEvent) {
	hideTip(c)
	c.OnChanged(!c.on || c.mixed)
}

// FocusGained implements [fyne.Focusable].
func (c *Check) FocusGained() {
	c.focused = true
	c.Refresh()
}

// FocusLost implements [fyne.Focusable].
func (c *Check) FocusLost() {
	c.focused = false
	c.Refresh()
}

// TypedRune implements [fyne.Focusable].
func (*Check) TypedRune(rune) {}

// TypedKey implements [fyne.Focusable].
func (c *Check) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace {
		c.Tapped(nil)
	} else {
		PassKey(c, key)
	}
}
