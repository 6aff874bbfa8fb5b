package tileset

import (
	"cmp"
	"image"
	"image/color"
	"iter"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/internal/format/terrain"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// placed yields the tiles of the layout that is being placed with its corner at a point, and their marks.
func (m *terrainMode) placed(at geom.Vec2) iter.Seq2[image.Point, terrain.Marks] {
	sheet := m.sheet()
	corner := sheet.Nearest(at)
	return func(yield func(image.Point, terrain.Marks) bool) {
		for y, row := range m.placing.rows {
			for x, p := range row {
				tile := corner.Add(image.Pt(x, y))
				if p != gap && tile.In(image.Rectangle{Max: sheet.Grid()}) && !yield(tile, p.marks(m.placing.match, m.chosen, m.beside)) {
					return
				}
			}
		}
	}
}

func (m *terrainMode) press(at geom.Vec2, _ fyne.KeyModifier) *pictures.Drag {
	switch {
	case len(m.set.Terrains) == 0:
		m.askName()
	case m.placing != nil:
		marked := changes{}
		for tile, marks := range m.placed(at) {
			marked.set(1+m.sheet().Number(tile), "terrain", marksValue(marks))
		}
		setMatch := m.setMatch(m.placing.match)
		m.placing = nil
		m.apply("Mark a layout", func(tx *scene.Tx) error { return cmp.Or(setMatch(tx), marked.edit(tx)) })
	default:
		return m.mark(at)
	}
	return nil
}

// partAt returns the tile at a point of the image, and the place in it. That may be one which does not count.
func (m *terrainMode) partAt(at geom.Vec2) (number, place int) {
	sheet := m.sheet()
	box := sheet.Box(sheet.Nearest(at))
	inside := at.Sub(box.Min)
	third := func(along, side float64) int {
		if m.current().Match == tiles.Corners {
			return 2 * min(max(int(2*along/side), 0), 1)
		}
		return min(max(int(3*along/side), 0), 2)
	}
	return m.numberAt(at), 3*third(inside.Y, sheet.Size.Y) + third(inside.X, sheet.Size.X)
}

// mark returns the drag that gives parts of tiles the chosen terrain or, from one that has it, takes that away.
func (m *terrainMode) mark(from geom.Vec2) *pictures.Drag {
	t := m.current()
	marksOf := func(number int) terrain.Marks {
		marks, _ := terrain.MarksOf(m.tile(number).Terrain)
		return marks
	}
	first, place := m.partAt(from)
	erases := marksOf(first)[place] == int32(t.Number)
	marked := map[int]terrain.Marks{}
	touch := func(at geom.Vec2) {
		number, place := m.partAt(at)
		marks, known := marked[number]
		if !known {
			marks = marksOf(number)
		}
		switch {
		case !counts(t.Match, place):
		case erases && place == terrain.Middle:
			marks = terrain.Marks{}
		case erases && marks[place] == int32(t.Number):
			marks[place] = int32(m.beside)
		case !erases:
			if marks == (terrain.Marks{}) {
				marks = pattern(0).marks(t.Match, t.Number, m.beside)
			}
			marks[place] = int32(t.Number)
		}
		marked[number] = marks
	}

	last := from
	return m.drag("Mark a terrain", from, func(to geom.Vec2) scene.Edit {
		steps := math.Ceil(to.Sub(last).Len()) + 1 // a quick move skips no part
		for i := 1.0; i <= steps; i++ {
			touch(last.Lerp(to, i/steps))
		}
		last = to
		c := changes{}
		for number, marks := range marked {
			c.set(number, "terrain", marksValue(marks))
		}
		return c.edit
	})
}

var inks = []color.NRGBA{
	{0xff, 0x5c, 0xc8, 0xff}, {0x4d, 0xb8, 0xff, 0xff}, {0xff, 0xc2, 0x3d, 0xff}, {0x5c, 0xe0, 0x8a, 0xff},
	{0xb4, 0x8c, 0xff, 0xff}, {0xff, 0x7a, 0x52, 0xff}, {0x4d, 0xe0, 0xd8, 0xff}, {0xc8, 0xd9, 0x4a, 0xff},
}

func inkOf(number int) color.NRGBA { return inks[max(number-1, 0)%len(inks)] }

// drawMarks fills the parts of a box that have terrains. The marks of a terrain that matches corners take a quarter each.
func drawMarks(pen *widgets.Pen, box widgets.Box, marks terrain.Marks, opacity float32) {
	for place, mark := range marks {
		part := widgets.Box{X: box.X + float32(place%3)*box.W/3, Y: box.Y + float32(place/3)*box.H/3, W: box.W / 3, H: box.H / 3}
		if marks[terrain.Middle] == 0 {
			part = widgets.Box{X: box.X + float32(place%3)*box.W/4, Y: box.Y + float32(place/3)*box.H/4, W: box.W / 2, H: box.H / 2}
		}
		if mark != 0 {
			pen.Fill(part, widgets.Fade(inkOf(int(mark)), opacity), 0)
		}
	}
}

func (m *terrainMode) draw(pen *widgets.Pen) {
	for t, part := range m.described {
		marks, _ := terrain.MarksOf(t.Terrain)
		drawMarks(pen, m.pad.Box(part), marks, 0.45)
	}
	if m.placing == nil {
		return
	}
	var block []int
	for tile, marks := range m.placed(m.pointer) {
		drawMarks(pen, m.pad.Box(m.sheet().Box(tile)), marks, 0.6)
		block = append(block, m.sheet().Number(tile))
	}
	for _, part := range m.sheet().Parts(block) {
		m.pad.Mark(pen, part)
	}
}

const glyphsInRow, glyphPitch = 9, 21

// drawLacking draws a small tile for each combination that the terrain lacks.
func (m *terrainMode) drawLacking(pen *widgets.Pen) {
	t := m.current()
	for i, p := range m.lacking {
		box := widgets.Box{X: float32(i%glyphsInRow) * glyphPitch, Y: float32(i/glyphsInRow) * glyphPitch, W: 18, H: 18}
		pen.Fill(box, theme.Color(theme.ColorNameInputBorder), 0)
		drawMarks(pen, box, p.marks(t.Match, t.Number, m.beside), 1)
	}
}
