package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// State is how the fox is faring. The player has control only while it is Well.
type State uint8

// The states, in the order of the choices of Life.State.
const (
	Well State = iota
	Reeling
	Sunk
	Beaten
	Home
)

// Life is the fox's hearts, and what follows from losing one.
type Life struct {
	_         struct{}      `implies:"platformer,animator" doc:"Hearts, which enemies and the river take."`
	Hearts    int           `min:"1" max:"9" doc:"The number of hearts at the start. The hearts of the HUD need 40 units of width for each."`
	KnockBack geom.Vec2     `doc:"The velocity after a hit from the left."`
	Stun      time.Duration `min:"0" doc:"How long a hit takes control away."`
	Mercy     time.Duration `min:"0" doc:"How long the player blinks and cannot be hit again."`
	Wait      time.Duration `min:"0" doc:"The time from a splash or the last hit to what comes next."`
	Respawn   ecs.Entity    `doc:"Where the player comes back after a splash. Each checkpoint takes over."`
	GameOver  ecs.Entity    `entity:"pause" doc:"The menu that opens when no hearts are left."`
	Hurt      Cue           `doc:"Marks a hit."`
	Splash    Cue           `doc:"Marks a fall into the river."`

	Lost   int           `scene:",computed" doc:"The hearts that are gone."`
	State  State         `scene:",computed" choices:"well,reeling,sunk,beaten,home" doc:"How the player is faring."`
	Timer  time.Duration `scene:",computed" doc:"What is left of that state."`
	Immune time.Duration `scene:",computed" doc:"What is left of the mercy."`
}

func defaultLife() Life {
	return Life{
		Hearts: 3, KnockBack: geom.V(560, -480),
		Stun: 280 * time.Millisecond, Mercy: 1600 * time.Millisecond, Wait: 900 * time.Millisecond,
	}
}

func (l *Life) heartsLeft() int { return l.Hearts - l.Lost }

func (l *Life) inPlay() bool { return l.State == Well || l.State == Reeling }

// loseHeart puts the fox in a state for a time, unless that was its last heart.
func (l *Life) loseHeart(state State, lasting time.Duration) {
	l.Lost++
	l.State = state
	l.Timer = lasting
	if l.heartsLeft() <= 0 {
		l.State = Beaten
		l.Timer = l.Wait
	}
}

type living struct {
	characters  ecs.Writer[collision.Character]
	platformers ecs.Writer[motion.Platformer]
	tally       ecs.ResourceWriter[Tally]
	_           ecs.Writer[transform.Transform]
}

func (s living) live(c *schedule.Context, e ecs.Entity, life *Life) error {
	w := c.World
	body := s.characters.Mut(e)
	clock.CountDown(c, &life.Timer, &life.Immune)
	switch {
	case life.Timer > 0:
	case life.State == Reeling:
		life.State = Well
	case life.State == Sunk:
		transform.Teleport(w, e, transform.Position(w, life.Respawn))
		body.Velocity = geom.Vec2{}
		life.State = Well
		life.Immune = life.Mercy
	case life.State == Beaten:
		hierarchy.SetActive(w, life.GameOver, true)
	}

	s.platformers.Mut(e).Disabled = life.State != Well
	body.Layer = "" // which no sensor notices
	if life.inPlay() {
		body.Layer = "player"
		s.tally.Mut().Time += time.Duration(c.Delta * float64(time.Second))
	}
	return nil
}
