package cells_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/format/cells"
)

func TestARowIsReadLooselyAndWrittenInColumns(t *testing.T) {
	for text, want := range map[string]struct {
		x    int
		text string
	}{
		"1 2 3":        {0, "1  2  3"},
		". . 12 . .":   {2, ".  .  12"},
		"0,1,\t0, 2\n": {1, ".  1  .  2"},
		"1dvh 2 3 4":   {0, "1hvd 2 3 4"},
		"100 2 3":      {0, "100 2 3"},
		". 7 . | . 8":  {-2, "7  .  | .  8"},
		"7 . |":        {-2, "7  .  |"},
		". | 7":        {0, "7"},
		"536870911":    {0, "536870911"},
	} {
		if row, err := cells.ParseRow("-3", text); err != nil || row.X != want.x || row.Y != -3 || row.String() != want.text {
			t.Errorf("%q starts at %d, %d and is written %q (%v), want %v", text, row.X, row.Y, row.String(), err, want)
		}
	}
}

func TestABadRowSaysWhatIsWrong(t *testing.T) {
	for _, c := range [][3]string{
		{"01", "1", "is no row"}, {"+1", "1", "is no row"}, {"a", "1", "is no row"}, {"1000001", "1", "is no row"},
		{"0", "1 x", `has "x"`}, {"0", "-1", `has "-1"`}, {"0", "0h", `has "0h"`}, {"0", "h", `has "h"`}, {"0", "1.", `has "1."`},
		{"0", "1h2", `has "1h2"`}, {"0", "1 | 2 | 3", `has "|"`}, {"0", "536870912", `has "536870912"`}, {"0", "4294967297", `has "4294967297"`},
		{"0", strings.Repeat(". ", cells.Reach+1) + "1", "passes the limit"}, {"0", "1 " + strings.Repeat(". ", cells.Reach) + "|", "passes the limit"},
	} {
		if _, err := cells.ParseRow(c[0], c[1]); err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("%s: %.20q gives %v, want %s", c[0], c[1], err, c[2])
		}
	}
}

func TestARowReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var g cells.Grid
		from := rapid.IntRange(-12, 5).Draw(t, "from")
		for i, c := range rapid.SliceOfN(anyCell, 0, 10).Draw(t, "cells") {
			g.Set(image.Pt(from+i, 0), c)
		}
		want := g.Row(0)
		if got, err := cells.ParseRow("0", want.String()); err != nil || got.X != want.X || !slices.Equal(got.Cells, want.Cells) {
			t.Fatalf("%q is read as %v from %d (%v), want %v from %d", want.String(), got.Cells, got.X, err, want.Cells, want.X)
		}
	})
}
