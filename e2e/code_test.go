//go:build linux

package e2e_test

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"strings"
	"syscall"
	"testing"
)

// The starter's square, and what the test has the game's own code draw and default to.
var (
	square = color.RGBA{0xff, 0xb3, 0x47, 0xff}
	drawn  = color.RGBA{0x11, 0xee, 0x22, 0xff}
	tint   = color.RGBA{0xee, 0x11, 0xdd, 0xff}
)

func (d *desktop) change(name, old, text string) {
	d.t.Helper()
	if !strings.Contains(d.read(name), old) {
		d.t.Fatalf("%s has no %q", name, old)
	}
	d.write(name, strings.Replace(d.read(name), old, text, 1))
}

func (d *desktop) inspector() image.Rectangle {
	return image.Rect(d.size.X*79/100, 0, d.size.X, d.size.Y)
}

func TestSavingAGoFileChangesTheInspectorAndTheViewportWithNoRestart(t *testing.T) {
	d := newDesktop(t, 1600, 900)
	const source = "Игра 游戏 #1/main.go"
	d.run(d.diorama, "new", "Игра 游戏 #1", "--go")
	d.change(source, "func main() {", "func main() {\n\t_ = os.WriteFile(\"ran\", []byte(\"yes\"), 0o644)")
	d.change(source, `"log"`, "\"image\"\n\t\"image/color\"\n\t\"log\"\n\t\"os\"\n\n\t\"github.com/hajimehoshi/ebiten/v2\"")
	d.change(source, "	if err := g.Run()", `	g.DrawWorld = func(dst *ebiten.Image, view ebiten.GeoM) {
		x, y := view.Apply(100, 100)
		dst.SubImage(image.Rect(int(x), int(y), int(x)+40, int(y)+40)).(*ebiten.Image).Fill(color.RGBA{0x11, 0xee, 0x22, 0xff})
	}
	if err := g.Run()`)
	d.launch("Игра 游戏 #1")
	d.await("the question", func() bool { return d.count(defaultButton, d.viewport()) > 1000 })
	if d.read("Игра 游戏 #1/ran") != "" {
		t.Fatal("the code ran unasked")
	}
	d.trust()
	d.await("the game's own drawing", func() bool { return d.count(drawn, d.viewport()) > 1000 })

	d.key("ctrl+f")
	d.typeText("Player\n")
	d.change(source, "Player{Speed: 200}", "Player{Speed: 200, Trail: color.NRGBA{0xee, 0x11, 0xdd, 0xff}}")
	d.change(source, "type Player struct {", "type Player struct {\n\tTrail color.NRGBA")
	d.await("the new field", func() bool { return d.count(tint, d.inspector()) > 300 })
	d.await("the old host to go", func() bool { return len(d.hosts()) == 1 })

	d.key("F6")
	d.await("the game's own window", func() bool { return len(d.windows()) == 2 })
	d.await("both windows to go", func() bool {
		// The game takes the focus some time after its window shows, so the first try may reach it instead.
		_ = d.command("xdotool", "windowactivate", d.window, "sleep", "0.5", "key", "ctrl+q", "sleep", "0.5").Run()
		return len(d.windows()) == 0
	})
	d.await("the builds to be removed", func() bool { left, _ := os.ReadDir(d.path(".cache/diorama")); return len(left) == 0 })
}

func TestAnExportedGameRunsWithItsProjectGone(t *testing.T) {
	d := newDesktop(t, 1280, 720)
	d.run(d.diorama, "new", "Starter", "--go")
	d.run(d.diorama, "new", "Meadow", "--template", "meadow")
	d.run(d.diorama, "set", "Meadow", "@pause", "active", "true")
	for name, colour := range map[string]color.RGBA{"Starter": square, "Meadow": resumeButton} {
		d.run(d.diorama, "export", name, "-o", "out/"+name)
		d.must(os.RemoveAll(d.path(name)))
		game := d.command(d.path("out/" + name))
		d.background(game, syscall.SIGKILL)
		d.await(name, func() bool { return d.count(colour, image.Rectangle{Max: d.size}) > 3000 })
		d.must(game.Process.Kill())
	}
}

func TestExportBuildsForOtherSystemsAndSaysWhenAGameLacksItsFiles(t *testing.T) {
	d := newDesktop(t, 640, 480)
	d.run(d.diorama, "new", "Starter", "--go")
	for target, magic := range map[string]string{"windows/starter.exe": "MZ", "macos/starter": "\xcf\xfa\xed\xfe"} {
		system, _, _ := strings.Cut(target, "/")
		d.run(d.diorama, "export", "Starter", "--target", system)
		if program := d.read("Starter/dist/" + target); !strings.HasPrefix(program, magic) || !strings.Contains(program, "Move with the arrow keys") {
			t.Errorf("%s is no program of that system with the scene inside", target)
		}
		terms := d.read("Starter/dist/" + system + "/THIRD-PARTY-LICENSES.txt")
		if !strings.Contains(terms, "hajimehoshi/ebiten") || !strings.Contains(terms, "diorama-editor/diorama") || strings.Contains(terms, "fyne.io") || strings.Contains(terms, "not complete") {
			t.Errorf("the licences for %s are not those of the game:\n%.500s", system, terms)
		}
	}
	d.change("Starter/main.go", "game.Files()", `os.DirFS(".")`)
	d.change("Starter/main.go", `"log"`, "\"log\"\n\t\"os\"")
	if out, err := d.command(d.diorama, "export", "Starter").CombinedOutput(); err == nil || !bytes.Contains(out, []byte("pass game.Files()")) {
		t.Errorf("%v: %s", err, out)
	}
}
