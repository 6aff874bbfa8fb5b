package session

import (
	"errors"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// Do makes an edit of the current document one step of its history. If it fails, the user is
// told, and Do reports false.
func (w *Workspace) Do(label string, edit scene.Edit) bool {
	w.Settling.Emit()
	if err := w.uneditable(); err != nil {
		return w.done(err)
	}
	return w.done(w.current.History.Do(label, edit))
}

// Editable reports whether the document can be edited now.
func (w *Workspace) Editable() bool { return w.uneditable() == nil }

// uneditable returns why it cannot, or nil.
func (w *Workspace) uneditable() error {
	switch {
	case w.Playing():
		return errPlaying
	case w.current.Conflict != nil:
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

// Gesture is values that are still taking shape, in the document or the running world. Its
// methods do nothing once it has ended, or if it is nil.
type Gesture struct {
	w     *Workspace
	inner *scene.Gesture
	// undo takes the running world back to how it was.
	undo  []protocol.LiveEdit
	ended bool
}

// Begin starts a gesture.
func (w *Workspace) Begin(label string) *Gesture {
	if w.Playing() {
		return &Gesture{w: w}
	}
	return &Gesture{w: w, inner: w.current.History.Begin(label)}
}

// Open reports whether the gesture can still be changed.
func (g *Gesture) Open() bool { return g != nil && !g.ended && (g.inner == nil || g.inner.Open()) }

// Assign replaces what the gesture has done so far.
func (g *Gesture) Assign(assignments ...ops.Assignment) error {
	if !g.Open() {
		return nil
	}
	if g.inner != nil {
		return g.Rework(func(*scene.Document) []ops.Assignment { return assignments })
	}
	edits := make([]protocol.LiveEdit, len(assignments))
	undo := make([]protocol.LiveEdit, 0, 1)
	for i, a := range assignments {
		if a.Refers != scene.Root {
			a.Value = scene.Text(g.w.Model().ID(a.Refers))
			if a.Value.Text() == "" {
				return errors.New("while the scene plays, only an entity with an id can be chosen")
			}
		}
		if f := g.w.Schema.Field(a.Path); f != nil && !a.Value.IsZero() {
			if err := f.Check(a.Path, a.Value); err != nil {
				return err
			}
		}
		edits[i] = protocol.LiveEdit{Entity: a.Entity, Path: a.Path, Value: a.Value.String()}
		if was := g.w.Host.Values(a.Entity).Get(a.Path...); !was.IsZero() {
			undo = append(undo, protocol.LiveEdit{Entity: a.Entity, Path: a.Path, Value: was.String()})
		}
	}
	if g.undo == nil {
		g.undo = undo
	}
	g.w.Host.Send(protocol.Request{Edits: edits})
	return nil
}

// Rework is Assign, while editing, for values that depend on the document as it was when the
// gesture began.
func (g *Gesture) Rework(values func(*scene.Document) []ops.Assignment) error {
	return g.Edit(func(tx *scene.Tx) error { return ops.Assign(values(tx.Document())...)(tx) })
}

// Edit is Rework for any edit.
func (g *Gesture) Edit(edit scene.Edit) error {
	if !g.Open() || g.inner == nil {
		return nil
	}
	if g.w.current.Conflict != nil {
		return errConflicted
	}
	return g.inner.Update(edit)
}

// Commit keeps what the gesture did.
func (g *Gesture) Commit() {
	if g.Open() {
		g.ended = true
		if g.inner != nil {
			g.inner.Commit()
		}
		g.w.Touched.Emit()
	}
}

// Cancel takes back what the gesture did.
func (g *Gesture) Cancel() {
	if !g.Open() {
		return
	}
	g.ended = true
	if g.inner != nil {
		g.inner.Cancel()
	} else {
		g.w.Host.Send(protocol.Request{Edits: g.undo})
	}
	g.w.Touched.Emit()
}

// End commits the gesture, or cancels it.
func (g *Gesture) End(keep bool) {
	if keep {
		g.Commit()
	} else {
		g.Cancel()
	}
}

// Seek undoes or redoes steps: the given number from where the history is now. Entities that
// come back are selected.
func (w *Workspace) Seek(steps int) {
	w.Settling.Emit()
	if !w.Editable() {
		return
	}
	t := w.current
	var added []scene.Handle
	stop := t.Doc.Listen(func(c scene.Change) { added = append(added, c.Added...) })
	t.History.Mark() // ends any gesture, which is then a step to count
	_, done := t.History.Labels()
	t.History.Seek(done + steps)
	stop()
	if len(added) > 0 {
		w.Select(t.Doc.Outermost(added)...)
	}
	w.Touched.Emit()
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
		if model.ActiveSelf(entities[i]) != on {
			assignments = append(assignments, ops.Assignment{Entity: entities[i], Path: scene.Path{"active"}, Value: scene.Bool(on)})
		}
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
