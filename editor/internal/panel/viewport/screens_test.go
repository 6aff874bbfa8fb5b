package viewport

import (
	"image"
	"testing"

	"github.com/diorama-editor/diorama/runtime/geom"
)

func TestNarrowScreensShareARowRatherThanLeaveOneAlone(t *testing.T) {
	sizes := []image.Point{{1280, 720}, {1920, 1080}, {2560, 1080}, {1024, 768}, {1080, 1080}, {768, 1024}, {720, 1280}}
	for _, room := range []geom.Vec2{{X: 950, Y: 545}, {X: 750, Y: 415}} {
		rows, height := wrapScreens(sizes, room)
		if last := rows[len(rows)-1]; len(last) == 1 {
			t.Errorf("in %v the rows are %v, want none of one screen", room, rows)
		}
		for _, row := range rows {
			if width := rowWidth(row, height); width > room.X {
				t.Errorf("in %v the row %v is %g wide", room, row, width)
			}
		}
	}
}

func TestScreensKeepAHeightWithNoRoom(t *testing.T) {
	if rows, height := wrapScreens([]image.Point{{1280, 720}}, geom.V(-14, -14)); len(rows) != 1 || height != 1 {
		t.Errorf("got %v at %g, want one row at 1", rows, height)
	}
}
