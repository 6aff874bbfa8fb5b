package entitypath

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestSplitUndoesEscape(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		names := rapid.SliceOfN(rapid.StringMatching(`[a/\\@é ]{0,4}`), 1, 3).Draw(t, "names")
		var steps []string
		for _, name := range names {
			steps = append(steps, Escape(name))
		}
		path := strings.Join(steps, "/")
		if got := Split(path); !slices.Equal(got, names) || strings.HasPrefix(path, "@") {
			t.Fatalf("%q splits into %q", path, got)
		}
	})
}
