package input_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/input"
)

func bound(t *testing.T) *input.Input {
	t.Helper()
	var in input.Input
	for action, controls := range map[string][]string{"left": {"a", "Left"}, "right": {"LeftStickRight"}} {
		if err := in.Bind(action, controls...); err != nil {
			t.Fatal(err)
		}
	}
	return &in
}

func TestAnActionFollowsAllItsControls(t *testing.T) {
	// In a script, + presses, - releases and | ends a tick.
	for script, want := range map[string]input.Button{
		"":                   {},
		"+A":                 {Down: true, Pressed: true, Value: 1},
		"+A | +A":            {Down: true, Value: 1},
		"+A | -A":            {Released: true},
		"+A | -A |":          {},
		"+A -A":              {Pressed: true, Released: true},
		"+A | -A +A":         {Down: true, Pressed: true, Value: 1},
		"+A | +ArrowLeft":    {Down: true, Value: 1},
		"+A +ArrowLeft | -A": {Down: true, Value: 1},
		"+B":                 {},
	} {
		in := bound(t)
		for step := range strings.FieldsSeq(script) {
			if step == "|" {
				in.EndTick()
			} else {
				in.Set(step[1:], map[byte]float64{'+': 1}[step[0]])
			}
		}
		if got := in.Action("left"); got != want {
			t.Errorf("after %q: got %+v, want %+v", script, got, want)
		}
	}
}

func TestASlightTiltMovesAnAxisButIsNotDown(t *testing.T) {
	in := bound(t)
	in.Set("LeftStickRight", 0.25)
	if in.Axis("left", "right") != 0.25 || in.Action("right").Down {
		t.Errorf("got %+v", in.Action("right"))
	}
}

func TestEveryControlCanBeTheFirstPressedUntilTheTickEnds(t *testing.T) {
	for _, name := range input.Controls() {
		in := input.Input{Text: "x", Wheel: geom.V(0, 1)}
		in.Set(name, 1)
		if in.FirstPressed() != name {
			t.Errorf("pressed %s, got %q", name, in.FirstPressed())
		}
		in.EndTick()
		if in.FirstPressed() != "" || in.Text != "" || in.Wheel.Y != 0 || !in.Control(name).Down {
			t.Errorf("%s: the tick's end kept or lost the wrong things", name)
		}
	}
}

func TestRebindingLeavesACopyAloneAndABadControlChangesNothing(t *testing.T) {
	in := bound(t)
	backup := *in
	if err := in.Bind("left", "1"); err != nil {
		t.Fatal(err)
	}
	if err := in.Bind("left", "B", "Spcae"); err == nil || !strings.Contains(err.Error(), "Space") {
		t.Errorf("got the error %v, want one that suggests Space", err)
	}
	if got := slices.Concat(in.Bindings("left"), backup.Bindings("left")); !slices.Equal(got, []string{"Digit1", "A", "ArrowLeft"}) {
		t.Errorf("the bindings are %v", got)
	}
}

func TestAnUnknownActionPanicsWithTheCure(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "diorama.yaml") {
			t.Errorf("it panicked with %q", got)
		}
	}()
	bound(t).Action("somersault")
}

func TestATakenControlIsHiddenFromActionsUntilItHasBeenLetGo(t *testing.T) {
	var in input.Input
	if err := in.Bind("jump", "Space", "W"); err != nil {
		t.Fatal(err)
	}
	in.Set("Space", 1)
	in.Take("Space")
	for _, value := range []float64{1, 1, 0} {
		in.Set("Space", value)
		if in.Action("jump") != (input.Button{}) || in.Control("Space").Value != value {
			t.Errorf("at %v the action is %+v, and the control %+v", value, in.Action("jump"), in.Control("Space"))
		}
		in.EndTick()
	}
	in.Set("Space", 1)
	if !in.Action("jump").Pressed {
		t.Error("the next press is hidden too")
	}
}
