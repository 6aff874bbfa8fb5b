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

// Recovery keeps copies of unsaved work, and puts back what another editor has left.
type Recovery struct {
	w        *Workspace
	recorder recorder
}

// recorder keeps the journal of each tab up to date, on a goroutine of its own.
type recorder struct {
	mu sync.Mutex
	// next holds the latest that is to be done to each slot.
	next    map[*journal.Slot]func()
	running bool
	idle    sync.WaitGroup
}

func (r *Recovery) dir() string { return filepath.Join(r.w.Prefs.Dir(), "recovery") }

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
func (r *Recovery) record() {
	w := r.w
	for _, t := range w.tabs {
		switch {
		case !t.History.Modified():
			r.forget(t)
		case t.unrecorded:
			t.unrecorded = false
			t.recorded = true
			entry := journal.Entry{Project: w.Project.Dir, Scene: t.Name, Base: t.disk}
			snapshot := t.Doc.Clone()
			slot := t.journalSlot
			if t.Conflict != nil {
				entry.Text = t.Conflict.mine // the document is only a preview
			}
			r.recorder.do(slot, func() {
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
func (r *Recovery) forget(t *Tab) {
	if t.recorded {
		t.recorded = false
		t.unrecorded = true
		r.recorder.do(t.journalSlot, t.journalSlot.Remove)
	}
}

// GiveUp says that the user wants none of the unsaved work in the tabs. Without it, closing the
// workspace leaves that to be recovered.
func (r *Recovery) GiveUp(tabs ...*Tab) {
	for _, t := range tabs {
		r.forget(t)
		t.unrecorded = false
	}
}

// release brings the copies up to date, and lets another editor find them.
func (r *Recovery) release() {
	r.record()
	r.recorder.idle.Wait()
	for _, t := range r.w.tabs {
		t.journalSlot.Release()
	}
}

// Orphans returns the unsaved work on this project that an editor left behind. Each must be
// recovered, removed or released. Work on a folder that has gone counts if its file is here, just as
// that work found it: the project has then been moved.
func (r *Recovery) Orphans() []journal.Orphan {
	return journal.Orphans(r.dir(), func(e journal.Entry) bool {
		if e.Project == r.w.Project.Dir {
			return true
		}
		if _, err := os.Stat(e.Project); !errors.Is(err, fs.ErrNotExist) || len(e.Base) == 0 {
			return false
		}
		here, _ := r.w.Project.ReadFile(e.Scene, e.Scene)
		return bytes.Equal(here, e.Base)
	})
}

// Recover puts unsaved work back into its scene, merged with whatever has happened to the file since.
// If that is gone or taken, the work gets a new tab.
func (r *Recovery) Recover(o journal.Orphan) {
	w := r.w
	adopt := func(t *Tab) {
		r.forget(t)
		t.journalSlot = o.Slot
		t.recorded = true
		t.unrecorded = true
		w.Show(t)
	}
	w.Disk.load(o.Scene, func(t *Tab, err error) {
		if err == nil && !t.History.Modified() && t.Conflict == nil {
			adopt(t)
			current := t.disk
			if len(current) > 0 { // an empty file is an accident, not a deletion of everything
				t.disk = o.Base
			}
			w.Disk.reconciler(t, "Recover unsaved work", o.Text, current)()()
			return
		}
		if w.kindOf(o.Scene) != filekind.Scene { // a resource has no use under another name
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
func (r *Recovery) Rescue() {
	for _, t := range r.w.tabs {
		if _, err := scene.Parse(t.Name, t.Doc.Bytes(), t.Doc.Schema()); err != nil {
			t.unrecorded = false
		}
	}
	r.release()
}
