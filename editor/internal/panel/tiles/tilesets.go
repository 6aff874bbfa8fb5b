package tiles

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

const moveTileset command.ID = "tiles.moveTileset"

func (p *panel) hasTileset() bool {
	_, _, ok := p.tileset()
	return ok
}

// hasOwnTileset reports whether the tileset on show is written in the layer itself.
func (p *panel) hasOwnTileset() bool {
	set, _, ok := p.tileset()
	return ok && !set.Source.Set
}

func (p *panel) menu() *fyne.Menu {
	menu := fyne.NewMenu("")
	for i := 0; p.layer != nil && i < len(p.layer.Tilesets); i++ {
		set := p.layer.Tilesets[i]
		if slices.ContainsFunc(p.layer.Tilesets[:i], func(earlier tiles.Tileset) bool { return tilepaint.Same(earlier, set) }) {
			continue
		}
		menu.Items = append(menu.Items, &fyne.MenuItem{Label: set.Source.Or(set.Image), Checked: i == p.current, Action: func() {
			p.current = i
			p.refresh()
			p.commands.Refresh()
		}})
	}
	menu.Items = append(menu.Items, p.commands.Item("tiles.addTileset"))
	if p.hasOwnTileset() {
		menu.Items = append(menu.Items, p.commands.Item(moveTileset))
	}
	return menu
}

func (p *panel) askTileset() {
	names := slices.Concat(p.ws.Files.OfKind(assets.Tileset), p.ws.Files.OfKind(assets.Image))
	rows := make([]widgets.Row, len(names))
	for i, name := range names {
		rows[i] = widgets.Row{Icon: look.AssetIcon(assets.KindOf(name)), Text: name}
	}
	dialogs.Pick(p.commands.Canvas(), "Find a tileset, or an image to make one of", rows, func(i int) { p.add(names[i]) })
}

func (p *panel) drop(d session.Drop) {
	_, inside := look.Holds(p.body, d.At.X, d.At.Y)
	if kind := assets.KindOf(d.Assets[0]); inside && p.ws.Editable() && (kind == assets.Image || kind == assets.Tileset) {
		p.add(d.Assets[0])
	}
}

// add gives the selected layer, or else a new one, a tileset file or that of an image.
func (p *panel) add(name string) {
	if assets.Image.Matches(name) {
		made := p.ws.Tilesets.OfImage(name)
		if made == "" {
			p.askTileSize(name)
			return
		}
		name = made
	}
	set := tiles.Tileset{Source: opt.Of(name)}
	if p.layer == nil || !slices.ContainsFunc(p.layer.Tilesets, func(own tiles.Tileset) bool { return tilepaint.Same(own, set) }) {
		if err := p.ws.Tilesets.Use(name, p.selectedLayer()); err != nil {
			p.ws.Failed.Emit(err)
		}
	}
	p.show(set)
	p.refresh()
}

func (p *panel) askTileSize(picture string) {
	usual := geom.V(16, 16)
	if p.layer != nil {
		usual = p.layer.CellSize
	}
	const advice = "The size of one tile, in pixels. The tileset becomes a file beside the image, for any number of layers."
	dialogs.Prompt(p.commands.Canvas(), "Make a tileset of "+path.Base(picture), advice, fmt.Sprintf("%gx%g", usual.X, usual.Y), func(text string) error {
		if !strings.ContainsAny(text, "xX×") {
			text += "x" + text
		}
		size, err := scene.ParseScreen(text)
		if err != nil {
			return errors.New("type a width and a height in pixels, as in 16x16, or one number for both")
		}
		if err := p.ws.Tilesets.Make(picture, geom.V(float64(size.X), float64(size.Y)), p.selectedLayer()); err != nil {
			return err
		}
		p.current = math.MaxInt // the last
		p.refresh()
		p.commands.Refresh()
		return nil
	})
}

// moveToFile returns the new file, or "".
func (p *panel) moveToFile() string {
	if !p.hasOwnTileset() {
		return ""
	}
	name, err := p.ws.Tilesets.MoveToFile(p.layer.Entity, p.current)
	if err != nil {
		p.ws.Failed.Emit(err)
		return ""
	}
	p.ws.Said.Emit("Moved the tileset into " + name)
	return name
}

func (p *panel) openTileset() {
	if set, _, _ := p.tileset(); set.Source.Set {
		p.ws.Open(set.Source.V)
		return
	}
	const question = "This tileset is written in the layer. In a file of its own it can be edited on its picture, and other layers can share it."
	dialogs.Ask(p.commands.Canvas(), "Move the tileset into a file?", question, dialogs.Choice{Title: "Cancel"}, dialogs.Choice{Title: "Move", Run: func() {
		if name := p.moveToFile(); name != "" {
			p.ws.Open(name)
		}
	}})
}
