package game

import (
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/diorama-editor/diorama/runtime/input"
)

func TestAGamepadKeepsItsPlayerAndANewOneTakesTheFirstGap(t *testing.T) {
	var p pads
	var in input.Input
	for _, step := range []struct {
		present []ebiten.GamepadID
		want    string
	}{{[]ebiten.GamepadID{0, 5}, "1:0 2:5 "}, {[]ebiten.GamepadID{5}, "2:5 "}, {[]ebiten.GamepadID{5, 7, 9}, "1:7 2:5 3:9 "}} {
		p.present = step.present
		p.seat(&in)
		got := ""
		for i, id := range p.owned {
			if in.Player(i + 1).HasPad() {
				got += fmt.Sprintf("%d:%d ", i+1, id.V)
			}
		}
		if got != step.want {
			t.Errorf("with %v the players have %s, want %s", step.present, got, step.want)
		}
	}
}
