//go:build linux

package e2e_test

import (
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
