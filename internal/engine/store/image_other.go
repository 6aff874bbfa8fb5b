package store

import (
	"reflect"
	"slices"
	"unsafe"
)

// resourceImager is the imager of a resource.
type resourceImager interface {
	imager
	reflected(image) reflect.Value
}

type resourceImage[T any] struct{ value T }

func (*resourceImage[T]) isImage() {}

type resourceFollower[T any] struct {
	resource *resource[T]
	copier[T]
	zero T
}

func (r *resource[T]) newImager(uint64) imager {
	r.written = true
	return &resourceFollower[T]{resource: r, copier: newCopier[T]()}
}

func (f *resourceFollower[T]) valueOf(i image) *T {
	if found, ok := i.(*resourceImage[T]); ok {
		return &found.value
	}
	return &f.zero
}

func (f *resourceFollower[T]) reflected(i image) reflect.Value {
	return reflect.ValueOf(f.valueOf(i)).Elem()
}

// holds reports whether the resource is as the last image has it. A game may keep the pointer to
// one of its own, so only a structural one can be trusted to say when it is written.
func (f *resourceFollower[T]) holds(last image) bool {
	written := f.resource.written || !IsStructural[T]()
	f.resource.written = false
	return !written || f.same(&f.resource.value, f.valueOf(last))
}

func (f *resourceFollower[T]) take(last image) (image, int) {
	if f.holds(last) {
		return last, 0
	}
	now := &resourceImage[T]{}
	size := f.copy(&now.value, &f.resource.value, f.valueOf(last))
	return now, size + int(unsafe.Sizeof(now.value))
}

func (f *resourceFollower[T]) restore(last, wanted image) {
	if !f.holds(last) || last != wanted {
		f.copy(&f.resource.value, f.valueOf(wanted), nil)
	}
}

// queueImage is a copy of a queue.
type queueImage[T any] queue[T]

func (*queueImage[T]) isImage() {}

// newImager needs no follower, since a queue is short, and an event does not change.
func (q *queue[T]) newImager(uint64) imager { return q }

func (q *queue[T]) take(last image) (image, int) {
	if old, ok := last.(*queueImage[T]); ok && len(old.events)+len(q.events) == 0 && old.first == q.first {
		return last, 0
	}
	now := queueImage[T](*q)
	now.events = slices.Clone(q.events)
	return &now, int(unsafe.Sizeof(now)) + len(q.events)*int(reflect.TypeFor[T]().Size())
}

func (q *queue[T]) restore(_, wanted image) {
	*q = queue[T]{}
	if old, ok := wanted.(*queueImage[T]); ok {
		*q = queue[T](*old)
		q.events = slices.Clone(old.events)
	}
}
