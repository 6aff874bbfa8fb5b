// Package tiles is the Tiles panel: the tilesets of the selected tile layer, and the tools that paint with them.
package tiles

import (
	"image"
	"path"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// panel shows one tileset of the selected layer, to choose the stamp from.
type panel struct {
	body         fyne.CanvasObject
	tools        *tool.Box
	ws           *session.Workspace
	pad          *pictures.Pad
	chooser      *widgets.Button
	hint, number *widgets.Label
	// layer is the selected layer without its cells, read from the keys in written.
	layer   tiles.Map
	written scene.Value
	// current is the position of the tileset on show.
	current int

	brush *paintTool
	// stamp is what the tools paint, and ghost a faint picture of it, or nil.
	stamp ops.Stamp
	ghost image.Image
}

const pageName = "tiles"

// Install adds the panel, its tools and their commands.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	p := &panel{ws: ws, tools: bench.Tools, pad: pictures.NewPad(ws), hint: widgets.NewLabel(""), number: widgets.NewLabel("")}
	p.pad.Changed = p.redraw
	p.pad.Over = p.drawChoice
	p.pad.Press = p.choose
	p.pad.Hover = p.hover
	p.pad.Leading = true
	p.number.Tone = theme.ColorNamePlaceHolder
	p.hint.Tone = theme.ColorNamePlaceHolder
	p.hint.Style.Align = fyne.TextAlignCenter
	p.chooser = widgets.NewButton(look.Image, "", "The tileset on show", func() { look.ShowMenu(p.menu(), p.chooser) })
	p.chooser.Framed = true
	p.chooser.Leading = true
	p.chooser.Trailing = look.Down
	side := look.Pad(look.Column(6, p.addCommands(bench.Commands), p.chooser, p.number), 6, 6)
	p.body = container.NewBorder(nil, nil, side, nil, container.NewStack(p.pad, container.NewBorder(look.Pad(p.hint, 8, 12), nil, nil, nil)))
	bench.Dock.Add(dock.Page{Name: pageName, Title: "Tiles", Body: p.body})

	// Taking up a tile tool brings the panel forward, and so does a layer that is yet to be painted.
	bench.Tools.Changed.Listen(func() {
		if _, painting := bench.Tools.Current().(*paintTool); painting {
			bench.Dock.Show(pageName)
		}
	})
	ws.Selected.Listen(func() {
		if h := p.selectedLayer(); h != scene.Root && ws.Tab().Doc.Value(h, scene.Path{"tilemap", "cells"}).IsZero() {
			bench.Dock.Show(pageName)
		}
	})
	ws.Selected.Listen(p.refresh)
	ws.Changed.Listen(func(scene.Change) { p.refresh() })
	ws.Dropped.Listen(p.drop)
	ws.Files.Changed.Listen(func(names []string) {
		if set, _, ok := p.tileset(); ok && slices.Contains(names, set.Image) {
			p.pad.Reload()
		}
	})
	p.refresh()
}

// addCommands returns a row of their buttons.
func (p *panel) addCommands(table *command.Table) fyne.CanvasObject {
	use := func(id command.ID, title string, icon fyne.Resource, key fyne.KeyName, t *paintTool) command.Command {
		t.panel = p
		return p.tools.Command(t, command.Command{ID: id, Title: title, Icon: icon, Keys: command.Plain(key)})
	}
	turn := func(id command.ID, title string, icon fyne.Resource, key fyne.KeyName, turned func(ops.Stamp) ops.Stamp) command.Command {
		return command.Command{
			ID: id, Title: title, Apart: key == fyne.KeyH, Icon: icon, Keys: command.Plain(key),
			Enabled: p.brush.Usable, Run: func() { p.setStamp(turned(p.stamp)) },
		}
	}
	p.brush = &paintTool{paint: (*stroke).trace, stamps: true}
	commands := []command.Command{
		use(command.TileBrush, "Brush", look.Brush, fyne.KeyB, p.brush),
		use("tiles.rectangle", "Rectangle", look.Block, fyne.KeyU, &paintTool{paint: (*stroke).rectangle}),
		use("tiles.fill", "Fill", look.Bucket, fyne.KeyK, &paintTool{paint: (*stroke).fill}),
		use("tiles.eraser", "Eraser", look.Eraser, fyne.KeyX, &paintTool{paint: (*stroke).trace, erases: true}),
		use("tiles.picker", "Picker", look.Dropper, fyne.KeyI, &paintTool{}),
		turn("tiles.flipX", "Flip Left to Right", look.FlipX, fyne.KeyH, func(s ops.Stamp) ops.Stamp { return s.Flipped(cells.FlipX) }),
		turn("tiles.flipY", "Flip Top to Bottom", look.FlipY, fyne.KeyV, func(s ops.Stamp) ops.Stamp { return s.Flipped(cells.FlipY) }),
		turn("tiles.turn", "Turn", look.Rotate, fyne.KeyZ, ops.Stamp.Turned),
	}
	table.Add(&command.Menu{Title: "Tiles", Parent: command.ToolsMenu}, commands...)

	buttons := container.NewHBox()
	for _, c := range commands {
		if c.Apart {
			buttons.Add(look.Divider())
		}
		buttons.Add(table.Button(c.ID))
	}
	return buttons
}

