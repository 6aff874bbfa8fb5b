// Package stagetest loads scenes for tests.
package stagetest

import (
	"cmp"
	"log"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/transform"
	"github.com/diorama-editor/diorama/scene"
)

// Open opens s on some files, at 1280x720 and 10 ticks a second, until the test ends.
func Open(t testing.TB, s *stage.Stage, files fstest.MapFS) *stage.Stage {
	t.Helper()
	project, _ := scene.ReadProject(fstest.MapFS{}) // the defaults
	project.TPS = 10
	if err := s.Open(files, project); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// Load returns a stage whose computed values are ready, given the YAML list of its entities.
func Load(t testing.TB, files fstest.MapFS, entities string) *stage.Stage {
	t.Helper()
	s := Open(t, stage.New(), files)
	d, _, err := s.Read("test.scene.yaml", []byte("entities:\n"+entities))
	if err != nil {
		t.Fatal(err)
	}
	s.Load(d, nil)
	if failures := s.Schedule.RunEditing(); len(failures) > 0 {
		t.Fatal(failures[0])
	}
	return s
}

// Play returns a stage at 60 ticks a second that has entered the scene a, given the YAML lists of the
// entities of scenes by their stems. Any other name is that of a file as it is.
func Play(t testing.TB, s *stage.Stage, texts map[string]string) *stage.Stage {
	t.Helper()
	files := fstest.MapFS{}
	for name, text := range texts {
		if !strings.Contains(name, ".") {
			name += ".scene.yaml"
			text = "entities:\n" + text
		}
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	project, findings := scene.ReadProject(files)
	if err := cmp.Or(findings.Err(), s.Open(files, project)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	d, err := s.Scene("a.scene.yaml")
	if err != nil {
		t.Fatal(err)
	}
	s.Enter(d)
	return s
}

// Scene is Play for a new stage with one scene.
func Scene(t testing.TB, entities string) *stage.Stage {
	t.Helper()
	return Play(t, stage.New(), map[string]string{"a": entities})
}

// Position returns where the entity at a path is in the world.
func Position(s *stage.Stage, path string) geom.Vec2 {
	return transform.Position(s.World, hierarchy.Find(s.World, path))
}

// Tick runs some ticks, in which no system may fail.
func Tick(t testing.TB, s *stage.Stage, ticks int) {
	t.Helper()
	for range ticks {
		if failures := s.Tick(); len(failures) > 0 {
			t.Fatalf("%v\n%s", failures[0], failures[0].Stack)
		}
	}
}

// Component returns the T of the entity at a path, which must have one, for reading or changing.
func Component[T any](t testing.TB, s *stage.Stage, path string) *T {
	t.Helper()
	component := ecs.Mut[T](s.World, hierarchy.Find(s.World, path))
	if component == nil {
		t.Fatalf("%q has no %T", path, component)
	}
	return component
}

// Log collects what is logged until the test ends.
func Log(t testing.TB) *strings.Builder {
	var logged strings.Builder
	old := log.Writer()
	log.SetOutput(&logged)
	t.Cleanup(func() { log.SetOutput(old) })
	return &logged
}
