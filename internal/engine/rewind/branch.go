package rewind

import (
	"encoding/json"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/transform"
)

const (
	// trailTicks is the length of the trails after a change of the past.
	trailTicks = 600
	// ghostBudget cuts the ghost of a slow game short, since that must be worked out before the change.
	ghostBudget = time.Second
)

// Trails holds, for each entity that moves, where it is in the world at each of some ticks.
type Trails struct {
	// From is the tick of the first points. A trail ends where its entity or its scene does.
	From   uint64
	Points map[ecs.Entity][]geom.Vec2
}

// tracker extends the trails of the entities that were there at their start.
type tracker struct {
	Trails
	entities []ecs.Entity
	starts   []geom.Vec2
	// scene is the one whose space the points are in.
	scene string
	// tick is that of the last points.
	tick uint64
}

func (h *History) newTracker() *tracker {
	w := h.stage.World
	t := &tracker{Trails: Trails{From: h.Now(), Points: map[ecs.Entity][]geom.Vec2{}}, tick: h.Now(), scene: stage.Current(w)}
	for _, n := range hierarchy.Order(w) {
		placed, _ := ecs.Get[transform.Transform](w, n.Entity)
		t.entities = append(t.entities, n.Entity)
		t.starts = append(t.starts, placed.World.Origin)
	}
	return t
}

// track goes on with trails until a deadline, and reports whether they are done. It leaves the world at any tick.
func (h *History) track(t *tracker, deadline time.Time) (done bool) {
	w := (*store.World)(h.stage.World)
	transforms := store.Open[transform.Transform](w, false)
	for t.tick < min(t.From+trailTicks, h.end) {
		if time.Now().After(deadline) {
			return false
		}
		if !h.repeatTo(min(t.tick+1, h.known), nil) {
			return true
		}
		if h.Now() == t.tick {
			h.simulate()
		}
		t.tick++
		if stage.Current(h.stage.World) != t.scene {
			t.entities = nil
		}
		for i, e := range t.entities {
			placed := transforms.Get(store.Entity(e))
			if placed == nil || !store.Alive(w, store.Entity(e)) || placed.World.Origin == t.starts[i] && t.Points[e] == nil {
				continue
			}
			if t.Points[e] == nil {
				t.Points[e] = slices.Repeat([]geom.Vec2{t.starts[i]}, int(t.tick-t.From))
			}
			t.Points[e] = append(t.Points[e], placed.World.Origin)
		}
	}
	return true
}

// ghost returns the trails from the present tick on.
func (h *History) ghost() Trails {
	t := h.newTracker()
	h.goal = h.Now()
	h.keepIfNew()
	h.track(t, time.Now().Add(ghostBudget))
	h.reach(h.goal, false)
	return t.Trails
}

// branch is a change of the past that the player has not yet gone on from.
type branch struct {
	// since is the earliest tick that has been changed.
	since uint64
	ghost Trails
	// now is nil until the change is complete, and followed says that its trails are.
	now      *tracker
	followed bool
}

// changePast readies the history for a change at the present tick. The ghost is of before the first change there.
func (h *History) changePast() {
	b := &branch{since: h.Now()}
	if h.branch != nil {
		b.since = min(b.since, h.branch.since)
		b.ghost = h.branch.ghost
	}
	if b.ghost.Points == nil || b.ghost.From != h.Now() {
		b.ghost = h.ghost()
	}
	h.branch = b
	h.forgetFuture()
}

// workAhead plays the recorded input after the last known tick until a deadline, first for the trails of a
// changed past. It reports whether there is more.
func (h *History) workAhead(deadline time.Time) (busy bool) {
	b := h.branch
	tracks := b != nil && !b.followed
	if !tracks && h.known == h.end {
		return false
	}
	h.keepIfNew()
	if tracks && b.now == nil {
		h.reach(min(b.ghost.From, h.known), false)
		b.now = h.newTracker()
	}
	if tracks {
		b.followed = h.track(b.now, deadline)
	}
	if !tracks {
		h.repeatTo(h.known, nil) // which has a keyframe
		for h.known < h.end && time.Now().Before(deadline) {
			h.simulate()
		}
	}
	h.keepIfNew()
	h.reach(min(h.goal, h.known), false)
	return true
}

// Trail is where an entity went before a change of the past, and where it goes now, at each tick from From on.
type Trail struct {
	From       uint64
	Ghost, Now []geom.Vec2
}

// TrailOf returns nil unless the past has been changed.
func (h *History) TrailOf(e ecs.Entity) *Trail {
	if b := h.branch; b != nil && b.now != nil {
		return &Trail{From: b.ghost.From, Ghost: b.ghost.Points[e], Now: b.now.Points[e]}
	}
	return nil
}

// Handover is what a new build of a game needs to go on with a history, beside a snapshot of the present tick.
type Handover struct {
	// Steps is JSON, since gob takes a pointer to a zero value for nil.
	Steps []byte
	End   uint64
	Saves map[string][]byte
	Off   []string
	Ghost Trails
}

// HandOver returns the history for another build. New code is a change of the past like any other.
func (h *History) HandOver() *Handover {
	over := &Handover{End: h.end, Saves: h.storage.files, Off: h.off}
	if h.InPast() {
		over.Ghost = h.ghost()
	}
	steps := slices.Clone(h.steps)
	for i := range steps {
		steps[i].Seen = nil
	}
	over.Steps, _ = json.Marshal(steps) // without them, the new build only lacks the input
	return over
}

// TakeOver goes on with a history on a stage that has its snapshot. The ticks before that cannot be sought, since other code has run them.
func TakeOver(s *stage.Stage, over *Handover, options Options) *History {
	h := newHistory(s, options)
	h.storage.attach(s.Storage)
	h.storage.files = over.Saves
	s.Storage = h.storage
	h.switchOff(over.Off)
	_ = json.Unmarshal(over.Steps, &h.steps) // as above
	h.known = h.Now()
	h.goal = h.known
	h.end = over.End
	h.input.settle(s.Input())
	h.Keep()
	if h.InPast() {
		h.branch = &branch{since: h.known, ghost: over.Ghost}
	}
	return h
}
