package ui

import "github.com/diorama-editor/diorama/runtime/ecs"

// The system UIInput sends these events at the start of a tick, so a system that declares
// [ecs.Receives] gets them in the same one. Only the player causes them: a game that sets a
// widget's value does not.
type (
	// Clicked is sent by a [Button], and by a [Control] that is no other widget.
	Clicked struct{ Entity ecs.Entity }
	// Toggled is sent by a [Toggle]; in a radio group, first by the one that goes off.
	Toggled struct {
		Entity ecs.Entity
		On     bool
	}
	// Slid is sent by a [Slider] whenever its value changes.
	Slid struct {
		Entity ecs.Entity
		Value  float64
	}
	// Chosen is sent by a [Dropdown] whose choice changes.
	Chosen struct {
		Entity ecs.Entity
		Index  int
	}
	// Edited is sent by a [TextInput] whenever its value changes.
	Edited struct {
		Entity ecs.Entity
		Value  string
	}
	// Submitted is sent by a [TextInput] for Enter.
	Submitted struct {
		Entity ecs.Entity
		Value  string
	}
)

// State is the resource that says what the interface has made of the player's input in this tick.
//
// What the interface takes never reaches an action of package input. So only a game that reads
// controls or the pointer directly needs to look here.
type State struct {
	// Hovered is the topmost interactable element under the pointer, or zero.
	Hovered ecs.Entity
	// Focused is the control that the keyboard and gamepad work, or zero. See [Focus].
	Focused ecs.Entity
	// TookPointer says that the pointer is over the interface, or that a press which began there
	// is still held. It is false all through a press that began elsewhere. A press is one of the
	// left button or the first finger.
	TookPointer bool
	// Typing says that a text input has the keyboard.
	Typing bool
}

// Focus gives a control the focus, or for the zero Entity leaves the keyboard and gamepad to the
// game. It is a structural change, which a system need not declare.
func Focus(w *ecs.World, e ecs.Entity) {
	w.Defer(func(w *ecs.World) {
		state := ecs.MutResource[State](w)
		state.Focused = e
		state.Typing = state.Typing && e != 0
	})
}
