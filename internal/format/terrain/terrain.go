// Package terrain chooses the tiles that painted terrain shows. A choice depends on nothing but the
// terrains around a cell, its place and a seed.
package terrain

import (
	"cmp"
	"image"
	"slices"

	"github.com/diorama-editor/diorama/internal/format/cells"
)

// Marks are nine terrains, in three rows of three, with 0 for none. They are those around a cell,
// or those that a tile shows at its corners, edges and middle.
type Marks [9]int32

// Middle is the place of a cell's own terrain. A tile of a terrain that matches corners has none there.
const Middle = 4

// Sides and Corners list the other places.
var (
	Sides   = [4]int{1, 3, 5, 7}
	Corners = [4]int{0, 2, 6, 8}
)

// Clockwise lists all of those, from the top side.
var Clockwise = [8]int{1, 2, 5, 8, 7, 6, 3, 0}

// Beside returns the two sides that meet at a corner.
func Beside(corner int) (int, int) { return corner/3*3 + 1, corner%3 + 3 }

// MarksOf returns the marks of a tile, and whether it has any.
func MarksOf(numbers []int) (marks Marks, ok bool) {
	if len(numbers) != len(marks) {
		return marks, false
	}
	for i, number := range numbers {
		marks[i] = int32(number)
	}
	return marks, marks != Marks{}
}

// Mirrored returns the marks of a tile that is flipped left to right.
func (m Marks) Mirrored() Marks { return Marks{m[2], m[1], m[0], m[5], m[4], m[3], m[8], m[7], m[6]} }

// Own returns the terrain that a tile is one of: that of its middle, or else the highest at a corner.
func (m Marks) Own() int { return int(cmp.Or(m[Middle], slices.Max(m[:]))) }

// Match is which marks of a tile count. It has the values of tiles.Match.
type Match uint8

// The ways to match.
const (
	ByBoth Match = iota
	ByEdges
	ByCorners
)

// Rules are the terrains and the marked tiles of a map. The zero value has none.
type Rules struct {
	terrains []kind
	tiles    []tile
	// borders holds each terrain that has tiles which lead to another.
	borders []border
	// choices holds, for the marks that have been wanted, the best tiles as a part of variants.
	choices  map[Marks]span
	variants []Variant
	// recent holds what At has found lately, by a hash of the terrains around.
	recent [1 << recentBits]lookup
}

type kind struct {
	number int32
	match  Match
	mirror bool
}

type tile struct {
	Variant
	marks Marks
}

type border struct{ from, to int32 }

type span struct{ from, to int32 }

// Variant is a tile, and how often it is taken.
type Variant struct {
	Tile   cells.Cell
	Weight float64
}

// Reset empties the rules, and keeps their memory.
func (r *Rules) Reset() {
	r.terrains = r.terrains[:0]
	r.tiles = r.tiles[:0]
	r.borders = r.borders[:0]
	r.variants = r.variants[:0]
	clear(r.choices)
	clear(r.recent[:])
}

// AddTerrain declares a terrain, before its tiles. With mirror, those also serve flipped left to right.
func (r *Rules) AddTerrain(number int, match Match, mirror bool) {
	r.terrains = append(r.terrains, kind{int32(number), match, mirror})
}

// AddTile declares a tile that has marks.
func (r *Rules) AddTile(v Variant, marks Marks) {
	r.tiles = append(r.tiles, tile{v, marks})
	if slices.ContainsFunc(r.terrains, func(k kind) bool { return k.mirror && int(k.number) == marks.Own() }) {
		v.Tile |= cells.FlipX
		r.tiles = append(r.tiles, tile{v, marks.Mirrored()})
	}
	own := marks[Middle]
	for _, mark := range marks {
		if own != 0 && mark != 0 && mark != own && !slices.Contains(r.borders, border{own, mark}) {
			r.borders = append(r.borders, border{own, mark})
		}
	}
}

func (r *Rules) match(number int32) (Match, bool) {
	for _, k := range r.terrains {
		if k.number == number {
			return k.match, true
		}
	}
	return 0, false
}

