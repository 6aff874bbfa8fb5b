package main

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/runtime/animate"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Enemy is a character with a patrol and a sensor. Its picture faces left.
type Enemy struct {
	_      struct{} `implies:"character,patrol" doc:"Hurts a player in its sensor, unless that comes down on it."`
	Spiky  bool     `doc:"Hurts a player that lands on it, instead of being stomped."`
	Bounce float64  `min:"0" doc:"How high a stomp throws the player, while jump is held."`
	Points int      `min:"0" doc:"The score for stomping the enemy."`
	Stomp  Cue      `doc:"Marks a stomp."`
}

// Hunter is a bee.
type Hunter struct {
	_       struct{}      `implies:"chase,patrol" doc:"Leaves its patrol to chase a player that comes near its route."`
	Sight   float64       `min:"0" step:"8" doc:"How near the player must come."`
	Warning time.Duration `min:"0" doc:"How long the hunter holds still before a chase."`
	Alarm   ecs.Entity    `doc:"What shows meanwhile."`
	Timer   time.Duration `scene:",computed" doc:"What is left of the warning."`
}

// Enemies is the compound that runs them: Hunt decides whom to chase, and Combat settles meetings.
type Enemies struct{}

// Configure implements [schedule.Compound].
func (Enemies) Configure(b *schedule.Builder) {
	b.Add(
		schedule.EachUsing(schedule.Spec{Name: "Hunt", If: clock.Running}, hunting.hunt),
		schedule.EachUsing(schedule.Spec{Name: "Combat", If: clock.Running, After: []string{"Hunt"}}, combat.fight),
	)
}

type hunting struct {
	lives      ecs.Reader[Life]
	patrols    ecs.Writer[motion.Patrol]
	chases     ecs.Writer[motion.Chase]
	characters ecs.Writer[collision.Character]
	_          ecs.Reader[transform.Transform]
}

func (s hunting) hunt(c *schedule.Context, e ecs.Entity, hunter *Hunter) error {
	w := c.World
	patrol := s.patrols.Mut(e)
	sees := false
	for fox, life := range s.lives.All() {
		// Losing sight of a fox that has just been hit gives it room to get away.
		distance := transform.Position(w, fox).Sub(transform.Position(w, patrol.Route)).Len()
		sees = life.inPlay() && life.Immune == 0 && distance < hunter.Sight
	}
	if sees && !patrol.Stopped {
		hunter.Timer = hunter.Warning
		s.characters.Mut(e).Velocity = geom.Vec2{}
	}
	clock.CountDown(c, &hunter.Timer)
	patrol.Stopped = sees
	s.chases.Mut(e).Stopped = !sees || hunter.Timer > 0
	hierarchy.SetActive(w, hunter.Alarm, sees && hunter.Timer > 0)
	return nil
}

type combat struct {
	lives       ecs.Writer[Life]
	characters  ecs.Writer[collision.Character]
	platformers ecs.Writer[motion.Platformer]
	transforms  ecs.Writer[transform.Transform]
	animators   ecs.Writer[animate.Animator]
	tally       ecs.ResourceWriter[Tally]
	_           ecs.Reader[shape.Shape]
	cues
}

func (s combat) fight(c *schedule.Context, e ecs.Entity, enemy *Enemy) error {
	w := c.World
	if across := s.characters.Of(e).Velocity.X; across != 0 {
		s.transforms.Mut(e).Scale.X = math.Copysign(1, -across)
	}
	for fox := range collision.Inside(w, e) {
		life := s.lives.Of(fox)
		body := s.characters.Of(fox)
		away := transform.Position(w, fox).Sub(shape.Bounds(w, e).Center())
		// Judging by where the feet were a tick ago keeps a fast fall from counting as a hit.
		above := !body.OnFloor && away.Y < body.Velocity.Y*c.Delta
		switch {
		case !s.lives.Has(fox) || !life.inPlay():
		case above && !enemy.Spiky && life.State == Well:
			return s.stomp(w, fox, e, enemy)
		case life.Immune == 0:
			return s.hurt(w, fox, math.Copysign(1, away.X))
		}
	}
	return nil
}

func (s combat) stomp(w *ecs.World, fox, e ecs.Entity, enemy *Enemy) error {
	s.characters.Mut(fox).Launch(enemy.Bounce)
	s.platformers.Mut(fox).Rising = true
	s.tally.Mut().Score += enemy.Points

	// What is left is only a picture, which flattens and is gone.
	flatten := motion.NewTween("transform.scale.y")
	flatten.Duration = 220 * time.Millisecond
	flatten.Ease = motion.EaseOut
	flatten.Loop = motion.Once
	ecs.Remove[Enemy](w, e)
	ecs.Remove[Hunter](w, e)
	ecs.Remove[motion.Patrol](w, e)
	ecs.Remove[collision.Character](w, e)
	ecs.Add(w, e, flatten)
	ecs.Add(w, e, clock.Lifetime{Left: flatten.Duration})
	return s.play(w, enemy.Stomp, e)
}

// hurt takes a heart, and throws the fox to the left for -1 or the right for 1.
func (s combat) hurt(w *ecs.World, fox ecs.Entity, away float64) error {
	life := s.lives.Mut(fox)
	life.loseHeart(Reeling, life.Stun)
	if life.State != Beaten {
		life.Immune = life.Mercy
	}
	s.characters.Mut(fox).Velocity = life.KnockBack.Mul(geom.V(away, 1))
	s.platformers.Mut(fox).Rising = false
	s.animators.Mut(fox).Start("hit")
	render.Shake(w, 10)
	return s.play(w, life.Hurt, fox)
}
