package host

import (
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// showPaint lays a stroke, which may be nil, over its tile layer, until undo is called.
func (s *Server) showPaint(paint *protocol.Paint) (undo func()) {
	w := s.Stage.World
	if paint == nil || s.play != nil || !ecs.Has[tiles.Map](w, s.Stage.Entity(paint.Entity)) {
		return func() {}
	}
	e := s.Stage.Entity(paint.Entity)
	m := ecs.Mut[tiles.Map](w, e)
	before := m.Clone()
	if written, err := scene.ParseValue(paint.Tilesets); err == nil && written.Len() > 0 {
		m.Tilesets = s.Stage.Tilesets.Resolve(written.Items())
	}
	for _, row := range paint.Cells {
		(*cells.Grid)(&m.Cells).PutRow(row)
	}
	for _, row := range paint.Terrain {
		(*cells.Grid)(&m.Terrain).PutRow(row)
	}
	return func() { *ecs.Mut[tiles.Map](w, e) = before }
}
