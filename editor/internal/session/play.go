package session

import (
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// playState is play mode. The host's process is the throwaway world: stopping starts a new one,
// so not even a game's global variables carry over.
type playState struct {
	// live is nil while editing.
	live   *live
	paused bool
	// speed is 0 for the usual one.
	speed float64
	// off holds the systems that are switched off for this run.
	off map[string]bool
}

// Playing reports whether the workspace is in play mode, paused or not.
func (w *Workspace) Playing() bool { return w.play.live != nil }

// Paused reports whether play mode is paused.
func (w *Workspace) Paused() bool { return w.play.paused }

// Speed returns the factor by which time runs in play mode.
func (w *Workspace) Speed() float64 {
	if w.play.speed == 0 {
		return 1
	}
	return w.play.speed
}

// Play starts play mode, or resumes it.
func (w *Workspace) Play() { w.pace(false, 0) }

// Pause holds play mode, which it starts if need be.
func (w *Workspace) Pause() { w.pace(true, 0) }

// Step pauses and runs one tick.
func (w *Workspace) Step() { w.pace(true, 1) }

// SetSpeed sets the factor by which time runs, now and in later runs.
func (w *Workspace) SetSpeed(speed float64) {
	w.play.speed = speed
	if w.Playing() {
		w.pace(w.play.paused, 0)
	}
	w.Touched.Emit()
}

func (w *Workspace) pace(paused bool, steps int) {
	w.Settling.Emit()
	starts := !w.Playing()
	if starts {
		w.current.History.Mark() // ends any gesture
		w.Host.ensure()
		w.play.live = &live{doc: w.current.Doc, rows: map[scene.Handle]*protocol.Row{}}
		w.play.off = map[string]bool{}
	}
	w.play.paused = paused
	request := w.playRequest(starts)
	request.Steps = steps
	w.Host.Send(protocol.Request{Play: request})
	if starts {
		w.switched()
	}
	w.Touched.Emit()
}

func (w *Workspace) playRequest(starts bool) *protocol.Play {
	request := &protocol.Play{Speed: w.Speed()}
	if w.play.paused {
		request.Speed = 0
	}
	for _, t := range w.tabs {
		if starts && (t == w.current || t.History.Modified()) {
			request.Drafts = append(request.Drafts, w.draft(t))
		}
	}
	return request
}

// resume has a new host go on with the game that the last one was playing.
func (w *Workspace) resume(run *protocol.Run) {
	request := w.playRequest(true)
	request.Resume = run
	w.Host.Send(protocol.Request{Play: request})
	for name, off := range w.play.off {
		w.SetSystemOff(name, off)
	}
}

// Stop leaves play mode. The document is as it was, but for the values that were kept.
func (w *Workspace) Stop() {
	if w.Playing() {
		w.Host.Restart()
	}
}

// endPlay goes back to the document.
func (w *Workspace) endPlay() {
	if !w.Playing() {
		return
	}
	w.Settling.Emit()
	authored := slices.DeleteFunc(slices.Clone(w.Selection()), func(h scene.Handle) bool { return !w.Authored(h) })
	w.play = playState{speed: w.play.speed}
	if w.prefabs.waiting {
		w.rereadPrefabs()
	}
	w.Select(authored...)
	w.switched()
}

// Authored reports whether an entity of the model is one of the document, not one that the game spawned.
func (w *Workspace) Authored(h scene.Handle) bool {
	if w.Playing() && w.play.live.rows[h] != nil && w.play.live.rows[h].Spawned {
		return false
	}
	return w.current.Doc.Has(h)
}

// Keep turns a value of the running world into an ordinary edit of the document.
func (w *Workspace) Keep(h scene.Handle, p scene.Path, v scene.Value) {
	w.Settling.Emit()
	if w.current.Conflict != nil {
		w.done(errConflicted)
	} else if w.done(w.current.History.Do("Keep "+p.String(), ops.Assign(ops.Assignment{Entity: h, Path: p, Value: v}))) {
		w.Said.Emit("Kept " + p.String() + " in the scene")
	}
}

// SystemOff reports whether a system is switched off for this run.
func (w *Workspace) SystemOff(name string) bool { return w.play.off[name] }

// SetSystemOff switches a system off or on until play mode ends.
func (w *Workspace) SetSystemOff(name string, off bool) {
	if w.Playing() {
		w.play.off[name] = off
		w.Host.Send(protocol.Request{Switch: &protocol.Switch{System: name, Off: off}})
		w.Touched.Emit()
	}
}
