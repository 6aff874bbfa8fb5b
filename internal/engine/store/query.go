package store

import (
	"math"
	"math/bits"
	"slices"
)

// Batch is a run of matching entities whose components lie side by side in memory.
type Batch struct {
	w          *World
	start, end uint32
	// matched says that it comes from the query of the running system.
	matched bool
}

// BatchLen returns the number of entities in b.
func BatchLen(b Batch) int { return int(b.end - b.start) }

// BatchEntity returns entity i of b.
func BatchEntity(b Batch, i int) Entity {
	generation := b.w.s.generations[b.start:b.end][i]
	return entity(b.start+uint32(i), generation)
}

// Slice returns the T of each entity of b, which must all have one.
func Slice[T any](b Batch, write bool) []T {
	c := Open[T](b.w, write)
	sure := b.matched && slices.Contains(b.w.tx.filter.with, &c.membership)
	if first := int(b.start >> 6); sure && (b.start|b.end)&63 == 0 && write {
		c.touchAll(first, int(b.end>>6))
	} else if !sure || write {
		for word, last := first, int((b.end-1)>>6); word <= last; word++ {
			mask := uint64(math.MaxUint64)
			if word == first {
				mask <<= b.start & 63
			}
			if word == last {
				mask &= math.MaxUint64 >> (63 - (b.end-1)&63)
			}
			if c.present.word(word)&mask != mask {
				panic("ecs: not every entity of this batch has a " + nameOf(columnKey[T]{}) + "; add it to the query, or use Get")
			}
			if write {
				c.touch(b.w, word, mask)
			}
		}
	}
	at := b.start % pageSize
	return c.pages[b.start/pageSize][at : at+b.end-b.start : at+b.end-b.start]
}

// filter is a query, resolved against one store.
type filter struct {
	with, without []*membership
	// changed, if there are any, must have an entity between them.
	changed  []*bitset
	inactive bool
	// empty says that it needs a component that no entity has ever had.
	empty bool
}

// and works on a copy, so that the slices of a caller's filter can stay on its stack.
func (f filter) and(t Term, c *membership) filter {
	_, onInactive := t.key.(columnKey[Inactive])
	switch {
	case t.role == IncludeInactive:
		f.inactive = true
	case t.role == Without && c != nil:
		f.without = append(f.without, c)
	case t.role == Without:
	case c == nil:
		f.empty = true
	default:
		f.with = append(f.with, c)
		f.inactive = f.inactive || onInactive
	}
	return f
}

func (f *filter) word(s *store, i int) uint64 {
	mask := s.active.present.word(i)
	if f.inactive {
		mask |= s.inactive.present.word(i)
	}
	for _, c := range f.with {
		mask &= c.present.word(i)
	}
	for _, c := range f.without {
		mask &^= c.present.word(i)
	}
	if len(f.changed) > 0 {
		var changed uint64
		for _, watcher := range f.changed {
			changed |= watcher.word(i)
		}
		mask &= changed
	}
	return mask
}

// all returns every word, in the room of masks.
func (f *filter) all(s *store, masks bitset) bitset {
	masks = masks[:0]
	if n := f.words(s); f.inactive || len(f.without)+len(f.changed) > 0 {
		for i := range n {
			masks = append(masks, f.word(s, i))
		}
	} else { // the usual query is quicker a column at a time
		masks = append(masks, s.active.present[:min(n, len(s.active.present))]...)
		for _, c := range f.with {
			for i, present := range c.present[:len(masks)] {
				masks[i] &= present
			}
		}
	}
	return masks
}

// words returns how many words can hold a match.
func (f *filter) words(s *store) int {
	if f.empty {
		return 0
	}
	n := (len(s.generations) + 63) / 64
	for _, c := range f.with {
		n = min(n, len(c.present))
	}
	return n
}

// runs yields the set bits of the words from first to end as batches like b, none across a page.
func runs(b Batch, first, end int, word func(int) uint64, yield func(Batch) bool) {
	for i := first; i < end; i++ {
		mask := word(i)
		if mask == math.MaxUint64 && b.end == uint32(i*64) && i%wordsPerPage != 0 && b.end > b.start {
			b.end += 64
			continue
		}
		for mask != 0 {
			low := bits.TrailingZeros64(mask)
			length := bits.TrailingZeros64(^(mask >> low))
			start := uint32(i*64 + low)
			if start != b.end || start%pageSize == 0 {
				if b.end > b.start && !yield(b) {
					return
				}
				b.start = start
			}
			b.end = start + uint32(length)
			mask &^= (1<<length - 1) << low
		}
	}
	if b.end > b.start {
		yield(b)
	}
}

// Query yields the entities that match all terms.
func Query(w *World, terms []Term, yield func(Batch) bool) {
	var with, without [8]*membership
	f := filter{with: with[:0], without: without[:0]}
	for _, t := range terms {
		if !t.IsComponent() || t.role == Changed {
			panic("ecs: Query takes terms on components; a change filter belongs in a system's Query")
		}
		if g := w.chunkGrant(t.key); g != nil && g.write && t.Accesses() && (t.role == Write || w.chunk.first < w.chunk.end) {
			w.refuse("queries %s in a parallel chunk while it writes that component; use a pipeline", t.Name())
		}
		var c *membership
		if column, ok := w.s.find(t.key).(anyColumn); ok {
			c = column.members()
		}
		f = f.and(t, c)
	}
	runs(Batch{w: w}, 0, f.words(w.s), func(i int) uint64 { return f.word(w.s, i) }, yield)
}

func (w *World) chunkGrant(k key) *grant {
	if w.chunk == nil {
		return nil
	}
	return w.tx.grant(k)
}
