package rewind

import (
	"cmp"
	"slices"
	"unsafe"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/savefile"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// interval is the number of ticks from one keyframe, or one sample, to the next.
const interval = 30

// Options configure a History.
type Options struct {
	// Cap is about the most bytes to keep. The oldest ticks go first.
	Cap int
	// First, if set, is the scene to start with, in place of its file.
	First *scene.Document
	// Announce, if set, is told of each tick before it runs.
	Announce func(tick uint64, kind Kind)
}

// Kind says why a tick runs.
type Kind uint8

// The kinds of tick.
const (
	// Live is a tick that a player plays.
	Live Kind = iota
	// Simulated is the first run of a tick whose input is recorded: after a change of the past, or from a file.
	Simulated
	// Repeated is a tick that has run before.
	Repeated
)

// History is a running game with its past. It is for the stage's goroutine, and nothing else may change that stage.
//
// The input is known up to the tick end, and the world from the first keyframe up to the tick known.
// To be at a tick is to have run it and its actions.
type History struct {
	game
	options Options
	// steps is the input and the actions of all ticks, which are kept whatever the cap.
	steps     []recording.Step
	keyframes []keyframe
	// digests has one for each tick after the first keyframe's.
	digests          []uint64
	known, end, goal uint64
	// astray says that the world is not that of any tick.
	astray bool
	// records is how the systems fared in the present tick.
	records []schedule.Record
	// size is the bytes that the keyframes take, and base the most that a dropped one has left to the others.
	size, base int

	marks    marks
	verifier *verifier
	parting  *Parting
	branch   *branch
	watch    *watch
}

// keyframe is the game at a tick, when some of its actions had been done.
type keyframe struct {
	*stage.Checkpoint
	tick    uint64
	actions int
	files   savefile.Memory
	off     []string
	records []schedule.Record
}

// Begin starts the history of an open stage that has yet to tick, in a scene.
func Begin(s *stage.Stage, first string, options Options) (*History, []*schedule.Failure, error) {
	h := newHistory(s, options)
	failures, err := h.Do(append(h.Opening(), recording.Action{Load: &first})...)
	return h, failures, err
}

func newHistory(s *stage.Stage, options Options) *History {
	h := &History{game: newGame(s), options: options}
	h.first = options.First
	return h
}

// InPast reports whether there is recorded input after the present tick.
func (h *History) InPast() bool { return h.Now() < h.end }

// Records returns how the systems fared in the present tick, or nil.
func (h *History) Records() []schedule.Record { return h.records }

func (h *History) announce(tick uint64, kind Kind) {
	h.storage.live = kind == Live
	if h.options.Announce != nil {
		h.options.Announce(tick, kind)
	}
}

// findStep returns the position of a tick's step, or where that would go.
func (h *History) findStep(tick uint64) (int, bool) {
	return slices.BinarySearchFunc(h.steps, tick, func(s recording.Step, tick uint64) int { return cmp.Compare(s.Tick, tick) })
}

func (h *History) step(tick uint64) recording.Step {
	if i, found := h.findStep(tick); found {
		return h.steps[i]
	}
	return recording.Step{Tick: tick}
}

// Tick runs the next tick with the stage's input. In the past, it drops what came after.
func (h *History) Tick() []*schedule.Failure {
	h.Resume()
	tick := h.end + 1
	if changes := h.input.changes(h.stage.Input()); changes != nil {
		h.steps = append(h.steps, recording.Step{Tick: tick, Input: changes})
	}
	h.end = tick
	h.goal = tick
	h.announce(tick, Live)
	return h.runFirst()
}

// Resume makes the present tick the last.
func (h *History) Resume() {
	h.branch = nil
	if !h.InPast() {
		return
	}
	h.forgetFuture()
	h.end = h.Now()
	after, _ := h.findStep(h.end + 1)
	h.steps = slices.Delete(h.steps, after, len(h.steps))
}

// runFirst runs the tick after the last known one, whose input the stage has.
func (h *History) runFirst() []*schedule.Failure {
	entered := h.stage.Entered()
	failures := h.run(h.watch.tracer())
	h.known = h.Now()
	h.digests = append(h.digests, h.checkpoints.Digest())
	h.marks.addFailures(h.known, failures)
	loaded := entered != h.stage.Entered()
	if loaded {
		h.marks.add(Mark{Tick: h.known, Kind: MarkLoad, Text: stage.Current(h.stage.World)})
	}
	if loaded || h.known%interval == 0 { // so that going to a tick never loads a scene
		h.addKeyframe(0)
	}
	return failures
}

// run runs a tick under a tracer, which may be nil.
func (h *History) run(t *tracer) []*schedule.Failure {
	s := h.stage
	run := s.Schedule.Tick() + 1
	var failures []*schedule.Failure
	t.during(ByStage, func() { failures = s.Tick() })
	h.records = s.Schedule.Records(run)
	h.input.settle(s.Input())
	return failures
}

// Do does something to the game at the present tick. In the past, the recorded input then plays again from there.
func (h *History) Do(actions ...recording.Action) (all []*schedule.Failure, err error) {
	if h.InPast() {
		h.changePast()
	}
	now := h.Now()
	h.goal = now
	h.verifier = nil
	h.announce(now, Live)
	i, found := h.findStep(now)
	if !found {
		h.steps = slices.Insert(h.steps, i, recording.Step{Tick: now})
	}
	for _, a := range actions {
		failures, err := h.act(a, h.watch.tracer())
		if err != nil {
			return all, err
		}
		all = append(all, failures...)
		h.steps[i].Actions = append(h.steps[i].Actions, a)
		h.markAction(a)
		if a.Load != nil {
			h.Keep()
		}
	}
	return all, nil
}

func (h *History) act(a recording.Action, t *tracer) (failures []*schedule.Failure, err error) {
	t.during(ByEdit, func() { failures, err = h.perform(a) })
	return failures, err
}

func (h *History) markAction(a recording.Action) {
	switch {
	case a.Load != nil:
		h.marks.add(Mark{Tick: h.Now(), Kind: MarkLoad, Text: *a.Load})
	case a.Edit != nil:
		path := hierarchy.Path(h.stage.World, ecs.Entity(a.Edit.Entity))
		h.marks.add(Mark{Tick: h.Now(), Kind: MarkEdit, Text: path + " " + scene.Path(a.Edit.Path).String()})
	}
}

// Keep takes a keyframe of the last known tick, which must be the present one. It is for a change that no action can repeat.
func (h *History) Keep() { h.addKeyframe(len(h.step(h.Now()).Actions)) }

// keepIfNew is Keep before the world leaves the last known tick, so that coming back needs no replay.
func (h *History) keepIfNew() {
	last := h.keyframes[len(h.keyframes)-1]
	if !h.astray && h.Now() == h.known && (last.tick != h.known || last.actions != len(h.step(h.known).Actions)) {
		h.Keep()
	}
}

func (h *History) addKeyframe(actions int) {
	k := keyframe{Checkpoint: h.checkpoints.Take(), tick: h.Now(), actions: actions, files: h.storage.files, off: h.off, records: slices.Clone(h.records)}
	k.Size += 256 + len(k.records)*int(unsafe.Sizeof(schedule.Record{}))
	h.size += k.Size
	if last := len(h.keyframes) - 1; last >= 0 && h.keyframes[last].tick == k.tick {
		k.Size += h.keyframes[last].Size // since it shares that
		h.keyframes = h.keyframes[:last]
	}
	h.keyframes = append(h.keyframes, k)
	for h.Size() > h.options.Cap && len(h.keyframes) > 2 && h.keyframes[1].tick <= h.goal {
		h.dropOldest()
	}
}

// Size returns about how many bytes the history takes.
func (h *History) Size() int {
	const stepSize = 256
	return h.size + h.base + 8*cap(h.digests) + stepSize*len(h.steps)
}

func (h *History) dropOldest() {
	oldest := h.keyframes[0]
	h.size -= oldest.Size
	h.base = max(h.base, oldest.Size)
	h.digests = h.digests[h.keyframes[1].tick-oldest.tick:]
	h.keyframes[0] = keyframe{}
	h.keyframes = h.keyframes[1:]
	h.marks.keep(h.keyframes[0].tick, h.end)
}

// forgetFuture drops what is known of the world after the present tick, and keeps the input.
func (h *History) forgetFuture() {
	now := h.Now()
	after := h.keyframeAt(now) + 1
	for _, k := range h.keyframes[after:] {
		h.size -= k.Size
	}
	h.keyframes = slices.Delete(h.keyframes, after, len(h.keyframes))
	h.digests = h.digests[:now-h.keyframes[0].tick]
	h.known = now
	h.goal = now
	h.verifier = nil
	h.marks.keep(0, now)
	h.watch.forgetAfter(now)
	if h.parting != nil && h.parting.Tick > now {
		h.parting = nil
	}
}

// keyframeAt returns the position of the last keyframe that is not after a tick.
func (h *History) keyframeAt(tick uint64) int {
	i, found := slices.BinarySearchFunc(h.keyframes, tick, func(k keyframe, tick uint64) int { return cmp.Compare(k.tick, tick) })
	if found {
		return i
	}
	return max(i-1, 0)
}
