package main

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Mood is what an enemy is up to.
type Mood uint8

// The moods, in the order of the choices of Enemy.Mood.
const (
	Patrolling Mood = iota
	Alarmed
	Chasing
)

// Enemy needs a Body: with gravity it walks, and without it flies. Its picture faces left.
type Enemy struct {
	_          struct{}      `doc:"Goes to and fro along a route, and may chase the player."`
	Speed      float64       `min:"0" doc:"The speed on patrol, in units a second."`
	Route      ecs.Entity    `entity:"shape" doc:"The path that the enemy patrols, which must not move with it. A walker also turns at walls and edges."`
	Sight      float64       `min:"0" step:"8" doc:"The enemy chases a player that is this near to its post. With 0 it never does."`
	Warning    time.Duration `min:"0" doc:"How long the enemy holds still before a chase. Its child named Alarm shows meanwhile."`
	ChaseSpeed float64       `min:"0" doc:"The speed in a chase, in units a second."`
	Agility    time.Duration `above:"0" doc:"How long the enemy takes to change course."`
	Spiky      bool          `doc:"Hurts a player that lands on it, instead of being stomped."`
	Bounce     float64       `min:"0" doc:"How high a stomp throws the player, while jump is held."`
	Points     int           `min:"0" doc:"The score for stomping the enemy."`
	Stomp      Cue           `doc:"Marks a stomp."`

	Mood    Mood          `scene:",computed" choices:"patrolling,alarmed,chasing" doc:"What the enemy is doing."`
	Timer   time.Duration `scene:",computed" doc:"What is left of the warning."`
	Heading float64       `scene:",computed" doc:"-1 for left, 1 for right; 0 before its first tick."`
	Post    geom.Vec2     `scene:",computed" doc:"Where the enemy started."`
	Leg     int           `scene:",computed" doc:"How many points of its route it has reached."`
	Blocked bool          `scene:",computed" doc:"Whether it is walking up to a wall or an edge."`
	Sees    bool          `scene:",computed" doc:"Whether the player is in sight."`
	Prey    geom.Vec2     `scene:",computed" doc:"The way to the player, when it was last in sight."`
}

func defaultEnemy() Enemy {
	return Enemy{
		Speed: 60, ChaseSpeed: 170, Bounce: 190, Points: 50,
		Warning: 450 * time.Millisecond, Agility: 120 * time.Millisecond,
	}
}

// EnemyAI is the compound that runs every enemy: Sense notes what is around it, Steer decides
// what to do about that, and Move does it.
type EnemyAI struct{}

// Configure implements [schedule.Compound].
func (EnemyAI) Configure(b *schedule.Builder) {
	b.Add(
		schedule.Each2(schedule.Spec{
			Name: "Sense", If: playing, Uses: foxAccess(terrainAccess()...),
		}, sense),
		schedule.Each(schedule.Spec{
			Name: "Steer", If: playing, After: []string{"Sense"},
			Query: []ecs.Term{ecs.Writes[Body](), ecs.Reads[transform.Transform]()}, Uses: shape.Access(),
		}, steer),
		schedule.Each2(schedule.Spec{
			Name: "Move", If: playing, After: []string{"Steer"}, Uses: moveAccess(),
		}, moveEnemy),
	)
}

func sense(c *schedule.Context, e ecs.Entity, enemy *Enemy, body Body) error {
	w := c.World
	box := standing(c.World, e, body.Size)
	if enemy.Heading == 0 {
		enemy.Heading = -1
		enemy.Post = place(w, e)
	}

	const feeler = 8
	_, wall := sweep(w, box, geom.V(enemy.Heading*feeler, 0))
	_, floor := sweep(w, box.Add(geom.V(enemy.Heading*(body.Size.X+feeler), 0)), geom.V(0, feeler))
	enemy.Blocked = body.Gravity > 0 && body.Ground != 0 && (wall != 0 || floor == 0)

	// Losing sight of a fox that has just been hit gives it room to get away.
	f, ok := findFox(w)
	enemy.Sees = ok && !f.immune && f.box.Center().Sub(enemy.Post).Len() < enemy.Sight
	if enemy.Sees {
		enemy.Prey = f.box.Center().Sub(box.Center())
	}
	return nil
}

func steer(c *schedule.Context, e ecs.Entity, enemy *Enemy) error {
	countDown(c, &enemy.Timer)
	switch {
	case !enemy.Sees:
		enemy.Mood = Patrolling
	case enemy.Mood == Patrolling:
		enemy.Mood = Alarmed
		enemy.Timer = enemy.Warning
	case enemy.Timer == 0:
		enemy.Mood = Chasing
	}

	body := ecs.Mut[Body](c.World, e)
	var wish geom.Vec2
	switch enemy.Mood {
	case Patrolling:
		wish = enemy.patrol(c.World, place(c.World, e), body.Gravity > 0)
	case Alarmed:
		enemy.Heading = sign(enemy.Prey.X)
	case Chasing:
		enemy.Heading = sign(enemy.Prey.X)
		wish = enemy.Prey.Unit().Scale(enemy.ChaseSpeed)
	}

	if body.Gravity > 0 {
		wish.Y = body.Velocity.Y
	}
	body.Velocity = body.Velocity.Lerp(wish, easing(c, enemy.Agility))
	return nil
}

// patrol returns the velocity that takes the enemy from here to the next point of its route.
func (enemy *Enemy) patrol(w *ecs.World, here geom.Vec2, walks bool) geom.Vec2 {
	const near = 10
	way := enemy.waypoint(w).Sub(here)
	if walks {
		way.Y = 0
	}
	if way.Len() < near || enemy.Blocked && sign(way.X) == enemy.Heading {
		enemy.Leg++
		return geom.Vec2{}
	}
	enemy.Heading = sign(way.X)
	return way.Unit().Scale(enemy.Speed)
}

// waypoint returns where the enemy is bound, in the world. With no route, that is where it started.
func (enemy *Enemy) waypoint(w *ecs.World) geom.Vec2 {
	route, ok := ecs.Get[shape.Shape](w, enemy.Route)
	points := route.Outline()
	if !ok || len(points) < 2 {
		return enemy.Post
	}
	// It counts up through the points, and down again.
	round := 2 * (len(points) - 1)
	i := enemy.Leg % round
	return transform.Compose(w, enemy.Route).Apply(points[min(i, round-i)])
}

func moveEnemy(c *schedule.Context, e ecs.Entity, body *Body, enemy Enemy) error {
	t := ecs.Mut[transform.Transform](c.World, e)
	t.Scale.X = math.Copysign(t.Scale.X, -enemy.Heading)
	hierarchy.SetActive(c.World, hierarchy.FindIn(c.World, e, "Alarm"), enemy.Mood == Alarmed)
	return moveBody(c, e, body)
}
