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
func New(ws *session.Workspace, commands *command.Table) *Panel {
	p := &Panel{surface: newSurface(ws), commands: commands}
	p.changed, p.menu = p.refresh, p.showMenu
	p.addCommands()
	commands.OnUnbound = func(key command.Key) {
		if key.Name == fyne.KeySpace && p.inside { // to pan, wherever the focus was
			widgets.Focus(p.surface)
			p.space = true
		}
	}

	p.screen = widgets.NewButton(look.Canvas, "", "The size of the game's screen", func() { look.ShowMenu(p.screenMenu(), p.screen) })
	p.zoom = widgets.NewButton(nil, "", "Zoom to 100%", func() { commands.Run("View/Actual Size") })
	var align *widgets.Button
	align = widgets.NewButton(look.Align, "", "Align and distribute", func() { look.ShowMenu(commands.Menu("Entity/Align"), align) })
	p.screen.Trailing = look.Down
	p.zoom.Min.Width = 48
	left := container.NewHBox()
	for _, path := range []string{
		"View/Scene", "View/Game", "View/All Screens", "", "Tools/Move", "Tools/Rotate", "Tools/Scale", "Tools/Rect", "",
		"Tools/Grid", "Tools/Smart Guides", "Tools/Pixel Snap",
	} {
		if path == "" {
			left.Add(look.Divider())
		} else {
			left.Add(commands.Button(path))
		}
	}
	left.Add(align)
	bar := container.NewBorder(nil, nil, left, container.NewHBox(commands.Button("View/Frame Selection"), p.zoom, p.newLanguageButton(), p.screen))
	p.Object = look.Docked(look.Column(0, look.Pad(bar, 4, 3), p.banner()), p.surface, nil)

	ws.Switched.Listen(p.followPlay)
	ws.Host.Drawn.Listen(p.refreshLabels)
	ws.Dropped.Listen(p.drop)
	p.refreshLabels()
	return p
}

func (p *Panel) addCommands() {
	aids := &p.ws.Prefs.Aids
	toggle := func(path string, icon fyne.Resource, flag *bool, apart bool, keys ...command.Key) command.Command {
		return command.Command{Path: path, Icon: icon, Apart: apart, Keys: keys, Checked: func() bool { return *flag }, Run: func() {
			*flag = !*flag
			p.setGame(p.game)
		}}
	}
	use := func(t tool, icon fyne.Resource, key fyne.KeyName) command.Command {
		return command.Command{
			Path: "Tools/" + t.name, Icon: icon, Keys: []command.Key{{Name: key}}, Checked: func() bool { return p.tool.name == t.name && !p.ws.Painting() },
			Run: func() {
				p.tool = t
				p.ws.SetBrush(ops.NoTileTool, p.ws.Brush.Stamp)
			},
		}
	}
	zoom := func(title string, key fyne.KeyName, factor func(now float64) float64) command.Command {
		return command.Command{Path: "View/" + title, Keys: []command.Key{{Name: key, With: command.Ctrl}}, Enabled: func() bool { return !p.game }, Run: func() {
			_, now := p.sceneLens()
			p.zoomAt(p.area().Center(), factor(now))
		}}
	}
	p.commands.Add(
		command.Command{Path: "View/Scene", Keys: []command.Key{{Name: fyne.Key1, With: command.Ctrl}}, Checked: func() bool { return !p.game }, Run: func() { p.setGame(false) }},
		command.Command{Path: "View/Game", Keys: []command.Key{{Name: fyne.Key2, With: command.Ctrl}}, Checked: func() bool { return p.game && !p.all }, Run: func() {
			p.setAll(false)
			p.setGame(true)
		}},
		command.Command{
			Path: "View/All Screens", Icon: look.Screens, Keys: []command.Key{{Name: fyne.Key3, With: command.Ctrl}},
			Enabled: func() bool { return !p.ws.Playing() }, Checked: func() bool { return p.all }, Run: func() {
				p.setAll(true)
				p.setGame(true)
			},
		},
		command.Command{Path: "View/Frame Selection", Apart: true, Icon: look.Fit, Keys: []command.Key{{Name: fyne.KeyF}}, Run: p.frameSelection},
		zoom("Zoom In", fyne.KeyEqual, func(float64) float64 { return 1.5 }),
		zoom("Zoom Out", fyne.KeyMinus, func(float64) float64 { return 1 / 1.5 }),
		zoom("Actual Size", fyne.Key0, func(now float64) float64 { return 1 / now }),
		toggle("View/Rulers", nil, &aids.Rulers, true),
		toggle("View/Shapes", nil, &aids.Shapes, false),
		command.Command{
			Path: "View/Preview Animations", Icon: look.Play, Keys: []command.Key{{Name: fyne.KeyP}},
			Enabled: func() bool { return !p.ws.Playing() }, Checked: p.ws.Host.Animating, Run: p.ws.Host.ToggleAnimating,
		},
		use(moveTool, look.Move, fyne.KeyW), use(rotateTool, look.Rotate, fyne.KeyE), use(scaleTool, look.Scale, fyne.KeyR), use(rectTool, look.Rect, fyne.KeyT),
		toggle("Tools/Grid", look.Grid, &aids.Grid, true, command.Key{Name: fyne.KeyG}),
		command.Command{Path: "Tools/Grid Size…", Run: p.askGridSize},
		toggle("Tools/Smart Guides", look.Guides, &aids.Guides, false),
		toggle("Tools/Pixel Snap", look.Pixels, &aids.PixelSnap, false),
	)
}

