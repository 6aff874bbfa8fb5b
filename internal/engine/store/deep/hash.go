package deep

import (
	"hash/maphash"
	"math/bits"
	"reflect"
	"unsafe"
)

// maxHashed is the most bytes of a slice or a string that count, so that a long one costs no more than a short one.
const maxHashed = 1024

var seed = maphash.MakeSeed()

// Hash returns a hash of a value, which holds within one process. It leaves out pointers and the numbers of
// fields with the tag hash:"-". It takes only the length of a map, and of a slice that holds more than numbers.
func (l *Layout) Hash(p unsafe.Pointer, salt uint64) uint64 {
	sum := salt
	for _, s := range l.hashed {
		sum = mix(sum, maphash.Bytes(seed, s.of(p)))
	}
	for _, offset := range l.texts {
		if text := *(*string)(unsafe.Add(p, offset)); text != "" {
			sum = mix(sum+uint64(offset), maphash.String(seed, text[:min(len(text), maxHashed)]))
		}
	}
	for _, c := range l.containers {
		v := c.of(p)
		sum = mix(sum, uint64(v.Len()))
		if v.Kind() == reflect.Slice && v.Len() > 0 && Of(c.goType.Elem()).isPlain() {
			start := span{size: min(uintptr(v.Len())*c.goType.Elem().Size(), maxHashed)}
			sum = mix(sum, maphash.Bytes(seed, start.of(v.UnsafePointer())))
		}
	}
	return mix(sum, salt)
}

func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0x9e3779b97f4a7c15, b^0xd6e8feb86659fd93)
	return high ^ low
}
