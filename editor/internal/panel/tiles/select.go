package tiles

import (
	"fmt"
	"image"

	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/scene"
)

// selectTool selects a rectangle of cells, to move it, or for the Edit menu to act on.
type selectTool struct {
	panel *panel
	area  image.Rectangle
	// draft is nil unless the cells are being moved.
	draft *draft
}

func newSelectTool(p *panel) *selectTool {
	t := &selectTool{panel: p}
	p.ws.Selected.Listen(func() { t.area = image.Rectangle{} })
	return t
}

// Usable implements [tool.Tool].
func (t *selectTool) Usable() bool { return t.panel.brush.Usable() }

// Hint implements [tool.Tool].
func (*selectTool) Hint() string {
	return "Drag to select cells  ·  Drag the selection to move it, with " + ctrl() + " a copy  ·  Cut, copy, paste and delete act on it"
}

// Hover implements [tool.Tool].
func (*selectTool) Hover(tool.Surface) bool { return true }

// Cursor implements [tool.Tool].
func (t *selectTool) Cursor(surface tool.Surface) desktop.Cursor {
	if cells := t.panel.lattice(surface); cells.pointed().In(t.area) {
		return desktop.PointerCursor
	}
	return desktop.CrosshairCursor
}

// Press implements [tool.Tool].
func (t *selectTool) Press(surface tool.Surface, e *desktop.MouseEvent) *tool.Drag {
	cells := t.panel.lattice(surface)
	start := cells.pointed()
	before := t.area
	switch {
	case e.Button != desktop.MouseButtonPrimary:
		t.area = image.Rectangle{}
		t.panel.tools.Changed.Emit()
		return nil
	case start.In(t.area):
		return t.move(cells)
	}
	d := &tool.Drag{End: func(keep bool) {
		if !keep {
			t.area = before
		}
	}}
	d.Move = func() {
		t.area = tilepaint.Between(start, cells.pointed())
		d.Caption = fmt.Sprintf("%d × %d", t.area.Dx(), t.area.Dy())
	}
	return d
}

// painted returns the part of the selection that has anything in it.
func (t *selectTool) painted() image.Rectangle { return t.area.Intersect(t.panel.layer.Extent()) }

// emptied returns the layer without the selected cells.
func (t *selectTool) emptied() (*tilepaint.Layer, error) {
	layer := t.panel.layer.Clone()
	figure, err := tilepaint.Rectangle(t.painted())
	if err == nil {
		layer.Paint(figure, tilepaint.Brush{Erases: true}, image.Point{})
	}
	return layer, err
}

func (t *selectTool) move(cells lattice) *tool.Drag {
	whole := t.panel.layer
	emptied, err := t.emptied()
	if err != nil {
		t.panel.ws.Said.Emit(err.Error())
		return nil
	}
	start := cells.pointed()
	before := t.area
	from := t.painted()
	lifted := whole.Copy(from, true)
	draft := t.panel.beginDraft("Move cells of")
	t.draft = draft
	return &tool.Drag{
		Move: func() {
			by := cells.pointed().Sub(start)
			t.area = before.Add(by)
			moved := emptied.Clone()
			if cells.surface.Holding(command.Ctrl) || by == (image.Point{}) {
				moved = whole.Clone()
			}
			to := image.Rectangle{Max: lifted.Size}.Add(from.Min).Add(by)
			if figure, err := tilepaint.Rectangle(to); err == nil {
				moved.Paint(figure, tilepaint.Brush{Stamp: lifted}, to.Min)
			}
			draft.update(moved)
		},
		End: func(keep bool) {
			t.draft = nil
			if !keep {
				t.area = before
			}
			draft.end(keep)
		},
	}
}

// Selecting implements [tool.Selector].
func (t *selectTool) Selecting() bool { return !t.area.Empty() }

// Copied implements [tool.Selector].
func (t *selectTool) Copied() string {
	return t.panel.layer.Copy(t.painted(), true).Text(t.panel.layer.CellSize)
}

// Delete implements [tool.Selector].
func (t *selectTool) Delete() {
	ws := t.panel.ws
	if emptied, err := t.emptied(); err != nil {
		ws.Failed.Emit(err)
	} else {
		ws.Do("Erase cells of"+ws.Subject([]scene.Handle{emptied.Entity}), emptied.Edit(t.panel.layer))
	}
}

// Dismiss implements [tool.Errand]. It lets go of the cells, and the next time of the layer.
func (t *selectTool) Dismiss() {
	if !t.Selecting() {
		t.panel.ws.Select()
	}
	t.area = image.Rectangle{}
	t.panel.tools.Changed.Emit()
}

// Preview implements [tool.Previewer].
func (t *selectTool) Preview(_ tool.Surface, d *protocol.Draw) {
	t.panel.focus(d)
	if t.draft != nil {
		d.Paint = t.draft.preview()
	}
}

// Draw implements [tool.Tool].
func (t *selectTool) Draw(surface tool.Surface, p tool.Painter) {
	cells := t.panel.lattice(surface)
	cells.draw(p)
	if at := cells.pointed(); surface.Hovering() && !at.In(t.area) {
		cells.outline(p, tilepaint.Between(at, at), tool.HoverColor)
	}
	if t.Selecting() {
		cells.outline(p, t.area, tool.SelectionColor)
	}
}
