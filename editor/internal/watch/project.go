// Package watch tells the editor of changes to files: those of the project, and Go code outside it.
package watch

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// Files follows the project's folder.
type Files struct {
	// Names are the project's files, sorted. Listed announces a new list.
	Names []string
	// Folders are its folders, empty ones too, sorted.
	Folders []string
	Listed  events.Event
	// Changed names files that have been written, made or removed.
	Changed events.Signal[[]string]

	// Displaced says that the project's own folder may have moved or gone.
	Displaced events.Event

	queue   *events.Queue
	watcher *watcher
}

const (
	// quiet is how long a burst of changes must have paused before the files are read.
	quiet = 40 * time.Millisecond
	// maxWatched bounds the folders, of which a system can watch only so many.
	maxWatched = 2000
)

// New returns a watcher of no project yet.
func New(queue *events.Queue) *Files { return &Files{queue: queue} }

// OfKind returns the names of the files that a field of some kind takes.
func (f *Files) OfKind(kind *assets.Kind) []string {
	return slices.DeleteFunc(slices.Clone(f.Names), func(name string) bool { return kind != assets.File && !kind.Matches(name) })
}

// Watch starts following a project.
func (f *Files) Watch(p *project.Project) {
	watcher, err := newWatcher()
	f.Names = nil
	f.Folders = nil
	f.watcher = watcher
	if err != nil {
		f.Names = p.Files(".")
		f.queue.Post(func() { f.queue.Said.Emit("Changes to files will not be noticed: " + err.Error()) })
		return
	}
	_ = watcher.Add(p.Dir) // at once, so that nothing is missed; a failure shows when a file is read
	go f.follow(p, watcher)
}

// Stop ends the following.
func (f *Files) Stop() {
	if f.watcher != nil {
		_ = f.watcher.Close()
	}
}

// follow runs until the watcher is closed.
func (f *Files) follow(p *project.Project, watcher *watcher) {
	changed := map[string]bool{}
	relist := true
	warned := false
	warn := func(err error) {
		if err != nil && !warned {
			warned = true
			f.queue.Post(func() { f.queue.Said.Emit("Some changes to files will not be noticed: " + err.Error()) })
		}
	}
	var names []string
	folders := watchedFolders{}
	var since time.Time
	for settled := time.NewTimer(0); ; {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return
			}
			name, inside := p.Rel(event.Name)
			if name == "." && event.Op != fsnotify.Chmod {
				f.queue.Post(f.Displaced.Emit)
			}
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
				warn(err)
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
				replaced, err := folders.update(p, watcher)
				warn(err)
				fresh := p.Files(".")
				for _, name := range fresh {
					if replaced[path.Dir(name)] {
						changed[name] = true
					}
				}
				noteDifference(changed, names, fresh)
				names = fresh
			}
			list := names
			listedFolders := slices.Sorted(maps.Keys(folders))
			touched := slices.Sorted(maps.Keys(changed))
			changed = map[string]bool{}
			relist = false
			f.queue.Post(func() {
				if f.watcher == watcher {
					f.update(list, listedFolders, touched)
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

// watchedFolders holds the identity of each folder that is watched, by its name in the project.
type watchedFolders map[string]fs.FileInfo

// update makes the watches those of the folders as they are now, and returns the names that have
// come to mean another folder. A watch stays with its folder through a rename but goes on reporting
// the old path, and a folder can have only one, so every stale watch must go before any is added.
func (w watchedFolders) update(p *project.Project, watcher *watcher) (replaced map[string]bool, unwatched error) {
	replaced = map[string]bool{}
	live := map[string]bool{}
	for _, folder := range watcher.WatchList() {
		live[folder] = true
	}
	for name, was := range w {
		now, err := os.Stat(p.Path(name))
		if err != nil || !os.SameFile(was, now) || !live[p.Path(name)] {
			_ = watcher.Remove(p.Path(name)) // it may have gone with its folder
			delete(w, name)
			replaced[name] = true
		}
	}
	_ = fs.WalkDir(p.FS(), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || !entry.IsDir() || w[name] != nil:
		case len(w) >= maxWatched:
			unwatched = fmt.Errorf("the project has more than %d folders", maxWatched)
			return fs.SkipAll
		case name != "." && project.Hidden(entry.Name()):
			return fs.SkipDir
		default:
			unwatched = cmp.Or(unwatched, w.add(p, watcher, name))
		}
		return nil //nolint:nilerr // what cannot be read cannot be watched
	})
	return replaced, unwatched
}

// add fails where the system has run out of watches, or on macOS of descriptors.
func (w watchedFolders) add(p *project.Project, watcher *watcher, name string) error {
	info, err := identify(p.Path(name))
	if err == nil {
		err = watcher.Add(p.Path(name))
	}
	switch {
	case err == nil:
		w[name] = info
	case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) && !errors.Is(err, fsnotify.ErrClosed):
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func (f *Files) update(names, folders, changed []string) {
	if !slices.Equal(names, f.Names) || !slices.Equal(folders, f.Folders) {
		f.Folders = folders
		f.Names = names
		f.Listed.Emit()
	}
	if len(changed) > 0 {
		f.Changed.Emit(changed)
	}
}
