package session

import (
	"slices"

	"github.com/diorama-editor/diorama/scene"
)

// CanUndo reports whether Undo has something to take back.
func (w *Workspace) CanUndo() bool {
	return w.Uneditable(w.front) == nil && (w.front.History.CanUndo() || w.Mover.isNext(true))
}

// CanRedo reports whether Redo has something to do again.
func (w *Workspace) CanRedo() bool {
	return w.Uneditable(w.front) == nil && (w.front.History.CanRedo() || w.Mover.isNext(false))
}

// Undo takes back the last step of the tab in front, or a move of a file that came after that.
func (w *Workspace) Undo() { w.step(-1) }

// Redo is the inverse of Undo.
func (w *Workspace) Redo() { w.step(1) }

func (w *Workspace) step(direction int) {
	w.Settling.Emit()
	if undo := direction < 0; w.Mover.isNext(undo) {
		w.Mover.turn(undo)
	} else {
		w.Seek(direction)
	}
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
			w.Mover.takeAlong(m.reversed())
		}
	}
	for ; steps > 0 && t.History.CanRedo(); steps-- {
		t.History.Redo()
		if m, moved := t.moves[t.History.Mark()]; moved {
			w.Mover.takeAlong(m)
		}
	}
	stop()
	added = slices.DeleteFunc(added, func(h scene.Handle) bool { return !t.Doc.Has(h) })
	if len(added) > 0 {
		w.Select(t.Doc.Outermost(added)...)
	}
	w.Touched.Emit()
}
