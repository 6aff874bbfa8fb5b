package spatial

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/geom"
)

// level is a hash table of the boxes of one space and scale, by their cells. Its lists run through
// the nodes, so that moving a box allocates nothing.
type level struct {
	levelKey
	// reach is a length that no side of a box passes, and perUnit the inverse of a cell's side.
	reach, perUnit float64
	// buckets has a length that is a power of two.
	buckets []*node
	count   int
}

const minBuckets = 16

func newLevel(key levelKey, coarseness int) *level {
	l := &level{levelKey: key, buckets: make([]*node, minBuckets)}
	l.reach = math.Ldexp(1, key.scale)
	l.perUnit = math.Ldexp(1, -key.scale-coarseness)
	return l
}

// lastCell is the column or row that also takes everything beyond it.
const lastCell = 1 << 30

func (l *level) cellOf(p geom.Vec2) cell {
	if l.scale == maxScale {
		return cell{}
	}
	return cell{clamped(p.X * l.perUnit), clamped(p.Y * l.perUnit)}
}

func clamped(position float64) int32 {
	switch {
	case position > lastCell:
		return lastCell
	case position > -lastCell:
		return int32(math.Floor(position))
	default:
		return -lastCell
	}
}

// bucket gives the cells of a row neighbouring buckets.
func (l *level) bucket(c cell) **node {
	const golden = 0x9e3779b97f4a7c15
	row := uint64(c.y) * golden >> 32
	return &l.buckets[(row+uint64(c.x))&uint64(len(l.buckets)-1)]
}

func (l *level) add(n *node) {
	l.count++
	switch size := len(l.buckets); {
	case l.count > size:
		l.rehash(2 * size)
	case l.count < size/64:
		l.rehash(max(size/16, minBuckets))
	}
	n.level = l
	l.link(n)
}

func (l *level) link(n *node) {
	first := l.bucket(n.cell)
	n.previous = nil
	n.next = *first
	if n.next != nil {
		n.next.previous = n
	}
	*first = n
}

func (l *level) remove(n *node) {
	if n.previous != nil {
		n.previous.next = n.next
	} else {
		*l.bucket(n.cell) = n.next
	}
	if n.next != nil {
		n.next.previous = n.previous
	}
	n.level = nil
	l.count--
}

func (l *level) rehash(size int) {
	old := l.buckets
	l.buckets = make([]*node, size)
	for _, n := range old {
		for n != nil {
			next := n.next
			l.link(n)
			n = next
		}
	}
}

func (l *level) appendTouching(found []store.Entity, area geom.Rect) []store.Entity {
	first := l.cellOf(area.Min.Sub(geom.V(l.reach, l.reach)))
	last := l.cellOf(area.Max)
	cells := (float64(last.x) - float64(first.x) + 1) * (float64(last.y) - float64(first.y) + 1)
	if size := area.Size(); cells > float64(len(l.buckets)) || math.IsNaN(size.X+size.Y) {
		for _, n := range l.buckets {
			for ; n != nil; n = n.next {
				if touches(n.box, area) {
					found = append(found, n.entity)
				}
			}
		}
		return found
	}
	for y := first.y; y <= last.y; y++ {
		for x := first.x; x <= last.x; x++ {
			for n := *l.bucket(cell{x, y}); n != nil; n = n.next {
				if n.cell == (cell{x, y}) && touches(n.box, area) {
					found = append(found, n.entity)
				}
			}
		}
	}
	return found
}

func touches(a, b geom.Rect) bool {
	apart := a.Min.X > b.Max.X || b.Min.X > a.Max.X || a.Min.Y > b.Max.Y || b.Min.Y > a.Max.Y
	return !apart
}
