package loop

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// thinMoves holds back the pointer's moves, and returns the function that passes on the last. A
// mouse reports up to a thousand a second. Fyne handles them all before it paints, so a drag that
// edits the scene at each would starve the painting. It also notes each key and button for Control.
func (l *Loop) thinMoves(w fyne.Window) (catchUp func()) {
	var native *glfw.Window
	if painted, ok := w.(interface{ RunWithContext(func()) }); ok {
		painted.RunWithContext(func() { native = glfw.GetCurrentContext() })
	}
	if native == nil {
		return func() {}
	}
	var (
		x, y    float64
		pending bool
		move    glfw.CursorPosCallback
		click   glfw.MouseButtonCallback
		scroll  glfw.ScrollCallback
		key     glfw.KeyCallback
	)
	catchUp = func() {
		if pending {
			pending = false
			move(native, x, y)
		}
	}
	move = native.SetCursorPosCallback(func(_ *glfw.Window, toX, toY float64) {
		x = toX
		y = toY
		pending = true
	})
	click = native.SetMouseButtonCallback(func(w *glfw.Window, button glfw.MouseButton, action glfw.Action, held glfw.ModifierKey) {
		catchUp()
		l.control = buttonControls[button]
		click(w, button, action, held)
	})
	scroll = native.SetScrollCallback(func(w *glfw.Window, byX, byY float64) {
		catchUp()
		scroll(w, byX, byY)
	})
	key = native.SetKeyCallback(func(w *glfw.Window, name glfw.Key, code int, action glfw.Action, held glfw.ModifierKey) {
		catchUp()
		l.control = keyControls[name]
		key(w, name, code, action, held)
	})
	return catchUp
}
