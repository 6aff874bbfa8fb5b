package terrain

import "github.com/diorama-editor/diorama/internal/format/cells"

const recentBits = 8

// lookup is the variants for the terrains around a cell. The zero value is right, too: nothing for none.
type lookup struct {
	around   [3]triple
	variants []Variant
}

// triple is the terrains of three cells of a row: the outer two together, and the middle one.
type triple struct{ outer, middle uint64 }

func tripleAt(row *cells.Row, x int) triple {
	if i := x - row.X; i >= 1 && i+1 < len(row.Cells) {
		near := row.Cells[i-1 : i+2]
		return triple{uint64(near[0])<<32 | uint64(near[2]), uint64(near[1])}
	}
	return triple{uint64(row.At(x-1))<<32 | uint64(row.At(x+1)), uint64(row.At(x))}
}

// At returns the variants for a column of the middle one of three rows of terrain. The result is valid
// until the next Reset. It runs for each cell in view in each frame.
func (r *Rules) At(rows *[3]cells.Row, x int) []Variant {
	above := tripleAt(&rows[0], x)
	level := tripleAt(&rows[1], x)
	below := tripleAt(&rows[2], x)
	hash := above.outer + above.middle<<4 + level.outer<<8 + level.middle<<12 + below.outer<<16 + below.middle<<20
	found := &r.recent[hash*0x9e3779b97f4a7c15>>(64-recentBits)]
	if found.around[0] != above || found.around[1] != level || found.around[2] != below {
		var around Marks
		for place := range around {
			around[place] = int32(rows[place/3].At(x + place%3 - 1).Tile())
		}
		*found = lookup{[3]triple{above, level, below}, r.Variants(r.Wanted(around))}
	}
	return found.variants
}
