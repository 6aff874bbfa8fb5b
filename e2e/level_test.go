//go:build linux

package e2e_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
)

var (
	moss  = color.RGBA{0x7b, 0xc0, 0x5a, 0xff}
	earth = color.RGBA{0x6b, 0x4a, 0x35, 0xff}
)

// caveSheet returns 16 tiles of 16 pixels: a box of three by three, then a column and a row.
func caveSheet() []byte {
	sheet := image.NewRGBA(image.Rect(0, 0, 64, 64))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(moss), image.Point{}, draw.Src)
	for _, box := range []image.Rectangle{image.Rect(0, 0, 48, 48), image.Rect(48, 0, 64, 48), image.Rect(0, 48, 48, 64), image.Rect(48, 48, 64, 64)} {
		draw.Draw(sheet, box.Inset(4), image.NewUniform(earth), image.Point{}, draw.Src)
	}
	return imagetest.PNG(sheet, nil)
}

// newCave makes a project whose scene has a tile layer with the solid terrain Rock.
func newCave(t *testing.T) *desktop {
	d := newDesktop(t, 1280, 720)
	d.run(d.diorama, "new", "Cave")
	d.write("Cave/cave.png", string(caveSheet()))
	d.open("Cave")
	d.palette("add tile layer")
	d.palette("add a tileset")
	d.typeText("cave\n")
	d.key("Return") // the size of a tile
	d.palette("edit the tileset")
	d.awaitTitle("cave.tileset.yaml")
	d.click(297, 60) // Terrain
	d.click(978, 89) // adds one
	d.typeText("Rock\n")
	d.click(885, 205) // the common layouts
	d.key("Down", "Down", "Down", "Return")
	d.click(350, 135) // the layout's top left tile
	d.click(873, 280) // Solid
	d.click(965, 60)  // Paint
	return d
}

// paintRoom paints rock of 60 by 30 cells around the origin, and hollows it out.
func (d *desktop) paintRoom() {
	d.click(470, 545) // Rock
	d.key("u")
	d.drag(383, 180, 874, 420)
	d.xdo("mousemove 400 197 sleep 0.1 mousedown 3 sleep 0.1 mousemove 600 300 sleep 0.1 mousemove 857 380 sleep 0.1 mouseup 3")
	d.await("rock with edges", func() bool { return d.count(moss, d.viewport()) > 2000 && d.count(earth, d.viewport()) > 10000 })
}

func TestTwoLevelsArePaintedWithTheTerrainOfOneTileset(t *testing.T) {
	d := newCave(t)
	d.paintRoom()
	d.palette("save all")

	d.key("ctrl+n")
	d.palette("add camera")
	d.palette("add tile layer")
	d.palette("add a tileset")
	d.typeText("cave.tileset\n")
	d.paintRoom()
	d.key("ctrl+s")
	d.typeText("second\n")
	d.awaitTitle("second.scene.yaml")

	for _, level := range []string{"Cave/main.scene.yaml", "Cave/second.scene.yaml"} {
		d.expectIn(level, "source: cave.tileset.yaml", "-15: ", " 14: ")
		if full := strings.Count(strings.Join(strings.Fields(d.read(level)), " "), strings.Repeat("1 ", 30)+"|"+strings.Repeat(" 1", 30)); full != 7 {
			t.Errorf("%s has %d rows of 60 cells, want 7:\n%s", level, full, d.read(level))
		}
	}
	if solid := strings.Count(d.read("Cave/cave.tileset.yaml"), "solid: true"); solid != 16 {
		t.Errorf("%d tiles are solid, want 16", solid)
	}
	if findings := d.run(d.diorama, "check", "Cave"); findings != "" {
		t.Error(findings)
	}
}

// put adds a ready-made entity at the top of the hierarchy, and puts it somewhere.
func (d *desktop) put(recipe string, x, y int) {
	d.palette("select none")
	d.palette("gameplay " + recipe)
	d.field("transform position", fmt.Sprintf("%d\t%d\n", x, y))
}

func TestAPlatformLevelIsBuiltAndPlayedWithNoCode(t *testing.T) {
	d := newCave(t)
	d.paintRoom() // whose floor is at 160
	d.key("w")
	d.palette("save all")

	d.key("ctrl+n")
	d.palette("add camera")
	d.put("Block", 0, 38)
	d.put("Door", 0, 0)
	d.put("Platform Player", -60, 0)
	d.key("ctrl+s")
	d.typeText("second\n")
	d.awaitTitle("second.scene.yaml")
	d.key("ctrl+w")

	d.put("Platform Player", -400, 100)
	d.put("Slope", -240, 160)
	d.put("Ledge", -120, 106)
	d.put("Coin", -120, 80)
	d.put("Moving Platform", 0, 20)
	d.put("Patrol", 100, 140)
	d.put("Door", 400, 138)
	d.field("trigger load", "second.scene.yaml\n")
	d.field("trigger door", "Door\n")
	d.allFields()
	d.palette("select none")
	d.palette("gameplay pause menu")
	d.palette("view collision")
	d.find("Coin")
	d.picture("collision")
	d.palette("save all")
	d.await("the saved level", func() bool { return strings.Contains(d.read("Cave/main.scene.yaml"), "Pause Menu") })
	if findings := d.run(d.diorama, "check", "Cave"); findings != "" {
		t.Error(findings)
	}

	coin := color.RGBA{0xff, 0xd2, 0x4d, 0xff}
	button := color.RGBA{0x3d, 0x7f, 0xd9, 0xff}
	d.key("F5")
	d.await("play mode", func() bool {
		return d.count(playing, image.Rect(900, 70, 1000, 110)) > 500 && d.count(coin, d.viewport()) > 10
	})
	d.key("Escape")
	d.await("the pause menu", func() bool { return d.count(button, d.viewport()) > 2000 })
	d.key("Escape")
	d.await("the game to go on", func() bool { return d.count(button, d.viewport()) < 100 })
	d.xdo("keydown Right")
	d.await("the coin to vanish", func() bool { return d.count(coin, d.viewport()) == 0 })
	d.await("the second level", func() bool { return d.count(moss, d.viewport()) == 0 })
	d.xdo("keyup Right")
}
