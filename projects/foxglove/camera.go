package main

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Tracker does more than the built-in follow: it looks ahead, and knows where the level ends.
type Tracker struct {
	_        struct{}      `doc:"Keeps a camera on the player, and inside the level."`
	Target   ecs.Entity    `entity:"game.Player" doc:"The player."`
	Level    ecs.Entity    `entity:"shape" doc:"The camera shows nothing outside the box around this shape."`
	Lead     float64       `min:"0" doc:"How far ahead of the player the camera looks."`
	Headroom float64       `min:"0" doc:"The camera climbs when the player's feet are nearer than this to the top of the screen."`
	Lag      time.Duration `above:"0" doc:"The time in which about two thirds of the distance is made up."`
}

func cameraSystem() schedule.System {
	return schedule.Each2(schedule.Spec{
		Name: "Camera",
		Uses: append(shape.Access(), ecs.Reads[render.Camera](), ecs.Reads[Player](), ecs.ReadsResource[render.Screen]()),
	}, track)
}

func track(c *schedule.Context, e ecs.Entity, t *transform.Transform, tracker Tracker) error {
	w := c.World
	camera, _ := ecs.Get[render.Camera](w, e)
	screen := ecs.Resource[render.Screen](w).Size
	half := screen.Scale(0.5 / camera.PixelsPerUnit(screen.Y))

	level := shape.Bounds(w, tracker.Level)
	player, _ := ecs.Get[Player](w, tracker.Target)
	goal := place(w, tracker.Target).Add(geom.V(player.Facing*tracker.Lead, half.Y-tracker.Headroom))
	// Clamping the goal eases the camera into an edge. Clamping the result copes with a resize.
	t.Position = inside(level, t.Position.Lerp(inside(level, goal, half), easing(c, tracker.Lag)), half)
	return nil
}

// inside returns the nearest point to p from which a view of twice the size half shows only the level.
func inside(level geom.Rect, p, half geom.Vec2) geom.Vec2 {
	low := level.Min.Add(half)
	high := level.Max.Sub(half)
	return geom.V(min(max(p.X, low.X), high.X), min(max(p.Y, low.Y), high.Y))
}