// tileset returns the tileset on show, with its grid.
func (p *panel) tileset() (set tiles.Tileset, grid spritesheet.Sheet, ok bool) {
	if p.current >= len(p.layer.Tilesets) {
		return set, grid, false
	}
	set = p.layer.Tilesets[p.current]
	return set, drawable.SheetOf(p.ws.Assets, &p.layer, &set), true
}

func (p *panel) refresh() {
	h := p.selectedLayer()
	d := p.ws.Tab().Doc
	if written := d.Value(h, scene.Path{"tilemap"}).With("cells", scene.Value{}); h == scene.Root {
		p.layer = tiles.Map{}
		p.written = scene.Value{}
	} else if !written.Equal(p.written) {
		p.layer = p.ws.Measurer.Measure(d, h)[0].Map
		p.written = written
		p.layer.Cells = tiles.Grid{}
		p.current = max(min(p.current, len(p.layer.Tilesets)-1), 0)
	}
	set, _, ok := p.tileset()
	title := path.Base(set.Image)
	switch {
	case h == scene.Root:
		p.hint.SetText("Select a tile layer to paint it, or add one with Entity > Add > Tile Layer.")
	case !ok:
		p.hint.SetText("This layer has no tileset. Add one with the button at the left, or drop an image here.")
	default:
		p.hint.SetText("")
	}
	if !ok {
		title = "Add a Tileset"
		p.number.SetText("")
	}
	if p.chooser.Text != title || p.chooser.Disabled != (h == scene.Root) {
		p.chooser.Text = title
		p.chooser.Disabled = h == scene.Root
		p.chooser.Refresh()
	}
	p.pad.SetImage(set.Image)
	p.pad.Refresh()
}

func (p *panel) menu() *fyne.Menu {
	menu := fyne.NewMenu("")
	for i, set := range p.layer.Tilesets {
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: set.Image, Checked: i == p.current, Action: func() {
			p.current = i
			p.refresh()
		}})
	}
	menu.Items = append(menu.Items, fyne.NewMenuItem("Add an Image…", func() {
		names := p.ws.Files.OfKind(assets.Image)
		at := widgets.Below(p.chooser)
		rows := make([]widgets.Row, len(names))
		for i, name := range names {
			rows[i] = widgets.Row{Icon: look.AssetIcon(assets.Image), Text: name}
		}
		canvas := fyne.CurrentApp().Driver().CanvasForObject(p.chooser)
		widgets.ShowPicker(canvas, widgets.Box{X: at.X, Y: at.Y, W: 400, H: 320}, "Find an image", rows, func(i int) { p.add(names[i]) })
	}))
	return menu
}

// add numbers the new tiles from a round number well above the others, which leaves those room to grow.
func (p *panel) add(name string) {
	const round = 100
	last := 0
	for i := range p.layer.Tilesets {
		grid := drawable.SheetOf(p.ws.Assets, &p.layer, &p.layer.Tilesets[i]).Grid()
		last = max(last, p.layer.Tilesets[i].First+2*grid.X*grid.Y)
	}
	p.current = len(p.layer.Tilesets)
	p.ws.Do("Add the tileset "+name, ops.AddTileset(p.selectedLayer(), name, (last+round-1)/round*round+1))
}

func (p *panel) drop(d session.Drop) {
	_, inside := look.Holds(p.pad, d.At.X, d.At.Y)
	if inside && p.body.Visible() && p.selectedLayer() != scene.Root && assets.Image.Matches(d.Assets[0]) {
		p.add(d.Assets[0])
	}
}

// setStamp changes what is painted, and shows the tileset that it comes from.
func (p *panel) setStamp(stamp ops.Stamp) {
	p.stamp = stamp
	for _, c := range stamp.Cells {
		if i := p.layer.TilesetOf(c.Tile()); i >= 0 {
			p.current = i
			break
		}
	}
	p.redraw()
	p.tools.Changed.Emit()
}

// paintWith changes the stamp, and takes up the brush unless the tool in use paints with a stamp.
func (p *panel) paintWith(stamp ops.Stamp) {
	p.setStamp(stamp)
	if t, painting := p.tools.Current().(*paintTool); !painting || t.paint == nil || t.erases {
		p.tools.Use(p.brush)
	}
}

// selectedLayer returns the main selected entity if it is a tile layer that can be edited, or else Root.
func (p *panel) selectedLayer() scene.Handle {
	if h := p.ws.Primary(); p.ws.Editable() && slices.Contains(p.ws.Tab().Doc.Components(h), "tilemap") {
		return h
	}
	return scene.Root
}

func (p *panel) redraw() {
	p.refresh()
	p.ghost = p.makeGhost()
}
