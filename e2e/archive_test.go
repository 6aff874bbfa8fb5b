//go:build linux

package e2e_test

import (
	"flag"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

var archive = flag.String("archive", "", "test this archive, which make package has built")

// installArchive returns a desktop whose program is the archive's.
func installArchive(t *testing.T, width, height int) *desktop {
	if *archive == "" {
		t.Skip("make test-package runs this")
	}
	d := newDesktop(t, width, height)
	d.must(os.Mkdir(d.path(".local"), 0o755))
	d.run("tar", "-xzf", *archive, "-C", ".local", "--strip-components=1")
	d.diorama = d.path(".local/bin/diorama")
	return d
}

func TestTheArchiveTakesANewcomerThroughTheTutorial(t *testing.T) {
	installArchive(t, 1280, 720).followTutorial()
}

func TestTheArchiveInstallsOpensTheSampleAndMakesAGoProject(t *testing.T) {
	d := installArchive(t, 1600, 900)
	checkout, err := filepath.Abs("..")
	d.must(err)
	if strings.Contains(d.read(".local/bin/diorama"), checkout+"/cmd/editor") {
		t.Errorf("the program names the checkout, %s", checkout)
	}
	d.run("desktop-file-validate", ".local/share/applications/diorama.desktop")
	for _, name := range []string{"icons/hicolor/256x256/apps/diorama.png", "doc/diorama/LICENSE", "doc/diorama/THIRD-PARTY-LICENSES.txt"} {
		if d.read(".local/share/"+name) == "" {
			t.Errorf("there is no share/%s", name)
		}
	}
	for shell, name := range map[string]string{
		"bash": "bash-completion/completions/diorama", "zsh": "zsh/site-functions/_diorama", "fish": "fish/vendor_completions.d/diorama.fish",
	} {
		if strings.TrimSpace(d.read(".local/share/"+name)) != d.run(d.diorama, "completion", shell) {
			t.Errorf("share/%s is not what diorama completion %s prints", name, shell)
		}
	}

	d.open()
	d.quit()

	d.run(d.diorama, "new", "Starter", "--go")
	d.change("Starter/main.go", "func main() {", "func main() {\n\t_ = os.WriteFile(\"ran\", []byte(\"yes\"), 0o644)")
	d.change("Starter/main.go", `"log"`, "\"log\"\n\t\"os\"")
	d.launch("Starter")
	d.await("the question", func() bool { return d.count(defaultButton, d.viewport()) > 1000 })
	d.trust()
	d.await("the editor's build of the game", func() bool { return d.read("Starter/ran") != "" && d.count(square, d.viewport()) > 300 })
	d.quit()

	d.run("go", "build", "-C", "Starter", "-o", "game")
	game := d.command(d.path("Starter/game"))
	game.Dir = d.path("Starter")
	d.background(game, syscall.SIGKILL)
	d.await("the game", func() bool { return d.count(square, image.Rectangle{Max: d.size}) > 3000 })
}
