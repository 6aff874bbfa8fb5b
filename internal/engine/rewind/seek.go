package rewind

import (
	"image"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/render"
)

// Seek sets out for a tick. One that is known is reached at once; for a later one, call Work while that is busy.
//
// If the game does not repeat what it did on the way, the history stops at a keyframe instead, and has a Parting.
func (h *History) Seek(tick uint64) {
	forward := tick > h.goal
	h.goal = min(max(tick, h.keyframes[0].tick), h.end)
	h.reach(min(h.goal, h.known), forward)
}

// Work goes on for about some time with what is left to do: getting to the tick that is sought, the ticks
// after that, and the changes of a watched field. It reports whether there is more.
func (h *History) Work(budget time.Duration) (busy bool) {
	deadline := time.Now().Add(budget)
	return !h.CatchUp(budget) || h.workAhead(deadline) || h.scan(deadline)
}

// CatchUp goes on for about some time toward the tick that is sought, and reports whether it is there.
func (h *History) CatchUp(budget time.Duration) bool {
	for deadline := time.Now().Add(budget); h.Now() < h.goal && time.Now().Before(deadline); {
		h.simulate()
	}
	return h.Now() == h.goal
}

// reach goes to a known tick, or else to the keyframe after or before it.
func (h *History) reach(tick uint64, forward bool) {
	if h.repeatTo(tick, nil) {
		return
	}
	h.explainParting()
	i := h.keyframeAt(tick)
	if forward && i+1 < len(h.keyframes) {
		i++
	}
	h.restore(i)
	h.goal = h.Now()
}

// repeatTo goes to a known tick under a tracer, which may be nil. It stops, astray, at the first tick that turns out otherwise.
func (h *History) repeatTo(tick uint64, t *tracer) bool {
	if i := h.keyframeAt(tick); h.astray || h.Now() > tick || h.Now() < h.keyframes[i].tick {
		h.restore(i)
	}
	return h.repeatUntil(tick, t)
}

// repeatUntil is repeatTo from the present tick, which passes over no keyframe.
func (h *History) repeatUntil(tick uint64, t *tracer) bool {
	for h.Now() < tick {
		h.repeatTick(t)
		if h.checkpoints.Digest() != h.digests[h.Now()-h.keyframes[0].tick-1] {
			h.astray = true
			return false
		}
		h.repeatActions(0, t)
	}
	return true
}

func (h *History) repeatTick(t *tracer) {
	next := h.Now() + 1
	h.announce(next, Repeated)
	feed(h.stage.Input(), h.step(next).Input)
	h.run(t)
	h.stage.Ended = false
}

func (h *History) repeatActions(done int, t *tracer) {
	for _, a := range h.step(h.Now()).Actions[done:] {
		_, _ = h.act(a, t) // whatever goes otherwise shows in the next digest
	}
}

// restore goes to the tick of a keyframe.
func (h *History) restore(i int) {
	k := h.keyframes[i]
	h.keepIfNew()
	if h.keyframes[len(h.keyframes)-1].tick == k.tick {
		k = h.keyframes[len(h.keyframes)-1]
	}
	h.announce(k.tick, Repeated)
	h.checkpoints.Restore(k.Checkpoint)
	h.storage.files = k.files
	h.switchOff(k.off)
	h.records = k.records
	h.astray = false
	h.input.settle(h.stage.Input())
	h.repeatActions(k.actions, nil)
}

// simulate runs the tick after the last known one, which must be the present one, from its recorded input.
func (h *History) simulate() {
	step := h.step(h.known + 1)
	h.announce(step.Tick, Simulated)
	feed(h.stage.Input(), step.Input)
	h.runFirst()
	h.stage.Ended = false
	h.simulateActions(step)
}

func (h *History) simulateActions(step recording.Step) {
	for _, a := range step.Actions {
		h.verifyEdit(a.Edit)
		if _, err := h.act(a, h.watch.tracer()); err != nil {
			h.marks.add(Mark{Tick: step.Tick, Kind: MarkFailure, Text: err.Error()})
			h.fail(err)
		}
		h.markAction(a)
	}
	if slices.ContainsFunc(step.Actions, func(a recording.Action) bool { return a.Load != nil }) {
		h.Keep()
	}
	h.verifySample(step.Seen)
}

// Status is where a history is, and what there is of it.
type Status struct {
	// The ticks from First to End can be sought. Those after Known have yet to be worked out.
	First, Now, Goal, Known, End uint64
	// Changed says that the ticks after ChangedAt are not those that were played.
	Changed   bool
	ChangedAt uint64
	// Parting, if set, is where the game has not repeated what was recorded.
	Parting *Parting
	Screen  image.Point
	// Off lists the systems that are switched off.
	Off []string
	// Size is about how many bytes the history takes.
	Size int
}

// Status returns that of the present.
func (h *History) Status() Status {
	screen := ecs.Resource[render.Screen](h.stage.World).Size
	status := Status{
		First: h.keyframes[0].tick, Now: h.Now(), Goal: h.goal, Known: h.known, End: h.end, Parting: h.parting,
		Screen: image.Pt(int(screen.X), int(screen.Y)), Off: h.off, Size: h.Size(),
	}
	if h.branch != nil {
		status.Changed = true
		status.ChangedAt = h.branch.since
	}
	return status
}
