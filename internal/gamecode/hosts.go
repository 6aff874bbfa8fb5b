package gamecode

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// Workshop is a folder outside the project for the programs that are built to run here.
type Workshop struct {
	dir    string
	lock   *flock.Flock
	builds atomic.Int64
}

// NewWorkshop also removes those that killed editors have left. The caller must Close it.
func NewWorkshop() (*Workshop, error) {
	parent := os.TempDir() // second choice, since some systems run no programs from there
	if cache, err := os.UserCacheDir(); err == nil && os.MkdirAll(filepath.Join(cache, "diorama"), 0o700) == nil {
		parent = filepath.Join(cache, "diorama")
	}
	const prefix = "diorama-builds-"
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if old, _ := filepath.Match(prefix+"*", entry.Name()); old {
			sweep(filepath.Join(parent, entry.Name()))
		}
	}
	dir, err := os.MkdirTemp(parent, prefix)
	if err != nil {
		return nil, fmt.Errorf("there is no place to build the game in: %w", err)
	}
	w := &Workshop{dir: dir, lock: flock.New(filepath.Join(dir, "lock"))}
	_, _ = w.lock.TryLock() // where nothing can be locked, nothing is swept either
	return w, nil
}

func sweep(dir string) {
	if info, err := os.Stat(dir); err != nil || time.Since(info.ModTime()) < time.Minute {
		return // its owner may be about to lock it
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	free, _ := lock.TryLock()
	if _ = lock.Close(); free {
		_ = os.RemoveAll(dir)
	}
}

// Build returns the path of a new build of a package. Each has a name of its own, since Windows
// locks the file of a running program. The caller may remove it.
func (w *Workshop) Build(ctx context.Context, p Package) (string, error) {
	path := filepath.Join(w.dir, fmt.Sprint("game-", w.builds.Add(1)))
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	// Only the linker's flags differ from a plain go build, so the two share a cache. Leaving out
	// the debugger's tables makes linking quicker, and stacks keep their files and lines.
	return path, p.Build(ctx, path, []string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}, "-ldflags=-w")
}

// Close removes the folder.
func (w *Workshop) Close() {
	_ = w.lock.Close()
	_ = os.RemoveAll(w.dir)
}
