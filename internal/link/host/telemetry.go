package host

import (
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/schedule"
)

const (
	// window is the number of ticks that the figures cover.
	window = 120
	// interval is how often they are sent while the game runs.
	interval   = 200 * time.Millisecond
	maxMatches = 200
)

// statistics remembers which ticks count: not those that only settle a paused game.
type statistics struct {
	ticks []uint64
	due   time.Time
}

func (s *statistics) add(sched *schedule.Schedule) {
	if len(s.ticks) == window {
		s.ticks = slices.Delete(s.ticks, 0, 1)
	}
	s.ticks = append(s.ticks, sched.Tick())
}

func (s *Server) telemetry(system string) *protocol.Telemetry {
	running := s.play != nil && s.play.speed > 0
	if running && time.Now().Before(s.stats.due) {
		return nil
	}
	s.stats.due = time.Now().Add(interval)
	sched := s.Stage.Schedule
	t := &protocol.Telemetry{Systems: make([]protocol.SystemStats, len(sched.Graph().Systems)), MatchesOf: system}
	if s.play != nil {
		t.Tick = store.Ticks((*store.World)(s.Stage.World))
	}
	var history [][]schedule.Record
	for _, tick := range s.stats.ticks {
		if records := sched.Records(tick); records != nil {
			history = append(history, records)
		}
	}
	if s.past != nil && s.past.sought {
		history = nil
		if records := s.past.Records(); records != nil {
			history = append(history, records)
		}
	}
	t.Ticks = len(history)
	for i := range t.Systems {
		t.Systems[i] = summarise(history, i)
	}
	for b := range sched.Matches(system) {
		for i := 0; i < b.Len() && len(t.Matches) < maxMatches; i++ {
			t.Matches = append(t.Matches, s.Stage.Handle(b.Entity(i)))
		}
		t.MatchCount += b.Len()
	}
	return t
}

func summarise(history [][]schedule.Record, system int) (stats protocol.SystemStats) {
	var durations []time.Duration
	var total time.Duration
	var latest *schedule.Failure
	for _, records := range history {
		r := records[system]
		stats.Start = r.Start
		stats.Duration = r.Duration
		stats.Worker = r.Worker
		stats.Entities = r.Entities
		stats.Outcome = r.Outcome
		switch r.Outcome {
		case schedule.Ran:
			stats.Ran++
			durations = append(durations, r.Duration)
			total += r.Duration
		case schedule.Failed:
			stats.Failed++
			latest = r.Failure
		case schedule.SkippedAfterFailure:
			stats.Blocked++
			latest = r.Failure
		default:
		}
	}
	if latest != nil {
		stats.Failure = failureOf(latest)
	}
	if n := len(durations); n > 0 {
		slices.Sort(durations)
		stats.Mean = total / time.Duration(n)
		stats.P95 = durations[(n*95+99)/100-1]
		stats.Max = durations[n-1]
	}
	return stats
}
