package nearest

import (
	"io/fs"
	"path"
	"sync"
)

// MissingFile says that name is not in fsys, with the nearest name in its folder.
func MissingFile(fsys fs.FS, name string) string { return NewFiles(fsys).Missing(name) }

// Files explains any number of missing files, and lists each folder once. It is safe for concurrent use.
type Files struct {
	fsys fs.FS

	mu      sync.Mutex
	folders map[string]*Index
}

// NewFiles returns the Files of a file system.
func NewFiles(fsys fs.FS) *Files { return &Files{fsys: fsys, folders: map[string]*Index{}} }

// Missing says that a file is not there, with the nearest name in its folder.
func (f *Files) Missing(name string) string {
	dir := path.Dir(name)
	base := path.Base(name)
	if near := f.folder(dir).Name(base); near != "" && near != base { // a broken link is listed, and yet missing
		return "there is no file " + name + `; did you mean "` + path.Join(dir, near) + `"?`
	}
	return "there is no file " + name + "; correct the path, or add the file"
}

// Forget makes f list its folders again.
func (f *Files) Forget() {
	f.mu.Lock()
	defer f.mu.Unlock()
	clear(f.folders)
}

func (f *Files) folder(dir string) *Index {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.folders[dir] == nil {
		entries, _ := fs.ReadDir(f.fsys, dir) // no folder, no hint
		names := make([]string, len(entries))
		for i, entry := range entries {
			names[i] = entry.Name()
		}
		f.folders[dir] = NewIndex(names)
	}
	return f.folders[dir]
}
