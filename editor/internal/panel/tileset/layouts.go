package tileset

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/format/terrain"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// pattern has a bit for each part of a tile that shows a terrain, clockwise from the top edge.
type pattern int

// gap stands for a place of a layout that has no tile of the terrain.
const gap pattern = -1

// layout is a common way to arrange a terrain's tiles on a sheet.
type layout struct {
	title string
	match tiles.Match
	rows  [][]pattern
}

var layouts = []layout{
	{"Box, 3 × 3", tiles.Edges, [][]pattern{{20, 84, 80}, {21, 85, 81}, {5, 69, 65}}},
	{"Box and inner corners, 5 × 3", tiles.EdgesAndCorners, [][]pattern{{28, 124, 112, 247, 223}, {31, 255, 241, 253, 127}, {7, 199, 193, gap, gap}}},
	{"Edges, box first, 4 × 4", tiles.Edges, [][]pattern{{20, 84, 80, 16}, {21, 85, 81, 17}, {5, 69, 65, 1}, {4, 68, 64, 0}}},
	{"Edges, column first, 4 × 4", tiles.Edges, [][]pattern{{16, 20, 84, 80}, {17, 21, 85, 81}, {1, 5, 69, 65}, {0, 4, 68, 64}}},
	{"Corners, 4 × 4", tiles.Corners, [][]pattern{{32, 10, 168, 40}, {136, 42, 170, 162}, {2, 130, 138, 160}, {0, 8, 34, 128}}},
	{"47 tiles, 12 × 4", tiles.EdgesAndCorners, [][]pattern{
		{16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112},
		{17, 21, 85, 81, 29, 127, 253, 113, 31, 119, gap, 245},
		{1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241},
		{0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193},
	}},
	{"47 tiles, 7 × 7", tiles.EdgesAndCorners, [][]pattern{
		{0, 4, 92, 124, 116, 80, gap},
		{16, 20, 87, 223, 241, 21, 64},
		{29, 117, 85, 71, 221, 125, 112},
		{31, 253, 113, 28, 127, 247, 209},
		{23, 199, 213, 95, 255, 245, 81},
		{5, 84, 93, 119, 215, 193, 17},
		{gap, 1, 7, 197, 69, 68, 65},
	}},
}

// marks returns a pattern of one terrain, with another where that ends.
func (p pattern) marks(match tiles.Match, own, beside int) (marks terrain.Marks) {
	for bit, place := range terrain.Clockwise {
		switch {
		case !counts(match, place):
		case p&(1<<bit) != 0:
			marks[place] = int32(own)
		default:
			marks[place] = int32(beside)
		}
	}
	if match != tiles.Corners {
		marks[terrain.Middle] = int32(own)
	}
	return marks
}

// counts reports whether a place of a tile matters to a way of matching.
func counts(match tiles.Match, place int) bool {
	corner := slices.Contains(terrain.Corners[:], place)
	return match == tiles.EdgesAndCorners || corner == (match == tiles.Corners)
}

// patterns returns all that a whole set has.
func patterns(match tiles.Match) (all []pattern) {
	const edges, corners = 0b01010101, 0b10101010
	for p := range pattern(256) {
		// Of a blob, a corner can show the terrain only between two edges that do.
		between := (p << 1) & (p>>1 | p<<7) & corners
		switch {
		case match == tiles.Edges && p&corners == 0,
			match == tiles.Corners && p&edges == 0 && p != 0,
			match == tiles.EdgesAndCorners && p&corners&^between == 0:
			all = append(all, p)
		}
	}
	return all
}

// lacking returns the patterns of a terrain beside another, or beside none, that no tile has.
func lacking(set tiles.Tileset, t tiles.Terrain, beside int) []pattern {
	has := map[terrain.Marks]bool{}
	for _, tile := range set.Tiles {
		marks, _ := terrain.MarksOf(tile.Terrain)
		for _, corner := range terrain.Corners {
			if t.Match == tiles.Edges {
				marks[corner] = 0
			}
		}
		has[marks] = true
		has[marks.Mirrored()] = has[marks.Mirrored()] || t.Mirror
	}
	return slices.DeleteFunc(patterns(t.Match), func(p pattern) bool { return has[p.marks(t.Match, t.Number, beside)] })
}

// likeliestBeside returns the other terrain that a terrain's tiles show most, or 0 if that is none.
func likeliestBeside(set tiles.Tileset, t tiles.Terrain) int {
	seen := map[int]int{}
	best := 0
	for _, tile := range set.Tiles {
		if !belongs(tile, t) {
			continue
		}
		for place, mark := range tile.Terrain {
			if counts(t.Match, place) && mark != t.Number {
				seen[mark]++
			}
			if seen[mark] > seen[best] {
				best = mark
			}
		}
	}
	return best
}

// belongs reports whether a tile is one of those that a terrain is drawn with.
func belongs(tile tiles.Tile, t tiles.Terrain) bool {
	marks, _ := terrain.MarksOf(tile.Terrain)
	if t.Match == tiles.Corners {
		return slices.Contains(marks[:], int32(t.Number))
	}
	return marks[terrain.Middle] == int32(t.Number)
}

func marksValue(marks terrain.Marks) scene.Value {
	if marks == (terrain.Marks{}) {
		return scene.Value{}
	}
	numbers := make([]int, len(marks))
	for i, mark := range marks {
		numbers[i] = int(mark)
	}
	return numbersValue(numbers)
}
