package textbox_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"
	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/textbox"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
)

var library = assets.New(fstest.MapFS{"mono.ttf": {Data: gomono.TTF}})

// boxed returns a text whose letters are 6 wide and whose lines are 11.6 high.
func boxed(value string, width, height float64) render.Text {
	t := render.NewText(value)
	t.Font = "mono.ttf"
	t.Size = 10
	t.MinSize = 4
	t.Box = geom.Rect{Max: geom.V(width, height)}
	return t
}

func describe(set textbox.Text) string {
	var lines []string
	for _, line := range set.Lines {
		text := ""
		for _, run := range line.Runs {
			text += run.Text
		}
		lines = append(lines, text)
	}
	text := fmt.Sprintf("%s, size %v", strings.Join(lines, "|"), set.Size)
	if set.Overflows() {
		text += ", overflows"
	}
	return text
}

func TestEachOverflowMode(t *testing.T) {
	for _, c := range []struct {
		overflow               render.Overflow
		wrap                   bool
		width, height, padding float64
		want                   string
	}{
		{render.Spill, true, 31, 24, 0, "aa bb|cc, size 10"},
		{render.Spill, true, 31, 12, 0, "aa bb|cc, size 10, overflows"},
		{render.Spill, false, 31, 24, 0, "aa bb cc, size 10, overflows"},
		{render.Spill, true, 31, 40, 2, "aa|bb|cc, size 10"},
		{render.Ellipsis, true, 20, 24, 0, "aa|bb…, size 10"},
		{render.Ellipsis, false, 20, 24, 0, "aa…, size 10"},
		{render.Shrink, false, 49, 12, 0, "aa bb cc, size 10"},
		{render.Shrink, false, 24, 12, 0, "aa bb cc, size 5"},
		{render.Shrink, false, 10, 12, 0, "aa bb cc, size 4, overflows"},
		// Padding that leaves no room is the narrowest box, not an endless one.
		{render.Spill, true, 10, 99, 5, "aa|bb|cc, size 10, overflows"},
		{render.Spill, true, 10, 99, 8, "aa|bb|cc, size 10, overflows"},
		{render.Ellipsis, false, 10, 99, 8, "…, size 10, overflows"},
	} {
		text := boxed("aa bb cc", c.width, c.height)
		text.Overflow = c.overflow
		text.Wrap = c.wrap
		text.Padding = geom.V(c.padding, c.padding)
		if got := describe(textbox.Set(library, &text)); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestLinesAlignInsideThePaddingAndMirror(t *testing.T) {
	for _, c := range []struct {
		align    render.Align
		mirrored bool
		want     [2]float64
	}{
		{render.Left, false, [2]float64{10, 10}}, {render.Center, false, [2]float64{38, 44}}, {render.Right, false, [2]float64{66, 78}},
		{render.Left, true, [2]float64{66, 78}}, {render.Right, true, [2]float64{10, 10}},
	} {
		text := boxed("aaaa\nbb", 100, 100)
		text.Align = c.align
		text.VAlign = render.Bottom
		text.Mirrored = c.mirrored
		text.Padding = geom.V(10, 5)
		set := textbox.Set(library, &text)
		if got := [2]float64{math.Round(set.Baseline(0).X), math.Round(set.Baseline(1).X)}; got != c.want || math.Round(set.Bounds.Max.Y) != 95 {
			t.Errorf("%+v: the lines start at %v, in %v", c, got, set.Bounds)
		}
	}
}

func TestATextFitsTheBoxThatItAsksFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := boxed(rapid.StringMatching(`[a-c \n-]{1,30}`).Draw(t, "text"), 0, 0)
		text.Wrap = rapid.Bool().Draw(t, "wrap")
		text.Padding.X = float64(rapid.IntRange(0, 9).Draw(t, "padding"))
		text.LineSpacing = rapid.Float64Range(0.5, 2).Draw(t, "spacing")
		least, unwrapped := textbox.Width(library, text)
		width := least + (unwrapped-least)*rapid.Float64Range(0, 1).Draw(t, "room")
		text.Box.Max = geom.V(width, textbox.Height(library, text, width))
		if set := textbox.Set(library, &text); set.Overflows() {
			t.Fatalf("in %v: %s", text.Box, describe(set))
		}
	})
}
