package main

import (
	"archive/zip"
	"bytes"
	"os"
	"slices"
	"testing"
)

func TestLicencesCoverModulesBorrowedCodeFontsAndGo(t *testing.T) {
	t.Chdir("..")
	for goos, own := range map[string]string{"linux": "github.com/godbus/dbus", "windows": "github.com/ebitengine/hideconsole", "darwin": "github.com/hajimehoshi/ebiten"} {
		text, err := target{goos, "amd64"}.licences()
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
