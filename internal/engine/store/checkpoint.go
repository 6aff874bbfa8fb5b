package store

import (
	"reflect"
	"slices"
)

// Checkpoint is a world between two ticks, with its events in flight and what its change filters have
// yet to see. It never changes, and shares with the one before it whatever has stayed the same.
type Checkpoint struct {
	// Size is about how many bytes it does not share with the one before it.
	Size int

	ticks             uint64
	generations, free []uint32
	// images is in the order of the store's keys, and receptions in that of its transactions.
	images     []image
	receptions []reception
}

// image is what one slot held. Its type depends on the slot's, and nil stands for a new slot.
type image interface{ isImage() }

// imager follows one slot for a [Checkpointer].
type imager interface {
	// take returns what the slot holds, given the image that was last taken or restored.
	take(last image) (now image, size int)
	restore(last, wanted image)
}

// imaged is a slot that checkpoints hold.
type imaged interface{ newImager(salt uint64) imager }

// reception is what a system has yet to see.
type reception struct {
	changed []Set
	cursors []uint64
}

// Checkpointer takes and restores the checkpoints of a world, between ticks. Either costs by what
// has been written since the last.
type Checkpointer struct {
	s       *store
	imagers []imager
	columns []columnImager
	last    *Checkpoint
}

// NewCheckpointer starts following a world, for as long as that lasts.
func NewCheckpointer(w *World) *Checkpointer { return &Checkpointer{s: w.s, last: &Checkpoint{}} }

// meetSlots follows the slots that the world has got since the last call.
func (c *Checkpointer) meetSlots() {
	for _, k := range c.s.keys[len(c.imagers):] {
		var added imager
		if slot, ok := c.s.find(k).(imaged); ok {
			added = slot.newImager(uint64(len(c.imagers)) << 32)
		}
		if column, ok := added.(columnImager); ok {
			c.columns = append(c.columns, column)
		}
		c.imagers = append(c.imagers, added)
	}
}

func (p *Checkpoint) image(i int) image {
	if i < len(p.images) {
		return p.images[i]
	}
	return nil
}

// Take returns the world as it is now.
func (c *Checkpointer) Take() *Checkpoint {
	c.meetSlots()
	s := c.s
	p := &Checkpoint{ticks: s.ticks, images: make([]image, len(c.imagers))}
	p.generations = p.share(s.generations, c.last.generations)
	p.free = p.share(s.free, c.last.free)
	for i, imager := range c.imagers {
		if imager != nil {
			var size int
			p.images[i], size = imager.take(c.last.image(i))
			p.Size += size + 16
		}
	}
	for _, tx := range s.systems {
		p.receptions = append(p.receptions, tx.reception(&p.Size))
	}
	c.last = p
	return p
}

func (p *Checkpoint) share(now, last []uint32) []uint32 {
	if slices.Equal(now, last) {
		return last
	}
	p.Size += 4 * len(now)
	return slices.Clone(now)
}

// Restore makes the world what it was. It calls no hook for spawning. Caches and observers hear of
// what that changes, and systems do not.
func (c *Checkpointer) Restore(p *Checkpoint) {
	c.meetSlots()
	s := c.s
	s.ticks = p.ticks
	s.generations = append(s.generations[:0], p.generations...)
	s.free = append(s.free[:0], p.free...)
	for i, imager := range c.imagers {
		if imager != nil {
			imager.restore(c.last.image(i), p.image(i))
		}
	}
	for i, tx := range s.systems {
		var r reception
		if i < len(p.receptions) {
			r = p.receptions[i]
		}
		tx.receiveAgain(r)
	}
	c.last = p
	s.restores++
}

func (tx *Tx) reception(size *int) (r reception) {
	for _, watcher := range tx.filter.changed {
		var unseen Set
		if !watcher.Empty() {
			unseen.Union(watcher)
		}
		r.changed = append(r.changed, unseen)
		*size += 48 + 8*len(unseen.words)
	}
	for _, g := range tx.grants {
		if _, ok := g.slot.(anyQueue); ok {
			r.cursors = append(r.cursors, g.cursor)
		}
	}
	*size += 48 + 8*len(r.cursors)
	return r
}

func (tx *Tx) receiveAgain(r reception) {
	for i, watcher := range tx.filter.changed {
		watcher.Clear()
		if i < len(r.changed) {
			watcher.Union(&r.changed[i])
		}
	}
	for i := range tx.grants {
		g := &tx.grants[i]
		g.cursor = 0
		if _, ok := g.slot.(anyQueue); ok && len(r.cursors) > 0 {
			g.cursor = r.cursors[0]
			r.cursors = r.cursors[1:]
		}
	}
}

// Digest returns a hash of all components but the [Incidental] ones, which holds within one process.
// It costs by what has been written since the last call.
func (c *Checkpointer) Digest() (sum uint64) {
	c.meetSlots()
	for _, column := range c.columns {
		sum += column.digest()
	}
	return sum
}

// Incidental marks a component that tools put on entities, and that says nothing of the game.
type Incidental interface{ IsIncidental() }

// Change is a component or a resource that two checkpoints hold in different copies, which may yet be equal.
type Change struct {
	// Entity is zero for a resource.
	Entity Entity
	Term   Term
	// Before and After must not be changed. Each is the zero Value where there is none.
	Before, After reflect.Value
}

// Changes calls f with what may differ from one checkpoint to another, either of which may be nil for
// an empty world. Where a slot has gone to another entity, the old one's components go and the new one's come.
func (c *Checkpointer) Changes(before, after *Checkpoint, f func(Change)) {
	if before == nil {
		before = &Checkpoint{}
	}
	for i, imager := range c.imagers {
		term := Term{c.s.keys[i], Write}
		switch imager := imager.(type) {
		case columnImager:
			imager.differing(before.image(i), after.image(i), func(slot uint32, was, is reflect.Value) {
				old := before.at(slot)
				now := after.at(slot)
				if old != now && was.IsValid() {
					f(Change{Entity: old, Term: term, Before: was})
					was = reflect.Value{}
				}
				if was.IsValid() || is.IsValid() {
					f(Change{Entity: now, Term: term, Before: was, After: is})
				}
			})
		case resourceImager:
			if before.image(i) != after.image(i) {
				f(Change{Term: term, Before: imager.reflected(before.image(i)), After: imager.reflected(after.image(i))})
			}
		}
	}
}

func (p *Checkpoint) at(slot uint32) Entity {
	if int(slot) < len(p.generations) {
		return entity(slot, p.generations[slot])
	}
	return entity(slot, 0)
}

// Turnover returns the entities that only the first of two checkpoints has, which may be nil, and those that only the second has.
func Turnover(before, after *Checkpoint) (gone, come []Entity) {
	if before == nil {
		before = &Checkpoint{}
	}
	for slot := range uint32(max(len(before.generations), len(after.generations))) {
		old := before.at(slot)
		now := after.at(slot)
		if old != now && old.generation()&1 == 1 {
			gone = append(gone, old)
		}
		if old != now && now.generation()&1 == 1 {
			come = append(come, now)
		}
	}
	return gone, come
}