// Wanted returns the marks that a cell's tile should have, given the terrains around it.
func (r *Rules) Wanted(around Marks) (wanted Marks) {
	own := around[Middle]
	match, known := r.match(own)
	if !known || match == ByCorners {
		for i, place := range [...]int{Middle, 5, 7, 8} {
			if match, _ := r.match(around[place]); match == ByCorners {
				wanted[Corners[i]] = around[place]
			}
		}
		return wanted
	}

	wanted[Middle] = own
	for _, side := range Sides {
		wanted[side] = r.between(own, around[side])
	}
	if match == ByEdges {
		return wanted
	}
	for _, corner := range Corners {
		switch first, second := Beside(corner); {
		case wanted[first] != own:
			wanted[corner] = wanted[first]
		case wanted[second] != own:
			wanted[corner] = wanted[second]
		default:
			wanted[corner] = r.between(own, around[corner])
		}
	}
	return wanted
}

// between returns the terrain that shows where two meet. It is the same from either side, so there
// is no seam: that of the one whose tiles do not draw the change, or none if neither's do.
func (r *Rules) between(a, b int32) int32 {
	if a == b || b == 0 {
		return b
	}
	switch aDraws, bDraws := slices.Contains(r.borders, border{a, b}), slices.Contains(r.borders, border{b, a}); {
	case aDraws && bDraws:
		return min(a, b)
	case aDraws:
		return b
	case bDraws:
		return a
	}
	return 0
}

// Variants returns the tiles that have some marks or, if there are none, come nearest. The result is
// valid until the next Reset.
func (r *Rules) Variants(wanted Marks) []Variant {
	if s, known := r.choices[wanted]; known {
		return r.variants[s.from:s.to]
	}
	start := len(r.variants)
	best := 1
	match, _ := r.match(wanted[Middle])
	for i := range r.tiles {
		score := likeness(&r.tiles[i].marks, &wanted, match)
		if score > best {
			best = score
			r.variants = r.variants[:start]
		}
		if score == best {
			r.variants = append(r.variants, r.tiles[i].Variant)
		}
	}
	if r.choices == nil {
		r.choices = map[Marks]span{}
	}
	r.choices[wanted] = span{int32(start), int32(len(r.variants))}
	return r.variants[start:]
}

// likeness is 0 for a tile that will not do at all.
func likeness(has, wanted *Marks, match Match) (score int) {
	own := wanted[Middle]
	if has[Middle] != own {
		return 0
	}
	if own == 0 {
		return cornerLikeness(has, wanted)
	}
	// Where the terrain ends counts for more than what lies beyond, and a side for more than all corners.
	at := func(place int) int {
		switch {
		case has[place] == wanted[place]:
			return 6
		case has[place] != own && wanted[place] != own:
			return 5
		}
		return 0
	}
	for i := range Sides {
		score += 25 * at(Sides[i])
		if match == ByBoth {
			score += at(Corners[i])
		}
	}
	return score + 1
}

func cornerLikeness(has, wanted *Marks) (score int) {
	shares := false
	for i, corner := range Corners {
		// Where a set cannot end, it is better to go on with the terrain beside that corner than to bring in another.
		goesOn := wanted[corner] == 0 && has[corner] == cmp.Or(wanted[Corners[i^1]], wanted[Corners[i^2]], wanted[Corners[i^3]])
		switch {
		case has[corner] == wanted[corner]:
			score += 8
			shares = shares || has[corner] != 0
		case goesOn:
			score += 2
		case has[corner] != 0 && wanted[corner] != 0:
			score++
		}
	}
	if !shares {
		return 0
	}
	return score
}

// Choose returns one of some variants for a cell, or 0 if there are none. If all weigh nothing, it is the first.
func Choose(variants []Variant, cell image.Point, seed int) cells.Cell {
	switch len(variants) {
	case 0:
		return 0
	case 1:
		return variants[0].Tile
	}
	total := 0.0
	for _, v := range variants {
		total += v.Weight
	}
	left := float64(chance(cell, seed) * total) // the conversion keeps it from being fused, which would differ by machine
	for _, v := range variants {
		left -= v.Weight
		if left < 0 {
			return v.Tile
		}
	}
	return variants[0].Tile
}

// chance returns a number from 0 up to 1. Saved levels depend on it, so it must never change.
func chance(cell image.Point, seed int) float64 {
	h := uint64(uint32(cell.X)) | uint64(uint32(cell.Y))<<32
	h += uint64(seed+1) * 0x9e3779b97f4a7c15
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	h = (h ^ h>>27) * 0x94d049bb133111eb
	return float64(uint32(h>>32)) / (1 << 32)
}
