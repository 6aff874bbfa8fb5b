package watch_test

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/diorama-editor/diorama/editor/internal/events"
	"github.com/diorama-editor/diorama/editor/internal/watch"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

func TestAWatchedFolderWithSubfoldersCanBeRenamed(t *testing.T) {
	p := project.Open(t.TempDir())
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.MkdirAll(p.Path("art/deep"), 0o777))
	must(os.WriteFile(p.Path("art/deep/a.png"), nil, 0o666))
	posted := make(chan func(), 100)
	files := watch.New(events.NewQueue(func(f func()) { posted <- f }))
	var changed []string
	files.Changed.Listen(func(names []string) { changed = append(changed, names...) })
	files.Watch(p)
	defer files.Stop()
	await := func(what string, holds func() bool) {
		t.Helper()
		for !holds() {
			select {
			case f := <-posted:
				f()
			case <-time.After(30 * time.Second):
				t.Fatalf("waited in vain for %s; the files are %v, and the changes %v", what, files.Names, changed)
			}
		}
	}
	await("the list", func() bool { return slices.Contains(files.Names, "art/deep/a.png") })

	must(os.Rename(p.Path("art"), p.Path("pictures")))
	await("the new name", func() bool { return slices.Equal(files.Names, []string{"pictures/deep/a.png"}) })
	changed = nil
	must(os.WriteFile(p.Path("pictures/deep/a.png"), []byte("new"), 0o666))
	await("a change under the new name", func() bool { return slices.Contains(changed, "pictures/deep/a.png") })
}
