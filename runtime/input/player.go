package input

import (
	"fmt"

	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// MaxPlayers is the most gamepads that are told apart.
const MaxPlayers = 8

// The numbers of the controls at which those of a gamepad, and its sticks, start.
var (
	firstPadControl = len(controls.Keys) + len(controls.Mouse)
	firstStick      = firstPadControl + len(controls.Buttons)
)

const maxPadControls = 32

type pad struct {
	connected, joined, left bool
	states                  [maxPadControls]state
}

func (p *pad) endTick() {
	p.joined = false
	p.left = false
	for i := range p.states {
		p.states[i].endTick()
	}
}

// Player is one player's part of the input. It is valid for as long as the pointer to the [Input] is.
type Player struct {
	in     *Input
	number int
}

// Player returns the input of a player from 1 to [MaxPlayers], or for 0 that of all together. A
// gamepad that is plugged in goes to the first player who has none, and stays theirs until it is unplugged.
func (in *Input) Player(number int) Player { return Player{in, number} }

var noPad pad

func (p Player) pad() *pad {
	if p.number < 1 || p.number > MaxPlayers {
		return &noPad
	}
	return &p.in.pads[p.number-1]
}

// HasPad reports whether the player has a gamepad.
func (p Player) HasPad() bool { return p.pad().connected }

// Joined reports whether the player has got a gamepad in this tick.
func (p Player) Joined() bool { return p.pad().joined }

// Left reports whether the player has lost their gamepad in this tick.
func (p Player) Left() bool { return p.pad().left }

func (p Player) state(control int) state {
	switch {
	case p.number == 0, control < firstPadControl && p.number == max(p.in.Keyboard, 1):
		return p.in.states[control]
	case control < firstPadControl:
		return state{}
	}
	return p.pad().states[control-firstPadControl]
}

// Control is [Input.Control] for the player.
func (p Player) Control(name string) Button { return p.combine([]int{mustLookup(name)}, true) }

// Action is [Input.Action] for the player.
func (p Player) Action(name string) Button { return p.combine(p.in.mustFind(name), false) }

func (p Player) combine(controls []int, evenTaken bool) (b Button) {
	heldThrough := false
	for _, control := range controls {
		if p.in.states[control].taken && !evenTaken {
			continue
		}
		s := p.state(control)
		b.Value = max(b.Value, float64(s.value))
		b.Pressed = b.Pressed || s.pressed
		b.Released = b.Released || s.released
		heldThrough = heldThrough || s.wasDown && !s.released
	}
	b.Down = b.Value >= threshold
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
		if !p.in.states[control].taken {
			most = max(most, float64(p.state(control).tilt))
		}
	}
	return most
}

// Connect gives a player a gamepad, or takes it away with all that is held on it. The game loop
// calls it, and so can a test. It panics for a player who cannot be.
func (in *Input) Connect(player int, connected bool) {
	p := in.mustPad(player)
	if p.connected == connected {
		return
	}
	for _, control := range controls.Names[firstPadControl:] {
		if !connected {
			in.SetPad(player, control, 0)
		}
	}
	p.connected = connected
	p.joined = p.joined || connected
	p.left = p.left || !connected
}

func (in *Input) mustPad(player int) *pad {
	if player < 1 || player > MaxPlayers {
		panic(fmt.Errorf("input: there is no player %d; they count from 1 to %d", player, MaxPlayers))
	}
	return &in.pads[player-1]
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
	in.mustPad(player).states[number-firstPadControl].set(value, tilt)

	var most state
	for i := range in.pads {
		s := &in.pads[i].states[number-firstPadControl]
		most.value = max(most.value, s.value)
		most.tilt = max(most.tilt, s.tilt)
	}
	in.states[number].set(float64(most.value), float64(most.tilt))
}
