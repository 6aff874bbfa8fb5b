package widget

import (
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"

	"github.com/diorama-editor/diorama/internal/assets"
	"github.com/diorama-editor/diorama/internal/controls"
	"github.com/diorama-editor/diorama/internal/lettering"
	"github.com/diorama-editor/diorama/internal/typeset"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// editing is the text input that has the keyboard. Positions count characters.
type editing struct {
	entity ecs.Entity
	// The selection lies between anchor and caret.
	anchor, caret int
	// shift moves the line so that the caret is in sight, and age is the seconds since that moved.
	shift, age float64
}

// Masked returns what a text input shows of its value: one character for each.
func Masked(field *ui.TextInput) string {
	return strings.Map(func(r rune) rune {
		switch {
		case field.Secret:
			return '•'
		case unicode.IsControl(r) || r == '\u2028' || r == '\u2029':
			return ' '
		}
		return r
	}, field.Value)
}

// Line is what a text input draws, in its space.
type Line struct {
	lettering.Text
	// Placeholder says that it is the text's own value.
	Placeholder bool
	// Caret is empty while it blinks off or the player is not typing, and Selection while there is none.
	Caret, Selection geom.Rect

	// stops holds the X in front of each character, and after the last.
	stops []float64
}

// LineOf sets a text input on one line.
func LineOf(w *ecs.World, library *assets.Library, e ecs.Entity) Line {
	field, _ := ecs.Get[ui.TextInput](w, e)
	text, _ := ecs.Get[render.Text](w, e)
	if text.Wrap, text.Overflow = false, render.Spill; field.Value != "" {
		text.Shown = Masked(&field)
	}
	line, state := Line{Text: lettering.Set(library, &text), Placeholder: field.Value == ""}, ecs.Resource[session](w).editing
	if state.entity != e {
		return line
	}
	line.stops = line.Family.Stops(Masked(&field), text.Mirrored)
	line.Bounds = line.Bounds.Add(geom.V(state.shift, 0))
	left := line.Bounds.Min.X
	if width := slices.Max(line.stops) * line.Size; line.Placeholder {
		left = line.Room.At(geom.V(line.Align, 0)).X
	} else if typeset.IsRTL(text.Shown) { // the spaces at its end, which are not set, lie to the left
		left = line.Bounds.Max.X - width
	}
	for i := range line.stops {
		line.stops[i] = left + line.stops[i]*line.Size
	}
	between := func(x0, x1 float64) geom.Rect {
		return geom.Rect{Min: geom.V(x0, line.Bounds.Min.Y), Max: geom.V(x1, line.Bounds.Min.Y+line.Size*line.Family.Height)}
	}
	from, to := state.span(len(line.stops) - 1)
	if caret := line.stops[min(state.caret, len(line.stops)-1)]; math.Mod(state.age, 1) < 0.6 {
		line.Caret = between(caret-line.Size/24, caret+line.Size/24)
	}
	if from < to {
		line.Selection = between(slices.Min(line.stops[from:to+1]), slices.Max(line.stops[from:to+1]))
	}
	return line
}

// span returns the selection within a value of some length, which the game may have shortened.
func (e *editing) span(length int) (from, to int) {
	return min(e.anchor, e.caret, length), min(max(e.anchor, e.caret), length)
}

func (t *tick) value() []rune {
	field, _ := ecs.Get[ui.TextInput](t.w, t.editing.entity)
	return []rune(field.Value)
}

func (t *tick) startEditing(e ecs.Entity, onScreen bool) {
	if t.editing.entity != e {
		t.editing = editing{entity: e}
		t.moveCaret(len(t.value()), false)
	}
	if onScreen {
		t.popup = popup{owner: e}
	}
}

func (t *tick) stopEditing() {
	if t.popup.owner == t.editing.entity {
		t.popup = popup{}
	}
	t.editing = editing{}
}

func (t *tick) submit() {
	ecs.Send(t.w, ui.Submitted{Entity: t.editing.entity, Value: string(t.value())})
	t.stopEditing()
}

// moveCaret also shifts the line until the caret is in sight.
func (t *tick) moveCaret(to int, selecting bool) {
	if t.editing.caret, t.editing.age = to, 0; !selecting {
		t.editing.anchor = to
	}
	line := LineOf(t.w, t.stage.Library(), t.editing.entity)
	left, right := slices.Min(line.stops), slices.Max(line.stops)
	if right-left <= line.Room.Size().X {
		t.editing.shift = 0
		return
	}
	by := min(max(line.Room.Min.X-line.stops[to], 0), line.Room.Max.X-line.stops[to])
	t.editing.shift += max(min(by, line.Room.Min.X-left), line.Room.Max.X-right)
}

// boundaries returns the positions at which a caret can stand: not inside an emoji, or before an accent.
func boundaries(text []rune) []int {
	var s segmenter.Segmenter
	s.Init(text)
	all := []int{0}
	for graphemes := s.GraphemeIterator(); graphemes.Next(); {
		all = append(all, graphemes.Grapheme().Offset+len(graphemes.Grapheme().Text))
	}
	return all
}

// beside returns the position one character, or with Control one word, before or after the caret.
func (t *tick) beside(by int) int {
	text := t.value()
	all := boundaries(text)
	i, _ := slices.BinarySearch(all, min(t.editing.caret, len(text)))
	for i += by; t.commanded() && i > 0 && i < len(all)-1 && (!unicode.IsSpace(text[all[i]-1]) || unicode.IsSpace(text[all[i]])); {
		i += by
	}
	return all[min(max(i, 0), len(all)-1)]
}

func (t *tick) commanded() bool {
	return slices.ContainsFunc([]string{"ControlLeft", "ControlRight", "MetaLeft", "MetaRight"}, func(key string) bool { return t.in.Control(key).Down })
}

// pointCaret moves the caret to the pointer.
func (t *tick) pointCaret(selecting bool) {
	stops, x := LineOf(t.w, t.stage.Library(), t.editing.entity).stops, locate(t.w, t.editing.entity).local(t.pointer).X
	t.moveCaret(slices.MinFunc(boundaries(t.value()), func(a, b int) int {
		return int(math.Copysign(1, math.Abs(stops[a]-x)-math.Abs(stops[b]-x)))
	}), selecting)
}

// insert replaces the selection by as much of a text as there is room for.
func (t *tick) insert(typed string) {
	e, old := t.editing.entity, t.value()
	field, _ := ecs.Get[ui.TextInput](t.w, e)
	from, to := t.editing.span(len(old))
	added := slices.DeleteFunc([]rune(typed), func(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError })
	if field.MaxLength > 0 {
		added = added[:min(len(added), max(field.MaxLength-len(old)+to-from, 0))]
	}
	if value := string(slices.Concat(old[:from], added, old[to:])); value != field.Value {
		ecs.Mut[ui.TextInput](t.w, e).Value = value
		ecs.Send(t.w, ui.Edited{Entity: e, Value: value})
	}
	t.moveCaret(from+len(added), false)
}

// erase removes the selection or, with none, what lies before or after the caret.
func (t *tick) erase(side int) {
	if t.editing.anchor == t.editing.caret {
		t.editing.caret = t.beside(side)
	}
	t.insert("")
}

// typeText gives the whole keyboard to the text input, and a gamepad to its keyboard on the screen.
func (t *tick) typeText() {
	for _, key := range controls.Keys {
		if t.in.Control(key).Pressed {
			t.in.Take(key)
		}
	}
	typed := t.in.Text
	if t.in.Text, t.editing.age = "", t.editing.age+t.delta; typed != "" {
		t.insert(typed)
	}
	forward := 1
	if typeset.IsRTL(string(t.value())) {
		forward = -1
	}
	switch key := t.fired("Backspace", "Delete", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "A", "Enter", "NumpadEnter", "Escape"); key {
	case "Backspace":
		t.erase(-1)
	case "Delete":
		t.erase(1)
	case "ArrowLeft":
		t.moveCaret(t.beside(-forward), t.shifted())
	case "ArrowRight":
		t.moveCaret(t.beside(forward), t.shifted())
	case "Home":
		t.moveCaret(0, t.shifted())
	case "End":
		t.moveCaret(len(t.value()), t.shifted())
	case "A":
		if t.commanded() && typed == "" {
			t.editing.anchor = 0
			t.moveCaret(len(t.value()), true)
		}
	case "Enter", "NumpadEnter":
		if t.in.Control(key).Pressed { // not the one that began editing, still held
			t.submit()
		}
	case "Escape":
		t.stopEditing()
	case "ArrowUp", "ArrowDown":
		if t.stopEditing(); t.state.Focused != 0 {
			t.use(key)
			t.navigate(direction(slices.Index([]string{"ArrowUp", "ArrowDown"}, key)))
		}
	default:
		t.typeByGamepad()
	}
}

func (t *tick) typeByGamepad() {
	onGamepad := func(control string) bool { return control != "" && !isKey(control) }
	switch {
	case t.popup.owner != 0:
		t.steerPopup(onGamepad)
	case onGamepad(t.pressed(accept)):
		t.use(t.pressed(accept))
		t.popup = popup{owner: t.editing.entity}
	case onGamepad(t.pressed(cancel)):
		t.use(t.pressed(cancel))
		t.stopEditing()
	}
}
