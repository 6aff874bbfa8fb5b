package session

import (
	"maps"
	"slices"

	"github.com/diorama-editor/diorama/scene"
)

// Mask is what the user has hidden in the viewport, to reach what lies behind. Neither the file nor
// the game knows of it. The zero value hides nothing.
type Mask struct{ hidden, solo map[scene.Handle]bool }

// IsHidden reports whether the user has hidden this very entity.
func (m *Mask) IsHidden(h scene.Handle) bool { return m.hidden[h] }

// IsSolo reports whether the user has chosen to show this very entity alone.
func (m *Mask) IsSolo(h scene.Handle) bool { return m.solo[h] }

// Lists returns the hidden entities, and those that are shown alone, that a document still has.
func (m *Mask) Lists(d *scene.Document) (hidden, solo []scene.Handle) {
	list := func(set map[scene.Handle]bool) []scene.Handle {
		return slices.DeleteFunc(slices.Sorted(maps.Keys(set)), func(h scene.Handle) bool { return !d.Has(h) })
	}
	return list(m.hidden), list(m.solo)
}

// Shows reports whether the viewport draws an entity, for all that the mask has to say.
func (m *Mask) Shows(d *scene.Document, h scene.Handle) bool {
	inSolo := false
	for ; h != scene.Root; h = d.Parent(h) {
		if m.hidden[h] {
			return false
		}
		inSolo = inSolo || m.solo[h]
	}
	if inSolo {
		return true
	}
	for other := range m.solo {
		if d.Has(other) {
			return false
		}
	}
	return true
}

// ToggleHidden hides entities, or shows them again if the last is hidden.
func (m *Mask) ToggleHidden(entities ...scene.Handle) {
	if m.hidden == nil {
		m.hidden = map[scene.Handle]bool{}
	}
	hide := len(entities) > 0 && !m.hidden[entities[len(entities)-1]]
	for _, h := range entities {
		delete(m.hidden, h)
		if hide {
			m.hidden[h] = true
		}
	}
}

// ToggleSolo shows some entities alone, or ends that if the last of them is shown so.
func (m *Mask) ToggleSolo(entities ...scene.Handle) {
	ends := len(entities) == 0 || m.solo[entities[len(entities)-1]]
	m.solo = map[scene.Handle]bool{}
	if ends {
		return
	}
	for _, h := range entities {
		m.solo[h] = true
		delete(m.hidden, h)
	}
}

// EditMask changes what the current scene's mask hides.
func (w *Workspace) EditMask(change func(*Mask)) {
	change(&w.current.Mask)
	w.Host.Invalidate()
	w.Touched.Emit()
}
