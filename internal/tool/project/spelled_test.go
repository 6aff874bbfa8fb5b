package project_test

import (
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/tool/project"
)

func TestANameIsSpelledAsItsFoldersListIt(t *testing.T) {
	files := fstest.MapFS{"Levels/One.scene.yaml": {}, "a.png": {}, "A.png": {}}
	for name, want := range map[string]string{"levels/ONE.scene.yaml": "Levels/One.scene.yaml", "a.png": "a.png", "A.png": "A.png", "LEVELS/new": "Levels/new"} {
		if got := project.Spelled(files, name); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}
