package gamecode

import (
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene"
)

// WithoutUnknownComponents returns the findings less those that call a game's component unknown.
// While the game's code has an error, nobody can tell which components it has.
func WithoutUnknownComponents(findings scene.Findings) scene.Findings {
	return slices.DeleteFunc(slices.Clone(findings), func(f scene.Finding) bool {
		return len(f.Field) == 1 && strings.Contains(f.Field[0], ".") && strings.HasPrefix(f.Message, "unknown component")
	})
}
