package ecs

import (
	"iter"

	"github.com/diorama-editor/diorama/internal/engine/store"
)

// Term is one clause of a query, or one declaration of what a system touches.
type Term store.Term

// Reads matches entities that have a T, and lets a system read it.
func Reads[T any]() Term { return Term(store.ComponentTerm[T](store.Read)) }

// Writes matches entities that have a T, and lets a system read and change it.
func Writes[T any]() Term { return Term(store.ComponentTerm[T](store.Write)) }

// With matches entities that have a T, without touching it.
func With[T any]() Term { return Term(store.ComponentTerm[T](store.With)) }

// Without matches entities that have no T.
func Without[T any]() Term { return Term(store.ComponentTerm[T](store.Without)) }

// Changed is [Reads] for entities whose T was added, or handed out for writing to anyone
// else, since the system last saw them. Of several such terms, one has to hold.
func Changed[T any]() Term { return Term(store.ComponentTerm[T](store.Changed)) }

// IncludeInactive makes a query match inactive entities too.
func IncludeInactive() Term { return Term(store.ComponentTerm[Inactive](store.IncludeInactive)) }

// ReadsResource lets a system call [Resource].
func ReadsResource[T any]() Term { return Term(store.ResourceTerm[T](store.Read)) }

// WritesResource lets a system call [MutResource] and [Resource].
func WritesResource[T any]() Term { return Term(store.ResourceTerm[T](store.Write)) }

// Sends lets a system call [Send]. It runs before those that receive the type.
func Sends[T any]() Term { return Term(store.EventTerm[T](store.Send)) }

// Receives lets a system call [Events].
func Receives[T any]() Term { return Term(store.EventTerm[T](store.Receive)) }

// Spawns lets a system call [World.Spawn]. Such systems never run at the same time, which
// keeps handles the same from one run of the game to the next.
func Spawns() Term { return Term(store.SpawnTerm()) }

// Batch is a run of matching entities whose components lie side by side in memory.
type Batch store.Batch

// Len returns the number of entities, which is at least one.
func (b Batch) Len() int { return store.BatchLen(store.Batch(b)) }

// Entity returns the entity whose components are at index i of [Read] and [Write].
func (b Batch) Entity(i int) Entity { return Entity(store.BatchEntity(store.Batch(b), i)) }

// Read returns the T of each entity in the batch. The caller must not change them.
func Read[T any](b Batch) []T { return store.Slice[T](store.Batch(b), false) }

// Write returns the T of each entity in the batch, which all count as changed.
func Write[T any](b Batch) []T { return store.Slice[T](store.Batch(b), true) }

// Query yields the active entities that match all terms, in an order that is the same on
// every run. Outside a system, leave structural changes until the loop has ended.
func (w *World) Query(terms ...Term) iter.Seq[Batch] {
	return func(yield func(Batch) bool) { w.query(terms, yield) }
}

func (w *World) query(terms []Term, yield func(Batch) bool) {
	var few [8]store.Term
	inner := few[:0]
	for _, t := range terms {
		inner = append(inner, store.Term(t))
	}
	store.Query(w.inner(), inner, func(b store.Batch) bool { return yield(Batch(b)) })
}

// All yields each active entity that has a T, with a copy of it.
func All[T any](w *World) iter.Seq2[Entity, T] {
	return func(yield func(Entity, T) bool) {
		for b := range w.Query(Reads[T]()) {
			for i, component := range Read[T](b) {
				if !yield(b.Entity(i), component) {
					return
				}
			}
		}
	}
}
