package view

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/spatial"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/internal/engine/treepass"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/runtime/ui"
)

// Index finds the entities that may show in a window, without looking at the others. It follows
// the world by itself, and is for use outside systems.
type Index struct {
	// editing says that it also has what only the editor shows, such as shapes and empty entities.
	editing bool
	world   *ecs.World
	// assets, at a revision, is what the boxes were measured with.
	assets   *assets.Library
	revision int
	kinds    []indexedKind

	// reshaped tells of entities whose boxes may have changed, and rehomed of those whose spaces may have.
	reshaped, rehomed store.Journal
	descent           tree.Descent
	outline           treepass.Outline
	// onCanvas holds the canvases and their descendants, which are in no grid. For the others,
	// parallax has the nearest entity with that component.
	onCanvas store.Set
	parallax store.Table[spatial.Space]
	grid     spatial.Grid

	// restless holds entities that have changed while in view. They are in no grid, and every Find
	// returns them, which is cheaper than moving them in each frame. turn counts the updates.
	restless store.Set
	turn     int

	touching []store.Entity
	// found is the answer of Find, and inView has the part of that which came from the grid or is restless.
	found, inView store.Set
}

type indexedKind struct {
	members *store.Set
	// reach is nil for a kind that is taken to be in view wherever it is.
	reach func(ecs.Entity) geom.Rect
}

// A world has one index for painting, and if it is edited another for tools.
type (
	paintedIndex struct{ Index }
	editedIndex  struct{ Index }
)

// Painted returns the index of what a stage's game draws.
func Painted(s *stage.Stage) *Index {
	x := &store.Cache[paintedIndex]((*store.World)(s.World)).Index
	x.update(s)
	return x
}

// edited returns the index of all entities of a stage.
func edited(s *stage.Stage) *Index {
	x := &store.Cache[editedIndex]((*store.World)(s.World)).Index
	x.editing = true
	x.update(s)
	return x
}

// coarseness suits a window that is many sprites wide.
const coarseness = 2

var linkTerm = store.Term(ecs.With[tree.Link]())

func (x *Index) watch(s *stage.Stage) {
	w := (*store.World)(s.World)
	x.world = s.World
	x.grid.Coarseness = coarseness
	x.rehomed.Watch(w, linkTerm, store.Term(ecs.With[ui.Canvas]()), store.Term(ecs.With[render.Parallax]()))
	x.reshaped.Watch(w, store.Term(ecs.With[transform.Transform]()))
	for _, kind := range s.Drawables {
		if kind.Reach == nil || kind.EditorOnly && !x.editing {
			continue
		}
		x.reshaped.Watch(w, store.Term(kind.Term))
		for _, input := range kind.Inputs {
			x.reshaped.Watch(w, store.Term(input))
		}
	}
}

func (x *Index) openKinds(s *stage.Stage) {
	w := (*store.World)(s.World)
	x.assets = s.Assets
	x.revision = s.Assets.Revision()
	x.kinds = nil
	for _, kind := range s.Drawables {
		if kind.EditorOnly && !x.editing {
			continue
		}
		store.Provide(w, store.Term(kind.Term))
		indexed := indexedKind{members: store.Members(w, store.Term(kind.Term))}
		if kind.Reach != nil {
			indexed.reach = kind.Reach(s.World, s.Assets)
		}
		x.kinds = append(x.kinds, indexed)
	}
}

func (x *Index) update(s *stage.Stage) {
	w := (*store.World)(s.World)
	if x.world == nil {
		x.watch(s)
	}
	stale := x.reshaped.Take(w)
	if x.assets != s.Assets || x.revision != s.Assets.Revision() {
		x.openKinds(s)
		stale.Union(store.Members(w, linkTerm))
	}
	rehomed := x.rehomed.Take(w)
	stale.Union(rehomed)
	rehomed.Intersect(store.Members(w, linkTerm))
	x.descent.Extend(tree.Of(x.world), rehomed)
	x.findSpaces(rehomed)
	stale.Union(rehomed)
	x.setAside(stale)
	x.measure(stale)
}

