package tiles

import (
	"image"
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/spritesheet"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
)

func TestOnlyTheTilesOfTheStampAreMarked(t *testing.T) {
	grid := spritesheet.Sheet{Image: image.Pt(40, 20), Size: geom.V(10, 10)}
	box := func(x0, y0, x1, y1 float64) geom.Rect { return geom.Rect{Min: geom.V(x0, y0), Max: geom.V(x1, y1)} }
	for name, c := range map[string]struct {
		stamp []cells.Cell
		want  []geom.Rect
	}{
		"a block":            {[]cells.Cell{3, 2 | cells.FlipX, 7, 6}, []geom.Rect{box(10, 0, 30, 20)}},
		"picked from afar":   {[]cells.Cell{1, 0, 8, 1}, []geom.Rect{box(0, 0, 10, 10), box(30, 10, 40, 20)}},
		"of another tileset": {[]cells.Cell{101}, nil},
	} {
		if got := marks(grid, 1, c.stamp); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}
