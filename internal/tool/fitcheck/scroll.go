package fitcheck

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// checkScrollViews looks for lists whose rows reach past the range of their scroll view, which
// goes by the list's own size.
func checkScrollViews(s *stage.Stage, r *report) {
	w := s.World
	eachChecked(w, func(n hierarchy.Node) {
		list := n.Entity
		parent := hierarchy.Parent(w, list)
		scroll, scrolls := ecs.Get[ui.Scroll](w, parent)
		if !scrolls || !ecs.Has[ui.Layout](w, list) || view.Clips(w, list) {
			return
		}
		window, _ := ecs.Get[ui.Rect](w, parent)
		reach := scroll.Range
		if window.Driven&ui.Mirrored != 0 {
			reach.X = -reach.X
		}
		reachable := window.Resolved.Union(window.Resolved.Add(reach))
		unreachable := func(child ecs.Entity) bool {
			row, _ := ecs.Get[ui.Rect](w, child)
			over := reachable.Union(row.Resolved).Size().Sub(reachable.Size())
			placed := row.Driven&ui.InGroup != 0 && hierarchy.ActiveSelf(w, child)
			return placed && (scroll.Horizontal && over.X > slack || scroll.Vertical && over.Y > slack)
		}
		if slices.ContainsFunc(hierarchy.Children(w, list), unreachable) {
			f := fault{entity: s.Handle(list), component: "layout", what: "has children that cannot be scrolled to", cure: "add fit, so that it grows with them"}
			r.add(f, r.now)
		}
	})
}
