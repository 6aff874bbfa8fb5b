package store

import (
	"iter"
	"math"
	"math/bits"
	"sync/atomic"
)

// Set is a set of entity slots, for lookups in hot loops. It goes by slots alone, so an entity
// that has taken the slot of a member is a member too. The zero value is empty.
//
// An operation on a whole set passes over 4,096 empty slots in one step.
type Set struct {
	// words has a bit for each slot, and summary a bit for each word that is not zero.
	words, summary []uint64
}

// groupSize is the number of slots that one word of a summary stands for.
const groupSize = 64 * 64

func wordAt(words []uint64, i int) uint64 {
	if i < len(words) {
		return words[i]
	}
	return 0
}

func (s *Set) word(i int) uint64  { return wordAt(s.words, i) }
func (s *Set) group(i int) uint64 { return wordAt(s.summary, i) }

func (s *Set) grow(words int) {
	if len(s.words) < words {
		s.words = append(s.words, make([]uint64, words-len(s.words))...)
		s.summary = append(s.summary, make([]uint64, (words+63)/64-len(s.summary))...)
	}
}

// or adds the slots of a mask, which must not be zero, to a word.
func (s *Set) or(word int, mask uint64) {
	s.grow(word + 1)
	s.words[word] |= mask
	s.summary[word>>6] |= 1 << (word & 63)
}

// orOwned is or for one of several goroutines, each with words of its own. The set must have room.
func (s *Set) orOwned(word int, mask uint64) {
	if s.words[word] == 0 {
		atomic.OrUint64(&s.summary[word>>6], 1<<(word&63))
	}
	s.words[word] |= mask
}

// fillOwned is orOwned for whole words of one page.
func (s *Set) fillOwned(first, end int) {
	words := s.words[first:end]
	for i := range words {
		words[i] = math.MaxUint64
	}
	atomic.OrUint64(&s.summary[first>>6], (1<<len(words)-1)<<(first&63))
}

// orShared is or for one of several goroutines that may reach the same word. The set must have room.
func (s *Set) orShared(word int, mask uint64) {
	if atomic.OrUint64(&s.words[word], mask) == 0 {
		atomic.OrUint64(&s.summary[word>>6], 1<<(word&63))
	}
}

func (s *Set) andNot(word int, mask uint64) {
	if word < len(s.words) {
		s.words[word] &^= mask
		if s.words[word] == 0 {
			s.summary[word>>6] &^= 1 << (word & 63)
		}
	}
}

// fillsPage reports whether the set has every slot of the page that starts at a word.
func (s *Set) fillsPage(word int) bool {
	all := uint64(math.MaxUint64)
	for _, mask := range (*[wordsPerPage]uint64)(s.words[word:]) {
		all &= mask
	}
	return all == math.MaxUint64
}

// occupied yields the words that are not zero, with their numbers.
func (s *Set) occupied(yield func(int, uint64) bool) {
	for i, group := range s.summary {
		for ; group != 0; group &= group - 1 {
			word := i<<6 | bits.TrailingZeros64(group)
			if !yield(word, s.words[word]) {
				return
			}
		}
	}
}

// Add puts e into the set.
func (s *Set) Add(e Entity) { s.or(e.Block(), 1<<(e&63)) }

// Remove takes e out of the set.
func (s *Set) Remove(e Entity) { s.andNot(e.Block(), 1<<(e&63)) }

// Has reports whether e is in the set.
func (s *Set) Has(e Entity) bool { return s.word(e.Block())>>(e&63)&1 != 0 }

// Len counts the members.
func (s *Set) Len() (n int) {
	for _, mask := range s.occupied {
		n += bits.OnesCount64(mask)
	}
	return n
}

// Empty reports whether the set has no member.
func (s *Set) Empty() bool {
	for _, group := range s.summary {
		if group != 0 {
			return false
		}
	}
	return true
}

// Clear empties the set, and keeps its room.
func (s *Set) Clear() {
	for i, group := range s.summary {
		if group != 0 {
			clear(s.words[i<<6+bits.TrailingZeros64(group) : i<<6+bits.Len64(group)])
			s.summary[i] = 0
		}
	}
}

// Union adds the members of other.
func (s *Set) Union(other *Set) {
	s.grow(len(other.words))
	for word, mask := range other.occupied {
		s.words[word] |= mask
	}
	for i, group := range other.summary {
		s.summary[i] |= group
	}
}

// Intersect keeps only the members that other has too.
func (s *Set) Intersect(other *Set) {
	for word := range s.occupied {
		s.andNot(word, ^other.word(word))
	}
}

// Subtract keeps only the members that other lacks.
func (s *Set) Subtract(other *Set) {
	for word := range s.occupied {
		s.andNot(word, other.word(word))
	}
}

// Thin takes out every nth block of slots. Each of n successive turns takes different ones.
func (s *Set) Thin(n, turn int) {
	for word, mask := range s.occupied {
		if (word+turn)%n == 0 {
			s.andNot(word, mask)
		}
	}
}

// Covers reports whether the set has every member of other.
func (s *Set) Covers(other *Set) bool {
	for word, mask := range other.occupied {
		if mask&^s.word(word) != 0 {
			return false
		}
	}
	return true
}

// All yields the entity in each slot of the set, in the order of memory. For a free slot, that is
// a handle that is not alive. A member that the loop itself adds may or may not be yielded.
func (s *Set) All(w *World) iter.Seq[Entity] {
	return func(yield func(Entity) bool) {
		for word, mask := range s.occupied {
			for ; mask != 0; mask &= mask - 1 {
				if !yield(At(w, uint32(word<<6|bits.TrailingZeros64(mask)))) {
					return
				}
			}
		}
	}
}

var noMembers Set

// Members returns the entities that have the component of a term, active or not. The caller must
// not change the set.
func Members(w *World, t Term) *Set {
	if c, ok := w.s.find(t.key).(anyColumn); ok {
		return c.members().Members()
	}
	return &noMembers
}
