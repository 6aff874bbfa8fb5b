package interact_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// ingredients holds, for each component, what an element may have of it. Several make no sense together.
var ingredients = [][]string{
	{"ITEM", "ITEM", "FULL", "rect: {x: {size: 0}, y: {size: 0}}", "rect: {x: {size: -50}, y: {size: 900}}"},
	{"", "layout: {}", "layout: {flow: horizontal}"},
	{"", "", "FIRST", "control: {next: {down: e0}}", "interactable: {}"},
	{"", "", "", "button: {toggle: [e0], cancel: true}", "toggle: {}", "slider: {handle: e0, step: 0.3}", "slider: {max: 0}"},
	{"", "", "dropdown: {}", "dropdown: {options: [" + repeated("{value: o%d}", 12) + "]}"},
	{"", "", "textInput: {value: 'abc سلام '}", "textInput: {keys: '', maxLength: 2, secret: true}"},
	{"", "", "", "scroll: {horizontal: true}", "radioGroup: {}", "transform: {scale: [0, 1]}", "transform: {rotation: 30}"},
}

func elements(t *rapid.T, depth int) string {
	var all []string
	for range rapid.IntRange(1, 3).Draw(t, "count") {
		var fields []string
		for _, choices := range ingredients {
			if field := rapid.SampledFrom(choices).Draw(t, "field"); field != "" {
				fields = append(fields, field)
			}
		}
		if depth > 0 && rapid.Bool().Draw(t, "nested") {
			fields = append(fields, "children: ["+elements(t, depth-1)+"]")
		}
		all = append(all, "{"+strings.Join(fields, ", ")+"}")
	}
	return strings.Join(all, ", ")
}

// meddle does something that a player or a game might.
func meddle(t *rapid.T, p *player) {
	in := p.Input()
	w := p.World
	e := rapid.SampledFrom(hierarchy.Order(w)).Draw(t, "entity").Entity
	flip := func(control string) { in.Set(control, 1-in.Control(control).Value) }
	switch action := rapid.SampledFrom(strings.Fields("key key key key tap tap tap click click point point popup finger wheel write switch focus shorten strip despawn mirror")).Draw(t, "action"); action {
	case "key", "tap":
		control := rapid.SampledFrom(strings.Fields(`Tab Enter GamepadA Escape GamepadB ArrowUp ArrowDown ArrowLeft ArrowRight DpadDown DpadRight
			Backspace Delete Home End A ShiftLeft ControlLeft RightStickDown`)).Draw(t, "control")
		flip(control)
		if action == "tap" {
			flip(control)
		}
	case "click":
		flip("MouseLeft")
	case "point":
		r, _ := ecs.Get[ui.Rect](w, e)
		in.Pointer = r.Resolved.At(v(rapid.Float64Range(0, 1).Draw(t, "x"), rapid.Float64Range(0, 1).Draw(t, "y"))).Add(v(640, 360))
	case "popup":
		if popup, _ := interact.OpenPopup(w); len(popup.Cells) > 0 {
			in.Pointer = popup.ToScreen.Apply(rapid.SampledFrom(popup.Cells).Draw(t, "cell").Box.Center())
		}
	case "finger":
		in.Touches = make([]input.Touch, 1-len(in.Touches))
	case "wheel":
		in.Wheel = v(0, rapid.Float64Range(-9, 9).Draw(t, "notches"))
	case "write":
		in.Text = rapid.OneOf(rapid.StringN(1, 3, -1), rapid.Just("\xff\u0301")).Draw(t, "text")
	case "switch":
		hierarchy.SetActive(w, e, !hierarchy.ActiveSelf(w, e))
	case "focus":
		ui.Focus(w, e)
	case "shorten":
		if field := ecs.Mut[ui.TextInput](w, e); field != nil {
			field.Value = field.Value[:len(field.Value)/2]
			field.Keys = "a"
		}
		if list := ecs.Mut[ui.Dropdown](w, e); list != nil {
			list.Options = list.Options[:len(list.Options)/4]
		}
	case "strip":
		ecs.Remove[ui.Dropdown](w, e)
		ecs.Remove[ui.Scroll](w, e)
	case "despawn":
		if hierarchy.Parent(w, e) != 0 {
			w.Despawn(e)
		}
	case "mirror":
		p.SetLanguage("ar")
	}
}

func TestNoInputFailsASystemOrLeavesAControlStuck(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		p := play(t, "{id: e0, FULL, control: {}}, "+elements(r, 2))
		defer p.Close()
		tick := func() {
			if failures := p.Tick(); len(failures) > 0 {
				r.Fatalf("%v\n%s", failures[0], failures[0].Stack)
			}
			for e := range ecs.All[ui.TextInput](p.World) { // as drawing does
				interact.LineOf(p.World, p.Assets, e)
			}
		}
		for range 150 {
			meddle(r, p)
			if rapid.IntRange(0, 3).Draw(r, "more in this tick") < 3 {
				tick()
			}
		}
		for _, control := range input.Controls() {
			p.Input().Set(control, 0)
		}
		tick()
		tick()
		for e, c := range ecs.All[ui.Control](p.World) {
			if c.Pressed {
				r.Fatalf("%v is still pressed", e)
			}
		}
		for e, s := range ecs.All[ui.Scroll](p.World) {
			if !(s.Offset.Len() <= s.Range.Len()) {
				r.Fatalf("%v is scrolled to %v of %v", e, s.Offset, s.Range)
			}
		}
	})
}
