package inspector

import (
	"cmp"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/dialogs"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/engine/theming"
	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

func colorEditor(s slot) editor {
	swatch := widgets.NewColorField()
	typed := widgets.NewField()
	swatch.OnCommit = s.commit
	swatch.OnCancel = s.cancel
	swatch.OnChanged = func(c color.NRGBA) {
		typed.Commit()
		s.preview(constant(scene.Color(c)))
	}
	swatch.Footer = s.themeColors
	began := s.typed(typed)
	typed.OnTyped = func(text string) {
		began()
		text = strings.TrimSpace(text)
		if !strings.HasPrefix(text, themename.Sigil) {
			text = "#" + strings.TrimPrefix(text, "#")
		}
		s.preview(constant(scene.Text(text)))
	}
	return editor{object: container.NewBorder(nil, nil, swatch, nil, typed), field: typed, show: func() {
		v, mixed := s.value()
		showText(typed, v.Text(), mixed)
		if c, _ := s.ws.Themes.Current().Resolve(v); c != swatch.Color {
			swatch.Color = c
			swatch.Refresh()
		}
	}}
}

// themeColors returns the foot of the colour picker: the theme's colours, and a way to add to those.
func (s slot) themeColors(closePicker func()) fyne.CanvasObject {
	box := look.Column(2)
	if current := s.ws.Themes.Current(); len(current.Colors) > 0 {
		now, _ := s.value()
		chosen, _ := themename.OfColor(now.Text())
		box.Add(newSwatches(current, chosen, func(name string) {
			closePicker()
			s.set(scene.Text(themename.Sigil + name))
		}))
	}
	if !s.tab.IsResource() && !s.playing() {
		add := widgets.NewButton(look.Add, "Add to the Theme…", "", func() {
			closePicker()
			s.askColorName()
		})
		add.Framed = true
		box.Add(look.Pad(add, swatchPad, 3))
	}
	return box
}

func (s slot) askColorName() {
	const advice = "This field will name the colour, as any other can. Changing it in the theme then changes them all."
	dialogs.Prompt(s.canvas(), "Name the colour", advice, "", s.whileSelected(func(name string) error {
		now, _ := s.value()
		return s.ws.Themes.NameColor(name, now, s.assignments(constant(now)))
	}))
}

// The measures of the swatches, which fill the width of the picker.
const (
	swatchPad     = 6
	swatchSide    = 26
	swatchColumns = 8
	// maxSwatches keeps the picker on the screen. Further colours can be typed.
	maxSwatches = 10 * swatchColumns
)

// swatches shows the colours of a theme, and the name of the one under the pointer.
type swatches struct {
	widgets.Sketch
	theme        *theming.Theme
	names        []string
	chosen, over string
	choose       func(name string)
}

func newSwatches(of *theming.Theme, chosen string, choose func(name string)) *swatches {
	s := &swatches{theme: of, names: of.Colors[:min(len(of.Colors), maxSwatches)], chosen: chosen, choose: choose}
	s.Draw = s.draw
	s.Min.Height = s.cell(len(s.names)-1).Y + swatchSide
	s.ExtendBaseWidget(s)
	return s
}

func (*swatches) cell(i int) widgets.Box {
	return widgets.Box{X: swatchPad + float32(i%swatchColumns)*swatchSide, Y: 18 + float32(i/swatchColumns)*swatchSide, W: swatchSide, H: swatchSide}
}

func (s *swatches) draw(p *widgets.Pen) {
	caption := "The theme's colours"
	if name := cmp.Or(s.over, s.chosen); name != "" {
		caption = themename.Sigil + name
	}
	p.Text(widgets.Box{X: swatchPad + 2, W: p.Bounds().W - 2*swatchPad, H: 18}, caption, widgets.Style{Color: look.Muted(), Size: 11})
	for i, name := range s.names {
		c, _ := s.theme.Color(name)
		p.Shape(s.cell(i).Inset(3), c, theme.Color(theme.ColorNameScrollBar), 1, 3)
		if name == s.chosen || name == s.over {
			p.Shape(s.cell(i).Inset(1), nil, theme.Color(theme.ColorNameForeground), 1.5, 5)
		}
	}
}

func (s *swatches) nameAt(at fyne.Position) string {
	for i, name := range s.names {
		if s.cell(i).Contains(at) {
			return name
		}
	}
	return ""
}

func (s *swatches) hover(name string) {
	if name != s.over {
		s.over = name
		s.Refresh()
	}
}

func (s *swatches) MouseIn(e *desktop.MouseEvent)    { s.hover(s.nameAt(e.Position)) }
func (s *swatches) MouseMoved(e *desktop.MouseEvent) { s.hover(s.nameAt(e.Position)) }
func (s *swatches) MouseOut()                        { s.hover("") }

func (s *swatches) Tapped(e *fyne.PointEvent) {
	if name := s.nameAt(e.Position); name != "" {
		s.choose(name)
	}
}
