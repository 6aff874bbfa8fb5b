package pictures

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// look zooms, and brings a place of the image to a position of the pad.
func (p *Pad) look(zoom float64, place geom.Vec2, at fyne.Position) {
	middle := vec(fyne.NewPos(p.Size().Width/2, p.Size().Height/2))
	p.centre = place.Sub(vec(at).Sub(middle).Scale(1 / zoom))
	p.zoom = zoom
	p.Refresh()
}

// Scrolled implements [fyne.Scrollable]. Zooming out stops at the whole image.
func (p *Pad) Scrolled(e *fyne.ScrollEvent) {
	if p.Shy != nil && !p.focused {
		p.Shy(e)
		return
	}
	zoom := min(p.Zoom()*math.Pow(1.25, float64(e.Scrolled.DY)/look.WheelNotch()), 64)
	place := p.at(e.Position)
	p.zoom = 0
	if zoom > p.Zoom() {
		p.look(zoom, place, e.Position)
	}
	p.Refresh()
}

// MouseDown implements [desktop.Mouseable].
func (p *Pad) MouseDown(e *desktop.MouseEvent) {
	widgets.Focus(p)
	p.end(true)
	switch grabbed := p.at(e.Position); {
	case p.Image == nil:
	case e.Button != desktop.MouseButtonPrimary:
		p.drag = &Drag{End: func(bool) {}, Move: func(at geom.Vec2) {
			p.look(p.Zoom(), p.at(fyne.Position{}).Add(grabbed.Sub(at)), fyne.Position{})
		}}
	case p.Press != nil:
		p.drag = p.Press(grabbed, e.Modifier)
		p.Refresh()
	}
}

func (p *Pad) moved(to fyne.Position) {
	if p.drag != nil {
		p.drag.Move(p.at(to))
		p.Refresh()
	} else if p.Hover != nil && p.Image != nil {
		p.cursor = p.Hover(p.at(to))
	}
}

// Settle ends any drag, and keeps what that has done.
func (p *Pad) Settle() { p.end(true) }

func (p *Pad) end(keep bool) {
	if d := p.drag; d != nil {
		p.drag = nil
		d.End(keep)
		p.Refresh()
	}
}

// TypedKey implements [fyne.Focusable].
func (p *Pad) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape && p.drag != nil {
		p.end(false)
	} else {
		widgets.PassKey(p, key)
	}
}

// The rest of Fyne's interfaces for the mouse and the focus.

func (p *Pad) Dragged(e *fyne.DragEvent)        { p.moved(e.Position) }
func (p *Pad) DragEnd()                         { p.end(true) }
func (p *Pad) MouseUp(*desktop.MouseEvent)      { p.end(true) }
func (p *Pad) MouseIn(e *desktop.MouseEvent)    { p.moved(e.Position) }
func (p *Pad) MouseMoved(e *desktop.MouseEvent) { p.moved(e.Position) }
func (p *Pad) MouseOut()                        {}
func (p *Pad) Cursor() desktop.Cursor           { return p.cursor }
func (p *Pad) FocusGained()                     { p.focused = true }
func (p *Pad) TypedRune(rune)                   {}

// FocusLost implements [fyne.Focusable]. It ends a drag, whose subject may have changed.
func (p *Pad) FocusLost() {
	p.focused = false
	p.end(true)
}
