package widgets

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

type outlineDrag int

const (
	dragNothing outlineDrag = iota
	dragThumb
	dragRows
	// dragCancelled lasts from Escape until the button is released.
	dragCancelled
)

// outlinePointer is what the mouse is doing in an outline.
type outlinePointer struct {
	// row is the row under the pointer.
	row int
	at  fyne.Position

	// pressed is the row that may be dragged, plus one. If late is set, it
	// becomes the only selected row unless it is dragged.
	pressed   int
	pressedAt fyne.Position
	late      bool
	clicks    Clicks
	// carried is the text of the row that is dragged, and onCanvas where that is.
	carried  string
	onCanvas fyne.Position

	drag outlineDrag
	// scroller scrolls while rows are dragged near an edge.
	scroller *fyne.Animation
}

// Clicks detects double clicks. Fyne's own way holds up every single click.
type Clicks struct {
	at   fyne.Position
	time time.Time
}

// Double notes a press, and reports whether it is the second of a double click.
func (c *Clicks) Double(at fyne.Position) bool {
	double := time.Since(c.time) < 400*time.Millisecond && (Box{X: c.at.X, Y: c.at.Y, W: 0, H: 0}).Centered(8).Contains(at)
	c.at = at
	c.time = time.Now()
	if double {
		c.time = time.Time{}
	}
	return double
}

// RowAt returns the row at a position of the outline, or -1.
func (o *Outline) RowAt(p fyne.Position) int {
	if i := max(int((float64(p.Y)+o.offset)/RowHeight), 0); i < o.Len() {
		return i
	}
	return -1
}

func (o *Outline) buttonAt(i int, p fyne.Position) int {
	row := o.Row(i)
	for j := range row.Buttons {
		if buttonBox(o.rowBox(i), row, j).Contains(p) {
			return j
		}
	}
	return -1
}

func (o *Outline) choose(i int, held fyne.KeyModifier) {
	o.cursor = i
	if o.OnSelect != nil {
		o.OnSelect(i, held)
	}
	o.Refresh()
}

// MouseDown implements [desktop.Mouseable].
func (o *Outline) MouseDown(e *desktop.MouseEvent) {
	hideTip(o)
	Focus(o)
	d := &o.pointer
	i := o.RowAt(e.Position)
	d.pressed = 0
	d.late = false
	d.pressedAt = e.Position
	d.drag = dragNothing
	o.stopScroller()
	var row Row
	if i >= 0 {
		row = o.Row(i)
	}
	switch {
	case e.Button == desktop.MouseButtonSecondary:
		if !row.Selected {
			o.choose(i, 0)
		}
	case e.Position.X > o.rowBox(0).W:
		if thumb := o.thumb(); e.Position.Y < thumb.Y || e.Position.Y > thumb.Y+thumb.H {
			o.moveThumb(e.Position.Y - thumb.Y - thumb.H/2)
		}
		d.drag = dragThumb
	case row.Foldable && o.OnFold != nil && o.foldBox(o.rowBox(i), row).Contains(e.Position):
		o.OnFold(i, e.Modifier)
	case i >= 0 && o.OnButton != nil && o.buttonAt(i, e.Position) >= 0:
		o.OnButton(i, o.buttonAt(i, e.Position), e.Modifier)
	case d.clicks.Double(e.Position) && i >= 0 && e.Modifier == 0 && o.OnActivate != nil:
		o.OnActivate(i)
	case (row.Selected || i >= 0 && o.OnPickUp != nil) && e.Modifier == 0 && o.OnDrop != nil:
		d.pressed = i + 1
		d.late = true
	default:
		d.pressed = i + 1
		o.choose(i, e.Modifier)
	}
}

// MouseUp implements [desktop.Mouseable].
func (o *Outline) MouseUp(e *desktop.MouseEvent) {
	d := &o.pointer
	if e.Button == desktop.MouseButtonSecondary && o.OnMenu != nil {
		o.OnMenu(o.RowAt(e.Position), e.AbsolutePosition)
	} else if d.late && d.drag == dragNothing && d.pressed > 0 && d.pressed <= o.Len() {
		o.choose(d.pressed-1, 0)
	}
	d.late = false
	if d.drag == dragThumb {
		d.drag = dragNothing
	}
}

func (o *Outline) moveThumb(dy float32) {
	o.offset += float64(dy/max(o.Size().Height-o.thumb().H, 1)) * o.maxOffset()
	o.Refresh()
}

// Dragged implements [fyne.Draggable].
func (o *Outline) Dragged(e *fyne.DragEvent) {
	d := &o.pointer
	d.at = e.Position
	moved := !(Box{X: d.pressedAt.X, Y: d.pressedAt.Y}).Centered(10).Contains(d.at)
	d.onCanvas = e.AbsolutePosition
	if d.drag == dragNothing && d.pressed > 0 && d.pressed <= o.Len() && o.OnDrop != nil && moved {
		d.carried = o.Row(d.pressed - 1).Text
		if o.OnPickUp != nil {
			o.OnPickUp(d.pressed - 1)
		}
		d.drag = dragRows
		d.clicks = Clicks{}
		d.late = false
		d.scroller = fyne.NewAnimation(time.Second, func(float32) { o.scrollAtEdge() })
		d.scroller.RepeatCount = fyne.AnimationRepeatForever
		d.scroller.Start()
	}
	switch d.drag {
	case dragThumb:
		o.moveThumb(e.Dragged.DY)
	case dragRows:
		if o.outside() {
			ShowDragged(o, d.carried, d.onCanvas)
		} else {
			ShowDragged(o, "", d.onCanvas)
		}
		o.Refresh()
	}
}

