// Package tempo holds how a world's time goes, for the packages below package clock.
package tempo

import (
	"math"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/opt"
)

// State is the resource. Any system may read it, and only a structural change writes it.
type State struct {
	store.Structural
	// Held says that the game has asked for a pause.
	Held bool
	// Scale multiplies time. By default it is 1.
	Scale opt.Value[float64]
	// Seed is that of package random.
	Seed uint64
}

// Pace is the cache through which a stage and its schedule agree on how fast the game's time goes.
type Pace struct {
	// Of gives the factor of time, which is 0 in a pause. If it is nil, that is 1.
	Of func(*ecs.World) float64
	// Last is the factor that the latest tick went by.
	Last opt.Value[float64]
}

// Settle works out the factor of time for the systems that run next.
func Settle(w *ecs.World) float64 {
	pace := store.Cache[Pace]((*store.World)(w))
	if pace.Of != nil {
		pace.Last = opt.Of(pace.Of(w))
	}
	return pace.Last.Or(1)
}

// Teleported is the event that says that an entity has got to its place without passing the way there.
type Teleported struct{ Entity ecs.Entity }

// NoteTeleport sends Teleported, for which a system need declare nothing.
func NoteTeleport(w *ecs.World, e ecs.Entity) {
	w.Defer(func(w *ecs.World) { ecs.Send(w, Teleported{Entity: e}) })
}

// Duration converts seconds.
func Duration(seconds float64) time.Duration {
	return time.Duration(math.Round(float64(seconds * float64(time.Second))))
}

// Slack is more than the rounding of many ticks adds up to, so that a second takes 60 of them and never 61.
const Slack = 100 * time.Microsecond

// Less returns what is left of a time after some seconds.
func Less(left time.Duration, seconds float64) time.Duration {
	if seconds == 0 {
		return left
	}
	left -= Duration(seconds)
	if left < Slack {
		return 0
	}
	return left
}
