package loop

import "github.com/go-gl/glfw/v3.3/glfw"

var gamepadButtons = map[glfw.GamepadButton]string{
	glfw.ButtonA: "GamepadA", glfw.ButtonB: "GamepadB", glfw.ButtonX: "GamepadX", glfw.ButtonY: "GamepadY",
	glfw.ButtonLeftBumper: "LeftShoulder", glfw.ButtonRightBumper: "RightShoulder",
	glfw.ButtonBack: "GamepadBack", glfw.ButtonStart: "GamepadStart", glfw.ButtonGuide: "GamepadHome",
	glfw.ButtonLeftThumb: "LeftStickButton", glfw.ButtonRightThumb: "RightStickButton",
	glfw.ButtonDpadUp: "DpadUp", glfw.ButtonDpadDown: "DpadDown", glfw.ButtonDpadLeft: "DpadLeft", glfw.ButtonDpadRight: "DpadRight",
}

// gamepadAxes has the controls at the negative and the positive end of each axis. A trigger rests at -1.
var gamepadAxes = map[glfw.GamepadAxis][2]string{
	glfw.AxisLeftX: {"LeftStickLeft", "LeftStickRight"}, glfw.AxisLeftY: {"LeftStickUp", "LeftStickDown"},
	glfw.AxisRightX: {"RightStickLeft", "RightStickRight"}, glfw.AxisRightY: {"RightStickUp", "RightStickDown"},
	glfw.AxisLeftTrigger: {"", "LeftTrigger"}, glfw.AxisRightTrigger: {"", "RightTrigger"},
}

// Gamepads returns the runtime's names for the controls that are held on any gamepad. It is for
// Fyne's goroutine, while the window is open.
func Gamepads() (held []string) {
	for pad := glfw.Joystick1; pad <= glfw.JoystickLast; pad++ {
		if pad.IsGamepad() {
			held = append(held, heldOn(pad.GetGamepadState())...)
		}
	}
	return held
}

// heldOn takes nil for a gamepad that has just gone.
func heldOn(state *glfw.GamepadState) (held []string) {
	const deliberate = 0.7
	if state == nil {
		return nil
	}
	for button, action := range state.Buttons {
		if action == glfw.Press {
			held = append(held, gamepadButtons[glfw.GamepadButton(button)])
		}
	}
	for axis, value := range state.Axes {
		if ends := gamepadAxes[glfw.GamepadAxis(axis)]; value > deliberate {
			held = append(held, ends[1])
		} else if value < -deliberate && ends[0] != "" {
			held = append(held, ends[0])
		}
	}
	return held
}
