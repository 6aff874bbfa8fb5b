package session

import (
	"slices"

	"github.com/diorama-editor/diorama/scene"
)

// position returns the number of the document's own steps that are done.
func (t *Tab) position() int {
	_, done := t.History.Labels()
	return done
}

// seek undoes or redoes one of the document's own steps.
func (t *Tab) seek(direction int) {
	t.seeking = true
	if direction < 0 {
		t.History.Undo()
	} else {
		t.History.Redo()
	}
	t.seeking = false
}

// dropUndone forgets the wide steps that a new step has made impossible to redo.
func (t *Tab) dropUndone() {
	if len(t.wide) == 0 {
		return
	}
	position := t.position()
	t.wide = slices.DeleteFunc(t.wide, func(s *wideStep) bool { return s.undone || s.spans[t].end() > position })
}

// nextWide returns the wide step that an undo, or else a redo, would turn. It is nil if that is
// a step of the document alone.
func (t *Tab) nextWide(undo bool) *wideStep {
	if len(t.wide) == 0 {
		return nil
	}
	position := t.position()
	if undo {
		for _, s := range slices.Backward(t.wide) {
			if at := s.spans[t]; !s.undone && at.end() == position {
				return s
			}
		}
		return nil
	}
	for _, s := range t.wide {
		if s.undone && s.spans[t].position == position {
			return s
		}
	}
	return nil
}

// end returns the number of the document's own steps that are done after the span.
func (s span) end() int {
	if s.bare() {
		return s.position
	}
	return s.position + 1
}

// Steps returns the label of every step that undo and redo go through in the tab, and how many are done.
func (t *Tab) Steps() (labels []string, done int) {
	labels, done = t.History.Labels()
	position := done
	for _, s := range slices.Backward(t.wide) {
		if at := s.spans[t]; at.bare() && at.position <= len(labels) {
			labels = slices.Insert(labels, at.position, s.label)
			if !s.undone && at.position <= position {
				done++
			}
		}
	}
	return labels, done
}

// CanUndo reports whether Undo has something to take back.
func (w *Workspace) CanUndo() bool {
	return w.Uneditable(w.front) == nil && (w.front.History.CanUndo() || w.front.nextWide(true) != nil)
}

// CanRedo reports whether Redo has something to do again.
func (w *Workspace) CanRedo() bool {
	return w.Uneditable(w.front) == nil && (w.front.History.CanRedo() || w.front.nextWide(false) != nil)
}

// Undo takes back the last step of the tab in front.
func (w *Workspace) Undo() { w.Seek(-1) }

// Redo is the inverse of Undo.
func (w *Workspace) Redo() { w.Seek(1) }

// Seek undoes or redoes steps of the tab in front: the given number from where its history is now.
// Entities that come back are selected.
func (w *Workspace) Seek(steps int) {
	w.Settling.Emit()
	t := w.front
	if w.Uneditable(t) != nil {
		return
	}
	t.History.Mark() // ends any gesture
	var added []scene.Handle
	stop := t.Doc.Listen(func(c scene.Change) { added = append(added, c.Added...) })
	for range max(steps, -steps) {
		if !w.done(t.turn(steps < 0)) {
			break
		}
	}
	stop()
	added = slices.DeleteFunc(added, func(h scene.Handle) bool { return !t.Doc.Has(h) })
	if len(added) > 0 && t == w.current {
		w.Select(t.Doc.Outermost(added)...)
	}
	w.Touched.Emit()
}

// turn undoes or redoes one step. A wide step that fails is dropped, or it would stand in the way of those before it.
func (t *Tab) turn(undo bool) error {
	s := t.nextWide(undo)
	switch {
	case s == nil && undo:
		t.seek(-1)
	case s == nil:
		t.seek(1)
	default:
		if err := s.turn(undo); err != nil {
			t.wide = slices.DeleteFunc(t.wide, func(other *wideStep) bool { return other == s })
			return err
		}
	}
	return nil
}
