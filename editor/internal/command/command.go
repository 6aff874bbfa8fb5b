// Package command is the one table of what the editor can be told to do. Menus, shortcuts,
// toolbar buttons and the command palette are all made from it.
package command

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Ctrl is Control, or Command on macOS.
const (
	Ctrl  = fyne.KeyModifierShortcutDefault
	Shift = fyne.KeyModifierShift
	// ClickCtrl is Ctrl in the event of a mouse, where Fyne has Control for Command.
	ClickCtrl = Ctrl | fyne.KeyModifierControl
)

// Key is a key with modifiers.
type Key struct {
	Name fyne.KeyName
	With fyne.KeyModifier
}

// Plain returns a command's one key, with no modifier.
func Plain(name fyne.KeyName) []Key { return []Key{{Name: name}} }

// WithShift returns a command's one key, with Shift.
func WithShift(name fyne.KeyName) []Key { return []Key{{Name: name, With: Shift}} }

// WithCtrl returns a command's one key, with Ctrl.
func WithCtrl(name fyne.KeyName) []Key { return []Key{{Name: name, With: Ctrl}} }

// WithCtrlShift returns a command's one key, with Ctrl and Shift.
func WithCtrlShift(name fyne.KeyName) []Key { return []Key{{Name: name, With: Ctrl | Shift}} }

// String returns the key as a tooltip shows it.
func (k Key) String() string {
	text := string(k.Name)
	if k.With&Shift != 0 {
		text = "Shift+" + text
	}
	switch {
	case k.With&ClickCtrl == 0:
		return text
	case k.With&fyne.KeyModifierSuper != 0:
		return "Cmd+" + text
	}
	return "Ctrl+" + text
}

// shortcut returns what Fyne makes of the key. It has types of its own for the usual editing keys.
func (k Key) shortcut() fyne.Shortcut {
	if k.With == Ctrl {
		clipboard := fyne.CurrentApp().Clipboard()
		if s, ok := map[fyne.KeyName]fyne.Shortcut{
			fyne.KeyZ: &fyne.ShortcutUndo{}, fyne.KeyY: &fyne.ShortcutRedo{}, fyne.KeyA: &fyne.ShortcutSelectAll{},
			fyne.KeyX: &fyne.ShortcutCut{Clipboard: clipboard}, fyne.KeyC: &fyne.ShortcutCopy{Clipboard: clipboard},
			fyne.KeyV: &fyne.ShortcutPaste{Clipboard: clipboard},
		}[k.Name]; ok {
			return s
		}
	}
	return &desktop.CustomShortcut{KeyName: k.Name, Modifier: k.With}
}

// Command is one thing to do.
type Command struct {
	ID    ID
	Title string
	// Menu is set by [Table.Add].
	Menu *Menu
	// Apart puts a line above it in its menu.
	Apart bool
	// Keys are its shortcuts; menus show the first.
	Keys []Key
	Icon fyne.Resource
	// Enabled and Checked may be nil, for always and never.
	Enabled, Checked func() bool
	Run              func()
}

// Trail returns the titles of the menus that lead to the command, and then its own.
func (c *Command) Trail() []string {
	titles := []string{c.Title}
	for m := c.Menu; m != nil; m = m.Parent {
		titles = slices.Insert(titles, 0, m.Title)
	}
	return titles
}

// Can reports whether the command is enabled.
func (c *Command) Can() bool { return c.Enabled == nil || c.Enabled() }

// On reports whether the command is checked.
func (c *Command) On() bool { return c.Checked != nil && c.Checked() }

// Table holds the commands in the order of the menus.
type Table struct {
	window   fyne.Window
	commands []*Command
	byID     map[ID]*Command
	// views bring whatever shows the commands' states up to date.
	views []func()
	// OnUnbound hears of keys that have no command, and OnRefused of those whose command is disabled.
	OnUnbound func(Key)
	OnRefused func(*Command)
	// OnOverlay hears of keys while a dialog or a picker is open and nothing in it has the focus.
	OnOverlay func(Key)
}

// NewTable returns an empty table for a window.
func NewTable(window fyne.Window) *Table {
	return &Table{window: window, byID: map[ID]*Command{}, OnUnbound: func(Key) {}, OnRefused: func(*Command) {}, OnOverlay: func(Key) {}}
}

// Add appends commands to a menu. Each must have an ID of its own.
func (t *Table) Add(menu *Menu, commands ...Command) {
	for _, c := range commands {
		if c.ID == "" || t.byID[c.ID] != nil {
			panic(fmt.Sprintf("command: the ID %q of %s is empty or taken", c.ID, c.Title))
		}
		c.Menu = menu
		t.commands = append(t.commands, &c)
		t.byID[c.ID] = &c
	}
}

// Canvas returns that of the table's window.
func (t *Table) Canvas() fyne.Canvas { return t.window.Canvas() }

// All returns the commands. The caller must not change the slice.
func (t *Table) All() []*Command { return t.commands }

// Get returns a command, which must exist.
func (t *Table) Get(id ID) *Command {
	if t.byID[id] == nil {
		panic("command: there is no " + id)
	}
	return t.byID[id]
}

// Run runs a command, if it is enabled.
func (t *Table) Run(id ID) {
	if c := t.Get(id); c.Can() {
		c.Run()
		t.Refresh()
	}
}

// Refresh makes menus and buttons show which commands are enabled and checked.
func (t *Table) Refresh() {
	for _, view := range t.views {
		view()
	}
}

// Press runs the command of a key. A text field keeps the editing keys for itself, and a dialog
// all of them.
func (t *Table) Press(key Key) {
	canvas := t.window.Canvas()
	if field, ok := canvas.Focused().(textField); ok && keptBy(field, key) {
		field.TypedShortcut(key.shortcut())
		return
	}
	game, ok := canvas.Focused().(interface{ KeepsEditingKeys() bool })
	if _, other := key.shortcut().(*desktop.CustomShortcut); ok && !other && game.KeepsEditingKeys() {
		return // it has had the keys themselves
	}
	switch i := slices.IndexFunc(t.commands, func(c *Command) bool { return slices.Contains(c.Keys, key) }); {
	case canvas.Overlays().Top() != nil && canvas.Focused() == nil:
		t.OnOverlay(key)
	case canvas.Overlays().Top() != nil:
	case i < 0:
		t.OnUnbound(key)
	case t.commands[i].Can():
		t.Run(t.commands[i].ID)
	default:
		t.OnRefused(t.commands[i])
	}
}

type textField interface {
	fyne.Shortcutable
	Typing() bool
}

func keptBy(field textField, key Key) bool {
	switch key.shortcut().(type) {
	case *fyne.ShortcutUndo, *fyne.ShortcutRedo:
		return field.Typing() // otherwise it is the scene's last step that is meant
	case *desktop.CustomShortcut:
		return slices.Contains([]fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyBackspace}, key.Name)
	}
	return true
}
