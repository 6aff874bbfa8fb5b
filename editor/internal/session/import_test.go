package session

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/project"
)

func TestImportPassesOverTakenNamesAndFailsWhereNoneCanBeFree(t *testing.T) {
	longest := strings.Repeat("a", 251) + ".png"
	for title, c := range map[string]struct{ name, there, want string }{
		"a folder has the name":      {"gem.png", "art/gem.png/inside", "art/gem-2.png"},
		"a number makes it too long": {longest, "art/" + longest, ""},
	} {
		t.Run(title, func(t *testing.T) {
			p := project.Open(t.TempDir())
			outside := filepath.Join(t.TempDir(), c.name)
			for _, file := range []string{outside, p.Path(c.there)} {
				if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
					t.Fatal(err)
				}
				if err := os.WriteFile(file, []byte(file), 0o644); err != nil {
					t.Fatal(err)
				}
			}
			if got, err := importFile(p, outside, "art"); got != c.want || (err != nil) != (c.want == "") {
				t.Errorf("got %q and %v, want %q", got, err, c.want)
			}
		})
	}
}
