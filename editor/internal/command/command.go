// Package command is the one table of what the editor can be told to do. Menus, shortcuts,
// toolbar buttons and the command palette are all made from it.
package command

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
)

// Ctrl is Control, or Command on macOS.
const (
	Ctrl  = fyne.KeyModifierShortcutDefault
	Shift = fyne.KeyModifierShift
)

// Key is a key with modifiers.
type Key struct {
	Name fyne.KeyName
	With fyne.KeyModifier
}

// String returns the key as a tooltip shows it.
func (k Key) String() string {
	text := string(k.Name)
	if k.With&Shift != 0 {
		text = "Shift+" + text
	}
	switch {
	case k.With&Ctrl == 0:
		return text
	case runtime.GOOS == "darwin":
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
	// Path is its place in the menus, such as "Entity/Add/Sprite", and its name in the table.
	Path string
	// Apart puts a line above it in its menu.
	Apart bool
	// Keys are its shortcuts; menus show the first.
	Keys []Key
	Icon fyne.Resource
	// Enabled and Checked may be nil, for always and never.
	Enabled, Checked func() bool
	Run              func()
}

// Title returns the last part of the path.
func (c *Command) Title() string { return c.Path[strings.LastIndex(c.Path, "/")+1:] }

// Can reports whether the command is enabled.
func (c *Command) Can() bool { return c.Enabled == nil || c.Enabled() }

// On reports whether the command is checked.
func (c *Command) On() bool { return c.Checked != nil && c.Checked() }

// Table holds the commands in the order of the menus.
type Table struct {
	window   fyne.Window
	commands []*Command
	// views bring whatever shows the commands' states up to date.
	views []func()
	// OnUnbound hears of keys that have no command, and OnRefused of those whose command is disabled.
	OnUnbound func(Key)
	OnRefused func(*Command)
}

// NewTable returns an empty table for a window.
func NewTable(window fyne.Window) *Table {
	return &Table{window: window, OnUnbound: func(Key) {}, OnRefused: func(*Command) {}}
}

// Add appends commands.
func (t *Table) Add(commands ...Command) {
	for _, c := range commands {
		t.commands = append(t.commands, &c)
	}
}

// All returns the commands. The caller must not change the slice.
func (t *Table) All() []*Command { return t.commands }

// Get returns the command at a path, which must exist.
func (t *Table) Get(path string) *Command {
	i := slices.IndexFunc(t.commands, func(c *Command) bool { return c.Path == path })
	if i < 0 {
		panic("command: there is no " + path)
	}
	return t.commands[i]
}

// Run runs the command at a path, if it is enabled.
func (t *Table) Run(path string) {
	if c := t.Get(path); c.Can() {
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
	switch i := slices.IndexFunc(t.commands, func(c *Command) bool { return slices.Contains(c.Keys, key) }); {
	case canvas.Overlays().Top() != nil:
	case i < 0:
		t.OnUnbound(key)
	case t.commands[i].Can():
		t.Run(t.commands[i].Path)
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
