package interact

import (
	"cmp"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/view/rank"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// focusable reports whether the keyboard and gamepad can get at a control.
func (t *tick) focusable(e ecs.Entity) bool {
	control, _ := ecs.Get[ui.Control](t.w, e)
	return control.Focusable && t.reachable(e)
}

// reachable reports whether a control is usable, and no menu lies over it. That is an interactable
// element which is no control, as the pointer would find it.
func (t *tick) reachable(e ecs.Entity) bool {
	if !t.usable(e) {
		return false
	}
	seen := e // of a control that may be scrolled out of sight, the view counts
	for above := e; above != 0; above = hierarchy.Parent(t.w, above) {
		if ecs.Has[ui.Scroll](t.w, above) {
			seen = above
		}
	}
	r, _ := ecs.Get[ui.Rect](t.w, e)
	middle := locate(t.w, seen).onScreen().Center()
	overlay := ui.SpaceOf(t.w, e).Overlay
	for b := range t.w.Query(ecs.Reads[ui.Interactable](), ecs.Reads[ui.Rect](), ecs.Without[ui.Control]()) {
		rects := ecs.Read[ui.Rect](b)
		for i, target := range ecs.Read[ui.Interactable](b) {
			cover := b.Entity(i)
			if !target.Enabled || overlay && rects[i].SortDepth < r.SortDepth || hierarchy.Contains(t.w, seen, cover) {
				continue
			}
			above := ui.SpaceOf(t.w, cover).Overlay
			inFront := above
			if above == overlay {
				inFront = cmp.Or(t.byLayer(cover, e, overlay), cmp.Compare(rects[i].SortDepth, r.SortDepth)) > 0
			}
			if inFront && t.showsAt(cover, middle) {
				return false
			}
		}
	}
	return true
}

// byLayer compares two elements of one space. Only the world has layers.
func (t *tick) byLayer(a, b ecs.Entity, overlay bool) int {
	if overlay {
		return 0
	}
	return rank.Compare[ui.Rect](t.w, a, b)
}

// showsAt reports whether an element covers a pixel that no clip of its own space hides.
func (t *tick) showsAt(e ecs.Entity, pixel geom.Vec2) bool {
	if !locate(t.w, e).holds(pixel) {
		return false
	}
	overlay := ui.SpaceOf(t.w, e).Overlay
	for above := hierarchy.Parent(t.w, e); above != 0; above = hierarchy.Parent(t.w, above) {
		clips := ecs.Has[render.Clip](t.w, above) || ecs.Has[ui.Scroll](t.w, above)
		if clips && ui.SpaceOf(t.w, above).Overlay == overlay && !locate(t.w, above).holds(pixel) {
			return false
		}
	}
	return true
}

// controls returns the controls that pass a test, in the order of the hierarchy.
func (t *tick) controls(test func(ecs.Entity, *ui.Control) bool) (found []ecs.Entity) {
	for b := range t.w.Query(ecs.Reads[ui.Control]()) {
		controls := ecs.Read[ui.Control](b)
		for i := range controls {
			if test(b.Entity(i), &controls[i]) {
				found = append(found, b.Entity(i))
			}
		}
	}
	slices.SortFunc(found, func(a, b ecs.Entity) int { return hierarchy.Compare(t.w, a, b) })
	return found
}

func (t *tick) candidates() []ecs.Entity {
	return t.controls(func(e ecs.Entity, _ *ui.Control) bool { return t.focusable(e) })
}

// autofocus returns the first control that asks for the focus and can have it, or zero. With woken,
// only those count that have just become active.
func (t *tick) autofocus(woken bool) ecs.Entity {
	return cmp.Or(t.controls(func(e ecs.Entity, c *ui.Control) bool { return c.Autofocus && (!woken || !c.Awake) && t.focusable(e) })...)
}

// refocus gives the focus to a menu that has just opened, and takes it back from one that has closed.
// It moves the focus once at most, since scrollIntoView goes by the last tick's layout.
func (t *tick) refocus() {
	now := t.state.Focused
	moved := t.state.Focused != t.focused
	switch opened := t.autofocus(true); {
	case opened != 0:
		if t.focused != 0 {
			copy(t.focusHistory[1:], t.focusHistory[:])
			t.focusHistory[0] = t.focused
		}
		if back := t.previousFocus(); moved && t.focusable(now) {
			opened = now
		} else if back != 0 && !t.awake(back) { // a menu that another had replaced comes back as it was left
			opened = back
		}
		t.forget(opened)
		t.focus(opened)
	case now != 0 && !t.focusable(now):
		back := t.previousFocus()
		t.forget(back)
		if back == 0 {
			back = t.autofocus(false)
		}
		t.focus(back)
	case moved:
		t.focus(now)
	}
}

func (t *tick) awake(e ecs.Entity) bool {
	c, _ := ecs.Get[ui.Control](t.w, e)
	return c.Awake
}

// previousFocus returns the control that had the focus most lately and can have it again, or zero.
func (t *tick) previousFocus() ecs.Entity {
	for _, e := range t.focusHistory {
		if t.focusable(e) {
			return e
		}
	}
	return 0
}

// forget drops a control from the earlier ones, with those that had the focus after it.
func (t *tick) forget(e ecs.Entity) {
	if i := slices.Index(t.focusHistory[:], e); i >= 0 && e != 0 {
		kept := copy(t.focusHistory[:], t.focusHistory[i+1:])
		clear(t.focusHistory[kept:])
	}
}

func (t *tick) focus(e ecs.Entity) {
	if e != t.editing.entity {
		t.editing = editing{}
	}
	if e != t.popup.owner {
		t.popup = popup{}
	}
	t.state.Focused = e
	t.held = 0
	if e != 0 {
		t.scrollIntoView(e)
	}
}
