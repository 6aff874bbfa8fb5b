// Package scripted plays a stage with input that a seed decides.
package scripted

import (
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/runtime/random"
)

// Press changes the input for a tick.
func Press(s *stage.Stage, chance *random.Source) {
	in := s.Input()
	for _, key := range []string{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space"} {
		if chance.Chance(0.04) {
			in.Set(key, float64(chance.Int(2)))
		}
	}
	if chance.Chance(0.02) {
		in.SetPad(1, "LeftStickRight", chance.Float())
	}
}
