package ldtk

import (
	"fmt"
	"image"
	"slices"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// plane is the tiles of a layer that one tilemap can hold: one in a cell, all with one shift and opacity.
type plane struct {
	manner
	source string
	cells  cells.Grid
}

type manner struct {
	shift geom.Vec2
	alpha float64
}

func (p *plane) plain() bool { return p.manner == manner{alpha: 1} }

// maxReach bounds the cells that a tile may lie from its level, and so the length of a row.
const maxReach = 100_000

// planes sorts the tiles of a layer into planes, each in the lowest that is above all which it covers.
func (c *converter) planes(l *layer, def layerDef) (planes []*plane) {
	all := slices.Concat(l.AutoLayerTiles, l.GridTiles)
	if l.Tileset == nil || len(all) == 0 && len(l.IntGridCSV) > 0 {
		return nil
	}
	s := c.sheet(*l.Tileset, l.IID)
	if s == nil {
		return nil
	}
	source := c.fileOf(s)
	side := float64(l.GridSize)
	layout := tiles.NewMap(geom.V(side, side))
	larger := s.Size.Sub(layout.CellSize)
	if len(all) == 0 {
		return []*plane{{manner: manner{alpha: 1}, source: source}}
	}

	// covered holds for each cell the number of planes up to the highest that has something there.
	covered := map[image.Point]int{}
	byManner := map[manner][]int{}
	for _, t := range all {
		corner := geom.V(float64(t.Px[0]), float64(t.Px[1]))
		at := layout.CellAt(corner)
		place := s.Nearest(t.Src.vec())
		if _, found := s.Frame(s.Number(place)); !found || s.Box(place).Min != t.Src.vec() || !at.In(image.Rect(-maxReach, -maxReach, maxReach, maxReach)) {
			c.note(l.IID, "tiles of the layer %q that are not whole in their image, or lie far outside the level", l.Identifier)
			continue
		}
		corner = corner.Sub(larger.Mul(geom.V(def.TilePivotX, def.TilePivotY)))
		m := manner{shift: corner.Sub(layout.Box(at).Min).Add(geom.V(0, larger.Y)), alpha: 1} // a larger tile stands on its cell
		if t.Alpha != nil {
			m.alpha = *t.Alpha
		}
		area := layout.Covering(geom.Rect{Max: s.Size}.Add(corner))
		if area.Dx()*area.Dy() > maxCovered {
			c.fail(c.level.file.place(l.IID).Errorf("a tile of the layer %q covers more than 4,096 cells; give the layer a larger grid", l.Identifier))
			return nil
		}

		lowest := 0
		for p := range cells.Points(area) {
			lowest = max(lowest, covered[p])
		}
		i, _ := slices.BinarySearch(byManner[m], lowest)
		if i == len(byManner[m]) {
			byManner[m] = append(byManner[m], len(planes))
			planes = append(planes, &plane{manner: m, source: source})
		}
		chosen := byManner[m][i]
		planes[chosen].cells.Set(at, cells.Cell(1+s.Number(place)).Flipped(t.Flips&1 != 0, t.Flips&2 != 0, false))
		for p := range cells.Points(area) {
			covered[p] = chosen + 1
		}
	}
	return planes
}

const maxCovered = 64 * 64

func (c *converter) plane(l *layer, p *plane, position int) {
	c.Head(fmt.Sprint(l.Identifier, " ", position+1), idOf(fmt.Sprint(l.IID, "-", position+1)), true)
	c.Transform(p.shift, 0)
	c.Opacity(p.alpha)
	c.tilemap(l, p.source, p.cells)
}

// values returns the cells of an IntGrid layer, whose numbers are its values.
func (c *converter) values(l *layer) (grid cells.Grid) {
	for i, value := range l.IntGridCSV {
		if value < 0 || value > maxValue {
			c.note(l.IID, "values of the layer %q that are above 4,096", l.Identifier)
			continue
		}
		grid.Set(image.Pt(i%l.Columns, i/l.Columns), cells.Cell(value))
	}
	return grid
}
