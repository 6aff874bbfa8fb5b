package watch

import (
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/diorama-editor/diorama/internal/tool/gamecode"
)

// Sources follows folders of Go code. The zero value follows none.
type Sources struct{ watcher *watcher }

// Watch adds folders. The changed of the first call is called, on another goroutine, after each
// burst of changes to their code.
func (s *Sources) Watch(folders []string, changed func()) error {
	if s.watcher == nil && len(folders) > 0 {
		watcher, err := newWatcher()
		if err != nil {
			return err
		}
		s.watcher = watcher
		go followSources(watcher, changed)
	}
	for _, folder := range slices.Sorted(slices.Values(folders)) { // each before those inside it
		_ = s.watcher.Add(folder) // one that is missing shows in the build
	}
	return nil
}

// Stop forgets all the folders.
func (s *Sources) Stop() {
	if s.watcher != nil {
		_ = s.watcher.Close()
		s.watcher = nil
	}
}

// followSources runs until the watcher is closed.
func followSources(watcher *watcher, changed func()) {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-watcher.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod && gamecode.IsSource(event.Name) {
				settled = time.After(quiet)
			}
		case <-watcher.Errors: //nolint:errcheck // one lost event costs one rebuild, and the channel must be drained
		case <-settled:
			changed()
		}
	}
}
