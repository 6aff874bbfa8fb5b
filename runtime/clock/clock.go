// Package clock pauses a game and changes its pace, and has timers.
//
// A pause or a scale changes the Delta that systems are given, from the next Update phase on. So
// the built-in systems and sounds obey it, and so does any system of a game that goes by Delta. One
// that acts on each tick instead takes [Running] as its If. A system need not declare anything to
// call these functions.
package clock

import (
	"time"

	"github.com/diorama-editor/diorama/internal/engine/exact"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tempo"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

// Pause is the component "pause".
type Pause struct {
	_ struct{} `doc:"Pauses the game while the entity is active, as a pause menu does. The entity and its descendants go on."`
}

// RealTime is the component "realTime".
type RealTime struct {
	_ struct{} `doc:"The entity and its descendants go on during a pause, and ignore the scale of time."`
}

// SetPaused pauses the game or resumes it. A switch of scene resumes it too. It is a structural change.
func SetPaused(w *ecs.World, paused bool) {
	w.Defer(func(w *ecs.World) { ecs.MutResource[tempo.State](w).Held = paused })
}

// Paused reports whether the game is paused, by [SetPaused] or by an active [Pause].
func Paused(w *ecs.World) bool {
	return ecs.Resource[tempo.State](w).Held || !isEmpty(w, ecs.With[Pause]())
}

func isEmpty(w *ecs.World, term ecs.Term) bool {
	return !store.MatchesMore((*store.World)(w), []store.Term{store.Term(term)}, 0)
}

// maxScale keeps a tick short enough for a time.Duration.
const maxScale = 1000

// SetScale multiplies the game's time by a factor from 0 to 1,000: 0.5 is slow motion. It is a structural change.
func SetScale(w *ecs.World, scale float64) {
	if !(scale > 0) {
		scale = 0
	}
	w.Defer(func(w *ecs.World) { ecs.MutResource[tempo.State](w).Scale = opt.Of(min(scale, maxScale)) })
}

// Scale returns the factor of the game's time, which starts as 1. A pause leaves it as it is.
func Scale(w *ecs.World) float64 { return ecs.Resource[tempo.State](w).Scale.Or(1) }

// Running reports whether the game's time passes in this tick. It suits [schedule.Spec.If].
func Running(c *schedule.Context) bool { return c.Delta > 0 }

// Delta returns the length of the tick for an entity, in seconds: the real one if it [IsRealTime].
func Delta(c *schedule.Context, e ecs.Entity) float64 {
	if c.Delta != c.RealDelta && IsRealTime(c.World, e) {
		return c.RealDelta
	}
	return c.Delta
}

// IsRealTime reports whether an entity or one of its ancestors has a [RealTime] or a [Pause].
func IsRealTime(w *ecs.World, e ecs.Entity) bool {
	marked := store.Members((*store.World)(w), store.Term(ecs.With[RealTime]()))
	pausing := store.Members((*store.World)(w), store.Term(ecs.With[Pause]()))
	for ; e != 0 && (!marked.Empty() || !pausing.Empty()); e = hierarchy.Parent(w, e) {
		if marked.Has(store.Entity(e)) || pausing.Has(store.Entity(e)) {
			return true
		}
	}
	return false
}

// CountDown takes the length of the tick off some times, which stop at 0.
func CountDown(c *schedule.Context, times ...*time.Duration) {
	for _, left := range times {
		*left = tempo.Less(*left, c.Delta)
	}
}

// Approach returns the share of the way to cover in this tick, to cover about two thirds in lag.
func Approach(c *schedule.Context, lag time.Duration) float64 {
	return exact.Approach(c.Delta, lag.Seconds())
}
