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

// The trails after a change of the past are at most so long, and take at most about so long to work out.
const (
	trailTicks  = 600
	trailBudget = 150 * time.Millisecond
)

// Trails holds, for each entity that moves, where it is in the world at each of some ticks.
type Trails struct {
	// From is the tick of the first points. A trail ends where its entity does.
	From   uint64
	Points map[ecs.Entity][]geom.Vec2
}

// branch is a change of the past that the player has not yet gone on from.
type branch struct {
	// since is the earliest tick that has been changed.
	since      uint64
	ghost, now Trails
	// stale says that now has yet to be worked out.
	stale bool
}

// changePast readies the history for a change at the present tick. The ghost is of before the first change there.
func (h *History) changePast() {
	now := h.Now()
	h.goal = now
	b := h.branch
	if b == nil {
		b = &branch{since: now}
	}
	if b.ghost.Points == nil || b.ghost.From != now {
		b.ghost = h.trails()
	}
	b.since = min(b.since, h.Now())
	b.stale = true
	h.branch = b
	h.forgetFuture()
}

func (h *History) followBranch() {
	if b := h.branch; b != nil && b.stale {
		b.stale = false
		goal := h.goal
		h.reach(min(b.ghost.From, h.known), false)
		b.now = h.trails()
		h.Seek(goal)
	}
}

// trails runs on from the present tick for a while, and comes back.
func (h *History) trails() Trails {
	w := h.stage.World
	trails := Trails{From: h.Now(), Points: map[ecs.Entity][]geom.Vec2{}}
	h.keepIfNew()
	var starts store.Table[geom.Vec2]
	var present []ecs.Entity
	for _, n := range hierarchy.Order(w) {
		present = append(present, n.Entity)
		placed, _ := ecs.Get[transform.Transform](w, n.Entity)
		*starts.At(store.Entity(n.Entity)) = placed.World.Origin
	}
	transforms := store.Open[transform.Transform]((*store.World)(w), false)
	for deadline := time.Now().Add(trailBudget); h.Now() < min(trails.From+trailTicks, h.end) && time.Now().Before(deadline); {
		if h.Now() == h.known {
			h.simulate()
		} else if !h.repeatTo(h.Now()+1, nil) {
			break
		}
		for _, e := range present {
			placed := transforms.Get(store.Entity(e))
			if placed == nil || !w.Alive(e) {
				continue
			}
			if start := *starts.At(store.Entity(e)); trails.Points[e] == nil && placed.World.Origin != start {
				trails.Points[e] = slices.Repeat([]geom.Vec2{start}, int(h.Now()-trails.From))
			}
			if points := trails.Points[e]; points != nil {
				trails.Points[e] = append(points, placed.World.Origin)
			}
		}
	}
	h.reach(trails.From, false)
	return trails
}

// Trail is where an entity went before a change of the past, and where it goes now, at each tick from From on.
type Trail struct {
	From       uint64
	Ghost, Now []geom.Vec2
}

// TrailOf returns nil unless the past has been changed.
func (h *History) TrailOf(e ecs.Entity) *Trail {
	if b := h.branch; b != nil {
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
		h.goal = h.Now()
		over.Ghost = h.trails()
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
		h.branch = &branch{since: h.known, ghost: over.Ghost, stale: true}
	}
	return h
}
