package session

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// Model is the entities that the panels show: a document's, or in play mode the running world's.
type Model interface {
	Has(scene.Handle) bool
	Parent(scene.Handle) scene.Handle
	Children(scene.Handle) []scene.Handle
	Name(scene.Handle) string
	ID(scene.Handle) string
	ActiveSelf(scene.Handle) bool
	Components(scene.Handle) []string
}

// Model returns what the panels are to show now.
func (w *Workspace) Model() Model {
	if w.live != nil {
		return w.live
	}
	return w.current.Doc
}

// DisplayName returns an entity's name, or a stand-in for an empty one.
func DisplayName(m Model, h scene.Handle) string {
	if name := m.Name(h); name != "" {
		return name
	}
	return "(unnamed)"
}

// InactiveAncestor returns the nearest ancestor of h that is switched off, or Root.
func InactiveAncestor(m Model, h scene.Handle) scene.Handle {
	for h = m.Parent(h); h != scene.Root && m.ActiveSelf(h); {
		h = m.Parent(h)
	}
	return h
}

// Walk visits the entities below h, parents first, and skips the descendants of those for
// which visit returns false.
func Walk(m Model, h scene.Handle, visit func(h scene.Handle, depth int) bool) {
	stack := [][]scene.Handle{m.Children(h)}
	for len(stack) > 0 {
		depth := len(stack) - 1
		if len(stack[depth]) == 0 {
			stack = stack[:depth]
			continue
		}
		h = stack[depth][0]
		stack[depth] = stack[depth][1:]
		if visit(h, depth) && len(m.Children(h)) > 0 {
			stack = append(stack, m.Children(h))
		}
	}
}

// live is the running world: the document, overlaid with the rows that the host has reported
// as changed. So it costs by what the game changes, not by the size of the scene.
type live struct {
	doc *scene.Document
	// rows holds nil for an entity of the document that has been despawned.
	rows map[scene.Handle]*protocol.Row
}

func (l *live) Has(h scene.Handle) bool {
	if row, ok := l.rows[h]; ok {
		return row != nil
	}
	return l.doc.Has(h)
}

func overlaid[T any](l *live, h scene.Handle, ofRow func(*protocol.Row) T, ofDoc func(scene.Handle) T) (value T) {
	switch row, ok := l.rows[h]; {
	case !ok:
		return ofDoc(h)
	case row != nil:
		return ofRow(row)
	}
	return value
}

func (l *live) Parent(h scene.Handle) scene.Handle {
	return overlaid(l, h, func(r *protocol.Row) scene.Handle { return r.Parent }, l.doc.Parent)
}

func (l *live) Children(h scene.Handle) []scene.Handle {
	return overlaid(l, h, func(r *protocol.Row) []scene.Handle { return r.Children }, l.doc.Children)
}

func (l *live) Name(h scene.Handle) string {
	return overlaid(l, h, func(r *protocol.Row) string { return r.Name }, l.doc.Name)
}

func (l *live) ID(h scene.Handle) string {
	return overlaid(l, h, func(r *protocol.Row) string { return r.ID }, l.doc.ID)
}

func (l *live) ActiveSelf(h scene.Handle) bool {
	return overlaid(l, h, func(r *protocol.Row) bool { return !r.Off }, l.doc.ActiveSelf)
}

func (l *live) Components(h scene.Handle) []string {
	return overlaid(l, h, func(r *protocol.Row) []string { return r.Components }, l.doc.Components)
}

// apply takes in changed rows. An entity that has left its parent's list for no other is gone.
func (l *live) apply(rows []protocol.Row) (c scene.Change) {
	var left []scene.Handle
	kept := map[scene.Handle]bool{}
	for _, row := range rows {
		if old := l.Children(row.Handle); !slices.Equal(old, row.Children) {
			c.Parents = append(c.Parents, row.Handle)
			left = append(left, old...)
		}
		for _, child := range row.Children {
			kept[child] = true
		}
	}
	for _, row := range rows {
		if !l.Has(row.Handle) {
			c.Added = append(c.Added, row.Handle)
		} else if row.Handle != scene.Root {
			c.Updated = append(c.Updated, row.Handle)
		}
		l.rows[row.Handle] = &row
	}
	for i := 0; i < len(left); i++ {
		if h := left[i]; !kept[h] && l.Has(h) {
			left = append(left, l.Children(h)...)
			c.Removed = append(c.Removed, h)
			delete(l.rows, h)
			if l.doc.Has(h) {
				l.rows[h] = nil
			}
		}
	}
	return c
}
