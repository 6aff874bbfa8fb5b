package export

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/internal/tool/licences"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

func TestEveryExportHasItsLicencesAndItsIcon(t *testing.T) {
	dir := t.TempDir()
	for name, data := range map[string][]byte{
		"diorama.yaml": []byte("name: Fox & Hen\nicon: icon.png\n"), "a.scene.yaml": nil, "icon.png": stagetest.Sheets(t)["a.png"].Data,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	const terms = "Go's runtime"
	for _, c := range []struct {
		target, output string
		holds          map[string]string
	}{
		{"macos", "", map[string]string{
			"dist/macos/fox-hen": "\xcf\xfa\xed\xfe", "dist/macos/Fox Hen.app/Contents/MacOS/fox-hen": "\xcf\xfa\xed\xfe",
			"dist/macos/Fox Hen.app/Contents/Info.plist": "<string>Fox &amp; Hen</string>", "dist/macos/Fox Hen.app/Contents/Resources/icon.icns": "ic08",
		}},
		{"macos", "Game.app", map[string]string{"Game.app/Contents/Resources/" + licences.File: terms}},
		{"windows", "game.exe", map[string]string{"game-" + licences.File: terms, "game.exe": "G\x00L\x00F\x00W\x00_\x00I\x00C\x00O\x00N"}},
		{"web", "", map[string]string{"dist/web/" + licences.File: terms, "dist/web/index.html": "data:image/png;base64,"}},
	} {
		o := Options{}
		o.Target, _ = FindTarget(c.target)
		if c.output != "" {
			o.Output = filepath.Join(dir, c.output)
		}
		if _, err := Run(t.Context(), project.Open(dir), o); err != nil {
			t.Fatal(err)
		}
		for name, want := range c.holds {
			if data, err := os.ReadFile(filepath.Join(dir, name)); !bytes.Contains(data, []byte(want)) {
				t.Errorf("%s lacks %q: %v", name, want, err)
			}
		}
	}
}
