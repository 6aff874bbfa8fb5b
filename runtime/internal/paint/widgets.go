package paint

import (
	"image/color"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// widgetParts draws what lies over an element's descendants: scroll bars, and the ring of the focus.
func (p *Painter) widgetParts(o opened) {
	w := p.stage.World
	r, _ := ecs.Get[ui.Rect](w, o.Entity)
	if scroll, ok := ecs.Get[ui.Scroll](w, o.Entity); ok {
		for _, bar := range interact.Bars(&scroll, &r) {
			thumb := p.roundedRect(bar, o.toImage, scroll.BarColor, scroll.BarWidth)
			thumb.Opacity = o.Opacity
			p.drawPanel(thumb)
		}
	}
	if control, ok := ecs.Get[ui.Control](w, o.Entity); ok && interact.ShowsFocus(w, o.Entity) {
		const width, gap = 2.5, 2
		ring := p.roundedRect(drawable.Grown(r.Bounds().Canon(), width+gap), o.toImage, color.NRGBA{}, p.radius(o.Entity)+width+gap)
		ring.border.Width = width
		ring.border.Color = control.FocusColor
		ring.Opacity = o.Opacity
		p.drawPanel(ring)
	}
}

func (p *Painter) textInput(it view.Item, t *render.Text, toImage geom.Affine) {
	line := interact.LineOf(p.stage.World, p.stage.Assets, it.Entity)
	field, _ := ecs.Get[ui.TextInput](p.stage.World, it.Entity)
	window := t.Box.Canon()
	window.Min.X = line.Room.Min.X - line.Size/12
	window.Max.X = line.Room.Max.X + line.Size/12
	defer p.endClip(p.beginClip(window, toImage, 0))
	p.drawPanel(p.roundedRect(line.Selection, toImage, field.HighlightColor, 0))
	if line.Placeholder {
		it.Opacity *= 0.45
	}
	p.text(it, line.Text, t.Color, toImage)
	p.drawPanel(p.roundedRect(line.Caret, toImage, t.Color, 0.5))
}

// popup draws an open list or keyboard.
func (p *Painter) popup() {
	w := p.stage.World
	popup, open := interact.OpenPopup(w)
	if !open {
		return
	}
	toImage := p.fromScreen.Mul(popup.ToScreen)
	radius := p.radius(popup.Owner)
	text, _ := ecs.Get[render.Text](w, popup.Owner)
	edge := text.Color
	edge.A /= 5
	ground := p.roundedRect(popup.Box, toImage, popup.Color, radius)
	ground.border.Width = 1
	ground.border.Color = edge
	p.drawPanel(ground)

	defer p.endClip(p.beginClip(drawable.Grown(popup.Box, -1), toImage, 0))
	text.Wrap = false
	text.Overflow = render.Ellipsis
	text.VAlign = render.Middle
	for i, cell := range popup.Cells {
		if !cell.Box.Overlaps(popup.Box) {
			continue
		}
		face := drawable.Grown(cell.Box, -cell.Box.Size().Y/14)
		if i == popup.Hot {
			p.drawPanel(p.roundedRect(face, toImage, popup.Highlight, radius*0.7))
		} else if popup.Keyboard {
			p.drawPanel(p.roundedRect(face, toImage, color.NRGBA{R: edge.R, G: edge.G, B: edge.B, A: edge.A / 2}, radius*0.7))
		}
		text.Shown = cell.Label
		text.Box = cell.Box
		if popup.Keyboard {
			text.Size = cell.Box.Size().Y * 0.45
			text.Align = render.Center
			text.Padding = geom.Vec2{}
		}
		text.Marked = ""
		p.letters.place(textbox.Set(p.stage.Assets, &text), toImage).draw(p.dst, text.Color, 1)
	}
	p.drawPanel(p.roundedRect(popup.Bar, toImage, ui.NewScroll().BarColor, ui.NewScroll().BarWidth))
}
