package behaviour

import (
	"cmp"
	"math"
	"slices"

	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/navigation"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

func (s routes) chaseAll(c *schedule.Context) {
	var players []ecs.Entity
	var room [8]ecs.Entity
	var walls ecs.Entity
	for e, chase := range s.chases.All() {
		if clock.Delta(c, e) == 0 || !s.characters.Has(e) {
			continue
		}
		if players == nil {
			players = AppendPlayers(room[:0], c.World)
			walls = s.firstSolidLayer()
		}
		here := middle(c.World, e)
		target := chase.Target
		if target == 0 {
			target = nearestOf(c.World, players, here)
		}
		heading, chasing := s.headingOf(c.World, e, &chase, here, target, cmp.Or(chase.Tiles, walls))
		if chasing || chase.Chasing {
			steer(s.characters.Mut(e), heading.Scale(chase.Speed))
			s.flip(e, chase.Flip, heading.X)
		}
		if chasing != chase.Chasing {
			s.chases.Mut(e).Chasing = chasing
		}
	}
}

// AppendPlayers appends the active entities that a player controls.
func AppendPlayers(players []ecs.Entity, w *ecs.World) []ecs.Entity {
	for _, term := range [...]ecs.Term{ecs.With[motion.Platformer](), ecs.With[motion.TopDown]()} {
		for b := range w.Query(term) {
			for i := range b.Len() {
				players = append(players, b.Entity(i))
			}
		}
	}
	return players
}

func (s routes) firstSolidLayer() ecs.Entity {
	for e, layer := range s.layers.All() {
		for _, set := range layer.Tilesets {
			if !layer.Passable && slices.ContainsFunc(set.Tiles, isWall) {
				return e
			}
		}
	}
	return 0
}

func isWall(t tiles.Tile) bool { return t.Collides() && !t.OneWay }

// middle returns the middle of an entity's shape, or else its origin.
func middle(w *ecs.World, e ecs.Entity) geom.Vec2 { return shape.Bounds(w, e).Center() }

func nearestOf(w *ecs.World, entities []ecs.Entity, to geom.Vec2) (found ecs.Entity) {
	least := math.Inf(1)
	for _, e := range entities {
		if distance := middle(w, e).Sub(to).Len(); distance < least {
			least = distance
			found = e
		}
	}
	return found
}

// headingOf returns the direction for a chaser, and whether its target is in range.
func (s routes) headingOf(w *ecs.World, e ecs.Entity, chase *motion.Chase, here geom.Vec2, target, walls ecs.Entity) (geom.Vec2, bool) {
	goal := middle(w, target)
	way := goal.Sub(here)
	switch {
	case chase.Stopped, !w.IsActive(target), way.Len() > chase.Range:
		return geom.Vec2{}, false
	case way.Len() <= chase.Distance:
		return geom.Vec2{}, true
	case s.characters.Of(e).Gravity != 0:
		return geom.V(min(max(way.X, -1), 1), 0), true
	case !s.layers.Has(walls):
		return way.Unit(), true
	}
	return navigation.Toward(w, walls, here, goal, chase.Range)
}
