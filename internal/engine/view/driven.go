package view

import (
	"github.com/diorama-editor/diorama/runtime/ui"
	"github.com/diorama-editor/diorama/scene"
)

// Driver says what overrides the field at p of the shape's entity, or returns "". The path "rect"
// stands for its anchors.
func (s Shape) Driver(p scene.Path) string {
	// In a group, an axis that stretches asks for the spare room, so stretch and pivot stay the author's.
	needs := map[string]ui.Driven{
		"rect": ui.DrivenX | ui.DrivenY, "rect.offset": ui.DrivenX | ui.DrivenY, "rect.x.anchor": ui.DrivenX, "rect.y.anchor": ui.DrivenY,
		"rect.x.size": ui.DrivenWidth, "rect.y.size": ui.DrivenHeight, "rect.x.margin": ui.DrivenWidth, "rect.y.margin": ui.DrivenHeight,
	}[p.String()]
	switch {
	case needs == 0 || s.Driven&needs != needs:
		return ""
	case s.Driven&ui.InGroup != 0:
		return "parent's layout"
	case s.Driven&ui.Mirrored != 0 && needs&ui.DrivenX != 0:
		return "mirroring"
	}
	return "layout"
}

// DrivenValue returns the length that has taken the place of the size at p, or none.
func (s Shape) DrivenValue(p scene.Path) scene.Value {
	switch p.String() {
	case "rect.x.size":
		return scene.Number(s.Box.Size().X)
	case "rect.y.size":
		return scene.Number(s.Box.Size().Y)
	}
	return scene.Value{}
}
