//go:build releases && linux

package compat

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/released"
	"github.com/diorama-editor/diorama/internal/tool/vendoring"
)

func TestAReleasedGameHostsAndExportsAndPassesItsTestsOnceUpgraded(t *testing.T) {
	now := current(t).program
	released.Each(t, func(t *testing.T, release released.Release) {
		old := buildOf(t, release).program
		for _, template := range []string{"foxglove", "tavern"} {
			t.Run(template, func(t *testing.T) {
				dir := filepath.Join(t.TempDir(), template)
				succeed(t, ".", old, "new", dir, "--template", template)

				succeed(t, dir, now, "check", "--game", ".")
				played := succeed(t, dir, now, "dump", "--game", "--frames", "30", ".")
				released.LeavesOf(t, []byte(succeed(t, dir, old, "dump", "--game", "--frames", "30", "."))).Expect(t, released.LeavesOf(t, []byte(played)))
				if !bytes.Equal(picture(t, dir, old), picture(t, dir, now)) {
					t.Error("the game draws another picture for this version than for its own")
				}

				succeed(t, dir, now, "export", "-o", "out/game")
				exported, err := os.ReadFile(filepath.Join(dir, "out", "game"))
				must(t, err)
				settings, err := os.ReadFile(filepath.Join(dir, "diorama.yaml"))
				must(t, err)
				if !bytes.Contains(exported, settings) {
					t.Error("the exported game does not hold its project")
				}

				if said := succeed(t, dir, now, "upgrade"); !strings.Contains(said, vendoring.Version) {
					t.Errorf("upgrade says %q", said)
				}
				succeed(t, dir, "go", "test", "-trimpath", "./...")
				succeed(t, dir, now, "check", "--game", ".")
			})
		}
	})
}

func picture(t *testing.T, dir, program string) []byte {
	path := filepath.Join(t.TempDir(), "picture.png")
	succeed(t, dir, program, "render", "--game", ".", "-o", path)
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}
