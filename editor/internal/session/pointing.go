package session

import (
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// Pointing lets one panel ask for an entity, which the user then points at in another.
type Pointing struct {
	// Changed says that a question has been asked or has ended.
	Changed events.Event
	// Dropped offers entities that were dragged out of the hierarchy, and let go over the window.
	Dropped events.Signal[EntityDrop]

	w *Workspace
	// needs is the component that the entity must have, or "". answer is nil while nothing is asked.
	needs  string
	answer func(scene.Handle)
}

// EntityDrop is entities at a position of the window.
type EntityDrop struct {
	Entities []scene.Handle
	At       geom.Vec2
}

func newPointing(w *Workspace) *Pointing {
	p := &Pointing{w: w}
	w.Selected.Listen(p.Cancel) // the answer was meant for the old selection
	return p
}

// Ask has the next click on an entity go to answer, rather than select. The entity must have the
// component needs, unless that is "".
func (p *Pointing) Ask(needs string, answer func(scene.Handle)) {
	p.needs = needs
	p.answer = answer
	p.Changed.Emit()
}

// Asking reports whether a question is open.
func (p *Pointing) Asking() bool { return p.answer != nil }

// Cancel ends the question with no answer.
func (p *Pointing) Cancel() {
	if p.Asking() {
		p.Ask("", nil)
	}
}

// Match returns the first of some entities that will do, or else the nearest ancestor that will, or Root.
func (p *Pointing) Match(entities ...scene.Handle) scene.Handle {
	model := p.w.Model()
	for _, h := range entities {
		for ; h != scene.Root && model.Has(h); h = model.Parent(h) {
			if p.needs == "" || slices.Contains(model.Components(h), p.needs) {
				return h
			}
		}
	}
	return scene.Root
}

// Offer answers with the Match of some entities. With none, the question stays open.
func (p *Pointing) Offer(entities ...scene.Handle) {
	answer := p.answer
	switch h := p.Match(entities...); {
	case answer == nil || len(entities) == 0:
	case h == scene.Root:
		p.w.Said.Emit("That entity has no " + p.needs + ". Click another, or press Escape.")
	default:
		p.Cancel()
		answer(h)
	}
}
