// Package navigation finds ways on a tile layer, around the tiles that are solid.
//
// A way goes from cell to cell in eight directions, and cuts no corner, so it suits a walker that is
// smaller than a cell. All who are bound for the same cell share one search, which lasts until the
// layer changes. A system must declare reading tiles.Map and transform.Transform.
package navigation

import (
	"image"
	"maps"
	"math"
	"slices"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Toward returns the direction, of length 1, in which to go from one point of the world to get to
// another. It reports false if there is no way of at most a length, in units.
func Toward(w *ecs.World, layer ecs.Entity, from, to geom.Vec2, within float64) (geom.Vec2, bool) {
	next := to
	found := walk(w, layer, from, to, within, func(point geom.Vec2) bool {
		next = point
		return false
	})
	if !found {
		return geom.Vec2{}, false
	}
	return next.Sub(from).Unit(), true
}

// Path returns the points of the whole way that [Toward] starts on: the middles of cells, and at
// last the goal. It returns nil if there is none.
func Path(w *ecs.World, layer ecs.Entity, from, to geom.Vec2, within float64) (points []geom.Vec2) {
	found := walk(w, layer, from, to, within, func(point geom.Vec2) bool {
		points = append(points, point)
		return true
	})
	if !found {
		return nil
	}
	return append(points, to)
}

// maxSteps is the longest way, in cells.
const maxSteps = 1000

// walk visits the middle of each cell between two points, for as long as visit returns true.
func walk(w *ecs.World, layer ecs.Entity, from, to geom.Vec2, within float64, visit func(geom.Vec2) bool) (found bool) {
	m := store.Lookup[tiles.Map]((*store.World)(w), store.Entity(layer), false)
	toWorld := transform.Compose(w, layer)
	toLayer, invertible := toWorld.Invert()
	if m == nil || !invertible || !(within >= 0) {
		return false
	}
	side := toWorld.X.Scale(m.CellSize.X).Len()
	limit := int32(min(math.Ceil(within/side), maxSteps) * straight)

	c := store.Cache[cache]((*store.World)(w))
	c.mu.Lock()
	defer c.mu.Unlock()
	f := c.field(w, layer, m.CellAt(toLayer.Apply(to)))
	at := m.CellAt(toLayer.Apply(from))
	at, found = f.next(m, at, limit)
	for found && at != f.goal && visit(toWorld.Apply(m.Box(at).Center())) {
		at, _ = f.next(m, at, limit)
	}
	return found
}

// cache holds the searches of a world.
type cache struct {
	mu     sync.Mutex
	mazes  map[ecs.Entity]*maze
	fields []*field
}

// maxFields is the number of goals whose searches are kept.
const maxFields = 16

// field returns the search for a goal, and makes that the latest.
func (c *cache) field(w *ecs.World, layer ecs.Entity, goal image.Point) *field {
	inner := (*store.World)(w)
	if journal := store.Watching[cache](inner, store.Term(ecs.With[tiles.Map]())); !journal.Idle(inner) {
		changed := journal.Take(inner)
		maps.DeleteFunc(c.mazes, func(e ecs.Entity, _ *maze) bool { return changed.Has(store.Entity(e)) })
	}
	if c.mazes == nil {
		c.mazes = map[ecs.Entity]*maze{}
	}
	if c.mazes[layer] == nil {
		c.mazes[layer] = &maze{}
	}

	walls := c.mazes[layer]
	i := slices.IndexFunc(c.fields, func(f *field) bool { return f.maze == walls && f.goal == goal })
	if i < 0 {
		if len(c.fields) < maxFields {
			c.fields = slices.Insert(c.fields, 0, &field{})
		}
		i = 0
		c.fields[0].reset(walls, goal)
	}
	f := c.fields[i]
	c.fields = append(slices.Delete(c.fields, i, i+1), f)
	return f
}
