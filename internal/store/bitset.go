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
