package tileset

import (
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/runtime/tiles"
)

func TestEachLayoutHasItsTilesOnce(t *testing.T) {
	for i, want := range []int{7, 34, 0, 0, 0, 0, 0} {
		l := layouts[i]
		terrain := tiles.Terrain{Number: 1, Match: l.match}
		var set tiles.Tileset
		for _, p := range slices.Concat(l.rows...) {
			if p != gap && (p != 0 || l.match != tiles.Corners) {
				var marks []int
				for _, mark := range p.marks(l.match, 1, 0) {
					marks = append(marks, int(mark))
				}
				set.Tiles = append(set.Tiles, tiles.Tile{Terrain: marks})
			}
		}
		if got := len(lacking(set, terrain, 0)); got != want || len(set.Tiles)+got != len(patterns(l.match)) {
			t.Errorf("%s has %d tiles and lacks %d, want %d", l.title, len(set.Tiles), got, want)
		}
	}
}
