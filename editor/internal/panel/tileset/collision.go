package tileset

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// collisionMode gives tiles the outlines that they collide by.
type collisionMode struct {
	*view
	box, rows fyne.CanvasObject
	heading   *widgets.Label
	oneWay    check
	drawing   *widgets.Button
}

// outlines are the usual polygons, in fractions of a tile.
var outlines = []struct {
	title  string
	points []geom.Vec2
}{
	{"Slope up to the right", []geom.Vec2{{Y: 1}, {X: 1}, {X: 1, Y: 1}}},
	{"Slope up to the left", []geom.Vec2{{}, {X: 1, Y: 1}, {Y: 1}}},
	{"Top half", []geom.Vec2{{}, {X: 1}, {X: 1, Y: 0.5}, {Y: 0.5}}},
	{"Bottom half", []geom.Vec2{{Y: 0.5}, {X: 1, Y: 0.5}, {X: 1, Y: 1}, {Y: 1}}},
}

func newCollisionMode(v *view) *collisionMode {
	m := &collisionMode{view: v, heading: heading("")}
	m.oneWay = v.newCheck("oneWay", func(t tiles.Tile) bool { return t.OneWay })
	m.drawing = framed(look.Pencil, "Draw a Polygon", "While this is on, clicks in a selected tile place the points of its polygon", func() {
		m.drawing.On = !m.drawing.On
		m.drawing.Refresh()
		v.refresh()
	})
	rows := look.Column(3,
		framed(nil, "None", "", m.clear),
		framed(nil, "Whole cell", "", func() { v.apply("Make tiles solid", m.shaped().edit) }),
	)
	for _, outline := range outlines {
		rows.Add(framed(nil, outline.title, "", func() {
			points := make([]geom.Vec2, len(outline.points))
			for i, fraction := range outline.points {
				points[i] = fraction.Mul(v.sheet().Size)
			}
			v.apply("Shape tiles", m.shaped(points).edit)
		}))
	}
	rows.Add(m.drawing)
	rows.Add(row("One-way", "The tile collides only with what comes down on it.", container.NewHBox(m.oneWay.Check)))
	m.rows = rows
	m.box = look.Column(3, m.heading, rows)
	return m
}

func (*collisionMode) title() string             { return "Collision" }
func (m *collisionMode) form() fyne.CanvasObject { return m.box }

func (m *collisionMode) refresh() string {
	m.heading.SetText(m.subject())
	look.SetShown(m.rows, len(m.selected) > 0)
	m.oneWay.refresh()
	if m.drawing.On {
		return "Click to add a point, drag to move one, and Shift-click to remove one."
	}
	return "Select tiles, and then choose what they collide by."
}

func (m *collisionMode) clear() {
	c := changes{}
	for _, number := range m.selected {
		for _, key := range []string{"solid", "oneWay", "polygons"} {
			c.set(number, key, scene.Value{})
		}
	}
	m.apply("Clear the collision of tiles", c.edit)
}

// shaped returns the changes that make the selected tiles collide by some polygons, or with none by their cells.
func (m *collisionMode) shaped(polygons ...[]geom.Vec2) changes {
	var list scene.Value
	for _, polygon := range polygons {
		points := make([]scene.Value, len(polygon))
		for i, p := range polygon {
			points[i] = scene.Vector(p.X, p.Y)
		}
		if len(points) > 0 {
			list = scene.List(append(list.Items(), scene.List(points...))...)
		}
	}
	c := forAll(m.selected, "polygons", list)
	for _, number := range m.selected {
		c.set(number, "solid", flag(true))
	}
	return c
}

// reach is how near the pointer must be to a point, in points of the screen.
const reach = 7

// pointedTile returns the selected tile that a point of the image is in or near, and whether there is one.
func (m *collisionMode) pointedTile(at geom.Vec2) (number int, part geom.Rect, found bool) {
	for _, number := range append([]int{m.numberAt(at)}, m.selected...) {
		part, _ := m.sheet().Frame(number - 1)
		if slices.Contains(m.selected, number) && drawable.Grown(part, reach/m.pad.Zoom()).Contains(at) {
			return number, part, true
		}
	}
	return 0, part, false
}

