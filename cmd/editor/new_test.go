package main

import (
	"os"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/tool/project"
)

func TestEveryTemplateMakesAProjectWithNoFindings(t *testing.T) {
	for _, template := range project.Templates {
		workIn(t, nil)
		diorama("new", "games/My game", "--template", template.Name).want(t, 0, `diorama "games/+My game"\n$`, "")
		succeed(t, "check", "games/My game")
		if len(dump(t, "games/My game").Entities) == 0 {
			t.Errorf("%s has no entities", template.Name)
		}
		if settings := read(t, "games/My game/diorama.yaml"); !strings.Contains(settings, "\nname: My game\n") {
			t.Errorf("%s is not named after its folder:\n%s", template.Name, settings)
		}
	}
}

func TestNewOverwritesNothing(t *testing.T) {
	workIn(t, map[string]string{"game/main.scene.yaml": level})
	diorama("new", "game").want(t, 1, "", "game/main.scene.yaml is there already")
	if entries, _ := os.ReadDir("game"); len(entries) != 1 || read(t, "game/main.scene.yaml") != level {
		t.Errorf("the folder has changed: %v", entries)
	}
}

// An unset variable in a script gives an empty argument.
func TestNewRefusesAnEmptyName(t *testing.T) {
	workIn(t, nil)
	diorama("new", "").want(t, 1, "", "needs a name")
}
