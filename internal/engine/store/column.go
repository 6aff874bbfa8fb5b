package store

import (
	"math/bits"
	"reflect"
)

const (
	pageSize     = 1024
	wordsPerPage = pageSize / 64
)

type columnKey[T any] struct{}

func (columnKey[T]) isColumn()                          {}
func (columnKey[T]) isStructural() bool                 { return IsStructural[T]() }
func (columnKey[T]) goType() reflect.Type               { return reflect.TypeFor[T]() }
func (columnKey[T]) declarations() (read, write string) { return "Reads", "Writes" }

func (columnKey[T]) newSlot(s *store) slot {
	c := &Column[T]{clone: cloner[T]()}
	s.columns = append(s.columns, c)
	return c
}

type anyColumn interface {
	slot
	members() *membership
	drop(slot uint32)
	// prepare readies the column for writers on several goroutines.
	prepare()
}

// membership is the part of a column that does not depend on its type.
type membership struct {
	present Set
	// written holds what the running system has had write access to, and loose what has been handed
	// out for writing outside systems, since the last Reclaim.
	written, loose Set
	// watchers each collect the entities that have been written since their system last ran.
	watchers []*Set
	journals []*watch
}

func (m *membership) members() *membership { return m }

// Members returns the entities that have the component, active or not. The caller must not change the set.
func (m *membership) Members() *Set { return &m.present }

// Column holds one component of all entities.
type Column[T any] struct {
	membership
	audit
	pages []*[pageSize]T
	// backup gets a word's 64 values when the running system first has write access to one of them.
	backup []*[pageSize]T
	// kept says that the running system wants backups.
	kept  bool
	clone func(*T) T
}

// Open returns the column of T, for hot loops that reach entities by slot.
func Open[T any](w *World, write bool) *Column[T] {
	if tx := w.tx; tx != nil {
		for i := range tx.grants { // quicker than comparing keys
			if c, ok := tx.grants[i].slot.(*Column[T]); ok && (!write || tx.grants[i].write) {
				return c
			}
		}
	}
	if c, ok := w.open(columnKey[T]{}, write).(*Column[T]); ok {
		return c
	}
	return &Column[T]{}
}

// Get returns the component of a live entity for reading, or nil.
func (c *Column[T]) Get(e Entity) *T {
	if i := e.Slot(); c.present.Has(e) {
		return &c.pages[i/pageSize][i%pageSize]
	}
	return nil
}

// Block is the components of 64 entities whose slots have the same [Entity.Block]. A pass in
// the order of memory that keeps the one at hand spares itself most of the work of Get.
type Block[T any] struct {
	present uint64
	values  *[64]T
}

// Block returns the block that e is in. It is valid until a structural change.
func (c *Column[T]) Block(e Entity) (b Block[T]) {
	b.present = c.present.word(e.Block())
	if b.present != 0 {
		b.values = (*[64]T)(c.block(c.pages, e.Block()))
	}
	return b
}

// Get is [Column.Get] for an entity of the block.
func (b Block[T]) Get(e Entity) *T {
	if b.present>>(e&63)&1 == 0 {
		return nil
	}
	return &b.values[e&63]
}

// Has reports whether a live entity has the component.
func (c *Column[T]) Has(e Entity) bool { return c.present.Has(e) }

// Empty reports whether no entity has the component.
func (c *Column[T]) Empty() bool { return c.present.Empty() }

// Changed must go with each write through a pointer from Get. It is for a system that declares
// the write and has no rollback, and any of its goroutines may call it.
func (c *Column[T]) Changed(e Entity) { c.ChangedIn(e.Block(), 1<<(e&63)) }

// ChangedIn is Changed for the entities of a block that have a bit in a mask.
func (c *Column[T]) ChangedIn(block int, mask uint64) {
	if mask != 0 {
		c.written.orShared(block, mask)
	}
}

func (c *Column[T]) touch(w *World, word int, mask uint64) {
	if w.tx == nil {
		c.loose.or(word, mask)
		c.announce(word, mask)
		return
	}
	if c.written.words[word] == 0 && c.kept {
		c.save(word)
	}
	c.written.orOwned(word, mask)
}

// touchAll is touch for whole words of one page, in a system.
func (c *Column[T]) touchAll(first, end int) {
	for word := first; word < end && c.kept; word++ {
		if c.written.words[word] == 0 {
			c.save(word)
		}
	}
	c.written.fillOwned(first, end)
}

// announce tells the watchers and the journals of a write outside systems.
func (m *membership) announce(word int, mask uint64) {
	for _, watcher := range m.watchers {
		watcher.or(word, mask)
	}
	m.record(word, mask)
}

