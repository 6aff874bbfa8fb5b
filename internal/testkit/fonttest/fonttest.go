// Package fonttest gives tests fonts of other scripts, from Ebitengine's examples in the module cache.
package fonttest

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// start is inside the module, which a test's working folder may no longer be.
var start, _ = os.Getwd()

var module = sync.OnceValues(func() ([]byte, error) {
	list := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/hajimehoshi/ebiten/v2")
	list.Dir = start
	return list.Output()
})

// Japanese returns the file of a font with kana and kanji.
func Japanese(t testing.TB) []byte { return read(t, "examples/resources/fonts/mplus-1p-regular.ttf") }

// Arabic returns the file of a font with Arabic letters.
func Arabic(t testing.TB) []byte { return read(t, "examples/texti18n/NotoSansArabic-Regular.ttf") }

func read(t testing.TB, name string) []byte {
	t.Helper()
	dir, err := module()
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}
