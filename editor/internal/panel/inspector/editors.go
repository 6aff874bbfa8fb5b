package inspector

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/scene"
	"github.com/diorama-editor/diorama/widgets"
)

// editor is the widgets for one kind of value.
type editor struct {
	object fyne.CanvasObject
	// show displays the slot's value.
	show func()
	// field takes the keyboard, and number is scrubbed by the row's label. Either may be nil.
	field  *widgets.Field
	number *widgets.NumberField
	// box takes the keyboard in place of a field, for a bool.
	box *widgets.Check
}

func newEditor(s slot) editor {
	switch s.field.Kind {
	case scene.KindBool:
		box := widgets.NewCheck(func(on bool) { s.set(scene.Bool(on)) })
		return editor{object: container.NewHBox(box), box: box, show: func() {
			v, mixed := s.value()
			on, _ := v.Bool()
			box.Set(on, mixed)
		}}
	case scene.KindInt, scene.KindFloat:
		return numberEditor(s)
	case scene.KindVector:
		return vectorEditor(s)
	case scene.KindColor:
		return colorEditor(s)
	case scene.KindChoice:
		return choiceEditor(s)
	case scene.KindAsset:
		return assetEditor(s)
	case scene.KindEntity:
		return entityEditor(s)
	case scene.KindField:
		return fieldEditor(s)
	case scene.KindList:
		return numbersEditor(s)
	case scene.KindGrid:
		paint := widgets.NewButton(look.Brush, "Paint", "", func() { s.commands.Run(command.TileBrush) })
		paint.Framed = true
		return editor{object: paint, show: func() {}}
	default:
		return namingEditor(s)
	}
}

// mixedText stands for values that differ among the selected entities.
const mixedText = "—"

func showText(f *widgets.Field, text string, mixed bool) {
	placeholder := ""
	if mixed {
		text = ""
		placeholder = mixedText
	}
	f.ShowText(text)
	if f.PlaceHolder != placeholder {
		f.SetPlaceHolder(placeholder)
	}
}

// tidied rounds the numbers in a computed value to what is worth reading.
func tidied(v scene.Value) scene.Value {
	if v.Len() > 0 {
		items := v.Items()
		for i := range items {
			items[i] = tidied(items[i])
		}
		return scene.List(items...)
	}
	if f, ok := v.Float(); ok && string(v.JSON()) == v.Text() && math.Abs(f) < 1e9 {
		return scene.Number(ops.Round(f, 0.001))
	}
	return v
}

// summary shows any value on one line, or a struct on two.
func summary(v scene.Value, mixed bool) string {
	var parts []string
	for key, value := range v.All() {
		parts = append(parts, key+" "+summary(value, false))
	}
	switch {
	case mixed:
		return mixedText
	case parts != nil:
		last := len(parts) - 1
		return strings.TrimSpace(strings.Join(parts[:last], "  ") + "\n" + parts[last])
	case v.Len() == 0 && strings.HasSuffix(v.Text(), "s"):
		if d, ok := v.Duration(); ok {
			return d.Round(time.Millisecond).String()
		}
	case v.Len() > 0:
		return strings.NewReplacer("[", "(", "]", ")").Replace(tidied(v).String())
	}
	return tidied(v).Text()
}

func textEditor(s slot) editor {
	f := widgets.NewField()
	began := s.typed(f)
	if s.field.Editor == "multiline" {
		f.MultiLine = true
		f.Wrapping = fyne.TextWrapWord
		f.SetMinRowsVisible(2)
	}
	f.OnTyped = func(text string) {
		began()
		if v, err := s.tab.Doc.Schema().Field(s.path).Parse(text); err != nil {
			s.refuse(err)
		} else {
			s.preview(constant(v))
		}
	}
	return editor{object: f, field: f, show: func() {
		v, mixed := s.value()
		if text := v.Text(); s.field.Kind != "" && (text != "" || v.IsNull() || v.String() == `""`) {
			showText(f, text, mixed)
		} else {
			showText(f, v.String(), mixed)
		}
	}}
}

