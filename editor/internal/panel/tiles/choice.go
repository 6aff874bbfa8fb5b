package tiles

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// choose makes the block of tiles that the pointer is dragged over the stamp.
func (p *panel) choose(from geom.Vec2, _ fyne.KeyModifier) *pictures.Drag {
	set, grid, ok := p.tileset()
	if !ok || grid.Grid().X*grid.Grid().Y == 0 {
		return nil
	}
	written := []scene.Value{p.layer.Written[p.current]}
	move := func(to geom.Vec2) {
		p.paintWith(tilepaint.StampOf(tilepaint.Between(grid.Nearest(from), grid.Nearest(to)), written, func(at image.Point) tilepaint.Ink {
			return tilepaint.Ink{Tile: tiles.Cell{Tile: set.First + grid.Number(at)}}
		}))
	}
	move(from)
	return &pictures.Drag{Move: move, End: func(bool) {}}
}

// hover tells the number of a tile, which animations and games name it by.
func (p *panel) hover(at geom.Vec2) desktop.Cursor {
	set, grid, _ := p.tileset()
	number := set.First + grid.Number(grid.Nearest(at))
	own := (&tiles.Map{Tilesets: []tiles.Tileset{set}}).Tile(number)
	text := fmt.Sprint("Tile ", number)
	if own.Class != "" {
		text += ", " + own.Class
	}
	if len(own.Frames) > 0 {
		text += ", animated"
	}
	if own.Collides() {
		text += ", solid"
	}
	p.number.SetText(text)
	return desktop.DefaultCursor
}

func (p *panel) drawChoice(pen *widgets.Pen) {
	shown, grid, _ := p.tileset()
	p.pad.Rule(pen, grid)
	sets := p.stampSets()
	var frames []int
	for _, ink := range p.stamp.Inks {
		if i := sets.TilesetOf(ink.Tile.Tile); i >= 0 && tilepaint.Same(sets.Tilesets[i], shown) {
			frames = append(frames, ink.Tile.Tile-sets.Tilesets[i].First)
		}
	}
	for _, part := range grid.Parts(frames) {
		p.pad.Mark(pen, part)
	}
}
