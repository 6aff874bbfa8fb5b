package rewind

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/scene"
)

// verifier holds a recording's ticks to its samples, as they run for the first time.
type verifier struct {
	// sampled is the checkpoint of the last sample, which agreed, and tick its tick.
	sampled *store.Checkpoint
	tick    uint64
	// paths has those of the recording's entities.
	paths map[uint64]string
	err   error
}

// Open returns the history of a recording on an open stage that has yet to tick. It is at the start, and seeks the end.
func Open(s *stage.Stage, r *recording.Recording, options Options) (*History, error) {
	h := newHistory(s, options)
	v := &verifier{paths: map[uint64]string{}}
	h.verifier = v
	h.steps = r.Steps
	h.end = r.Ticks()
	h.goal = h.end
	h.announce(0, Simulated)
	h.simulateActions(r.Steps[0])
	return h, v.err
}

// Replay plays a recording on an open stage that has yet to tick. If the two part, the error is a [*Parting].
func Replay(s *stage.Stage, r *recording.Recording) error {
	h, err := Open(s, r, Options{})
	if err != nil {
		return err
	}
	for v := h.verifier; h.parting == nil && h.Now() < h.end; {
		h.simulate()
		if v.err != nil {
			return fmt.Errorf("at tick %d: %w", h.Now(), v.err)
		}
	}
	if h.parting != nil {
		return h.parting
	}
	return nil
}

// Check is Replay for the bytes of a file, with an error for people. With again, it is RecordAgain, and returns the new file.
func Check(s *stage.Stage, name string, data []byte, again bool) ([]byte, error) {
	r, err := recording.Read(name, data)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	if again {
		err = RecordAgain(s, r, &file)
	} else {
		err = Replay(s, r)
	}
	var parting *Parting
	switch {
	case errors.As(err, &parting):
		return nil, fmt.Errorf("%s: %w.\n%s", name, err, parting.Causes())
	case err != nil:
		return nil, fmt.Errorf("%s cannot be played: %s", name, err.Error()) // not wrapped, or findings would print as a list of their own
	}
	return file.Bytes(), nil
}

func (h *History) fail(err error) {
	if v := h.verifier; v != nil {
		v.err = cmp.Or(v.err, err)
	}
}

// verifyEdit notices an edit, which may be nil, that would hide a change of its scene.
func (h *History) verifyEdit(edit *recording.Edit) {
	if edit == nil || h.verifier == nil {
		return
	}
	e := ecs.Entity(edit.Entity)
	if now := textOf(h.stage.ValueAt(e, edit.Path)); now != edit.Was && now != edit.Value {
		h.parting = &Parting{
			Tick: h.Now(), Agreed: h.verifier.tick, Entity: hierarchy.Path(h.stage.World, e), Field: scene.Path(edit.Path).String(),
			Recorded: cmp.Or(edit.Was, NotThere), Now: cmp.Or(now, NotThere),
		}
		h.verifier = nil
	}
}

// verifySample compares the present tick with its sample, which may be nil.
func (h *History) verifySample(recorded *recording.Sample) {
	v := h.verifier
	if recorded == nil || v == nil || v.err != nil {
		return
	}
	h.Keep()
	now := h.keyframes[len(h.keyframes)-1].Checkpoint.Checkpoint
	for _, n := range recorded.New {
		v.paths[n.Entity] = n.Path
	}
	if p := compare(recorded, h.sample(v.sampled, now), v.paths); p != nil {
		p.Tick = h.Now()
		p.Agreed = v.tick
		h.verifier = nil
		h.traceParting(p)
		return
	}
	for _, e := range recorded.Gone {
		delete(v.paths, e)
	}
	v.sampled = now
	v.tick = h.Now()
}

// traceParting repeats the ticks before a parting from a file, to find the system, and to see whether they are repeatable at all.
func (h *History) traceParting(p *Parting) {
	h.parting = p
	if p.Tick <= h.keyframes[0].tick {
		return
	}
	if p.Now == unchanged && p.entity != 0 {
		p.Now = "still " + textOf(h.stage.ValueAt(p.entity, h.probeOf(p).path))
	}
	suspect := h.probeOf(p)
	h.restore(h.keyframeAt(p.Agreed))
	if !h.repeatUntil(p.Tick, &tracer{stage: h.stage, probes: []*probe{suspect}}) {
		p.Unsteady = true
		h.parting = nil
		h.explainParting()
		if h.parting.Field == "" && h.parting.Entity == "" {
			h.parting = p
		}
	}
	if last := len(suspect.changes) - 1; last >= 0 && !strings.HasPrefix(suspect.changes[last].System, "(") {
		p.System = suspect.changes[last].System
	}
	h.astray = true
	h.restore(len(h.keyframes) - 1)
}

// Save writes the whole history as a recording. Ticks that the cap has dropped have their input, and no samples.
func (h *History) Save(out io.Writer) error {
	present := h.goal
	h.Seek(h.end)
	for h.Now() == h.known && h.known < h.end {
		h.simulate()
	}
	h.keepIfNew()

	file := recording.NewWriter(out)
	steps := h.steps
	var sampled *store.Checkpoint
	for i, k := range h.keyframes {
		for ; len(steps) > 0 && steps[0].Tick <= k.tick; steps = steps[1:] {
			if step := steps[0]; step.Input != nil || step.Actions != nil {
				step.Seen = nil
				file.Write(step)
			}
		}
		h.astray = true
		h.restore(i)
		now := h.checkpoints.Take().Checkpoint
		file.Write(recording.Step{Tick: k.tick, Seen: h.sample(sampled, now)})
		sampled = now
	}
	last := h.Now()
	h.Seek(present)
	return file.Close(last)
}
