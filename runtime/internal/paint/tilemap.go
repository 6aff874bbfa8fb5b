package paint

import (
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

func (p *Painter) tilemap(it *view.Item, m *tiles.Map) {
	if it.Part == view.AllButRows {
		return
	}
	row := opt.Value[int]{V: int(it.Row), Set: it.Part == view.OneRow}
	toImage := p.toImage(it)
	window := p.window
	tint := tintOf(m.Color, it.Opacity)
	smooth := p.smooths(m.Filter)
	p.batch.finish.margin = 0 // a tile stays in its cell
	last := -2
	var sheet *texture
	var found bool
	for tile := range p.tiler.Visible(p.stage.Assets, m, toImage, window, p.time, row) {
		if tile.Tileset != last {
			last = tile.Tileset
			if last < 0 {
				sheet = p.textures.placeholder()
				found = false
			} else {
				sheet, found = p.textures.get(p.stage.Assets, m.Tilesets[last].Image)
			}
		}
		if !found {
			tile.Part = geom.Rect{Max: geom.V(2, 2)}
		}
		var q quad
		q.place(&toImage, tile.Box)
		pixels := tile.Part.Size()
		if tile.Transposed {
			pixels = geom.V(pixels.Y, pixels.X)
			q.transpose()
		}
		scale := 1.0
		if smooth {
			scale = drawnScale(toImage, tile.Box.Size(), pixels)
		}
		p.addQuad(p.sourceOf(sheet, tile.Part, scale, smooth && found), &q, tint)
	}
}

// visible returns the part of an entity's own space that is on the image.
func (p *Painter) visible(it *view.Item) geom.Rect {
	toLocal, _ := p.fromScreen.Mul(it.Space.ToScreen).Mul(*it.World).Invert()
	return toLocal.Bounds(drawable.Grown(p.window, 2))
}
