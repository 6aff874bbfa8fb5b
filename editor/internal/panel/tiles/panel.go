// Package tiles is the Tiles panel: the tilesets of the selected tile layer, and the tools that paint with them.
package tiles

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/editor/internal/workbench"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// panel shows one tileset of the selected layer, to choose the stamp from.
type panel struct {
	body     fyne.CanvasObject
	ws       *session.Workspace
	tools    *tool.Box
	commands *command.Table
	pad      *pictures.Pad
	// presets lists the terrains and saved stamps of the tileset on show.
	presets       *widgets.Outline
	presetsBox    fyne.CanvasObject
	chooser, edit *widgets.Button
	hint, number  *widgets.Label
	// layer is the selected layer as the document has it, or nil. current is the position of its tileset on show.
	layer   *tilepaint.Layer
	current int

	brush *paintTool
	// stamp is what the tools paint. random and seed are for its brush.
	stamp  tilepaint.Stamp
	random bool
	seed   int
	// dims says that all but the layer is dimmed while a tile tool is in use.
	dims bool
}

const pageName = "tiles"

// Install adds the panel, its tools and their commands.
func Install(bench *workbench.Workbench) {
	ws := bench.Workspace
	p := &panel{ws: ws, tools: bench.Tools, commands: bench.Commands}
	p.layOut()
	bench.Dock.Add(dock.Page{Name: pageName, Title: "Tiles", Body: p.body})
	bench.Pasters = append(bench.Pasters, p.paste)

	// Taking up a tile tool brings the panel forward, and so does a layer that is yet to be painted.
	var last tool.Tool
	bench.Tools.Changed.Listen(func() {
		if _, painting := bench.Tools.Current().(*paintTool); painting && bench.Tools.Current() != last {
			bench.Dock.Show(pageName)
		}
		last = bench.Tools.Current()
	})
	ws.Selected.Listen(func() {
		p.refresh()
		if p.layer != nil && p.layer.Extent().Empty() {
			bench.Dock.Show(pageName)
		}
	})
	ws.Changed.Listen(func(scene.Change) { p.refresh() })
	ws.Reread.Listen(func([]string) { p.refresh() })
	ws.Dropped.Listen(p.drop)
	ws.Files.Changed.Listen(func(names []string) {
		p.refresh()
		if set, _, ok := p.tileset(); ok && slices.Contains(names, set.Image) {
			p.pad.Reload()
		}
	})
	p.refresh()
}

func (p *panel) layOut() {
	p.pad = pictures.NewPad(p.ws)
	p.pad.Changed = p.refresh
	p.pad.Over = p.drawChoice
	p.pad.Press = p.choose
	p.pad.Hover = p.hover
	p.pad.Leading = true
	p.number = widgets.NewLabel("")
	p.number.Tone = theme.ColorNamePlaceHolder
	p.hint = widgets.NewLabel("")
	p.hint.Tone = theme.ColorNamePlaceHolder
	p.hint.Style.Align = fyne.TextAlignCenter
	p.chooser = widgets.NewButton(look.Tiles, "", "The tileset on show", func() { look.ShowMenu(p.menu(), p.chooser) })
	p.chooser.Framed = true
	p.chooser.Leading = true
	p.chooser.Trailing = look.Down
	p.presets = p.newPresets()
	p.presetsBox = look.Wide(p.presets, 124)

	buttons := p.addCommands()
	p.edit = p.commands.Button(editTileset)
	side := look.Pad(look.Column(5, buttons, container.NewBorder(nil, nil, nil, p.edit, p.chooser), p.number), 6, 6)
	sheet := container.NewStack(p.pad, container.NewBorder(look.Pad(p.hint, 8, 12), nil, nil, nil))
	p.body = container.NewBorder(nil, nil, container.NewHBox(side, p.presetsBox), nil, sheet)
}

// tileset returns the tileset on show, with its grid.
func (p *panel) tileset() (set tiles.Tileset, grid spritesheet.Sheet, ok bool) {
	if p.layer == nil || p.current >= len(p.layer.Tilesets) {
		return set, grid, false
	}
	set = p.layer.Tilesets[p.current]
	return set, drawable.SheetOf(p.ws.Assets, &p.layer.Map, &set), true
}

// selectedLayer returns the main selected entity if it is a tile layer that can be edited, or else Root.
func (p *panel) selectedLayer() scene.Handle {
	if h := p.ws.Primary(); p.ws.Editable() && slices.Contains(p.ws.Tab().Doc.Components(h), "tilemap") {
		return h
	}
	return scene.Root
}

func (p *panel) refresh() {
	p.layer = nil
	if h := p.selectedLayer(); h != scene.Root {
		p.layer = p.ws.Tilesets.Layer(h)
		p.current = max(min(p.current, len(p.layer.Tilesets)-1), 0)
	}
	set, _, ok := p.tileset()
	title := assets.Stem(set.Source.Or(set.Image))
	switch {
	case p.ws.Front().Kind == filekind.Tileset:
		p.hint.SetText("Go back to the scene's tab to paint with this tileset.")
	case p.layer == nil:
		p.hint.SetText("Select a tile layer to paint it, or drop an image here to start one.")
	case !ok:
		p.hint.SetText("This layer has no tileset. Add one with the button at the left, or drop an image here.")
	default:
		p.hint.SetText("")
	}
	if !ok {
		title = "Add a Tileset"
		p.number.SetText("")
	}
	if p.chooser.Text != title {
		p.chooser.Text = title
		p.chooser.Refresh()
	}
	if look.SetShown(p.presetsBox, p.presets.Len() > 0) {
		look.LayOut(p.body)
	}
	p.presets.Refresh()
	p.pad.SetImage(set.Image)
	p.pad.Refresh()
}

// stampSets returns the tilesets that the stamp's numbers go by.
func (p *panel) stampSets() tiles.Map {
	return tiles.Map{Tilesets: p.ws.Measurer.Tilesets().Resolve(p.stamp.Tilesets)}
}

// setStamp changes what is painted, and shows the tileset that it comes from.
func (p *panel) setStamp(stamp tilepaint.Stamp) {
	p.stamp = stamp
	sets := p.stampSets()
	for _, ink := range stamp.Inks {
		if i := sets.TilesetOf(cmp.Or(ink.Tile.Tile, ink.Terrain)); i >= 0 {
			p.show(sets.Tilesets[i])
			break
		}
	}
	p.refresh()
	p.tools.Changed.Emit()
}

// show turns to a tileset, if the layer has it.
func (p *panel) show(set tiles.Tileset) {
	if p.layer == nil {
		return
	}
	if i := slices.IndexFunc(p.layer.Tilesets, func(own tiles.Tileset) bool { return tilepaint.Same(own, set) }); i >= 0 {
		p.current = i
	}
}

// paintWith changes the stamp, and takes up the brush unless the tool in use paints with a stamp.
func (p *panel) paintWith(stamp tilepaint.Stamp) {
	p.setStamp(stamp)
	if t, painting := p.tools.Current().(*paintTool); !painting || t.figure == nil || t.erases {
		p.tools.Use(p.brush)
	}
}

// paste makes copied cells the stamp, for a click to place.
func (p *panel) paste(text string) bool {
	stamp := tilepaint.ParseStamp(text)
	if p.layer == nil || stamp.Inks == nil {
		return false
	}
	p.random = false
	p.setStamp(stamp)
	p.tools.Use(p.brush)
	p.ws.Said.Emit("Click to place the copied cells")
	return true
}
