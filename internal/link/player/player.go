// Package player is the stock runtime: a game with no code of its own.
package player

import (
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/runtime/game"
)

// Host serves the editor, and never returns, if that has started this program.
func Host() { game.New(nil).Host() }

// Play runs the project or scene at a path in a window.
func Play(path string) error {
	p, name, err := project.Locate(path)
	if err == nil && name == "" {
		name, err = p.StartScene()
	}
	if err != nil {
		return err
	}
	g := game.New(p.FS())
	if err := g.Load(name); err != nil {
		return err
	}
	return g.Run()
}
