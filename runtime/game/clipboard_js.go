package game

import (
	"errors"
	"syscall/js"
)

// readClipboard gives nothing, since a browser pastes through the input method.
func readClipboard() (string, error) { return "", nil }

func writeClipboard(text string) error {
	clipboard := js.Global().Get("navigator").Get("clipboard")
	if !clipboard.Truthy() {
		return errors.New("the page has no clipboard")
	}
	clipboard.Call("writeText", text)
	return nil
}
