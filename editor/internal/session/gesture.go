package session

import (
	"errors"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// Gesture is values that are still taking shape, in the document or the running world. Its
// methods do nothing once it has ended, or if it is nil.
type Gesture struct {
	w     *Workspace
	tab   *Tab
	inner *scene.Gesture
	// undo takes the running world back to how it was.
	undo  []protocol.LiveEdit
	ended bool
}

// Begin starts a gesture in the current scene.
func (w *Workspace) Begin(label string) *Gesture { return w.BeginIn(w.current, label) }

// BeginIn is Begin for any tab, which it brings to the front.
func (w *Workspace) BeginIn(t *Tab, label string) *Gesture {
	w.bringForward(t)
	if w.Playing() && t == w.current {
		return &Gesture{w: w, tab: t}
	}
	return &Gesture{w: w, tab: t, inner: t.History.Begin(label)}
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
// gesture began. While the timeline is open, they may set keys.
func (g *Gesture) Rework(values func(*scene.Document) []ops.Assignment) error {
	return g.Edit(func(tx *scene.Tx) error { return g.w.Timeline.assign(tx, values(tx.Document())) })
}

// Edit is Rework for any edit.
func (g *Gesture) Edit(edit scene.Edit) error {
	if !g.Open() || g.inner == nil {
		return nil
	}
	if g.tab.Conflict != nil {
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
