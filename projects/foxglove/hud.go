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

type hud struct {
	lives ecs.Reader[Life]
	bars  ecs.Reader[HeartBar]
	fills ecs.Writer[render.Fill]
	// These are for showTally.
	_ ecs.ResourceReader[Tally]
	_ ecs.Reader[Readout]
	_ ecs.Writer[render.Text]
}

func (s hud) show(c *schedule.Context) error {
	showTally(c.World)
	for _, life := range s.lives.All() {
		for e := range ecs.Join(s.bars, s.fills) {
			s.fills.Mut(e).Amount = float64(life.heartsLeft()) / float64(life.Hearts)
		}
	}
	return nil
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
