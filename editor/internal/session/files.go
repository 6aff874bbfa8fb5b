package session

import (
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// Files follows the project's folder.
type Files struct {
	// Names are the project's files, sorted. Listed announces a new list.
	Names  []string
	Listed Event
	// Changed names files that have been written, made or removed.
	Changed Signal[[]string]

	w       *Workspace
	watcher *fsnotify.Watcher
}

const (
	// quiet is how long a burst of changes must have paused before the files are read.
	quiet = 40 * time.Millisecond
	// maxWatched bounds the folders, of which a system can watch only so many.
	maxWatched = 2000
)

func newFiles(w *Workspace) *Files { return &Files{w: w} }

// OfKind returns the names of the files that a field of some kind takes.
func (f *Files) OfKind(kind *assets.Kind) []string {
	return slices.DeleteFunc(slices.Clone(f.Names), func(name string) bool { return kind != assets.File && !kind.Matches(name) })
}

func (f *Files) watch() {
	p := f.w.Project
	watcher, err := fsnotify.NewWatcher()
	f.Names = nil
	f.watcher = watcher
	if err != nil {
		f.Names = p.Files(".")
		f.w.Post(func() { f.w.Said.Emit("Changes to files will not be noticed: " + err.Error()) })
		return
	}
	_ = watcher.Add(p.Dir) // at once, so that nothing is missed; a failure shows when a file is read
	go f.follow(p, watcher)
}

func (f *Files) stop() {
	if f.watcher != nil {
		_ = f.watcher.Close()
	}
}

// follow runs until the watcher is closed.
func (f *Files) follow(p *project.Project, watcher *fsnotify.Watcher) {
	changed := map[string]bool{}
	relist := true
	var names []string
	var since time.Time
	for settled := time.NewTimer(0); ; {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return
			}
			name, inside := p.Rel(event.Name)
			if !inside || event.Op == fsnotify.Chmod || project.Hidden(filepath.Base(name)) {
				continue
			}
			if len(changed) == 0 {
				since = time.Now()
			}
			changed[name] = true
			relist = relist || event.Op != fsnotify.Write
			if time.Since(since) < 10*quiet {
				settled.Reset(quiet)
			}
		case err := <-watcher.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				continue
			}
			// Events were lost, so anything may have changed.
			for _, name := range names {
				changed[name] = true
			}
			relist = true
			settled.Reset(quiet)
		case <-settled.C:
			if relist {
				watchFolders(p, watcher)
				fresh := p.Files(".")
				noteDifference(changed, names, fresh)
				names = fresh
			}
			list := names
			touched := slices.Sorted(maps.Keys(changed))
			changed = map[string]bool{}
			relist = false
			f.w.Post(func() {
				if f.watcher == watcher {
					f.update(list, touched)
				}
			})
		}
	}
}

// noteDifference adds the files that came or went with their folder, for which there is no event.
func noteDifference(changed map[string]bool, before, after []string) {
	if before == nil {
		return
	}
	count := map[string]int{}
	for _, name := range slices.Concat(before, after) {
		count[name]++
	}
	for name, n := range count {
		if n == 1 {
			changed[name] = true
		}
	}
}

func watchFolders(p *project.Project, watcher *fsnotify.Watcher) {
	count := 0
	_ = fs.WalkDir(p.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return nil //nolint:nilerr // what cannot be read cannot be watched
		}
		count++
		if count > maxWatched {
			return fs.SkipAll
		}
		if name != "." && project.Hidden(entry.Name()) {
			return fs.SkipDir
		}
		_ = watcher.Add(p.Path(name))
		return nil
	})
}

func (f *Files) update(names, changed []string) {
	w := f.w
	if !slices.Equal(names, f.Names) {
		f.Names = names
		f.Listed.Emit()
	}
	if len(changed) == 0 {
		return
	}
	for _, name := range changed {
		w.Assets.Forget(name)
		w.Measurer.Forget(name)
	}
	if slices.Contains(changed, scene.ProjectFile) {
		w.Project = project.Open(w.Project.Dir)
		w.Measurer.Configure(w.Project.Project)
		w.Touched.Emit()
	}
	w.Host.Send(protocol.Request{Reload: changed})
	if slices.ContainsFunc(changed, mayBePrefab) {
		w.rereadPrefabs()
	}
	w.Problems.recheck()
	f.Changed.Emit(changed)
}
