package rank

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// Sorter puts ranks in order. It is a radix sort, which for thousands of sprites takes a fraction of
// the time of comparing them. It keeps its room between calls.
type Sorter struct {
	// keys has one for each rank.
	keys           []uint64
	entries, spare []Entry
}

// Entry stands for one of the ranks that have been sorted.
type Entry struct {
	// Index is the position of the rank.
	Index int32
	// digits holds the highest bits in which the keys differ.
	digits uint32
}

// Sort returns an entry for each rank, from the back to the front. Equal ranks keep their order.
func (s *Sorter) Sort(ranks []Rank) []Entry {
	s.entries = s.entries[:0]
	s.keys = s.keys[:0]
	for i := range ranks {
		s.entries = append(s.entries, Entry{Index: int32(i)})
		s.keys = append(s.keys, floatKey(ranks[i].y))
	}
	s.sortByKeys()
	for i := range ranks {
		s.keys[i] = uint64(ranks[i].block)
	}
	s.sortByKeys()
	for i := range ranks {
		s.keys[i] = uint64(ranks[i].order) ^ signBit
	}
	s.sortByKeys()
	return s.entries
}

const signBit = 1 << 63

// floatKey orders numbers as cmp.Compare does.
func floatKey(f float64) uint64 {
	switch {
	case math.IsNaN(f):
		return 0
	case f < 0:
		return ^math.Float64bits(f)
	default:
		return math.Float64bits(f) | signBit
	}
}

// digitBits is the width of the part of a key that one pass sorts by.
const digitBits = 11

// sortByKeys is stable.
func (s *Sorter) sortByKeys() {
	var differing uint64
	for _, key := range s.keys {
		differing |= key ^ s.keys[0]
	}
	if differing == 0 {
		return
	}
	dropped := max(bits.Len64(differing)-32, 0)
	for i, e := range s.entries {
		s.entries[i].digits = uint32(s.keys[e.Index] >> dropped)
	}
	for shift := 0; shift < bits.Len64(differing)-dropped; shift += digitBits {
		s.sortByDigit(shift)
	}
	if dropped > 0 {
		s.sortTies()
	}
}

func (s *Sorter) sortByDigit(shift int) {
	const mask = 1<<digitBits - 1
	shift &= 31 // which spares the compiler a check
	var next [mask + 1]int32
	for _, e := range s.entries {
		next[e.digits>>shift&mask]++
	}
	var total int32
	for digit, count := range &next {
		next[digit] = total
		total += count
	}
	sorted := slices.Grow(s.spare[:0], int(total))[:total]
	for _, e := range s.entries {
		digit := e.digits >> shift & mask
		sorted[next[digit]] = e
		next[digit]++
	}
	s.spare = s.entries
	s.entries = sorted
}

// sortTies orders the entries that have the same digits by their whole keys.
func (s *Sorter) sortTies() {
	for left := s.entries; len(left) > 0; {
		n := 1
		for n < len(left) && left[n].digits == left[0].digits {
			n++
		}
		if n > 1 {
			slices.SortStableFunc(left[:n], func(a, b Entry) int { return cmp.Compare(s.keys[a.Index], s.keys[b.Index]) })
		}
		left = left[n:]
	}
}
