package session

import (
	"errors"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/scene"
)

// Do makes an edit of the current scene one step of its history. If it fails, the user is
// told, and Do reports false.
func (w *Workspace) Do(label string, edit scene.Edit) bool { return w.DoIn(w.current, label, edit) }

// DoIn is Do for any tab, which it brings to the front.
func (w *Workspace) DoIn(t *Tab, label string, edit scene.Edit) bool {
	w.Settling.Emit()
	if err := w.Uneditable(t); err != nil {
		return w.done(err)
	}
	w.bringForward(t)
	return w.done(t.History.Do(label, edit))
}

// Editable reports whether the current scene can be edited now.
func (w *Workspace) Editable() bool { return w.Uneditable(w.current) == nil }

// Uneditable returns why a tab's document cannot be edited now, or nil. A resource can while the game plays.
func (w *Workspace) Uneditable(t *Tab) error {
	switch {
	case w.Playing() && t == w.current:
		return errPlaying
	case t.Conflict != nil:
		return errConflicted
	}
	return nil
}

var errPlaying = errors.New("the scene cannot be changed that way while it plays; stop first")

func (w *Workspace) done(err error) bool {
	w.Touched.Emit()
	if err != nil {
		w.Failed.Emit(err)
	}
	return err == nil
}

// Create is Do for an edit that makes entities, which it then selects.
func (w *Workspace) Create(label string, edit func(*scene.Tx) ([]scene.Handle, error)) {
	var created []scene.Handle
	if w.Do(label, func(tx *scene.Tx) (err error) { created, err = edit(tx); return err }) {
		w.Select(created...)
	}
}

// Assign is Do for values. In play mode they go to the running world instead.
func (w *Workspace) Assign(label string, assignments ...ops.Assignment) bool {
	w.Settling.Emit()
	g := w.Begin(label)
	err := g.Assign(assignments...)
	g.Commit()
	return w.done(err)
}

// SetActive sets the switch of entities and, if deep, of all their descendants.
func (w *Workspace) SetActive(entities []scene.Handle, on, deep bool) {
	model := w.Model()
	entities = slices.Clone(entities)
	var assignments []ops.Assignment
	for i := 0; i < len(entities); i++ {
		if deep {
			entities = append(entities, model.Children(entities[i])...)
		}
		if w.Timeline.Posed(entities[i], scene.Path{"active"}, scene.Bool(model.ActiveSelf(entities[i]))).Equal(scene.Bool(on)) {
			continue
		}
		value := scene.Bool(on)
		if tracked, _ := w.Timeline.KeyState(entities[i], scene.Path{"active"}); on && !w.Playing() && !tracked && !w.Timeline.Recording() && w.current.Doc.Origin(entities[i]).Instance != scene.Root {
			value = scene.Value{} // the default, which leaves no override unless the prefab has the entity off
		}
		assignments = append(assignments, ops.Assignment{Entity: entities[i], Path: scene.Path{"active"}, Value: value})
	}
	label := "Switch off"
	if on {
		label = "Switch on"
	}
	w.Assign(label+w.Subject(entities), assignments...)
}

// Subject names some entities at the end of the label of a step.
func (w *Workspace) Subject(entities []scene.Handle) string {
	if len(entities) == 1 {
		return " " + DisplayName(w.Model(), entities[0])
	}
	return " " + strconv.Itoa(len(entities)) + " entities"
}