func (m *membership) announceAll(written *Set) {
	for _, watcher := range m.watchers {
		watcher.Union(written)
	}
	m.recordAll(written)
}

func (c *Column[T]) block(pages []*[pageSize]T, word int) []T {
	at := word % wordsPerPage * 64
	return pages[word/wordsPerPage][at : at+64]
}

func (c *Column[T]) save(word int) {
	if page := word / wordsPerPage; c.backup[page] == nil {
		c.backup[page] = new([pageSize]T)
	}
	live := c.block(c.pages, word)
	backup := c.block(c.backup, word)
	copy(backup, live)
	for left := c.present.words[word]; left != 0 && c.clone != nil; left &= left - 1 {
		i := bits.TrailingZeros64(left)
		backup[i] = c.clone(&live[i])
	}
}

func (c *Column[T]) keep(kept bool) { c.kept = kept }

func (c *Column[T]) prepare() {
	for i, page := range c.pages {
		if page != nil && c.backup[i] == nil && c.kept {
			c.backup[i] = new([pageSize]T)
		}
	}
}

func (c *Column[T]) commit() {
	c.announceAll(&c.written)
	c.written.Clear()
}

func (c *Column[T]) rollback() {
	if !c.kept {
		c.commit()
		return
	}
	for word := range c.written.occupied {
		copy(c.block(c.pages, word), c.block(c.backup, word))
	}
	c.recordAll(&c.written) // a cache may have seen what is undone
	c.written.Clear()
}

// Put is Add for a live entity, outside systems.
func (c *Column[T]) Put(e Entity, v T) { c.put(e.Slot(), v) }

func (c *Column[T]) put(slot uint32, v T) {
	page := int(slot / pageSize)
	for len(c.pages) <= page {
		c.pages = append(c.pages, nil)
		c.backup = append(c.backup, nil)
	}
	if c.pages[page] == nil {
		c.pages[page] = new([pageSize]T)
		c.written.grow((page + 1) * wordsPerPage)
		c.present.grow((page + 1) * wordsPerPage)
	}
	c.pages[page][slot%pageSize] = v
	c.present.Add(Entity(slot))
	c.announce(int(slot>>6), 1<<(slot&63))
}

// tag is put for a component with no fields.
func (c *Column[T]) tag(slot uint32) {
	if page := int(slot / pageSize); page >= len(c.pages) || c.pages[page] == nil || len(c.watchers)+len(c.journals) > 0 {
		c.put(slot, *new(T))
	} else {
		c.present.Add(Entity(slot))
	}
}

func (c *Column[T]) drop(slot uint32) {
	if !c.present.Has(Entity(slot)) {
		return
	}
	c.present.Remove(Entity(slot))
	c.record(int(slot>>6), 1<<(slot&63))
	var zero T
	c.pages[slot/pageSize][slot%pageSize] = zero
}

// Add gives e a component or replaces the one it has. It is a structural change.
func Add[T any](w *World, e Entity, v T) {
	if w.tx != nil {
		deferAdd(w, e, v)
	} else if Alive(w, e) {
		Open[T](w, true).put(e.Slot(), v)
	}
}

// deferAdd keeps Add's v from escaping to the heap outside systems.
func deferAdd[T any](w *World, e Entity, v T) { Defer(w, func(w *World) { Add(w, e, v) }) }

// Remove takes a component from e. It is a structural change.
func Remove[T any](w *World, e Entity) {
	if w.tx != nil {
		Defer(w, func(w *World) { Remove[T](w, e) })
	} else if Alive(w, e) {
		Open[T](w, true).drop(e.Slot())
	}
}

// Has reports whether e has a T. It needs no declaration, since that changes only at a flush.
func Has[T any](w *World, e Entity) bool {
	c, ok := w.s.find(columnKey[T]{}).(anyColumn)
	return ok && Alive(w, e) && c.members().present.Has(e)
}

// Lookup returns e's component for reading or writing, or nil.
func Lookup[T any](w *World, e Entity, write bool) *T {
	c := Open[T](w, write)
	if !Alive(w, e) || !c.Has(e) {
		return nil
	}
	if word := int(e.Slot() >> 6); w.chunk != nil && (word < w.chunk.first || word >= w.chunk.end) {
		if g := w.tx.grant(columnKey[T]{}); g != nil && g.write && (write || w.chunk.first < w.chunk.end) {
			w.refuse("reaches the %s of an entity outside its parallel chunk while it writes that component; use a pipeline", nameOf(g.key))
		}
	}
	if write {
		c.touch(w, e.Block(), 1<<(e&63))
	}
	return c.Get(e)
}
