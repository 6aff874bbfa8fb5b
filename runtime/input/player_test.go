package input_test

import (
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/input"
)

func TestPlayersAreToldApart(t *testing.T) {
	in := &input.Input{DeadZone: 0.2, Keyboard: 3}
	_ = in.Bind("fire", "Space", "GamepadA")
	down := func() (players []int) {
		for player := range 4 {
			if in.Player(player).Action("fire").Down {
				players = append(players, player)
			}
		}
		return players
	}
	in.Connect(2, true)
	in.SetPad(2, "GamepadA", 1)
	in.SetPad(1, "GamepadA", 0)
	if got := down(); !slices.Equal(got, []int{0, 2}) || !in.Player(2).Joined() {
		t.Errorf("with a pad, it is down for %v", got)
	}
	in.EndTick()
	in.Connect(2, false)
	in.Set("Space", 1)
	if got, second := down(), in.Player(2); !slices.Equal(got, []int{0, 3}) || !second.Left() || second.Joined() || second.HasPad() || !second.Action("fire").Released {
		t.Errorf("with the keyboard, it is down for %v", got)
	}
}

func TestAVectorHasARoundDeadZone(t *testing.T) {
	for tilt, want := range map[geom.Vec2]geom.Vec2{{X: 0.1, Y: 0.1}: {}, {X: 0.6}: {X: 0.5}, {X: 1, Y: 1}: geom.Direction(45), {X: 1, Y: 0.1}: geom.V(1, 0.1).Unit()} {
		in := &input.Input{DeadZone: 0.2}
		for _, way := range []string{"Left", "Right", "Up", "Down"} {
			_ = in.Bind(way, "LeftStick"+way)
		}
		in.SetPad(1, "LeftStickRight", tilt.X)
		in.SetPad(1, "LeftStickDown", tilt.Y)
		if got := in.Vector("Left", "Right", "Up", "Down"); got.Sub(want).Len() > 1e-6 {
			t.Errorf("%v gives %v, want %v", tilt, got, want)
		}
	}
}
