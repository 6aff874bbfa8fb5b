package main

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Pose animates the fox from what its body does. It has no effect on play.
type Pose struct {
	_        struct{}      `doc:"Turns, squashes, stretches and blinks the player's picture, and swings its legs."`
	Figure   ecs.Entity    `doc:"The child that holds the whole picture."`
	BackLeg  ecs.Entity    `doc:"Turns about the hip."`
	FrontLeg ecs.Entity    `doc:"Turns about the hip."`
	Stretch  float64       `min:"0" max:"0.5" step:"0.01" doc:"How much taller it is at its fastest in the air."`
	Squash   float64       `min:"0" max:"0.8" step:"0.01" doc:"How much shorter it is after the hardest landing."`
	Lean     float64       `min:"0" max:"45" doc:"Degrees that it leans at top speed."`
	Swing    float64       `min:"0" max:"90" doc:"Degrees that its legs swing each way."`
	Stride   float64       `above:"0" doc:"The distance that two steps cover."`
	Lag      time.Duration `above:"0" doc:"How slowly it goes from one shape to the next."`
	Blink    time.Duration `above:"0" doc:"The length of one blink after a hit."`
	Landing  Cue           `doc:"Marks a hard landing."`

	Height  float64 `scene:",computed" doc:"1 is neither squashed nor stretched."`
	Steps   float64 `scene:",computed" doc:"The strides so far."`
	Falling float64 `scene:",computed" doc:"The last tick's downward speed, as a share of the fastest."`
}

func defaultPose() Pose {
	return Pose{
		Stretch: 0.26, Squash: 0.36, Lean: 8, Swing: 52, Stride: 130,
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
	w, ease := c.World, easing(c, p.Lag)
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

	pace := body.Velocity.X / player.Speed
	p.Steps += math.Abs(body.Velocity.X) * c.Delta / p.Stride
	lean, swing := p.Lean*pace, p.Swing*pace*math.Sin(2*math.Pi*p.Steps)
	if body.Ground == 0 {
		swing = p.Swing * 0.7
	}
	if life.State == Beaten {
		lean = -80 * player.Facing // flat on its back
	}
	if t := ecs.Mut[transform.Transform](w, p.Figure); t != nil {
		t.Scale = geom.V(player.Facing/p.Height, p.Height)
		t.Rotation += (lean - t.Rotation) * ease
	}
	turn(w, p.BackLeg, swing)
	turn(w, p.FrontLeg, -swing)

	if impact > 0.5 {
		return p.Landing.play(w, place(w, e))
	}
	return nil
}

func turn(w *ecs.World, e ecs.Entity, degrees float64) {
	if t := ecs.Mut[transform.Transform](w, e); t != nil {
		t.Rotation = degrees
	}
}
