package session

import (
	"slices"

	"github.com/diorama-editor/diorama/scene"
)

// Selection returns the selected entities, of which the last is the main one. The caller must
// not change the slice.
func (w *Workspace) Selection() []scene.Handle { return w.current.selection }

// Primary returns the main selected entity, or Root.
func (w *Workspace) Primary() scene.Handle {
	if s := w.Selection(); len(s) > 0 {
		return s[len(s)-1]
	}
	return scene.Root
}

// IsSelected reports whether h is selected.
func (w *Workspace) IsSelected(h scene.Handle) bool { return w.current.selected[h] }

// InSelection reports whether h is selected, or inside an entity that is.
func (w *Workspace) InSelection(h scene.Handle) bool {
	for h != scene.Root && !w.IsSelected(h) {
		h = w.Model().Parent(h)
	}
	return h != scene.Root
}

// Select replaces the selection. Whatever was being typed for the old one is committed first.
func (w *Workspace) Select(entities ...scene.Handle) {
	model := w.Model()
	chosen := make(map[scene.Handle]bool, len(entities))
	var selection []scene.Handle
	for _, h := range slices.Backward(entities) {
		if h != scene.Root && model.Has(h) && !chosen[h] {
			selection = append(selection, h)
			chosen[h] = true
		}
	}
	slices.Reverse(selection)
	if !slices.Equal(selection, w.Selection()) {
		w.Settling.Emit()
		if len(selection) > 0 && w.front != w.current {
			w.front = w.current
			defer w.Touched.Emit()
		}
		w.current.selection = selection
		w.current.selected = chosen
		w.Selected.Emit()
	}
}

// ToggleSelected adds an entity to the selection, or takes it out.
func (w *Workspace) ToggleSelected(h scene.Handle) {
	others := slices.DeleteFunc(slices.Clone(w.Selection()), func(other scene.Handle) bool { return other == h })
	if !w.IsSelected(h) {
		others = append(others, h)
	}
	w.Select(others...)
}

// changed passes on a change of the model.
func (w *Workspace) changed(c scene.Change) {
	t := w.current
	model := w.Model()
	selection := t.selection
	if len(c.Removed) > 0 {
		t.selection = slices.DeleteFunc(slices.Clone(selection), func(h scene.Handle) bool { return !model.Has(h) })
		for _, h := range c.Removed {
			delete(t.selected, h)
		}
	}
	w.Changed.Emit(c)
	if len(t.selection) != len(selection) {
		w.Selected.Emit()
	}
}

// Container returns the nearest entity, from the selected one upward, that is there to hold others:
// a group, a canvas or a UI element with children.
func (w *Workspace) Container() scene.Handle {
	model := w.Model()
	h := w.Primary()
	if instance := w.Tab().Doc.Origin(h).Instance; instance != scene.Root && !w.Playing() {
		h = model.Parent(instance) // so that one after another, instances come side by side
	}
	for ; h != scene.Root; h = model.Parent(h) {
		has := func(component string) bool { return slices.Contains(model.Components(h), component) }
		if has("canvas") || len(model.Children(h)) > 0 && (has("rect") || !has("sprite") && !has("text")) {
			break
		}
	}
	return h
}
