package interact

import (
	"math"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// momentum is a scroll view that goes on after it has been let go, in its units a second.
type momentum struct {
	scroll   ecs.Entity
	velocity geom.Vec2
}

const (
	// notch is how far a click of the wheel, or a key, scrolls.
	notch = 60
	// friction is the part of its speed that a released view keeps after a second.
	friction = 0.02
	// barGap lies between a bar and the sides of its view.
	barGap = 3
)

// Bars returns the thumbs of a scroll view's horizontal and vertical bars, in its space. One that
// is not needed is empty.
func Bars(s *ui.Scroll, r *ui.Rect) (bars [2]geom.Rect) {
	box := r.Bounds().Canon()
	track := box.Inset(geom.Insets{Left: barGap, Top: barGap, Right: barGap, Bottom: barGap})
	thumb := func(view, track, reach, offset float64) (start, length float64) {
		length = min(max(track*view/(view+reach), 4*s.BarWidth), track)
		return (track - length) * offset / reach, length
	}
	if s.Range.X > 0.5 {
		start, length := thumb(box.Size().X, track.Size().X, s.Range.X, s.Offset.X)
		bars[0] = geom.Rect{Min: geom.V(0, -s.BarWidth), Max: geom.V(length, 0)}.Add(geom.V(track.Min.X+start, track.Max.Y))
	}
	if s.Range.Y > 0.5 {
		start, length := thumb(box.Size().Y, track.Size().Y, s.Range.Y, s.Offset.Y)
		bars[1] = geom.Rect{Min: geom.V(-s.BarWidth, 0), Max: geom.V(0, length)}.Add(geom.V(track.Max.X, track.Min.Y+start))
	}
	for i, bar := range bars {
		if sum := box.Min.X + box.Max.X; r.Driven&ui.Mirrored != 0 && bar != (geom.Rect{}) {
			bars[i].Min.X = sum - bar.Max.X
			bars[i].Max.X = sum - bar.Min.X
		}
	}
	return bars
}

func (t *tick) bars(e ecs.Entity) [2]geom.Rect {
	s, _ := ecs.Get[ui.Scroll](t.w, e)
	r, _ := ecs.Get[ui.Rect](t.w, e)
	return Bars(&s, &r)
}

// grabs reports whether a point is on a thumb, or near enough.
func grabs(thumb geom.Rect, at geom.Vec2) bool {
	const reach = 4
	return thumb.Size().X > 0 && thumb.Size().Y > 0 && thumb.Inset(geom.Insets{Left: -reach, Top: -reach, Right: -reach, Bottom: -reach}).Contains(at)
}

// barAt returns the scroll view, at or above e, whose thumb is under the pointer, and which that is.
func (t *tick) barAt(e ecs.Entity) (ecs.Entity, grip) {
	for ; e != 0; e = hierarchy.Parent(t.w, e) {
		for i, bar := range t.bars(e) {
			if grabs(bar, locate(t.w, e).local(t.pointer)) {
				return e, byHorizontalBar + grip(i)
			}
		}
	}
	return 0, byContent
}

// scrollerFor returns the nearest view, at or above e, that scrolls in the main direction of a movement.
func (t *tick) scrollerFor(e ecs.Entity, by geom.Vec2) ecs.Entity {
	for ; e != 0; e = hierarchy.Parent(t.w, e) {
		if s, _ := ecs.Get[ui.Scroll](t.w, e); math.Abs(by.X) > math.Abs(by.Y) && s.Range.X > 0 || math.Abs(by.X) <= math.Abs(by.Y) && s.Range.Y > 0 {
			break
		}
	}
	return e
}

// scrollBy moves a view toward the right and the bottom of its content, and reports whether it could.
func (t *tick) scrollBy(e ecs.Entity, by geom.Vec2) bool {
	s, ok := ecs.Get[ui.Scroll](t.w, e)
	if ok && locate(t.w, e).mirrored {
		by.X = -by.X
	}
	to := geom.V(max(min(s.Offset.X+by.X, s.Range.X), 0), max(min(s.Offset.Y+by.Y, s.Range.Y), 0))
	if control, _ := ecs.Get[ui.Control](t.w, e); !ok || control.Disabled || !(to.Sub(s.Offset).Len() > 0) {
		return false
	}
	ecs.Mut[ui.Scroll](t.w, e).Offset = to
	return true
}

// scrollAround moves the nearest view, at or above e, that can still go that way.
func (t *tick) scrollAround(e ecs.Entity, by geom.Vec2) bool {
	for e != 0 && !t.scrollBy(e, by) {
		e = hierarchy.Parent(t.w, e)
	}
	return e != 0
}

// scrollByStick moves the views around e with the right stick, which stays the game's where there is none to move.
func (t *tick) scrollByStick(e ecs.Entity) {
	const speed = 900
	for d, control := range [...]string{"RightStickUp", "RightStickDown", "RightStickLeft", "RightStickRight"} {
		if by := direction(d).vector().Scale(t.in.Control(control).Value * speed * t.delta); by != (geom.Vec2{}) && t.scrollerFor(e, by) != 0 {
			t.scrollAround(e, by)
			t.in.Take(control)
		}
	}
}

func (t *tick) turnWheel(wheel geom.Vec2) {
	switch by := wheel.Scale(-notch); {
	case wheel == geom.Vec2{}:
	case t.popup.owner != 0:
		t.scrollPopup(-wheel.Y)
	case !t.scrollAround(t.state.Hovered, by) && t.scrollerFor(t.state.Hovered, by) == 0:
		t.scrollAround(t.state.Hovered, geom.V(by.Y, 0)) // most wheels turn only one way
	}
}

// dragScroll follows a movement of the pointer, in pixels.
func (t *tick) dragScroll(moved geom.Vec2) {
	e := t.press.scroll
	p := locate(t.w, t.press.scroll)
	by := p.local(moved).Sub(p.local(geom.Vec2{}))
	s, _ := ecs.Get[ui.Scroll](t.w, e)
	bars := t.bars(e)
	track := p.box.Size().Sub(geom.V(2*barGap, 2*barGap))
	switch t.press.grip {
	case byHorizontalBar:
		t.scrollBy(e, geom.V(by.X*s.Range.X/(track.X-bars[0].Size().X), 0))
	case byVerticalBar:
		t.scrollBy(e, geom.V(0, by.Y*s.Range.Y/(track.Y-bars[1].Size().Y)))
	default:
		t.scrollBy(e, by.Scale(-1))
		t.momentum = momentum{e, t.momentum.velocity.Lerp(by.Scale(-1/t.delta), 0.4)}
	}
}

func (t *tick) applyMomentum() {
	const still = 20
	if g := &t.momentum; g.scroll != 0 && !t.press.down {
		g.velocity = g.velocity.Scale(math.Pow(friction, t.delta))
		if g.velocity.Len() < still || !t.scrollBy(g.scroll, g.velocity.Scale(t.delta)) {
			*g = momentum{}
		}
	}
}

// scrollIntoView scrolls the views around an element until it is in sight, with room for its ring.
func (t *tick) scrollIntoView(e ecs.Entity) {
	const margin = 12
	wanted := locate(t.w, e).onScreen()
	for view := hierarchy.Parent(t.w, e); view != 0; view = hierarchy.Parent(t.w, view) {
		if !ecs.Has[ui.Scroll](t.w, view) {
			continue
		}
		p := locate(t.w, view)
		box := geom.Rect{Min: p.local(wanted.Min), Max: p.local(wanted.Max)}.Canon()
		before := box.Min.Sub(p.box.Min)
		after := box.Max.Sub(p.box.Max)
		by := geom.V(min(max(after.X+margin, 0), before.X-margin), min(max(after.Y+margin, 0), before.Y-margin))
		t.scrollBy(view, by)
		wanted = p.toScreen.Bounds(box.Add(by.Scale(-1)).Intersect(p.box))
	}
}
