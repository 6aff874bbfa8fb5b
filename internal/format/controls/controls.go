// Package controls names the keys, mouse buttons and gamepad controls that a project can bind.
package controls

import (
	"slices"
	"strings"
)

// Keys are the names of keys by their place on a US keyboard, as Ebitengine spells them.
var Keys = strings.Fields(`
	A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
	Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
	F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
	ArrowLeft ArrowRight ArrowUp ArrowDown Home End PageUp PageDown Insert Delete
	Space Enter Escape Tab Backspace CapsLock NumLock ScrollLock Pause PrintScreen ContextMenu
	ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight
	Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash
	Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
	NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter`)

// Mouse are the names of the mouse buttons, in Ebitengine's order.
var Mouse = strings.Fields(`MouseLeft MouseMiddle MouseRight MouseBack MouseForward`)

// Buttons are the names of the buttons of a standard gamepad, in Ebitengine's order.
var Buttons = strings.Fields(`
	GamepadA GamepadB GamepadX GamepadY LeftShoulder RightShoulder LeftTrigger RightTrigger
	GamepadBack GamepadStart LeftStickButton RightStickButton DpadUp DpadDown DpadLeft DpadRight GamepadHome`)

// Sticks are the names of the two directions of each axis of a standard gamepad, negative
// first, in Ebitengine's order.
var Sticks = strings.Fields(`
	LeftStickLeft LeftStickRight LeftStickUp LeftStickDown
	RightStickLeft RightStickRight RightStickUp RightStickDown`)

// Names are all controls. A control's position here is its number within one process.
var Names = slices.Concat(Keys, Mouse, Buttons, Sticks)

var numbers = func() map[string]int {
	m := map[string]int{}
	for i, name := range Names {
		m[name] = i
		m[strings.ToLower(name)] = i
		if short, ok := strings.CutPrefix(name, "Arrow"); ok {
			m[strings.ToLower(short)] = i
		} else if short, ok := strings.CutPrefix(name, "Digit"); ok {
			m[short] = i
		}
	}
	return m
}()

// Lookup returns the number of a control, named in any letter case. "Left" stands for
// ArrowLeft and "1" for Digit1.
func Lookup(name string) (number int, ok bool) {
	if number, ok = numbers[name]; !ok {
		number, ok = numbers[strings.ToLower(name)]
	}
	return number, ok
}
