//go:build linux

package e2e_test

import (
	"image"
	"image/color"
	"os"
	"strings"
	"testing"
)

// Places in the window at 1280x720.
var (
	firstListAdd = image.Pt(1265, 136)
	firstItem    = image.Pt(1130, 159)
)

func (d *desktop) clickAt(p image.Point) { d.click(p.X, p.Y) }

// add makes a ready-made entity below the one that a filter finds.
func (d *desktop) add(parent, recipe, name string) {
	d.find(parent)
	d.palette("add " + recipe)
	d.rename(name)
}

// refer makes an entity the only item of a list of the selected one.
func (d *desktop) refer(list, entity string) {
	d.field(list, "")
	d.clickAt(firstListAdd)
	d.clickAt(firstItem)
	d.typeText(entity + "\n")
}

func (d *desktop) expectIn(name string, parts ...string) {
	d.t.Helper()
	for _, part := range parts {
		if text := d.read(name); !strings.Contains(text, part) {
			d.t.Errorf("%s lacks %q:\n%s", name, part, text)
		}
	}
}

func TestADesignerFinishesMenusWithoutLeavingTheWindow(t *testing.T) {
	d := newDesktop(t, 1280, 720)
	d.open()
	d.key("ctrl+shift+n", "Return")
	d.awaitTitle("main.scene.yaml - My Game")

	d.settings()
	d.menus()
	d.translate()

	accent := color.RGBA{0xc2, 0x4d, 0x8a, 0xff}
	d.key("ctrl+t")
	d.field("colors accent", "c24d8a\n")
	d.allFields()
	d.await("the new accent", func() bool { return d.count(accent, d.viewport()) > 3000 })
	d.picture("theme")
	d.palette("save all")
	d.await("the saved theme", func() bool { return strings.Contains(d.read("My Game/main.theme.yaml"), "#c24d8a") })
	if findings := d.run(d.diorama, "check", "My Game"); findings != "" {
		t.Error(findings)
	}
	d.expectIn("My Game/diorama.yaml", "2560x1080, 1080x2340", "jump: [Space, GamepadA]")
	d.expectIn("My Game/strings/es.strings.yaml", `one: "{0} moneda"`, `other: "{0} monedas"`)

	// In play, the button leads to the settings page, where only the slider has the accent.
	d.find("Home")
	d.key("F5")
	d.await("play mode", func() bool { return d.count(playing, image.Rect(900, 70, 1000, 110)) > 500 })
	d.click(viewX, 279)
	d.await("the settings page", func() bool { n := d.count(accent, d.viewport()); return n > 100 && n < 1000 })
	d.key("F5", "ctrl+e", "Return")
	d.await("the export", func() bool { _, err := os.Stat(d.path("My Game/dist/linux/my-game")); return err == nil })
}

func (d *desktop) settings() {
	d.key("ctrl+comma")
	d.click(1265, 432) // adds an action
	d.typeText("jump\n")
	d.click(1241, 455) // asks for a control
	d.key("space")
	d.click(1241, 455)
	d.click(694, 422) // lists the controls
	d.typeText("GamepadA\n")
	for _, screen := range []string{"ultrawide", "phone"} {
		d.click(1265, 190)
		d.typeText(screen + "\n")
	}
	d.key("ctrl+s", "ctrl+w")
}

func (d *desktop) menus() {
	d.palette("add column")
	d.rename("Home")
	d.add("Home", "title", "Heading")
	d.field("text value", "Star Harbour")
	d.add("Canvas", "column", "Options")
	d.add("Options", "slider", "Volume")
	d.add("Options", "toggle", "Hints")
	d.find("Options")
	d.key("ctrl+shift+a")
	d.add("Home", "button", "Settings")
	d.field("text value", "Settings")
	d.refer("button show", "Options")
	d.refer("button hide", "Home")
	d.add("Canvas", "label", "Coins")
	d.field("y anchor", "0\n")
	d.field("text value", "{0} coins")
}

func (d *desktop) translate() {
	d.field("text args", "")
	d.clickAt(firstListAdd)
	d.clickAt(firstItem)
	d.typeText("1\n")
	d.field("text key", "")
	d.click(1170, 161) // makes a key
	d.typeText("English\n")
	d.typeText("hud.coins\n")
	d.palette("window strings")
	d.click(935, dockTabsY) // adds a language
	d.typeText("Spanish\n")
	d.xdo("mousemove 290 585 sleep 0.1 click 3")
	d.click(330, 654) // gives the key plural forms
	d.click(560, 569)
	d.typeText("{0} coin\n")
	d.click(800, 569)
	d.typeText("{0} moneda\n")
	d.typeText("{0} monedas\n")
	d.allFields()
	d.key("l")
	d.picture("strings")
}
