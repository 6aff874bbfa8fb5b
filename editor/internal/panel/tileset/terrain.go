package tileset

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/internal/format/terrain"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// terrainMode lists the terrains, and marks them on the tiles.
type terrainMode struct {
	*view
	box, rows            fyne.CanvasObject
	list                 *widgets.Outline
	match, other, layout *widgets.Button
	solid, mirror        *widgets.Check
	lacks                *widgets.Label
	glyphs               *widgets.Sketch

	// chosen is the number of the terrain that is marked, and beside that of the one where it ends.
	chosen, beside int
	// placing is the layout that the next click marks, or nil.
	placing *layout
	lacking []pattern
}

var matchTitles = [...]string{tiles.EdgesAndCorners: "Edges and corners", tiles.Edges: "Edges", tiles.Corners: "Corners"}

func newTerrainMode(v *view) *terrainMode {
	m := &terrainMode{view: v, lacks: widgets.NewLabel("")}
	m.list = widgets.NewOutline(func() int { return len(v.set.Terrains) }, m.listRow)
	m.list.Min.Height = 4 * widgets.RowHeight
	m.list.Empty = "None yet. Add one with +."
	m.list.OnSelect = func(i int, _ fyne.KeyModifier) {
		if i >= 0 {
			m.choose(v.set.Terrains[i])
			v.refresh()
		}
	}
	m.list.OnActivate = m.rename
	m.list.OnButton = func(i, _ int, _ fyne.KeyModifier) { m.remove(i) }
	m.match = chooser("Which parts of a tile must fit its neighbours", m.matchItems)
	m.other = chooser("What lies where this terrain ends, in the tiles that you mark", m.besideItems)
	m.layout = chooser("Marks a whole block of tiles with one click", m.layoutItems)
	m.solid = widgets.NewCheck(m.setSolid)
	m.mirror = widgets.NewCheck(func(on bool) {
		m.apply("Set mirror of a terrain", ops.Assign(ops.Assignment{Path: m.pathOf("mirror"), Value: flag(on)}))
	})
	m.glyphs = widgets.NewSketch(m.drawLacking)

	add := widgets.NewButton(look.Add, "", "Add a terrain", m.askName)
	m.rows = look.Column(3,
		m.layout,
		row("Match", m.match.Tip, m.match),
		row("Beside", m.other.Tip, m.other),
		row("Solid", "All the tiles of this terrain collide.", container.NewHBox(m.solid)),
		row("Mirror", tileset.Keys.Child("terrains").Elem.Child("mirror").Doc, container.NewHBox(m.mirror)),
		m.lacks,
		m.glyphs,
	)
	m.box = look.Column(3, container.NewBorder(nil, nil, nil, add, heading("Terrains")), look.On(theme.ColorNameInputBackground, m.list), m.rows)
	return m
}

func (*terrainMode) title() string             { return "Terrain" }
func (m *terrainMode) form() fyne.CanvasObject { return m.box }

// position returns that of a terrain in the list, or -1.
func (m *terrainMode) position(number int) int {
	return slices.IndexFunc(m.set.Terrains, func(t tiles.Terrain) bool { return t.Number == number })
}

// current returns the chosen terrain, or the zero Terrain.
func (m *terrainMode) current() tiles.Terrain {
	if i := m.position(m.chosen); i >= 0 {
		return m.set.Terrains[i]
	}
	return tiles.Terrain{}
}

func (m *terrainMode) choose(t tiles.Terrain) {
	m.chosen = t.Number
	m.beside = likeliestBeside(m.set, t)
}

func (m *terrainMode) nameOf(number int) string {
	if i := m.position(number); i >= 0 {
		return cmp.Or(m.set.Terrains[i].Name, fmt.Sprint("Terrain ", number))
	}
	return "Nothing"
}

func (m *terrainMode) refresh() string {
	if m.position(m.chosen) < 0 && len(m.set.Terrains) > 0 {
		m.choose(m.set.Terrains[0])
	}
	m.list.Refresh()
	look.SetShown(m.rows, len(m.set.Terrains) > 0)
	if len(m.set.Terrains) == 0 {
		m.placing = nil
		return "A terrain is ground whose edges follow as it is painted."
	}

	t := m.current()
	relabel(m.layout, "Mark a Common Layout", true)
	relabel(m.match, matchTitles[t.Match], true)
	relabel(m.other, m.nameOf(m.beside), true)
	own := m.members()
	solid := len(slices.DeleteFunc(slices.Clone(own), func(number int) bool { return !m.tile(number).Solid }))
	m.solid.Set(solid > 0, solid > 0 && solid < len(own))
	m.mirror.Set(t.Mirror, false)
	m.lacking = lacking(m.set, t, m.beside)
	m.lacks.SetText(fmt.Sprintf("Lacks %d of %d; the nearest stand in", len(m.lacking), len(patterns(t.Match))))
	if len(m.lacking) == 0 {
		m.lacks.SetText("It has every combination.")
	}
	m.glyphs.Min.Height = float32((len(m.lacking)+glyphsInRow-1)/glyphsInRow) * glyphPitch
	m.glyphs.Refresh()
	if m.placing != nil {
		return "Click the top left tile of the block."
	}
	return "Click or drag over the parts of tiles that show " + m.nameOf(m.chosen) + "."
}

