//go:build unix

package safefile

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLinkOut(t *testing.T) {
	top := t.TempDir()
	err := errors.Join(os.MkdirAll(top+"/game/art", 0o777), os.Mkdir(top+"/outside", 0o777))
	for link, target := range map[string]string{
		"alias": "game", "game/in": "art", "game/absolute": top + "/game/art", "game/out": "../outside", "game/chain": "out",
		"game/broken": "../outside/none/new.txt", "game/new": "art/new.txt", "game/loop": "loop", "outside/back": "../game/art",
	} {
		err = errors.Join(err, os.Symlink(target, filepath.Join(top, link)))
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, root := range []string{top + "/game", top + "/alias"} {
		for name, want := range map[string]string{
			"art/a.png": "", "in/a.png": "", "absolute/a.png": "", "new": "", "loop": "", "out/back/a.png": "", "../outside/a.png": "",
			"out": "out", "out/deep/a.png": "out", "chain/a.png": "chain", "broken": "broken",
		} {
			if got := strings.TrimPrefix(LinkOut(root, filepath.Join(root, name)), root+"/"); got != want {
				t.Errorf("%s leaves %s by %q, want %q", name, root, got, want)
			}
		}
	}
	if err := WriteInside(top+"/game", top+"/game/out/deep/a.txt", nil); err == nil {
		t.Error("a file was written through a link")
	}
	if entries, _ := os.ReadDir(top + "/outside"); len(entries) != 1 {
		t.Errorf("the folder outside holds %v", entries)
	}
}
