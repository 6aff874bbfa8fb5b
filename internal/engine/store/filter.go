package store

import (
	"math"
	"math/bits"
)

// filter is a query, resolved against one store.
type filter struct {
	with, without []*membership
	// changed, if there are any, must have an entity between them.
	changed  []*Set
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

// group returns a bit for each of 64 words that can hold a match.
func (f *filter) group(s *store, i int) uint64 {
	mask := s.active.present.group(i)
	if f.inactive {
		mask |= s.inactive.present.group(i)
	}
	for _, c := range f.with {
		mask &= c.present.group(i)
	}
	if len(f.changed) > 0 {
		var changed uint64
		for _, watcher := range f.changed {
			changed |= watcher.group(i)
		}
		mask &= changed
	}
	return mask
}

// groups returns how many groups of 64 words can hold a match.
func (f *filter) groups(s *store) int {
	if f.empty {
		return 0
	}
	n := (len(s.generations) + groupSize - 1) / groupSize
	for _, c := range f.with {
		n = min(n, len(c.present.summary))
	}
	return n
}

// each yields the words that hold a match, with their numbers.
func (f *filter) each(s *store, yield func(int, uint64) bool) {
	for i := range f.groups(s) {
		for group := f.group(s, i); group != 0; group &= group - 1 {
			word := i<<6 | bits.TrailingZeros64(group)
			if mask := f.word(s, word); mask != 0 && !yield(word, mask) {
				return
			}
		}
	}
}

// batches yields the matches, as batches of w.
func (f *filter) batches(w *World, yield func(Batch) bool) {
	var r runner
	more := true
	emit := func(found run) bool {
		more = yield(Batch{w: w, run: found})
		return more
	}
	f.each(w.s, func(word int, mask uint64) bool { return r.add(word, mask, emit) })
	if more {
		r.finish(emit)
	}
}

// runs appends the runs of the matches.
func (f *filter) runs(s *store, all []run) []run {
	var r runner
	emit := func(found run) bool {
		all = append(all, found)
		return true
	}
	usual := !f.inactive && len(f.without)+len(f.changed) == 0
	for i := range f.groups(s) {
		for group := f.group(s, i); group != 0; {
			word := i<<6 | bits.TrailingZeros64(group)
			if usual && word%wordsPerPage == 0 && f.fills(s, word) {
				r.finish(emit)
				emit(run{uint32(word) * 64, uint32(word)*64 + pageSize})
				group &^= (1<<wordsPerPage - 1) << (word & 63)
				continue
			}
			r.add(word, f.word(s, word), emit)
			group &= group - 1
		}
	}
	r.finish(emit)
	return all
}

// fills reports whether all entities of the page that starts at a word are active, and have the
// filter's components. Each of those columns must have that page.
func (f *filter) fills(s *store, word int) bool {
	full := s.active.present.fillsPage(word)
	for _, c := range f.with {
		full = full && c.present.fillsPage(word)
	}
	return full
}

// run is a range of slots within one page.
type run struct{ start, end uint32 }

// words yields the words that hold the run, each with the run's bits.
func (r run) words(yield func(int, uint64) bool) {
	first := int(r.start >> 6)
	last := int((r.end - 1) >> 6)
	for word := first; word <= last; word++ {
		mask := uint64(math.MaxUint64)
		if word == first {
			mask <<= r.start & 63
		}
		if word == last {
			mask &= math.MaxUint64 >> (63 - (r.end-1)&63)
		}
		if !yield(word, mask) {
			return
		}
	}
}

// runner joins the set bits of rising words into runs.
type runner struct{ open run }

// add emits the runs that have ended by the last bit of a word, for as long as emit returns true.
func (r *runner) add(word int, mask uint64, emit func(run) bool) bool {
	for mask != 0 {
		low := bits.TrailingZeros64(mask)
		length := bits.TrailingZeros64(^(mask >> low))
		start := uint32(word*64 + low)
		if start != r.open.end || start%pageSize == 0 {
			if !r.finish(emit) {
				return false
			}
			r.open.start = start
		}
		r.open.end = start + uint32(length)
		mask &^= (1<<length - 1) << low
	}
	return true
}

// finish emits the last run, if there is one.
func (r *runner) finish(emit func(run) bool) bool {
	last := r.open
	r.open = run{}
	return last.end == last.start || emit(last)
}
