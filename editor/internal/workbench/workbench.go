// Package workbench is what a panel is given. Panels talk through it, and never to each other.
package workbench

import (
	"fyne.io/fyne/v2"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/dock"
	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
)

// Workbench holds the session, and the tables that a panel can add to.
type Workbench struct {
	Workspace *session.Workspace
	Commands  *command.Table
	// Tools holds the viewport's tools, and Dock has the tabs under that.
	Tools *tool.Box
	Dock  *dock.Dock
	// UnderViewport holds bars between the two. Rearranged says that one has come or gone.
	UnderViewport *fyne.Container
	Rearranged    events.Event
	// Views holds, for a kind of resource, what takes the viewport's place while such a tab is in front.
	Views map[*filekind.Kind]fyne.CanvasObject
	// Pasters are offered the clipboard's text before the scene is. Each reports whether it has taken that.
	Pasters []func(text string) bool
	Input
}

// Input tells of the keyboard, mouse and gamepads, by the runtime's names for their controls.
type Input struct {
	// Control returns the key or button whose event is being handled, or "".
	Control func() string
	// Gamepads returns the controls that are held on any gamepad now.
	Gamepads func() []string
}

// New returns a workbench with empty tables.
func New(ws *session.Workspace, window fyne.Window, input Input) *Workbench {
	commands := command.NewTable(window)
	return &Workbench{
		Workspace: ws, Commands: commands, Tools: &tool.Box{}, Dock: dock.New(commands, ws.Prefs), Input: input,
		UnderViewport: look.Column(0),
		Views:         map[*filekind.Kind]fyne.CanvasObject{},
	}
}
