package scene

import "maps"

// History is the undo and redo of one document. All edits of that document must go through it.
type History struct {
	d *Document
	// steps[:done] can be undone and the rest redone; each holds the records to swap back.
	steps []step
	done  int
	// saved is the state that the file holds, and marks counts the states so far.
	saved, marks Mark
	gesture      *Gesture
}

type step struct {
	label   string
	records records
	// mark names the state after the step.
	mark Mark
}

// NewHistory returns an empty history of d, which counts as saved.
func NewHistory(d *Document) *History { return &History{d: d} }

// Do applies an edit as one step. An edit that fails or changes nothing leaves no step.
func (h *History) Do(label string, edit Edit) error {
	g := h.Begin(label)
	defer g.Commit()
	return g.Update(edit)
}

// Gesture is a step that is still taking shape, such as a drag.
type Gesture struct {
	h    *History
	step step
}

// Begin starts a gesture. Any other use of the history commits it.
func (h *History) Begin(label string) *Gesture {
	h.settle()
	h.gesture = &Gesture{h: h, step: step{label: label}}
	return h.gesture
}

func (h *History) settle() {
	if h.gesture != nil {
		h.gesture.Commit()
	}
}

// Open reports whether the gesture has been neither committed nor cancelled.
func (g *Gesture) Open() bool { return g != nil && g.h.gesture == g }

// Update replaces what the gesture has done so far by edit, which sees the document as it
// was at the start. If edit fails, the gesture stays as it was. An ended gesture ignores it.
func (g *Gesture) Update(edit Edit) error {
	if !g.Open() {
		return nil
	}
	start := g.step.records
	_, err := g.h.d.apply(func(tx *Tx) error {
		_ = start.restore(tx) // cannot fail
		if err := edit(tx); err != nil {
			return err
		}
		// The step is complete before the listeners hear of it.
		all := maps.Clone(tx.before)
		maps.Copy(all, start)
		maps.DeleteFunc(all, func(e Handle, old entity) bool { return old.same(tx.d.at(e), e == Root) })
		g.step.records = all
		return nil
	})
	return err
}

// Commit ends the gesture as one step, if it changed anything.
func (g *Gesture) Commit() {
	if !g.Open() {
		return
	}
	h := g.h
	h.gesture = nil
	if len(g.step.records) == 0 {
		return
	}
	h.marks++
	g.step.mark = h.marks
	clear(h.steps[h.done:])
	h.steps = append(h.steps[:h.done], g.step)
	h.done++
}

// Cancel ends the gesture and takes back what it did.
func (g *Gesture) Cancel() {
	_ = g.Update(func(*Tx) error { return nil }) // cannot fail
	g.Commit()
}

// Labels returns the label of every step, and how many of them are done.
func (h *History) Labels() (labels []string, done int) {
	for _, s := range h.steps {
		labels = append(labels, s.label)
	}
	return labels, h.done
}

// CanUndo reports whether there is a step to take back.
func (h *History) CanUndo() bool { return h.done > 0 || h.pending() }

// CanRedo reports whether there is a step to do again.
func (h *History) CanRedo() bool { return h.done < len(h.steps) && !h.pending() }

func (h *History) pending() bool { return h.gesture != nil && len(h.gesture.step.records) > 0 }

// Undo takes back the last step, if there is one.
func (h *History) Undo() {
	h.settle()
	h.Seek(h.done - 1)
}

// Redo does the next step again, if there is one.
func (h *History) Redo() {
	h.settle()
	h.Seek(h.done + 1)
}

// Seek undoes or redoes steps until the given number of them is done.
func (h *History) Seek(done int) {
	h.settle()
	for done = max(0, min(done, len(h.steps))); h.done != done; {
		s := &h.steps[min(h.done, len(h.steps)-1)]
		if done < h.done {
			h.done--
			s = &h.steps[h.done]
		} else {
			h.done++
		}
		s.records, _ = h.d.apply(s.records.restore) // cannot fail
	}
}

// Mark names a state of the document, which undo and redo may return to.
type Mark int

// NoMark is no state at all.
const NoMark Mark = -1

// Mark commits any gesture and returns the present state.
func (h *History) Mark() Mark {
	h.settle()
	return h.mark()
}

func (h *History) mark() Mark {
	if h.done == 0 {
		return 0
	}
	return h.steps[h.done-1].mark
}

// MarkSaved records which state the file holds.
func (h *History) MarkSaved(m Mark) { h.saved = m }

// Modified reports whether the document is in another state than the file.
func (h *History) Modified() bool { return h.mark() != h.saved || h.pending() }
