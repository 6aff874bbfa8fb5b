package interact_test

import (
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ui"
)

// grid is three by three, with the ids g0 to g8.
var grid = "{fit: {}, layout: {flow: grid, columns: 3}, children: [" + repeated("{id: g%d, rect: {}, button: {}}", 9) + "]}"

// visits checks where the focus is after each key.
func (p *player) visits(keys func(string), words, want string) {
	p.t.Helper()
	var got []string
	for word := range strings.FieldsSeq(words) {
		keys(word)
		got = append(got, p.focused())
	}
	equal(p.t, words, strings.Join(got, " "), want)
}

func TestTheFocusGoesToTheNearestControlThatWay(t *testing.T) {
	eachKeypad(t, grid, func(_ *testing.T, p *player, keys func(string)) {
		p.visits(keys, "down right down right right down left up left up up", "g0 g1 g4 g5 g5 g8 g7 g4 g3 g0 g0")
		p.mirror()
		p.visits(keys, "right left", "g0 g1")
	})
}

func TestTabGoesRoundThoseThatCanTakeTheFocus(t *testing.T) {
	p := play(t, grid)
	get[ui.Control](p, "g1").Disabled = true
	get[ui.Control](p, "g2").Focusable = false
	p.show("g3", false)
	p.visits(p.keys, "Tab Tab ShiftLeft+Tab ShiftRight+Tab Tab", "g0 g4 g0 g8 g0")
}

func TestNextOverridesNavigationWhileItsControlCanTakeTheFocus(t *testing.T) {
	p := play(t, grid)
	get[ui.Control](p, "g0").Next = ui.Neighbours{Up: p.find("g8"), Right: p.find("g6"), Down: p.find("g0")}
	get[ui.Control](p, "g8").Next.Right = p.find("g0")
	get[ui.Control](p, "g6").Next.Up = p.find("g0")
	p.visits(p.keys, "Tab ArrowDown ArrowUp ArrowRight ArrowRight ArrowUp", "g0 g0 g8 g0 g6 g0")
	p.mirror()
	p.visits(p.keys, "ArrowLeft ArrowUp", "g6 g0")
	get[ui.Control](p, "g6").Disabled = true
	p.visits(p.keys, "ArrowLeft", "g1")
}

func TestTheGameKeepsItsKeysUntilSomethingHasTheFocus(t *testing.T) {
	p := play(t, grid)
	p.bind("game", "ArrowDown", "Space", "Tab", "Escape")
	p.click("g4")
	p.keys("ArrowDown Space Tab")
	p.hears("g4 clicked, game, game, game")
	ui.Focus(p.World, p.find("g0"))
	p.keys("ArrowDown Tab Space")
	p.hears("g4 clicked")
	p.keys("Escape") // no button stands for it
	p.hears("game")
}

func TestAProjectCanBindTheInterfacesActions(t *testing.T) {
	p := play(t, grid)
	p.bind("ui.down", "S")
	p.bind("ui.accept", "E")
	p.visits(p.keys, "S ArrowDown S Enter E", "g0 g0 g3 g3 g3")
	p.hears("g3 clicked")
}

// menus has a long list whose last button puts settings in its place. Those open a dialog over themselves.
var menus = `{id: main, rect: {x: {size: 200}}, scroll: {}, layout: {}, children: [{id: top, ITEM, FIRST}, ` + repeated("{id: m%d, ITEM, control: {}}", 5) + `,
		{id: open, ITEM, button: {hide: [main], show: [settings]}}]},
	{id: settings, active: false, COLUMN, children: [
		{id: back, ITEM, FIRST, button: {cancel: true, hide: [settings], show: [main]}}, {id: reset, ITEM, button: {show: [dialog]}}]},
	{id: dialog, active: false, FULL, interactable: {}, layout: {}, children: [
		{id: sure, ITEM, FIRST}, {id: close, ITEM, button: {cancel: true, hide: [dialog]}}]}`

func TestMenusTakeTheFocusAndGiveItBack(t *testing.T) {
	eachKeypad(t, menus, func(t *testing.T, p *player, keys func(string)) {
		settled := func(word string) {
			keys(word)
			p.tick(1)
		}
		p.visits(settled, "ShiftLeft+Tab accept", "open back")
		p.visits(settled, "cancel", "open")
		equal(t, "it is in sight", p.box("main").Contains(p.box("open").Center()), true)
		p.visits(settled, "accept down", "back reset")
		for range 12 {
			p.visits(settled, "accept down down Tab cancel", "sure close close sure reset")
		}
		p.visits(settled, "cancel", "open")
	})
}

func TestTheGamesChoiceOfFocusBeatsAutofocus(t *testing.T) {
	p := play(t, menus)
	ui.Focus(p.World, p.find("close"))
	p.show("dialog", true)
	equal(t, "in the dialog", p.focused(), "close")
	p.show("dialog", false)
	equal(t, "after it", p.focused(), "top")
}

func TestOnlyWhatThePointerWouldFindKeepsTheFocusFromAControl(t *testing.T) {
	for cover, want := range map[string]string{
		"{FULL, interactable: {}}":                             "",
		"{FULL, sprite: {}}":                                   "ok",
		"{FULL, interactable: {enabled: false}}":               "ok",
		"{FULL, interactable: {}, active: false}":              "ok",
		"{FULL, interactable: {}, transform: {scale: [0, 0]}}": "ok",
		"{rect: {y: {anchor: 0}}, clip: {}, children: [{rect: {y: {size: 2000}}, interactable: {}}]}":   "ok",
		"{rect: {y: {anchor: 0}}, scroll: {}, children: [{rect: {y: {size: 2000}}, interactable: {}}]}": "ok",
	} {
		p := play(t, "{id: ok, rect: {offset: [-9, -9]}, button: {}}, "+cover)
		p.keys("Tab")
		equal(t, cover, p.focused(), want)
	}
}

func TestLayersDecideWhatCoversAControlInTheWorld(t *testing.T) {
	for order, want := range map[string]string{"1": "ok", "-1": ""} {
		p := play(t, `]}, {canvas: {mode: worldSpace}, layer: {order: `+order+`}, children: [{id: ok, rect: {}, button: {}}]},
  {canvas: {mode: worldSpace}, children: [{rect: {}, interactable: {}}`)
		ui.Focus(p.World, p.find("ok"))
		p.tick(2)
		equal(t, "the focus at order "+order, p.focused(), want)
	}
}
