package widget

import (
	"math"
	"slices"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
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
	middle, overlay := locate(t.w, seen).onScreen().Center(), ui.SpaceOf(t.w, e).Overlay
	for b := range t.w.Query(ecs.Reads[ui.Interactable](), ecs.Reads[ui.Rect](), ecs.Without[ui.Control]()) {
		rects := ecs.Read[ui.Rect](b)
		for i, target := range ecs.Read[ui.Interactable](b) {
			cover := b.Entity(i)
			if !target.Enabled || overlay && rects[i].SortDepth < r.SortDepth || hierarchy.Contains(t.w, seen, cover) {
				continue
			}
			above := ui.SpaceOf(t.w, cover).Overlay
			if p := locate(t.w, cover); (above && !overlay || above == overlay && rects[i].SortDepth > r.SortDepth) && p.box.Contains(p.local(middle)) {
				return false
			}
		}
	}
	return true
}

// controls returns those that pass a test, in the order of the hierarchy.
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

// refocus gives the focus to a menu that has just opened, and takes it back from one that has closed.
func (t *tick) refocus() {
	autofocus := func(woken bool) ecs.Entity {
		found := t.controls(func(e ecs.Entity, c *ui.Control) bool { return c.Autofocus && (!woken || !c.Awake) && t.focusable(e) })
		return append(found, 0)[0]
	}
	now := t.state.Focused
	if opened := autofocus(true); opened != 0 {
		if now != 0 {
			copy(t.earlier[:], t.earlier[1:])
			t.earlier[len(t.earlier)-1] = now
		}
		t.focus(opened)
		// A menu that another one had replaced comes back as it was left.
		if back := t.recall(); back != 0 && !t.awake(back) {
			t.focus(back)
			t.forget(back)
		}
	} else if now != 0 && !t.focusable(now) {
		back := t.recall()
		if t.forget(back); back == 0 {
			back = autofocus(false)
		}
		t.focus(back)
	} else if c, _ := ecs.Get[ui.Control](t.w, now); now != 0 && !c.Focused { // the game has moved it
		t.focus(now)
	}
}

func (t *tick) awake(e ecs.Entity) bool {
	c, _ := ecs.Get[ui.Control](t.w, e)
	return c.Awake
}

// recall returns the control that had the focus most lately and can have it again, or zero.
func (t *tick) recall() ecs.Entity {
	for _, e := range slices.Backward(t.earlier[:]) {
		if t.focusable(e) {
			return e
		}
	}
	return 0
}

// forget drops a control from the earlier ones, with those that had the focus after it.
func (t *tick) forget(e ecs.Entity) {
	for i, earlier := range slices.Backward(t.earlier[:]) {
		if earlier == e && e != 0 {
			clear(t.earlier[i:])
			return
		}
	}
}

func (t *tick) focus(e ecs.Entity) {
	if e != t.editing.entity {
		t.editing = editing{}
	}
	if e != t.popup.owner {
		t.popup = popup{}
	}
	if t.state.Focused, t.held = e, 0; e != 0 {
		t.reveal(e)
	}
}

// tab moves the focus through the controls in the order of the hierarchy, and reports whether there are any.
func (t *tick) tab(backward bool) bool {
	all := t.candidates()
	if backward {
		slices.Reverse(all)
	}
	if len(all) > 0 {
		t.focus(all[(slices.Index(all, t.state.Focused)+1)%len(all)])
	}
	return len(all) > 0
}

// navigate moves the focus in a direction. With no control that way, it scrolls instead.
func (t *tick) navigate(d direction) {
	from := t.state.Focused
	control, _ := ecs.Get[ui.Control](t.w, from)
	if d.vector().X != 0 && locate(t.w, from).mirrored {
		control.Next.Left, control.Next.Right = control.Next.Right, control.Next.Left
	}
	next := [...]ecs.Entity{control.Next.Up, control.Next.Down, control.Next.Left, control.Next.Right}[d]
	switch {
	case t.scrollBy(from, d.vector().Scale(notch)):
		return
	case !t.focusable(next):
		next = t.nearest(from, d.vector())
	}
	if next != 0 {
		t.focus(next)
	} else {
		t.scrollAround(from, d.vector().Scale(notch))
	}
}

// nearest looks inside each scroll view around a control before it looks outside, so that the
// focus goes through a list before it leaves.
func (t *tick) nearest(from ecs.Entity, way geom.Vec2) ecs.Entity {
	all := t.candidates()
	for scope := from; scope != 0; {
		if scope = hierarchy.Parent(t.w, scope); scope != 0 && !ecs.Has[ui.Scroll](t.w, scope) {
			continue
		}
		here := t.seenWithin(from, scope)
		best, least := ecs.Entity(0), math.Inf(1)
		for _, e := range all {
			if e == from || scope != 0 && (e == scope || !hierarchy.Contains(t.w, scope, e)) {
				continue
			}
			if cost := distance(here, t.seenWithin(e, scope), way); cost < least {
				best, least = e, cost
			}
		}
		if best != 0 {
			return best
		}
	}
	return 0
}

// seenWithin returns the part of a control, on the screen, that the scroll views inside scope show.
func (t *tick) seenWithin(e, scope ecs.Entity) geom.Rect {
	box := locate(t.w, e).onScreen()
	for e = hierarchy.Parent(t.w, e); e != scope && e != 0; e = hierarchy.Parent(t.w, e) {
		if ecs.Has[ui.Scroll](t.w, e) {
			box = box.Intersect(locate(t.w, e).onScreen())
		}
	}
	return box
}

// distance returns the cost of going from one box to another, which is infinite unless that shows
// and lies in the direction way. Straight ahead is much cheaper than aside.
func distance(from, to geom.Rect, way geom.Vec2) float64 {
	side := geom.V(math.Abs(way.Y), math.Abs(way.X))
	ends := func(r geom.Rect, along geom.Vec2) (low, high float64) {
		return min(r.Min.Dot(along), r.Max.Dot(along)), max(r.Min.Dot(along), r.Max.Dot(along))
	}
	fromNear, fromFar := ends(from, way)
	toNear, toFar := ends(to, way)
	if to.Size().X <= 0 || to.Size().Y <= 0 || toNear < (fromNear+fromFar)/2 || toFar <= fromFar {
		return math.Inf(1)
	}
	fromLow, fromHigh := ends(from, side)
	toLow, toHigh := ends(to, side)
	aside := max(toLow-fromHigh, fromLow-toHigh, 0)
	if toLow >= fromHigh-0.5 || fromLow >= toHigh-0.5 {
		aside += fromFar - fromNear // not in line at all
	}
	return max(toNear-fromFar, 0) + 2*aside*math.Abs(way.X) + 0.25*aside*math.Abs(way.Y) + 0.01*math.Abs(to.Center().Sub(from.Center()).Dot(side))
}
