package main

import (
	"fmt"
	"image/color"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Readout serves both the HUD and the ending.
type Readout struct {
	_     struct{} `doc:"Keeps the entity's text at a figure of the run."`
	Shows string   `choices:"score,time,coins,gems" doc:"The figure."`
	Total bool     `doc:"For coins and gems, also says how many the level has."`
}

// HeartIcon is one heart of the HUD.
type HeartIcon struct {
	_      struct{}    `doc:"Fades the entity's sprite when the player loses this heart."`
	Number int         `min:"1" doc:"It is full while the player has at least this many."`
	Empty  color.NRGBA `doc:"Its colour otherwise."`
}

func hudSystem() schedule.System {
	return schedule.CallbackFunc(schedule.Spec{
		Name: "HUD",
		Uses: []ecs.Term{
			ecs.ReadsResource[Tally](), ecs.Reads[Readout](), ecs.Writes[render.Text](),
			ecs.Reads[Life](), ecs.Reads[HeartIcon](), ecs.Writes[render.Sprite](),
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
		for e, icon := range ecs.All[HeartIcon](w) {
			if sprite := ecs.Mut[render.Sprite](w, e); sprite != nil {
				sprite.Color = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
				if icon.Number > life.heartsLeft() {
					sprite.Color = icon.Empty
				}
			}
		}
	}
}
