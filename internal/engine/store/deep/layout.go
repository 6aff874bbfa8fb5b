// Package deep copies, compares and hashes Go values with what their slices and maps hold,
// unexported fields included. It follows no pointer, interface, function or channel.
package deep

import (
	"reflect"
	"sync"
	"unsafe"
)

// Layout says where the parts of a type lie in memory, so that most work needs no reflection.
type Layout struct {
	size uintptr
	// numbers are the stretches of numbers and bools, without padding. opaque are those of pointers and their kin.
	numbers, opaque []span
	// hashed is numbers without those that follow from others.
	hashed     []span
	texts      []uintptr
	containers []container
}

type span struct{ offset, size uintptr }

// container is a slice or a map.
type container struct {
	offset uintptr
	goType reflect.Type
}

// layouts maps types to their layouts.
var layouts sync.Map

// Of returns the layout of a type.
func Of(t reflect.Type) *Layout {
	known, ok := layouts.Load(t)
	if !ok {
		l := &Layout{size: t.Size()}
		l.add(t, 0, true)
		known, _ = layouts.LoadOrStore(t, l)
	}
	return known.(*Layout)
}

func (l *Layout) add(t reflect.Type, offset uintptr, hashed bool) {
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			l.add(t.Field(i).Type, offset+t.Field(i).Offset, hashed && t.Field(i).Tag.Get("hash") != "-")
		}
	case reflect.Array:
		if Of(t.Elem()).isPlain() {
			l.addNumbers(span{offset, t.Size()}, hashed)
			return
		}
		for i := range uintptr(t.Len()) {
			l.add(t.Elem(), offset+i*t.Elem().Size(), hashed)
		}
	case reflect.String:
		l.texts = append(l.texts, offset)
	case reflect.Slice, reflect.Map:
		l.containers = append(l.containers, container{offset, t})
	case reflect.Pointer, reflect.UnsafePointer, reflect.Interface, reflect.Func, reflect.Chan:
		l.opaque = join(l.opaque, span{offset, t.Size()})
	default:
		l.addNumbers(span{offset, t.Size()}, hashed)
	}
}

func (l *Layout) addNumbers(s span, hashed bool) {
	l.numbers = join(l.numbers, s)
	if hashed {
		l.hashed = join(l.hashed, s)
	}
}

func join(spans []span, next span) []span {
	if last := len(spans) - 1; last >= 0 && spans[last].offset+spans[last].size == next.offset {
		spans[last].size += next.size
		return spans
	}
	return append(spans, next)
}

// isPlain reports whether the type is numbers from end to end.
func (l *Layout) isPlain() bool {
	return l.size == 0 || len(l.numbers) == 1 && l.numbers[0].size == l.size
}

func (s span) of(p unsafe.Pointer) []byte {
	return unsafe.Slice((*byte)(unsafe.Add(p, s.offset)), s.size)
}

// of returns the container within a value, which can be read and set even if it is unexported.
func (c container) of(p unsafe.Pointer) reflect.Value {
	return reflect.NewAt(c.goType, unsafe.Add(p, c.offset)).Elem()
}

// item returns the address of an item of a slice.
func (l *Layout) item(slice reflect.Value, i int) unsafe.Pointer {
	return unsafe.Add(slice.UnsafePointer(), uintptr(i)*l.size)
}
