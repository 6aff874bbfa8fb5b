package interact

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/internal/engine/text/typeset"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Masked returns what a text input shows of its value: one character for each. It allocates no
// dots if the ones that it showed before will do.
func Masked(field *ui.TextInput, before string) string {
	const dot = "•"
	switch count := utf8.RuneCountInString(field.Value); {
	case !field.Secret:
		return strings.Map(typeset.Unbroken, field.Value)
	case len(before) != count*len(dot) || strings.Count(before, dot) != count:
		return strings.Repeat(dot, count)
	}
	return before
}

// Line is what a text input draws, in its space.
type Line struct {
	textbox.Text
	// Placeholder says that the line shows the text's own value.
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
	state := ecs.Resource[session](w).editing
	if state.entity == e && state.composing != "" { // it shows as if it were typed and selected
		value := []rune(field.Value)
		state.anchor = min(state.caret, len(value))
		state.caret = state.anchor + utf8.RuneCountInString(state.composing)
		field.Value = string(value[:state.anchor]) + state.composing + string(value[state.anchor:])
	}
	masked := Masked(&field, text.Shown)
	text.Wrap = false
	text.Overflow = render.Spill
	if masked != "" {
		text.Shown = masked
		text.Marked = ""
	}
	line := Line{Text: textbox.Set(library, &text), Placeholder: field.Value == ""}
	if state.entity != e {
		return line
	}
	line.stops = line.Family.Stops(masked, text.Mirrored)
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

// Caret returns where on the screen the player is typing, and whether they are.
func Caret(w *ecs.World, library *assets.Library) (geom.Rect, bool) {
	state := ecs.Resource[session](w).editing
	if !ecs.Resource[ui.State](w).Typing || !ecs.Has[ui.TextInput](w, state.entity) {
		return geom.Rect{}, false
	}
	stops := LineOf(w, library, state.entity).stops
	field := locate(w, state.entity)
	field.box.Min.X = stops[min(state.caret, len(stops)-1)]
	field.box.Max.X = field.box.Min.X
	return field.onScreen(), true
}
