package store

import (
	"sync"
)

// Journal tells a cache which entities to look at again: those whose watched components have been
// added, removed or handed out for writing. Unlike a Changed filter, it also reports a pointer
// that may still be written through. The zero value watches nothing.
//
// Whoever calls its methods must be allowed to read the watched components.
type Journal struct {
	watches []*watch
	taken   Set
	// tookLoose says that the last Take was outside any system.
	tookLoose bool
}

// watch is a journal's part in one column, so that writers of different columns share nothing.
type watch struct {
	column  *membership
	pending Set
	// muted leaves out the writes of the running system.
	muted bool
}

// Watch adds the components of some terms, for the life of the world. All their holders count as
// changed. In a system, the world must have met those components.
func (j *Journal) Watch(w *World, terms ...Term) {
	w.s.caches.watching.Lock()
	defer w.s.caches.watching.Unlock()
	for _, t := range terms {
		found := w.s.find(t.key)
		if found == nil {
			found = w.open(t.key, false)
		}
		if c, ok := found.(anyColumn); ok {
			j.watches = append(j.watches, c.members().addWatch())
		}
	}
}

func (m *membership) addWatch() *watch {
	added := &watch{column: m}
	added.pending.Union(&m.present)
	m.journals = append(m.journals, added)
	return added
}

// Take returns the entities that may have changed since the last call. The set is the caller's
// until the next call.
func (j *Journal) Take(w *World) *Set {
	j.taken.Clear()
	for _, watch := range j.watches {
		j.taken.Union(&watch.pending)
		j.taken.Union(&watch.column.written)
		if w.tx == nil || j.tookLoose {
			j.taken.Union(&watch.column.loose)
		}
		watch.pending.Clear()
	}
	j.tookLoose = w.tx == nil
	return &j.taken
}

// Idle reports whether Take would return no entity.
func (j *Journal) Idle(w *World) bool {
	for _, watch := range j.watches {
		seesLoose := w.tx == nil || j.tookLoose
		if !watch.pending.Empty() || !watch.column.written.Empty() || seesLoose && !watch.column.loose.Empty() {
			return false
		}
	}
	return true
}

// SkipOwn leaves out of the journal what the running system writes, for a cache that knows of that
// already. The system must have no rollback.
func (j *Journal) SkipOwn(w *World) {
	for _, watch := range j.watches {
		for _, g := range w.tx.grants {
			if c, ok := g.slot.(anyColumn); ok && g.write && c.members() == watch.column {
				watch.muted = true
			}
		}
	}
}

// record tells the column's journals of some slots of a word.
func (m *membership) record(word int, mask uint64) {
	for _, watch := range m.journals {
		watch.pending.or(word, mask)
	}
}

// recordAll tells the column's journals of a set of slots.
func (m *membership) recordAll(changed *Set) {
	for _, watch := range m.journals {
		if !watch.muted {
			watch.pending.Union(changed)
		}
		watch.muted = false
	}
}

// Disturb tells the column's journals of some entities, but no Changed filter. It is for a change that
// is undone before any system runs.
func (m *membership) Disturb(changed *Set) { m.recordAll(changed) }

// DisturbOne is Disturb for one entity, and for a change that no system is to notice.
func (m *membership) DisturbOne(e Entity) { m.record(e.Block(), 1<<(e&63)) }

// Reclaim says that nothing more will be written through the pointers that have been handed out
// outside systems. BeginTick does so too.
func Reclaim(w *World) {
	for _, c := range w.s.columns {
		if m := c.members(); !m.loose.Empty() {
			m.recordAll(&m.loose)
			m.loose.Clear()
		}
	}
}

// keyedJournal is the cache of [Watching].
type keyedJournal[Key any] struct {
	Journal
	start sync.Once
}

// Watching returns the world's one journal for the type Key, which watches the terms of the first
// call. A system that keeps no other cache needs no more.
func Watching[Key any](w *World, terms ...Term) *Journal {
	j := Cache[keyedJournal[Key]](w)
	j.start.Do(func() { j.Watch(w, terms...) })
	return &j.Journal
}
