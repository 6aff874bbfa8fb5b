package interact_test

import (
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/runtime/lang"
	"github.com/diorama-editor/diorama/runtime/theme"
	"github.com/diorama-editor/diorama/runtime/ui"
)

const toggles = `{COLUMN, children: [{id: ok, ITEM, button: {}, FIRST}, {id: box, ITEM, toggle: {}},
	{id: radio, COLUMN, radioGroup: {}, children: [{id: a, ITEM, toggle: {on: true}}, {id: b, ITEM, toggle: {}},
		{COLUMN, radioGroup: {}, children: [{id: other, ITEM, toggle: {on: true}}]}]}]}`

const toggled = "ok clicked, box toggled true, box toggled false, a toggled false, b toggled true"

func TestButtonsAndTogglesByPointer(t *testing.T) {
	eachPointer(t, toggles, func(t *testing.T, p *player) {
		for id := range strings.FieldsSeq("ok box box a b b") {
			p.click(id)
		}
		p.hears(toggled)
		get[ui.RadioGroup](p, "radio").AllowNone = true
		p.click("b")
		p.hears("b toggled false")
		equal(t, "the toggle of the inner group", get[ui.Toggle](p, "other").On, true)
	})
}

func TestButtonsAndTogglesByKeypad(t *testing.T) {
	eachKeypad(t, toggles, func(_ *testing.T, p *player, keys func(string)) {
		keys("accept down accept accept down accept down accept accept")
		p.hears(toggled)
	})
}

func TestAButtonSwitchesEntitiesWithNoCode(t *testing.T) {
	p := play(t, `{id: ok, ITEM, button: {show: [a], hide: [b], toggle: [c]}}, {id: a, active: false}, {id: b}, {id: c}`)
	for _, want := range [][3]bool{{true, false, false}, {true, false, true}} {
		p.click("ok")
		p.tick(1)
		equal(t, "active", [3]bool{p.World.IsActive(p.find("a")), p.World.IsActive(p.find("b")), p.World.IsActive(p.find("c"))}, want)
	}
}

func TestAButtonLoadsASceneOrQuits(t *testing.T) {
	p := play(t, `{COLUMN, children: [{id: quit, ITEM, button: {quit: true}}, {id: go, ITEM, button: {load: next.scene.yaml}}]}`)
	p.click("quit")
	equal(t, "ended", p.Ended, true)
	p.click("go")
	p.tick(1)
	equal(t, "in the next scene", p.find("next") != 0 && p.find("go") == 0, true)
}

func TestAButtonChangesTheLanguageAndTheTheme(t *testing.T) {
	p := play(t, `{id: go, ITEM, button: {language: ar, theme: dark.theme.yaml}}`)
	p.click("go")
	p.tick(1)
	equal(t, "the language", lang.Current(p.World), "ar")
	equal(t, "the theme", theme.Current(p.World), "dark.theme.yaml")
}

func TestAButtonWhoseSceneIsBadFailsOnceAndIsNamed(t *testing.T) {
	p := play(t, `{id: go, name: Start, ITEM, button: {load: bad.scene.yaml}}`)
	p.down(p.box("go").Center())
	p.Input().Set("MouseLeft", 0)
	if failures := p.Tick(); len(failures) != 1 || !strings.Contains(failures[0].Error(), `Start" cannot load its scene: bad.scene.yaml:1:`) {
		t.Errorf("the failures are %v", failures)
	}
	p.tick(2)
}

func TestASliderFollowsThePointerAlongItsTrack(t *testing.T) {
	const slider = `{id: s, rect: {x: {size: 300}}, slider: {min: 10, max: 20, step: 2, handle: handle}, children: [{id: track, ITEM, children: [{id: handle, rect: {}}]}]}`
	eachPointer(t, slider, func(_ *testing.T, p *player) {
		p.down(p.box("track").At(v(0.25, 0.5)))
		p.move(p.box("track").At(v(0.26, 0.5)))
		p.move(v(1279, 0))
		p.up()
		p.move(v(0, 0))
		p.hears("s slid 12, s slid 20")
		p.mirror()
		p.clickAt(p.box("track").At(v(0.25, 0.5)))
		get[ui.Slider](p, "s").Vertical = true
		p.clickAt(p.box("track").At(v(0.5, 0.6)))
		p.hears("s slid 18, s slid 14")
	})
}

func TestASliderGoesToItsNextStep(t *testing.T) {
	for _, c := range []struct{ fields, keys, want string }{
		{"value: 0.5", "right left left", "0.55 0.5 0.45"},
		{"step: 0.1", "left right right right", "0.1 0.2 0.3"},
		{"vertical: true, value: 0.95", "left up up down", "1 0.95"},
		{"min: 4, max: 0, value: 4, step: 1", "right right left", "3 2 3"},
		{"max: 10, step: 3, value: 9", "right left left", "10 9 6"},
		{"max: 10, step: 1, value: 0.6", "right", "1"},
		{"max: 0, step: 1", "right left", ""},
	} {
		eachKeypad(t, "{id: s, ITEM, FIRST, slider: {"+c.fields+"}}", func(t *testing.T, p *player, keys func(string)) {
			keys(c.keys)
			equal(t, c.fields, strings.ReplaceAll(strings.Join(p.heard, " "), "s slid ", ""), c.want)
		})
	}
}

func TestAHeldKeyRepeatsAfterAPauseAndMirroringTurnsItRound(t *testing.T) {
	p := play(t, "{id: s, ITEM, FIRST, slider: {max: 99, step: 1}}")
	p.mirror()
	p.set("ArrowLeft", 1)
	p.tick(3)
	p.hears("s slid 1")
	p.tick(5)
	equal(t, "it has repeated", len(p.heard) >= 4, true)
}
