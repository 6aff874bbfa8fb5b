package viewport

import (
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/session"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// pickTool answers a panel that asks for an entity. It is usable only while one does.
type pickTool struct{ s *surface }

func installPickTool(s *surface) {
	t := &pickTool{s}
	s.ws.Pointing.Changed.Listen(func() { s.tools.Use(t) })
}

// Usable implements [tool.Tool].
func (t *pickTool) Usable() bool { return t.s.ws.Pointing.Asking() }

// Dismiss implements [tool.Errand].
func (t *pickTool) Dismiss() { t.s.ws.Pointing.Cancel() }

// Hint implements [tool.Tool].
func (*pickTool) Hint() string {
	return "Click an entity, in the viewport or the hierarchy  ·  Escape cancels"
}

// Cursor implements [tool.Tool].
func (*pickTool) Cursor(tool.Surface) desktop.Cursor { return desktop.CrosshairCursor }

// Hover implements [tool.Tool].
func (t *pickTool) Hover(tool.Surface) bool {
	t.s.askHover()
	return true
}

// Press implements [tool.Tool].
func (t *pickTool) Press(_ tool.Surface, e *desktop.MouseEvent) *tool.Drag {
	if e.Button != desktop.MouseButtonPrimary {
		t.Dismiss()
		return nil
	}
	t.s.pick(t.s.pickAt(t.s.pointer), func(shapes []view.Shape) {
		entities := make([]scene.Handle, len(shapes))
		for i, shape := range shapes {
			entities[i] = shape.Handle
		}
		t.s.ws.Pointing.Offer(entities...)
	})
	return nil
}

// Draw implements [tool.Tool]. It names the entity that a click would give.
func (t *pickTool) Draw(_ tool.Surface, p tool.Painter) {
	s := t.s
	s.drawSelection(p, false)
	if s.hover.shape == nil {
		return
	}
	if h := s.ws.Pointing.Match(s.hover.shape.Handle); h != scene.Root {
		p.Caption(s.pointer.Add(geom.V(16, 18)), session.DisplayName(s.ws.Model(), h))
	}
}
