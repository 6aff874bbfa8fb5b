package navigation

import (
	"image"
	"math"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

const (
	chunkBits = 4
	chunkSide = 1 << chunkBits
)

// sheet holds a T for each cell, in chunks that are made as they are reached.
type sheet[T any] struct {
	chunks map[image.Point]*[chunkSide * chunkSide]T
	spare  []*[chunkSide * chunkSide]T
	// last is the chunk at lastAt, or nil.
	last   *[chunkSide * chunkSide]T
	lastAt image.Point
}

func (s *sheet[T]) at(cell image.Point) *T {
	key := image.Pt(cell.X>>chunkBits, cell.Y>>chunkBits)
	if s.last == nil || key != s.lastAt {
		s.last = s.chunk(key)
		s.lastAt = key
	}
	return &s.last[cell.Y&(chunkSide-1)*chunkSide+cell.X&(chunkSide-1)]
}

func (s *sheet[T]) chunk(key image.Point) *[chunkSide * chunkSide]T {
	if found := s.chunks[key]; found != nil {
		return found
	}
	if s.chunks == nil {
		s.chunks = map[image.Point]*[chunkSide * chunkSide]T{}
	}
	if len(s.spare) == 0 {
		s.spare = append(s.spare, new([chunkSide * chunkSide]T))
	}
	s.chunks[key] = s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	return s.chunks[key]
}

func (s *sheet[T]) clear() {
	for _, chunk := range s.chunks {
		clear(chunk[:])
		s.spare = append(s.spare, chunk)
	}
	clear(s.chunks)
	s.last = nil
}

// maze is what is known of the walls of a layer.
type maze struct {
	cells sheet[ground]
}

type ground uint8

const (
	unknown ground = iota
	open
	wall
)

func (z *maze) isWall(m *tiles.Map, cell image.Point) bool {
	if *z.cells.at(cell) == unknown {
		chunk := image.Rect(0, 0, chunkSide, chunkSide).Add(image.Pt(cell.X&-chunkSide, cell.Y&-chunkSide))
		for p := range cells.Points(chunk) {
			*z.cells.at(p) = open
		}
		for p, shown := range m.In(chunk) {
			if tile := m.Tile(shown.Tile); tile.Collides() && !tile.OneWay && !m.Passable {
				*z.cells.at(p) = wall
			}
		}
	}
	return *z.cells.at(cell) == wall
}

// The costs of a step.
const (
	straight = 5
	diagonal = 7
)

var steps = [...]image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// field is Dijkstra's search outward from a goal. It goes only as far as it is asked to, which
// changes no answer.
type field struct {
	*maze
	goal image.Point
	// costs holds one more than the cost of the best way so far from each cell, or 0.
	costs sheet[int32]
	// waiting holds the cells to go on from, each in the bucket of its cost, and count how many.
	waiting [diagonal + 1][]image.Point
	count   int
	// reached is the cost up to which all cells are known.
	reached int32
}

func (f *field) reset(walls *maze, goal image.Point) {
	f.maze = walls
	f.goal = goal
	f.reached = 0
	f.count = 0
	f.costs.clear()
	for i := range f.waiting {
		f.waiting[i] = f.waiting[i][:0]
	}
	f.offer(goal, 0)
}

func (f *field) offer(cell image.Point, cost int32) {
	if best := f.costs.at(cell); *best == 0 || cost+1 < *best {
		*best = cost + 1
		f.waiting[int(cost)%len(f.waiting)] = append(f.waiting[int(cost)%len(f.waiting)], cell)
		f.count++
	}
}

// costOf returns the cost of a step to a neighbour, or 0 if that would cut a corner.
func (f *field) costOf(m *tiles.Map, from, step image.Point) int32 {
	switch {
	case step.X == 0 || step.Y == 0:
		return straight
	case f.isWall(m, from.Add(image.Pt(step.X, 0))) || f.isWall(m, from.Add(image.Pt(0, step.Y))):
		return 0
	}
	return diagonal
}

// spread goes on from the cells that have the next cost. A way may start or end in a wall, as on a slope, but not pass one.
func (f *field) spread(m *tiles.Map) {
	bucket := &f.waiting[int(f.reached)%len(f.waiting)]
	for _, cell := range *bucket {
		if *f.costs.at(cell) != f.reached+1 || cell != f.goal && f.isWall(m, cell) {
			continue
		}
		for _, step := range steps {
			if cost := f.costOf(m, cell, step); cost > 0 {
				f.offer(cell.Add(step), f.reached+cost)
			}
		}
	}
	f.count -= len(*bucket)
	*bucket = (*bucket)[:0]
	f.reached++
}

// next returns the cell after one on its best way, and whether that way costs at most a limit.
func (f *field) next(m *tiles.Map, from image.Point, limit int32) (image.Point, bool) {
	isKnown := func() bool { return *f.costs.at(from) != 0 && *f.costs.at(from) <= f.reached+1 }
	for !isKnown() && f.count > 0 && f.reached < limit {
		f.spread(m)
	}
	own := *f.costs.at(from)
	if !isKnown() || own > limit+1 {
		return from, false
	}
	best := from
	nearest := math.MaxInt
	for _, step := range steps {
		to := from.Add(step)
		cost := f.costOf(m, from, step)
		onTheWay := cost > 0 && *f.costs.at(to) != 0 && *f.costs.at(to)+cost == own && (to == f.goal || !f.isWall(m, to))
		if left := f.goal.Sub(to); onTheWay && left.X*left.X+left.Y*left.Y < nearest {
			best = to
			nearest = left.X*left.X + left.Y*left.Y
		}
	}
	return best, true
}
