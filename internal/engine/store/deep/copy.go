package deep

import (
	"bytes"
	"reflect"
	"unsafe"
)

// maxDepth ends a slice or a map that holds itself. What lies deeper is shared, and counts as equal.
const maxDepth = 32

// Equal reports whether two values of the layout's type are the same, bit for bit in their numbers and pointers.
func (l *Layout) Equal(a, b unsafe.Pointer) bool { return l.equal(a, b, 0) }

func (l *Layout) equal(a, b unsafe.Pointer, depth int) bool {
	for _, spans := range [...][]span{l.numbers, l.opaque} {
		for _, s := range spans {
			if !bytes.Equal(s.of(a), s.of(b)) {
				return false
			}
		}
	}
	for _, offset := range l.texts {
		if *(*string)(unsafe.Add(a, offset)) != *(*string)(unsafe.Add(b, offset)) {
			return false
		}
	}
	for _, c := range l.containers {
		if !equalContents(c.of(a), c.of(b), depth+1) {
			return false
		}
	}
	return true
}

func equalContents(a, b reflect.Value, depth int) bool {
	items := Of(a.Type().Elem())
	switch {
	case a.Len() != b.Len() || a.IsNil() != b.IsNil():
		return false
	case a.Len() == 0 || a.UnsafePointer() == b.UnsafePointer() || depth > maxDepth:
		return true
	case a.Kind() == reflect.Map:
		return equalMaps(a, b, depth)
	case items.isPlain():
		all := span{size: uintptr(a.Len()) * items.size}
		return bytes.Equal(all.of(a.UnsafePointer()), all.of(b.UnsafePointer()))
	}
	for i := range a.Len() {
		if !items.equal(items.item(a, i), items.item(b, i), depth) {
			return false
		}
	}
	return true
}

func equalMaps(a, b reflect.Value, depth int) bool {
	items := Of(a.Type().Elem())
	own := reflect.New(a.Type().Elem())
	other := reflect.New(a.Type().Elem())
	for entry := a.MapRange(); entry.Next(); {
		found := b.MapIndex(entry.Key())
		if !found.IsValid() {
			return false
		}
		own.Elem().SetIterValue(entry)
		other.Elem().Set(found)
		if !items.equal(own.UnsafePointer(), other.UnsafePointer(), depth) {
			return false
		}
	}
	return true
}

// Detach makes a shallow copy a deep one, and returns about how many bytes that has taken. Wherever
// a value like it, which may be nil, has an equal slice or map, the two share that.
func (l *Layout) Detach(copied, like unsafe.Pointer) (size int) { return l.detach(copied, like, 0) }

func (l *Layout) detach(copied, like unsafe.Pointer, depth int) (size int) {
	for _, c := range l.containers {
		own := c.of(copied)
		other := reflect.Zero(c.goType)
		if like != nil {
			other = c.of(like)
		}
		switch {
		case own.IsNil() || depth > maxDepth:
		case equalContents(own, other, depth+1):
			own.Set(other)
		case own.Kind() == reflect.Map:
			size += detachMap(own, depth+1)
		default:
			size += detachSlice(own, other, depth+1)
		}
	}
	return size
}

func detachSlice(own, like reflect.Value, depth int) (size int) {
	items := Of(own.Type().Elem())
	fresh := reflect.MakeSlice(own.Type(), own.Len(), own.Len())
	reflect.Copy(fresh, own)
	own.Set(fresh)
	for i := 0; i < own.Len() && len(items.containers) > 0; i++ {
		var other unsafe.Pointer
		if i < like.Len() {
			other = items.item(like, i)
		}
		size += items.detach(items.item(own, i), other, depth)
	}
	return size + own.Len()*int(items.size)
}

func detachMap(own reflect.Value, depth int) (size int) {
	t := own.Type()
	fresh := reflect.MakeMapWithSize(t, own.Len())
	key := reflect.New(t.Key()).Elem()
	value := reflect.New(t.Elem())
	for entry := own.MapRange(); entry.Next(); {
		key.SetIterKey(entry)
		value.Elem().SetIterValue(entry)
		size += Of(t.Elem()).detach(value.UnsafePointer(), nil, depth)
		fresh.SetMapIndex(key, value.Elem())
	}
	own.Set(fresh)
	const slack = 2 // a map is about half empty
	return size + slack*own.Len()*int(t.Key().Size()+t.Elem().Size())
}
