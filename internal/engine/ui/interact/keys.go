package interact

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// direction is a way on the screen.
type direction int

func (d direction) vector() geom.Vec2 { return [...]geom.Vec2{{Y: -1}, {Y: 1}, {X: -1}, {X: 1}}[d] }

// action is something that the interface listens for. A project that binds an action of its name
// replaces its controls.
type action struct {
	name     string
	controls []string
}

var (
	directions = [...]action{
		{"ui.up", []string{"ArrowUp", "DpadUp", "LeftStickUp"}}, {"ui.down", []string{"ArrowDown", "DpadDown", "LeftStickDown"}},
		{"ui.left", []string{"ArrowLeft", "DpadLeft", "LeftStickLeft"}}, {"ui.right", []string{"ArrowRight", "DpadRight", "LeftStickRight"}},
	}
	accept = action{"ui.accept", []string{"Enter", "NumpadEnter", "Space", "GamepadA"}}
	cancel = action{"ui.cancel", []string{"Escape", "GamepadB"}}
)

// bound returns the controls of an action.
func (t *tick) bound(a action) []string {
	if own := t.in.Bindings(a.name); own != nil {
		return own
	}
	return a.controls
}

// pressed returns a control of the action that has just gone down, or "".
func (t *tick) pressed(a action) string {
	if t.idle {
		return ""
	}
	for _, control := range t.bound(a) {
		if t.in.Control(control).Pressed {
			return control
		}
	}
	return ""
}

// use takes a control from the game, if there is one, and reports whether there is.
func (t *tick) use(control string) bool {
	if control != "" {
		t.in.Take(control)
		t.ring = true
	}
	return control != ""
}

// repeat is a control that is held, and the seconds until it acts again.
type repeat struct {
	control string
	wait    float64
}

const firstRepeat, laterRepeats = 0.4, 0.07

// fired returns a control that has just gone down, or has been held long enough to repeat, or "".
func (t *tick) fired(names ...string) string {
	for _, control := range names {
		switch b := t.in.Control(control); {
		case b.Pressed:
			t.repeat = repeat{control, firstRepeat}
		case b.Down && t.repeat.control == control && t.repeat.wait <= 0:
			t.repeat.wait = laterRepeats
		default:
			continue
		}
		return control
	}
	return ""
}

// firedFor is fired for the controls of an action.
func (t *tick) firedFor(a action) string {
	if t.idle {
		return ""
	}
	return t.fired(t.bound(a)...)
}

func (t *tick) shiftHeld() bool {
	return t.in.Control("ShiftLeft").Down || t.in.Control("ShiftRight").Down
}

func isKey(control string) bool {
	number, _ := controls.Lookup(control)
	return number < len(controls.Keys)
}

// keys follows the keyboard and the gamepads.
func (t *tick) keys() {
	t.repeat.wait -= t.delta
	t.idle = t.in.FirstPressed() == "" && (t.repeat.control == "" || !t.in.Control(t.repeat.control).Down)
	if t.fired("Tab") != "" && (t.state.Focused != 0 || t.editing.entity != 0 || t.unbound("Tab")) && t.tab(t.shiftHeld()) {
		t.use("Tab")
		if ecs.Has[ui.TextInput](t.w, t.state.Focused) {
			t.startEditing(t.state.Focused, false)
		}
		return
	}
	switch {
	case t.editing.entity != 0:
		t.typeText()
	case t.popup.owner != 0:
		t.steerPopup(func(string) bool { return true })
	case t.state.Focused != 0:
		t.steer(t.state.Focused)
		t.goBack()
	default:
		for _, a := range directions {
			if control := t.pressed(a); control != "" && t.unbound(control) && t.tab(false) {
				t.use(control)
				break
			}
		}
		t.goBack()
	}
}

// unbound reports whether no action of the game is bound to a control. While nothing has the
// focus, the interface listens only to those.
func (t *tick) unbound(control string) bool {
	number, _ := controls.Lookup(control)
	return !slices.ContainsFunc(t.in.Actions(), func(name string) bool {
		own := slices.ContainsFunc(directions[:], func(a action) bool { return a.name == name })
		return !own && slices.Contains(t.in.Bindings(name), controls.Names[number])
	})
}

// steer works the control that has the focus.
func (t *tick) steer(e ecs.Entity) {
	for d, a := range directions {
		if t.use(t.firedFor(a)) && !t.stepSlider(e, direction(d)) {
			t.navigate(direction(d))
			return
		}
	}
	t.scrollByStick(e)
	if control := t.pressed(accept); t.use(control) && ecs.Has[ui.TextInput](t.w, e) {
		t.startEditing(e, !isKey(control))
	} else if control != "" {
		t.held = e
	}
	if t.held == e && !slices.ContainsFunc(t.bound(accept), func(control string) bool { return t.in.Control(control).Down }) {
		t.held = 0
		t.activate(e)
	}
}

// goBack clicks the topmost button that stands for the cancel action.
func (t *tick) goBack() {
	control := t.pressed(cancel)
	if control == "" {
		return
	}
	buttons := t.controls(func(e ecs.Entity, _ *ui.Control) bool {
		button, _ := ecs.Get[ui.Button](t.w, e)
		return button.Cancel && t.reachable(e)
	})
	if len(buttons) > 0 {
		t.use(control)
		t.activate(buttons[len(buttons)-1])
	}
}
