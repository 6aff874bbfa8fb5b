package main

import (
	"github.com/diorama-editor/diorama/runtime/collision"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/input"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Hero is what a player steers.
type Hero struct {
	_    struct{} `implies:"topDown,animation,game.Gun,game.Health" doc:"Fires the gun the way that its player steers. The animation has the clips idle and walk."`
	Fire string   `editor:"action" doc:"The action that fires, and that joins the game."`
}

type heroes struct {
	input      ecs.ResourceReader[input.Input]
	walkers    ecs.Reader[motion.TopDown]
	characters ecs.Reader[collision.Character]
	guns       ecs.Writer[Gun]
	animations ecs.Writer[render.Animation]
}

func (s heroes) act(_ *schedule.Context, e ecs.Entity, hero *Hero) error {
	walker := s.walkers.Of(e)
	gun := s.guns.Mut(e)
	gun.Aim = walker.Facing
	gun.Firing = s.input.Get().Player(walker.Player).Action(hero.Fire).Down
	s.animations.Mut(e).Play = "idle"
	if s.characters.Of(e).Velocity != (geom.Vec2{}) {
		s.animations.Mut(e).Play = "walk"
	}
	return nil
}

// Party keeps the heroes together. One who is switched off has fallen, or has yet to join.
type Party struct {
	_        struct{}     `doc:"Lets heroes join, keeps the camera's target between them, and ends the game when all have fallen."`
	Heroes   []ecs.Entity `doc:"The heroes, in the order of their players."`
	Focus    ecs.Entity   `doc:"The child of the first hero that the camera follows."`
	GameOver ecs.Entity   `entity:"pause" doc:"The menu that opens when no hero is left."`
}

// rally gives a party that has fallen in a doorway one heart, or its saved game could never be won.
func (p Party) rally(w *ecs.World) {
	for _, e := range p.Heroes {
		if health, _ := ecs.Get[Health](w, e); hierarchy.ActiveSelf(w, e) && health.Lost < health.Max {
			return
		}
	}
	health := ecs.Mut[Health](w, p.Heroes[0])
	health.Lost = health.Max - 1
	hierarchy.SetActive(w, p.Heroes[0], true)
}

type party struct {
	input   ecs.ResourceReader[input.Input]
	heroes  ecs.Writer[Hero]
	walkers ecs.Writer[motion.TopDown]
	healths ecs.Writer[Health]
	_       ecs.Writer[transform.Transform]
}

func (s party) gather(c *schedule.Context, _ ecs.Entity, p *Party) error {
	w := c.World
	var sum geom.Vec2
	var standing []ecs.Entity
	for _, e := range p.Heroes {
		if hierarchy.ActiveSelf(w, e) {
			sum = sum.Add(transform.Position(w, e))
			standing = append(standing, e)
		}
	}
	if standing == nil {
		hierarchy.SetActive(w, p.GameOver, true)
		return nil
	}
	middle := sum.Scale(1 / float64(len(standing)))
	transform.Shift(w, p.Focus, middle.Sub(transform.Position(w, p.Focus)))
	for i, e := range p.Heroes {
		s.takeUpPad(e, i+1)
		if !hierarchy.ActiveSelf(w, e) && s.input.Get().Player(s.walkers.Of(e).Player).Action(s.heroes.Of(e).Fire).Pressed {
			s.join(w, e, standing[0])
		}
	}
	return nil
}

// takeUpPad has a hero who shares the keyboard go over to their own gamepad, once that is plugged in.
func (s party) takeUpPad(e ecs.Entity, player int) {
	if s.walkers.Of(e).Player == player || !s.input.Get().Player(player).HasPad() {
		return
	}
	usual := motion.NewTopDown()
	usual.Player = player
	usual.Speed = s.walkers.Of(e).Speed
	*s.walkers.Mut(e) = usual
	s.heroes.Mut(e).Fire = "fire"
}

// join brings a hero in beside another. One who has fallen comes back with one heart.
func (s party) join(w *ecs.World, e, beside ecs.Entity) {
	health := s.healths.Mut(e)
	health.Lost = min(health.Lost, health.Max-1)
	health.Immune = health.Mercy
	transform.Teleport(w, e, transform.Position(w, beside))
	hierarchy.SetActive(w, e, true)
}
