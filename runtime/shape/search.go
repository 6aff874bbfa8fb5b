package shape

import (
	"iter"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// search is one query for shapes.
type search struct {
	world *ecs.World
	// own is the figure that a shape must overlap, unless isPoint. Then a shape must contain its box's corner.
	own     figure
	isPoint bool
	except  ecs.Entity
}

// results prepares a search at once, and runs it for each loop. In this form the compiler inlines
// it and its callers, so that a query allocates nothing.
func results[T any](prepare func(*ecs.World, T) search, w *ecs.World, subject T, terms []ecs.Term) iter.Seq[ecs.Entity] {
	s := prepare(w, subject)
	return func(yield func(ecs.Entity) bool) { s.run(terms, yield) }
}

func pointSearch(w *ecs.World, p geom.Vec2) search {
	return search{world: w, own: figure{box: geom.Rect{Min: p, Max: p}}, isPoint: true}
}

func areaSearch(w *ecs.World, area geom.Rect) search {
	return search{world: w, own: newFigure(Shape{Size: area.Canon().Size(), Offset: area.Center()}, geom.Identity())}
}

func overlapSearch(w *ecs.World, e ecs.Entity) search {
	return search{world: w, own: figureOf(w, e), except: e}
}

const (
	// fewShapes is the number of matching shapes up to which trying them all is quicker than the index.
	fewShapes = 8
	// maxRestarts is how often a search asks the index again, because its loop may have moved a
	// shape, before it tries all that are left.
	maxRestarts = 16
)

// run yields in the order of a query, and tries each shape as it is when its turn comes.
func (s *search) run(given []ecs.Term, yield func(ecs.Entity) bool) {
	w := (*store.World)(s.world)
	shapes := store.Term(ecs.Reads[Shape]())
	var room [8]store.Term
	terms := append(room[:0], shapes)
	for _, t := range given {
		terms = append(terms, store.Term(t))
	}
	// Other chunks write while this one reads, so it must keep to its own entities.
	shared := store.WritesInChunk(w, shapes) || store.WritesInChunk(w, store.Term(ecs.Reads[transform.Transform]()))
	var from uint32
	done := false
	if !shared && store.MatchesMore(w, terms, fewShapes) {
		from, done = s.tryNear(terms, yield)
	}
	if !done {
		s.tryAll(terms, from, yield)
	}
}

// tryNear tries the shapes that the index finds. If it gives up, it returns the first slot that is left.
func (s *search) tryNear(terms []store.Term, yield func(ecs.Entity) bool) (from uint32, done bool) {
	w := (*store.World)(s.world)
	x := store.Cache[index](w)
	shapes := store.Open[Shape](w, false)
	var room [64]ecs.Entity
	for range maxRestarts {
		done = true
		for _, e := range x.appendNear(room[:0], s.world, s.own.box, from) {
			if e == s.except || !store.Matches(w, terms, store.Entity(e)) || !s.hits(e, shapes.Get(store.Entity(e))) {
				continue
			}
			if !yield(e) {
				return 0, true
			}
			if x.disturbed(s.world) {
				from = store.Entity(e).Slot() + 1
				done = false
				break
			}
		}
		if done {
			break
		}
	}
	return from, done
}

func (s *search) tryAll(terms []store.Term, from uint32, yield func(ecs.Entity) bool) {
	store.Query((*store.World)(s.world), terms, func(b store.Batch) bool {
		shapes := store.Slice[Shape](b, false)
		for i := range shapes {
			e := store.BatchEntity(b, i)
			if e.Slot() >= from && ecs.Entity(e) != s.except && s.hits(ecs.Entity(e), &shapes[i]) && !yield(ecs.Entity(e)) {
				return false
			}
		}
		return true
	})
}

func (s *search) hits(e ecs.Entity, other *Shape) bool {
	f := newFigure(*other, transform.Compose(s.world, e))
	if s.isPoint {
		return f.contains(s.own.box.Min)
	}
	return s.own.overlaps(&f)
}
