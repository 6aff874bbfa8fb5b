//go:build linux

package e2e_test

import (
	"image"
	"image/color"
	"path/filepath"
	"regexp"
	"testing"
)

// Places in the window at 1280x720.
const (
	fieldX        = 1160
	assetsFilterX = 900
	dockTabsY     = 524
	firstAssetX   = 445
	firstAssetY   = 575
	viewX, viewY  = 629, 297
)

func (d *desktop) rename(name string) {
	d.key("F2")
	d.typeText(name + "\n")
}

// place drags the first asset that a filter finds into the viewport.
func (d *desktop) place(filter string, x, y int) {
	d.click(assetsFilterX, dockTabsY)
	d.typeText(filter)
	d.drag(firstAssetX, firstAssetY, x, y)
}

// awaitScene saves, and waits for the file to match each of some expressions.
func (d *desktop) awaitScene(name string, patterns ...string) {
	d.t.Helper()
	d.awaitTitle(name + " - ")
	text := d.read("My Game/" + name)
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(text) {
			d.t.Errorf("no match for %s in\n%s", pattern, text)
		}
	}
}

// TestTutorial follows docs/tutorial.md, with mouse and keyboard alone.
func TestTutorial(t *testing.T) {
	newDesktop(t, 1280, 720).followTutorial()
}

func (d *desktop) followTutorial() {
	d.open()
	d.key("ctrl+shift+n", "Return")
	d.awaitTitle("main.scene.yaml - My Game")
	d.palette("add sample art")

	d.titleScreen()
	d.level()
	d.goalAndPit()

	d.key("F5")
	d.await("play mode", func() bool { return d.count(playing, image.Rect(900, 70, 1000, 110)) > 500 })
	d.picture("tutorial-play")
	d.key("F5")

	d.exportGame()
	if findings := d.run(d.diorama, "check", "My Game"); findings != "" {
		d.t.Error(findings)
	}
	d.playExport()
}

func (d *desktop) addComponent(name string) {
	d.key("ctrl+k")
	d.typeText(name + "\n")
}

func (d *desktop) titleScreen() {
	d.palette("add panel")
	d.key("t")
	d.await("the panel's handles", func() bool { return d.count(color.RGBA{0xff, 0xff, 0xff, 0xff}, image.Rect(728, 370, 742, 384)) > 20 })
	d.drag(735, 377, 790, 410)
	d.palette("align centre")
	d.palette("align middle")

	d.palette("add label")
	d.rename("Title")
	d.click(fieldX, 277)
	d.xdo("mousemove %d %d", 1242, 320)
	d.picture("tutorial-anchors")
	d.click(1242, 320)
	d.click(viewX+10, 212)
	d.key("shift+Down", "shift+Down", "shift+Down")
	d.field("text value", "Fox and Coins")
	d.field("text size", "32*1,5\n")

	d.click(80, 132) // the panel's row
	d.palette("add button")
	d.rename("Play")
	d.field("text value", "Play")
	d.click(viewX+50, viewY)
	d.key("ctrl+d", "w")
	d.rename("Quit")
	d.hold(viewX, viewY+40, viewX, viewY+85)
	d.xdo("mouseup 1")
	d.field("text value", "Quit")
	d.field("button quit", " ")
	d.allFields()
	d.key("ctrl+2", "ctrl+s", "Escape", "Escape")
	d.picture("tutorial-title")
	d.awaitScene("main.scene.yaml",
		`name: Panel\n.*\n +rect: \{x: \{size: 5\d\d\}, y: \{size: 3\d\d\}`,
		`rect: \{x: \{stretch: \[0, 1\]\}, y: \{anchor: 0, size: 56\}, offset: \[0, 30\]\}\n +text: \{value: Fox and Coins,.* size: 48`,
		`(?s)name: Play\n.*value: Play,.*name: Quit\n.*offset: \[0, 8\d\].*value: Quit,.*quit: true`)
	d.key("ctrl+1")
}

func (d *desktop) level() {
	d.key("ctrl+n")
	d.palette("add camera")
	d.key("Escape")
	d.place("sky", viewX, viewY)
	d.field("sprite size", "1280\t720\n")
	d.allFields()
	d.key("ctrl+l")
	d.place("platform", 480, 420)
	d.addComponent("shape")
	d.addComponent("collider")
	d.field("shape size", "330\t180\n")
	d.allFields()
	d.key("ctrl+d")
	d.hold(450, 400, 700, 402)
	d.picture("tutorial-level")
	d.xdo("mouseup 1")
	d.place("fox.png", 480, 312)
	d.addComponent("platformer")
	d.field("character gravity", "2000\n")
	d.field("character layer", "player\n")
	d.field("shape size", "100\t250\n")
	d.allFields()
	d.key("ctrl+s")
	d.typeText("level\n")
	d.awaitScene("level.scene.yaml",
		`sprite: \{image: samples/sky.png, size: \[1280, 720\]\}`,
		`(?s)name: platform\n.*position: \[3\d\d, 59\d\].*name: platform 2\n.*position: \[8\d\d, 59\d\].*samples/fox.png`,
		`character: \{gravity: 2000, layer: player\}`)
}

func (d *desktop) goalAndPit() {
	d.place("coin", 730, 320)
	d.addComponent("velocity")
	d.field("angular", "90\n")
	d.palette("gameplay sensor")
	d.field("trigger load", "main.scene.yaml\n")
	d.palette("select none")
	d.palette("gameplay sensor")
	d.field("transform position", "640\t1100\n")
	d.field("shape size", "4000\t100\n")
	d.field("trigger load", "level.scene.yaml\n")
	d.allFields()
	d.find("fox")
	d.key("ctrl+s")
	d.awaitScene("level.scene.yaml", `(?s)velocity: \{angular: 90\}.*load: main.scene.yaml.*640, 1100.*load: level.scene.yaml`)
}

func (d *desktop) exportGame() {
	d.click(250, 35) // the tab main
	d.find("Play")
	d.field("button load", "level.scene.yaml\n")
	d.key("ctrl+s")
	d.awaitScene("main.scene.yaml", `load: level.scene.yaml`)
	d.key("ctrl+e", "Return")
	d.await("the export", func() bool { return len(d.exported()) > 0 && d.count(defaultButton, d.viewport()) > 500 })
	d.key("Return")
	d.quit()
}

func (d *desktop) exported() []string {
	programs, _ := filepath.Glob(d.path("My Game/dist/*/[mM]y*")) // the pattern is well formed
	return programs
}

// playExport falls into the pit, jumps for the coin, and quits.
func (d *desktop) playExport() {
	whole := image.Rectangle{Max: d.size}
	onTitle := func() bool { return d.count(helpButton, whole) > 10000 }
	d.diorama = d.exported()[0]
	d.launch()
	d.await("the title screen", onTitle)
	d.xdo("mousemove 640 360 sleep 0.2 mousedown 1 sleep 0.2 mouseup 1") // Play
	d.await("the level", func() bool { return !onTitle() })
	d.xdo("keydown Left sleep 1.2 keyup Left sleep 2")
	d.await("the coin to lead to the title screen", func() bool {
		d.xdo("keydown Right sleep 0.4 keydown space sleep 0.5 keyup space sleep 0.8 keyup Right sleep 1")
		return onTitle()
	})
	d.xdo("mousemove 640 445 sleep 0.2 mousedown 1 sleep 0.2 mouseup 1") // Quit
	d.await("the game to end", func() bool { return len(d.windows()) == 0 })
}
