package main

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestLicencesCoverModulesBorrowedCodeFontsAndGo(t *testing.T) {
	t.Chdir("..")
	for goos, own := range map[string]string{"linux": "github.com/godbus/dbus", "windows": "github.com/ebitengine/hideconsole", "darwin": "github.com/hajimehoshi/ebiten"} {
		packages, err := target{goos, "amd64"}.linked()
		if err != nil {
			t.Fatal(err)
		}
		text, err := licences(packages)
		if err != nil {
			t.Fatalf("%s: %v", goos, err)
		}
		for _, want := range []string{own, "Go's runtime", "glfw/LICENSE.md", "SIL OPEN FONT LICENSE", "Bigelow & Holmes", "EmojiOne's graphics"} {
			if !bytes.Contains(text, []byte(want)) {
				t.Errorf("the licences for %s lack %q", goos, want)
			}
		}
		if bytes.Contains(text, []byte("pgregory.net/rapid")) {
			t.Errorf("the licences for %s have a module that only tests use", goos)
		}
	}
}

func TestWhatHasNoLicenceIsRefusedByName(t *testing.T) {
	silentFont, err := os.ReadFile("../projects/tavern/fonts/hebrew.ttf")
	if err != nil {
		t.Fatal(err)
	}
	for want, names := range map[string][]string{
		"example.com/art v1.0.0 has no LICENSE":  {"NOTICE", "license.go", "fonts/LICENSE", "fonts/a.ttf"},
		"a.ttf in example.com/art: it states no": {"LICENSE", "fonts/a.ttf"},
	} {
		dir := t.TempDir()
		if err := os.Mkdir(filepath.Join(dir, "fonts"), 0o777); err != nil {
			t.Fatal(err)
		}
		for _, name := range names {
			if err := os.WriteFile(filepath.Join(dir, name), silentFont, 0o666); err != nil {
				t.Fatal(err)
			}
		}
		m := &module{Path: "example.com/art", Version: "v1.0.0", Dir: dir}
		_, err := licences([]pkg{{ImportPath: m.Path, Dir: dir, EmbedFiles: []string{"fonts/a.ttf"}, Module: m}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("with %v: got %v, want %q", names, err, want)
		}
	}
}

func TestMacOSGetsThePlayerBesideTheEditor(t *testing.T) {
	if got := (target{"darwin", "arm64"}).programs(); !slices.Contains(got, program{"diorama-player", "./cmd/player"}) {
		t.Errorf("got %v", got)
	}
}

func TestTheWindowsArchiveIsOnePlainFolder(t *testing.T) {
	files, err := target{"windows", "amd64"}.accessories(os.DirFS(".."))
	if err != nil {
		t.Fatal(err)
	}
	var data bytes.Buffer
	if err := packZip(&data, "top", files); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data.Bytes()), int64(data.Len()))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{"top/LICENSE": true, "top/completion.ps1": true, "top/share": false} {
		if _, err := archive.Open(name); (err == nil) != want {
			t.Errorf("%s is there: got %v, want %v", name, err == nil, want)
		}
	}
}
