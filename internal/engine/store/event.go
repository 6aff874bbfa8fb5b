package store

import (
	"reflect"
	"slices"
)

type queueKey[T any] struct{}

func (queueKey[T]) isStructural() bool                 { return IsStructural[T]() }
func (queueKey[T]) goType() reflect.Type               { return reflect.TypeFor[T]() }
func (queueKey[T]) declarations() (read, write string) { return "Receives", "Sends" }

func (queueKey[T]) newSlot(s *store) slot {
	q := &queue[T]{}
	s.queues = append(s.queues, q)
	return q
}

type anyQueue interface {
	slot
	// end numbers the event after the last committed one.
	end() uint64
	expire()
}

// queue holds the events of the last tick and of this one.
type queue[T any] struct {
	events []T
	// first numbers events[0]. Those before old are the last tick's; those from committed on,
	// the running system's.
	first          uint64
	old, committed int
}

func (q *queue[T]) end() uint64 { return q.first + uint64(q.committed) }
func (q *queue[T]) commit()     { q.committed = len(q.events) }
func (q *queue[T]) rollback()   { q.events = slices.Delete(q.events, q.committed, len(q.events)) }

func (q *queue[T]) expire() {
	q.events = slices.Delete(q.events, 0, q.old)
	q.first += uint64(q.old)
	q.old = len(q.events)
	q.committed = len(q.events)
}

// BeginTick drops the events that every system has had a whole tick to receive, and calls Reclaim.
func BeginTick(w *World) {
	w.s.ticks++
	Reclaim(w)
	for _, q := range w.s.queues {
		q.expire()
	}
}

// Ticks returns the number of ticks that have begun.
func Ticks(w *World) uint64 { return w.s.ticks }

// eventGrant holds even exclusive systems to their declarations, since these make edges.
func (w *World) eventGrant(k key, send bool) *grant {
	g := w.tx.grant(k)
	if send && (g == nil || !g.write) {
		w.refuse("sends %[1]s but does not declare it; add ecs.Sends[%[1]s]() to its Uses", nameOf(k))
	}
	if !send && (g == nil || !g.read) {
		w.refuse("receives %[1]s but does not declare it; add ecs.Receives[%[1]s]() to its Uses", nameOf(k))
	}
	return g
}

// SendEvent adds an event to the queue of its type.
func SendEvent[T any](w *World, event T) {
	if w.tx == nil {
		q := w.s.slot(queueKey[T]{}).(*queue[T])
		q.events = append(q.events, event)
		q.commit()
		return
	}
	q := w.eventGrant(queueKey[T]{}, true).slot.(*queue[T])
	if w.chunk != nil {
		sendLater(w.chunk, q, event)
		return
	}
	q.events = append(q.events, event)
}

func sendLater[T any](c *chunk, q *queue[T], event T) {
	c.sends = append(c.sends, func() { q.events = append(q.events, event) })
}

// Events returns, in a system, the events that it has not received yet, and otherwise those sent
// since the latest tick began.
func Events[T any](w *World) []T {
	if w.tx == nil {
		q := w.s.slot(queueKey[T]{}).(*queue[T])
		return slices.Clip(q.events[q.old:])
	}
	g := w.eventGrant(queueKey[T]{}, false)
	q := g.slot.(*queue[T])
	return slices.Clip(q.events[max(g.cursor, q.first)-q.first : q.committed])
}
