package interact

import (
	"github.com/diorama-editor/diorama/internal/format/controls"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// press is the left button, or a finger, from going down to coming up.
type press struct {
	down bool
	// ours says that it began on the interface, and onPopup on an open list or keyboard.
	ours, onPopup bool
	at            geom.Vec2
	// control gets a click if the press ends on it.
	control ecs.Entity
	// scroll is the view that it drags, and grip what it holds that, or an open list, by.
	scroll ecs.Entity
	grip   grip
	// dragged says that it has scrolled an open list.
	dragged bool
	// touch says that it is a finger, which hovers over nothing once it has lifted.
	touch bool
}

// grip is a part by which something is scrolled.
type grip int

const (
	byContent grip = iota
	byHorizontalBar
	byVerticalBar
)

// dragThreshold is how far a press moves, in pixels, before it scrolls instead of clicking.
const dragThreshold = 10

// point follows the mouse or the first finger.
func (t *tick) point() {
	left := t.in.Control("MouseLeft")
	moved := t.in.Pointer.Sub(t.pointer)
	if len(t.in.Touches) > 0 || moved != (geom.Vec2{}) && !t.press.down {
		t.press.touch = len(t.in.Touches) > 0
	}
	t.pointer = t.in.Pointer
	t.pointed = t.pointed || moved != geom.Vec2{} || left.Pressed
	t.state.Hovered = 0
	if t.pointed && (!t.press.touch || left.Down || left.Released) && t.popup.owner == 0 {
		t.state.Hovered = ui.Raycast(t.w, t.pointer)
	}
	over := t.state.Hovered != 0 || t.popup.owner != 0
	if moved != (geom.Vec2{}) {
		t.hoverPopup()
	}
	if left.Pressed {
		t.beginPress(over)
		moved = geom.Vec2{}
	}
	t.state.TookPointer = over
	if t.press.down {
		t.state.TookPointer = t.press.ours
		t.drag(moved)
	}
	if t.press.down && !left.Down {
		t.endPress()
	}
	t.applyMomentum()
	if !t.state.TookPointer {
		return
	}
	for _, button := range controls.Mouse {
		if t.in.Control(button).Pressed {
			t.in.Take(button)
		}
	}
	t.turnWheel(t.in.Wheel)
	t.in.Wheel = geom.Vec2{}
}

func (t *tick) beginPress(over bool) {
	t.press = press{down: true, ours: over, at: t.pointer, touch: t.press.touch}
	t.momentum = momentum{}
	t.ring = false
	t.held = 0
	if t.popup.owner != 0 {
		t.pressPopup()
		return
	}
	t.press.scroll, t.press.grip = t.barAt(t.state.Hovered)
	if t.press.scroll != 0 {
		return
	}
	e := t.controlAt(t.state.Hovered)
	if e != t.editing.entity {
		t.stopEditing()
	}
	if !t.usable(e) {
		return
	}
	// A click moves the focus, but does not begin one: after a button of the HUD, the keys are still the game's.
	t.press.control = e
	if t.state.Focused != 0 && t.focusable(e) {
		t.state.Focused = e
	}
	if ecs.Has[ui.TextInput](t.w, e) && !t.press.touch {
		t.startEditing(e, false)
		t.pointCaret(t.shiftHeld())
	}
}

func (t *tick) drag(moved geom.Vec2) {
	p := &t.press
	slider, isSlider := ecs.Get[ui.Slider](t.w, p.control)
	switch travel := t.pointer.Sub(p.at); {
	case p.onPopup:
		t.dragPopup()
	case p.scroll != 0:
		t.dragScroll(moved)
	case isSlider:
		t.dragSlider(p.control, slider)
	case p.control != 0 && p.control == t.editing.entity:
		t.pointCaret(true)
	case p.ours && travel.Len() > dragThreshold:
		p.scroll = t.scrollerFor(ui.Raycast(t.w, p.at), travel)
		if p.scroll != 0 {
			p.control = 0
			p.grip = byContent
			t.dragScroll(travel)
		}
	}
}

func (t *tick) endPress() {
	p := t.press
	t.press = press{touch: p.touch}
	switch {
	case p.onPopup && !p.dragged && t.hoverPopup():
		t.choose()
	case p.control == 0 || p.control != t.controlAt(t.state.Hovered):
	case ecs.Has[ui.TextInput](t.w, p.control) && p.touch:
		t.startEditing(p.control, true)
	default:
		t.activate(p.control)
	}
}
