package main

import (
	"fmt"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Readout serves both the HUD and the ending.
type Readout struct {
	_     struct{} `doc:"Keeps the entity's text at a figure of the run."`
	Shows string   `choices:"score,time,coins,gems" doc:"The figure that the text shows."`
	Total bool     `doc:"For coins and gems, also says how many the level has."`
}

// HeartBar goes on a sprite that repeats a heart, once for each that the player starts with.
type HeartBar struct {
	_ struct{} `doc:"Keeps the entity's fill at the share of hearts that the player has left."`
}

func hudSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "HUD",
		Uses: []ecs.Term{
			ecs.ReadsResource[Tally](), ecs.Reads[Readout](), ecs.Writes[render.Text](),
			ecs.Reads[Life](), ecs.Reads[HeartBar](), ecs.Writes[render.Fill](),
		},
	}, func(c *schedule.Context) error {
		showTally(c.World)
		showHearts(c.World)
		return nil
	})
}

func showTally(w *ecs.World) {
	for e, readout := range ecs.All[Readout](w) {
		if text := ecs.Mut[render.Text](w, e); text != nil {
			text.Value = readout.format(ecs.Resource[Tally](w))
		}
	}
}

func (r Readout) format(t *Tally) string {
	count := t.Coins
	switch r.Shows {
	case "score":
		return fmt.Sprint(t.Score)
	case "time":
		return fmt.Sprintf("%d:%02d", t.Time/time.Minute, t.Time%time.Minute/time.Second)
	case "gems":
		count = t.Gems
	}
	if r.Total {
		return fmt.Sprintf("%d / %d", count.Found, count.Total)
	}
	return fmt.Sprintf("× %d", count.Found)
}

func showHearts(w *ecs.World) {
	for _, life := range ecs.All[Life](w) {
		for e := range ecs.All[HeartBar](w) {
			if fill := ecs.Mut[render.Fill](w, e); fill != nil {
				fill.Amount = float64(life.heartsLeft()) / float64(life.Hearts)
			}
		}
	}
}
