package tiled

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/testkit/imagetest"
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

func TestAnImageIsCutAsTiledShowsItWhateverItsOrientation(t *testing.T) {
	turned := imagetest.JPEG(plain(24, 16), imagetest.Exif(binary.BigEndian, 6))
	p := workIn(t, files{"game/photo.jpg": string(turned), "game/a.tmx": tmx("", imageLayer(`<image source="photo.jpg"/>`))})
	scene, _ := imported(t, p, "game/a.tmx")
	wantLines(t, scene, "sprite: {image: images/photo.png, pivot: [0, 0]}")
	if size, err := assets.New(p.FS()).ImageSize("images/photo.png"); size != image.Pt(24, 16) {
		t.Errorf("the copy is %v, %v; want 24 by 16", size, err)
	}
}

func TestADamagedImageFailsTheImport(t *testing.T) {
	whole := plainPNG(t, 40, 40)
	p := workIn(t, files{"game/half.png": whole[:len(whole)/2], "game/a.tmx": tmx("", imageLayer(`<image source="half.png"/>`))})
	if _, err := Import("game/a.tmx", p, "a.scene.yaml", importer.Options{}); err == nil || !strings.Contains(err.Error(), "half.png is damaged") {
		t.Errorf("got %v", err)
	}
}

func TestAnOverridingListOrClassReplacesTheWhole(t *testing.T) {
	const template = `<template><object><properties>
		<property name="waves" type="list"><item value="a"/><item value="b"/></property>
		<property name="stats" type="class"><properties><property name="hp" value="c"/><property name="mp" value="d"/></properties></property>
		</properties></object></template>`
	for own, want := range map[string]string{
		``: "waves.0=a waves.1=b stats.hp=c stats.mp=d ",
		`<property name="waves" type="list"><item value="x"/></property>`:                                         "waves.0=x stats.hp=c stats.mp=d ",
		`<property name="waves" type="list"/>`:                                                                    "stats.hp=c stats.mp=d ",
		`<property name="waves" value="x"/>`:                                                                      "waves=x stats.hp=c stats.mp=d ",
		`<property name="stats" type="class"><properties><property name="mp" value="x"/></properties></property>`: "waves.0=a waves.1=b stats.mp=x ",
	} {
		p := workIn(t, files{"game/t.tx": template, "game/a.tmx": tmx("", `<objectgroup><object template="t.tx"><properties>`+own+`</properties></object></objectgroup>`)})
		scene, _ := imported(t, p, "game/a.tmx")
		got := ""
		for _, m := range regexp.MustCompile(`\{name: (.*), value: (.*)\}`).FindAllStringSubmatch(scene, -1) {
			got += m[1] + "=" + m[2] + " "
		}
		if got != want {
			t.Errorf("with %s the object has %q, want %q", own, got, want)
		}
	}
}

func TestAFilePropertyMayBeAURL(t *testing.T) {
	p := workIn(t, nil)
	for value, want := range map[string]string{
		"https://example.org//a/../b": "https://example.org//a/../b",
		"mailto:me@example.org":       "mailto:me@example.org",
		"Z:/art/a.png":                "Z:/art/a.png",
		"file:///" + strings.TrimPrefix(filepath.ToSlash(p.Path("tree%2Epng")), "/"): "tree.png",
		"../tree.png": "tree.png",
	} {
		projectIn(t, ".", files{"game/maps/a.tmx": tmx("", `<properties><property name="f" type="file" value="`+value+`"/></properties>`)})
		scene, _ := imported(t, p, "game/maps/a.tmx")
		if !regexp.MustCompile(`value: "?` + regexp.QuoteMeta(want) + `"?\}`).MatchString(scene) {
			t.Errorf("%s does not become %s in\n%s", value, want, scene)
		}
	}
}
