package shape

import (
	"cmp"
	"slices"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/spatial"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// index is the cache that finds the shapes near a box. It goes by where entities are now, as
// [transform.Compose] does, so it follows the transforms of their ancestors too.
type index struct {
	// mu lets systems that run together ask.
	mu      sync.Mutex
	started bool
	journal store.Journal
	// tracked holds the shapes and their ancestors, and seen what each was at the last look.
	tracked store.Set
	seen    store.Table[state]
	moved   store.Set
	descent tree.Descent
	grid    spatial.Grid
	found   []store.Entity
}

// state is all of one entity that the box of a shape depends on.
type state struct {
	entity, parent  ecs.Entity
	position, scale geom.Vec2
	rotation        float64
	bounds          geom.Rect
	placed, shaped  bool
}

// columns is a system's view of what the index reads.
type columns struct {
	world      *store.World
	tree       *tree.Tree
	shapes     *store.Column[Shape]
	transforms *store.Column[transform.Transform]
}

func openColumns(w *ecs.World) columns {
	inner := (*store.World)(w)
	return columns{world: inner, tree: tree.Of(w), shapes: store.Open[Shape](inner, false), transforms: store.Open[transform.Transform](inner, false)}
}

func (c *columns) read(e store.Entity, s *state) {
	*s = state{entity: ecs.Entity(e), parent: c.tree.Parent(ecs.Entity(e))}
	if t := c.transforms.Get(e); t != nil {
		s.placed = true
		s.position = t.Position
		s.scale = t.Scale
		s.rotation = t.Rotation
	}
	if own := c.shapes.Get(e); own != nil {
		s.shaped = true
		s.bounds = own.Bounds()
	}
}

// appendNear appends, in the order of queries, the entities from a slot on whose shapes may touch a box.
func (x *index) appendNear(near []ecs.Entity, w *ecs.World, box geom.Rect, from uint32) []ecs.Entity {
	c := openColumns(w)
	x.mu.Lock()
	defer x.mu.Unlock()
	if !x.started {
		x.started = true
		x.grid.Coarseness = 1 // a search is about the size of a shape
		x.journal.Watch(c.world, store.Term(ecs.With[Shape]()), store.Term(ecs.With[transform.Transform]()), store.Term(ecs.With[tree.Link]()))
	}
	if !x.journal.Idle(c.world) {
		x.update(&c)
	}
	margin := geom.V(2*slack, 2*slack)
	x.found = x.grid.AppendTouching(x.found[:0], func(spatial.Space) geom.Rect {
		return geom.Rect{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}
	})
	for _, e := range x.found {
		if e.Slot() >= from {
			near = append(near, ecs.Entity(e))
		}
	}
	slices.SortFunc(near, func(a, b ecs.Entity) int { return cmp.Compare(store.Entity(a).Slot(), store.Entity(b).Slot()) })
	return near
}

// disturbed reports whether a shape may have changed since appendNear.
func (x *index) disturbed(w *ecs.World) bool {
	x.mu.Lock()
	defer x.mu.Unlock()
	return !x.journal.Idle((*store.World)(w))
}

func (x *index) update(c *columns) {
	x.moved.Clear()
	var now state
	for e := range x.journal.Take(c.world).All(c.world) {
		if !x.tracked.Has(e) && !c.shapes.Has(e) {
			continue
		}
		c.read(e, &now)
		if seen := x.seen.At(e); now != *seen {
			*seen = now
			x.moved.Add(e)
			x.tracked.Add(e)
		}
	}
	x.descent.Extend(c.tree, &x.moved)
	for e := range x.moved.All(c.world) {
		if own := c.shapes.Get(e); own != nil {
			x.trackAncestors(c, e)
			x.grid.Put(e, 0, transform.Compose((*ecs.World)(c.world), ecs.Entity(e)).Bounds(own.Bounds()))
		} else if x.tracked.Has(e) {
			x.grid.Remove(e)
		}
	}
}

func (x *index) trackAncestors(c *columns, e store.Entity) {
	for above := c.tree.Parent(ecs.Entity(e)); above != 0; above = c.tree.Parent(above) {
		if e := store.Entity(above); !x.tracked.Has(e) {
			x.tracked.Add(e)
			c.read(e, x.seen.At(e))
		}
	}
}
