package session

import (
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/diorama-editor/diorama/internal/tool/gamecode"
)

// sourceWatcher follows the folders of a game's code that the project's own watcher does not.
type sourceWatcher struct{ *fsnotify.Watcher }

func (s *sourceWatcher) close() {
	if s != nil {
		_ = s.Close()
	}
}

func (c *Code) watchOutside(folders []string) {
	folders = slices.DeleteFunc(folders, c.w.Project.Holds)
	if c.outside == nil && len(folders) > 0 {
		watcher, err := fsnotify.NewWatcher()
		if err != nil {
			c.w.Said.Emit("Changes to code outside the project will not be noticed: " + err.Error())
			return
		}
		c.outside = &sourceWatcher{watcher}
		go c.outside.follow(func() { c.w.Post(c.Rebuild) })
	}
	for _, folder := range folders {
		_ = c.outside.Add(folder) // one that is missing shows in the build
	}
}

// follow runs until the watcher is closed.
func (s *sourceWatcher) follow(changed func()) {
	var settled <-chan time.Time
	for {
		select {
		case event, open := <-s.Events:
			if !open {
				return
			}
			if event.Op != fsnotify.Chmod && gamecode.IsSource(event.Name) {
				settled = time.After(quiet)
			}
		case <-s.Errors: //nolint:errcheck // one lost event costs one rebuild, and the channel must be drained
		case <-settled:
			changed()
		}
	}
}
