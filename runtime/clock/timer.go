package clock

import (
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Timer is the component "timer". It sends [Rang].
type Timer struct {
	_        struct{}      `doc:"Rings after a time, while the entity is active. A trigger beside it can act on that."`
	Duration time.Duration `above:"0" doc:"The time until the timer rings."`
	Repeat   bool          `doc:"The timer starts again each time that it rings."`
	Stopped  bool          `doc:"The timer does not run. One that does not repeat stops when it rings."`
	Elapsed  time.Duration `scene:",computed" doc:"The time since the timer started, or last rang."`
}

// Start runs the timer from its beginning.
func (t *Timer) Start() {
	t.Stopped = false
	t.Elapsed = 0
}

// Rang is the event of a [Timer].
type Rang struct {
	Entity ecs.Entity
	// Times is 1, unless the timer repeats several times in a tick.
	Times int
}

// Lifetime is the component "lifetime".
type Lifetime struct {
	_    struct{}      `doc:"Despawns the entity once it has been active for a time."`
	Left time.Duration `min:"0" doc:"The time that the entity has left."`
}
