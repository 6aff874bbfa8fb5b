package main

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Pose animates the fox from what its body does. It has no effect on play.
type Pose struct {
	_       struct{}      `implies:"platformer" doc:"Chooses the clip of the player's picture, and turns, squashes, stretches and blinks that."`
	Figure  ecs.Entity    `entity:"animation" doc:"The child that is the picture. Its clips are idle, run, jump, fall and hurt."`
	Stretch float64       `min:"0" max:"0.5" step:"0.01" doc:"How much taller the figure is at its fastest in the air."`
	Squash  float64       `min:"0" max:"0.8" step:"0.01" doc:"How much shorter the figure is after the hardest landing."`
	Lean    float64       `min:"0" max:"45" doc:"Degrees that the figure leans at top speed."`
	Lag     time.Duration `above:"0" doc:"How slowly the figure goes from one shape to the next."`
	Blink   time.Duration `above:"0" doc:"The length of one blink after a hit."`
	Lookout ecs.Entity    `doc:"The child that the camera follows. It goes to the side that the player faces."`
	Jump    Cue           `doc:"Marks a jump."`
	Landing Cue           `doc:"Marks a hard landing."`

	Height  float64 `scene:",computed" doc:"The figure's height: 1 is neither squashed nor stretched."`
	Falling float64 `scene:",computed" doc:"The last tick's downward speed, as a share of the fastest."`
}

func defaultPose() Pose {
	return Pose{
		Stretch: 0.26, Squash: 0.36, Lean: 8,
		Lag: 60 * time.Millisecond, Blink: 160 * time.Millisecond, Height: 1,
	}
}

type posing struct {
	lives       ecs.Reader[Life]
	characters  ecs.Reader[collision.Character]
	platformers ecs.Reader[motion.Platformer]
	transforms  ecs.Writer[transform.Transform]
	animations  ecs.Writer[render.Animation]
	cues
}

func (s posing) pose(c *schedule.Context, e ecs.Entity, p *Pose) error {
	w := c.World
	ease := clock.Approach(c, p.Lag)
	body := s.characters.Of(e)
	runner := s.platformers.Of(e)
	life := s.lives.Of(e)
	hierarchy.SetActive(w, p.Figure, life.Immune%p.Blink <= p.Blink*2/3)
	if animation := s.animations.Mut(p.Figure); animation != nil {
		animation.Play, animation.Speed = clipOf(&body, &life, math.Abs(body.Velocity.X)/runner.Speed)
	}
	if t := s.transforms.Mut(p.Lookout); t != nil {
		t.Position.X = math.Copysign(t.Position.X, runner.Facing)
	}

	var impact float64
	if body.OnFloor {
		impact = max(p.Falling, 0)
	}
	p.Falling = body.Velocity.Y / max(body.MaxFall, 1000)
	p.Height += (1 + p.Stretch*math.Abs(p.Falling) - p.Height) * ease
	if impact > 0 {
		p.Height = 1 - p.Squash*impact
	}
	lean := p.Lean * body.Velocity.X / runner.Speed
	if life.State == Beaten {
		lean = -80 * runner.Facing // flat on its back
	}
	if t := s.transforms.Mut(p.Figure); t != nil {
		t.Scale = geom.V(runner.Facing/p.Height, p.Height)
		t.Rotation += (lean - t.Rotation) * ease
	}

	switch {
	case runner.Jumped:
		return s.play(w, p.Jump, e)
	case impact > 0.5:
		return s.play(w, p.Landing, e)
	}
	return nil
}

// clipOf returns the clip of what the fox does, and its speed. pace is the share of its top speed.
func clipOf(body *collision.Character, life *Life, pace float64) (string, float64) {
	switch {
	case life.State == Reeling || life.State == Beaten:
		return "hurt", 1
	case body.Velocity.Y < 0:
		return "jump", 1
	case !body.OnFloor:
		return "fall", 1
	case pace > 0.1:
		return "run", pace
	}
	return "idle", 1
}
