package behaviour

import (
	"math"

	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
)

// StandardActions holds the controls that a controller gives to each of these actions, if the project has not bound it.
var StandardActions = map[string][]string{
	"left":  {"ArrowLeft", "A", "DpadLeft", "LeftStickLeft"},
	"right": {"ArrowRight", "D", "DpadRight", "LeftStickRight"},
	"up":    {"ArrowUp", "W", "DpadUp", "LeftStickUp"},
	"down":  {"ArrowDown", "S", "DpadDown", "LeftStickDown"},
	"jump":  {"Space", "GamepadA"},
	"pause": {"Escape", "GamepadStart"},
}

// FindAction reports whether an action is bound, which a standard one is from now on. It warns of any other.
func FindAction(w *ecs.World, component string, e ecs.Entity, name string) bool {
	switch {
	case name == "":
		return false
	case ecs.Resource[input.Input](w).HasAction(name):
		return true
	case StandardActions[name] != nil:
		return ecs.MutResource[input.Input](w).Bind(name, StandardActions[name]...) == nil
	}
	warn(w, component, e, "names the action %q, which is not bound; add it under actions in the project's settings", name)
	return false
}

// controllers is the system that turns a player's actions into the velocity of a character.
type controllers struct {
	platformers ecs.Writer[motion.Platformer]
	walkers     ecs.Writer[motion.TopDown]
	characters  ecs.Writer[collision.Character]
	input       ecs.ResourceWriter[input.Input]
	flipper
}

func (s controllers) run(c *schedule.Context) error {
	for e := range s.platformers.All() {
		if delta := clock.Delta(c, e); delta > 0 && s.characters.Has(e) {
			s.platform(c.World, e, delta)
		}
	}
	for e := range s.walkers.All() {
		if delta := clock.Delta(c, e); delta > 0 && s.characters.Has(e) {
			s.walk(c.World, e, delta)
		}
	}
	return nil
}

func (s controllers) platform(w *ecs.World, e ecs.Entity, delta float64) {
	p := s.platformers.Mut(e)
	body := s.characters.Mut(e)
	action := func(name string) input.Button {
		if p.Disabled || !FindAction(w, "platformer", e, name) {
			return input.Button{}
		}
		return s.input.Get().Player(p.Player).Action(name)
	}

	heading := action(p.Right).Value - action(p.Left).Value
	step := reach(p.Acceleration, delta)
	if !body.OnFloor && p.Acceleration > 0 {
		step *= p.AirControl
	}
	body.Velocity.X = geom.V(body.Velocity.X, 0).Toward(geom.V(float64(heading*p.Speed), 0), step).X
	if heading != 0 {
		p.Facing = math.Copysign(1, heading)
	}
	s.flip(e, p.Flip, p.Facing)

	button := action(p.Jump)
	if action(p.Down).Down && button.Pressed && body.OnFloor {
		body.Drop = true
		button.Pressed = false
	}
	p.Jumped = jump(p, body, button, delta)
	if p.Jumped && p.JumpSound != "" {
		sound.Once(w, sound.New(p.JumpSound))
	}
}

// reach returns how much an acceleration can change a speed in a tick.
func reach(acceleration, delta float64) float64 {
	if acceleration <= 0 {
		return math.Inf(1)
	}
	return float64(acceleration * delta)
}

// jump shapes the way up and down, and reports whether a jump starts.
func jump(p *motion.Platformer, body *collision.Character, button input.Button, delta float64) bool {
	p.Footing = tempo.Less(p.Footing, delta)
	p.Buffered = tempo.Less(p.Buffered, delta)
	if body.OnFloor {
		p.Footing = p.GraceTime
	}
	if button.Pressed {
		p.Buffered = p.JumpBuffer
	}
	falling := body.Velocity.Y*body.Gravity >= 0
	able := falling && (body.OnFloor || p.Footing > 0)
	switch {
	case able && (button.Pressed || p.Buffered > 0):
		body.Launch(p.JumpHeight)
		body.Velocity.Y -= float64(body.Gravity * delta / 2) // which the steps of a tick would fall short by
		p.Rising = true
		p.Footing = 0
		p.Buffered = 0
		return true
	case falling:
		body.Velocity.Y += float64(body.Gravity * p.FallBoost * delta)
		p.Rising = false
	case p.Rising && !button.Down:
		body.Velocity.Y *= 1 - p.JumpCut
		p.Rising = false
	}
	return false
}

func (s controllers) walk(w *ecs.World, e ecs.Entity, delta float64) {
	t := s.walkers.Mut(e)
	steered := !t.Disabled
	for _, name := range [...]string{t.Left, t.Right, t.Up, t.Down} {
		steered = FindAction(w, "topDown", e, name) && steered
	}
	var heading geom.Vec2
	if steered {
		heading = s.input.Get().Player(t.Player).Vector(t.Left, t.Right, t.Up, t.Down)
	}
	body := s.characters.Mut(e)
	body.Velocity = body.Velocity.Toward(heading.Scale(t.Speed), reach(t.Acceleration, delta))
	if heading != (geom.Vec2{}) {
		t.Facing = heading.Unit()
	}
	s.flip(e, t.Flip, heading.X)
}

// flipper turns sprites the way that their entities go.
type flipper struct{ sprites ecs.Writer[render.Sprite] }

func (f flipper) flip(e ecs.Entity, wanted bool, across float64) {
	if !wanted || across == 0 {
		return
	}
	if sprite, ok := f.sprites.Get(e); ok && sprite.FlipX != (across < 0) {
		f.sprites.Mut(e).FlipX = across < 0
	}
}
