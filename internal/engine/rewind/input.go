package rewind

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/diorama-editor/diorama/internal/engine/devices"
	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/store/deep"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/input"
)

// inputTracker tells what the devices have done since a tick ended. What the game does with the input,
// such as binding or taking a control, is part of its world.
type inputTracker struct {
	state     devices.State
	pointer   geom.Vec2
	composing string
	touches   []input.Touch
}

var (
	stateLayout     = deep.Of(reflect.TypeFor[devices.State]())
	firstPadControl = len(controls.Keys) + len(controls.Mouse)
)

// settle takes the input as it is for the end of a tick.
func (t *inputTracker) settle(in *input.Input) {
	t.state = *devices.Of(in)
	t.pointer = in.Pointer
	t.composing = in.Composing
	t.touches = append(t.touches[:0], in.Touches...)
}

// changes returns nil if there are none.
func (t *inputTracker) changes(in *input.Input) *recording.Input {
	state := devices.Of(in)
	sameControls := stateLayout.Equal(unsafe.Pointer(state), unsafe.Pointer(&t.state))
	sameTouches := slices.Equal(in.Touches, t.touches)
	if sameControls && sameTouches && in.Pointer == t.pointer && in.Composing == t.composing && in.Text == "" && in.Wheel == (geom.Vec2{}) {
		return nil
	}

	changes := &recording.Input{Text: in.Text}
	changes.Controls = appendChanged(nil, 0, controls.Names, t.state.Controls[:], state.Controls[:])
	for i := range state.Pads {
		pad := &state.Pads[i]
		changes.Controls = appendChanged(changes.Controls, i+1, controls.Names[firstPadControl:], t.state.Pads[i].Controls[:], pad.Controls[:])
		if pad.Joined || pad.Left {
			changes.Pads = append(changes.Pads, recording.Pad{Player: i + 1, Connected: pad.Connected, Joined: pad.Joined, Left: pad.Left})
		}
	}
	if in.Pointer != t.pointer {
		changes.Pointer = &[2]float64{in.Pointer.X, in.Pointer.Y}
	}
	if in.Wheel != (geom.Vec2{}) {
		changes.Wheel = &[2]float64{in.Wheel.X, in.Wheel.Y}
	}
	if composing := in.Composing; composing != t.composing {
		changes.Composing = &composing
	}
	if !sameTouches {
		touches := []recording.Touch{}
		for _, touch := range in.Touches {
			touches = append(touches, recording.Touch{ID: touch.ID, Position: [2]float64{touch.Position.X, touch.Position.Y}})
		}
		changes.Touches = &touches
	}
	return changes
}

func appendChanged(all []recording.Control, player int, names []string, before, now []devices.Control) []recording.Control {
	for i, name := range names {
		if c := now[i]; c.Value != before[i].Value || c.Tilt != before[i].Tilt || c.Pressed || c.Released {
			all = append(all, recording.Control{Name: name, Player: player, Value: c.Value, Tilt: c.Tilt, Pressed: c.Pressed, Released: c.Released})
		}
	}
	return all
}

// feed has the devices do again what they have done. changes may be nil.
func feed(in *input.Input, changes *recording.Input) {
	if changes == nil {
		return
	}
	state := devices.Of(in)
	for _, c := range changes.Controls {
		number, _ := controls.Lookup(c.Name) // reading a file checks the names
		control := &state.Controls[number]
		if c.Player > 0 && number >= firstPadControl {
			control = &state.Pads[c.Player-1].Controls[number-firstPadControl]
		}
		*control = devices.Control{Value: c.Value, Tilt: c.Tilt, Pressed: c.Pressed, Released: c.Released, WasDown: control.WasDown, Taken: control.Taken}
	}
	for _, p := range changes.Pads {
		pad := &state.Pads[p.Player-1]
		pad.Connected = p.Connected
		pad.Joined = p.Joined
		pad.Left = p.Left
	}
	in.Text = changes.Text
	if p := changes.Pointer; p != nil {
		in.Pointer = geom.V(p[0], p[1])
	}
	if p := changes.Wheel; p != nil {
		in.Wheel = geom.V(p[0], p[1])
	}
	if changes.Composing != nil {
		in.Composing = *changes.Composing
	}
	if changes.Touches != nil {
		in.Touches = nil
		for _, touch := range *changes.Touches {
			in.Touches = append(in.Touches, input.Touch{ID: touch.ID, Position: geom.V(touch.Position[0], touch.Position[1])})
		}
	}
}
