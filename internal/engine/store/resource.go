package store

import "reflect"

type resourceKey[T any] struct{}

func (resourceKey[T]) isStructural() bool                 { return IsStructural[T]() }
func (resourceKey[T]) goType() reflect.Type               { return reflect.TypeFor[T]() }
func (resourceKey[T]) newSlot(*store) slot                { return &resource[T]{clone: cloner[T]()} }
func (resourceKey[T]) declarations() (read, write string) { return "ReadsResource", "WritesResource" }

type resource[T any] struct {
	value, backup T
	saved         bool
	clone         func(*T) T
}

func (r *resource[T]) commit() { r.saved = false }

func (r *resource[T]) rollback() {
	if r.saved {
		r.value = r.backup
		r.saved = false
	}
}

// Resource returns the world's one T, which starts as the zero value.
func Resource[T any](w *World, write bool) *T {
	if !write {
		if r, ok := w.open(resourceKey[T]{}, false).(*resource[T]); ok {
			return &r.value
		}
		return new(T)
	}
	r := w.mayWrite(resourceKey[T]{}).(*resource[T])
	if w.tx != nil && w.tx.rollsBack && !r.saved {
		r.backup = r.value
		r.saved = true
		if r.clone != nil {
			r.backup = r.clone(&r.value)
		}
	}
	return &r.value
}
