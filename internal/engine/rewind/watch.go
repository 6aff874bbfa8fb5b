package rewind

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/scene"
)

// maxChanges is the most changes of a watched field that are kept: the latest.
const maxChanges = 20_000

// watch is the field whose changes are wanted. It traces each tick that runs for the first time, and
// repeats the earlier ones, from the last back, when there is time.
type watch struct {
	live *tracer
	*probe
	// since is the tick after which all changes are known. complete says that no earlier ones can be.
	since    uint64
	complete bool
	// told is the number of changes, and since, as of the last call of NewTrace.
	told [2]uint64
}

// Watch follows a field of an entity in place of the last one, or with no path that entity's coming and going. The zero Entity ends that.
func (h *History) Watch(e ecs.Entity, path scene.Path) {
	h.watch = nil
	if e != 0 {
		p := &probe{entity: e, path: path}
		h.watch = &watch{live: &tracer{stage: h.stage, probes: []*probe{p}}, probe: p, since: h.known, told: untold}
	}
}

var untold = [2]uint64{math.MaxUint64}

func (w *watch) tracer() *tracer {
	if w == nil {
		return nil
	}
	if extra := len(w.changes) - maxChanges; extra > maxChanges/8 {
		w.since = w.changes[extra].Tick
		w.changes = slices.Delete(w.changes, 0, extra)
		w.complete = true
	}
	return w.live
}

func (w *watch) forgetAfter(tick uint64) {
	if w != nil {
		w.changes = slices.DeleteFunc(w.changes, func(c Change) bool { return c.Tick > tick })
		w.complete = w.complete && w.since < tick
		w.since = min(w.since, tick)
		w.told = untold
	}
}

// scan finds earlier changes until a deadline, and reports whether there are more to find.
func (h *History) scan(deadline time.Time) (busy bool) {
	w := h.watch
	if w == nil || w.complete {
		return false
	}
	h.keepIfNew()
	for !w.complete {
		h.scanInterval(w)
		if time.Now().After(deadline) {
			break
		}
	}
	h.reach(h.goal, false)
	return !w.complete
}

func (h *History) scanInterval(w *watch) {
	if w.since <= h.keyframes[0].tick || len(w.changes) >= maxChanges {
		w.complete = true
		w.told = untold
		return
	}
	earlier := &probe{entity: w.entity, path: w.path}
	h.restore(h.keyframeAt(w.since - 1))
	start := h.Now()
	if !h.repeatUntil(w.since, &tracer{stage: h.stage, probes: []*probe{earlier}}) {
		h.explainParting()
		w.complete = true
		w.told = untold
		return
	}
	h.astray = true // the keyframe of this tick may hold more than its actions
	later := slices.DeleteFunc(w.changes, func(c Change) bool { return c.Tick <= w.since })
	w.changes = append(earlier.changes, later...)
	w.since = start
}

// Trace is the changes of a watched field, in their order.
type Trace struct {
	// Since is the tick after which they are all there. Complete says that no earlier ones will come.
	Since    uint64
	Complete bool
	Changes  []Change
	// Value is the field's at the present tick.
	Value string
}

// NewTrace returns that of the watched field, if it has changed since the last call, and otherwise nil.
func (h *History) NewTrace() *Trace {
	w := h.watch
	if w == nil || w.told == [2]uint64{uint64(len(w.changes)), w.since} {
		return nil
	}
	w.told = [2]uint64{uint64(len(w.changes)), w.since}
	return &Trace{Since: w.since, Complete: w.complete, Changes: slices.Clone(w.changes), Value: w.live.read(w.probe)}
}

// Break says at which changes of the watched field a game is to pause.
type Break struct {
	// OnChange is any. Otherwise it is when the number at Channel gets to Value or past it, either way.
	OnChange bool
	Channel  int
	Value    float64
}

// Trips returns the first change of the watched field in the present tick that meets a break, or nil.
func (h *History) Trips(b Break) *Change {
	if h.watch == nil {
		return nil
	}
	changes := h.watch.changes
	first, _ := slices.BinarySearchFunc(changes, h.Now(), func(c Change, tick uint64) int { return cmp.Compare(c.Tick, tick) })
	for _, c := range changes[first:] {
		if c.Tick == h.Now() && b.meets(c) {
			return &c
		}
	}
	return nil
}

func (b Break) meets(c Change) bool {
	old := Channels(c.Old)
	now := Channels(c.New)
	if b.OnChange || b.Channel < 0 || b.Channel >= min(len(old), len(now)) {
		return b.OnChange
	}
	from := old[b.Channel]
	to := now[b.Channel]
	return from < b.Value && to >= b.Value || from > b.Value && to <= b.Value
}

// Channels returns the numbers in a value of a Change: two of a vector, and one of a number, a time in seconds or a switch.
func Channels(text string) []float64 {
	v, _ := scene.ParseValue(text) // it has been written from a value, or has no numbers
	if x, y, ok := v.Vector(); ok && v.Len() == 2 {
		return []float64{x, y}
	}
	if number, ok := v.Float(); ok {
		return []float64{number}
	}
	if duration, ok := v.Duration(); ok {
		return []float64{duration.Seconds()}
	}
	switch text {
	case "true", There:
		return []float64{1}
	case "false", NotThere:
		return []float64{0}
	}
	return nil
}