func (m *collisionMode) press(at geom.Vec2, held fyne.KeyModifier) *pictures.Drag {
	number, part, found := m.pointedTile(at)
	if !m.drawing.On || !found {
		return m.selectFrom(at, held)
	}
	pixel := func(at geom.Vec2) geom.Vec2 {
		at = at.Sub(part.Min)
		return geom.V(min(max(math.Round(at.X), 0), part.Size().X), min(max(math.Round(at.Y), 0), part.Size().Y))
	}
	var polygons [][]geom.Vec2
	for _, polygon := range m.tile(number).Polygons {
		polygons = append(polygons, slices.Clone(polygon))
	}
	which, point, grabbed := pointAt(polygons, at.Sub(part.Min), reach/m.pad.Zoom())
	switch {
	case grabbed && held&command.Shift != 0:
		polygons[which] = slices.Delete(polygons[which], point, point+1)
		m.apply("Remove a point", m.shaped(polygons...).edit)
		return nil
	case !grabbed:
		if len(polygons) == 0 {
			polygons = [][]geom.Vec2{nil}
		}
		point = placeFor(polygons[0], pixel(at))
		polygons[0] = slices.Insert(polygons[0], point, pixel(at))
	}
	return m.drag("Draw a polygon", at, func(to geom.Vec2) scene.Edit {
		polygons[which][point] = pixel(to)
		return m.shaped(polygons...).edit
	})
}

// pointAt returns the position of a polygon, and of its point, that is within a distance of a place.
func pointAt(polygons [][]geom.Vec2, at geom.Vec2, distance float64) (polygon, point int, found bool) {
	for i, points := range polygons {
		for j, p := range points {
			if p.Sub(at).Len() < distance {
				distance = p.Sub(at).Len()
				polygon = i
				point = j
				found = true
			}
		}
	}
	return polygon, point, found
}

// placeFor returns the position in a polygon at which a new point lengthens its outline least.
func placeFor(polygon []geom.Vec2, p geom.Vec2) int {
	place := len(polygon)
	least := math.Inf(1)
	for i := len(polygon); i > 0 && len(polygon) > 2; i-- {
		from := polygon[i-1]
		to := polygon[i%len(polygon)]
		if detour := p.Sub(from).Len() + to.Sub(p).Len() - to.Sub(from).Len(); detour < least {
			least = detour
			place = i
		}
	}
	return place
}

var (
	solidInk  = color.NRGBA{R: 0x3d, G: 0xe0, B: 0x7a, A: 0xff}
	oneWayInk = color.NRGBA{R: 0xff, G: 0xe0, B: 0x4a, A: 0xff}
)

func (m *collisionMode) draw(pen *widgets.Pen) {
	m.drawSelection(pen)
	for t, part := range m.described {
		ink := solidInk
		if t.OneWay {
			ink = oneWayInk
		}
		if t.Collides() && len(t.Polygons) == 0 {
			pen.Shape(m.pad.Box(part).Inset(2), widgets.Fade(ink, 0.3), ink, 1.5, 0)
		}
		for _, polygon := range t.Polygons {
			m.drawPolygon(pen, polygon, part.Min, ink, m.drawing.On && slices.Contains(m.selected, t.Number))
		}
	}
}

func (m *collisionMode) drawPolygon(pen *widgets.Pen, polygon []geom.Vec2, corner geom.Vec2, ink color.Color, knobs bool) {
	place := func(i int) widgets.Box { return m.pad.Box(geom.Rect{}.Add(corner.Add(polygon[i%len(polygon)]))) }
	for i := range polygon {
		from := fyne.NewPos(place(i).X, place(i).Y)
		to := fyne.NewPos(place(i+1).X, place(i+1).Y)
		pen.Line(from, to, tool.ShadowColor, 4)
		pen.Line(from, to, ink, 2)
	}
	for i := 0; i < len(polygon) && knobs; i++ {
		pen.Shape(place(i).Centered(8), color.White, tool.ShadowColor, 1, 4)
	}
}
