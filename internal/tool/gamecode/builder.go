package gamecode

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"
)

// Builder builds programs to run here, in a folder outside the project. The zero value is ready,
// and safe for concurrent use. The caller must Close it.
type Builder struct {
	opened sync.Once
	err    error
	dir    string
	lock   *flock.Flock
	builds atomic.Int64
}

// open also removes the folders that killed editors have left.
func (w *Builder) open() {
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
	w.dir, w.err = os.MkdirTemp(parent, prefix)
	if w.err == nil {
		w.lock = flock.New(filepath.Join(w.dir, "lock"))
		_, _ = w.lock.TryLock() // where nothing can be locked, nothing is swept either
	}
}

func sweep(dir string) {
	if info, err := os.Stat(dir); err != nil || time.Since(info.ModTime()) < time.Minute {
		return // its owner may be about to lock it
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	free, _ := lock.TryLock()
	_ = lock.Close()
	if free {
		_ = os.RemoveAll(dir)
	}
}

// Build returns the path of a new build of a package. Each has a name of its own, since Windows
// locks the file of a running program. The caller may remove it.
func (w *Builder) Build(ctx context.Context, p Package) (string, error) {
	w.opened.Do(w.open)
	if w.err != nil {
		return "", fmt.Errorf("there is no place to build the game in: %w", w.err)
	}
	path := filepath.Join(w.dir, fmt.Sprint("game-", w.builds.Add(1)))
	if runtime.GOOS == "windows" {
		path += ".exe"
	}
	// Only the linker's flags differ from a plain go build, so the two share a cache. Leaving out
	// the debugger's tables makes linking quicker, and stacks keep their files and lines.
	return path, p.Build(ctx, path, []string{"GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}, "-w")
}

// Close removes the folder.
func (w *Builder) Close() {
	if w.lock != nil {
		_ = w.lock.Close()
		_ = os.RemoveAll(w.dir)
	}
}

// Folders returns the folders that hold the program's source and can be edited: not the standard
// library's, nor the module cache's. It works for code that does not compile too.
func (*Builder) Folders(ctx context.Context, p Package) []string {
	const local = `{{if .Module}}{{if or .Module.Main .Module.Replace}}{{.Dir}}{{"\n"}}{{.Module.Dir}}{{end}}{{end}}`
	out, _ := p.Go(ctx, nil, "list", "-e", "-deps", "-f", local, "--", p.Path) // Build says what is wrong
	return strings.FieldsFunc(out, func(r rune) bool { return r == '\n' })
}
