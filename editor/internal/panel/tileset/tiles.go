package tileset

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/numberlist"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/props"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// tilesMode selects tiles, and sets what the game and the tools know of them.
type tilesMode struct {
	*view
	box, rows fyne.CanvasObject
	heading   *widgets.Label
	fields    []field
	solid     check
	animate   *widgets.Button
}

func newTilesMode(v *view) *tilesMode {
	m := &tilesMode{view: v, heading: heading("")}
	text := func(typed string) (scene.Value, error) { return scene.Text(typed), nil }
	number := func(typed string) (scene.Value, error) { return scene.ParseValue(strings.Replace(typed, ",", ".", 1)) }
	unless := func(n, usual float64) string {
		if n == usual {
			return ""
		}
		return scene.Number(n).Text()
	}
	class := v.newField("class", "", func(t tiles.Tile) string { return t.Class }, text)
	weight := v.newField("weight", "1", func(t tiles.Tile) string { return unless(t.Weight.Or(1), 1) }, number)
	foot := v.newField("foot", "0", func(t tiles.Tile) string { return unless(float64(t.Foot), 0) }, number)
	frames := v.newField("frames", "none", func(t tiles.Tile) string { return numberlist.Format(numbersValue(t.Frames)) }, numberlist.Parse)
	fps := v.newField("fps", "10", func(t tiles.Tile) string { return unless(t.FPS, 10) }, number)
	properties := v.newField("properties", "name = value", func(t tiles.Tile) string { return formatProperties(t.Properties) }, parseProperties)
	properties.MultiLine = true
	properties.SetMinRowsVisible(4)
	m.fields = []field{class, weight, foot, frames, fps, properties}
	m.solid = v.newCheck("solid", func(t tiles.Tile) bool { return t.Solid })
	m.animate = framed(look.Film, "Play These in Turn", "Makes the first selected tile show all the selected ones, in the order of choosing", func() {
		v.apply("Animate a tile", forAll(v.selected[:1], "frames", numbersValue(v.selected)).edit)
		v.selected = v.selected[:1]
		v.refresh()
	})

	doc := func(key string) string { return tileset.Keys.Child("tiles").Elem.Child(key).Doc }
	m.rows = look.Column(3,
		row("Class", doc("class"), class.Field),
		row("Solid", doc("solid"), container.NewHBox(m.solid.Check)),
		row("Weight", doc("weight"), weight.Field),
		row("Foot", doc("foot"), foot.Field),
		heading("Animation"),
		row("Frames", doc("frames"), frames.Field),
		row("FPS", doc("fps"), fps.Field),
		m.animate,
		heading("Properties"),
		properties.Field,
	)
	m.box = look.Column(3, m.heading, m.rows)
	return m
}

func (*tilesMode) title() string             { return "Tiles" }
func (m *tilesMode) form() fyne.CanvasObject { return m.box }

func (m *tilesMode) refresh() string {
	m.heading.SetText(m.subject())
	look.SetShown(m.rows, len(m.selected) > 0)
	for _, f := range m.fields {
		f.refresh()
	}
	m.solid.refresh()
	relabel(m.animate, m.animate.Text, len(m.selected) > 1)
	return "Drag over tiles to select them. Shift adds more. The wheel zooms."
}

func (m *tilesMode) press(at geom.Vec2, held fyne.KeyModifier) *pictures.Drag {
	return m.selectFrom(at, held)
}

// draw puts a dot on each tile that has data.
func (m *tilesMode) draw(pen *widgets.Pen) {
	for t, part := range m.described {
		if t.Class != "" || len(t.Frames) > 0 || len(t.Properties) > 0 || t.Weight.Set || t.Foot > 0 {
			box := m.pad.Box(part)
			pen.Shape(widgets.Box{X: box.X + 2, Y: box.Y + 2, W: 7, H: 7}, tool.HoverColor, tool.ShadowColor, 1, 3.5)
		}
	}
	m.drawSelection(pen)
}

func formatProperties(list props.List) string {
	lines := make([]string, len(list))
	for i, p := range list {
		lines[i] = p.Name + " = " + strings.ReplaceAll(p.Value, "\n", `\n`)
	}
	return strings.Join(lines, "\n")
}

// parseProperties takes a line for each, in which \n stands for a line break.
func parseProperties(text string) (scene.Value, error) {
	var items []scene.Value
	for line := range strings.Lines(text) {
		name, value, _ := strings.Cut(line, "=")
		name = strings.TrimSpace(name)
		value = strings.ReplaceAll(strings.TrimSpace(value), `\n`, "\n")
		if name == "" && value != "" {
			return scene.Value{}, fmt.Errorf("the value %q has no name; write a property as name = value", value)
		}
		if name != "" {
			items = append(items, scene.Map().With("name", scene.Text(name)).With("value", scene.Text(value)))
		}
	}
	return scene.List(items...), nil
}
