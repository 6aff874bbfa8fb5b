//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
)

func link(t *testing.T, links map[string]string) {
	t.Helper()
	for name, target := range links {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.Symlink(target, name)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestANamedPipeIsRefusedAndBlocksNothing(t *testing.T) {
	for _, pipe := range []string{"a.scene.yaml", "door.scene.yaml", "en.yaml", "a.png", "diorama.yaml", ".diorama/components.json"} {
		t.Run(pipe, func(t *testing.T) {
			workIn(t, map[string]string{
				"diorama.yaml":             "languages: {en: en.yaml}",
				"a.scene.yaml":             "entities: [{prefab: door.scene.yaml, sprite: {image: a.png}}]",
				"door.scene.yaml":          "entities: [{}]",
				"en.yaml":                  "",
				"a.png":                    string(imagetest.Blank(1, 1)),
				".diorama/components.json": "{}",
			})
			if err := errors.Join(os.Remove(pipe), syscall.Mkfifo(pipe, 0o666)); err != nil {
				t.Fatal(err)
			}
			for _, args := range [][]string{{"check", "."}, {"check", "a.scene.yaml"}, {"dump", "a.scene.yaml"}} {
				r := diorama(args...)
				if !strings.Contains(r.stdout+r.stderr, pipe+" is not a file") || args[0] == "check" && r.status != 1 {
					t.Errorf("%s gives %+v", args, r)
				}
			}
		})
	}
}

func TestAShellsPipeStillServesAsAScene(t *testing.T) {
	out, in, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	fmt.Fprint(in, level)
	in.Close()
	diorama("dump", fmt.Sprint("/dev/fd/", out.Fd())).want(t, 0, `"Hero"`, "")
}

func TestAPathThatLeavesByALinkOpensWithAFinding(t *testing.T) {
	picture := string(imagetest.Blank(7, 7))
	workIn(t, map[string]string{
		"shared/a.png":      picture,
		"shared/en.yaml":    "",
		"game/art/own.png":  picture,
		"game/diorama.yaml": "languages: {en: en.yaml}",
		"game/a.scene.yaml": "entities:\n- {sprite: {image: far/a.png}}\n- {sprite: {image: near/own.png}}",
	})
	link(t, map[string]string{"game/far": "../shared", "game/near": "art", "game/unused.png": "../shared/a.png", "game/en.yaml": "../shared/en.yaml"})
	const used = `game/en.yaml:1:1: .*link.*\ngame/a.scene.yaml:2:\d+: sprite.image: far/a.png lies outside .* add far to export.include.*\n`
	diorama("check", "game").want(t, 1, `^`+used+`game/unused.png:1:1: .*link.*\n$`, "")
	diorama("dump", "game").want(t, 0, `"size":\[7,7\]`, `^`+used+`$`)
	if err := os.WriteFile("game/diorama.yaml", []byte("export: {include: [far, '*.png']}"), 0o666); err != nil {
		t.Fatal(err)
	}
	succeed(t, "check", "game")
}

func TestNoGeneratedFileIsWrittenThroughALink(t *testing.T) {
	const module = "module game\n\ngo 1.25.0\n"
	for _, c := range []struct{ link, target, command string }{
		{"dist", "outside", "export game --target web"},
		{"dist/web/index.html", "outside/new", "export game --target web"},
		{"dist/linux/THIRD-PARTY-LICENSES.txt", "outside/file", "export game --target linux"},
		{".diorama", "outside", "upgrade game"},
		{".diorama/library", "outside", "upgrade game"},
		{"go.sum", "outside/file", "upgrade game"},
		{".diorama/scene.schema.json", "outside/file", "schema game -o game/.diorama/scene.schema.json"},
		{"levels", "outside", "import a.tmx -o game/levels/a.scene.yaml"},
		{"images", "outside", "import a.tmx -o game/b.scene.yaml"},
		{"new/art", "outside", "new game/new --template meadow"},
	} {
		t.Run(c.link, func(t *testing.T) {
			workIn(t, map[string]string{
				"outside/file": "mine", "game/diorama.yaml": "", "game/a.scene.yaml": "", "game/go.mod": module,
				"a.png": string(imagetest.Blank(1, 1)),
				"a.tmx": `<map tilewidth="1" tileheight="1"><imagelayer><image source="a.png"/></imagelayer></map>`,
			})
			target, _ := filepath.Abs(c.target)
			link(t, map[string]string{"game/" + c.link: target})
			diorama(strings.Fields(c.command)...).want(t, 1, "", `the link .*game/`+c.link+` leads out`)
			if entries, _ := os.ReadDir("outside"); len(entries) != 1 || read(t, "outside/file") != "mine" {
				t.Errorf("the folder outside now holds %v, and its file %q", entries, read(t, "outside/file"))
			}
		})
	}
}
