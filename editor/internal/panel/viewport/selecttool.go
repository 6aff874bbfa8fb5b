package viewport

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// selectTool selects entities and moves them. Move, Rotate, Scale and Rect are each one of these,
// with other handles on the main entity.
type selectTool struct {
	s *surface
	// own returns the tool's handles for the main entity, whose shape has been mapped to the surface.
	own func(shape view.Shape) []handle
	// hot is where the handle under the pointer was after the last move, or nil.
	hot *geom.Vec2
}

// Usable implements [tool.Tool].
func (*selectTool) Usable() bool { return true }

// Hint implements [tool.Tool].
func (*selectTool) Hint() string {
	return "Shift-drag to box-select  ·  Space-drag to pan  ·  " + command.WithCtrlShift(fyne.KeyP)[0].String() + " for every command"
}

// handles returns the main entity's handles: its gizmos' first, and then the tool's.
func (t *selectTool) handles() []handle {
	s := t.s
	frame := s.ws.Host.Frame
	if frame == nil || s.ws.Playing() {
		return nil
	}
	all := s.gizmoHandles()
	if len(frame.Selected) == 0 {
		return all
	}
	shape := frame.Selected[len(frame.Selected)-1]
	shape.World = s.shownView().Mul(shape.World)
	shape.Parent = s.shownView().Mul(shape.Parent)
	if shape.Handle == s.ws.Primary() && shape.Form != drawable.ScreenCanvas && shape.World.Origin.Len() < tool.FarAway {
		all = append(all, t.own(shape)...)
	}
	return all
}

// Press implements [tool.Tool].
func (t *selectTool) Press(_ tool.Surface, e *desktop.MouseEvent) *tool.Drag {
	switch h := handleAt(t.handles(), t.s.pointer); {
	case h != nil && e.Button == desktop.MouseButtonPrimary:
		return h.begin()
	case h != nil && h.remove != nil:
		h.remove()
	default:
		t.s.beginPress(e)
	}
	return nil
}

// Hover implements [tool.Tool].
func (t *selectTool) Hover(tool.Surface) bool {
	t.s.askHover()
	before := t.hot
	t.hot = nil
	if h := handleAt(t.handles(), t.s.pointer); h != nil {
		t.hot = &h.at
	}
	return !samePointee(before, t.hot)
}

func samePointee[T comparable](a, b *T) bool { return a == b || a != nil && b != nil && *a == *b }

// Cursor implements [tool.Tool].
func (t *selectTool) Cursor(tool.Surface) desktop.Cursor {
	if h := handleAt(t.handles(), t.s.pointer); h != nil && t.s.drag == nil {
		return h.cursor
	}
	return desktop.DefaultCursor
}

// Draw implements [tool.Tool].
func (t *selectTool) Draw(_ tool.Surface, p tool.Painter) {
	s := t.s
	if s.ws.Prefs.Aids.Grid && !s.all {
		s.drawGrid(p)
	}
	handles := t.handles()
	s.drawSelection(p, handleAt(handles, s.pointer) != nil)
	s.drawHandles(p, handles)
}

func (s *surface) drawSelection(p tool.Painter, onHandle bool) {
	drawShape := func(shape view.Shape, c color.Color) {
		if shape.Form == drawable.Outline {
			s.drawGizmosOf(p, shape.Handle, c)
			return
		}
		if shape.Form == drawable.Point {
			p.Cross(p.ToView.Apply(shape.World.Origin), c)
			return
		}
		p.Outline(shape.World, shape.Box, tool.ShadowColor, 3)
		p.Outline(shape.World, shape.Box, c, 1.5)
	}
	if hovered := s.hover.shape; hovered != nil && !s.ws.IsSelected(hovered.Handle) && !onHandle {
		drawShape(*hovered, tool.HoverColor)
	}
	for _, shape := range s.ws.Host.Frame.Selected {
		if shape.Handle == s.ws.Primary() && shape.Form == drawable.Element {
			p.Outline(shape.Parent, shape.ParentFrame, widgets.Fade(anchorColor(false), 0.8), 1)
		}
		if s.ws.IsSelected(shape.Handle) {
			drawShape(shape, tool.SelectionColor)
		}
	}
}
