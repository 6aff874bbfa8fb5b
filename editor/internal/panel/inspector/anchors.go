package inspector

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// spans are the anchors of one axis that the presets combine.
var spans = [4]geom.Vec2{{X: 0, Y: 0}, {X: 0.5, Y: 0.5}, {X: 1, Y: 1}, {X: 0, Y: 1}}

// presetNames is indexed by the span of y, then of x.
var presetNames = [4][4]string{
	{"Top left", "Top", "Top right", "Top band"},
	{"Left", "Centre", "Right", "Middle band"},
	{"Bottom left", "Bottom", "Bottom right", "Bottom band"},
	{"Left band", "Centre band", "Right band", "Full stretch"},
}

// anchorsRow shows which preset a rect has, and opens the grid of them.
type anchorsRow struct {
	slot
	box    *fyne.Container
	button *widgets.Button
	show   func(string, bool)
}

func newAnchorsRow(s slot) node {
	r := &anchorsRow{slot: s}
	r.button, r.show = chooser(func(*widgets.Button) { r.open() })
	label := widgets.NewLabel("Anchors")
	label.Tip = "Which part of its parent the element holds on to."
	r.box = container.New(rowLayout{}, widgets.NewSketch(nil), label, r.button, spacer())
	return r
}

func (r *anchorsRow) object() fyne.CanvasObject { return r.box }

// preset returns the position in spans of each axis of an entity, or -1.
func (r *anchorsRow) preset(h scene.Handle) (at [2]int) {
	for i, name := range []string{"x", "y"} {
		axis := r.of(h).Get(name)
		from, to, stretches := axis.Get("stretch").Vector()
		if !stretches {
			from, _ = axis.Get("anchor").Float()
			to = from
		}
		at[i] = -1
		for j, span := range spans {
			if span == geom.V(from, to) {
				at[i] = j
			}
		}
	}
	return at
}

func (r *anchorsRow) refresh() {
	at := r.preset(r.ws.Primary())
	mixed := false
	name := "Custom"
	for _, h := range r.compared() {
		mixed = mixed || r.preset(h) != at
	}
	if min(at[0], at[1]) >= 0 {
		name = presetNames[at[1]][at[0]]
	}
	driver := r.driver()
	if driver != "" {
		name = "Set by " + driver
		mixed = false
	}
	r.show(name, mixed)
	if r.button.Disabled != (r.playing() || driver != "") {
		r.button.Disabled = !r.button.Disabled
		r.button.Refresh()
	}
}

func (r *anchorsRow) apply(x, y int, stay bool) {
	d := r.tab.Doc
	anchors := geom.Rect{Min: geom.V(spans[x].X, spans[y].X), Max: geom.V(spans[x].Y, spans[y].Y)}
	var assignments []ops.Assignment
	for _, g := range r.ws.Timeline.Measure(r.targets...) {
		if g.Form == drawable.Element {
			assignments = append(assignments, g.Put(d, g.Anchored(anchors, stay))...)
		} else {
			r.ws.Said.Emit("A screen-space canvas always fills the screen")
		}
	}
	r.assign("Anchor: "+presetNames[y][x], assignments...)
}

func (r *anchorsRow) open() {
	grid := &anchorGrid{current: r.preset(r.ws.Primary()), over: [2]int{-1, -1}}
	grid.Draw = grid.draw
	grid.Min = fyne.NewSize(4*anchorCell+2*anchorPad, 4*anchorCell+2*anchorPad+40)
	grid.ExtendBaseWidget(grid)
	c := fyne.CurrentApp().Driver().CanvasForObject(r.button)
	popUp := widget.NewPopUp(grid, c)
	grid.close = popUp.Hide
	grid.chosen = r.apply
	popUp.ShowAtPosition(widgets.Below(r.button))
	c.Focus(grid)
}

const (
	anchorCell = 46
	anchorPad  = 6
)

// anchorGrid is the sixteen presets: nine points, six bands and the full stretch.
type anchorGrid struct {
	widgets.Sketch
	current, over [2]int
	chosen        func(x, y int, stay bool)
	close         func()
}

func (g *anchorGrid) draw(p *widgets.Pen) {
	for y, spanY := range spans {
		for x, spanX := range spans {
			cell := widgets.Box{X: anchorPad + float32(x)*anchorCell, Y: anchorPad + float32(y)*anchorCell, W: anchorCell, H: anchorCell}
			if at := [2]int{x, y}; at == g.over {
				p.Fill(cell, theme.Color(theme.ColorNamePressed), 4)
			} else if at == g.current {
				p.Fill(cell, theme.Color(theme.ColorNameSelection), 4)
			}
			parent := cell.Inset(7)
			p.Shape(parent, nil, look.Muted(), 1, 2)
			const side = 10
			room := parent.W - 4 - side
			p.Fill(widgets.Box{
				X: parent.X + 2 + float32(spanX.X)*room, W: side + float32(spanX.Y-spanX.X)*room,
				Y: parent.Y + 2 + float32(spanY.X)*room, H: side + float32(spanY.Y-spanY.X)*room,
			}, theme.Color(look.UI), 1)
		}
	}
	line := widgets.Box{Y: 4*anchorCell + anchorPad + 4, W: p.Bounds().W, H: 18}
	if min(g.over[0], g.over[1]) >= 0 {
		p.Text(line, presetNames[g.over[1]][g.over[0]], widgets.Style{Align: fyne.TextAlignCenter})
	}
	line.Y += line.H
	p.Text(line, "With Shift, it stays where it is", widgets.Style{Align: fyne.TextAlignCenter, Color: look.Muted(), Size: 11})
}

func (g *anchorGrid) hover(at [2]int) {
	if max(at[0], at[1]) >= len(spans) {
		at = [2]int{-1, -1}
	}
	if at != g.over {
		g.over = at
		g.Refresh()
	}
}

func (g *anchorGrid) choose(held fyne.KeyModifier) {
	if min(g.over[0], g.over[1]) >= 0 {
		g.close()
		g.chosen(g.over[0], g.over[1], held&fyne.KeyModifierShift != 0)
	}
}

func (g *anchorGrid) MouseMoved(e *desktop.MouseEvent) {
	g.hover([2]int{int((e.Position.X - anchorPad) / anchorCell), int((e.Position.Y - anchorPad) / anchorCell)})
}

func (g *anchorGrid) MouseIn(e *desktop.MouseEvent)   { g.MouseMoved(e) }
func (g *anchorGrid) MouseOut()                       { g.hover([2]int{-1, -1}) }
func (g *anchorGrid) MouseDown(e *desktop.MouseEvent) { g.MouseMoved(e) }
func (g *anchorGrid) MouseUp(e *desktop.MouseEvent)   { g.choose(e.Modifier) }
func (*anchorGrid) FocusGained()                      {}
func (*anchorGrid) FocusLost()                        {}
func (*anchorGrid) TypedRune(rune)                    {}

func (g *anchorGrid) TypedKey(key *fyne.KeyEvent) {
	step := map[fyne.KeyName][2]int{fyne.KeyLeft: {-1, 0}, fyne.KeyRight: {1, 0}, fyne.KeyUp: {0, -1}, fyne.KeyDown: {0, 1}}
	switch by, moves := step[key.Name]; {
	case moves:
		g.hover([2]int{min(max(g.over[0]+by[0], 0), 3), min(max(g.over[1]+by[1], 0), 3)})
	case key.Name == fyne.KeyEscape:
		g.close()
	case key.Name == fyne.KeyReturn:
		g.choose(widgets.Modifiers())
	}
}
