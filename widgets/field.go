package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// Field is an entry that edits a value which lives elsewhere. Typing previews, Enter or leaving
// commits, and Escape cancels. All its callbacks may be nil.
type Field struct {
	widget.Entry
	// OnTyped is called with the text after each change that the user makes.
	OnTyped func(text string)
	// OnCommit and OnCancel end a run of typing.
	OnCommit, OnCancel func()
	// OnKey sees each key first, and returns whether it has dealt with it.
	OnKey func(*fyne.KeyEvent) bool
	// OnLeave is called when the field has lost the focus.
	OnLeave func()

	shown            string
	typing, showing  bool
	focused, clicked bool
	self             fyne.Widget
}

// NewField returns a field of one line.
func NewField() *Field {
	f := &Field{}
	f.extend(f)
	return f
}

func (f *Field) extend(self fyne.Widget) {
	f.self = self
	f.Wrapping = fyne.TextWrap(fyne.TextTruncateClip)
	f.ExtendBaseWidget(self)
	f.OnChanged = func(text string) {
		if f.showing {
			return
		}
		f.typing = true
		if f.OnTyped != nil {
			f.OnTyped(text)
		}
	}
}

// ShowText displays the value. While the user is typing, it is only kept for when that ends.
func (f *Field) ShowText(text string) {
	f.shown = text
	if !f.typing && f.Text != text {
		f.showing = true
		f.SetText(text)
		f.showing = false
		if f.focused && !f.MultiLine {
			f.SelectAll()
		}
	}
}

// Typing reports whether there is typing that has been neither committed nor cancelled.
func (f *Field) Typing() bool { return f.typing }

// Commit ends the typing, if there is any, and keeps it.
func (f *Field) Commit() { f.end(f.OnCommit) }

// Cancel ends the typing, if there is any, and drops it.
func (f *Field) Cancel() { f.end(f.OnCancel) }

func (f *Field) end(callback func()) {
	if !f.typing {
		return
	}
	f.typing = false
	if callback != nil {
		callback()
		f.ShowText(f.shown)
	}
}

// SelectAll selects the text, so that typing replaces it.
func (f *Field) SelectAll() { f.TypedShortcut(&fyne.ShortcutSelectAll{}) }

// AcceptsTab implements [fyne.Tabbable]: Tab always moves on.
func (*Field) AcceptsTab() bool { return false }

// TypedKey implements [fyne.Focusable].
func (f *Field) TypedKey(key *fyne.KeyEvent) {
	switch name := string(key.Name); {
	case f.OnKey != nil && f.OnKey(key):
	case key.Name == fyne.KeyEscape:
		f.Cancel()
		if c := canvasOf(f.self); c != nil {
			c.Unfocus()
		}
	case (key.Name == fyne.KeyReturn || key.Name == fyne.KeyEnter) && !f.MultiLine:
		f.Commit()
		f.SelectAll()
	case key.Name == fyne.KeySpace && !f.typing && !f.MultiLine && f.SelectedText() == f.Text:
		PassKey(f.self, key) // nobody starts a value with a space; if the focus stays, it is typed all the same
	case len(name) > 1 && name[0] == 'F' && strings.Trim(name[1:], "0123456789") == "":
		PassKey(f.self, key)
	default:
		f.Entry.TypedKey(key)
	}
}

// FocusGained implements [fyne.Focusable].
func (f *Field) FocusGained() {
	f.Entry.FocusGained()
	f.focused = true
	if !f.MultiLine && !f.typing {
		f.SelectAll()
	}
}

// FocusLost implements [fyne.Focusable].
func (f *Field) FocusLost() {
	f.focused = false
	f.Commit()
	f.Entry.TypedKey(&fyne.KeyEvent{Name: fyne.KeyHome}) // shows the start of a long text
	f.Entry.FocusLost()
	if f.OnLeave != nil {
		f.OnLeave()
	}
}

// MouseDown implements [desktop.Mouseable].
func (f *Field) MouseDown(e *desktop.MouseEvent) {
	f.clicked = !f.focused
	f.Entry.MouseDown(e)
}

// MouseUp implements [desktop.Mouseable]. The click that gives the focus selects everything.
func (f *Field) MouseUp(e *desktop.MouseEvent) {
	f.Entry.MouseUp(e)
	if f.clicked && !f.MultiLine && f.SelectedText() == "" {
		f.SelectAll()
	}
}

// wheelGuard takes the wheel away from an entry, which would otherwise swallow it.
type wheelGuard struct {
	Sketch
	to fyne.Scrollable
}

func (g *wheelGuard) Scrolled(e *fyne.ScrollEvent) { g.to.Scrolled(e) }

// NewForm returns a vertical scroller for content full of entries, over which the wheel still scrolls it.
func NewForm(content fyne.CanvasObject) *container.Scroll {
	guard := &wheelGuard{}
	guard.ExtendBaseWidget(guard)
	scroll := container.NewVScroll(container.New(layout.NewCustomPaddedLayout(0, 0, 0, theme.ScrollBarSmallSize()), container.NewStack(content, guard)))
	guard.to = scroll
	return scroll
}

// FocusIn gives the field the keyboard of its canvas. Unlike [Focus], it works before the field
// has first been painted.
func (f *Field) FocusIn(c fyne.Canvas) { c.Focus(f.self.(fyne.Focusable)) }
