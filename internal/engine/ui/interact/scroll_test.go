package interact_test

import (
	"math"
	"testing"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// list shows 100 of its 400 units, above a button.
var list = `{COLUMN, children: [{id: list, rect: {x: {size: 200}}, scroll: {}, layout: {}, children: [` +
	repeated("{id: i%d, ITEM, button: {}}", 10) + `]}, {id: below, ITEM, button: {}}]}`

func (p *player) scrolled() float64 { return math.Round(get[ui.Scroll](p, "list").Offset.Len()) }

func TestTheWheelScrollsTheViewUnderThePointer(t *testing.T) {
	p := play(t, list)
	for _, c := range []struct {
		over          string
		notches, want float64
	}{{"list", -1, 60}, {"below", -1, 60}, {"list", -99, 300}, {"list", 99, 0}} {
		p.wheel(p.box(c.over).Center(), v(0, c.notches))
		equal(t, "offset", p.scrolled(), c.want)
	}
	get[ui.Layout](p, "list").Flow = ui.Horizontal
	get[ui.Scroll](p, "list").Horizontal = true
	p.tick(1)
	p.wheel(p.box("list").Center(), v(0, -1))
	equal(t, "offset of a row", get[ui.Scroll](p, "list").Offset, v(60, 0))
}

func TestADragScrollsInPlaceOfClickingAndGlidesToRest(t *testing.T) {
	eachPointer(t, list, func(t *testing.T, p *player) {
		at := p.box("i1").Center()
		p.down(at)
		p.move(at.Add(v(0, -5)))
		p.up()
		p.hears("i1 clicked")
		p.down(at)
		p.move(at.Add(v(0, -50)))
		equal(t, "offset", p.scrolled(), 50)
		p.up()
		p.tick(20)
		rest := p.scrolled()
		p.tick(1)
		equal(t, "it glided and stopped", rest > 60 && rest < 300 && p.scrolled() == rest, true)
		p.hears("")
	})
}

func TestTheBarDragsTheViewToItsEnd(t *testing.T) {
	eachPointer(t, list, func(t *testing.T, p *player) {
		thumb := p.box("list").At(v(1, 0)).Add(v(-6, 10))
		p.down(thumb)
		p.move(thumb.Add(v(0, 35)))
		p.up()
		equal(t, "offset", p.scrolled(), 150)
		p.hears("")
	})
}

func TestWhatIsScrolledOutOfSightTakesNoClick(t *testing.T) {
	p := play(t, list)
	p.click("i7")
	p.hears("")
}

func TestTheFocusGoesThroughAListAndStaysInSight(t *testing.T) {
	eachKeypad(t, list, func(t *testing.T, p *player, keys func(string)) {
		for range 10 {
			keys("down")
			equal(t, p.focused()+" is in sight", p.box(p.focused()).Union(p.box("list")), p.box("list"))
		}
		p.visits(keys, "down up", "below i9")
	})
}

func TestKeysScrollAViewThatIsAControlUnlessItIsDisabled(t *testing.T) {
	eachKeypad(t, "{id: list, rect: {}, scroll: {}, FIRST, children: [{rect: {y: {anchor: 0, size: 400}}}]}", func(t *testing.T, p *player, keys func(string)) {
		keys("down down up")
		equal(t, "offset", p.scrolled(), 60)
		get[ui.Control](p, "list").Disabled = true
		p.wheel(p.box("list").Center(), v(0, -1))
		p.down(p.box("list").Center())
		p.move(outside)
		equal(t, "offset when disabled", p.scrolled(), 60)
	})
}

func TestTheRightStickIsTakenFromTheGameOnlyToScroll(t *testing.T) {
	p := play(t, list)
	p.bind("aim", "RightStickDown")
	ui.Focus(p.World, p.find("i0"))
	p.keys("RightStickDown")
	equal(t, "offset", p.scrolled(), 90)
	p.hears("")
	ecs.Remove[ui.Scroll](p.World, p.find("list"))
	p.keys("RightStickDown")
	p.hears("aim")
}