// patience is the number of updates after which a restless entity is measured, to see whether it has left the view.
const patience = 16

// setAside moves the entities that were in view from stale to restless. It puts into stale those
// that have come to rest, and those whose turn it is to be measured.
func (x *Index) setAside(stale *store.Set) {
	w := (*store.World)(x.world)
	x.turn++
	x.inView.Intersect(stale)
	x.inView.Thin(patience, x.turn)
	stale.Union(&x.restless)
	stale.Subtract(&x.inView)
	x.inView.Subtract(&x.restless)
	for e := range x.inView.All(w) {
		x.grid.Remove(e)
	}
	x.restless.Subtract(stale)
	x.restless.Union(&x.inView)
	x.inView.Clear()
}

// findSpaces brings onCanvas and parallax up to date for some live entities.
func (x *Index) findSpaces(entities *store.Set) {
	w := (*store.World)(x.world)
	t := tree.Of(x.world)
	canvases := store.Open[ui.Canvas](w, false)
	parallaxes := store.Open[render.Parallax](w, false)
	for _, n := range x.outline.Of(x.world, entities) {
		e := store.Entity(n.Entity)
		parent := store.Entity(t.Parent(n.Entity))
		if canvases.Has(e) || parent != 0 && x.onCanvas.Has(parent) {
			x.onCanvas.Add(e)
		} else {
			x.onCanvas.Remove(e)
		}
		switch own := x.parallax.At(e); {
		case parallaxes.Has(e):
			*own = spatial.Space(e)
		case parent != 0:
			*own = *x.parallax.Get(parent)
		default:
			*own = 0
		}
	}
}

// measure puts some entities into the grid, or takes them out.
func (x *Index) measure(entities *store.Set) {
	w := (*store.World)(x.world)
	transforms := store.Open[transform.Transform](w, false)
	for e := range entities.All(w) {
		t := transforms.Get(e)
		if t == nil || x.onCanvas.Has(e) {
			x.grid.Remove(e)
		} else if box, shows := x.reach(e); shows {
			x.grid.Put(e, *x.parallax.Get(e), t.World.Bounds(box))
		} else {
			x.grid.Remove(e)
		}
	}
}

// reach returns a box that holds all that an entity shows, in its own space. For the editor, that
// includes its origin.
func (x *Index) reach(e store.Entity) (box geom.Rect, shows bool) {
	shows = x.editing
	for i := range x.kinds {
		kind := &x.kinds[i]
		if kind.reach == nil || !kind.members.Has(e) {
			continue
		}
		if own := kind.reach(ecs.Entity(e)); shows {
			box = box.Union(own)
		} else {
			box = own
			shows = true
		}
	}
	return box, shows
}

var everywhere = geom.Rect{Min: geom.V(math.Inf(-1), math.Inf(-1)), Max: geom.V(math.Inf(1), math.Inf(1))}

// Find returns the active entities that may show in a window, given the map from each space to
// that window. The set is the caller's until the next call.
func (x *Index) Find(window geom.Rect, toWindow func(ui.Space) geom.Affine) *store.Set {
	w := (*store.World)(x.world)
	x.touching = x.grid.AppendTouching(x.touching[:0], func(space spatial.Space) geom.Rect {
		fromWindow, ok := toWindow(ui.SpaceOf(x.world, ecs.Entity(space))).Invert()
		if !ok {
			return everywhere
		}
		return fromWindow.Bounds(window)
	})
	x.found.Clear()
	for _, e := range x.touching {
		x.found.Add(e)
	}
	x.found.Union(&x.restless)
	x.inView.Union(&x.found)
	x.found.Union(&x.onCanvas)
	x.found.Union(store.Members(w, store.Term(ecs.With[ui.TextInput]()))) // whose letters are not those of its text
	for _, kind := range x.kinds {
		if kind.reach == nil {
			x.found.Union(kind.members)
		}
	}
	x.found.Intersect(store.Members(w, store.Term(ecs.With[ecs.Active]())))
	store.Cache[mask](w).apply(x.world, &x.found)
	return &x.found
}
