// Package tool is how a panel takes over the viewport's pointer.
package tool

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/prefs"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// Tool is one way of using the pointer in the viewport. The viewport keeps for itself panning,
// zooming, the handles of the game's screen, and all input to a running game.
type Tool interface {
	// Usable reports whether the tool has something to work on. While it has not, the tool that was
	// in use before it takes its place.
	Usable() bool
	// Hint returns a line of advice for the status bar.
	Hint() string
	// Press answers the left or right button going down. It returns what is to follow the pointer
	// until the button comes up, or nil.
	Press(s Surface, e *desktop.MouseEvent) *Drag
	// Hover answers the pointer moving with no drag, and reports whether to draw again.
	Hover(s Surface) bool
	// Cursor returns the pointer's look, unless a drag has its own.
	Cursor(s Surface) desktop.Cursor
	// Draw draws over the host's picture.
	Draw(s Surface, p Painter)
}

// Errand is a tool that is taken up for one job, which Escape ends.
type Errand interface {
	Tool
	// Dismiss makes the tool unusable until it is taken up again.
	Dismiss()
}

// Previewer is a tool that has the host draw something of its own.
type Previewer interface {
	Tool
	// Preview adds to the request for the next picture.
	Preview(s Surface, d *protocol.Draw)
}

// Selector is a tool, or a widget with the keyboard, that has a selection of its own. The Edit menu acts on
// that in place of the entities.
type Selector interface {
	Selecting() bool
	// Copied returns the selection as a text for the clipboard.
	Copied() string
	Delete()
}

// OnGrid returns the nearest point of the grid while that is on, and otherwise the point itself.
func OnGrid(aids prefs.Aids, at geom.Vec2) geom.Vec2 {
	if !aids.Grid {
		return at
	}
	return geom.V(ops.Round(at.X, aids.GridSize), ops.Round(at.Y, aids.GridSize))
}

// Surface is the viewport as a tool sees it. Its units are Fyne's, called points.
type Surface interface {
	// Pointer returns where the pointer is, and Hovering whether it is over the surface with no drag.
	Pointer() geom.Vec2
	Hovering() bool
	// Holding reports whether a modifier key is down.
	Holding(fyne.KeyModifier) bool
	// ToView maps the world to the surface.
	ToView() geom.Affine
	// Area returns the part of the surface that the rulers leave.
	Area() geom.Rect
}

// Drag is something that follows the pointer until the button is released. It is ended early, and
// kept, when anything else is about to change the scene or the selection.
type Drag struct {
	// Move is called as the drag starts, at each move of the pointer, and for each modifier key.
	Move func()
	// End gets false for Escape.
	End func(keep bool)
	// These, if set, are shown meanwhile.
	Cursor  desktop.Cursor
	Draw    func(Painter)
	Caption string
}

// Box holds the tool in use. The zero value is empty; the first tool to be used must always be usable.
type Box struct {
	// Changed says that Use has been called, or that a tool has something new to draw.
	Changed events.Event
	// used holds the tools that have been in use, the latest first.
	used []Tool
}

// Use takes up a tool.
func (b *Box) Use(t Tool) {
	b.used = slices.DeleteFunc(b.used, func(other Tool) bool { return other == t })
	b.used = slices.Insert(b.used, 0, t)
	b.Changed.Emit()
}

// Current returns the latest tool to be used that is usable now.
func (b *Box) Current() Tool {
	return b.used[slices.IndexFunc(b.used, Tool.Usable)]
}

// Command returns c as the command that takes up a tool.
func (b *Box) Command(t Tool, c command.Command) command.Command {
	c.Enabled = t.Usable
	c.Checked = func() bool { return b.Current() == t }
	c.Run = func() { b.Use(t) }
	return c
}