// outside reports whether the pointer has carried rows beside the outline, where they may be dropped.
func (o *Outline) outside() bool {
	return o.OnDropOutside != nil && (o.pointer.at.X < 0 || o.pointer.at.X >= o.Size().Width)
}

func (o *Outline) stopScroller() {
	if o.pointer.scroller != nil {
		o.pointer.scroller.Stop()
		o.pointer.scroller = nil
	}
}

func (o *Outline) scrollAtEdge() {
	y := o.pointer.at.Y
	if past := min(y-RowHeight, 0) + max(y-o.Size().Height+RowHeight, 0); past != 0 && o.pointer.drag == dragRows && !o.outside() {
		o.offset = min(max(o.offset+float64(past)/2, 0), o.maxOffset())
		o.Refresh()
	}
}

// dropTarget returns where the dragged rows would land. It is never kept, since rows can change during a drag.
func (o *Outline) dropTarget() (target int, place Place, allowed bool) {
	at := o.pointer.at
	at.Y = min(max(at.Y, 0), o.Size().Height-1)
	target = o.RowAt(at)
	place = Into
	if target >= 0 {
		switch fraction := (at.Y - o.rowBox(target).Y) / RowHeight; {
		case fraction < 0.25:
			place = Before
		case fraction > 0.75 && o.Row(target).Open && target+1 < o.Len():
			target++
			place = Before // the line there is above its first child
		case fraction > 0.75:
			place = After
		}
	}
	inside := at.X >= 0 && at.X < o.Size().Width
	return target, place, inside && (o.CanDrop == nil || o.CanDrop(target, place))
}

// DragEnd implements [fyne.Draggable].
func (o *Outline) DragEnd() {
	d := &o.pointer
	o.stopScroller()
	dropped := d.drag == dragRows
	d.drag = dragNothing
	d.pressed = 0
	d.row = -1
	hideTip(o)
	if dropped && o.outside() {
		o.OnDropOutside(d.onCanvas)
	} else if dropped {
		if target, place, allowed := o.dropTarget(); allowed {
			o.OnDrop(target, place)
		}
	}
	o.Refresh()
}

// Scrolled implements [fyne.Scrollable].
func (o *Outline) Scrolled(e *fyne.ScrollEvent) {
	hideTip(o)
	o.offset = min(max(o.offset-float64(e.Scrolled.DY)*2.5, 0), o.maxOffset())
	o.pointer.row = o.RowAt(e.Position)
	o.Refresh()
}

// MouseIn implements [desktop.Hoverable].
func (o *Outline) MouseIn(e *desktop.MouseEvent) { o.MouseMoved(e) }

// MouseMoved implements [desktop.Hoverable].
func (o *Outline) MouseMoved(e *desktop.MouseEvent) {
	i := o.RowAt(e.Position)
	tip := ""
	if i >= 0 {
		row := o.Row(i)
		tip = row.Tip
		if o.buttonAt(i, e.Position) >= 0 {
			tip = row.Buttons[o.buttonAt(i, e.Position)].Tip
		}
	}
	ShowTip(o, tip, e.AbsolutePosition)
	if i != o.pointer.row {
		o.pointer.row = i
		o.Refresh()
	}
}

// MouseOut implements [desktop.Hoverable].
func (o *Outline) MouseOut() {
	hideTip(o)
	o.pointer.row = -1
	o.Refresh()
}

// FocusGained implements [fyne.Focusable].
func (o *Outline) FocusGained() {
	o.focused = true
	o.Refresh()
}

// FocusLost implements [fyne.Focusable].
func (o *Outline) FocusLost() {
	o.focused = false
	o.Refresh()
}

// TypedRune implements [fyne.Focusable].
func (*Outline) TypedRune(rune) {}

// TypedKey implements [fyne.Focusable].
func (o *Outline) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeyEscape && o.pointer.drag == dragRows {
		o.pointer.drag = dragCancelled
		o.Refresh()
		return
	}
	if o.OnKey != nil && o.OnKey(key) {
		return
	}
	switch i := o.Current(); {
	case o.Step(key):
	case i >= 0 && o.OnActivate != nil && (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter):
		o.OnActivate(i)
	case key.Name == fyne.KeyHome:
		o.stepTo(0)
	case key.Name == fyne.KeyEnd:
		o.stepTo(o.Len() - 1)
	case i >= 0 && o.OnFold != nil && (key.Name == fyne.KeyLeft || key.Name == fyne.KeyRight):
		o.sideways(i, key.Name == fyne.KeyRight)
	default:
		PassKey(o, key)
	}
}

// Step moves the current row for Up, Down, Page Up and Page Down, and reports whether the key
// was one of those. A search field calls it to steer its results.
func (o *Outline) Step(key *fyne.KeyEvent) bool {
	page := max(int(o.Size().Height/RowHeight)-1, 1)
	by := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}[key.Name]
	if by != 0 {
		o.stepTo(o.Current() + by)
	}
	return by != 0
}

func (o *Outline) stepTo(i int) {
	if o.Len() > 0 {
		i = min(max(i, 0), o.Len()-1)
		o.reveal = i + 1
		o.choose(i, Modifiers()&fyne.KeyModifierShift)
	}
}

// sideways opens a row or enters it, or closes it or leaves for its parent.
func (o *Outline) sideways(i int, inward bool) {
	switch row := o.Row(i); {
	case row.Foldable && row.Open != inward:
		o.OnFold(i, Modifiers())
	case inward && row.Foldable:
		o.stepTo(i + 1)
	case !inward && row.Depth > 0:
		for i > 0 && o.Row(i).Depth >= row.Depth {
			i--
		}
		o.stepTo(i)
	}
}
