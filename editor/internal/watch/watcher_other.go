//go:build !windows

package watch

import "github.com/fsnotify/fsnotify"

// watcher tells of changes to the files in some folders.
type watcher = fsnotify.Watcher

func newWatcher() (*watcher, error) { return fsnotify.NewWatcher() }
