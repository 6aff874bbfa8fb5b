package watch_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/editor/internal/watch"
	"github.com/diorama-editor/diorama/internal/testkit/scratch"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

// watched is a project that has gained the file art/deep/a.png while it was watched.
type watched struct {
	*testing.T
	project *project.Project
	files   *watch.Files
	posted  chan func()
	changed []string
}

func newWatched(t *testing.T) *watched {
	w := &watched{T: t, project: project.Open(scratch.Folder(t)), posted: make(chan func(), 100)}
	w.files = watch.New(events.NewQueue(func(f func()) { w.posted <- f }))
	w.files.Changed.Listen(func(names []string) { w.changed = append(w.changed, names...) })
	w.files.Watch(w.project)
	t.Cleanup(w.files.Stop)
	for _, folder := range []string{"art", "art/deep"} {
		w.must(os.Mkdir(w.project.Path(folder), 0o777))
		w.await("the folder", func() bool { return slices.Contains(w.files.Folders, folder) })
	}
	w.write("art/deep/a.png")
	return w
}

func (w *watched) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w *watched) await(what string, holds func() bool) {
	w.Helper()
	for !holds() {
		select {
		case f := <-w.posted:
			f()
		case <-time.After(30 * time.Second):
			w.Fatalf("waited in vain for %s; the files are %v, and the changes %v", what, w.files.Names, w.changed)
		}
	}
}

// write changes a file, and waits until that is noticed.
func (w *watched) write(name string) {
	w.Helper()
	w.changed = nil
	w.must(os.WriteFile(w.project.Path(name), []byte("new"), 0o666))
	w.await("the change of "+name, func() bool { return slices.Contains(w.changed, name) })
}

func (w *watched) renameArt() {
	w.must(os.Rename(w.project.Path("art"), w.project.Path("pictures")))
	w.await("the new name", func() bool { return slices.Equal(w.files.Names, []string{"pictures/deep/a.png"}) })
}

func TestAWatchedFolderWithSubfoldersCanBeRenamed(t *testing.T) {
	w := newWatched(t)
	w.renameArt()
	w.write("b.png")
}

func TestARenamedFolderIsStillWatched(t *testing.T) {
	w := newWatched(t)
	w.renameArt()
	w.write("pictures/deep/a.png")
}
