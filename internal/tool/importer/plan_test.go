package importer_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/importer"
	"github.com/diorama-editor/diorama/internal/tool/project"
)

func TestAFailedWriteLeavesTheProjectAsItWas(t *testing.T) {
	dir := t.TempDir()
	if err := errors.Join(os.WriteFile(filepath.Join(dir, "old.scene.yaml"), []byte("mine"), 0o666), os.Mkdir(filepath.Join(dir, "folder.scene.yaml"), 0o777)); err != nil {
		t.Fatal(err)
	}
	plan := importer.NewPlan(project.Open(dir), ".", importer.Options{Force: true})
	for _, name := range []string{"old.scene.yaml", "deep/down/new.scene.yaml", "folder.scene.yaml"} {
		if err := plan.AddScene("world", name, []byte("entities: []\n")); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := plan.Write(); err == nil {
		t.Fatal("a folder was replaced")
	}
	if data, _ := os.ReadFile(filepath.Join(dir, "old.scene.yaml")); string(data) != "mine" {
		t.Errorf("the replaced scene holds %q, want its old text", data)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the project holds %v, want only the two entries that it had", entries)
	}
}

func TestAPlanRefusesASceneThatWouldNotLoad(t *testing.T) {
	plan := importer.NewPlan(project.Open(t.TempDir()), ".", importer.Options{})
	if err := plan.AddScene("world", "a.scene.yaml", []byte("entities: [{active: maybe}]")); !errors.Is(err, importer.ErrUnloadable) {
		t.Errorf("got %v, want %v", err, importer.ErrUnloadable)
	}
}
