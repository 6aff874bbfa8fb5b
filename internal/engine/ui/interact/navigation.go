package interact

import (
	"cmp"
	"math"
	"slices"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// tab moves the focus through the controls in the order of the hierarchy, and reports whether there are any.
func (t *tick) tab(backward bool) bool {
	all := t.candidates()
	if backward {
		slices.Reverse(all)
	}
	if len(all) > 0 {
		t.focus(all[(slices.Index(all, cmp.Or(t.editing.entity, t.state.Focused))+1)%len(all)])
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
		scope = hierarchy.Parent(t.w, scope)
		if scope != 0 && !ecs.Has[ui.Scroll](t.w, scope) {
			continue
		}
		here := t.seenWithin(from, scope)
		best := ecs.Entity(0)
		least := math.Inf(1)
		for _, e := range all {
			if e == from || scope != 0 && (e == scope || !hierarchy.Contains(t.w, scope, e)) {
				continue
			}
			if cost := distance(here, t.seenWithin(e, scope), way); cost < least {
				best = e
				least = cost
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
