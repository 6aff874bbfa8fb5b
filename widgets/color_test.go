package widgets_test

import (
	"fmt"
	"image/color"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/test"

	"github.com/diorama-editor/diorama/widgets"
)

type colorPicker interface {
	desktop.Mouseable
	fyne.Draggable
}

func openColorPicker(t *testing.T, from color.NRGBA) (fyne.Canvas, colorPicker, *calls) {
	got := &calls{}
	f := widgets.NewColorField()
	f.Color = from
	f.OnChanged = func(c color.NRGBA) { got.add("%02x%02x%02x%02x", c.R, c.G, c.B, c.A) }
	f.OnCommit = func() { got.add("commit") }
	f.OnCancel = func() { got.add("cancel") }
	window := show(t, container.NewVBox(f), 400, 400)
	test.Tap(f)
	return window, window.Focused().(colorPicker), got
}

// These are places in the picker.
var (
	inSquare    = fyne.NewPos(214, 6)
	belowSquare = fyne.NewPos(214, 300)
	transparent = fyne.NewPos(6, 186)
)

func TestChangingAlphaKeepsTheColour(t *testing.T) {
	for _, c := range []color.NRGBA{{0x12, 0x34, 0x56, 0xff}, {0xfe, 0x01, 0x80, 0x80}, {0x20, 0xc0, 0x1f, 0xff}, {0x77, 0x77, 0x77, 0xff}} {
		_, picker, got := openColorPicker(t, c)
		click(picker, transparent)
		got.want(t, fmt.Sprintf("%02x%02x%02x00", c.R, c.G, c.B), "commit")
	}
}

func TestADragThroughBlackKeepsTheHue(t *testing.T) {
	_, picker, got := openColorPicker(t, color.NRGBA{B: 0x80, A: 0xff})
	picker.MouseDown(mouse(inSquare))
	drag(picker, inSquare, belowSquare)
	drag(picker, belowSquare, inSquare)
	picker.MouseUp(mouse(inSquare))
	picker.DragEnd()
	got.want(t, "0000ffff", "000000ff", "0000ffff", "commit")
}

func TestAKeyEndsADragInTheColourPicker(t *testing.T) {
	for key, want := range map[fyne.KeyName]string{fyne.KeyEscape: "cancel", fyne.KeyReturn: "commit", fyne.KeyEnter: "commit"} {
		window, picker, got := openColorPicker(t, color.NRGBA{B: 0x80, A: 0xff})
		picker.MouseDown(mouse(inSquare))
		press(window, key)
		got.want(t, "0000ffff", want)
		drag(picker, inSquare, belowSquare)
		picker.DragEnd()
		got.want(t)
		if open := window.Overlays().Top() != nil; open != (key == fyne.KeyEscape) {
			t.Errorf("after %s, open: %t", key, open)
		}
	}
}
