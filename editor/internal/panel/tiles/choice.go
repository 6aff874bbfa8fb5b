package tiles

import (
	"fmt"
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// choose makes the block of tiles that the pointer is dragged over the stamp.
func (p *panel) choose(from geom.Vec2, _ fyne.KeyModifier) *pictures.Drag {
	set, grid, ok := p.tileset()
	if !ok || grid.Grid().X*grid.Grid().Y == 0 {
		return nil
	}
	move := func(to geom.Vec2) {
		area := image.Rectangle{Min: grid.Nearest(from), Max: grid.Nearest(to)}.Canon()
		area.Max = area.Max.Add(image.Pt(1, 1))
		p.paintWith(ops.StampOf(area, func(at image.Point) cells.Cell { return cells.Cell(set.First + at.Y*grid.Grid().X + at.X) }))
	}
	move(from)
	return &pictures.Drag{Move: move, End: func(bool) {}}
}

// hover tells the number of a tile, which animations and games name it by.
func (p *panel) hover(at geom.Vec2) desktop.Cursor {
	set, grid, _ := p.tileset()
	tile := grid.Nearest(at)
	number := set.First + tile.Y*grid.Grid().X + tile.X
	text := fmt.Sprint("Tile ", number)
	for _, own := range set.Tiles {
		if own.Number == number && own.Class != "" {
			text += ", " + own.Class
		}
		if own.Number == number && len(own.Frames) > 0 {
			text += ", animated"
		}
	}
	p.number.SetText(text)
	return desktop.DefaultCursor
}

func (p *panel) drawChoice(pen *widgets.Pen) {
	set, grid, _ := p.tileset()
	p.pad.Rule(pen, grid)
	for _, part := range marks(grid, set.First, p.stamp.Cells) {
		p.pad.Mark(pen, part)
	}
}

// marks returns the parts of a tileset's image that a stamp uses: one for a whole block of tiles,
// and otherwise one for each tile.
func marks(grid spritesheet.Sheet, first int, stamp []cells.Cell) (parts []geom.Rect) {
	var all geom.Rect
	seen := map[int]bool{}
	for _, c := range stamp {
		if part, ok := grid.Frame(c.Tile() - first); ok && !seen[c.Tile()] {
			if parts == nil {
				all = part
			}
			all = all.Union(part)
			parts = append(parts, part)
			seen[c.Tile()] = true
		}
	}
	if len(parts) < 2 {
		return parts
	}
	half := grid.Size.Scale(0.5)
	if span := grid.Nearest(all.Max.Sub(half)).Sub(grid.Nearest(all.Min.Add(half))); (span.X+1)*(span.Y+1) == len(parts) {
		return []geom.Rect{all}
	}
	return parts
}

// makeGhost returns a faint picture of the stamp's tiles of the tileset on show, or nil.
func (p *panel) makeGhost() image.Image {
	const most = 512
	set, grid, ok := p.tileset()
	stamp := p.stamp
	source := p.pad.Image
	if !ok || source == nil || stamp.Cells == nil || max(stamp.Size.X, stamp.Size.Y) > most {
		return nil
	}
	scale := most / max(float64(stamp.Size.X)*p.layer.CellSize.X, float64(stamp.Size.Y)*p.layer.CellSize.Y)
	cell := image.Pt(max(int(p.layer.CellSize.X*scale), 1), max(int(p.layer.CellSize.Y*scale), 1))
	ghost := image.NewNRGBA(image.Rect(0, 0, cell.X*stamp.Size.X, cell.Y*stamp.Size.Y))
	for i, c := range stamp.Cells {
		part, ok := grid.Frame(c.Tile() - set.First)
		for j := 0; ok && j < cell.X*cell.Y; j++ {
			x := j % cell.X
			y := j / cell.X
			at := part.At(unflipped(c, geom.V((float64(x)+0.5)/float64(cell.X), (float64(y)+0.5)/float64(cell.Y))))
			pixel := color.NRGBAModel.Convert(source.At(int(at.X), int(at.Y))).(color.NRGBA)
			pixel.A -= pixel.A / 4
			ghost.SetNRGBA(i%stamp.Size.X*cell.X+x, i/stamp.Size.X*cell.Y+y, pixel)
		}
	}
	return ghost
}

// unflipped returns the place in a tile that shows at one of a cell, both as fractions.
func unflipped(c cells.Cell, at geom.Vec2) geom.Vec2 {
	if c&cells.FlipX != 0 {
		at.X = 1 - at.X
	}
	if c&cells.FlipY != 0 {
		at.Y = 1 - at.Y
	}
	if c&cells.FlipDiagonal != 0 {
		at.X, at.Y = at.Y, at.X
	}
	return at
}
