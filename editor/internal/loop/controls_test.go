package loop

import (
	"maps"
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/format/controls"
)

func TestEveryKeyAndButtonOfTheRuntimeCanBePressedInTheEditor(t *testing.T) {
	got := slices.AppendSeq(slices.Collect(maps.Values(keyControls)), maps.Values(buttonControls))
	slices.Sort(got)
	if want := slices.Sorted(slices.Values(slices.Concat(controls.Keys, controls.Mouse))); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
