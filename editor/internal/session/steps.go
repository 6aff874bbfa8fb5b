package session

import (
	"errors"
	"fmt"
	"slices"

	"github.com/diorama-editor/diorama/scene"
)

// A wideStep is one step of the user's that reaches past a document: into others, or onto the disk.
// It is listed in each tab that it has changed, and in the one that was in front. Undo in any of
// them takes all of it back.
type wideStep struct {
	w       *Workspace
	label   string
	actions []action
	undone  bool
	// spans holds its place in the history of each tab that lists it.
	spans map[*Tab]span
}

// action is a part of a wide step. It does its work, or with undo the opposite, whole or not at all.
type action func(step *wideStep, undo bool) error

// span is the states of a document around a wide step, which are the same if the step has left it
// alone. position is the number of the document's own steps before it.
type span struct {
	before, after scene.Mark
	position      int
}

func (s span) bare() bool { return s.before == s.after }

// doWide makes some actions one step. If one of them fails, none has any effect.
func (w *Workspace) doWide(label string, actions ...action) error {
	w.Settling.Emit()
	step := &wideStep{w: w, label: label, actions: actions, spans: map[*Tab]span{}}
	defer w.Touched.Emit()
	if err := step.turn(false); err != nil {
		return err
	}
	if _, listed := step.spans[w.front]; !listed {
		mark := w.front.History.Mark()
		step.spans[w.front] = span{mark, mark, w.front.position()}
	}
	for t := range step.spans {
		t.dropUndone()
		t.wide = append(t.wide, step)
	}
	return nil
}

func (s *wideStep) turn(undo bool) error {
	actions := slices.Clone(s.actions)
	if undo {
		slices.Reverse(actions)
	}
	for i, act := range actions {
		if err := act(s, undo); err != nil {
			for _, done := range slices.Backward(actions[:i]) {
				err = errors.Join(err, done(s, !undo))
			}
			return err
		}
	}
	s.undone = undo
	return nil
}

// edit makes the step's change to one tab, or takes it back. It goes along the tab's history where
// it can, and otherwise makes the edit, which may be nil, a new step there.
func (s *wideStep) edit(t *Tab, undo bool, edit scene.Edit) error {
	before := t.History.Mark()
	at, known := s.spans[t]
	if known && !at.bare() {
		if undo && before == at.after {
			t.seek(-1)
			return nil
		}
		if !undo && before == at.before && t.History.CanRedo() {
			t.seek(1)
			if t.History.Mark() == at.after {
				return nil
			}
			t.seek(-1)
		}
	}
	if edit == nil {
		return nil
	}
	position := t.position()
	if err := t.History.Do(s.label, edit); err != nil {
		return err
	}
	if after := t.History.Mark(); after != before && !undo {
		s.spans[t] = span{before, after, position}
		if s.undone {
			t.wide = append(slices.DeleteFunc(t.wide, func(other *wideStep) bool { return other == s }), s)
		}
	}
	return nil
}

// inScene returns the action that edits the current scene.
func (w *Workspace) inScene(edit scene.Edit) action {
	t := w.current
	return func(step *wideStep, undo bool) error {
		if err := w.Uneditable(t); err != nil {
			return err
		}
		if _, made := step.spans[t]; made { // if the scene has gone on since, it stays as it is
			return step.edit(t, undo, nil)
		}
		return step.edit(t, undo, edit)
	}
}

// inResource returns the action that edits a resource in its tab, which it opens if need be.
func (w *Workspace) inResource(name string, edit, inverse scene.Edit) action {
	return func(step *wideStep, undo bool) error {
		t, err := w.Disk.loadNow(name)
		if err == nil {
			err = w.Uneditable(t)
		}
		if err == nil && undo {
			err = step.edit(t, undo, inverse)
		} else if err == nil {
			err = step.edit(t, undo, edit)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
}

// addKey returns the action that gives a resource a value where it has none.
func (w *Workspace) addKey(name string, p scene.Path, v scene.Value) action {
	return w.inResource(name,
		func(tx *scene.Tx) error { return tx.Set(scene.Root, p, v) },
		func(tx *scene.Tx) error { return tx.Clear(scene.Root, p) })
}
