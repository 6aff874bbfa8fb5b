package inspector

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

func controlEditor(s slot) editor {
	b, show := chooser(func(*widgets.Button) { s.askControl(func(name string) { s.set(scene.Text(name)) }) })
	b.Trailing = look.Keyboard.In(mutedTone)
	return editor{object: b, show: func() {
		v, mixed := s.value()
		show(v.Text(), mixed)
	}}
}

// gamepadPoll is how often the gamepads are looked at, which send the window no events.
const gamepadPoll = 30 * time.Millisecond

// askControl waits for the user to press a key or a button.
func (b *binding) askControl(bind func(name string)) {
	var d *dialogs.Dialog
	accept := b.whileSelected(func(name string) error {
		bind(name)
		return nil
	})
	c := &catcher{control: b.input.Control, caught: func(name string) { d.Finish(accept(name)) }}
	c.Draw = c.draw
	c.Min.Height = 84
	c.ExtendBaseWidget(c)
	fromList := dialogs.Choice{Title: "Choose from a List…", Run: func() {
		d.Close()
		rows := controlRows()
		dialogs.Pick(b.canvas(), "Find a key or a button", rows, func(i int) { _ = accept(rows[i].Text) }) // a picker closes with its selection
	}}
	d = dialogs.Show(b.canvas(), "Bind a control", c, fromList, dialogs.Choice{Title: "Cancel"})
	b.canvas().Focus(c)

	before := b.input.Gamepads()
	var poll func()
	poll = func() {
		if !d.Open() {
			return
		}
		held := b.input.Gamepads()
		if i := slices.IndexFunc(held, func(name string) bool { return !slices.Contains(before, name) }); i >= 0 {
			c.caught(held[i])
		}
		before = held
		b.ws.After(gamepadPoll, poll)
	}
	b.ws.After(gamepadPoll, poll)
}

func controlRows() (rows []widgets.Row) {
	for i, names := range [][]string{controls.Buttons, controls.Sticks, controls.Mouse, controls.Keys} {
		for _, name := range names {
			rows = append(rows, widgets.Row{Text: name, Note: [...]string{"gamepad", "gamepad", "mouse", "keyboard"}[i]})
		}
	}
	return rows
}

// catcher takes the next key, Escape and Tab too, or a click on itself.
type catcher struct {
	widgets.Sketch
	control func() string
	caught  func(name string)
	// pressed is the key that is down. It counts once it comes up, or its repeats would reach what lies behind.
	pressed string
}

func (c *catcher) draw(p *widgets.Pen) {
	all := p.Bounds()
	p.Shape(all.Inset(1), theme.Color(theme.ColorNameInputBackground), theme.Color(theme.ColorNamePrimary), 1, 6)
	p.Text(widgets.Box{Y: 18, W: all.W, H: 24}, "Press a key, or a button or stick of a gamepad", widgets.Style{Bold: true, Align: fyne.TextAlignCenter})
	p.Text(widgets.Box{Y: 42, W: all.W, H: 24}, "For a mouse button, click here with it", widgets.Style{Color: look.Muted(), Align: fyne.TextAlignCenter})
}

func (c *catcher) release() {
	if _, known := controls.Lookup(c.pressed); known {
		c.caught(c.pressed)
	}
	c.pressed = ""
}

func (c *catcher) KeyDown(*fyne.KeyEvent)        { c.pressed = c.control() }
func (c *catcher) KeyUp(*fyne.KeyEvent)          { c.release() }
func (c *catcher) MouseDown(*desktop.MouseEvent) { c.pressed = c.control() }
func (c *catcher) MouseUp(*desktop.MouseEvent)   { c.release() }
func (*catcher) AcceptsTab() bool                { return true }
func (*catcher) FocusGained()                    {}
func (*catcher) FocusLost()                      {}
func (*catcher) TypedRune(rune)                  {}
func (*catcher) TypedKey(*fyne.KeyEvent)         {}
