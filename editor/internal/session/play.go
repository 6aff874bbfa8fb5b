package session

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/recording"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// Playing reports whether the workspace is in play mode, paused or not.
func (w *Workspace) Playing() bool { return w.live != nil }

// Pace starts play mode if need be, lets it run or holds it, and runs some ticks at once.
func (w *Workspace) Pace(paused bool, steps int) {
	w.Settling.Emit()
	w.current.History.Mark() // ends any gesture
	w.Host.Pace(paused, steps)
}

// followPlay shows the running world in place of the document, or goes back to that.
func (w *Workspace) followPlay() {
	if w.Host.Playing() {
		w.live = &live{doc: w.current.Doc, rows: map[scene.Handle]*protocol.Row{}}
		w.switched()
		return
	}
	authored := slices.DeleteFunc(slices.Clone(w.Selection()), func(h scene.Handle) bool { return !w.Authored(h) })
	w.live = nil
	if w.Prefabs.waiting {
		w.Prefabs.reread()
	}
	w.Select(authored...)
	w.switched()
}

// Authored reports whether an entity of the model is one of the document, not one that the game spawned.
func (w *Workspace) Authored(h scene.Handle) bool {
	if w.Playing() && w.live.rows[h] != nil && w.live.rows[h].Spawned {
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

// OpenRecording starts play mode with the history of a recording, which runs on the project's scenes and the code that is running.
func (w *Workspace) OpenRecording(path string) error {
	if !w.Host.Can(protocol.FeatureRewind) {
		return errors.New("the game's copy of Diorama knows no recordings; upgrade it from the Game menu")
	}
	data, err := recording.ReadFile(path)
	if err != nil {
		return err
	}
	name := filepath.Base(path)
	r, err := recording.Read(name, data)
	if err != nil {
		return err
	}
	w.Settling.Emit()
	w.current.History.Mark()
	w.Host.Rewind.Open(protocol.Recording{Name: name, Data: data})
	if r.CutShort {
		w.Said.Emit(fmt.Sprintf("%s was cut short at tick %d, as by a crash", name, r.Ticks()))
	}
	return nil
}
