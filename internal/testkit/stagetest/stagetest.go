// Package stagetest loads scenes for tests.
package stagetest

import (
	"log"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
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
