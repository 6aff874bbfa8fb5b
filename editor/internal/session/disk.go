package session

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/diorama-editor/diorama/internal/project"
	"github.com/diorama-editor/diorama/scene"
)

// large is the size of a scene from which it is read and written in the background.
const large = 512 << 10

// maybeWork is Work for a large scene. For a small one it does it all at once.
func (w *Workspace) maybeWork(size int, title string, work func() (then func())) {
	if size < large {
		work()()
	} else {
		w.Work(title, work)
	}
}

// Open shows a scene of the project, reading it unless a tab has it. If it cannot be read, the
// user is told.
func (w *Workspace) Open(name string) {
	w.load(name, func(t *Tab, err error) {
		if err != nil {
			w.Failed.Emit(fmt.Errorf("%s cannot be opened, and is left as it is:\n%w", name, err))
		} else {
			w.Show(t)
		}
	})
}

func (w *Workspace) load(name string, done func(*Tab, error)) {
	if t := w.find(name); t != nil {
		done(t, nil)
		return
	}
	p, schema, size := w.Project, w.Schema, 0
	if info, err := fs.Stat(p.FS(), name); err == nil {
		size = int(info.Size())
	}
	w.maybeWork(size, "Opening "+name, func() func() {
		data, d, err := read(p, name, schema)
		return func() {
			t := w.find(name)
			if p.Dir != w.Project.Dir {
				return
			}
			if err == nil && t == nil {
				d.SetSchema(w.Schema)
				t = w.newTab(name, d)
				t.disk, w.tabs = data, append(w.tabs, t)
			}
			done(t, err)
		}
	})
}

func read(p *project.Project, name string, schema *scene.Schema) ([]byte, *scene.Document, error) {
	data, err := p.ReadFile(name, name)
	if err != nil {
		return nil, nil, err
	}
	d, err := scene.Parse(name, data, schema)
	return data, d, err
}

// ErrChangedOnDisk is the error of saving over a file that something else has changed.
var ErrChangedOnDisk = errors.New("the file has changed on disk since it was opened")

// Save writes a tab to a file of the project, which it is tied to from then on, and then calls
// done. Unless it is to overwrite, it refuses to replace what something else has written there.
func (w *Workspace) Save(t *Tab, name string, overwrite bool, done func(error)) {
	w.Settling.Emit()
	if other := w.find(name); other != nil && other != t {
		done(fmt.Errorf("%s is open in another tab; close that first, or choose another name", name))
		return
	}
	if t.saving {
		t.queued = append(t.queued, func() { w.Save(t, name, overwrite, done) })
		return
	}
	t.saving = true
	snapshot, mark, path, expected := t.Doc.Clone(), t.History.Mark(), w.Project.Path(name), t.disk
	w.maybeWork(len(expected), "Saving "+name, func() func() {
		data, err := snapshot.Bytes(), os.MkdirAll(filepath.Dir(path), 0o777)
		there, readErr := os.ReadFile(path)
		switch {
		case err != nil, readErr == nil && bytes.Equal(there, data):
		case readErr == nil && !overwrite && !bytes.Equal(there, expected):
			err = ErrChangedOnDisk
		default:
			err = snapshot.Save(path)
		}
		return func() {
			queued := t.queued
			if t.saving, t.queued = false, nil; err == nil {
				t.Name, t.disk = name, data
				t.Doc.SetFile(name)
				t.History.MarkSaved(mark)
				w.Problems.recheck()
				w.Touched.Emit()
				w.Said.Emit("Saved " + name)
			}
			done(err)
			for _, save := range queued {
				save()
			}
		}
	})
}
