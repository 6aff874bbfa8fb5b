package widgets_test

import (
	"testing"

	"github.com/diorama-editor/diorama/widgets"
)

func TestParseNumber(t *testing.T) {
	for text, want := range map[string]float64{
		"0,5": 0.5, " 010 ": 10, "64*3+8": 200, "1/4": 0.25, "-(2^3)": -8, "0,1+0,2": 0.3, "−2×3": -6, ".5": 0.5, "1e3/2": 500, "010+1": 11,
	} {
		if got, err := widgets.ParseNumber(text); got != want || err != nil {
			t.Errorf("ParseNumber(%q) = %v, %v; want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "1/0", "NaN", "inf", "1+", "1,2,3", "1..9", "len('a')", "1e999", "2 3"} {
		if got, err := widgets.ParseNumber(text); err == nil {
			t.Errorf("ParseNumber(%q) = %v, want an error", text, got)
		}
	}
}
