package main

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// Raft does what a tween could, but it takes its passengers along and stops for a pause.
type Raft struct {
	_       struct{}      `doc:"Takes a solid to and fro, with whatever stands on it."`
	Travel  geom.Vec2     `step:"64" doc:"From where it starts to where it turns back."`
	Period  time.Duration `above:"0" doc:"The time there and back."`
	Elapsed time.Duration `scene:",computed" doc:"The time since it set off."`
}

// offset returns how far the raft is from its start. It slows at both ends, to be easy to board.
func (r *Raft) offset() geom.Vec2 {
	return r.Travel.Scale((1 - math.Cos(2*math.Pi*r.Elapsed.Seconds()/r.Period.Seconds())) / 2)
}

func raftSystem() schedule.System {
	return schedule.Each(schedule.Spec{
		Name: "Rafts", If: playing,
		Uses: []ecs.Term{ecs.Reads[Body](), ecs.Writes[transform.Transform]()},
	}, sail)
}

func sail(c *schedule.Context, e ecs.Entity, raft *Raft) error {
	before := raft.offset()
	raft.Elapsed += tick(c)
	step := raft.offset().Sub(before)
	shift(c.World, e, step)
	for passenger, body := range ecs.All[Body](c.World) {
		if body.Ground == e {
			shift(c.World, passenger, step)
		}
	}
	return nil
}
