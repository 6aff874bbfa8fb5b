// Package store is the engine behind package ecs: storage, access control and transactions.
//
// A component lives in pages indexed by the entity's slot, with a bit set of those who have
// it. So adding one moves nothing, pointers stay valid, a query is an AND of bit sets that
// yields runs of plain slices, and a scene loaded in order lies in memory in that order.
package store

import (
	"fmt"
	"slices"
)

// Entity is a slot in its low half and the slot's generation in its high half.
type Entity uint64

// Slot returns the index of the entity's data.
func (e Entity) Slot() uint32 { return uint32(e) }

// Block returns the number of the entity's [Block].
func (e Entity) Block() int { return int(e.Slot() >> 6) }

func (e Entity) generation() uint32 { return uint32(e >> 32) }

func entity(slot, generation uint32) Entity { return Entity(generation)<<32 | Entity(slot) }

// World is a view of a store: the whole of it, or what one system may touch.
type World struct {
	s *store
	// tx is nil outside systems. chunk is set in the parallel part of one.
	tx    *Tx
	chunk *chunk
}

type store struct {
	root World
	// generations is odd for a slot in use.
	generations []uint32
	free        []uint32
	// reserved counts the handles that systems have been given since the last flush.
	reserved int
	// ticks counts the calls of BeginTick.
	ticks uint64

	keys               []key
	slots              map[uintptr]slot
	columns            []anyColumn
	queues             []anyQueue
	active             *Column[Active]
	inactive           *Column[Inactive]
	onSpawn, onDespawn []func(*World, Entity)
	// restores counts the times that a snapshot or a checkpoint has replaced the data.
	restores uint64
	// systems holds the transactions that are no observers.
	systems []*Tx
	spy     Spy

	caches caches

	// audited names the systems that [Audit] checks.
	audited  []string
	warnings warnings
}

// NewWorld returns an empty world.
func NewWorld() *World {
	s := &store{slots: map[uintptr]slot{}}
	s.root.s = s
	s.caches.all.Store(new([]any))
	s.warnings.logged = map[string]bool{}
	s.active = Open[Active](&s.root, true)
	s.inactive = Open[Inactive](&s.root, true)
	return &s.root
}

// OnSpawn calls f for each entity that comes into the world.
func OnSpawn(w *World, f func(*World, Entity)) { w.s.onSpawn = append(w.s.onSpawn, f) }

// OnDespawn calls f for each entity just before it leaves the world.
func OnDespawn(w *World, f func(*World, Entity)) { w.s.onDespawn = append(w.s.onDespawn, f) }

// Restores counts the times that a snapshot or a checkpoint has replaced the world's data.
func Restores(w *World) uint64 { return w.s.restores }

// Alive reports whether e is in the world.
func Alive(w *World, e Entity) bool {
	return int(e.Slot()) < len(w.s.generations) && w.s.generations[e.Slot()] == e.generation() && e.generation()&1 == 1
}

// At returns the handle of the entity in a slot. For a free slot, that is not alive.
func At(w *World, slot uint32) Entity {
	if int(slot) < len(w.s.generations) {
		return entity(slot, w.s.generations[slot])
	}
	return entity(slot, 0)
}

// Count returns the number of entities.
func Count(w *World) int { return len(w.s.generations) - len(w.s.free) }

// Spawn returns a new entity. In a system it is only reserved until the next flush.
func Spawn(w *World) Entity {
	s := w.s
	if w.tx != nil {
		w.mayWrite(spawnKey{})
		w.tx.spawned++
		e := s.reserve()
		if s.spy != nil {
			s.spy.Reserved(w.tx.name, e)
		}
		return e
	}
	e := s.reserve()
	s.spawnReserved()
	return e
}

// reserve hands out the free slots from the last one back, then new ones.
func (s *store) reserve() Entity {
	s.reserved++
	if at := len(s.free) - s.reserved; at >= 0 {
		return entity(s.free[at], s.generations[s.free[at]]+1)
	}
	return entity(uint32(len(s.generations)+s.reserved-len(s.free)-1), 1)
}

// spawnReserved brings the reserved entities into the world.
func (s *store) spawnReserved() {
	var few [8]Entity
	born := few[:0]
	for ; s.reserved > 0; s.reserved-- {
		slot := uint32(len(s.generations))
		if last := len(s.free) - 1; last >= 0 {
			slot = s.free[last]
			s.free = s.free[:last]
		} else {
			s.generations = append(s.generations, 0)
		}
		s.generations[slot]++
		s.active.put(slot, Active{})
		born = append(born, entity(slot, s.generations[slot]))
	}
	for _, e := range born {
		for _, f := range s.onSpawn {
			f(&s.root, e)
		}
	}
}

// Despawn removes e and its components, unless it is gone already.
func Despawn(w *World, e Entity) {
	if w.tx != nil {
		DeferOn(w, e, Despawn)
		return
	}
	if !Alive(w, e) {
		return
	}
	s := w.s
	for _, f := range s.onDespawn {
		f(w, e)
	}
	for _, c := range s.columns {
		c.drop(e.Slot())
	}
	s.generations[e.Slot()]++
	s.free = append(s.free, e.Slot())
}

// Compact makes new entities take the free slots in rising order, so that a scene loaded
// into a used world lies in memory as it would in a new one.
func Compact(w *World) {
	slices.Sort(w.s.free)
	slices.Reverse(w.s.free)
}

// Renew makes a world with no entities give out the handles that a new one would.
func Renew(w *World) {
	if Count(w) == 0 {
		w.s.generations = nil
		w.s.free = nil
	}
}

// command is a structural change that waits for a flush. It has one of the two functions.
type command struct {
	run    func(*World)
	runOn  func(*World, Entity)
	entity Entity
}

func (c command) apply(w *World) {
	if c.run != nil {
		c.run(w)
	} else {
		c.runOn(w, c.entity)
	}
}

// Defer runs f with the whole world: at once outside a system, else at the next flush.
func Defer(w *World, f func(*World)) { w.submit(command{run: f}) }

// DeferOn is Defer for a function of one entity. Unless f is a closure, it allocates nothing.
func DeferOn(w *World, e Entity, f func(*World, Entity)) { w.submit(command{runOn: f, entity: e}) }

func (w *World) submit(c command) {
	switch {
	case w.chunk != nil:
		w.chunk.commands = append(w.chunk.commands, c)
	case w.tx != nil:
		w.tx.commands = append(w.tx.commands, c)
	default:
		c.apply(w)
	}
}

// IsActive reports whether e is alive and carries the Active tag.
func IsActive(w *World, e Entity) bool { return Alive(w, e) && w.s.active.present.Has(e) }

// SetActive flips the two tags in place, and reports whether that changed them. It is not
// rolled back, and no other system may be running.
func SetActive(w *World, e Entity, active bool) (changed bool) {
	switch s := w.s; {
	case s.active.Has(e) == active:
		return false
	case active:
		s.active.tag(e.Slot())
		s.inactive.drop(e.Slot())
	default:
		s.inactive.tag(e.Slot())
		s.active.drop(e.Slot())
	}
	return true
}

// AccessError is what a system panics with when it touches what it did not declare.
type AccessError struct{ message string }

func (e *AccessError) Error() string { return e.message }

func (w *World) refuse(format string, args ...any) {
	panic(&AccessError{w.tx.name + " " + fmt.Sprintf(format, args...)})
}
