package store

import "reflect"

type resourceKey[T any] struct{}

func (resourceKey[T]) isStructural() bool                 { return IsStructural[T]() }
func (resourceKey[T]) goType() reflect.Type               { return reflect.TypeFor[T]() }
func (resourceKey[T]) newSlot(*store) slot                { return &resource[T]{clone: cloner[T]()} }
func (resourceKey[T]) declarations() (read, write string) { return "ReadsResource", "WritesResource" }

type resource[T any] struct {
	audit
	value, backup T
	saved         bool
	// written says that it has been handed out for writing since the last checkpoint.
	written bool
	clone   func(*T) T
}

func (r *resource[T]) commit() { r.saved = false }

func (r *resource[T]) rollback() {
	if r.saved {
		r.value = r.backup
		r.saved = false
	}
}

// save keeps the value for rollback, once in a run.
func (r *resource[T]) save() {
	if r.saved {
		return
	}
	r.saved = true
	r.backup = r.value
	if r.clone != nil {
		r.backup = r.clone(&r.value)
	}
}

// Resource returns the world's one T, which starts as the zero value.
func Resource[T any](w *World, write bool) *T {
	var found slot
	if write {
		found = w.mayWrite(resourceKey[T]{})
	} else {
		found = w.open(resourceKey[T]{}, false)
	}
	r, ok := found.(*resource[T])
	if !ok {
		return new(T)
	}
	if write {
		r.written = true
	}
	// A system that may write the resource can do so through either pointer.
	if tx := w.tx; tx != nil && tx.rollsBack && w.chunk == nil && tx.writes(resourceKey[T]{}) {
		r.save()
	}
	return &r.value
}
