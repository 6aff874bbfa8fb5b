package inspector

import (
	"slices"

	"github.com/diorama-editor/diorama/scene"
)

// driver returns what decides the slot's value in place of the document, or "". That depends on the
// entity's surroundings, so the host tells it with each picture.
func (s slot) driver() string {
	frame := s.ws.Host.Frame
	if frame == nil {
		return ""
	}
	by := ""
	for _, shape := range frame.Selected {
		if !slices.Contains(s.compared(), shape.Handle) {
			continue
		}
		by = shape.Driver(s.path)
		if by == "" {
			return "" // it can be edited for at least one of them
		}
	}
	return by
}

// drivenValue returns the length that layout has given to a size, which says more than the one that was asked for.
func (s slot) drivenValue() (v scene.Value) {
	for _, shape := range s.ws.Host.Frame.Selected {
		if shape.Handle == s.ws.Primary() && len(s.targets) == 1 {
			v = shape.DrivenValue(s.path)
		}
	}
	return v
}
