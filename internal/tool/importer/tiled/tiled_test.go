package tiled

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image/color"
	"os"
	"slices"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/importer"
)

func imageLayer(image string) string { return "<imagelayer>" + image + "</imagelayer>" }

func TestImagesAreCopiedInOnceAndNeverOverAnother(t *testing.T) {
	var bitmap bytes.Buffer
	must(t, bmp.Encode(&bitmap, plain(4, 4)))
	theirs := plainPNG(t, 9, 9)
	p := workIn(t, files{
		"game/images/wall.png": theirs, "art/wall.png": plainPNG(t, 2, 2), "art/more/Wall.png": plainPNG(t, 3, 3), "art/same/wall.png": plainPNG(t, 2, 2),
		"art/old.bmp": bitmap.String(), "game/.cache/hidden.png": theirs,
		"art/a.tmx": tmx("", imageLayer(`<image source="wall.png"/>`), imageLayer(`<image source="more\Wall.png"/>`), imageLayer(`<image source="same/wall.png"/>`),
			imageLayer(`<image source="../game/sheet.png"/>`), imageLayer(`<image source="../game/tree.png" trans="ff00ff"/>`),
			imageLayer(`<image source="old.bmp"/>`), imageLayer(`<image source="../game/.cache/hidden.png"/>`),
			imageLayer(`<image format="png"><data encoding="base64">`+base64.StdEncoding.EncodeToString([]byte(theirs))+`</data></image>`)),
	})
	first, report := imported(t, p, "art/a.tmx")
	want := []string{"a.scene.yaml", "images/wall-2.png", "images/Wall-3.png", "images/tree-ff00ff.png", "images/old.png", "images/hidden.png", "images/embedded.png"}
	if !slices.Equal(report.Files, want) {
		t.Errorf("wrote %q, want %q", report.Files, want)
	}
	if data, _ := os.ReadFile("game/images/wall.png"); string(data) != theirs {
		t.Error("the project's own wall.png has changed")
	}
	keyed, err := assets.New(p.FS()).Image("images/tree-ff00ff.png")
	must(t, err)
	if kept, gone := color.NRGBAModel.Convert(keyed.At(0, 0)), color.NRGBAModel.Convert(keyed.At(1, 0)); kept != white || gone != (color.NRGBA{}) {
		t.Errorf("the keyed copy has %v and %v, want white and nothing", kept, gone)
	}
	if again, report := imported(t, p, "art/a.tmx"); again != first || len(report.Files) != 1 {
		t.Errorf("importing again wrote %q and\n%s\nwant only\n%s", report.Files, again, first)
	}
}

func TestAnImageThatALinkLeadsToIsNotCopied(t *testing.T) {
	p := workIn(t, files{"game/a.tmx": tmx("", imageLayer(`<image source="tree.png"/>`))})
	if err := os.Symlink("game", "link"); err != nil {
		t.Skip(err)
	}
	scene, _ := imported(t, p, "link/a.tmx")
	wantLines(t, scene, "sprite: {image: tree.png, pivot: [0, 0]}")
}

func TestOnlyForceReplacesAScene(t *testing.T) {
	p := workIn(t, files{"game/a.tmx": tmx(""), "game/a.scene.yaml": "mine"})
	for name, want := range map[string]error{"a.scene.yaml": importer.ErrExists, "../b.scene.yaml": importer.ErrName, "a.tmx": importer.ErrName, "diorama.yaml": importer.ErrName} {
		if _, err := Import("game/a.tmx", p, name, importer.Options{}); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", name, err, want)
		}
	}
	if data, _ := os.ReadFile("game/a.scene.yaml"); string(data) != "mine" {
		t.Errorf("the scene became %q", data)
	}
	scene, _ := imported(t, p, "game/a.tmx")
	wantLines(t, scene, "- name: a")
}

func TestASceneThatCannotBeWrittenTakesItsCopiesAway(t *testing.T) {
	p := workIn(t, files{"a.tmx": tmx("", imageLayer(`<image source="a.png"/>`)), "a.png": plainPNG(t, 1, 1), "game/a.scene.yaml/in a folder": ""})
	before := listing(t)
	if _, err := Import("a.tmx", p, "a.scene.yaml", importer.Options{Force: true}); err == nil {
		t.Error("a folder was replaced")
	}
	if after := listing(t); !slices.Equal(before, after) {
		t.Errorf("the files went from %q to %q", before, after)
	}
}
