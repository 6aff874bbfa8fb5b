package safefile_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/diorama-editor/diorama/internal/safefile"
	"github.com/diorama-editor/diorama/internal/testkit/scratch"
)

func TestAFileIsSavedWhileAReaderHasItOpen(t *testing.T) {
	path := filepath.Join(scratch.Folder(t), "a.scene.yaml")
	if err := safefile.Write(path, []byte("a longer text")); err != nil {
		t.Fatal(err)
	}
	reader, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	err = safefile.Write(path, []byte("new"))
	data, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(filepath.Dir(path)); err != nil || string(data) != "new" || len(entries) != 1 {
		t.Errorf("got %v, the text %q and the files %v", err, data, entries)
	}
}
