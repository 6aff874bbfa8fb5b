package host

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
)

// pose gives fields of a scene that is being edited other values, until unpose.
func (s *Server) pose(values []protocol.LiveEdit) {
	w := s.Stage.World
	for _, edit := range values {
		e := s.Stage.Entity(edit.Entity)
		if s.play != nil || e == 0 || len(edit.Path) == 0 {
			continue
		}
		if c := s.Stage.Components.Component(edit.Path[0]); c != nil {
			s.posed = append(s.posed, c.Keep(w, e))
		} else {
			was := hierarchy.ActiveSelf(w, e)
			s.posed = append(s.posed, func() { hierarchy.SetActive(w, e, was) })
		}
		s.edit(edit)
		s.stale = true
	}
}

func (s *Server) unpose() {
	for _, restore := range slices.Backward(s.posed) {
		restore()
		s.stale = true
	}
	s.posed = nil
}
