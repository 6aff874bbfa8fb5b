package typeset_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/scenetest"
	"github.com/diorama-editor/diorama/internal/typeset"
)

func TestBreakFillsLinesOfAMonospacedFont(t *testing.T) {
	font, err := typeset.Parse(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	letter := font.Break("m", 0).Width
	if math.Abs(letter-0.6) > 0.001 {
		t.Fatalf("a letter is %v wide, want 0.6", letter)
	}
	for name, c := range map[string]struct {
		text    string
		columns float64
		want    []string
	}{
		"no width never wraps":        {"aa bb cc", 0, []string{"aa bb cc"}},
		"an exact fit stays":          {"aa bb cc", 5, []string{"aa bb", "cc"}},
		"a long word stays whole":     {"a bbbbbb c", 3, []string{"a", "bbbbbb", "c"}},
		"a hyphen allows a break":     {"aa-bb", 4, []string{"aa-", "bb"}},
		"every kind of line break":    {"a\r\nb\rc\n\nd", 0, []string{"a", "b", "c", "", "d"}},
		"trailing spaces have no say": {"aa    ", 3, []string{"aa"}},
		"nothing is one empty line":   {"", 3, []string{""}},
	} {
		got := font.Break(c.text, c.columns*letter)
		widest := len(slices.MaxFunc(c.want, func(a, b string) int { return len(a) - len(b) }))
		if !slices.Equal(got.Lines, c.want) || math.Abs(got.Width-float64(widest)*letter) > 1e-9 {
			t.Errorf("%s: got %q, %v wide, want %q", name, got.Lines, got.Width, c.want)
		}
	}
}

func TestBreakLosesNothingButSpace(t *testing.T) {
	letters := func(text string) string { return strings.Join(strings.Fields(text), "") }
	rapid.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(rapid.OneOf(scenetest.Text(), rapid.String())).Draw(t, "words"), " ")
		lines := typeset.BuiltIn().Break(text, rapid.Float64Range(-1, 10).Draw(t, "width")).Lines
		if letters(strings.Join(lines, "")) != letters(text) {
			t.Fatalf("%q became %q", text, lines)
		}
	})
}
