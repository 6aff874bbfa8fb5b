package game

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/opt"
)

// pads gives each gamepad to a player.
type pads struct {
	present []ebiten.GamepadID
	// owned holds the gamepad of each player who has one.
	owned [input.MaxPlayers]opt.Value[ebiten.GamepadID]
}

func (p *pads) read(in *input.Input) {
	p.present = ebiten.AppendGamepadIDs(p.present[:0])
	p.seat(in)
	for i, id := range p.owned {
		if !id.Set {
			continue
		}
		for button, name := range controls.Buttons {
			in.SetPad(i+1, name, ebiten.StandardGamepadButtonValue(id.V, ebiten.StandardGamepadButton(button)))
		}
		for direction, name := range controls.Sticks {
			sign := float64(direction%2*2 - 1)
			in.SetPad(i+1, name, max(sign*ebiten.StandardGamepadAxisValue(id.V, ebiten.StandardGamepadAxis(direction/2)), 0))
		}
	}
}

// seat takes away the gamepads that are gone, and gives each new one to the first player who has none.
func (p *pads) seat(in *input.Input) {
	for i, id := range p.owned {
		if id.Set && !slices.Contains(p.present, id.V) {
			p.owned[i] = opt.Value[ebiten.GamepadID]{}
			in.Connect(i+1, false)
		}
	}
	for _, id := range p.present {
		free := slices.Index(p.owned[:], opt.Value[ebiten.GamepadID]{})
		if free >= 0 && !slices.Contains(p.owned[:], opt.Of(id)) {
			p.owned[free] = opt.Of(id)
			in.Connect(free+1, true)
		}
	}
}
