package tiles

import (
	"image"
	"sync"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/terrain"
)

// spareRules spares a steady frame its allocations. Rules are made anew for each pass over a map,
// so they cannot be out of date, whatever a game has written.
var spareRules = sync.Pool{New: func() any { return new(terrain.Rules) }}

func (m *Map) addRules(rules *terrain.Rules) {
	for i := range m.Tilesets {
		set := &m.Tilesets[i]
		for _, t := range set.Terrains {
			if m.TilesetOf(t.Number) == i {
				rules.AddTerrain(t.Number, terrain.Match(t.Match), t.Mirror)
			}
		}
		for j := range set.Tiles {
			t := &set.Tiles[j]
			if marks, marked := terrain.MarksOf(t.Terrain); marked && m.TilesetOf(t.Number) == i {
				rules.AddTile(terrain.Variant{Tile: Cell{Tile: t.Number}.pack(), Weight: t.Weight.Or(1)}, marks)
			}
		}
	}
}

// derive is Sample for a map that has terrain.
func (m *Map) derive(area image.Rectangle, step int, yield func(image.Point, Cell) bool) {
	rules := spareRules.Get().(*terrain.Rules)
	defer spareRules.Put(rules)
	rules.Reset()
	m.addRules(rules)

	top, bottom := m.rowSpan()
	for y := roundUp(max(area.Min.Y, top), step); y < min(area.Max.Y, bottom); y += step {
		own := m.Cells.inner().Row(y)
		rows := [3]cells.Row{m.Terrain.inner().Row(y - 1), m.Terrain.inner().Row(y), m.Terrain.inner().Row(y + 1)}
		left, right := columnSpan(&own, &rows[1], &rows[2])
		for x := roundUp(max(area.Min.X, left), step); x < min(area.Max.X, right); x += step {
			shown := own.At(x)
			if shown == 0 {
				shown = terrain.Choose(rules.At(&rows, x), image.Pt(x, y), m.Seed)
			}
			if shown != 0 && !yield(image.Pt(x, y), unpack(shown)) {
				return
			}
		}
	}
}

func roundUp(n, step int) int { return n + (step-n%step)%step }

// rowSpan returns the rows that may show tiles. A terrain on a corner reaches into the row above.
func (m *Map) rowSpan() (top, bottom int) {
	rows := m.Terrain.inner().Rows()
	top = rows[0].Y - 1
	bottom = rows[len(rows)-1].Y + 1
	if own := m.Cells.inner().Rows(); len(own) > 0 {
		top = min(top, own[0].Y)
		bottom = max(bottom, own[len(own)-1].Y+1)
	}
	return top, bottom
}

// columnSpan returns the columns that some rows may bear on.
func columnSpan(rows ...*cells.Row) (left, right int) {
	left = cells.Reach + 1
	right = -left
	for _, row := range rows {
		if len(row.Cells) > 0 {
			left = min(left, row.X-1)
			right = max(right, row.X+len(row.Cells))
		}
	}
	return left, right
}
