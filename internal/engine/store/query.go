package store

import (
	"math/bits"
	"slices"
)

// Batch is a run of matching entities whose components lie side by side in memory.
type Batch struct {
	w *World
	run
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
	if sure && (b.start|b.end)&63 == 0 && write {
		c.touchAll(int(b.start>>6), int(b.end>>6))
	} else if !sure || write {
		for word, mask := range b.words {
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

// Query yields the entities that match all terms.
func Query(w *World, terms []Term, yield func(Batch) bool) {
	var with, without [8]*membership
	f := filter{with: with[:0], without: without[:0]}.resolve(w, terms)
	f.batches(w, yield)
}

// Matches reports whether Query would yield a live entity.
func Matches(w *World, terms []Term, e Entity) bool {
	var with, without [8]*membership
	f := filter{with: with[:0], without: without[:0]}.resolve(w, terms)
	return !f.empty && f.word(w.s, e.Block())>>(e&63)&1 != 0
}

// MatchesMore reports whether Query would yield more than n entities.
func MatchesMore(w *World, terms []Term, n int) bool {
	var with, without [8]*membership
	f := filter{with: with[:0], without: without[:0]}.resolve(w, terms)
	f.each(w.s, func(_ int, mask uint64) bool {
		n -= bits.OnesCount64(mask)
		return n >= 0
	})
	return n < 0
}

// resolve adds the terms of a query that w makes.
func (f filter) resolve(w *World, terms []Term) filter {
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
	return f
}

// WritesInChunk reports whether w is one of several parallel chunks that may write a term's component.
func WritesInChunk(w *World, t Term) bool {
	g := w.chunkGrant(t.key)
	return g != nil && g.write
}

func (w *World) chunkGrant(k key) *grant {
	if w.chunk == nil {
		return nil
	}
	return w.tx.grant(k)
}
