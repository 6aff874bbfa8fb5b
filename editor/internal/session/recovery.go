package session

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/journal"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
)

// journalDelay leaves most of two seconds for the writing of a large scene.
const journalDelay = 600 * time.Millisecond

// recorder keeps the journal of each tab up to date, on a goroutine of its own.
type recorder struct {
	mu sync.Mutex
	// next holds the latest that is to be done to each slot.
	next    map[*journal.Slot]func()
	running bool
	idle    sync.WaitGroup
}

func (w *Workspace) journalDir() string { return filepath.Join(w.Prefs.Dir(), "recovery") }

func (r *recorder) do(slot *journal.Slot, job func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.next[slot] = job
	if !r.running {
		r.running = true
		r.idle.Go(r.drain)
	}
}

func (r *recorder) drain() {
	for {
		r.mu.Lock()
		jobs := r.next
		r.next = map[*journal.Slot]func(){}
		r.running = len(jobs) > 0
		r.mu.Unlock()
		if len(jobs) == 0 {
			return
		}
		for _, job := range jobs {
			job()
		}
	}
}

// record journals the tabs that have changed since the last time, and drops the copies of saved ones.
func (w *Workspace) record() {
	for _, t := range w.tabs {
		switch {
		case !t.History.Modified():
			w.forget(t)
		case t.unrecorded:
			t.unrecorded = false
			t.recorded = true
			entry := journal.Entry{Project: w.Project.Dir, Scene: t.Name, Base: t.disk}
			snapshot := t.Doc.Clone()
			slot := t.journalSlot
			if t.Conflict != nil {
				entry.Text = t.Conflict.mine // the document is only a preview
			}
			w.recorder.do(slot, func() {
				if entry.Text == nil {
					entry.Text = snapshot.Bytes()
				}
				if err := slot.Write(entry); err != nil {
					w.Post(func() { w.Said.Emit("Unsaved work cannot be kept safe from a crash: " + err.Error()) })
				}
			})
		}
	}
}

// forget removes a tab's copy.
func (w *Workspace) forget(t *Tab) {
	if t.recorded {
		t.recorded = false
		t.unrecorded = true
		w.recorder.do(t.journalSlot, t.journalSlot.Remove)
	}
}

// GiveUp says that the user wants none of the unsaved work in the tabs. Without it, closing the
// workspace leaves that to be recovered.
func (w *Workspace) GiveUp(tabs ...*Tab) {
	for _, t := range tabs {
		w.forget(t)
		t.unrecorded = false
	}
}

// releaseJournal brings the copies up to date, and lets another editor find them.
func (w *Workspace) releaseJournal() {
	w.record()
	w.recorder.idle.Wait()
	for _, t := range w.tabs {
		t.journalSlot.Release()
	}
}

// Orphans returns the unsaved work on this project that an editor left behind. Each must be
// recovered, removed or released. Work on a folder that has gone counts if its file is here, just as
// that work found it: the project has then been moved.
func (w *Workspace) Orphans() []journal.Orphan {
	return journal.Orphans(w.journalDir(), func(e journal.Entry) bool {
		if e.Project == w.Project.Dir {
			return true
		}
		if _, err := os.Stat(e.Project); !errors.Is(err, fs.ErrNotExist) || len(e.Base) == 0 {
			return false
		}
		here, _ := w.Project.ReadFile(e.Scene, e.Scene)
		return bytes.Equal(here, e.Base)
	})
}

// Recover puts unsaved work back into its scene, merged with whatever has happened to the file since.
// If that is gone or taken, the work gets a new tab.
func (w *Workspace) Recover(o journal.Orphan) {
	adopt := func(t *Tab) {
		w.forget(t)
		t.journalSlot = o.Slot
		t.recorded = true
		t.unrecorded = true
		w.Show(t)
	}
	w.load(o.Scene, func(t *Tab, err error) {
		if err == nil && !t.History.Modified() && t.Conflict == nil {
			adopt(t)
			current := t.disk
			if len(current) > 0 { // an empty file is an accident, not a deletion of everything
				t.disk = o.Base
			}
			w.reconciler(t, "Recover unsaved work", o.Text, current)()()
			return
		}
		if filekind.For(o.Scene) != filekind.Scene { // a resource has no use under another name
			o.Release()
			w.Failed.Emit(fmt.Errorf("the unsaved changes to %s are kept, and will be offered again once that file opens and is saved: %w",
				o.Scene, cmp.Or(err, errors.New("it has other changes"))))
			return
		}
		d, err := scene.Parse(untitled, o.Text, w.Schema)
		if err != nil {
			o.Release()
			w.Failed.Emit(err)
			return
		}
		t = w.newTab("", d)
		t.History.MarkSaved(scene.NoMark)
		w.tabs = append(w.tabs, t)
		adopt(t)
	})
}

// Rescue writes the recovery files at once, for an editor that is about to die of a panic. That may
// have left a document half edited, so one that does not read back keeps its earlier copy.
func (w *Workspace) Rescue() {
	for _, t := range w.tabs {
		if _, err := scene.Parse(t.Name, t.Doc.Bytes(), t.Doc.Schema()); err != nil {
			t.unrecorded = false
		}
	}
	w.releaseJournal()
}
