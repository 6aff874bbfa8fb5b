//go:build linux

package e2e_test

import (
	"bytes"
	"debug/pe"
	"errors"
	"flag"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

var windowsArchive = flag.String("windows-archive", "", "test this archive under Wine, which make package has built")

// newWine returns a desktop with a Windows of its own, and the archive unpacked in the folder app.
func newWine(t *testing.T) *desktop {
	if *windowsArchive == "" {
		t.Skip("make test-windows runs this")
	}
	d := newDesktop(t, 1600, 900)
	d.env = append(d.env, "WINEPREFIX="+d.path("wine"), "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=")
	t.Cleanup(func() {
		_ = d.command("wineserver", "--kill").Run() // that of this prefix alone
		_ = d.command("wineserver", "--wait").Run()
	})
	d.must(os.Mkdir(d.path("wine"), 0o755))
	d.must(d.command("wineserver", "--persistent").Run())
	d.must(d.command("wineboot", "--init").Run())
	source, err := filepath.Abs("testdata/wine/bcryptprimitives.c")
	d.must(err)
	d.run("x86_64-w64-mingw32-gcc", "-shared", "-o", "wine/drive_c/windows/system32/bcryptprimitives.dll", source, "-ladvapi32")
	d.run("unzip", "-qj", *windowsArchive, "*/diorama.exe", "*/diorama.com", "-d", "app")
	return d
}

// profile returns the paths that fit a pattern in the Windows user's folder.
func (d *desktop) profile(pattern string) []string {
	paths, _ := filepath.Glob(d.path("wine/drive_c/users/*/" + pattern))
	return paths
}

func TestUnderWine(t *testing.T) {
	d := newWine(t)
	native := d.diorama
	run := func(name string, test func()) {
		t.Run(name, func(t *testing.T) {
			d.t = t
			test()
		})
	}
	run("the program has windows and an icon", func() {
		program, err := pe.Open(d.path("app/diorama.exe"))
		d.must(err)
		defer program.Close()
		if program.OptionalHeader.(*pe.OptionalHeader64).Subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI || program.Section(".rsrc") == nil {
			d.t.Error("diorama.exe would open a console, or has no icon")
		}
	})
	run("commands print, fail and render", func() {
		d.run("wine", "app/diorama.com", "new", "Meadow", "--template", "meadow")
		out, err := d.command("wine", "app/diorama.com", "check", "Missing").CombinedOutput()
		if exit := new(exec.ExitError); !errors.As(err, &exit) || exit.ExitCode() != 1 || !bytes.Contains(out, []byte("there is no file Missing")) {
			d.t.Errorf("check gives %v and %q", err, out)
		}
		d.run("wine", "app/diorama.exe", "render", "Meadow", "-o", "windows.png")
		d.run(native, "render", "Meadow", "-o", "linux.png")
		d.run("compare", "-metric", "AE", "-fuzz", "2%", "windows.png", "linux.png", "null:")
	})
	run("the editor edits, plays and saves", d.editUnderWine)
	run("a game is a host, and its export runs", func() {
		d.run(native, "new", "Starter", "--go")
		d.run("env", "GOOS=windows", "CGO_ENABLED=0", "go", "build", "-C", "Starter", "-trimpath", "-o", "../host.exe")
		d.run("wine", "app/diorama.com", "dump", "Starter", "--host", "host.exe", "--frames", "60", "--record", "Starter/a.recording")
		d.run(native, "replay", "Starter/a.recording", "--game")

		d.write("Starter/diorama.yaml", d.read("Starter/diorama.yaml")+"record: true\nicon: coin.png\n")
		d.write("Starter/coin.png", d.read("Meadow/art/coin.png"))
		d.run(native, "export", "Starter", "--target", "windows", "-o", "game.exe")
		d.background(d.command("wine", "game.exe"), syscall.SIGKILL)
		d.await("the game", func() bool { return d.count(square, image.Rectangle{Max: d.size}) > 3000 })
		d.await("its recording", func() bool { return len(d.profile("AppData/Roaming/*/last.recording")) == 1 })
	})
	run("what differs on Windows passes its tests", func() {
		// Wine 8 reports no changes in a subfolder that was not made while it watched, so the other test of watching cannot pass.
		for pkg, tests := range map[string]string{"../editor/internal/watch": "CanBeRenamed", "../internal/safefile": "Reader"} {
			build := exec.Command("go", "test", "-c", "-trimpath", "-o", d.path("test.exe"), pkg)
			build.Env = append(os.Environ(), "GOOS=windows", "CGO_ENABLED=0")
			d.must(build.Run())
			d.run("wine", "test.exe", "-test.run", tests)
		}
	})
}

func (d *desktop) editUnderWine() {
	const level = "Meadow/level.scene.yaml"
	d.diorama = "wine"
	d.launch("app/diorama.exe", "Meadow/LEVEL.scene.yaml")
	d.run("xdotool", "windowsize", d.window, "1600", "900")
	d.await("the first picture", func() bool { return d.count(cameraFrame, d.viewport()) > 500 })
	d.awaitTitle("level.scene.yaml")
	d.find("Bee")
	d.field("transform rotation", "33\n")
	d.allFields()
	d.key("ctrl+s")
	d.await("the save", func() bool { return strings.Contains(d.read(level), "rotation: 33") })

	d.key("F5")
	d.await("play mode", func() bool { return d.count(playing, d.viewport()) > 500 })
	d.key("F7", "F9")
	d.await("the bar of the past", func() bool { return d.count(playing, image.Rect(400, 560, 1080, 690)) > 3000 })
	d.picture("windows")
	d.key("F8")
	d.await("editing", func() bool { return d.count(cameraFrame, d.viewport()) > 500 })

	d.change(level, "rotation: 33", "rotation: 44")
	d.await("the outside change", func() bool {
		d.field("transform scale", "2\n")
		d.key("ctrl+s")
		return strings.Contains(d.read(level), "rotation: 44, scale: [2")
	})
	d.quit()
	d.await("the pictures to be deleted", func() bool {
		return len(d.profile("Temp/diorama-host-*"))+len(d.profile("AppData/Local/Temp/diorama-host-*")) == 0
	})
}
