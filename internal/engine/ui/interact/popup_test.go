package interact_test

import (
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// dropdown has the options o0 and on, whose list opens over a button.
func dropdown(options int) string {
	return "{COLUMN, children: [{id: d, ITEM, FIRST, dropdown: {options: [" + repeated("{value: o%d}", options) + "]}}, {id: under, ITEM, button: {cancel: true}}]}"
}

// inList reports whether an option of the open list is in sight.
func (p *player) inList(label string) bool {
	popup, _ := interact.OpenPopup(p.World)
	return popup.ToScreen.Bounds(popup.Box).Contains(p.cell(label))
}

func TestADropdownByPointer(t *testing.T) {
	eachPointer(t, dropdown(3), func(t *testing.T, p *player) {
		p.bind("fire", "MouseLeft")
		for _, option := range []string{"o0", "o2"} {
			p.click("d")
			p.clickAt(p.cell(option))
		}
		p.click("d")
		p.clickAt(outside)
		p.hears("d chose 2")
		equal(t, "open", p.popupOpen(), false)
		equal(t, "shown", get[render.Text](p, "d").Shown, "o2")
	})
}

func TestADropdownByKeypad(t *testing.T) {
	eachKeypad(t, dropdown(30), func(t *testing.T, p *player, keys func(string)) {
		keys("accept down cancel accept up down down up accept")
		p.hears("d chose 1")
		get[ui.Dropdown](p, "d").Selected = 20
		keys("accept down")
		equal(t, "the option is in sight", p.inList("o21"), true)
	})
}

func TestALongListScrollsByWheelDragAndBarWithoutChoosing(t *testing.T) {
	drag := func(p *player, from geom.Vec2, by float64) {
		p.down(from)
		p.move(from.Add(v(0, by)))
		p.up()
	}
	for name, scroll := range map[string]func(*player){
		"wheel": func(p *player) { p.wheel(p.cell("o1"), v(0, -5)) },
		"drag":  func(p *player) { drag(p, p.cell("o6"), -200) },
		"bar": func(p *player) {
			popup, _ := interact.OpenPopup(p.World)
			drag(p, popup.ToScreen.Apply(popup.Bar.Center()), 60)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := play(t, dropdown(30))
			p.click("d")
			scroll(p)
			p.hears("")
			equal(t, "o0 and o10 are in sight", [2]bool{p.inList("o0"), p.inList("o10")}, [2]bool{false, true})
		})
	}
}

func TestAListOpensUpwardAtTheBottomOfTheScreen(t *testing.T) {
	p := play(t, "{id: d, rect: {y: {anchor: 1, size: 40}}, dropdown: {options: [{value: a}, {value: b}]}}")
	p.click("d")
	equal(t, "above", p.cell("b").Y < p.box("d").Min.Y, true)
}

func TestAnOpenListFollowsTheGame(t *testing.T) {
	p := play(t, dropdown(30))
	list := get[ui.Dropdown](p, "d")
	list.Selected = 29
	p.click("d")
	list.Options = list.Options[:2]
	p.tick(1)
	equal(t, "what is left is in sight", p.inList("o0"), true)
	ui.Focus(p.World, 0)
	p.tick(1)
	equal(t, "open without the focus", p.popupOpen(), false)
	p.click("d")
	p.show("d", false)
	p.show("d", true)
	equal(t, "open after hiding", p.popupOpen(), false)
}
