package session

import (
	"os"
	"slices"

	"github.com/diorama-editor/diorama/scene"
)

// bareMove is the latest move of a file, if it has left no step in the tab that was in front. It can
// be undone and redone there until that tab changes.
type bareMove struct {
	move
	tab    *Tab
	undone bool
}

// movesOn reports whether an undo, or else a redo, is for the bare move.
func (w *Workspace) movesOn(undo bool) bool {
	m := w.bareMove
	return m != nil && m.tab == w.front && m.undone != undo
}

// forgetBareMove drops the bare move once its tab has changed.
func (w *Workspace) forgetBareMove(t *Tab) {
	if w.bareMove != nil && w.bareMove.tab == t {
		w.bareMove = nil
	}
}

// CanUndo reports whether Undo has something to take back.
func (w *Workspace) CanUndo() bool {
	return w.Uneditable(w.front) == nil && (w.front.History.CanUndo() || w.movesOn(true))
}

// CanRedo reports whether Redo has something to do again.
func (w *Workspace) CanRedo() bool {
	return w.Uneditable(w.front) == nil && (w.front.History.CanRedo() || w.movesOn(false))
}

// Undo takes back the last step of the tab in front, or a move of a file that came after that.
func (w *Workspace) Undo() { w.step(-1) }

// Redo is the inverse of Undo.
func (w *Workspace) Redo() { w.step(1) }

func (w *Workspace) step(direction int) {
	undo := direction < 0
	w.Settling.Emit()
	if !w.movesOn(undo) {
		w.Seek(direction)
		return
	}
	bare := w.bareMove
	m := bare.move
	if undo {
		m = m.reversed()
	}
	err := w.perform(m)
	bare.undone = undo
	w.bareMove = bare
	if err != nil { // it would stand in the way of the steps before it
		w.bareMove = nil
	}
	w.done(err)
}

// Seek undoes or redoes steps of the tab in front: the given number from where its history is now.
// Entities that come back are selected, and a step that followed a moved file takes that file along.
func (w *Workspace) Seek(steps int) {
	w.Settling.Emit()
	t := w.front
	if w.Uneditable(t) != nil {
		return
	}
	var added []scene.Handle
	stop := t.Doc.Listen(func(c scene.Change) { added = append(added, c.Added...) })
	for ; steps < 0 && t.History.CanUndo(); steps++ {
		m, moved := t.moves[t.History.Mark()]
		t.History.Undo()
		if moved {
			w.takeAlong(m.reversed())
		}
	}
	for ; steps > 0 && t.History.CanRedo(); steps-- {
		t.History.Redo()
		if m, moved := t.moves[t.History.Mark()]; moved {
			w.takeAlong(m)
		}
	}
	stop()
	added = slices.DeleteFunc(added, func(h scene.Handle) bool { return !t.Doc.Has(h) })
	if len(added) > 0 {
		w.Select(t.Doc.Outermost(added)...)
	}
	w.Touched.Emit()
}

// takeAlong makes a move again, unless the file has gone from where that starts.
func (w *Workspace) takeAlong(m move) {
	if _, err := os.Lstat(w.Project.Path(m.from)); err == nil {
		w.done(w.perform(m))
	}
}
