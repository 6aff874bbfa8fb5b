package view_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/ui"
)

func TestWhatIsOutOfViewIsNotLookedAt(t *testing.T) {
	far := strings.Repeat(`{transform: {position: [5000, 0]}, sprite: {}, text: {value: Far}}, `, 300)
	s := load(t,
		fmt.Sprintf("{name: Far, children: [%s]}", far),
		fmt.Sprintf("{name: Sky, parallax: {}, children: [%s]}", far),
		"{name: Near, sprite: {}}",
		"{name: Leaving, sprite: {}, velocity: {linear: [1000, 0]}}",
		"{name: Eye, camera: {}}")
	found := func() int {
		return view.Painted(s).Find(box(0, 0, 1280, 720), func(space ui.Space) geom.Affine { return space.ToScreen }).Len()
	}
	if got := found(); got != 2 {
		t.Errorf("at first %d entities are found, want 2", got)
	}
	for range 30 {
		stagetest.Tick(t, s, 1)
		found()
	}
	if got := found(); got != 1 {
		t.Errorf("once one has left, %d entities are found, want 1", got)
	}
}
