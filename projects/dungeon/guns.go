package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/clock"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/motion"
	"github.com/diorama-editor/diorama/runtime/scenes"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/sound"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Gun serves both the heroes and the warden.
type Gun struct {
	_      struct{}      `doc:"Fires volleys of bullets."`
	Firing bool          `doc:"The gun fires as fast as it can. A hero's does so while the player holds the action."`
	Bullet string        `asset:"scene" doc:"The prefab of a bullet, which has a velocity."`
	Sound  string        `asset:"sound" doc:"A sound for each volley."`
	Every  time.Duration `above:"0" doc:"The time from one volley to the next."`
	Count  int           `min:"1" max:"100" doc:"The bullets in a volley."`
	Apart  float64       `min:"0" max:"180" doc:"The degrees from one of those bullets to the next."`
	Speed  float64       `min:"0" step:"5" doc:"The speed of a bullet, in units a second."`
	Aim    geom.Vec2     `doc:"The direction of the middle of a volley."`
	Turn   float64       `doc:"The degrees that the aim turns after each volley."`
	Wait   time.Duration `scene:",computed" doc:"What is left of the time until the next volley."`
}

type guns struct {
	_ ecs.Spawner
	_ ecs.Reader[transform.Transform]
}

func (guns) shoot(c *schedule.Context, e ecs.Entity, gun *Gun) error {
	clock.CountDown(c, &gun.Wait)
	if !gun.Firing || gun.Wait > 0 {
		return nil
	}
	gun.Wait = gun.Every
	play(c.World, gun.Sound)
	for i := range gun.Count {
		heading := turned(gun.Aim.Unit(), gun.Apart*float64(2*i+1-gun.Count)/2)
		velocity := ecs.Component(motion.Velocity{Linear: heading.Scale(gun.Speed)})
		if _, err := scenes.SpawnWith(c.World, gun.Bullet, 0, transform.Position(c.World, e), velocity); err != nil {
			return err
		}
	}
	gun.Aim = turned(gun.Aim, gun.Turn)
	return nil
}

func turned(v geom.Vec2, degrees float64) geom.Vec2 {
	return geom.Placement(geom.Vec2{}, degrees, geom.V(1, 1)).ApplyVector(v)
}

// play plays a sound, unless that is "".
func play(w *ecs.World, file string) {
	if file != "" {
		sound.Once(w, sound.New(file))
	}
}
