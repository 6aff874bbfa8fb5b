package schedule

import (
	"fmt"
	"time"
)

// Outcome is what became of a system in one tick.
type Outcome uint8

// The outcomes.
const (
	Ran Outcome = iota
	// Failed is a system that returned an error or panicked, and was rolled back.
	Failed
	// SkippedAfterFailure is a system that declared a dependency on a failed system, or on one so skipped.
	SkippedAfterFailure
	SkippedByCondition
	// SkippedNoWork is a query with no matching entities, or a pipeline that gathered none.
	SkippedNoWork
	SkippedSwitchedOff
	SkippedWhileEditing
)

func (o Outcome) String() string {
	names := [...]string{
		"ran", "failed", "skipped after a failure", "skipped by its run condition",
		"skipped for lack of work", "switched off", "runs only in play mode",
	}
	if int(o) >= len(names) {
		return fmt.Sprintf("Outcome(%d)", o)
	}
	return names[o]
}

// Record is one system in one tick.
type Record struct {
	// Start counts from the start of the tick.
	Start, Duration time.Duration
	// Worker is the worker that ran the system, from 0. Others may have helped with its chunks.
	Worker int
	// Entities is the number of entities that the system matched, or of the items that it gathered.
	Entities int
	Outcome  Outcome
	// Failure is the system's own failure, or the failure for which it was skipped.
	Failure *Failure
}

// Failure is an error or panic of a system.
type Failure struct {
	System string
	// Tick is the tick of the system's Context.
	Tick uint64
	Err  error
	// Stack is where the system panicked, and "" if it returned an error.
	Stack string
}

func (f *Failure) Error() string { return fmt.Sprintf("system %s failed: %v", f.System, f.Err) }

// Unwrap returns Err.
func (f *Failure) Unwrap() error { return f.Err }

// History is the number of ticks whose records a schedule keeps.
const History = 240

// Records returns a record for each system, in the order of the Graph, for a tick among the
// last History ones, and nil for any other. The slice is reused when the tick grows too old.
func (s *Schedule) Records(tick uint64) []Record {
	if tick == 0 || tick > s.tick || s.tick-tick >= History {
		return nil
	}
	at := int(tick%History) * len(s.nodes)
	return s.ring[at : at+len(s.nodes) : at+len(s.nodes)]
}
