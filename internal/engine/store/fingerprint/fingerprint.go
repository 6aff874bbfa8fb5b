// Package fingerprint hashes Go values, to tell within one process whether they have changed.
package fingerprint

import (
	"hash/maphash"
	"reflect"
	"sync"
	"unsafe"
)

// These limits keep the cost of a large value small. Past them, a change can be missed.
const (
	maxBytes = 1 << 20
	maxItems = 1 << 10
)

var seed = maphash.MakeSeed()

// New returns an empty hash.
func New() *maphash.Hash {
	h := new(maphash.Hash)
	h.SetSeed(seed)
	return h
}

// WriteMemory adds the bytes of an addressable value to a hash, without what they point at.
func WriteMemory(h *maphash.Hash, v reflect.Value) {
	h.Write(unsafe.Slice((*byte)(v.Addr().UnsafePointer()), v.Type().Size()))
}

// Of returns the fingerprint of an addressable value, with what its slices and maps hold. It
// follows no pointer or interface.
func Of(v reflect.Value) uint64 {
	w := walker{bytesLeft: maxBytes, itemsLeft: maxItems}
	return w.value(v)
}

type walker struct{ bytesLeft, itemsLeft int }

func (w *walker) value(v reflect.Value) uint64 {
	return mix(w.memory(v.Addr().UnsafePointer(), int(v.Type().Size())), w.contents(v))
}

func mix(a, b uint64) uint64 { return maphash.Comparable(seed, [2]uint64{a, b}) }

func (w *walker) memory(start unsafe.Pointer, size int) uint64 {
	size = min(size, w.bytesLeft)
	w.bytesLeft -= size
	return maphash.Bytes(seed, unsafe.Slice((*byte)(start), size))
}

// contents returns the fingerprint of the slices and maps that v is or holds.
func (w *walker) contents(v reflect.Value) (sum uint64) {
	t := v.Type()
	if !traitsOf(t).hasContainers {
		return 0
	}
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			sum = mix(sum, w.contents(v.Field(i)))
		}
	case reflect.Map:
		return w.entries(reflect.NewAt(t, v.Addr().UnsafePointer()).Elem()) // which can be read even if it is unexported
	default:
		if t.Kind() == reflect.Slice {
			sum = w.memory(v.UnsafePointer(), v.Len()*int(t.Elem().Size()))
		}
		for i := 0; i < v.Len() && w.itemsLeft > 0 && traitsOf(t.Elem()).hasContainers; i++ {
			w.itemsLeft--
			sum = mix(sum, w.contents(v.Index(i)))
		}
	}
	return sum
}

// entries gives each entry of a map an equal share of the limits, since their order varies.
func (w *walker) entries(m reflect.Value) uint64 {
	count := m.Len()
	sum := uint64(count)
	if count == 0 || count > w.itemsLeft {
		return sum
	}
	share := walker{bytesLeft: w.bytesLeft / count, itemsLeft: w.itemsLeft/count - 1}
	key := reflect.New(m.Type().Key()).Elem()
	value := reflect.New(m.Type().Elem()).Elem()
	left := walker{bytesLeft: w.bytesLeft, itemsLeft: w.itemsLeft - count}
	for entry := m.MapRange(); entry.Next(); {
		key.SetIterKey(entry)
		value.SetIterValue(entry)
		own := share
		sum += mix(own.value(key), own.value(value))
		left.bytesLeft -= share.bytesLeft - own.bytesLeft
		left.itemsLeft -= share.itemsLeft - own.itemsLeft
	}
	*w = left
	return sum
}

// Synchronises reports whether a type holds a mutex or an atomic value, and so may change safely
// while others read it.
func Synchronises(t reflect.Type) bool { return traitsOf(t).synchronises }

type traits struct{ hasContainers, synchronises bool }

// knownTraits maps types to their traits.
var knownTraits sync.Map

func traitsOf(t reflect.Type) traits {
	known, ok := knownTraits.Load(t)
	if !ok {
		var found traits
		found.collect(t, true, map[reflect.Type]bool{})
		known, _ = knownTraits.LoadOrStore(t, found)
	}
	return known.(traits)
}

// collect visits the types that t holds. inline is false behind a pointer.
func (found *traits) collect(t reflect.Type, inline bool, seen map[reflect.Type]bool) {
	if t.PkgPath() == "sync" || t.PkgPath() == "sync/atomic" {
		found.synchronises = true
	}
	switch t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			found.collect(t.Field(i).Type, inline, seen)
		}
	case reflect.Array:
		found.collect(t.Elem(), inline, seen)
	case reflect.Slice, reflect.Map, reflect.Pointer:
		found.hasContainers = found.hasContainers || inline && t.Kind() != reflect.Pointer
		if !seen[t] {
			seen[t] = true
			found.collect(t.Elem(), false, seen)
		}
	default:
	}
}
