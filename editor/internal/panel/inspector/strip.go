package inspector

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"sort"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/runtime/particles"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// strip is a picture of a list whose items each have a place from 0 to 1. A click adds an item, a drag
// moves one between its neighbours, and the right button removes one.
type strip struct {
	widgets.Sketch
	slot
	// spot returns where an item is drawn, and placeOf its place.
	spot    func(item scene.Value) fyne.Position
	placeOf func(item scene.Value) float64
	// moved returns an item at a place and a height of the picture. The item is absent for a new one.
	moved func(item scene.Value, place float64, y float32) scene.Value
	// current is the position of the item that was last pressed. held is the list during a drag.
	current int
	held    []scene.Value
	// heldFor is the selection that the drag began with.
	heldFor []scene.Handle
}

const stripInset = 7

func (s *strip) items() []scene.Value { return s.of(s.ws.Primary()).Items() }

func (s *strip) xOf(place float64) float32 {
	return stripInset + (s.Size().Width-2*stripInset)*float32(place)
}

func (s *strip) placeAt(x float32) float64 {
	return ops.Round(min(max(float64((x-stripInset)/(s.Size().Width-2*stripInset)), 0), 1), 0.01)
}

// frame returns the strip under its title, with the buttons that revert it.
func (s *strip) frame(label string, depth int, tip string, more ...fyne.CanvasObject) (box *fyne.Container, refresh func()) {
	overridden, mark := newOverrideButton(s.slot)
	revert := widgets.NewButton(look.Revert.In(mutedTone), "", "Revert to the default", func() {
		s.assign("Revert "+s.path.String(), s.assignments(constant(scene.Value{}))...)
	})
	title, head := heading(s.slot, label, depth, overridden, revert)
	title.Style.Bold = false
	title.Tip += "\n" + tip
	return look.Column(1, append([]fyne.CanvasObject{head, look.Pad(s, margin, 0)}, more...)...), func() {
		mark()
		look.SetShown(revert, s.unusual() && !s.inherits())
		s.current = max(min(s.current, len(s.items())-1), 0)
		s.Refresh()
	}
}

func (s *strip) MouseDown(e *desktop.MouseEvent) {
	s.settle()
	items := s.items()
	hit := slices.IndexFunc(items, func(item scene.Value) bool {
		off := s.spot(item).Subtract(e.Position)
		return math.Hypot(float64(off.X), float64(off.Y)) <= stripInset+2
	})
	switch {
	case e.Button == desktop.MouseButtonSecondary && hit >= 0:
		s.set(scene.List(slices.Delete(items, hit, hit+1)...))
	case e.Button != desktop.MouseButtonPrimary:
	case hit >= 0:
		s.current = hit
		s.held = items
		s.changed()
	default:
		place := s.placeAt(e.Position.X)
		s.current = sort.Search(len(items), func(i int) bool { return s.placeOf(items[i]) > place })
		s.held = slices.Insert(items, s.current, s.moved(scene.Value{}, place, e.Position.Y))
		s.preview(constant(scene.List(s.held...)))
	}
	s.heldFor = slices.Clone(s.targets)
}

func (s *strip) Dragged(e *fyne.DragEvent) {
	if s.held == nil || !slices.Equal(s.heldFor, s.targets) {
		return
	}
	i := min(s.current, len(s.held)-1)
	place := s.placeAt(e.Position.X)
	if i > 0 {
		place = max(place, s.placeOf(s.held[i-1]))
	}
	if i+1 < len(s.held) {
		place = min(place, s.placeOf(s.held[i+1]))
	}
	s.held[i] = s.moved(s.held[i], place, e.Position.Y)
	s.preview(constant(scene.List(s.held...)))
}

func (s *strip) DragEnd() {
	if s.held != nil {
		s.held = nil
		s.commit()
	}
}

func (s *strip) MouseUp(*desktop.MouseEvent) { s.DragEnd() }

// refreshed is a node made of its parts.
type refreshed struct {
	box    *fyne.Container
	update func()
}

func (r *refreshed) object() fyne.CanvasObject { return r.box }
func (r *refreshed) refresh()                  { r.update() }

