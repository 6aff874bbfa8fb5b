package game

import (
	"image"
	"log"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/textinput"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// typist reads what the player types: through the system's input method while a text input has the keyboard.
type typist struct {
	composer textinput.Composer
	// caret is where the input method puts its window.
	caret image.Rectangle
	// active says that the composer is in use, and failed that it cannot be.
	active, failed bool
	chars          []rune
	// swallowed holds the keys that the input method has used, until they are let go.
	swallowed map[int]bool
	// copied stands in for a clipboard that cannot be reached.
	copied string
}

// read fills in the typed text, and reports whether the input method has used this tick's keys.
func (t *typist) read(s *stage.Stage, origin geom.Vec2) (composing bool) {
	in := s.Input()
	in.Text = ""
	caret, typing := interact.Caret(s.World, s.Assets)
	if !typing || t.failed {
		if t.active {
			t.composer.Cancel()
			t.active = false
		}
		t.chars = ebiten.AppendInputChars(t.chars[:0])
		in.Text = string(t.chars)
		return false
	}

	caret = caret.Add(origin)
	t.caret = image.Rect(int(caret.Min.X), int(caret.Min.Y), int(caret.Max.X)+1, int(caret.Max.Y))
	if !t.active {
		t.active = true
		t.composer.OnNewSession = func() *textinput.SessionOptions { return &textinput.SessionOptions{CaretBounds: t.caret} }
		t.composer.OnComposition = func(c *textinput.Composition) { in.Composing = c.Text() }
		t.composer.OnCommit = func(c *textinput.Commit) { in.Text += c.Text() }
		t.composer.OnEndByUser = func() { ui.Focus(s.World, 0) }
	}
	handled, err := t.composer.Update()
	if err != nil {
		log.Println("typing goes on without an input method:", err)
		t.failed = true
	}
	return handled
}

// passes reports whether the game is to see a key as down.
func (t *typist) passes(key int, down, composing bool) bool {
	isModifier := strings.HasSuffix(controls.Keys[key], "Left") || strings.HasSuffix(controls.Keys[key], "Right")
	switch {
	case !down:
		delete(t.swallowed, key)
	case composing && (!isModifier || strings.HasPrefix(controls.Keys[key], "Arrow")):
		if t.swallowed == nil {
			t.swallowed = map[int]bool{}
		}
		t.swallowed[key] = true
	}
	return down && !t.swallowed[key]
}

// paste types what the clipboard holds, if the player asks for that.
func (t *typist) paste(s *stage.Stage) {
	if in := s.Input(); ecs.Resource[ui.State](s.World).Typing && interact.AsksToPaste(in) && in.Text == "" {
		text, err := readClipboard()
		if err != nil {
			text = t.copied
		}
		in.Text = text
	}
}

func (t *typist) copy(text string) {
	t.copied = text
	_ = writeClipboard(text) // with none, the text can still be pasted in the game
}
