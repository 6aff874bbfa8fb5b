package interact

import (
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/segmenter"

	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// editing is the text input that has the keyboard. Positions count characters.
type editing struct {
	entity ecs.Entity
	// The selection lies between anchor and caret.
	anchor, caret int
	// shift moves the line so that the caret is in sight, and age is the seconds since that moved.
	shift, age float64
	// composing is what an input method shows at the caret.
	composing string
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
	t.editing.caret = to
	t.editing.age = 0
	if !selecting {
		t.editing.anchor = to
	}
	line := LineOf(t.w, t.stage.Library(), t.editing.entity)
	left := slices.Min(line.stops)
	right := slices.Max(line.stops)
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
	for i += by; t.controlHeld() && i > 0 && i < len(all)-1 && (!unicode.IsSpace(text[all[i]-1]) || unicode.IsSpace(text[all[i]])); {
		i += by
	}
	return all[min(max(i, 0), len(all)-1)]
}

// stepCaret moves the caret to the left, for -1, or the right. Without Shift, a selection ends at that side.
func (t *tick) stepCaret(way int) {
	stops := LineOf(t.w, t.stage.Library(), t.editing.entity).stops
	if stops[0] > stops[len(stops)-1] { // the line reads from right to left
		way = -way
	}
	switch from, to := t.editing.span(len(stops) - 1); {
	case from == to || t.shiftHeld():
		t.moveCaret(t.beside(way), t.shiftHeld())
	case way < 0:
		t.moveCaret(from, false)
	default:
		t.moveCaret(to, false)
	}
}

func (t *tick) controlHeld() bool { return controlHeld(t.in) }

func controlHeld(in *input.Input) bool {
	return slices.ContainsFunc([]string{"ControlLeft", "ControlRight", "MetaLeft", "MetaRight"}, func(key string) bool { return in.Control(key).Down || in.Control(key).Released })
}

// AsksToPaste reports whether the player has pressed the keys for that. Whoever fills the input then types the clipboard's text.
func AsksToPaste(in *input.Input) bool {
	return in.Control("V").Pressed && controlHeld(in) && !in.Control("AltRight").Down
}

// copySelection reports whether it has. A secret is never copied.
func (t *tick) copySelection() bool {
	field, _ := ecs.Get[ui.TextInput](t.w, t.editing.entity)
	from, to := t.editing.span(len(t.value()))
	if from == to || field.Secret {
		return false
	}
	t.in.Copied = string(t.value()[from:to])
	return true
}

// pointCaret moves the caret to the pointer.
func (t *tick) pointCaret(selecting bool) {
	stops := LineOf(t.w, t.stage.Library(), t.editing.entity).stops
	x := locate(t.w, t.editing.entity).local(t.pointer).X
	t.moveCaret(slices.MinFunc(boundaries(t.value()), func(a, b int) int {
		return int(math.Copysign(1, math.Abs(stops[a]-x)-math.Abs(stops[b]-x)))
	}), selecting)
}

// insert replaces the selection by as much of a text as there is room for.
func (t *tick) insert(typed string) {
	e := t.editing.entity
	old := t.value()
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

// editingKeys are the keys that do more in a text input than type.
var editingKeys = []string{
	"Backspace", "Delete", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "A", "C", "X", "Enter", "NumpadEnter", "Escape",
}

// typeText gives the whole keyboard to the text input, and a gamepad to its keyboard on the screen.
func (t *tick) typeText() {
	for _, key := range controls.Keys {
		if t.in.Control(key).Pressed {
			t.in.Take(key)
		}
	}
	typed := t.in.Text
	t.in.Text = ""
	t.editing.age += t.delta
	if typed != "" {
		t.insert(typed)
	}
	if t.in.Composing != "" && t.editing.composing == "" {
		t.insert("")
	}
	t.editing.composing = t.in.Composing
	switch key := t.fired(editingKeys...); key {
	case "Backspace":
		t.erase(-1)
	case "Delete":
		t.erase(1)
	case "ArrowLeft":
		t.stepCaret(-1)
	case "ArrowRight":
		t.stepCaret(1)
	case "Home":
		t.moveCaret(0, t.shiftHeld())
	case "End":
		t.moveCaret(len(t.value()), t.shiftHeld())
	case "A":
		if t.controlHeld() && typed == "" {
			t.editing.anchor = 0
			t.moveCaret(len(t.value()), true)
		}
	case "C", "X":
		if t.controlHeld() && typed == "" && t.copySelection() && key == "X" {
			t.insert("")
		}
	case "Enter", "NumpadEnter":
		if t.in.Control(key).Pressed { // not the one that began editing, still held
			t.submit()
		}
	case "Escape":
		t.stopEditing()
	case "ArrowUp", "ArrowDown":
		t.stopEditing()
		if t.state.Focused != 0 {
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
