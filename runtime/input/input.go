// Package input is what the player does, as a resource.
//
// A shipped game fills it from Ebitengine, and the editor from its viewport. There the game's
// own window is hidden and never has focus, so ebiten.IsKeyPressed and its kin see nothing: read
// this resource instead.
//
// A control is a key ("A", "Space", "ArrowLeft"), a mouse button ("MouseLeft") or a part of
// any gamepad ("GamepadA", "LeftStickUp"). An action is a name that the project file binds to
// controls, and that a player can bind anew.
//
// The methods of [Input] merge all devices. [Input.Player] tells players apart.
package input

import (
	"fmt"
	"maps"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/devices"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Input is the resource. The zero value has nothing held and no actions.
type Input struct {
	// Pointer is where the mouse or the first finger is, in pixels of the screen.
	Pointer geom.Vec2
	// Wheel is how far the wheel turned in this tick, in notches; Y is positive away from the player.
	Wheel geom.Vec2
	// Text is what was typed in this tick.
	Text string
	// Touches are the fingers on the screen. The first one also acts as MouseLeft.
	Touches []Touch
	// Composing is what an input method shows before the player settles on a text, or "".
	Composing string
	// Copied is a text for the clipboard, which the game loop puts there after the tick.
	Copied string
	// DeadZone is the tilt below which a stick counts as centred. It starts as the project's.
	DeadZone float64
	// Keyboard is the player who has the keyboard and the mouse. 0 counts as 1.
	Keyboard int

	holder
	// actions is replaced, never changed, so that rollback can restore it.
	actions map[string][]int
}

// holder has the state of the controls.
type holder = devices.Holder

func (in *Input) devices() *devices.State { return devices.Of(&in.holder) }

// Touch is a finger on the screen.
type Touch struct {
	// ID stays the same while the finger is down.
	ID       int
	Position geom.Vec2
}

// Button is the state of a control or an action in one tick. A quick tap can be Pressed and
// Released in the same tick, without being Down.
type Button struct {
	Down, Pressed, Released bool
	// Value is from 0 to 1: in between only for sticks and triggers.
	Value float64
}

// Controls returns the names of all controls.
func Controls() []string { return slices.Clone(controls.Names) }

func lookup(control string) (int, error) {
	number, ok := controls.Lookup(control)
	if !ok {
		return 0, fmt.Errorf("input: there is no control %q%s", control, nearest.Hint(control, controls.Names, "; input.Controls lists them"))
	}
	return number, nil
}

func mustLookup(control string) int {
	number, err := lookup(control)
	if err != nil {
		panic(err)
	}
	return number
}

// Control returns the state of a control, taken or not. It panics if there is none of that name.
func (in *Input) Control(name string) Button { return in.Player(0).Control(name) }

// Action returns the state of an action: down while any of its controls is, but for those
// that have been taken. It panics if the action has never been bound.
func (in *Input) Action(name string) Button { return in.Player(0).Action(name) }

// HasAction reports whether an action has been bound.
func (in *Input) HasAction(name string) bool {
	_, bound := in.actions[name]
	return bound
}

func (in *Input) mustFind(action string) []int {
	bound, ok := in.actions[action]
	if !ok {
		panic(fmt.Errorf("input: there is no action %q%s", action, nearest.Hint(action, in.Actions(), "; bind it under actions in diorama.yaml")))
	}
	return bound
}

// Take hides a control from every action until it has been let go. The user interface takes the
// clicks and keys that it uses. It panics if there is no control of that name.
func (in *Input) Take(control string) { in.devices().Controls[mustLookup(control)].Taken = true }

// Axis returns the Value of one action minus that of another, from -1 to 1.
func (in *Input) Axis(negative, positive string) float64 {
	return in.Player(0).Axis(negative, positive)
}

// Vector returns the direction that four actions give, with a length of at most 1. The dead zone
// of a stick is round here, so that it steers evenly.
func (in *Input) Vector(left, right, up, down string) geom.Vec2 {
	return in.Player(0).Vector(left, right, up, down)
}

// FirstPressed returns a control that was pressed in this tick, or "". A menu that lets the
// player choose a key waits for it, and passes it to Bind.
func (in *Input) FirstPressed() string {
	if i := slices.IndexFunc(in.devices().Controls[:], func(s devices.Control) bool { return s.Pressed }); i >= 0 {
		return controls.Names[i]
	}
	return ""
}

// Actions returns the names of all actions, sorted.
func (in *Input) Actions() []string { return slices.Sorted(maps.Keys(in.actions)) }

// Bindings returns the controls of an action.
func (in *Input) Bindings(action string) []string {
	var names []string
	for _, number := range in.actions[action] {
		names = append(names, controls.Names[number])
	}
	return names
}

// Bind replaces the controls of an action, which may be new.
func (in *Input) Bind(action string, controls ...string) error {
	numbers := make([]int, len(controls))
	for i, control := range controls {
		var err error
		numbers[i], err = lookup(control)
		if err != nil {
			return err
		}
	}
	actions := map[string][]int{}
	maps.Copy(actions, in.actions)
	actions[action] = numbers
	in.actions = actions
	return nil
}

// Unbind removes an action, if there is one of that name.
func (in *Input) Unbind(action string) {
	in.actions = maps.Clone(in.actions)
	delete(in.actions, action)
}

// Set gives a control a value from 0 to 1. The game loop calls it, and so can a test that plays
// the game. It panics if there is no control of that name. For one player's gamepad, see [Input.SetPad].
func (in *Input) Set(control string, value float64) {
	number := mustLookup(control)
	tilt := value
	if number >= firstStick && value > 0 {
		tilt = in.DeadZone + float64(value*(1-in.DeadZone))
	}
	in.devices().Controls[number].Set(value, tilt)
}

// EndTick forgets what happened in the tick, and keeps what is held. The game loop calls it.
func (in *Input) EndTick() {
	in.Wheel = geom.Vec2{}
	in.Text = ""
	in.devices().EndTick()
}
