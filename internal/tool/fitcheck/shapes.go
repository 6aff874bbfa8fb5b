package fitcheck

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// slack, in pixels, is too little to see.
const slack = 0.5

// inherited is what an entity hands down to its descendants.
type inherited struct {
	space ui.Space
	// window is the part of the screen that clips leave, and inner that which those inside the
	// nearest scroll view do.
	window, inner geom.Rect
	// menu is the nearest entity that is switched off, and scroll the nearest view.
	menu, scroll ecs.Entity
	// outside and inverted say that an ancestor has been reported for leaving the screen, and for a negative size.
	outside, inverted bool
	// cropped says that it covers its parent, and so is meant to leave the screen: but for texts and controls.
	cropped bool
}

var everywhere = geom.Rect{Min: geom.V(-1e18, -1e18), Max: geom.V(1e18, 1e18)}

// checkShapes looks at every element as if it were active, since menus start hidden.
func checkShapes(s *stage.Stage, r *report, d *scene.Document) {
	w := s.World
	screen := geom.Rect{Min: geom.V(-slack, -slack), Max: ecs.Resource[render.Screen](w).Size.Add(geom.V(slack, slack))}
	levels := []inherited{{space: ui.SpaceOf(w, 0), window: everywhere, inner: everywhere}}
	var targets []target
	eachChecked(w, func(n hierarchy.Node) {
		e := n.Entity
		at := levels[n.Depth]
		defer func() { levels = append(levels[:n.Depth+1], at) }()
		note := func(component, what, cure string) {
			r.add(fault{entity: s.Handle(e), component: component, what: what, cure: cure}, r.now)
		}
		if ecs.Has[ui.Canvas](w, e) {
			at.space = ui.SpaceOf(w, e)
		}
		if !hierarchy.ActiveSelf(w, e) {
			at.menu = e
		}
		rect, ok := ecs.Get[ui.Rect](w, e)
		if !ok {
			return
		}
		t, _ := ecs.Get[transform.Transform](w, e)
		toScreen := at.space.ToScreen.Mul(t.World)
		box := toScreen.Bounds(rect.Bounds())
		if size := rect.Resolved.Size(); min(size.X, size.Y) < -1e-6 && !at.inverted {
			side := "height"
			at.inverted = true
			if size.X < -1e-6 {
				side = "width"
			}
			note("rect", "has a negative "+side, "make its margin smaller, or its parent larger")
		}
		if aspect, ok := ecs.Get[ui.Aspect](w, e); ok && aspect.Mode == ui.CoverParent {
			at.cropped = true
		}
		excused := at.outside || at.cropped && !ecs.Has[ui.Control](w, e) && !ecs.Has[render.Text](w, e)
		if seen := box.Intersect(at.window); at.space.Overlay && !excused && seen.Size().X*seen.Size().Y > 0 && seen.Union(screen) != screen {
			at.outside = true
			note("rect", "leaves the screen", "anchor it to that edge or make it smaller, or give it the component unchecked if that is meant")
		}
		if component := overflowing(s, e); component != "" && !at.inverted {
			note(component, "has text that overflows its box", "make the box larger, add fit, or set the text's overflow to shrink or ellipsis")
		}
		if !at.inverted && !at.outside && crowded(w, e, &rect) {
			note("layout", "has no room for its children", "make it larger, add fit or scroll, or let them shrink")
		}
		if interactable, _ := ecs.Get[ui.Interactable](w, e); interactable.Enabled && !at.inverted {
			backdrop := !ecs.Has[ui.Control](w, e) && !ecs.Has[ui.Scroll](w, e) && (rect.X.Stretch.Set && rect.Y.Stretch.Set || ecs.Has[ui.Canvas](w, e))
			targets = append(targets, target{entity: e, inherited: at, local: rect.Bounds().Canon(), toScreen: toScreen, box: box, backdrop: backdrop})
		}
		if view.Clips(w, e) {
			at.window = at.window.Intersect(box)
			at.inner = at.inner.Intersect(box)
		}
		if ecs.Has[ui.Scroll](w, e) {
			at.scroll = e
			at.inner = everywhere
		}
	})
	for below, above := range overlaps(w, targets) {
		r.add(fault{entity: s.Handle(above), component: "rect", what: "overlaps " + name(d, s.Handle(below)), cure: "both are interactable, so move them apart or put them in a layout"}, r.now)
	}
}

// crowded reports whether the children that a group places show outside it.
func crowded(w *ecs.World, e ecs.Entity, rect *ui.Rect) bool {
	return ecs.Has[ui.Layout](w, e) && !view.Clips(w, e) && slices.ContainsFunc(hierarchy.Children(w, e), func(child ecs.Entity) bool {
		inner, _ := ecs.Get[ui.Rect](w, child)
		over := rect.Resolved.Union(inner.Resolved).Size().Sub(rect.Resolved.Size())
		return inner.Driven&ui.InGroup != 0 && hierarchy.ActiveSelf(w, child) && !ecs.Has[ui.Unchecked](w, child) && max(over.X, over.Y) > slack
	})
}

// overflowing returns the component whose text does not fit e's box, or "". What is cut off on
// purpose, by an ellipsis, a clip or a text input, does not count.
func overflowing(s *stage.Stage, e ecs.Entity) string {
	t, ok := ecs.Get[render.Text](s.World, e)
	if !ok || t.Overflow == render.Ellipsis || view.Clips(s.World, e) || ecs.Has[ui.TextInput](s.World, e) || t.Box == (geom.Rect{}) {
		return ""
	}
	fit, _ := ecs.Get[ui.Fit](s.World, e)
	for _, words := range displayTexts(s.World, e, &t) {
		if !fit.Width && !fit.Height { // one that fits is as large as what it shows now
			t.Shown = ecs.Resource[translate.Catalog](s.World).Text(words.Key, words.Value, words.args)
		}
		if set := textbox.Set(s.Assets, &t); t.Shown != "" && set.Overflows() {
			return words.component
		}
	}
	return ""
}
