package spritesheet_test

import (
	"fmt"
	"image"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
)

func TestASheetHasOnlyWholeFrames(t *testing.T) {
	size := geom.V(8, 4)
	margin := geom.V(1, 2)
	spacing := geom.V(2, 3)
	for name, c := range map[string]struct {
		spritesheet.Sheet
		grid image.Point
		last geom.Vec2
	}{
		"tight":                {spritesheet.Sheet{Image: image.Pt(24, 8), Size: size}, image.Pt(3, 2), geom.V(16, 4)},
		"with pixels to spare": {spritesheet.Sheet{Image: image.Pt(31, 11), Size: size}, image.Pt(3, 2), geom.V(16, 4)},
		"no margin at the end": {spritesheet.Sheet{Image: image.Pt(29, 13), Size: size, Margin: margin, Spacing: spacing}, image.Pt(3, 2), geom.V(21, 9)},
		"a pixel short":        {spritesheet.Sheet{Image: image.Pt(28, 12), Size: size, Margin: margin, Spacing: spacing}, image.Pt(2, 1), geom.V(11, 2)},
		"too small":            {Sheet: spritesheet.Sheet{Image: image.Pt(7, 3), Size: size}},
		"no size":              {Sheet: spritesheet.Sheet{Image: image.Pt(8, 8)}},
	} {
		count := c.grid.X * c.grid.Y
		last, ok := c.Frame(count - 1)
		if _, more := c.Frame(count); c.Grid() != c.grid || more || ok != (count > 0) || last.Min != c.last || ok && last.Size() != size {
			t.Errorf("%s: the grid is %v and the last frame %v, want %v and one at %v", name, c.Grid(), last, c.grid, c.last)
		}
	}
}

func TestNearestSplitsTheSpacingAndStaysOnTheSheet(t *testing.T) {
	s := spritesheet.Sheet{Image: image.Pt(29, 19), Size: geom.V(8, 8), Margin: geom.V(1, 1), Spacing: geom.V(2, 2)}
	for p, want := range map[geom.Vec2]image.Point{geom.V(-50, -50): {0, 0}, geom.V(9.9, 10.1): {0, 1}, geom.V(10.1, 9.9): {1, 0}, geom.V(99, 99): {2, 1}} {
		if got := s.Nearest(p); got != want {
			t.Errorf("%v: got %v, want %v", p, got, want)
		}
	}
}

func TestStepFindsTheFrameOfATime(t *testing.T) {
	const ms = time.Millisecond
	own := []time.Duration{50 * ms, 0, 300 * ms, time.Hour}
	for _, c := range []struct {
		at        time.Duration
		frames    int
		fps       float64
		durations []time.Duration
		once      bool
		want      int
		done      bool
	}{
		{99 * ms, 3, 10, nil, false, 0, false}, {100 * ms, 3, 10, nil, false, 1, false}, {300 * ms, 3, 10, nil, false, 0, false},
		{3 * (time.Second / 30), 3, 10, nil, false, 1, false}, {-ms, 3, 10, nil, false, 2, false},
		{299 * ms, 3, 10, nil, true, 2, false}, {300 * ms, 3, 10, nil, true, 2, true}, {-ms, 3, 10, nil, true, 0, false},
		{50 * ms, 3, 10, own, false, 1, false}, {449 * ms, 3, 10, own, false, 2, false}, {450 * ms, 3, 10, own, false, 0, false},
		{time.Hour, 3, 0, nil, false, 0, false}, {time.Second, 1, 1e30, nil, false, 0, false}, {0, 0, 10, nil, false, 0, true},
	} {
		if got, done := spritesheet.Step(c.at, c.frames, c.fps, c.durations, c.once); got != c.want || done != c.done {
			t.Errorf("%+v: got %d, %t", c, got, done)
		}
	}
}

func TestFramesKeepTheirNumbersAsASheetGrows(t *testing.T) {
	sheet := spritesheet.Sheet{Size: geom.V(8, 8), Margin: geom.V(1, 1), Spacing: geom.V(2, 2), Width: 30}
	numbers := map[image.Point]int{}
	for _, size := range []image.Point{{30, 20}, {30, 50}, {45, 50}, {100, 50}, {100, 90}} {
		sheet.Image = size
		for at := range cells.Points(image.Rectangle{Max: sheet.Grid()}) {
			number := sheet.Number(at)
			before, known := numbers[at]
			if back, found := sheet.Place(number); known && before != number || back != at || !found {
				t.Fatalf("at %v, %v is %d, was %d, and leads back to %v", size, at, number, before, back)
			}
			numbers[at] = number
		}
	}
}

func TestAWholeBlockOfFramesIsOnePart(t *testing.T) {
	sheet := spritesheet.Sheet{Image: image.Pt(40, 20), Size: geom.V(10, 10)}
	for want, frames := range map[string][]int{"[{{10 0} {30 20}}]": {2, 1, 6, 5}, "[{{0 0} {10 10}} {{30 10} {40 20}}]": {0, -1, 7, 0}, "[]": {100}} {
		if got := fmt.Sprint(sheet.Parts(frames)); got != want {
			t.Errorf("%v: got %s, want %s", frames, got, want)
		}
	}
}
