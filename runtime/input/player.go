package input

import (
	"fmt"

	"github.com/diorama-editor/diorama/internal/engine/devices"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// MaxPlayers is the most gamepads that are told apart.
const MaxPlayers = devices.MaxPads

// The numbers of the controls at which those of a gamepad, and its sticks, start.
var (
	firstPadControl = len(controls.Keys) + len(controls.Mouse)
	firstStick      = firstPadControl + len(controls.Buttons)
)

// Player is one player's part of the input. It is valid for as long as the pointer to the [Input] is.
type Player struct {
	in     *Input
	number int
}

// Player returns the input of a player from 1 to [MaxPlayers], or for 0 that of all together. A
// gamepad that is plugged in goes to the first player who has none, and stays theirs until it is unplugged.
func (in *Input) Player(number int) Player { return Player{in, number} }

var noPad devices.Pad

func (p Player) pad() *devices.Pad {
	if p.number < 1 || p.number > MaxPlayers {
		return &noPad
	}
	return &p.in.devices().Pads[p.number-1]
}

// HasPad reports whether the player has a gamepad.
func (p Player) HasPad() bool { return p.pad().Connected }

// Joined reports whether the player has got a gamepad in this tick.
func (p Player) Joined() bool { return p.pad().Joined }

// Left reports whether the player has lost their gamepad in this tick.
func (p Player) Left() bool { return p.pad().Left }

func (p Player) state(control int) devices.Control {
	switch {
	case p.number == 0, control < firstPadControl && p.number == max(p.in.Keyboard, 1):
		return p.in.devices().Controls[control]
	case control < firstPadControl:
		return devices.Control{}
	}
	return p.pad().Controls[control-firstPadControl]
}

// Control is [Input.Control] for the player.
func (p Player) Control(name string) Button { return p.combine([]int{mustLookup(name)}, true) }

// Action is [Input.Action] for the player.
func (p Player) Action(name string) Button { return p.combine(p.in.mustFind(name), false) }

func (p Player) combine(controls []int, evenTaken bool) (b Button) {
	heldThrough := false
	for _, control := range controls {
		if p.in.devices().Controls[control].Taken && !evenTaken {
			continue
		}
		s := p.state(control)
		b.Value = max(b.Value, float64(s.Value))
		b.Pressed = b.Pressed || s.Pressed
		b.Released = b.Released || s.Released
		heldThrough = heldThrough || s.WasDown && !s.Released
	}
	b.Down = b.Value >= devices.Threshold
	b.Pressed = b.Pressed && !heldThrough
	b.Released = b.Released && !b.Down
	return b
}

// Axis is [Input.Axis] for the player.
func (p Player) Axis(negative, positive string) float64 {
	return p.Action(positive).Value - p.Action(negative).Value
}

// Vector is [Input.Vector] for the player.
func (p Player) Vector(left, right, up, down string) geom.Vec2 {
	v := geom.V(p.tilt(right)-p.tilt(left), p.tilt(down)-p.tilt(up))
	length := v.Len()
	if length <= p.in.DeadZone {
		return geom.Vec2{}
	}
	return v.Unit().Scale(min((length-p.in.DeadZone)/(1-p.in.DeadZone), 1))
}

func (p Player) tilt(action string) (most float64) {
	for _, control := range p.in.mustFind(action) {
		if !p.in.devices().Controls[control].Taken {
			most = max(most, float64(p.state(control).Tilt))
		}
	}
	return most
}

// Connect gives a player a gamepad, or takes it away with all that is held on it. The game loop
// calls it, and so can a test. It panics for a player who cannot be.
func (in *Input) Connect(player int, connected bool) {
	p := in.mustPad(player)
	if p.Connected == connected {
		return
	}
	for _, control := range controls.Names[firstPadControl:] {
		if !connected {
			in.SetPad(player, control, 0)
		}
	}
	p.Connected = connected
	p.Joined = p.Joined || connected
	p.Left = p.Left || !connected
}

func (in *Input) mustPad(player int) *devices.Pad {
	if player < 1 || player > MaxPlayers {
		panic(fmt.Errorf("input: there is no player %d; they count from 1 to %d", player, MaxPlayers))
	}
	return &in.devices().Pads[player-1]
}

// SetPad gives a control of a player's gamepad a value from 0 to 1, which for a stick is its tilt
// before the dead zone. The merged control takes the greatest among all gamepads. It panics for a
// control that no gamepad has.
func (in *Input) SetPad(player int, control string, tilt float64) {
	number := mustLookup(control)
	if number < firstPadControl {
		panic(fmt.Errorf("input: %s is no control of a gamepad; use Set", control))
	}
	value := tilt
	if number >= firstStick {
		value = max(tilt-in.DeadZone, 0) / (1 - in.DeadZone)
	}
	in.mustPad(player).Controls[number-firstPadControl].Set(value, tilt)

	var most devices.Control
	for i := range in.devices().Pads {
		s := &in.devices().Pads[i].Controls[number-firstPadControl]
		most.Value = max(most.Value, s.Value)
		most.Tilt = max(most.Tilt, s.Tilt)
	}
	in.devices().Controls[number].Set(float64(most.Value), float64(most.Tilt))
}
