// Package tiles is the Tiles panel: the tilesets of the selected tile layer, and the tools that paint with them.
package tiles

import (
	"path"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// Panel is the palette.
type Panel struct {
	Object fyne.CanvasObject

	ws           *session.Workspace
	pad          *pictures.Pad
	chooser      *widgets.Button
	hint, number *widgets.Label
	// layer is the selected one without its cells, read from the keys in written.
	layer   tiles.Map
	written scene.Value
	// current is the position of the tileset on show.
	current int
}

// New returns the panel, and adds its commands to the table.
func New(ws *session.Workspace, commands *command.Table) *Panel {
	p := &Panel{ws: ws, pad: pictures.NewPad(ws), hint: widgets.NewLabel(""), number: widgets.NewLabel("")}
	p.pad.Changed, p.pad.Over, p.pad.Press, p.pad.Hover, p.pad.Leading = p.redraw, p.drawChoice, p.choose, p.hover, true
	p.number.Tone = theme.ColorNamePlaceHolder
	p.hint.Tone = theme.ColorNamePlaceHolder
	p.hint.Style.Align = fyne.TextAlignCenter
	p.chooser = widgets.NewButton(look.Image, "", "The tileset on show", func() { look.ShowMenu(p.menu(), p.chooser) })
	p.chooser.Framed = true
	p.chooser.Leading = true
	p.chooser.Trailing = look.Down
	tools := container.NewHBox()
	for _, c := range p.commands() {
		commands.Add(c)
		if c.Apart {
			tools.Add(look.Divider())
		}
		tools.Add(commands.Button(c.Path))
	}
	side := look.Pad(look.Column(6, tools, p.chooser, p.number), 6, 6)
	p.Object = container.NewBorder(nil, nil, side, nil, container.NewStack(p.pad, container.NewBorder(look.Pad(p.hint, 8, 12), nil, nil, nil)))

	ws.Selected.Listen(p.refresh)
	ws.Changed.Listen(func(scene.Change) { p.refresh() })
	ws.Brushed.Listen(p.followBrush)
	ws.Dropped.Listen(p.drop)
	ws.Files.Changed.Listen(func(names []string) {
		if set, _, ok := p.tileset(); ok && slices.Contains(names, set.Image) {
			p.pad.Reload()
		}
	})
	p.refresh()
	return p
}

func (p *Panel) commands() []command.Command {
	ws := p.ws
	enabled := func() bool { return ws.TileLayer() != scene.Root }
	use := func(title string, tool ops.TileTool, icon fyne.Resource, key fyne.KeyName) command.Command {
		return command.Command{
			Path: "Tools/Tiles/" + title, Icon: icon, Keys: []command.Key{{Name: key}}, Enabled: enabled,
			Checked: func() bool { return ws.Painting() && ws.Brush.Tool == tool }, Run: func() { ws.SetBrush(tool, ws.Brush.Stamp) },
		}
	}
	turn := func(title string, icon fyne.Resource, key fyne.KeyName, turned func(ops.Stamp) ops.Stamp) command.Command {
		return command.Command{
			Path: "Tools/Tiles/" + title, Apart: key == fyne.KeyH, Icon: icon, Keys: []command.Key{{Name: key}}, Enabled: enabled,
			Run: func() { ws.SetBrush(ws.Brush.Tool, turned(ws.Brush.Stamp)) },
		}
	}
	return []command.Command{
		use("Brush", ops.TileBrush, look.Brush, fyne.KeyB), use("Rectangle", ops.TileRectangle, look.Block, fyne.KeyU),
		use("Fill", ops.TileFill, look.Bucket, fyne.KeyK), use("Eraser", ops.TileEraser, look.Eraser, fyne.KeyX),
		use("Picker", ops.TilePicker, look.Dropper, fyne.KeyI),
		turn("Flip Left to Right", look.FlipX, fyne.KeyH, func(s ops.Stamp) ops.Stamp { return s.Flipped(cells.FlipX) }),
		turn("Flip Top to Bottom", look.FlipY, fyne.KeyV, func(s ops.Stamp) ops.Stamp { return s.Flipped(cells.FlipY) }),
		turn("Turn", look.Rotate, fyne.KeyZ, ops.Stamp.Turned),
	}
}

// tileset returns the one on show, with its grid.
func (p *Panel) tileset() (set tiles.Tileset, grid spritesheet.Sheet, ok bool) {
	if p.current >= len(p.layer.Tilesets) {
		return set, grid, false
	}
	set = p.layer.Tilesets[p.current]
	return set, drawable.SheetOf(p.ws.Assets, &p.layer, &set), true
}

func (p *Panel) refresh() {
	h := p.ws.TileLayer()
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

func (p *Panel) menu() *fyne.Menu {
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
		widgets.ShowPicker(fyne.CurrentApp().Driver().CanvasForObject(p.chooser), widgets.Box{X: at.X, Y: at.Y, W: 400, H: 320}, "Find an image", rows, func(i int) { p.add(names[i]) })
	}))
	return menu
}

// add numbers the new tiles from a round number well above the others, which leaves those room to grow.
func (p *Panel) add(name string) {
	const round = 100
	last := 0
	for i := range p.layer.Tilesets {
		grid := drawable.SheetOf(p.ws.Assets, &p.layer, &p.layer.Tilesets[i]).Grid()
		last = max(last, p.layer.Tilesets[i].First+2*grid.X*grid.Y)
	}
	p.current = len(p.layer.Tilesets)
	p.ws.Do("Add the tileset "+name, ops.AddTileset(p.ws.TileLayer(), name, (last+round-1)/round*round+1))
}

func (p *Panel) drop(d session.Drop) {
	if _, inside := look.Holds(p.pad, d.At.X, d.At.Y); inside && p.Object.Visible() && p.ws.TileLayer() != scene.Root && assets.KindOf(d.Assets[0]) == assets.Image {
		p.add(d.Assets[0])
	}
}

// followBrush shows the tileset that the stamp comes from.
func (p *Panel) followBrush() {
	for _, c := range p.ws.Brush.Stamp.Cells {
		if i := p.layer.TilesetOf(c.Tile()); i >= 0 {
			p.current = i
			break
		}
	}
	p.redraw()
}

func (p *Panel) redraw() {
	p.refresh()
	p.ws.Brush.Ghost = p.ghost()
}
