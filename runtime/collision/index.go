package collision

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/spatial"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/sweep"
	"github.com/diorama-editor/diorama/internal/engine/tileshape"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// index is the cache that finds the bodies near a box. It holds nothing from one tick to the next
// that could not be worked out again from the world.
type index struct {
	// mu lets systems that run together cast.
	mu      sync.Mutex
	started bool
	// restores is that count of the world, as of the last refresh.
	restores uint64
	journal  store.Journal
	descent  tree.Descent

	bodies store.Table[body]
	grid   spatial.Grid
	// members holds the bodies. unsettled has those that have changed since the tick began, and
	// unsensed the slots that have changed since the sensors last looked.
	members, unsettled, unsensed store.Set

	found   []store.Entity
	points  []geom.Vec2
	scratch pieces
	probe   sweep.Arena
}

func indexOf(w *ecs.World) *index { return store.Cache[index]((*store.World)(w)) }

// needed reports whether the world has, or has had, anything for the systems to do.
func (x *index) needed(w *ecs.World) bool {
	has := func(term ecs.Term) bool { return !store.Members((*store.World)(w), store.Term(term)).Empty() }
	return x.started || has(ecs.With[Collider]()) || has(ecs.With[Character]())
}

// columns is a system's view of what bodies are made of.
type columns struct {
	world      *ecs.World
	shapes     *store.Column[shape.Shape]
	colliders  *store.Column[Collider]
	characters *store.Column[Character]
	layers     *store.Column[tiles.Map]
}

func openColumns(w *ecs.World) columns {
	inner := (*store.World)(w)
	store.Open[transform.Transform](inner, false) // a system that may not read it fails before the index is touched
	return columns{
		world:      w,
		shapes:     store.Open[shape.Shape](inner, false),
		colliders:  store.Open[Collider](inner, false),
		characters: store.Open[Character](inner, false),
		layers:     store.Open[tiles.Map](inner, false),
	}
}

// refresh brings the index up to date.
func (x *index) refresh(c *columns) {
	w := (*store.World)(c.world)
	if !x.started {
		x.started = true
		x.grid.Coarseness = 1
		for _, term := range append(Access(), ecs.With[tree.Link](), ecs.With[ecs.Active]()) {
			x.journal.Watch(w, store.Term(term))
		}
	}
	if x.restores != store.Restores(w) { // the sensors may not have looked yet at the time that is back
		x.restores = store.Restores(w)
		x.unsensed.Union(&x.members)
	}
	if x.journal.Idle(w) {
		return
	}
	changed := x.journal.Take(w)
	x.descent.Extend(tree.Of(c.world), changed)
	for e := range changed.All(w) {
		if x.members.Has(e) || c.colliders.Has(e) || c.characters.Has(e) || c.layers.Has(e) {
			x.update(c, ecs.Entity(e))
		}
	}
}

// update makes the body in an entity's slot what the entity is now.
func (x *index) update(c *columns, e ecs.Entity) {
	slot := store.Entity(e)
	b := x.bodies.At(slot)
	x.unsensed.Add(slot)
	if b.entity != e {
		b.start.Set = false
	}
	b.entity = e
	if !c.world.IsActive(e) || !x.place(c, b) {
		b.entity = 0
		x.members.Remove(slot)
		x.unsettled.Remove(slot)
		x.grid.Remove(slot)
		return
	}
	x.members.Add(slot)
	x.unsettled.Add(slot)
	x.grid.Put(slot, 0, b.swept())
}

// place makes the figures of a body, and reports whether it has any.
func (x *index) place(c *columns, b *body) bool {
	slot := store.Entity(b.entity)
	layer := c.layers.Get(slot)
	b.describe(c.colliders.Get(slot), c.characters.Get(slot), layer)
	b.toWorld = transform.Compose(c.world, b.entity)
	b.Reset()
	if b.tiled {
		b.box = b.toWorld.Bounds(tileshape.Bounds(layer))
		return isFinite(b.box.Size())
	}
	own := c.shapes.Get(slot)
	if own == nil || !b.solid && !b.sensor && !b.character {
		return false
	}
	x.points = addShape(&b.Arena, own, b.toWorld, x.points)
	if len(b.Figures) == 0 {
		return false
	}
	b.box = boxOf(b.Figures)
	if b.character && len(b.Figures) > 1 {
		corners := b.box.Corners()
		b.Reset()
		b.AddPolygon(corners[:])
	}
	return isFinite(b.box.Size())
}

func isFinite(v geom.Vec2) bool { return math.Abs(v.X)+math.Abs(v.Y) < math.Inf(1) }

// find returns the body of an entity, or nil.
func (x *index) find(e ecs.Entity) *body {
	if slot := store.Entity(e); e != 0 && x.members.Has(slot) && x.bodies.Get(slot).entity == e {
		return x.bodies.Get(slot)
	}
	return nil
}

// near yields the bodies that have touched an area in this tick, in the order of queries. Loops cannot nest.
func (x *index) near(area geom.Rect) iter.Seq[*body] {
	return func(yield func(*body) bool) {
		x.search(area)
		for _, e := range x.found {
			if !yield(x.bodies.Get(e)) {
				return
			}
		}
	}
}

func (x *index) search(area geom.Rect) {
	x.found = x.grid.AppendTouching(x.found[:0], func(spatial.Space) geom.Rect { return sweep.Grown(area, sweep.Tolerance) })
	slices.SortFunc(x.found, func(a, b store.Entity) int { return cmp.Compare(a.Slot(), b.Slot()) })
}

// bodies is the system that notes where each body is as a tick begins. So what is moved between
// ticks is teleported.
type bodies struct{}

func (bodies) Spec() schedule.Spec {
	return schedule.Spec{Name: "diorama.Bodies", Phase: schedule.Pre, First: true, Uses: Access()}
}

func (bodies) Run(c *schedule.Context) error {
	x := indexOf(c.World)
	x.mu.Lock()
	defer x.mu.Unlock()
	if !x.needed(c.World) {
		return nil
	}
	view := openColumns(c.World)
	x.refresh(&view)
	for slot := range x.unsettled.All((*store.World)(c.World)) {
		b := x.bodies.Get(slot)
		b.start = opt.Of(b.toWorld.Origin)
		x.grid.Put(slot, 0, b.box)
	}
	x.unsettled.Clear()
	return nil
}