// newCurveRow edits a list of points, each a place and a factor.
func newCurveRow(of slot, label string, depth int) node {
	const height = 72
	s := &strip{slot: of}
	top := 2.0
	yOf := func(factor float64) float32 { return height - stripInset - (height-2*stripInset)*float32(factor/top) }
	s.placeOf = func(item scene.Value) float64 { return vectorOf(item).X }
	s.spot = func(item scene.Value) fyne.Position {
		return fyne.NewPos(s.xOf(vectorOf(item).X), yOf(vectorOf(item).Y))
	}
	s.moved = func(_ scene.Value, place float64, y float32) scene.Value {
		return scene.Vector(place, ops.Round(max(top*float64(height-stripInset-y)/(height-2*stripInset), 0), 0.01))
	}
	s.Draw = func(p *widgets.Pen) {
		items := s.items()
		if s.held == nil {
			top = 2
			for _, item := range items {
				top = max(top, math.Ceil(vectorOf(item).Y))
			}
		}
		p.Shape(p.Bounds().Inset(0.5), theme.Color(theme.ColorNameInputBackground), theme.Color(theme.ColorNameInputBorder), 1, 3)
		p.Fill(widgets.Box{X: 1, Y: yOf(1), W: p.Bounds().W - 2, H: 1}, theme.Color(theme.ColorNameInputBorder), 0)
		p.Text(widgets.Box{X: 4, Y: 1, W: 40, H: 14}, fmt.Sprintf("%g×", top), widgets.Style{Color: look.Muted(), Size: 9})
		ink := theme.Color(theme.ColorNamePrimary)
		last := fyne.NewPos(s.xOf(0), yOf(1))
		for i, item := range items {
			if i == 0 {
				last.Y = s.spot(item).Y
			}
			p.Line(last, s.spot(item), ink, 1.5)
			last = s.spot(item)
		}
		p.Line(last, fyne.NewPos(s.xOf(1), last.Y), ink, 1.5)
		for _, item := range items {
			p.Shape(widgets.Box{X: s.spot(item).X, Y: s.spot(item).Y}.Centered(9), theme.Color(theme.ColorNameForeground), ink, 1.5, 4.5)
		}
	}
	s.Min.Height = height
	s.ExtendBaseWidget(s)
	box, update := s.frame(label, depth, "Click to add a point, drag to move it, right-click to remove it.")
	return &refreshed{box, update}
}

// newGradientRow edits a list of colours at places. The colour of the current one has a row below.
func newGradientRow(of slot, label string, depth int) node {
	const barHeight, height = 18, 32
	s := &strip{slot: of}
	colorOf := func(item scene.Value) color.NRGBA {
		c, _ := s.ws.Themes.Current().Resolve(s.field.Elem.Complete(item).Get("color"))
		return c
	}
	s.placeOf = func(item scene.Value) float64 {
		place, _ := item.Get("at").Float()
		return place
	}
	colorAt := func(place float64) color.NRGBA {
		var gradient particles.Gradient
		for _, item := range s.items() {
			gradient = append(gradient, particles.Stop{At: s.placeOf(item), Color: colorOf(item)})
		}
		return gradient.At(place)
	}
	s.spot = func(item scene.Value) fyne.Position { return fyne.NewPos(s.xOf(s.placeOf(item)), barHeight+6) }
	s.moved = func(item scene.Value, place float64, _ float32) scene.Value {
		if item.IsZero() {
			return scene.Map().With("at", scene.Number(place)).With("color", scene.Color(colorAt(place)))
		}
		return item.With("at", scene.Number(place))
	}
	s.Draw = func(p *widgets.Pen) {
		const bands = 60
		width := (s.xOf(1) - s.xOf(0)) / bands
		for i := range bands {
			part := widgets.Box{X: s.xOf(0) + float32(i)*width, W: width + 0.5, H: barHeight / 2}
			c := colorAt((float64(i) + 0.5) / bands)
			p.Fill(part, color.NRGBA{R: c.R, G: c.G, B: c.B, A: 0xff}, 0)
			part.Y = barHeight / 2 // the lower half shows the opacity
			p.Fill(part, color.Gray{Y: c.A}, 0)
		}
		for i, item := range s.items() {
			edge := look.Muted()
			if i == s.current {
				edge = theme.Color(theme.ColorNamePrimary)
			}
			c := colorOf(item)
			c.A = 0xff
			p.Shape(widgets.Box{X: s.spot(item).X, Y: s.spot(item).Y}.Centered(12), c, edge, 2, 3)
		}
	}
	s.Min.Height = height
	s.ExtendBaseWidget(s)
	place := container.NewStack()
	box, update := s.frame(label, depth, "Click to add a colour, drag to move it, right-click to remove it.", place)
	rows := map[int]*row{}
	return &refreshed{box, func() {
		update()
		look.SetShown(place, len(s.items()) > 0)
		if !place.Visible() {
			return
		}
		if rows[s.current] == nil {
			rows[s.current] = newRow(s.child(strconv.Itoa(s.current)).child("color"), "Color", depth+1, spacer())
		}
		if current := rows[s.current]; len(place.Objects) == 0 || place.Objects[0] != current.box {
			place.Objects = []fyne.CanvasObject{current.box}
			place.Refresh()
		}
		rows[s.current].refresh()
	}}
}
