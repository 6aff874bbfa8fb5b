package store

import (
	"math/bits"
	"reflect"
	"slices"
	"unsafe"

	"github.com/diorama-editor/diorama/internal/engine/store/deep"
)

// columnImager is the imager of a component.
type columnImager interface {
	imager
	digest() uint64
	// differing calls f with each slot of which two images have different copies.
	differing(before, after image, f func(slot uint32, was, is reflect.Value))
}

// columnImage has a block for each word of the column, or nil for an empty one.
type columnImage[T any] struct{ blocks []*blockImage[T] }

func (*columnImage[T]) isImage() {}

// blockImage is 64 components: those of an earlier time, and the few that have changed since.
type blockImage[T any] struct {
	present uint64
	base    *packed[T]
	overlay packed[T]
}

// packed holds a value for each bit of a mask.
type packed[T any] struct {
	mask   uint64
	values []T
}

func (p *packed[T]) at(bit int) *T {
	if p == nil || p.mask>>bit&1 == 0 {
		return nil
	}
	return &p.values[bits.OnesCount64(p.mask&(1<<bit-1))]
}

func (b *blockImage[T]) at(bit int) *T {
	if b.present>>bit&1 == 0 {
		return nil
	}
	if changed := b.overlay.at(bit); changed != nil {
		return changed
	}
	return b.base.at(bit)
}

// differing returns the slots of which two blocks may have different copies.
func (b *blockImage[T]) differing(other *blockImage[T]) uint64 {
	switch {
	case b == other:
		return 0
	case b.base == other.base:
		return b.overlay.mask | other.overlay.mask | (b.present ^ other.present)
	}
	return b.present | other.present
}

// columnFollower is the columnImager of a T.
type columnFollower[T any] struct {
	*Column[T]
	copier[T]
	empty blockImage[T]
	// unsaved has what has been written since the last image, and unhashed since the last digest.
	unsaved, unhashed *watch

	incidental bool
	salt, sum  uint64
	hashes     Table[uint64]
}

func (c *Column[T]) newImager(salt uint64) imager {
	_, incidental := any((*T)(nil)).(Incidental)
	return &columnFollower[T]{Column: c, copier: newCopier[T](), unsaved: c.addWatch(), unhashed: c.addWatch(), incidental: incidental, salt: salt}
}

func (f *columnFollower[T]) blocksOf(i image) []*blockImage[T] {
	if found, ok := i.(*columnImage[T]); ok {
		return found.blocks
	}
	return nil
}

func (f *columnFollower[T]) blockOf(blocks []*blockImage[T], word int) *blockImage[T] {
	if word < len(blocks) && blocks[word] != nil {
		return blocks[word]
	}
	return &f.empty
}

func (f *columnFollower[T]) take(last image) (image, int) {
	written := &f.unsaved.pending
	written.Union(&f.loose)
	before := f.blocksOf(last)
	var blocks []*blockImage[T]
	size := 0
	for word, mask := range written.occupied {
		block, blockSize := f.takeBlock(word, mask, f.blockOf(before, word))
		if block == f.blockOf(before, word) {
			continue
		}
		if blocks == nil {
			blocks = slices.Grow(slices.Clone(before), len(written.words))[:max(len(before), len(written.words))]
		}
		blocks[word] = block
		size += blockSize
	}
	written.Clear()
	if blocks == nil {
		return last, 0
	}
	return &columnImage[T]{blocks}, size + 8*len(blocks)
}

// takeBlock returns a word of the column as it is now: last, if no write has changed it.
func (f *columnFollower[T]) takeBlock(word int, written uint64, last *blockImage[T]) (*blockImage[T], int) {
	present := f.present.word(word)
	if present == 0 {
		return &f.empty, 0
	}
	live := f.block(f.pages, word)
	written &= present
	for left := written & last.present; left != 0; left &= left - 1 {
		if bit := bits.TrailingZeros64(left); f.same(&live[bit], last.at(bit)) {
			written &^= 1 << bit
		}
	}
	if written == 0 && present == last.present {
		return last, 0
	}

	fresh := packed[T]{mask: written | last.overlay.mask&present}
	rebases := 2*bits.OnesCount64(fresh.mask) > bits.OnesCount64(present)
	if rebases {
		fresh.mask = present
	}
	fresh.values = make([]T, bits.OnesCount64(fresh.mask))
	size := 96 + len(fresh.values)*int(unsafe.Sizeof(live[0]))
	for i, left := 0, fresh.mask; left != 0; i, left = i+1, left&(left-1) {
		if bit := bits.TrailingZeros64(left); written>>bit&1 == 0 {
			fresh.values[i] = *last.at(bit)
		} else {
			size += f.copy(&fresh.values[i], &live[bit], last.at(bit))
		}
	}
	if rebases {
		return &blockImage[T]{present: present, base: &fresh}, size
	}
	return &blockImage[T]{present: present, base: last.base, overlay: fresh}, size
}

