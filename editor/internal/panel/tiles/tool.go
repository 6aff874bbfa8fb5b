package tiles

import (
	"fmt"
	"image"
	"strings"

	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// paintTool is a way to paint the selected tile layer. The right button erases in the same manner,
// and Ctrl picks.
type paintTool struct {
	panel *panel
	// paint gives the stroke its cells, now that the pointer is in a cell. It is nil for the picker.
	paint func(s *stroke, at image.Point) error
	// erases says that the tool paints with nothing, and stamps that a click paints the whole stamp.
	erases, stamps bool
}

// Usable implements [tool.Tool].
func (t *paintTool) Usable() bool { return t.panel.selectedLayer() != scene.Root }

// Hint implements [tool.Tool].
func (*paintTool) Hint() string {
	ctrl := strings.TrimSuffix(command.Key{With: command.Ctrl}.String(), "+")
	return "Painting tiles  ·  Right-drag erases  ·  " + ctrl + "-drag picks  ·  W goes back to selecting"
}

// Hover implements [tool.Tool].
func (*paintTool) Hover(tool.Surface) bool { return true }

// Cursor implements [tool.Tool].
func (*paintTool) Cursor(tool.Surface) desktop.Cursor { return desktop.CrosshairCursor }

// Press implements [tool.Tool]. A stroke is one step of the history.
func (t *paintTool) Press(surface tool.Surface, e *desktop.MouseEvent) *tool.Drag {
	ws := t.panel.ws
	g := ws.Measurer.Measure(ws.Tab().Doc, ws.Primary())[0]
	grid := layer{Map: g.Map, toWorld: g.World, surface: surface}
	if t.paint == nil || surface.Holding(command.Ctrl) {
		return t.pick(grid)
	}
	s := &stroke{layer: grid, stamp: t.panel.stamp, start: grid.pointed(), before: cells.Grid(g.Map.Cells)}
	if t.erases || e.Button == desktop.MouseButtonSecondary {
		s.stamp = ops.Stamp{}
	} else if s.stamp.Cells == nil {
		return &tool.Drag{Move: func() {}, End: func(bool) {}, Caption: "Choose a tile in the Tiles panel first"}
	}
	s.painted = s.before.Clone()
	s.last = s.start

	gesture := ws.Begin("Paint" + ws.Subject([]scene.Handle{g.Handle}))
	d := &tool.Drag{End: gesture.End}
	d.Move = func() {
		at := grid.pointed()
		if s.begun && at == s.last {
			return
		}
		err := t.paint(s, at)
		if err == nil {
			err = gesture.Edit(ops.PutCells(g.Handle, s.painted))
		}
		s.last = at
		s.begun = true
		d.Caption = s.caption
		if err != nil {
			d.Caption = err.Error()
		}
	}
	return d
}

// pick returns the drag that makes an area of the layer the stamp.
func (t *paintTool) pick(grid layer) *tool.Drag {
	start := grid.pointed()
	var area image.Rectangle
	return &tool.Drag{
		Move: func() { area = between(start, grid.pointed()) },
		Draw: func(p tool.Painter) { p.Outline(grid.toWorld, grid.box(area), tool.HoverColor, 2) },
		End: func(keep bool) {
			painted := cells.Grid(grid.Cells)
			if stamp := ops.StampOf(area.Intersect(painted.Bounds()), painted.At); keep && stamp.Cells != nil {
				t.panel.paintWith(stamp)
			}
		},
	}
}

// Draw implements [tool.Tool]. It shows the layer's grid, and what a click would paint.
func (t *paintTool) Draw(surface tool.Surface, p tool.Painter) {
	ws := t.panel.ws
	selected := ws.Host.Frame.Selected
	width, height, known := ws.Host.Values(ws.Primary()).Get("tilemap", "cellSize").Vector()
	if !known || len(selected) == 0 {
		return
	}
	grid := layer{Map: tiles.NewMap(geom.V(width, height)), toWorld: selected[len(selected)-1].World, surface: surface}
	grid.drawLines(p)
	if !surface.Hovering() {
		return
	}
	cell := grid.pointed()
	area := between(cell, cell)
	if t.stamps {
		area = t.panel.stamp.Area(cell)
		toView := p.ToView.Mul(grid.toWorld)
		upright := toView.X.Y == 0 && toView.X.X > 0 && toView.Y.Y > 0
		if box := toView.Bounds(grid.box(area)); t.panel.ghost != nil && upright && box.Size().Len() < tool.FarAway {
			p.Picture(tool.BoxOf(box), t.panel.ghost)
		}
	}
	p.Outline(grid.toWorld, grid.box(area), tool.SelectionColor, 1.5)
	p.Caption(geom.V(surface.Area().Min.X+4, p.Size.Y-24), fmt.Sprintf("%d, %d", cell.X, cell.Y))
}
