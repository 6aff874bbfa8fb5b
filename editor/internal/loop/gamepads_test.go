package loop

import (
	"slices"
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/diorama-editor/diorama/internal/format/controls"
)

func TestEachControlOfAGamepadHasTheRuntimesName(t *testing.T) {
	rest := glfw.GamepadState{Axes: [6]float32{0.2, -0.2, 0, 0, -1, -1}}
	if held := heldOn(&rest); held != nil {
		t.Errorf("at rest, %q are held", held)
	}
	var all []string
	for button := range rest.Buttons {
		state := rest
		state.Buttons[button] = glfw.Press
		all = append(all, heldOn(&state)...)
	}
	for axis := range rest.Axes {
		for _, end := range []float32{-1, 1} {
			state := rest
			state.Axes[axis] = end
			all = append(all, heldOn(&state)...)
		}
	}
	slices.Sort(all)
	if want := slices.Sorted(slices.Values(slices.Concat(controls.Buttons, controls.Sticks))); !slices.Equal(all, want) {
		t.Errorf("got %q, want %q", all, want)
	}
}
