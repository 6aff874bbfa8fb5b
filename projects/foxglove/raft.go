package main

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/shape"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Raft does what a tween could, but it takes its passengers along and stops for a pause.
type Raft struct {
	_       struct{}      `doc:"Takes a solid to and fro, with whatever stands on it."`
	Route   ecs.Entity    `entity:"shape" doc:"The path that the raft follows, which must not move with it."`
	Period  time.Duration `above:"0" doc:"The time there and back."`
	Elapsed time.Duration `scene:",computed" doc:"The time since the raft set off."`
}

// progress returns the share of its route that lies behind it. It slows at both ends, to be easy to board.
func (r *Raft) progress() float64 {
	return (1 - math.Cos(2*math.Pi*r.Elapsed.Seconds()/r.Period.Seconds())) / 2
}

func raftSystem() schedule.System {
	return schedule.Each(schedule.Spec{
		Name: "Rafts", If: playing,
		Uses: append(shape.Access(), ecs.Reads[Body](), ecs.Writes[transform.Transform]()),
	}, sail)
}

func sail(c *schedule.Context, e ecs.Entity, raft *Raft) error {
	w := c.World
	length := shape.Length(w, raft.Route)
	before := shape.Along(w, raft.Route, length*raft.progress())
	raft.Elapsed += tick(c)
	step := shape.Along(w, raft.Route, length*raft.progress()).Sub(before)
	shift(w, e, step)
	for passenger, body := range ecs.All[Body](w) {
		if body.Ground == e {
			shift(w, passenger, step)
		}
	}
	return nil
}
