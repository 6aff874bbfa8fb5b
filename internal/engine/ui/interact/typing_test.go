package interact_test

import (
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/ui/interact"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// field is a text input between two buttons. Its letters are 12 wide.
func field(fields string) string {
	return "{COLUMN, children: [{id: before, ITEM, button: {cancel: true}}, {id: f, ITEM, text: {value: Name, font: mono.ttf, size: 20}, textInput: {" +
		fields + "}}, {id: after, ITEM, button: {}}]}"
}

func TestEditingKeys(t *testing.T) {
	// After the keys, a bar is typed.
	for _, c := range []struct{ fields, keys, want string }{
		{"value: abc", "", "abc|"},
		{"value: abc", "ArrowLeft Backspace", "a|c"},
		{"value: abc", "Home Delete ArrowRight", "b|c"},
		{"value: abc", "Home Backspace End Delete", "abc|"},
		{"value: abc", "ShiftLeft+ArrowLeft ShiftLeft+ArrowLeft", "a|"},
		{"value: abc", "ControlLeft+A", "|"},
		{"value: abc", "ControlLeft+A ArrowLeft", "|abc"},
		{"value: abc", "ArrowLeft ShiftLeft+Home ArrowRight", "ab|c"},
		{"value: one two", "ControlLeft+ArrowLeft", "one |two"},
		{"value: one two", "ControlLeft+Backspace", "one |"},
		{"value: ae\u0301👩\u200d🚀", "Backspace ArrowLeft", "a|e\u0301"},
		{"value: abc, maxLength: 3", "", "abc"},
		{"value: abc, maxLength: 3", "ShiftLeft+ArrowLeft", "ab|"},
		{"value: אבג", "ArrowRight", "אב|ג"},
		{"value: אבג, secret: true", "ArrowLeft", "אב|ג"},
	} {
		p := play(t, field(c.fields))
		p.keys("Tab Tab " + c.keys)
		p.write("|")
		equal(t, c.fields+" after "+c.keys, get[ui.TextInput](p, "f").Value, c.want)
	}
}

func TestATextInputHasTheWholeKeyboardUntilItIsLeft(t *testing.T) {
	p := play(t, field("secret: true"))
	p.bind("jump", "W", "Space", "Enter", "Escape")
	equal(t, "placeholder", get[render.Text](p, "f").Shown, "Name")
	p.click("f")
	p.keys("W Space")
	p.write("w\n猫")
	equal(t, "typing", p.state().Typing, true)
	equal(t, "shown", get[render.Text](p, "f").Shown, "••")
	p.keys("Enter W")
	p.hears("f edited w猫, f submitted w猫, jump")
	for name, leave := range map[string]func(){
		"Escape": func() { p.keys("Escape") }, "a click": func() { p.clickAt(outside) }, "an arrow": func() { p.keys("ArrowDown") },
		"the game's call": func() { ui.Focus(p.World, 0); p.tick(1) },
		"hiding":          func() { p.show("f", false); p.show("f", true) },
	} {
		p.click("f")
		leave()
		equal(t, "typing after "+name, p.state().Typing, false)
	}
	p.hears("")
}

func TestTabGoesOnFromATextInputThatWasClicked(t *testing.T) {
	p := play(t, field(""))
	p.click("f")
	p.visits(p.keys, "Tab ArrowUp Enter ArrowUp", "after f f before")
	p.hears("")
}

func TestTheMousePlacesTheCaretAndSelects(t *testing.T) {
	p := play(t, field("value: abcdef"))
	p.down(p.box("f").Min.Add(v(14, 10)))
	p.move(p.box("f").Min.Add(v(46, 10)))
	p.up()
	p.write("|")
	p.hears("f edited a|ef")
}

func TestTheCaretStaysInSightInALongValue(t *testing.T) {
	p := play(t, field("value: abcdefghijklmnopqrstuvwxyz"))
	for _, keys := range []string{"Tab Tab", "Home", "End"} {
		p.keys(keys)
		line := interact.LineOf(p.World, p.Assets, p.find("f"))
		equal(t, "in sight after "+keys, line.Caret.Size().X > 0 && line.Caret.Overlaps(line.Room), true)
	}
}

func TestAFingerTypesOnTheScreen(t *testing.T) {
	p := play(t, field(""))
	p.finger = true
	p.click("f")
	for _, key := range []string{"q", "Aa", "W", "←", " ", "OK"} {
		p.clickAt(p.cell(key))
	}
	p.hears("f edited q, f edited qW, f edited q, f edited q , f submitted q ")
	equal(t, "open", p.popupOpen(), false)
}

func TestAGamepadTypesOnTheScreen(t *testing.T) {
	p := play(t, field("keys: abcd efgh"))
	p.keys("DpadDown DpadDown GamepadA GamepadA DpadRight DpadDown GamepadA DpadDown DpadRight DpadRight GamepadA")
	p.hears("f edited a, f edited af, f submitted af")
	p.keys("GamepadA GamepadB DpadDown")
	p.hears("")
	equal(t, "focused", p.focused(), "after")
}

func TestCopyCutAndCompose(t *testing.T) {
	for _, c := range []struct{ fields, keys, copied, left string }{
		{"value: abc", "ShiftLeft+ArrowLeft ControlLeft+C", "c", "abc"},
		{"value: abc", "ControlLeft+A ControlLeft+X", "abc", ""},
		{"value: abc", "ControlLeft+X", "", "abc"},
		{"value: abc, secret: true", "ControlLeft+A ControlLeft+X", "", "abc"},
	} {
		p := play(t, field(c.fields))
		p.keys("Tab Tab " + c.keys)
		equal(t, c.keys, p.Input().Copied+"|"+get[ui.TextInput](p, "f").Value, c.copied+"|"+c.left)
	}

	p := play(t, field("value: ab"))
	p.keys("Tab Tab ArrowLeft")
	p.Input().Composing = "xyz"
	p.tick(1)
	equal(t, "the width of what is composed", interact.LineOf(p.World, p.Assets, p.find("f")).Selection.Size().X > 35, true)
	equal(t, "the value meanwhile", get[ui.TextInput](p, "f").Value, "ab")
	p.Input().Composing = ""
	p.write("字")
	equal(t, "the value", get[ui.TextInput](p, "f").Value, "a字b")
}