func (p *Panel) canvas() fyne.Canvas { return fyne.CurrentApp().Driver().CanvasForObject(p.surface) }

func (p *Panel) askGridSize() {
	aids := &p.ws.Prefs.Aids
	dialogs.Prompt(p.canvas(), "Grid size", "The distance between lines, in world units.", number(aids.GridSize), func(text string) error {
		size, err := widgets.ParseNumber(text)
		if err == nil {
			aids.Grid = true
			aids.GridSize = max(size, 0.001)
			p.refresh()
		}
		return err
	})
}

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
	set(p.zoom, fmt.Sprintf("%.0f%%", p.toView().X.Len()*100))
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

var screenPresets = []struct {
	name string
	size image.Point
}{
	{"HD", image.Pt(1280, 720)}, {"Desktop", image.Pt(1920, 1080)}, {"4K", image.Pt(3840, 2160)}, {"Ultrawide", image.Pt(2560, 1080)},
	{"Handheld", image.Pt(1280, 800)}, {"Tablet", image.Pt(2048, 1536)}, {"Phone", image.Pt(1080, 2340)}, {"Phone, sideways", image.Pt(2340, 1080)},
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
	own := []image.Point{p.ws.Project.Window.Size}
	for _, size := range p.ws.Project.Screens {
		if !slices.Contains(own, size) {
			own = append(own, size)
		}
	}
	for _, size := range own {
		add("Project", size)
	}
	menu.Items = append(menu.Items, fyne.NewMenuItemSeparator())
	for _, preset := range screenPresets {
		add(preset.name, preset.size)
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
	add := p.commands.Menu("Entity/Add")
	for _, item := range add.Items {
		if action := item.Action; action != nil {
			item.Action = func() {
				p.pointed = &here
				action()
				p.pointed = nil
			}
		}
	}
	menu := fyne.NewMenu("", &fyne.MenuItem{Label: "Add Here", ChildMenu: add}, fyne.NewMenuItemSeparator())
	for _, path := range []string{"Edit/Cut", "Edit/Copy", "Edit/Paste", "Edit/Duplicate", "Edit/Delete", "Entity/Toggle Lock"} {
		menu.Items = append(menu.Items, p.commands.Item(path))
	}
	p.commands.PopUp(menu, at)
}

// Spot returns where a new entity belongs: under the selected one, in the middle of the view. From
// the context menu, it belongs at the pointer, as a dropped image does.
func (p *Panel) Spot() (parent scene.Handle, at geom.Vec2, pointed bool) {
	if p.pointed != nil {
		return p.container(), *p.pointed, true
	}
	return p.ws.Primary(), p.toWorld(p.area().Center()), false
}

// container returns the nearest entity, from the selected one upward, that is there to hold others:
// a group, a canvas or a UI element with children.
func (p *Panel) container() scene.Handle {
	model := p.ws.Model()
	h := p.ws.Primary()
	if instance := p.ws.Tab().Doc.Origin(h).Instance; instance != scene.Root && !p.ws.Playing() {
		h = model.Parent(instance) // so that one after another, instances come side by side
	}
	for ; h != scene.Root; h = model.Parent(h) {
		has := func(component string) bool { return slices.Contains(model.Components(h), component) }
		if has("canvas") || len(model.Children(h)) > 0 && (has("rect") || !has("sprite") && !has("text")) {
			break
		}
	}
	return h
}

func (p *Panel) drop(d session.Drop) {
	local, inside := look.Holds(p.surface, d.At.X, d.At.Y)
	names := slices.DeleteFunc(slices.Clone(d.Assets), func(name string) bool { return !ops.Placeable(name) })
	if !inside || len(names) == 0 {
		return
	}
	parent := p.container()
	p.ws.Create("Add "+names[0], func(tx *scene.Tx) (created []scene.Handle, err error) {
		for i, name := range names {
			at := p.toWorld(vec(local).Add(even(float64(24 * i))))
			if aids := p.ws.Prefs.Aids; aids.Grid {
				at = geom.V(ops.Round(at.X, aids.GridSize), ops.Round(at.Y, aids.GridSize))
			}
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
