package inspector

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// slicesRow has a line on the picture for each edge of a nine-slice, which can be dragged.
type slicesRow struct {
	picturePad
	// held is the position in sides of the line that is dragged or under the pointer, or -1.
	held     int
	dragging bool
}

var sides = [4]string{"left", "top", "right", "bottom"}

func newSlicesRow(s slot) node {
	r := &slicesRow{picturePad: picturePad{slot: s}, held: -1}
	r.Draw, r.Min = r.draw, fyne.NewSize(0, padHeight)
	r.ExtendBaseWidget(r)
	r.box = look.Pad(r, margin, 3)
	return r
}

// line returns the X or the Y of a side's line.
func (r *slicesRow) line(side int) float32 {
	frame, scale := r.frame()
	width, _ := r.child(sides[side]).of(r.ws.Primary()).Float()
	by := float32(width) * scale
	return [...]float32{frame.X + by, frame.Y + by, frame.X + frame.W - by, frame.Y + frame.H - by}[side]
}

func (r *slicesRow) draw(pen *widgets.Pen) {
	if r.shown == nil {
		return
	}
	r.drawPicture(pen)
	all := pen.Bounds()
	for side := range sides {
		b, c := widgets.Box{X: r.line(side) - 0.75, W: 1.5, H: all.H}, color.Color(color.NRGBA{R: 0x3d, G: 0xe0, B: 0x7a, A: 0xff})
		if side%2 == 1 {
			b = widgets.Box{Y: r.line(side) - 0.75, W: all.W, H: 1.5}
		}
		if side == r.held {
			c = theme.Color(theme.ColorNameWarning)
		}
		pen.Fill(b, c, 0)
	}
}

// MouseMoved implements [desktop.Hoverable].
func (r *slicesRow) MouseMoved(e *desktop.MouseEvent) {
	if r.dragging {
		return
	}
	held, least := -1, 8.0
	for side := range sides {
		if d := math.Abs(float64(r.line(side) - [...]float32{e.Position.X, e.Position.Y}[side%2])); d < least {
			held, least = side, d
		}
	}
	if held != r.held {
		r.held = held
		r.Refresh()
	}
}

// MouseDown implements [desktop.Mouseable].
func (r *slicesRow) MouseDown(e *desktop.MouseEvent) {
	widgets.Focus(r)
	r.settle()
	r.MouseMoved(e)
	r.dragging = r.held >= 0
}

// Dragged implements [fyne.Draggable]. A line stops at the opposite one.
func (r *slicesRow) Dragged(e *fyne.DragEvent) {
	if !r.dragging {
		return
	}
	frame, scale := r.frame()
	at := e.Position
	width := float64([...]float32{at.X - frame.X, at.Y - frame.Y, frame.X + frame.W - at.X, frame.Y + frame.H - at.Y}[r.held] / scale)
	opposite, _ := r.child(sides[(r.held+2)%4]).of(r.ws.Primary()).Float()
	most := float64([...]int{r.size.X, r.size.Y}[r.held%2]) - opposite - 1
	r.child(sides[r.held]).preview(constant(scene.Number(max(min(math.Round(width), most), 0))))
}

// DragEnd implements [fyne.Draggable].
func (r *slicesRow) DragEnd() {
	if r.dragging {
		r.dragging = false
		r.commit()
	}
}

// TypedKey implements [fyne.Focusable].
func (r *slicesRow) TypedKey(key *fyne.KeyEvent) {
	if key.Name != fyne.KeyEscape || !r.dragging {
		widgets.PassKey(r, key)
		return
	}
	r.dragging = false
	r.cancel()
}

// Cursor implements [desktop.Cursorable].
func (r *slicesRow) Cursor() desktop.Cursor {
	if r.held < 0 {
		return desktop.DefaultCursor
	}
	return [...]desktop.Cursor{desktop.HResizeCursor, desktop.VResizeCursor}[r.held%2]
}

func (r *slicesRow) MouseIn(e *desktop.MouseEvent) { r.MouseMoved(e) }
func (r *slicesRow) MouseUp(*desktop.MouseEvent)   { r.DragEnd() }
func (r *slicesRow) MouseOut() {
	r.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(-99, -99)}})
}
func (*slicesRow) FocusGained()   {}
func (*slicesRow) FocusLost()     {}
func (*slicesRow) TypedRune(rune) {}
