package licences

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatHasNoLicenceIsNamedAndTheRestIsKept(t *testing.T) {
	silentFont, err := os.ReadFile("../../../projects/tavern/fonts/hebrew.ttf")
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
		listing, _ := json.Marshal(pkg{ImportPath: m.Path, Dir: dir, EmbedFiles: []string{"fonts/a.ttf"}, Module: m})
		text, err := Gather("Game", listing)
		if err == nil || !strings.Contains(err.Error(), want) || !bytes.Contains(text, []byte(want)) {
			t.Errorf("with %v: got %v, want %q in the error and the text", names, err, want)
		}
		if heading := "example.com/art v1.0.0: " + names[0]; !bytes.Contains(text, []byte(heading)) {
			t.Errorf("with %v: the text lacks %q", names, heading)
		}
	}
}