// newNumberField returns a field for the number that steps lead to. put turns one into the slot's next value.
func newNumberField(s slot, steps []string, put func(now, number scene.Value) scene.Value) *widgets.NumberField {
	f := widgets.NewNumberField()
	if r := s.field.Range; r != nil {
		f.Min = r.Min
		f.Max = r.Max
		if r.Max-r.Min <= 10 && s.field.Kind != scene.KindInt {
			f.Step = 0.01
		}
	}
	f.Whole = s.field.Kind == scene.KindInt
	if s.field.Step > 0 {
		f.Step = s.field.Step
	}
	if r := s.field.Range; r != nil && r.Above {
		f.Min += f.Step
	}
	began := s.typed(&f.Field)
	f.OnNumber = func(n float64, err error) {
		began()
		if err == nil {
			s.preview(func(now scene.Value) scene.Value { return put(now, scene.Number(n)) })
			return
		}
		_ = s.gesture.Assign() // what was typed before no longer stands
		if text := strings.TrimSpace(f.Text); text == "" || strings.ContainsAny(text[len(text)-1:], "+-*/(.,") {
			err = nil // only unfinished
		}
		s.refuse(err)
	}
	var start []ops.Assignment
	f.OnShift = func(by float64) {
		began()
		if !s.gesture.Open() {
			start = s.assignments(func(now scene.Value) scene.Value { return now })
		}
		shifted := slices.Clone(start)
		for i, a := range shifted {
			n, _ := a.Value.Get(steps...).Float()
			shifted[i].Value = put(a.Value, scene.Number(min(max(ops.Round(n+by, 0.0001), f.Min), f.Max)))
		}
		s.previewEach(shifted)
	}
	return f
}

func showNumber(s slot, f *widgets.NumberField, steps ...string) {
	v, mixed := s.value(steps...)
	if s.playing() || s.field.Optional && !s.present() {
		v = tidied(v)
	}
	if s.field.Editor == "auto" && !mixed && !s.playing() && !s.present() {
		f.ShowText("")
		f.SetPlaceHolder("auto")
		return
	}
	showText(&f.Field, v.Text(), mixed)
}

func numberEditor(s slot) editor {
	f := newNumberField(s, nil, func(_, number scene.Value) scene.Value { return number })
	return editor{object: f, field: &f.Field, number: f, show: func() { showNumber(s, f) }}
}

// vectorEditor changes one number of each entity's vector, and leaves it its own other one.
func vectorEditor(s slot) editor {
	var fields [2]*widgets.NumberField
	halves := container.NewGridWithColumns(2)
	for i := range fields {
		fields[i] = newNumberField(s, []string{strconv.Itoa(i)}, func(now, number scene.Value) scene.Value {
			items := now.Items()
			if _, _, ok := now.Vector(); !ok {
				items = s.field.Default.Items()
			}
			items[i] = number
			return scene.List(items...)
		})
		label := widgets.NewLabel("xy"[i : i+1])
		label.Scrubs = fields[i]
		label.Min.Width = 11
		label.Style.Align = fyne.TextAlignCenter
		label.Tone = [...]fyne.ThemeColorName{theme.ColorNameError, theme.ColorNameSuccess}[i]
		if s.field.Editor == "span" {
			label.Text = [...]string{"", "to"}[i]
			label.Tone = mutedTone
			label.Min.Width = [...]float32{0, 16}[i]
		}
		halves.Objects = append(halves.Objects, container.NewBorder(nil, nil, label, nil, fields[i]))
	}
	return editor{object: halves, field: &fields[0].Field, show: func() {
		for i, f := range fields {
			showNumber(s, f, strconv.Itoa(i))
		}
	}}
}

// chooser returns a button that looks like a field, and a function that gives it a text.
func chooser(open func(*widgets.Button)) (*widgets.Button, func(text string, mixed bool)) {
	b := widgets.NewButton(nil, "", "", nil)
	b.Trailing = look.Down.In(mutedTone)
	b.Framed = true
	b.Leading = true
	b.OnTapped = func() { open(b) }
	return b, func(text string, mixed bool) {
		if mixed {
			text = mixedText
		}
		if text != b.Text {
			b.Text = text
			b.Tip = text
			b.Refresh()
		}
	}
}

func choiceEditor(s slot) editor {
	b, show := chooser(func(b *widgets.Button) {
		now, mixed := s.value()
		menu := fyne.NewMenu("")
		for _, choice := range s.field.Choices {
			item := fyne.NewMenuItem(title(choice), func() { s.set(scene.Text(choice)) })
			item.Checked = !mixed && choice == now.Text()
			menu.Items = append(menu.Items, item)
		}
		look.ShowMenu(menu, b)
	})
	return editor{object: b, show: func() {
		v, mixed := s.value()
		if slices.Contains(s.field.Choices, v.Text()) {
			show(title(v.Text()), mixed)
		} else {
			show(v.String(), mixed)
		}
	}}
}
