package session

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"github.com/diorama-editor/diorama/editor/internal/watch"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// Disk keeps the tabs in step with their files: it reads, saves, and takes in outside changes.
type Disk struct {
	// FolderGone says that the project's own folder has gone, and is not to be found.
	FolderGone bool

	w      *Workspace
	folder *watch.Folder
}

// large is the size of a scene from which it is read and written in the background.
const large = 512 << 10

// maybeWork is Work for a large scene. For a small one it does it all at once.
func (dk *Disk) maybeWork(size int, title string, work func() (then func())) {
	if size < large {
		work()()
	} else {
		dk.w.Work(title, work)
	}
}

// Open shows a document of the project, reading it unless a tab has it. If it cannot be read, the
// user is told.
func (w *Workspace) Open(name string) {
	w.Disk.load(name, func(t *Tab, err error) {
		if err != nil {
			w.Failed.Emit(fmt.Errorf("%s cannot be opened, and is left as it is:\n%w", name, err))
		} else {
			w.Show(t)
		}
	})
}

// loadNow returns the tab of a resource, which it opens if need be, without bringing it to the front.
func (dk *Disk) loadNow(name string) (t *Tab, err error) {
	dk.loadBy(name, 0, func(loaded *Tab, failure error) { t, err = loaded, failure })
	return t, err
}

// load is loadNow for any document, which it reads in the background if it is large.
func (dk *Disk) load(name string, done func(*Tab, error)) {
	size := 0
	if info, err := fs.Stat(dk.w.Project.FS(), name); err == nil {
		size = int(info.Size())
	}
	dk.loadBy(name, size, done)
}

func (dk *Disk) loadBy(name string, size int, done func(*Tab, error)) {
	w := dk.w
	if t := w.find(name); t != nil {
		done(t, nil)
		return
	}
	p := w.Project
	schema := w.kindOf(name).Schema(w.Schema)
	dk.maybeWork(size, "Opening "+name, func() func() {
		data, d, conflict, err := read(p, name, schema)
		return func() {
			t := w.find(name)
			if p.Dir != w.Project.Dir {
				return
			}
			if err == nil && t == nil {
				d.SetSchema(w.kindOf(name).Schema(w.Schema))
				t = w.newTab(name, d)
				w.tabs = append(w.tabs, t)
				t.disk = data
				t.Conflict = conflict
			}
			done(t, err)
		}
	})
}

// read gives, for a file with conflict markers, the first side of it that is a scene.
func read(p *project.Project, name string, schema *scene.Schema) (data []byte, d *scene.Document, c *Conflict, err error) {
	data, err = p.ReadFile(name, name)
	if absent := name == scene.ProjectFile && errors.Is(err, fs.ErrNotExist); err != nil && !absent { // a project need have none yet
		return nil, nil, nil, err
	}
	d, err = scene.Parse(name, data, schema)
	marked := scene.ParseConflicts(data)
	if err == nil || marked == nil {
		return data, d, nil, err
	}
	c = newConflict(marked, nil, data)
	for _, theirs := range []bool{false, true} {
		c.Theirs = slices.Repeat([]bool{theirs}, len(c.Hunks))
		if d, err := scene.Parse(name, c.Resolve(c.Theirs), schema); err == nil {
			return data, d, c, nil
		}
	}
	return nil, nil, nil, err
}

// ErrChangedOnDisk is the error of saving over a file that something else has changed.
var ErrChangedOnDisk = errors.New("the file has changed on disk since it was opened")

// Save writes a tab to a file of the project, which it is tied to from then on, and then calls
// done. Unless it is to overwrite, it refuses to replace what something else has written there.
func (dk *Disk) Save(t *Tab, name string, overwrite bool, done func(error)) {
	w := dk.w
	w.Settling.Emit()
	if err := dk.vetFolder(); err != nil {
		done(err)
		return
	}
	if other := w.find(name); other != nil && other != t {
		done(fmt.Errorf("%s is open in another tab; close that first, or choose another name", name))
		return
	}
	if t.busy {
		t.queued = append(t.queued, func() { dk.Save(t, name, overwrite, done) })
		return
	}
	if t.Conflict != nil {
		done(errConflicted)
		return
	}
	if err := t.Doc.CanBe(name); err != nil && name != t.Name {
		done(err)
		return
	}
	t.busy = true
	snapshot := t.Doc.Clone()
	mark := t.History.Mark()
	path := w.Project.Path(name)
	expected := t.disk
	size := len(expected)
	if dk.contended() { // the window must not wait for another editor
		size = large
	}
	dk.maybeWork(size, "Saving "+name, func() func() {
		data := snapshot.Bytes()
		err := dk.write(snapshot, path, expected, overwrite, longWait)
		return func() {
			if err == nil {
				t.Name = name
				t.disk = data
				t.unrecorded = true
				t.Doc.SetFile(name)
				t.History.MarkSaved(mark)
				w.Recovery.record()
				w.Prefabs.reread()
				dk.trouble(t, "", nil)
				w.Said.Emit("Saved " + name)
			}
			done(err)
			t.release()
		}
	})
}

// How long a save waits for another editor's: in the background, and on the window's goroutine.
const (
	longWait  = 10 * time.Second
	briefWait = 200 * time.Millisecond
)

func (dk *Disk) saveLock() *flock.Flock {
	_ = os.MkdirAll(dk.w.Prefs.Dir(), 0o700) // with no lock, saving still matters more
	return flock.New(filepath.Join(dk.w.Prefs.Dir(), "save.lock"))
}

// contended reports whether another editor is saving now.
func (dk *Disk) contended() bool {
	lock := dk.saveLock()
	defer lock.Close()
	taken, err := lock.TryLock()
	return !taken && err == nil
}

// write saves d over a file that holds what is expected. One lock for all of the user's editors
// keeps another from writing between the look and the save.
func (dk *Disk) write(d *scene.Document, path string, expected []byte, overwrite bool, wait time.Duration) error {
	lock := dk.saveLock()
	defer lock.Close()
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	_, _ = lock.TryLockContext(ctx, 5*time.Millisecond)
	switch there, err := os.ReadFile(path); {
	case err == nil && bytes.Equal(there, d.Bytes()):
		return nil
	case err == nil && !overwrite && !bytes.Equal(there, expected):
		return ErrChangedOnDisk
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return d.Save(path)
}
