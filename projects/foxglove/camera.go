package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Tracker does more than the built-in follow: it looks ahead, and knows where the level ends.
type Tracker struct {
	_        struct{}      `doc:"Keeps a camera on the player, and inside the level."`
	Target   ecs.Entity    `entity:"game.Player" doc:"The player."`
	Min      geom.Vec2     `step:"64" doc:"The top left corner of the level."`
	Max      geom.Vec2     `step:"64" doc:"Its bottom right corner."`
	Lead     float64       `min:"0" doc:"How far ahead of the player it looks."`
	Headroom float64       `min:"0" doc:"It climbs when the player's feet are nearer than this to the top of the screen."`
	Lag      time.Duration `above:"0" doc:"The time in which about two thirds of the distance is made up."`
}

// Parallax is for the layers of the backdrop.
type Parallax struct {
	_        struct{}  `doc:"Moves along with the camera, and so seems far away."`
	Distance geom.Vec2 `min:"0" max:"1" step:"0.01" doc:"For each axis: 0 stays with the level, and 1 with the screen."`
}

func cameraSystem() schedule.System {
	return schedule.Each2(schedule.Spec{
		Name: "Camera",
		Uses: []ecs.Term{
			ecs.Reads[render.Camera](), ecs.Reads[Player](), ecs.Reads[Parallax](), ecs.ReadsResource[render.Screen](),
		},
	}, track)
}

func track(c *schedule.Context, e ecs.Entity, t *transform.Transform, tracker Tracker) error {
	w := c.World
	camera, _ := ecs.Get[render.Camera](w, e)
	screen := ecs.Resource[render.Screen](w).Size
	half := screen.Scale(0.5 / camera.PixelsPerUnit(screen.Y))

	player, _ := ecs.Get[Player](w, tracker.Target)
	goal := place(w, tracker.Target).Add(geom.V(player.Facing*tracker.Lead, half.Y-tracker.Headroom))
	// Clamping the goal eases the camera into an edge. Clamping the result copes with a resize.
	next := tracker.clamp(t.Position.Lerp(tracker.clamp(goal, half), easing(c, tracker.Lag)), half)

	for layer, parallax := range ecs.All[Parallax](w) {
		shift(w, layer, next.Sub(t.Position).Mul(parallax.Distance))
	}
	t.Position = next
	return nil
}

// clamp returns the nearest point from which a view of twice the size half shows only the level.
func (t *Tracker) clamp(p, half geom.Vec2) geom.Vec2 {
	low, high := t.Min.Add(half), t.Max.Sub(half)
	return geom.V(min(max(p.X, low.X), high.X), min(max(p.Y, low.Y), high.Y))
}