// members returns the numbers of the chosen terrain's tiles.
func (m *terrainMode) members() (numbers []int) {
	for _, tile := range m.set.Tiles {
		if belongs(tile, m.current()) {
			numbers = append(numbers, tile.Number)
		}
	}
	return numbers
}

func (m *terrainMode) listRow(i int) widgets.Row {
	t := m.set.Terrains[i]
	return widgets.Row{
		Icon: look.Terrain, Text: m.nameOf(t.Number), Style: widgets.Style{Color: inkOf(t.Number)}, Selected: t.Number == m.chosen,
		Tip: "Double-click to rename", Buttons: []widgets.RowButton{{Icon: look.Trash, Tip: "Remove this terrain, and its marks", Shy: true}},
	}
}

func (m *terrainMode) askName() {
	dialogs.Prompt(m.commands.Canvas(), "Add a terrain", "Name it, and then mark its tiles.", "Ground", func(name string) error {
		number := 1
		for _, t := range m.set.Terrains {
			number = max(number, t.Number+1)
		}
		item := scene.Map().With("name", scene.Text(strings.TrimSpace(name))).With("number", scene.Int(int64(number)))
		m.apply("Add the terrain "+name, func(tx *scene.Tx) error {
			return setList(tx, terrainsPath, append(tx.Document().Value(scene.Root, terrainsPath).Items(), item))
		})
		m.choose(tiles.Terrain{Number: number})
		m.view.refresh()
		return nil
	})
}

func (m *terrainMode) rename(i int) {
	m.list.Rename(i, m.set.Terrains[i].Name, func(name string) {
		m.apply("Rename a terrain", ops.Assign(ops.Assignment{Path: terrainsPath.With(strconv.Itoa(i), "name"), Value: scene.Text(name)}))
	})
}

func (m *terrainMode) remove(i int) {
	gone := m.set.Terrains[i]
	unmarked := changes{}
	for _, tile := range m.set.Tiles {
		marks, _ := terrain.MarksOf(tile.Terrain)
		for place, mark := range marks {
			if int(mark) == gone.Number || belongs(tile, gone) && gone.Match != tiles.Corners {
				marks[place] = 0
				unmarked.set(tile.Number, "terrain", marksValue(marks))
			}
		}
	}
	m.apply("Remove the terrain "+gone.Name, func(tx *scene.Tx) error {
		others := slices.Delete(tx.Document().Value(scene.Root, terrainsPath).Items(), i, i+1)
		return cmp.Or(setList(tx, terrainsPath, others), unmarked.edit(tx))
	})
}

// pathOf returns the path of a key of the chosen terrain.
func (m *terrainMode) pathOf(key string) scene.Path {
	return terrainsPath.With(strconv.Itoa(m.position(m.chosen)), key)
}

// setMatch returns the edit that changes how the chosen terrain matches.
func (m *terrainMode) setMatch(match tiles.Match) scene.Edit {
	choices := tileset.Keys.Child("terrains").Elem.Child("match").Choices
	return ops.Assign(ops.Assignment{Path: m.pathOf("match"), Value: scene.Text(choices[match])})
}

func (m *terrainMode) matchItems() (items []*fyne.MenuItem) {
	for i, title := range matchTitles {
		match := tiles.Match(i)
		items = append(items, &fyne.MenuItem{Label: title, Checked: match == m.current().Match, Action: func() {
			m.apply("Set how a terrain matches", m.setMatch(match))
		}})
	}
	return items
}

func (m *terrainMode) besideItems() (items []*fyne.MenuItem) {
	for _, t := range append([]tiles.Terrain{{}}, m.set.Terrains...) {
		if t.Number != m.chosen {
			items = append(items, &fyne.MenuItem{Label: m.nameOf(t.Number), Checked: t.Number == m.beside, Action: func() {
				m.beside = t.Number
				m.view.refresh()
			}})
		}
	}
	return items
}

func (m *terrainMode) layoutItems() (items []*fyne.MenuItem) {
	place := func(l *layout) func() {
		return func() {
			m.placing = l
			m.view.refresh()
		}
	}
	for i := range layouts {
		items = append(items, fyne.NewMenuItem(layouts[i].title, place(&layouts[i])))
	}
	if m.placing != nil {
		items = append(items, fyne.NewMenuItemSeparator(), fyne.NewMenuItem("Cancel", place(nil)))
	}
	return items
}

func (m *terrainMode) setSolid(on bool) {
	m.apply("Set solid of a terrain's tiles", forAll(m.members(), "solid", flag(on)).edit)
}
