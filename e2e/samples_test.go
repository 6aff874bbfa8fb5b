//go:build linux

package e2e_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

// trust clicks Trust and Run.
func (d *desktop) trust() { d.click(d.size.X/2+60, d.size.Y/2+75) }

// openTrusted opens a Go project, lets its code run, and waits until that is the only host.
func (d *desktop) openTrusted(path string) {
	d.t.Helper()
	d.launch(path)
	d.await("the question", func() bool { return d.count(defaultButton, d.viewport()) > 1000 })
	d.trust()
	d.await("the game's own host", func() bool {
		hosts := d.hosts()
		if len(hosts) != 1 {
			return false
		}
		program, _ := os.Readlink(fmt.Sprintf("/proc/%d/exe", hosts[0]))
		return strings.HasPrefix(program, d.path(".cache"))
	})
	d.await("its first picture", func() bool { return d.count(cameraFrame, d.viewport()) > 500 })
}

// find selects the first entity that a filter matches, and clears the filter.
func (d *desktop) find(filter string) {
	d.key("ctrl+f")
	d.typeText(filter + "\n")
	d.key("ctrl+f", "Escape")
}

// saveAndDiff returns what diorama diff says of a scene, once saved, against its text before.
func (d *desktop) saveAndDiff(name, before string) string {
	d.t.Helper()
	last := d.read(name)
	d.key("ctrl+s")
	d.await("the save", func() bool { return d.read(name) != last })
	d.write("before.scene.yaml", before)
	return d.run(d.diorama, "diff", "before.scene.yaml", name)
}

func TestAllScreensShowsTheTavernAtEachSize(t *testing.T) {
	d := newDesktop(t, 1600, 900)
	d.run(d.diorama, "new", "Tavern", "--template", "tavern")
	d.run(d.diorama, "set", "Tavern", "@home", "active", "false")
	d.run(d.diorama, "set", "Tavern", "@inventory", "active", "true")
	d.openTrusted("Tavern")
	d.click(390, 652) // Problems
	d.drag(770, 635, 770, 780)
	d.find("@inventory")
	d.key("ctrl+3", "l")
	d.await("the small screens", func() bool { return d.count(cameraFrame, d.viewport()) == 0 })
	d.picture("screens")
	if findings := d.run(d.diorama, "check", "Tavern", "--languages", "en,de,he,pseudo"); findings != "" {
		t.Error(findings)
	}
}

func TestPaintingAndOverridingInFoxgloveSaveJustThat(t *testing.T) {
	d := newDesktop(t, 1600, 900)
	const level = "Foxglove/level.scene.yaml"
	d.run(d.diorama, "new", "Foxglove", "--template", "foxglove")
	before := d.read(level)
	d.openTrusted(level)

	d.find("@fox")
	d.await("the fox's outline", func() bool { return d.count(selection, d.viewport()) > 60 })
	d.picture("game")

	d.find("Islands")
	d.key("b")
	d.click(540, 696) // the terrain Island
	d.drag(560, 380, 640, 380)
	d.xdo("mousemove 680 380")
	d.picture("tiles")
	if told, want := d.saveAndDiff(level, before), "~ Terrain/Islands: tilemap.terrain[5, 6]: . . . -> 2 2 2"; told != want {
		t.Errorf("diff tells %q, want %q", told, want)
	}

	d.palette("edit the tileset")
	d.click(360, 60) // Terrain
	d.picture("tileset")
	d.key("ctrl+w")

	d.key("w", "ctrl+z", "Escape")
	d.click(750, 478)
	d.xdo("sleep 0.6") // or the next would be a double click
	d.click(750, 478)
	d.click(1450, 309)
	d.key("ctrl+a")
	d.typeText("Mind the gap")
	d.click(520, 652) // Assets
	d.click(360, 763)
	d.click(1583, 308)
	d.picture("prefab")
	d.key("Escape")
	if told := d.saveAndDiff(level, before); strings.Count(told, "~") != 1 || !strings.HasSuffix(told, "overrides.writing.text.value: Space to jump -> Mind the gap") {
		t.Errorf("diff tells %q", told)
	}
}
