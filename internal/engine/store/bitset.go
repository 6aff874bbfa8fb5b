package store

// bitset has a bit for each entity slot. Bits past its end are clear.
type bitset []uint64

func (b bitset) has(i uint32) bool { return int(i>>6) < len(b) && b[i>>6]&(1<<(i&63)) != 0 }

func (b bitset) word(i int) uint64 {
	if i < len(b) {
		return b[i]
	}
	return 0
}

func (b *bitset) grow(words int) {
	if len(*b) < words {
		*b = append(*b, make(bitset, words-len(*b))...)
	}
}

func (b *bitset) set(i uint32) {
	b.grow(int(i>>6) + 1)
	(*b)[i>>6] |= 1 << (i & 63)
}

func (b bitset) clear(i uint32) {
	if int(i>>6) < len(b) {
		b[i>>6] &^= 1 << (i & 63)
	}
}

// Set is a set of live entities, for lookups in hot loops. The zero value is empty.
type Set struct{ bits bitset }

// Add puts e into the set.
func (s *Set) Add(e Entity) { s.bits.set(e.Slot()) }

// Has reports whether e is in the set.
func (s *Set) Has(e Entity) bool { return s.bits.has(e.Slot()) }

// Clear empties the set, and keeps its room.
func (s *Set) Clear() { clear(s.bits) }

// AddAll puts in every entity that has the component of a term, active or not.
func (s *Set) AddAll(w *World, t Term) {
	if c, ok := w.s.find(t.key).(anyColumn); ok {
		s.bits.grow(len(c.members().present))
		for i, word := range c.members().present {
			s.bits[i] |= word
		}
	}
}
