package main

import (
	"iter"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Player is how the fox handles. It needs a Body and a Life.
type Player struct {
	_            struct{}      `doc:"Runs and jumps by the actions left, right and jump."`
	Speed        float64       `above:"0" step:"5" doc:"The top speed, in units a second."`
	Acceleration float64       `above:"0" step:"50" doc:"How fast the player starts and stops on the ground."`
	AirControl   float64       `min:"0" max:"1" step:"0.01" doc:"The share of the acceleration that applies in the air."`
	JumpHeight   float64       `min:"0" doc:"How high the player jumps while the button is held."`
	JumpCut      float64       `min:"0" max:"1" step:"0.01" doc:"The share of the upward speed that is left on letting go."`
	FallGravity  float64       `min:"1" max:"4" step:"0.05" doc:"Multiplies gravity on the way down, so that jumps do not float."`
	CoyoteTime   time.Duration `min:"0" doc:"How long after running off an edge the player can still jump."`
	JumpBuffer   time.Duration `min:"0" doc:"How long before landing a press still counts."`
	Jump         Cue           `doc:"Marks a jump."`

	Facing   float64       `scene:",computed" doc:"-1 for left, 1 for right."`
	Rising   bool          `scene:",computed" doc:"Whether letting go would cut a jump short."`
	Footing  time.Duration `scene:",computed" doc:"What is left of the coyote time."`
	Buffered time.Duration `scene:",computed" doc:"What is left of the jump buffer."`
}

func defaultPlayer() Player {
	return Player{
		Speed: 370, Acceleration: 2800, AirControl: 0.75, JumpHeight: 176, JumpCut: 0.45, FallGravity: 1.35,
		CoyoteTime: 100 * time.Millisecond, JumpBuffer: 120 * time.Millisecond, Facing: 1,
	}
}

func controlSystem() schedule.System {
	return schedule.Each2(schedule.Spec{
		Name: "Control", If: playing,
		Query: []ecs.Term{ecs.Writes[Body](), ecs.Reads[transform.Transform]()},
		Uses:  []ecs.Term{ecs.ReadsResource[input.Input](), ecs.Spawns()},
	}, control)
}

func movePlayerSystem() schedule.System {
	return schedule.Each(schedule.Spec{
		Name: "MovePlayer", If: playing, Query: []ecs.Term{ecs.With[Player]()}, Uses: moveAccess(),
	}, moveBody)
}

func control(c *schedule.Context, e ecs.Entity, p *Player, life Life) error {
	var heading float64
	var button input.Button
	if in := ecs.Resource[input.Input](c.World); life.State == Well {
		heading = in.Axis("left", "right")
		button = in.Action("jump")
	}
	body := ecs.Mut[Body](c.World, e)
	// The knock-back of a hit runs its course.
	if life.State != Reeling {
		p.run(c, body, heading)
	}
	if p.jump(c, body, button) {
		return p.Jump.play(c.World, place(c.World, e))
	}
	return nil
}

func (p *Player) run(c *schedule.Context, body *Body, heading float64) {
	grip := p.Acceleration
	if body.Ground == 0 {
		grip *= p.AirControl
	}
	body.Velocity.X = approach(body.Velocity.X, heading*p.Speed, grip*c.Delta)
	if heading != 0 {
		p.Facing = sign(heading)
	}
}

// jump shapes the way up and down, and reports whether a jump starts in this tick.
func (p *Player) jump(c *schedule.Context, body *Body, button input.Button) bool {
	countDown(c, &p.Footing, &p.Buffered)
	if body.Ground != 0 {
		p.Footing = p.CoyoteTime
	}
	if button.Pressed {
		p.Buffered = p.JumpBuffer
	}
	able := body.Ground != 0 || p.Footing > 0 && body.Velocity.Y >= 0
	switch {
	case able && (button.Pressed || p.Buffered > 0):
		body.launch(p.JumpHeight)
		p.Rising = true
		p.Footing = 0
		p.Buffered = 0
		return true
	case body.Velocity.Y >= 0:
		body.Velocity.Y += body.Gravity * (p.FallGravity - 1) * c.Delta
		p.Rising = false
	case p.Rising && !button.Down:
		body.Velocity.Y *= p.JumpCut
		p.Rising = false
	}
	return false
}

// fox is the player, as the things that it meets see it.
type fox struct {
	entity ecs.Entity
	box    geom.Rect
	immune bool
}

// findFox returns the player, unless it is out of play. A system must declare foxAccess.
func findFox(w *ecs.World) (f fox, ok bool) {
	for e, life := range ecs.All[Life](w) {
		if body, ok := ecs.Get[Body](w, e); ok && (life.State == Well || life.State == Reeling) {
			return fox{e, standing(w, e, body.Size), life.Immune > 0}, true
		}
	}
	return fox{}, false
}

// touching yields the entities with a T whose shapes the fox overlaps, each with its T.
func touching[T any](w *ecs.World, f fox) iter.Seq2[ecs.Entity, T] {
	return func(yield func(ecs.Entity, T) bool) {
		for e := range shape.In(w, f.box, ecs.With[T]()) {
			if c, _ := ecs.Get[T](w, e); !yield(e, c) {
				return
			}
		}
	}
}

// foxAccess returns what a system needs to call findFox and touching, and more.
func foxAccess(more ...ecs.Term) []ecs.Term {
	return append(append(more, shape.Access()...), ecs.Reads[Life](), ecs.Reads[Body]())
}
