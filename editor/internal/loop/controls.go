package loop

import (
	"fmt"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// keyControls has the runtime's name for each key. GLFW names a key by its place on a US keyboard,
// as Ebitengine does, where Fyne goes by the letter on it.
var keyControls = func() map[glfw.Key]string {
	names := map[glfw.Key]string{
		glfw.KeyLeft: "ArrowLeft", glfw.KeyRight: "ArrowRight", glfw.KeyUp: "ArrowUp", glfw.KeyDown: "ArrowDown",
		glfw.KeyHome: "Home", glfw.KeyEnd: "End", glfw.KeyPageUp: "PageUp", glfw.KeyPageDown: "PageDown",
		glfw.KeyInsert: "Insert", glfw.KeyDelete: "Delete", glfw.KeySpace: "Space", glfw.KeyEnter: "Enter",
		glfw.KeyEscape: "Escape", glfw.KeyTab: "Tab", glfw.KeyBackspace: "Backspace", glfw.KeyCapsLock: "CapsLock",
		glfw.KeyNumLock: "NumLock", glfw.KeyScrollLock: "ScrollLock", glfw.KeyPause: "Pause",
		glfw.KeyPrintScreen: "PrintScreen", glfw.KeyMenu: "ContextMenu",
		glfw.KeyLeftShift: "ShiftLeft", glfw.KeyRightShift: "ShiftRight", glfw.KeyLeftControl: "ControlLeft",
		glfw.KeyRightControl: "ControlRight", glfw.KeyLeftAlt: "AltLeft", glfw.KeyRightAlt: "AltRight",
		glfw.KeyLeftSuper: "MetaLeft", glfw.KeyRightSuper: "MetaRight",
		glfw.KeyGraveAccent: "Backquote", glfw.KeyMinus: "Minus", glfw.KeyEqual: "Equal", glfw.KeyLeftBracket: "BracketLeft",
		glfw.KeyRightBracket: "BracketRight", glfw.KeyBackslash: "Backslash", glfw.KeySemicolon: "Semicolon",
		glfw.KeyApostrophe: "Quote", glfw.KeyComma: "Comma", glfw.KeyPeriod: "Period", glfw.KeySlash: "Slash",
		glfw.KeyKPAdd: "NumpadAdd", glfw.KeyKPSubtract: "NumpadSubtract", glfw.KeyKPMultiply: "NumpadMultiply",
		glfw.KeyKPDivide: "NumpadDivide", glfw.KeyKPDecimal: "NumpadDecimal", glfw.KeyKPEnter: "NumpadEnter",
	}
	for i := range glfw.Key(26) {
		names[glfw.KeyA+i] = string(rune('A' + i))
	}
	for i := range glfw.Key(10) {
		names[glfw.Key0+i] = fmt.Sprint("Digit", i)
		names[glfw.KeyKP0+i] = fmt.Sprint("Numpad", i)
	}
	for i := range glfw.Key(12) {
		names[glfw.KeyF1+i] = fmt.Sprint("F", i+1)
	}
	return names
}()

var buttonControls = map[glfw.MouseButton]string{
	glfw.MouseButtonLeft: "MouseLeft", glfw.MouseButtonRight: "MouseRight", glfw.MouseButtonMiddle: "MouseMiddle",
	glfw.MouseButton4: "MouseBack", glfw.MouseButton5: "MouseForward",
}

// Control returns the runtime's name for the key or button whose event Fyne is passing on, or "".
// It is for Fyne's goroutine.
func (l *Loop) Control() string { return l.control }
