package interact_test

import (
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/ui"
)

const pair = `{id: menu, COLUMN, children: [{id: a, ITEM, button: {cancel: true}, FIRST, children: [{FULL, interactable: {}}]}, {id: b, ITEM, button: {}}]}`

var outside = v(5, 5)

// look returns the states of a control.
func (p *player) look(id string) (states string) {
	c := get[ui.Control](p, id)
	for i, on := range []bool{c.Hovered, c.Pressed, c.Focused, interact.ShowsFocus(p.World, p.find(id))} {
		if on {
			states += []string{" hovered", " pressed", " focused", " ringed"}[i]
		}
	}
	return id + states
}

func TestStatesFollowTheMouseAndTheKeyboard(t *testing.T) {
	p := play(t, pair)
	want := func(states string) {
		t.Helper()
		equal(t, "states", p.look("a")+", "+p.look("b"), states)
	}
	p.move(p.box("b").Center())
	want("a focused, b hovered")
	p.set("MouseLeft", 1)
	want("a, b hovered pressed focused")
	p.move(p.box("a").Center())
	want("a, b focused")
	p.up()
	p.move(outside)
	p.hears("")
	p.keys("ArrowUp")
	p.set("Space", 1)
	want("a pressed focused ringed, b")
	p.set("Space", 0)
	p.hears("a clicked")
}

func TestALiftedFingerHoversOverNothing(t *testing.T) {
	p := play(t, pair)
	p.finger = true
	p.click("b")
	p.tick(1)
	equal(t, "states", p.look("b"), "b focused")
	equal(t, "took the pointer", p.state().TookPointer, false)
}

func TestAClickWithinOneTickCounts(t *testing.T) {
	p := play(t, pair)
	p.bind("fire", "MouseLeft")
	p.Input().Pointer = p.box("b").Center()
	p.Input().Set("MouseLeft", 1)
	p.up()
	p.hears("b clicked")
}

func TestAHeldAcceptEndsWhenTheFocusLeaves(t *testing.T) {
	for name, leave := range map[string]func(*player){
		"by a key":     func(p *player) { p.keys("ArrowDown") },
		"by a press":   func(p *player) { p.down(p.box("b").Center()) },
		"by the game":  func(p *player) { ui.Focus(p.World, p.find("b")) },
		"for the game": func(p *player) { ui.Focus(p.World, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, pair)
			p.set("Enter", 1)
			leave(p)
			p.set("Enter", 0)
			equal(t, "states", p.look("a"), "a")
			p.hears("")
		})
	}
}

func TestAControlThatIsHiddenDisabledOrGoneTakesNoInput(t *testing.T) {
	for name, remove := range map[string]func(*player){
		"under an inactive ancestor": func(p *player) { p.show("menu", false) },
		"disabled":                   func(p *player) { get[ui.Control](p, "a").Disabled = true },
		"not interactable":           func(p *player) { get[ui.Interactable](p, "a").Enabled = false },
		"despawned":                  func(p *player) { p.World.Despawn(p.find("a")) },
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, pair)
			get[ui.Control](p, "b").Disabled = true
			a := p.find("a")
			at := p.box("a").Center()
			p.down(at)
			p.set("Enter", 1)
			remove(p)
			p.up()
			p.set("Enter", 0)
			p.clickAt(at)
			p.keys("Tab ArrowDown Enter GamepadA Escape")
			p.hears("")
			if c, _ := ecs.Get[ui.Control](p.World, a); c.Hovered || c.Pressed || c.Focused || p.state().Focused != 0 {
				t.Errorf("the control is %+v, and the state %+v", c, p.state())
			}
		})
	}
}

func TestAPendingClickDoesNotOutliveHiding(t *testing.T) {
	p := play(t, pair)
	p.down(p.box("a").Center())
	p.set("Enter", 1)
	p.show("menu", false)
	equal(t, "hovered", p.state().Hovered, 0)
	p.show("menu", true)
	p.up()
	p.set("Enter", 0)
	p.hears("")
}

func TestAClickOnTheInterfaceDoesNotReachTheGame(t *testing.T) {
	const three = `{COLUMN, children: [{id: ok, ITEM, button: {hide: [ok]}}, {id: off, ITEM, control: {disabled: true}}, {id: panel, ITEM, interactable: {}}]}`
	eachPointer(t, three, func(t *testing.T, p *player) {
		p.bind("fire", "MouseLeft", "MouseRight")
		took := func(want bool) {
			t.Helper()
			equal(t, "took the pointer", p.state().TookPointer, want)
		}
		p.click("off")
		p.click("ok")
		p.tick(1)
		p.down(p.box("panel").Center())
		p.move(outside)
		took(true)
		equal(t, "fire is down", p.Input().Action("fire").Down, false)
		p.up()
		p.hears("ok clicked")

		p.down(outside)
		p.move(p.box("panel").Center())
		took(false)
		p.up()
		p.hears("fire")

		p.finger = false
		p.move(p.box("off").Center())
		took(true)
		p.keys("MouseRight")
		p.hears("")
	})
}
