// Package unsaved lays the editor's unsaved resources over a project's files, so that the editor
// and its host both show a change before it is saved.
package unsaved

import (
	"bytes"
	"io/fs"
	"maps"
	"slices"
	"sync"
	"testing/fstest"
)

// FS is a project's files, some of which come from memory. It is safe for concurrent use. A
// folder's listing is that of the disk.
type FS struct {
	disk  fs.FS
	mu    sync.RWMutex
	files fstest.MapFS
}

// Over returns the files of disk, with none replaced yet.
func Over(disk fs.FS) *FS { return &FS{disk: disk} }

// Set replaces the files in memory, and returns the names of those that have come, gone or changed.
func (f *FS) Set(files map[string][]byte) (changed []string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	before := f.files
	f.files = fstest.MapFS{}
	for name, data := range files {
		f.files[name] = &fstest.MapFile{Data: data}
		if old := before[name]; old == nil || !bytes.Equal(old.Data, data) {
			changed = append(changed, name)
		}
		delete(before, name)
	}
	return slices.AppendSeq(changed, maps.Keys(before))
}

// Files returns those in memory.
func (f *FS) Files() map[string][]byte {
	f.mu.RLock()
	defer f.mu.RUnlock()
	files := map[string][]byte{}
	for name, file := range f.files {
		files[name] = file.Data
	}
	return files
}

// Open implements [fs.FS].
func (f *FS) Open(name string) (fs.File, error) { return f.holder(name).Open(name) }

// Stat implements [fs.StatFS], so that a look at a named pipe does not open it.
func (f *FS) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.holder(name), name) }

// Lstat implements [fs.ReadLinkFS].
func (f *FS) Lstat(name string) (fs.FileInfo, error) { return fs.Lstat(f.holder(name), name) }

// ReadLink implements [fs.ReadLinkFS].
func (f *FS) ReadLink(name string) (string, error) { return fs.ReadLink(f.holder(name), name) }

func (f *FS) holder(name string) fs.FS {
	f.mu.RLock()
	defer f.mu.RUnlock()
	if file := f.files[name]; file != nil {
		return fstest.MapFS{name: file}
	}
	return f.disk
}
