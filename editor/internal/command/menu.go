package command

import (
	"runtime"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/widgets"
)

// Menu returns the commands of a menu, as they stand now.
func (t *Table) Menu(m *Menu) *fyne.Menu { return t.menu(m, func(*Command, *fyne.MenuItem) {}) }

// menu calls made for each item that is a command.
func (t *Table) menu(m *Menu, made func(*Command, *fyne.MenuItem)) *fyne.Menu {
	menu := fyne.NewMenu(m.Title)
	var submenus []*Menu
	for _, c := range t.commands {
		submenu := c.Menu.below(m)
		if c.Menu != m && (submenu == nil || slices.Contains(submenus, submenu)) {
			continue
		}
		if c.Apart && len(menu.Items) > 0 {
			menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
		}
		if submenu != nil {
			submenus = append(submenus, submenu)
			menu.Items = append(menu.Items, &fyne.MenuItem{Label: submenu.Title, ChildMenu: t.menu(submenu, made)})
			continue
		}
		item := t.Item(c.ID)
		made(c, item)
		menu.Items = append(menu.Items, item)
	}
	return menu
}

// Item returns a menu item for a command.
func (t *Table) Item(id ID) *fyne.MenuItem {
	c := t.Get(id)
	item := &fyne.MenuItem{Label: c.Title, Disabled: !c.Can(), Checked: c.On(), Action: func() { t.Run(id) }}
	// The menus of macOS would take a plain key even from a text field.
	if len(c.Keys) > 0 && (c.Keys[0].With&ClickCtrl != 0 || runtime.GOOS != "darwin") {
		item.Shortcut = c.Keys[0].shortcut()
		item.Label = item.Label + "    " // Fyne leaves no gap between the two
	}
	return item
}

// Install gives the window its main menu and its keys.
func (t *Table) Install() *fyne.MainMenu {
	main := fyne.NewMainMenu()
	items := map[*Command]*fyne.MenuItem{}
	canvas := t.window.Canvas()
	for _, m := range menuBar {
		main.Items = append(main.Items, t.menu(m, func(c *Command, item *fyne.MenuItem) {
			items[c] = item
			if item.Shortcut != nil && c.Keys[0].With&Ctrl != 0 {
				item.Action = func() { t.Press(c.Keys[0]) } // Fyne runs it for the key too, whatever has the focus
			}
			item.IsQuit = c.ID == Quit
		}))
	}
	for _, c := range t.commands {
		for _, key := range c.Keys {
			if key.With&Ctrl != 0 {
				canvas.AddShortcut(key.shortcut(), func(fyne.Shortcut) { t.Press(key) })
			}
		}
	}
	canvas.SetOnTypedKey(func(e *fyne.KeyEvent) {
		// A click on a submenu leaves the menu open with no focus, so its Escape comes here.
		if menus, ok := canvas.(interface{ DismissMenu() bool }); !ok || e.Name != fyne.KeyEscape || !menus.DismissMenu() {
			t.Press(Key{e.Name, widgets.Modifiers() & Shift})
		}
	})
	t.window.SetMainMenu(main)
	t.views = append(t.views, func() {
		changed := false
		for c, item := range items {
			if disabled, checked := !c.Can(), c.On(); item.Disabled != disabled || item.Checked != checked {
				item.Disabled = disabled
				item.Checked = checked
				changed = true
			}
		}
		if changed {
			main.Refresh()
		}
	})
	return main
}

// Button returns a toolbar button for a command: its icon, or else its title.
func (t *Table) Button(id ID) *widgets.Button {
	c := t.Get(id)
	text := ""
	tip := c.Title
	if c.Icon == nil {
		text = c.Title
	}
	if len(c.Keys) > 0 {
		tip += " (" + c.Keys[0].String() + ")"
	}
	b := widgets.NewButton(c.Icon, text, tip, func() { t.Run(id) })
	t.views = append(t.views, func() {
		if disabled, on := !c.Can(), c.On(); b.Disabled != disabled || b.On != on {
			b.Disabled = disabled
			b.On = on
			b.Refresh()
		}
	})
	return b
}

// PopUp shows a menu at a position of the window.
func (t *Table) PopUp(menu *fyne.Menu, at fyne.Position) {
	widget.ShowPopUpMenuAtPosition(menu, t.window.Canvas(), at)
}

// ShowPalette lets the user find any enabled command by typing.
func (t *Table) ShowPalette() {
	enabled := slices.DeleteFunc(slices.Clone(t.commands), func(c *Command) bool { return !c.Can() })
	rows := make([]widgets.Row, len(enabled))
	for i, c := range enabled {
		rows[i].Text = strings.Join(c.Trail(), " › ")
		if len(c.Keys) > 0 {
			rows[i].Note = c.Keys[0].String()
		}
	}
	const width = 480
	canvas := t.window.Canvas()
	widgets.ShowPicker(canvas, widgets.Box{X: (canvas.Size().Width - width) / 2, Y: 64, W: width, H: 380}, "Type a command", rows,
		func(i int) { t.Run(enabled[i].ID) })
}
