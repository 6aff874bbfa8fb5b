package rewind

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/store/deep"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// Parting is where a game has not done what was recorded.
type Parting struct {
	// Tick is where the two are first seen to differ. At Agreed they were last seen not to.
	Tick, Agreed uint64
	// Entity is a path, or "" for a resource. With no Field, the entity itself is there or not. With neither, no more is known.
	Entity, Field string
	Recorded, Now string
	// System is the one that has set the value, or "".
	System string
	// Unsteady says that the same program, with the same files, gives another result each time.
	Unsteady bool

	entity ecs.Entity
}

// Error says where the two part, in a sentence.
func (p *Parting) Error() string {
	text := fmt.Sprintf("the game parts from the recording at tick %d", p.Tick)
	if p.Agreed+1 < p.Tick {
		text += fmt.Sprintf(" (the two agree at tick %d)", p.Agreed)
	}
	if subject := strings.TrimSpace(p.Entity + " " + p.Field); subject != "" {
		text += fmt.Sprintf(": %s was %s, and is now %s", subject, brief(p.Recorded), brief(p.Now))
	}
	if p.System != "" {
		text += ", by the system " + p.System
	}
	return text
}

// Causes returns the usual ones, in a sentence or two.
func (p *Parting) Causes() string {
	const outside = "a variable outside the world, a pointer in a component, the clock, math/rand or the order of a map"
	if p.Unsteady {
		return "The same tick turns out differently from run to run. Usually a system uses " + outside +
			", or a file has changed since. Keep state in components and resources, and use Context.Delta and package random."
	}
	return "Usually a scene or the code has changed since, or the game's code is not running. Otherwise a system may use " + outside + "."
}

func brief(value string) string {
	const limit = 80
	if runes := []rune(value); len(runes) > limit {
		return string(runes[:limit]) + "…"
	}
	return value
}

// maxSuspects is the most differing values whose writers are looked for.
const maxSuspects = 32

// explainParting finds out why the present tick, which has just been repeated, has another digest. It leaves the world astray.
func (h *History) explainParting() {
	tick := h.Now()
	if h.parting != nil && h.parting.Unsteady && h.parting.Tick <= tick {
		return
	}
	h.parting = &Parting{Tick: tick, Agreed: tick - 1, Unsteady: true}

	// Only a digest is left of the recorded tick. But what has differed once mostly does so again, and else it may last until a keyframe.
	start := h.keyframeAt(tick - 1)
	reference := h.checkpoints.Take()
	h.runBlindly(start, tick, nil)
	suspects := h.differences(reference)
	until := tick
	if next := start + 1; len(suspects) == 0 && next < len(h.keyframes) {
		until = h.keyframes[next].tick
		h.runBlindly(start, until, nil)
		for _, a := range h.step(until).Actions[:h.keyframes[next].actions] {
			_, _ = h.perform(a) // as in repeatActions
		}
		suspects = h.differences(h.keyframes[next].Checkpoint)
	}
	if len(suspects) > 0 {
		h.blame(suspects, start, tick, until)
	}
}

// runBlindly repeats the ticks from a keyframe to just before the actions of a later tick, whatever they give.
func (h *History) runBlindly(keyframe int, until uint64, t *tracer) {
	h.astray = true
	h.restore(keyframe)
	h.astray = true
	for h.Now() < until {
		h.repeatTick(t)
		if h.Now() < until {
			h.repeatActions(0, t)
		}
	}
}

// differences lists where the world is not as a checkpoint has it: first in a game's own components, and last in what has no description.
func (h *History) differences(recorded *stage.Checkpoint) []Parting {
	s := h.stage
	now := h.checkpoints.Take()
	var own, builtIn, others []Parting
	gone, come := store.Turnover(recorded.Checkpoint, now.Checkpoint)
	for _, e := range come {
		builtIn = append(builtIn, Parting{entity: ecs.Entity(e), Recorded: NotThere, Now: There})
	}
	for _, e := range gone {
		builtIn = append(builtIn, Parting{entity: ecs.Entity(e), Recorded: There, Now: NotThere})
	}
	how := s.Encoding()
	h.checkpoints.Changes(recorded.Checkpoint, now.Checkpoint, func(change store.Change) {
		if !change.Before.IsValid() || !change.After.IsValid() || len(own) > maxSuspects {
			return
		}
		path, was, is, found := deep.Difference(change.Before, change.After)
		if !found {
			return
		}
		e := ecs.Entity(change.Entity)
		others = append(others, Parting{entity: e, Field: change.Term.Name() + path, Recorded: fmt.Sprint(was), Now: fmt.Sprint(is)})
		if change.Term.Same(hierarchyTerm) && isOff(change.Before) != isOff(change.After) {
			builtIn = append(builtIn, Parting{entity: e, Field: fieldActive, Recorded: fmt.Sprint(isOff(change.After)), Now: fmt.Sprint(isOff(change.Before))})
		}
		c := s.Components.Of(change.Term)
		if c == nil {
			return
		}
		list := &builtIn
		if strings.Contains(c.Name, ".") {
			list = &own
		}
		c.Changed(change.After, change.Before, how, func(field string, v scene.Value) {
			*list = append(*list, Parting{entity: e, Field: c.Name + "." + field, Recorded: textOf(v), Now: textOf(s.ValueAt(e, scene.Path{c.Name, field}))})
		})
	})
	all := slices.Concat(own, builtIn, others)
	all = all[:min(len(all), maxSuspects)]
	for i := range all {
		all[i].Entity = hierarchy.Path(s.World, all[i].entity)
	}
	return all
}

// blame makes the parting that of the suspect which is written first, from one tick to another.
func (h *History) blame(suspects []Parting, keyframe int, from, until uint64) {
	t := &tracer{stage: h.stage}
	for _, suspect := range suspects {
		t.probes = append(t.probes, h.probeOf(&suspect))
	}
	h.runBlindly(keyframe, until, t)
	systems := h.stage.Schedule.Graph().Systems
	moment := func(c Change) int {
		return int(c.Tick-from)*len(systems) + slices.IndexFunc(systems, func(n schedule.Node) bool { return n.Name == c.System })
	}
	culprit := suspects[0]
	earliest := math.MaxInt
	for i, p := range t.probes {
		first := slices.IndexFunc(p.changes, func(c Change) bool { return c.Tick >= from })
		if first >= 0 && moment(p.changes[first]) < earliest {
			earliest = moment(p.changes[first])
			culprit = suspects[i]
			culprit.System = p.changes[first].System
		}
	}
	culprit.Tick = from
	culprit.Agreed = from - 1
	culprit.Unsteady = true
	h.parting = &culprit
}

// probeOf returns the probe of what has parted.
func (h *History) probeOf(p *Parting) *probe {
	path := scene.Path{p.Field}
	if dot := strings.LastIndex(p.Field, "."); dot >= 0 && h.stage.Components.Component(p.Field) == nil {
		path = scene.Path{p.Field[:dot], p.Field[dot+1:]}
	}
	if p.Field == "" {
		path = nil
	}
	return &probe{entity: p.entity, path: path}
}
