package compat

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/scene"
)

// bareNames are those of the built-in systems of the first release. The list never grows: a game
// may have any other name that does not start with "diorama.".
var bareNames = []string{
	"HierarchyPropagation", "UIInput", "Velocity", "Tween", "Follow",
	"Sound", "Animation", "SpriteSize", "RegionSize", "Texts", "UILayout", "Transform",
}

func open(t *testing.T, s *stage.Stage) error {
	t.Cleanup(s.Close)
	settings, _ := scene.ReadProject(fstest.MapFS{})
	return s.Open(fstest.MapFS{}, settings)
}

func TestBuiltInSystemsTakeNoNameThatAGameMayHave(t *testing.T) {
	s := stage.New()
	must(t, open(t, s))
	var bare []string
	for _, system := range s.Schedule.Graph().Systems {
		if !strings.HasPrefix(system.Name, "diorama.") {
			bare = append(bare, system.Name)
		}
	}
	if !slices.Equal(slices.Sorted(slices.Values(bare)), slices.Sorted(slices.Values(bareNames))) {
		t.Errorf("the built-in systems with no prefix are %q, want %q", bare, bareNames)
	}
}

func idle(*schedule.Context) error { return nil }

// An exclusive system conflicts with every other. Each of these declares just the orders that
// the first release asks for.
var strictGames = map[string]schedule.Spec{
	"first in Pre":   {Phase: schedule.Pre, First: true, After: []string{"UIInput"}},
	"in Pre":         {Phase: schedule.Pre},
	"in Update":      {After: []string{"Velocity"}},
	"before Tween":   {Phase: schedule.Post, Before: []string{"Tween"}},
	"after Follow":   {Phase: schedule.Post, After: []string{"Follow"}},
	"at the end":     {Phase: schedule.Post, Last: true, After: []string{"Sound", "Transform"}},
	"before the end": {Phase: schedule.Post, Last: true, Before: []string{"Sound", "Animation", "Texts"}},
}

func TestAStrictGameBuildsWhateverBuiltInSystemsCome(t *testing.T) {
	for name, spec := range strictGames {
		s := stage.New()
		s.Systems.Strict = true
		spec.Name = "Game"
		spec.Exclusive = true
		s.Systems.Add(schedule.CallbackFunc(spec, idle))
		s.Systems.Add(schedule.CallbackFunc(schedule.Spec{Name: "diorama.Later", Phase: spec.Phase, First: spec.First, Last: spec.Last, Exclusive: true}, idle))
		if err := open(t, s); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
