package projects_test

import (
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/text/translate"
	"github.com/diorama-editor/diorama/internal/tool/fitcheck"
	"github.com/diorama-editor/diorama/internal/tool/project"
	"github.com/diorama-editor/diorama/scene"
)

// It is not among the tavern's own tests, since a project made from those cannot import the checker.
func TestTavernFitsEveryScreenAndLanguage(t *testing.T) {
	p := project.Open("tavern")
	checker := fitcheck.New(p.FS(), p.Project)
	defer checker.Close()
	if len(checker.Screens) < 4 || len(checker.Languages) != 3 {
		t.Fatalf("the project lists %v and %v, want at least four screens and three languages", checker.Screens, checker.Languages)
	}
	checker.Languages = append(checker.Languages, translate.Pseudo)
	data, err := scene.ReadFile(p.FS(), p.Scene)
	if err != nil {
		t.Fatal(err)
	}
	d, err := scene.Parse(p.Scene, data, p.Schema)
	if err != nil {
		t.Fatal(err)
	}
	for _, finding := range slices.Concat(p.Findings, checker.Strings(), checker.After(d, d.Check(assets.New(p.FS()).Check))) {
		t.Error(finding)
	}
}

// Merges tell entities apart by id, and have to guess for those that have none.
func TestEveryEntityOfTheTemplatesHasAnID(t *testing.T) {
	for _, dir := range []string{"blank", "starter", "meadow", "tavern", "foxglove", "dungeon"} {
		p := project.Open(dir)
		for _, name := range p.Files(".") {
			if !assets.Scene.Matches(name) {
				continue
			}
			data, errRead := scene.ReadFile(p.FS(), name)
			d, err := scene.Parse(name, data, p.Schema)
			if err == nil {
				err = d.Expand(scene.PrefabsIn(p.FS(), p.Schema), name)
			}
			if err != nil || errRead != nil {
				t.Fatal(errRead, err)
			}
			for h := range d.All() {
				if d.ID(h) == "" {
					t.Errorf("%s/%s: %s has no id", dir, name, d.Path(h))
				}
			}
		}
	}
}
