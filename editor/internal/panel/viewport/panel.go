// Package viewport is the panel that shows the scene as the host draws it, with the tools that
// edit it by hand.
package viewport

import (
	"fmt"
	"image"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// Panel is the viewport with its toolbar.
type Panel struct {
	Object fyne.CanvasObject

	*surface
	commands *command.Table
	screen   *widgets.Button
	zoom     *widgets.Button
	// playing, wasGame and wasAll bring back the view that play mode replaced.
	playing, wasGame, wasAll bool
	// pointed is where in the world the context menu was opened, while that is open.
	pointed *geom.Vec2
}

// New returns the panel, and adds its commands to the table.
func New(bench *workbench.Workbench) *Panel {
	ws := bench.Workspace
	commands := bench.Commands
	p := &Panel{surface: newSurface(bench), commands: commands}
	p.changed = p.refresh
	p.menu = p.showMenu
	p.addViewCommands()
	p.addToolCommands()
	commands.OnUnbound = func(key command.Key) {
		if key.Name == fyne.KeySpace && p.inside { // to pan, wherever the focus was
			widgets.Focus(p.surface)
			p.space = true
		}
	}

	p.screen = widgets.NewButton(look.Canvas, "", "The size of the game's screen", func() { look.ShowMenu(p.screenMenu(), p.screen) })
	p.zoom = widgets.NewButton(nil, "", "Zoom to 100%", func() { commands.Run(actualSize) })
	var align *widgets.Button
	align = widgets.NewButton(look.Align, "", "Align and distribute", func() { look.ShowMenu(commands.Menu(command.AlignMenu), align) })
	p.screen.Trailing = look.Down
	p.zoom.Min.Width = 48
	left := container.NewHBox()
	for i, group := range toolbar {
		if i > 0 {
			left.Add(look.Divider())
		}
		for _, id := range group {
			left.Add(commands.Button(id))
		}
	}
	left.Add(align)
	right := container.NewHBox(commands.Button(command.FrameSelection), p.zoom, p.newLanguageButton(), p.screen)
	bar := container.NewBorder(nil, nil, left, right)
	p.Object = look.Docked(look.Column(0, container.NewHScroll(look.Pad(bar, 4, 3)), p.banner()), p.surface, nil)

	ws.Switched.Listen(p.followPlay)
	bench.Tools.Changed.Listen(p.refresh)
	bench.Tools.Changed.Listen(ws.Host.Invalidate) // for the tool's preview
	ws.Host.Drawn.Listen(p.refreshLabels)
	ws.Dropped.Listen(p.drop)
	ws.Host.Resumed.Listen(func() {
		if p.game {
			widgets.Focus(p.surface)
		}
	})
	installPickTool(p.surface)
	p.refreshLabels()
	return p
}

func (p *Panel) canvas() fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(p.surface) }

func (p *Panel) refresh() {
	p.refreshLabels()
	p.commands.Refresh()
	p.Refresh()
}

func (p *Panel) refreshLabels() {
	set := func(b *widgets.Button, text string) {
		if b.Text != text {
			b.Text = text
			b.Refresh()
		}
	}
	set(p.screen, fmt.Sprintf("%d × %d", p.ws.Screen().X, p.ws.Screen().Y))
	set(p.zoom, fmt.Sprintf("%.0f%%", p.ToView().X.Len()*100))
}

// followPlay gives play mode the Game view and the keyboard.
func (p *Panel) followPlay() {
	if p.playing == p.ws.Playing() {
		return
	}
	p.playing = !p.playing
	if p.playing {
		p.wasGame = p.game
		p.wasAll = p.all
		widgets.Focus(p.surface)
	}
	p.setAll(!p.playing && p.wasAll)
	p.setGame(p.playing || p.wasGame)
}

func (p *Panel) screenMenu() *fyne.Menu {
	menu := fyne.NewMenu("")
	choose := func(size image.Point, fill bool) {
		p.setAll(false)
		p.fill = fill
		p.ws.SetScreen(size)
		p.setGame(p.game || fill)
	}
	ticked := p.fill
	add := func(name string, size image.Point) {
		current := size == p.ws.Screen() && !ticked
		ticked = ticked || current
		menu.Items = append(menu.Items, &fyne.MenuItem{
			Label: fmt.Sprintf("%s   %d × %d", name, size.X, size.Y), Checked: current, Action: func() { choose(size, false) },
		})
	}
	own := []image.Point{p.ws.Settings.Window.Size}
	for _, size := range p.ws.Settings.Screens {
		if !slices.Contains(own, size) {
			own = append(own, size)
		}
	}
	for _, size := range own {
		add("Project", size)
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	for _, preset := range session.ScreenPresets {
		add(preset.Name, preset.Size)
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator(),
		&fyne.MenuItem{Label: "Fill the Viewport", Checked: p.fill, Action: func() { choose(p.ws.Screen(), true) }},
		fyne.NewMenuItem("Custom…", func() {
			now := fmt.Sprintf("%dx%d", p.ws.Screen().X, p.ws.Screen().Y)
			dialogs.Prompt(p.canvas(), "Screen size", "Width and height in pixels.", now, func(text string) error {
				size, err := scene.ParseScreen(text)
				if err == nil {
					choose(size, false)
				}
				return err
			})
		}))
	return menu
}

func (p *Panel) showMenu(at fyne.Position) {
	here := p.toWorld(p.pointer)
	add := p.commands.Menu(command.AddMenu)
	p.point(add, here)
	menu := fyne.NewMenu("", &fyne.MenuItem{Label: "Add Here", ChildMenu: add}, fyne.NewMenuItemSeparator())
	for _, id := range []command.ID{
		command.Cut, command.Copy, command.Paste, command.Duplicate, command.Delete, command.ToggleLock, command.ToggleHidden, command.ToggleSolo,
	} {
		menu.Items = append(menu.Items, p.commands.Item(id))
	}
	p.commands.PopUp(menu, at)
}

// point makes the items of a menu, and of its submenus, act at a point of the world.
func (p *Panel) point(menu *fyne.Menu, at geom.Vec2) {
	for _, item := range menu.Items {
		if item.ChildMenu != nil {
			p.point(item.ChildMenu, at)
		} else if action := item.Action; action != nil {
			item.Action = func() {
				p.pointed = &at
				action()
				p.pointed = nil
			}
		}
	}
}

// Spot returns where a new entity belongs: under the selected one, in the middle of the view. From
// the context menu, it belongs at the pointer, as a dropped image does.
func (p *Panel) Spot() (parent scene.Handle, at geom.Vec2, pointed bool) {
	if p.pointed != nil {
		return p.ws.Container(), *p.pointed, true
	}
	return p.ws.Primary(), p.toWorld(p.Area().Center()), false
}

func (p *Panel) drop(d session.Drop) {
	local, inside := look.Holds(p.surface, d.At.X, d.At.Y)
	names := slices.DeleteFunc(slices.Clone(d.Assets), func(name string) bool { return !ops.Placeable(name) })
	if !inside || len(names) == 0 {
		return
	}
	parent := p.ws.Container()
	p.ws.Create("Add "+names[0], func(tx *scene.Tx) (created []scene.Handle, err error) {
		for i, name := range names {
			at := tool.OnGrid(p.ws.Prefs.Aids, p.toWorld(vec(local).Add(even(float64(24*i)))))
			h, err := ops.CreateFromAsset(tx, p.ws.Measurer, name, parent, at)
			if err != nil {
				return nil, err
			}
			created = append(created, h)
		}
		return created, nil
	})
	widgets.Focus(p.surface)
}
