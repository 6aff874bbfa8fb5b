package viewport

import (
	"maps"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// gameInput is what the game has been told is held.
type gameInput struct{ held map[string]bool }

func (s *surface) send(events ...protocol.InputEvent) {
	s.ws.Host.Send(protocol.Request{Input: events})
}

func (s *surface) sendPointer() {
	s.send(protocol.InputEvent{Moved: true, Pointer: inverse(s.gameLens()).Apply(s.pointer)})
}

func (s *surface) sendButton(down bool) {
	s.sendPointer()
	s.sendControl(s.control(), down)
}

func (s *surface) sendControl(name string, down bool) {
	if _, known := controls.Lookup(name); !known || s.input.held[name] == down {
		return
	}
	if s.input.held == nil {
		s.input.held = map[string]bool{}
	}
	s.input.held[name] = down
	s.send(protocol.InputEvent{Control: name, Down: down})
}

// KeyDown implements [desktop.Keyable].
func (s *surface) KeyDown(key *fyne.KeyEvent) { s.key(key.Name, true) }

// KeyUp implements [desktop.Keyable].
func (s *surface) KeyUp(key *fyne.KeyEvent) {
	s.key(key.Name, false)
	if arrows[key.Name] != (geom.Vec2{}) {
		s.endNudge()
	}
}

func (s *surface) key(name fyne.KeyName, down bool) {
	s.held = 0
	switch {
	case s.live():
		s.sendControl(s.control(), down)
		if down && name == fyne.KeyV && s.KeepsEditingKeys() && slices.ContainsFunc(commandKeys, func(key string) bool { return s.input.held[key] }) {
			s.send(protocol.InputEvent{Text: fyne.CurrentApp().Clipboard().Content()})
		}
	case name == fyne.KeySpace:
		s.space = down
	case s.drag != nil && name != fyne.KeyEscape:
		s.drag.Move() // a modifier takes effect at once
		s.Refresh()
	}
}

var commandKeys = []string{"ControlLeft", "ControlRight", "MetaLeft", "MetaRight"}

var arrows = map[fyne.KeyName]geom.Vec2{fyne.KeyLeft: {X: -1}, fyne.KeyRight: {X: 1}, fyne.KeyUp: {Y: -1}, fyne.KeyDown: {Y: 1}}

// TypedKey implements [fyne.Focusable].
func (s *surface) TypedKey(key *fyne.KeyEvent) {
	function := len(key.Name) > 1 && strings.HasPrefix(string(key.Name), "F")
	switch {
	case key.Name == fyne.KeyEscape && s.drag != nil:
		s.endDrag(false)
	case s.live() && !function, s.drag != nil:
	case arrows[key.Name] != (geom.Vec2{}):
		s.nudgeBy(arrows[key.Name])
	default:
		widgets.PassKey(s, key)
	}
}

// TypedRune implements [fyne.Focusable].
func (s *surface) TypedRune(r rune) {
	if s.live() {
		s.send(protocol.InputEvent{Text: string(r)})
	}
}

// KeepsEditingKeys reports whether a text input of the running game has the keyboard.
func (s *surface) KeepsEditingKeys() bool {
	return s.live() && s.ws.Host.Frame != nil && s.ws.Host.Frame.Typing
}

// AcceptsTab implements [fyne.Tabbable].
func (s *surface) AcceptsTab() bool { return s.live() }

// FocusGained implements [fyne.Focusable].
func (*surface) FocusGained() {}

// FocusLost implements [fyne.Focusable]. Whatever is held will not be seen to be let go.
func (s *surface) FocusLost() {
	s.space = false
	s.endNudge()
	for _, name := range slices.Sorted(maps.Keys(s.input.held)) {
		s.sendControl(name, false)
	}
}
