package ecs

import (
	"iter"

	"github.com/diorama-editor/diorama/internal/engine/store"
)

// A handle declares an access and makes it, so that the two cannot disagree. Handles are the fields
// of a struct, which schedule.Using fills in for a system's function. They are valid while that runs.

// handle is what all handles share.
type handle struct{ bound store.Handle }

func (h handle) world() *World { return (*World)(store.HandleWorld(h.bound)) }

// Reader is the handle of [Reads].
type Reader[T any] struct{ handle }

// Term returns what the handle declares.
func (Reader[T]) Term() Term { return Reads[T]() }

// Get returns a copy of e's component, and whether it has one.
func (h Reader[T]) Get(e Entity) (T, bool) { return Get[T](h.world(), e) }

// Of returns a copy of e's component, or the zero T if it has none.
func (h Reader[T]) Of(e Entity) T {
	component, _ := h.Get(e)
	return component
}

// Has reports whether e has the component.
func (h Reader[T]) Has(e Entity) bool { return Has[T](h.world(), e) }

// All yields each active entity that has the component, with a copy of it.
func (h Reader[T]) All() iter.Seq2[Entity, T] { return All[T](h.world()) }

func (h Reader[T]) member() (*World, Term) { return h.world(), With[T]() }

// Writer is the handle of [Writes]. It reads too.
type Writer[T any] struct{ Reader[T] }

// Term returns what the handle declares.
func (Writer[T]) Term() Term { return Writes[T]() }

// Mut returns e's component for changing, or nil if it has none.
func (h Writer[T]) Mut(e Entity) *T { return Mut[T](h.world(), e) }

// ResourceReader is the handle of [ReadsResource].
type ResourceReader[T any] struct{ handle }

// Term returns what the handle declares.
func (ResourceReader[T]) Term() Term { return ReadsResource[T]() }

// Get returns the resource, which the caller must not change.
func (h ResourceReader[T]) Get() *T { return Resource[T](h.world()) }

// ResourceWriter is the handle of [WritesResource].
type ResourceWriter[T any] struct{ ResourceReader[T] }

// Term returns what the handle declares.
func (ResourceWriter[T]) Term() Term { return WritesResource[T]() }

// Mut returns the resource for changing.
func (h ResourceWriter[T]) Mut() *T { return MutResource[T](h.world()) }

// Sender is the handle of [Sends].
type Sender[T any] struct{ handle }

// Term returns what the handle declares.
func (Sender[T]) Term() Term { return Sends[T]() }

// Send passes an event on.
func (h Sender[T]) Send(event T) { Send(h.world(), event) }

// Receiver is the handle of [Receives].
type Receiver[T any] struct{ handle }

// Term returns what the handle declares.
func (Receiver[T]) Term() Term { return Receives[T]() }

// Events returns the events that the system has not yet received.
func (h Receiver[T]) Events() []T { return Events[T](h.world()) }

// Spawner is the handle of [Spawns].
type Spawner struct{ handle }

// Term returns what the handle declares.
func (Spawner) Term() Term { return Spawns() }

// Spawn is [SpawnWith].
func (h Spawner) Spawn(parts ...Part) Entity { return SpawnWith(h.world(), parts...) }

// Column is a [Reader] or a [Writer].
type Column interface{ member() (*World, Term) }

// Join yields the active entities that have the components of all the handles.
func Join(first Column, more ...Column) iter.Seq[Entity] {
	w, term := first.member()
	terms := []Term{term}
	for _, column := range more {
		_, term := column.member()
		terms = append(terms, term)
	}
	return func(yield func(Entity) bool) {
		for b := range w.Query(terms...) {
			for i := range b.Len() {
				if !yield(b.Entity(i)) {
					return
				}
			}
		}
	}
}
