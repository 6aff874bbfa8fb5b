package game

import (
	"testing"

	"github.com/diorama-editor/diorama/runtime/geom"
)

func TestANotchOfTheWheelIsOneOnEveryPlatform(t *testing.T) {
	for platform, reported := range map[string]geom.Vec2{"linux": geom.V(1, -1), "windows": geom.V(1, -1), "js": geom.V(120, -120)} {
		if got := notches(reported, platform); got != geom.V(1, -1) {
			t.Errorf("on %s, %v is %v notches", platform, reported, got)
		}
	}
}
