package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

const tipDelay = 550 * time.Millisecond

// tipLayer shows tooltips above a window's content. An overlay would take the pointer.
type tipLayer struct {
	*Sketch
	text string
	at   fyne.Position
	// turn counts requests, so that a late timer does nothing.
	turn int
}

// WithTips returns content with a layer for tooltips. Make it a window's content.
func WithTips(content fyne.CanvasObject) fyne.CanvasObject {
	layer := &tipLayer{}
	layer.Sketch = &Sketch{Draw: layer.draw}
	layer.ExtendBaseWidget(layer)
	return container.NewStack(content, layer)
}

func tipsOf(o fyne.CanvasObject) *tipLayer {
	c := canvasOf(o)
	if c == nil || c.Overlays().Top() != nil {
		return nil
	}
	if stack, ok := c.Content().(*fyne.Container); ok && len(stack.Objects) == 2 {
		layer, _ := stack.Objects[1].(*tipLayer)
		return layer
	}
	return nil
}

// ShowTip shows text near a position of o's canvas once the pointer has rested. An empty
// text takes the tip away.
func ShowTip(o fyne.CanvasObject, text string, at fyne.Position) {
	layer := tipsOf(o)
	if layer == nil || text != "" && text == layer.text {
		return
	}
	layer.show("", at)
	if text != "" {
		turn := layer.turn
		place := fyne.CurrentApp().Driver().AbsolutePositionForObject
		before := place(o)
		time.AfterFunc(tipDelay, func() {
			fyne.Do(func() {
				if layer.turn == turn && tipsOf(o) != nil && place(o) == before { // not scrolled away
					layer.show(text, at)
					layer.expire()
				}
			})
		})
	}
}

// ShowDragged is ShowTip without the wait, for naming what is being dragged.
func ShowDragged(o fyne.CanvasObject, text string, at fyne.Position) {
	if layer := tipsOf(o); layer != nil {
		layer.show(text, at)
	}
}

// expire takes the tip away in time, since what it is about can vanish under a resting pointer.
func (l *tipLayer) expire() {
	turn := l.turn
	time.AfterFunc(2*time.Second+time.Duration(len(l.text))*50*time.Millisecond, func() {
		fyne.Do(func() {
			if l.turn == turn {
				l.show("", l.at)
			}
		})
	})
}

func hideTip(o fyne.CanvasObject) { ShowTip(o, "", fyne.Position{}) }

func (l *tipLayer) show(text string, at fyne.Position) {
	l.turn++
	if text != "" || l.text != "" {
		l.at = at.Subtract(fyne.CurrentApp().Driver().AbsolutePositionForObject(l))
		l.text = text
		l.Refresh()
	}
}

func (l *tipLayer) draw(p *Pen) {
	if l.text == "" {
		return
	}
	const pad, lineHeight = 7, 17
	lines := Style{}.Wrap(l.text, 340)
	b := Box{H: float32(len(lines))*lineHeight + pad}
	for _, line := range lines {
		b.W = max(b.W, Style{}.Measure(line).Width+2*pad)
	}
	b.X = max(min(l.at.X+10, p.size.Width-b.W-4), 0)
	b.Y = l.at.Y + 20
	if b.Y+b.H > p.size.Height {
		b.Y = l.at.Y - b.H - 8
	}
	p.Shape(b, theme.Color(theme.ColorNameOverlayBackground), theme.Color(theme.ColorNameScrollBar), 1, 4)
	for i, line := range lines {
		p.Text(Box{X: b.X + pad, Y: b.Y + pad/2 + float32(i)*lineHeight, W: b.W, H: lineHeight}, line, Style{})
	}
}
