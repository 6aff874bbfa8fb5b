//go:build linux

package e2e_test

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

const sample = ".config/diorama/samples/Meadow/level.scene.yaml"

// The faces of the sample's buttons.
var (
	resumeButton = color.RGBA{0x4c, 0x9a, 0x55, 0xff}
	helpButton   = color.RGBA{0x3d, 0x7f, 0xd9, 0xff}
)

func TestTogglingThePauseMenuShowsItAndSavesOneLine(t *testing.T) {
	d := newDesktop(t, 1600, 900)
	d.open()
	d.awaitTitle("level.scene.yaml - Meadow - Diorama")
	before := d.read(sample)
	hidden := d.count(resumeButton, d.viewport())
	if v := d.viewport(); d.count(backdrop, image.Rect(400, 0, 1200, 110)) < 8000 || d.count(backdrop, image.Rect(400, 612, 1200, v.Max.Y)) < 8000 {
		t.Error("the backdrop is missing above or below the screen")
	}
	d.click(715, 450)
	d.await("the fox's outline", func() bool { return d.count(selection, d.viewport()) > 200 })
	d.picture("editor")

	d.key("ctrl+f")
	d.typeText("Pause menu")
	d.key("Return", "ctrl+shift+a")
	d.await("the Resume button", func() bool { return d.count(resumeButton, d.viewport()) > hidden+4000 })
	if n := d.count(helpButton, d.viewport()); n > 100 {
		t.Errorf("the Help button shows, in %d pixels", n)
	}
	d.awaitTitle("level.scene.yaml*")
	d.key("ctrl+s")
	d.awaitTitle("level.scene.yaml - ")
	was := strings.Split(before, "\n")
	is := strings.Split(d.read(sample), "\n")
	if changed := slices.DeleteFunc(slices.Clone(is), func(line string) bool { return slices.Contains(was, line) }); len(is) != len(was) || len(changed) != 1 {
		t.Errorf("%d lines became %d, and these changed: %q", len(was), len(is), changed)
	}
	if windows := d.windows(); len(windows) != 1 {
		t.Errorf("there are %d windows", len(windows))
	}

	// A host that is killed comes back with the unsaved edit, and none outlives a killed editor.
	d.key("ctrl+f")
	d.typeText("Help")
	d.key("Return")
	d.must(syscall.Kill(d.hosts()[0], syscall.SIGKILL))
	d.key("ctrl+shift+a")
	d.await("the Help button", func() bool { return d.count(helpButton, d.viewport()) > 4000 })
	d.await("the journal", func() bool {
		copies, _ := filepath.Glob(d.path(".config/diorama/recovery/*.json"))
		return len(copies) == 1
	})
	host := d.hosts()[0]
	d.must(d.editor.Process.Kill())
	d.await("the host to end", func() bool {
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", host))
		return err != nil || strings.Contains(string(status), "zombie")
	})

	// The next start offers the edit back.
	d.await("the window to go", func() bool { return len(d.windows()) == 0 })
	d.launch()
	d.await("the question", func() bool { return d.count(defaultButton, d.viewport().Union(d.dock())) > 1000 })
	d.key("Return")
	d.await("the recovered Help button", func() bool { return d.count(helpButton, d.viewport()) > 4000 })
	d.awaitTitle("level.scene.yaml*")
}

// The faces of a failed system and of one skipped for it, and the mark of play mode.
var (
	failed  = color.RGBA{0x4f, 0x40, 0x4a, 0xff}
	skipped = color.RGBA{0x4d, 0x4b, 0x46, 0xff}
	playing = color.RGBA{0xff, 0x9d, 0x3c, 0xff}
)

func TestAFailingMemberShowsInTheGraphWhileTheViewportKeepsDrawing(t *testing.T) {
	d := newDesktop(t, 1600, 900)
	d.run(d.diorama, "new", "Meadow", "--template", "meadow")
	for _, component := range []string{"game.Plan", "game.Senses"} {
		d.run(d.diorama, "set", "Meadow", "Critters/Bee", component, "{}")
	}
	before := d.read("Meadow/level.scene.yaml")
	d.open("Meadow", "--host", build(t, "./testdata/flaky"))
	d.key("ctrl+f")
	d.typeText("Bee")
	d.key("Return", "ctrl+f", "Escape", "F5")
	d.await("a failed system and a skipped one", func() bool { return d.count(failed, d.dock()) > 300 && d.count(skipped, d.dock()) > 300 })

	middle := func() string {
		return string(d.screen().(*image.RGBA).SubImage(d.viewport().Inset(40)).(*image.RGBA).Pix[:1600*4*300])
	}
	for range 3 {
		last := middle()
		d.await("the next picture", func() bool { return middle() != last })
	}
	d.drag(770, 637, 770, 520)
	d.click(1060, 535) // the search
	d.typeText("Steering\n")
	d.key("BackSpace")
	d.picture("schedule")

	// A real key reaches the game, which exits for it. The editor goes back to the document.
	host := d.hosts()[0]
	d.click(700, 300)
	d.key("x")
	d.await("a new host", func() bool { hosts := d.hosts(); return len(hosts) == 1 && hosts[0] != host })
	d.await("play mode to end", func() bool { return d.count(playing, image.Rect(1150, 70, 1250, 110)) == 0 })
	d.quit()
	if d.read("Meadow/level.scene.yaml") != before {
		t.Error("playing changed the scene")
	}
}

func TestASceneWithConflictMarkersOpensOnEitherSide(t *testing.T) {
	d := newDesktop(t, 1280, 720)
	d.run(d.diorama, "new", "Meadow", "--template", "meadow")
	const name = "Meadow/level.scene.yaml"
	d.run(d.diorama, "set", name, "@pause", "active", "true")
	for side, colour := range map[string]string{"base": "#ffffff", "theirs": "#3d7fd9", name: "#4c9a55"} {
		d.write(side, d.read(name))
		d.run(d.diorama, "set", side, "HUD/Pause menu/Panel/Resume", "sprite.color", colour)
	}
	if out, err := d.command(d.diorama, "merge", "base", name, "theirs").CombinedOutput(); err == nil {
		t.Fatalf("the merge found no conflict: %s", out)
	}
	d.open("Meadow")
	d.await("our colour", func() bool { return d.count(resumeButton, d.viewport()) > 2000 })
	d.click(600, 622)
	d.await("their colour", func() bool { return d.count(helpButton, d.viewport()) > 2000 })
	d.picture("conflicts")
}

func TestPlayRunsTheSampleInAWindowOfItsOwn(t *testing.T) {
	d := newDesktop(t, 1280, 720)
	d.run(d.diorama, "new", "Meadow", "--template", "meadow")
	d.run(d.diorama, "set", "Meadow", "@pause", "active", "true")
	d.background(d.command(d.diorama, "play", "Meadow"), syscall.SIGKILL)
	d.await("the pause menu", func() bool { return d.count(resumeButton, image.Rectangle{Max: d.size}) > 8000 })
}
