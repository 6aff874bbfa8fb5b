package main

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Pose animates the fox from what its body does. It has no effect on play.
type Pose struct {
	_       struct{}      `doc:"Chooses the clip of the player's picture, and turns, squashes, stretches and blinks that."`
	Figure  ecs.Entity    `entity:"animation" doc:"The child that is the picture. Its clips are idle, run, jump, fall and hurt."`
	Stretch float64       `min:"0" max:"0.5" step:"0.01" doc:"How much taller the figure is at its fastest in the air."`
	Squash  float64       `min:"0" max:"0.8" step:"0.01" doc:"How much shorter the figure is after the hardest landing."`
	Lean    float64       `min:"0" max:"45" doc:"Degrees that the figure leans at top speed."`
	Lag     time.Duration `above:"0" doc:"How slowly the figure goes from one shape to the next."`
	Blink   time.Duration `above:"0" doc:"The length of one blink after a hit."`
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

func poseSystem() schedule.System {
	return schedule.Each2(schedule.Spec{
		Name: "Pose", If: playing,
		Query: []ecs.Term{ecs.Reads[Player](), ecs.Reads[Life]()},
		Uses:  []ecs.Term{ecs.Writes[transform.Transform](), ecs.Spawns()},
	}, pose)
}

func pose(c *schedule.Context, e ecs.Entity, p *Pose, body Body) error {
	w := c.World
	ease := easing(c, p.Lag)
	player, _ := ecs.Get[Player](w, e)
	life, _ := ecs.Get[Life](w, e)
	hierarchy.SetActive(w, p.Figure, life.Immune%p.Blink <= p.Blink*2/3)

	var impact float64
	if body.Ground != 0 {
		impact = max(p.Falling, 0)
	}
	p.Falling = body.Velocity.Y / body.MaxFall
	p.Height += (1 + p.Stretch*math.Abs(p.Falling) - p.Height) * ease
	if impact > 0 {
		p.Height = 1 - p.Squash*impact
	}

	lean := p.Lean * body.Velocity.X / player.Speed
	if life.State == Beaten {
		lean = -80 * player.Facing // flat on its back
	}
	if t := ecs.Mut[transform.Transform](w, p.Figure); t != nil {
		t.Scale = geom.V(player.Facing/p.Height, p.Height)
		t.Rotation += (lean - t.Rotation) * ease
	}

	if impact > 0.5 {
		return p.Landing.play(w, place(w, e))
	}
	return nil
}

// clipSystem runs during a pause too, to hold the frame.
func clipSystem() schedule.System {
	return schedule.Each2(schedule.Spec{
		Name:  "Clips",
		Query: []ecs.Term{ecs.Reads[Player](), ecs.Reads[Life]()},
		Uses:  []ecs.Term{ecs.Writes[render.Animation]()},
	}, chooseClip)
}

func chooseClip(c *schedule.Context, e ecs.Entity, p *Pose, body Body) error {
	animation := ecs.Mut[render.Animation](c.World, p.Figure)
	if animation == nil {
		return nil
	}
	player, _ := ecs.Get[Player](c.World, e)
	life, _ := ecs.Get[Life](c.World, e)
	animation.Speed = 1
	switch pace := math.Abs(body.Velocity.X) / player.Speed; {
	case !playing(c):
		animation.Speed = 0
	case life.State == Reeling || life.State == Beaten:
		animation.Play = "hurt"
	case body.Velocity.Y < 0:
		animation.Play = "jump"
	case body.Ground == 0:
		animation.Play = "fall"
	case pace > 0.1:
		animation.Play = "run"
		animation.Speed = pace
	default:
		animation.Play = "idle"
	}
	return nil
}
