package paint

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/engine/behaviour"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

func (p *Painter) tilemap(it view.Item, m *tiles.Map) {
	p.drawSolids()
	toImage := p.toImage(it)
	clock := ecs.Resource[behaviour.Clock](p.stage.World)
	bounds := p.dst.Bounds()
	window := geom.Rect{Min: geom.V(float64(bounds.Min.X), float64(bounds.Min.Y)), Max: geom.V(float64(bounds.Max.X), float64(bounds.Max.Y))}
	tint := colorScale(m.Color, it.Opacity)
	smooth := p.smooths(m.Filter)
	last := -2
	var texture *ebiten.Image
	var found bool
	for tile := range p.tiler.Visible(p.stage.Assets, m, toImage, window, clock.Played+clock.Preview) {
		if tile.Tileset != last {
			last = tile.Tileset
			if last < 0 {
				texture = p.textures.placeholder()
				found = false
			} else {
				texture, found = p.textures.get(p.stage.Assets, m.Tilesets[last].Image)
			}
		}
		if !found {
			tile.Part = geom.Rect{Max: geom.V(2, 2)}
		}
		p.batch.add(p.dst, texture, smooth && found, toImage, tile.Box, tile.Part, tile.Transposed, tint)
	}
	p.batch.flush()
}
