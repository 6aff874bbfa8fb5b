//go:build linux

package e2e_test

import (
	"flag"
	"fmt"
	"image"
	"image/color"
	"os"
	"testing"
)

func (d *desktop) effect(recipe string, x, y int) {
	d.palette("select none")
	d.palette("effects " + recipe)
	d.field("transform position", fmt.Sprintf("%d\t%d\n", x, y))
}

// seek moves the playhead of the Timeline tab.
func (d *desktop) seek(seconds string) {
	d.palette("timeline go to a time")
	d.typeText(seconds + "\n")
}

func TestATitleScreenAndADarkCaveAreMadeByEye(t *testing.T) {
	d := newCave(t)
	d.paintRoom()
	d.key("w")
	d.palette("select none")
	d.palette("add sprite")
	d.field("sprite size", "940\t400\n")
	d.field("sprite color", "8d8577\n")
	d.palette("entity move up")
	d.effect("Torch", -120, 20)
	d.effect("Pillar", 40, 60)
	d.effect("Hit Flash", -260, 136)
	d.palette("select none")
	d.palette("add dialogue")
	d.find("Torch")
	d.field("particles", "")
	d.picture("effects")
	d.allFields()
	d.palette("save all")

	d.key("ctrl+n")
	d.palette("add panel")
	d.palette("controls button")
	d.addComponent("trigger")
	d.field("trigger load", "main.scene.yaml\n")
	d.field("trigger fade", "600ms\n")
	d.allFields()
	d.find("Panel")
	d.addComponent("opacity")
	d.palette("timeline new clip")
	d.typeText("intro\n")
	d.palette("timeline record")
	d.field("rect offset", "-500\n")
	d.field("opacity value", "0\n")
	d.seek("1")
	d.field("rect offset", "0\n")
	d.field("opacity value", "1\n")
	d.palette("timeline record")
	d.allFields()
	d.seek("0.7")
	d.click(434, 619) // the first key of the slide
	d.picture("timeline")
	d.key("ctrl+s")
	d.typeText("title\n")
	d.awaitTitle("title.scene.yaml")
	d.expectIn("Cave/title.scene.yaml", "play: intro", "field: rect.offset", "{at: 0s, value: [-500, 0]}", "{at: 1s, value: 1}", "on: click")
	if findings := d.run(d.diorama, "check", "Cave"); findings != "" {
		t.Error(findings)
	}

	button := color.RGBA{0x3d, 0x7f, 0xd9, 0xff}
	word := color.RGBA{0xff, 0xc2, 0x4d, 0xff}
	d.key("F5")
	d.await("the menu to have come in", func() bool { return d.count(button, image.Rect(560, 260, 680, 320)) > 1500 })
	d.click(610, 292)
	d.await("the dialogue to get to its coloured word", func() bool { return d.count(word, image.Rect(300, 380, 900, 480)) > 10 })
	if *keep != "" {
		d.must(os.CopyFS(*keep, os.DirFS(d.path("Cave"))))
	}
}

var keep = flag.String("keep", "", "a folder to copy the project of the effects test into")