func (f *columnFollower[T]) restore(last, wanted image) {
	var stale Set
	stale.Union(&f.unsaved.pending)
	stale.Union(&f.loose)
	before := f.blocksOf(last)
	blocks := f.blocksOf(wanted)
	for word := 0; word < max(len(before), len(blocks)) && last != wanted; word++ {
		if mask := f.blockOf(before, word).differing(f.blockOf(blocks, word)); mask != 0 {
			stale.or(word, mask)
		}
	}
	for word, mask := range stale.occupied {
		f.restoreBlock(word, mask, f.blockOf(blocks, word))
	}
	f.unsaved.pending.Clear()
}

func (f *columnFollower[T]) restoreBlock(word int, stale uint64, wanted *blockImage[T]) {
	for left := stale &^ wanted.present; left != 0; left &= left - 1 {
		f.drop(uint32(word<<6 | bits.TrailingZeros64(left)))
	}
	stale &= wanted.present
	if stale == 0 {
		return
	}
	live := f.block(f.pages, word) // the column has had the page, and never gives one up
	for left := stale; left != 0; left &= left - 1 {
		bit := bits.TrailingZeros64(left)
		f.copy(&live[bit], wanted.at(bit), nil)
	}
	f.present.or(word, stale)
	f.announce(word, stale)
}

func (f *columnFollower[T]) digest() uint64 {
	written := &f.unhashed.pending
	if f.incidental || written.Empty() && f.loose.Empty() {
		return f.sum
	}
	written.Union(&f.loose)
	for word, mask := range written.occupied {
		live := f.block(f.pages, word)
		present := f.present.word(word)
		hashes := (*[64]uint64)(unsafe.Pointer(f.hashes.At(Entity(word << 6))))
		for ; mask != 0; mask &= mask - 1 {
			bit := bits.TrailingZeros64(mask)
			var hash uint64
			if present>>bit&1 != 0 {
				hash = f.layout.Hash(unsafe.Pointer(&live[bit]), f.salt|uint64(word<<6|bit))
			}
			f.sum += hash - hashes[bit]
			hashes[bit] = hash
		}
	}
	written.Clear()
	return f.sum
}

func (f *columnFollower[T]) differing(before, after image, yield func(slot uint32, was, is reflect.Value)) {
	old := f.blocksOf(before)
	now := f.blocksOf(after)
	for word := 0; word < max(len(old), len(now)) && before != after && !f.incidental; word++ {
		was := f.blockOf(old, word)
		is := f.blockOf(now, word)
		for mask := was.differing(is); mask != 0; mask &= mask - 1 {
			bit := bits.TrailingZeros64(mask)
			yield(uint32(word<<6|bit), reflect.ValueOf(was.at(bit)).Elem(), reflect.ValueOf(is.at(bit)).Elem())
		}
	}
}

// copier makes deep copies of a T: by its own Clone, if it has one.
type copier[T any] struct {
	layout   *deep.Layout
	ownClone func(*T) T
}

func newCopier[T any]() copier[T] { return copier[T]{deep.Of(reflect.TypeFor[T]()), cloner[T]()} }

// same reports whether an earlier copy will do for a value. One with its own Clone may change behind a pointer.
func (c copier[T]) same(value, earlier *T) bool {
	return c.ownClone == nil && c.layout.Equal(unsafe.Pointer(value), unsafe.Pointer(earlier))
}

// copy may share equal parts with like, unless that is nil. It returns the bytes that it has allocated.
func (c copier[T]) copy(to, from, like *T) (size int) {
	if c.ownClone != nil {
		*to = c.ownClone(from)
		return 0
	}
	*to = *from
	return c.layout.Detach(unsafe.Pointer(to), unsafe.Pointer(like))
}
