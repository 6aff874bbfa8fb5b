package tiled

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/terrain"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// maxTerrains is far more than Tiled allows in one set.
const maxTerrains = 10_000

// addTerrains appends a terrain for each of some elements, and returns the number before the first.
func (r *reader) addTerrains(set *tileset, colors []*element, match tiles.Match) int32 {
	before := len(set.terrains)
	if before+len(colors) > maxTerrains {
		r.fail(set.Errorf("this tileset passes the limit of 10,000 terrains; split it"))
		return 0
	}
	for _, c := range colors {
		set.terrains = append(set.terrains, tiles.Terrain{Name: c.attr("name"), Number: len(set.terrains) + 1, Match: match, Mirror: set.mirrors})
	}
	return int32(before)
}

// marksOf reads a list of colours, which count from first, into some places of a tile. It gives them numbers after before.
func (r *reader) marksOf(e *element, key string, places []int, first, count int, before int32) (marks terrain.Marks) {
	words := strings.Split(e.attr(key), ",")
	for i, word := range words {
		color, err := strconv.Atoi(cmp.Or(strings.TrimSpace(word), "-1"))
		if err != nil || len(words) != len(places) || color-first >= count {
			r.wrong(e, key, fmt.Sprintf("%d numbers of its set's terrains", len(places)))
			return terrain.Marks{}
		}
		if color >= first {
			marks[places[i]] = before + int32(color-first) + 1
		}
	}
	return marks
}

// oldTerrains reads the terrains of Tiled before version 1.5.
func (r *reader) oldTerrains(e *element, set *tileset) {
	types := append(e.all("terrain"), e.child("terraintypes").all("terrain")...)
	before := r.addTerrains(set, types, tiles.Corners)
	for _, t := range e.all("tile") {
		if t.attr("terrain") != "" && len(types) > 0 {
			set.tiles[r.whole(t, "id", 0, int(cells.MaxTile))].marks = r.marksOf(t, "terrain", terrain.Corners[:], 0, len(types), before)
		}
	}
}

var wangMatches = map[string]tiles.Match{"corner": tiles.Corners, "edge": tiles.Edges, "mixed": tiles.EdgesAndCorners}

func (r *reader) wangSet(e *element, set *tileset) {
	colors := e.all("wangcolor")
	match, known := wangMatches[e.attr("type")]
	if len(colors) == 0 || !known {
		if len(e.all("wangtile")) > 0 {
			r.notes.Add(e.Place, "the Wang set %q, which is in the form of Tiled before version 1.5: save it from a later one", e.attr("name"))
		}
		return
	}
	before := r.addTerrains(set, colors, match)
	var marked []*tile
	for _, t := range e.all("wangtile") {
		id := r.whole(t, "tileid", 0, int(cells.MaxTile))
		if set.tiles[id] == nil {
			set.tiles[id] = &tile{weight: 1}
		}
		if set.tiles[id].marks != (terrain.Marks{}) {
			r.notes.Add(t.Place, "the marks of the terrain set %q on tiles that an earlier set has marked", e.attr("name"))
			continue
		}
		set.tiles[id].marks = r.marksOf(t, "wangid", terrain.Clockwise[:], 1, len(colors), before)
		marked = append(marked, set.tiles[id])
	}
	if match != tiles.Corners {
		fillMiddles(marked, match)
	}
}

// fillMiddles gives each tile of a set the terrain that it is painted as, which Tiled does not record.
// Of several, that is the one that is least like a background: one that borders many others or,
// unlike a blob, shows in corners between other terrains.
func fillMiddles(marked []*tile, match tiles.Match) {
	type border struct{ a, b int32 }
	borders := map[border]bool{}
	background := map[int32]int{}
	for _, t := range marked {
		for _, a := range t.marks {
			for _, b := range t.marks {
				if a != 0 && b != 0 && a != b && !borders[border{a, b}] {
					borders[border{a, b}] = true
					background[a]++
				}
			}
		}
		for _, corner := range terrain.Corners {
			first, second := terrain.Beside(corner)
			if own := t.marks[corner]; match == tiles.EdgesAndCorners && (t.marks[first] != own || t.marks[second] != own) {
				background[own]++
			}
		}
	}
	for _, t := range marked {
		var middle int32
		for _, mark := range t.marks {
			if mark != 0 && (middle == 0 || cmp.Or(background[mark]-background[middle], int(middle-mark)) < 0) {
				middle = mark
			}
		}
		t.marks[terrain.Middle] = middle
	}
}
