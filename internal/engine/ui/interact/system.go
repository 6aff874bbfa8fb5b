// Package interact has the system that works the widgets of package ui, and the shapes that they
// draw besides their entities: scroll bars, carets, lists and the on-screen keyboard.
package interact

import (
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Stage is what widgets need of the game around them.
type Stage interface {
	Library() *assets.Library
	// Switch and Quit take effect when the tick ends.
	Switch(w *ecs.World, scene string) error
	Quit(w *ecs.World)
	// SwitchTheme is a structural change.
	SwitchTheme(w *ecs.World, file string) error
}

// session is the resource that holds what the player is in the middle of.
type session struct {
	// pointer is where the pointer was in the last tick. pointed says that it has been used at all.
	pointer  geom.Vec2
	pointed  bool
	press    press
	momentum momentum

	// ring says that the focus is shown: the keyboard or a gamepad was used last.
	ring bool
	// held is the control that the accept button is down on.
	held ecs.Entity
	// focused had the focus when the system last ran. The game may have moved it since.
	focused ecs.Entity
	// focusHistory are the controls that had the focus before those of menus took it, the latest first.
	focusHistory [8]ecs.Entity
	repeat       repeat

	popup   popup
	editing editing
}

// System returns the system UIInput, which runs before the game's in each tick.
func System(stage Stage) schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "UIInput", Phase: schedule.Pre, First: true, After: []string{"HierarchyPropagation"},
		NoRollback: true, // or a click that fails would be undone, and made again on every tick
		Uses: append(ui.RaycastAccess(),
			ecs.WritesResource[input.Input](), ecs.WritesResource[ui.State](), ecs.WritesResource[session](),
			ecs.Writes[ui.Control](), ecs.Reads[ui.Button](), ecs.Writes[ui.Toggle](), ecs.Reads[ui.RadioGroup](), ecs.Writes[ui.Slider](),
			ecs.Writes[ui.Scroll](), ecs.Writes[ui.Dropdown](), ecs.Writes[ui.TextInput](), ecs.Reads[render.Text](),
			ecs.Sends[ui.Clicked](), ecs.Sends[ui.Toggled](), ecs.Sends[ui.Slid](),
			ecs.Sends[ui.Chosen](), ecs.Sends[ui.Edited](), ecs.Sends[ui.Submitted](),
		),
	}, func(c *schedule.Context) error {
		t := tick{
			session: ecs.MutResource[session](c.World), state: ecs.MutResource[ui.State](c.World), in: ecs.MutResource[input.Input](c.World),
			w: c.World, stage: stage, delta: c.RealDelta,
		}
		t.dropStale()
		t.refocus()
		t.point()
		t.keys()
		t.publish()
		return t.err
	})
}

// tick is one run of the system.
type tick struct {
	*session
	w     *ecs.World
	stage Stage
	state *ui.State
	in    *input.Input
	delta float64
	// idle says that no control has gone down or is repeating, so that no binding need be looked up.
	idle bool
	err  error
}

// usable reports whether e is a control that the player can work.
func (t *tick) usable(e ecs.Entity) bool {
	control, ok := ecs.Get[ui.Control](t.w, e)
	target, _ := ecs.Get[ui.Interactable](t.w, e)
	return ok && !control.Disabled && target.Enabled && t.w.IsActive(e) && ecs.Has[ui.Rect](t.w, e)
}

// dropStale ends whatever the player was doing to a control that has gone, or been hidden or disabled.
func (t *tick) dropStale() {
	if !t.usable(t.press.control) {
		t.press.control = 0
	}
	if !t.w.IsActive(t.press.scroll) {
		t.press.scroll = 0
	}
	if !t.usable(t.held) {
		t.held = 0
	}
	if !t.state.Typing || !t.usable(t.editing.entity) || !ecs.Has[ui.TextInput](t.w, t.editing.entity) {
		t.editing = editing{}
	}
	if !t.usable(t.popup.owner) || t.popup.owner != t.editing.entity && !ecs.Has[ui.Dropdown](t.w, t.popup.owner) {
		t.popup = popup{}
	}
}

// publish writes the states of the controls.
func (t *tick) publish() {
	t.state.Typing = t.editing.entity != 0
	t.focused = t.state.Focused
	hovered := t.controlAt(t.state.Hovered)
	for b := range t.w.Query(ecs.Reads[ui.Control](), ecs.IncludeInactive()) {
		controls := ecs.Read[ui.Control](b)
		for i := range controls {
			e := b.Entity(i)
			c := &controls[i]
			over := e == hovered && t.usable(e) && (!t.press.down || t.press.control == e)
			pressed := e == t.held || e == t.press.control && (over || ecs.Has[ui.Slider](t.w, e))
			focused := e == t.state.Focused
			awake := t.w.IsActive(e)
			if c.Hovered != over || c.Pressed != pressed || c.Focused != focused || c.Awake != awake {
				c = ecs.Mut[ui.Control](t.w, e)
				c.Hovered = over
				c.Pressed = pressed
				c.Focused = focused
				c.Awake = awake
			}
		}
	}
}

// controlAt returns the control that an element is, or is a part of. A scroll view's content is no part of it.
func (t *tick) controlAt(e ecs.Entity) ecs.Entity {
	for e != 0 && !ecs.Has[ui.Control](t.w, e) {
		if ecs.Has[ui.Scroll](t.w, e) {
			return 0
		}
		e = hierarchy.Parent(t.w, e)
	}
	return e
}

// ShowsFocus reports whether a control is to be drawn with its ring.
func ShowsFocus(w *ecs.World, e ecs.Entity) bool {
	s := ecs.Resource[session](w)
	return ecs.Resource[ui.State](w).Focused == e && s.ring || s.editing.entity == e
}

// placed is an element's box, and the map from its space to the screen.
type placed struct {
	box      geom.Rect
	toScreen geom.Affine
	mirrored bool
}

func locate(w *ecs.World, e ecs.Entity) placed {
	r, _ := ecs.Get[ui.Rect](w, e)
	t, _ := ecs.Get[transform.Transform](w, e)
	return placed{r.Bounds().Canon(), ui.SpaceOf(w, e).ToScreen.Mul(t.World), r.Driven&ui.Mirrored != 0}
}

func (p placed) local(pixel geom.Vec2) geom.Vec2 {
	toLocal, _ := p.toScreen.Invert()
	return toLocal.Apply(pixel)
}

// holds reports whether the box covers a pixel. One that is scaled to nothing covers none.
func (p placed) holds(pixel geom.Vec2) bool {
	toLocal, ok := p.toScreen.Invert()
	return ok && p.box.Contains(toLocal.Apply(pixel))
}

func (p placed) onScreen() geom.Rect { return p.toScreen.Bounds(p.box) }
