package tiles

import (
	"image"
	"strings"

	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/link/protocol"
)

// paintTool is a way to paint the selected tile layer. The right button erases in the same manner,
// and Ctrl picks.
type paintTool struct {
	panel *panel
	// figure returns what the stroke covers, now that the pointer is at a place. It is nil for the picker.
	figure func(s *stroke, at image.Point) (tilepaint.Figure, error)
	// accumulates says that each figure adds to the last, and clicks that only the first counts.
	accumulates, clicks bool
	erases, keepsFlips  bool

	// draft is nil unless the pointer is dragged. hovered is the half of a cell that it was last over.
	draft   *draft
	hovered image.Point
}

// Usable implements [tool.Tool].
func (t *paintTool) Usable() bool { return t.panel.layer != nil && t.panel.hasLayer() }

// Hint implements [tool.Tool].
func (*paintTool) Hint() string {
	return "Painting tiles  ·  Right-drag erases  ·  " + ctrl() + "-drag picks  ·  W goes back to selecting"
}

func ctrl() string { return strings.TrimSuffix(command.Key{With: command.Ctrl}.String(), "+") }

// Hover implements [tool.Tool].
func (t *paintTool) Hover(surface tool.Surface) bool {
	halves := t.panel.lattice(surface) // so that it serves for cells and for corners
	halves.grid.CellSize = halves.grid.CellSize.Scale(0.5)
	if at := halves.pointed(); at != t.hovered {
		t.hovered = at
		t.panel.ws.Host.Invalidate()
	}
	return true
}

// Cursor implements [tool.Tool].
func (*paintTool) Cursor(tool.Surface) desktop.Cursor { return desktop.CrosshairCursor }

func (t *paintTool) picks(surface tool.Surface) bool {
	return t.figure == nil || surface.Holding(command.Ctrl)
}

// begin returns a stroke that starts at the pointer.
func (t *paintTool) begin(surface tool.Surface, erases bool) *stroke {
	p := t.panel
	s := &stroke{lattice: p.lattice(surface), base: p.layer.Clone()}
	s.brush = tilepaint.Brush{Erases: t.erases || erases, Random: p.random, Seed: p.seed, KeepsFlips: t.keepsFlips}
	if !t.erases {
		s.brush.Stamp = s.base.Adopt(p.stamp, p.ws.Assets)
	}
	s.corners = s.base.OnCorners(s.brush.Terrain())
	s.start = s.pointed()
	s.last = s.start
	s.painted = s.base.Clone()
	// Empty cells have no end, so of those a fill takes what is in view or among the others.
	s.within = s.base.Extent()
	if s.base.At(s.start).Tile == 0 {
		s.within = s.within.Union(s.visible())
	}
	return s
}

// extend paints the stroke as far as a place.
func (t *paintTool) extend(s *stroke, at image.Point) error {
	figure, err := t.figure(s, at)
	if err != nil {
		return err
	}
	origin := s.brush.Area(s.start).Min
	if !t.accumulates {
		s.painted = s.base
		origin = tilepaint.Between(s.start, at).Min
	}
	s.painted = s.painted.Clone() // the last one may be on its way to the host
	s.painted.Paint(figure, s.brush, origin)
	s.last = at
	return nil
}

// Press implements [tool.Tool]. A stroke is one step of the history.
func (t *paintTool) Press(surface tool.Surface, e *desktop.MouseEvent) *tool.Drag {
	if t.picks(surface) {
		return t.pick(surface)
	}
	s := t.begin(surface, e.Button == desktop.MouseButtonSecondary)
	if s.brush.Inks == nil && !s.brush.Erases {
		return &tool.Drag{Move: func() {}, End: func(bool) {}, Caption: "Choose a tile or a terrain in the Tiles panel first"}
	}
	draft := t.panel.beginDraft("Paint")
	t.draft = draft
	d := &tool.Drag{End: func(keep bool) {
		t.draft = nil
		t.panel.seed++
		draft.end(keep)
	}}
	d.Move = func() {
		at := s.pointed()
		if draft.now != nil && (at == s.last || t.clicks) {
			return
		}
		err := t.extend(s, at)
		draft.update(s.painted)
		d.Caption = s.caption
		if err != nil {
			d.Caption = err.Error()
		}
	}
	return d
}

// pick returns the drag that makes an area of the layer the stamp.
func (t *paintTool) pick(surface tool.Surface) *tool.Drag {
	cells := t.panel.lattice(surface)
	layer := t.panel.layer
	start := cells.pointed()
	var area image.Rectangle
	return &tool.Drag{
		Move: func() { area = tilepaint.Between(start, cells.pointed()) },
		Draw: func(p tool.Painter) { cells.outline(p, area, tool.HoverColor) },
		End: func(keep bool) {
			if stamp := layer.Pick(area); keep && stamp.Inks != nil {
				t.panel.paintWith(stamp)
			}
		},
	}
}

// mostPreviewed bounds the cells in view for which a fill is shown ahead of the click.
const mostPreviewed = 100_000

// Preview implements [tool.Previewer]. It shows the stroke, or what a click would do.
func (t *paintTool) Preview(surface tool.Surface, d *protocol.Draw) {
	t.panel.focus(d)
	if t.draft != nil {
		d.Paint = t.draft.preview()
		return
	}
	if !surface.Hovering() || t.picks(surface) || t.panel.stamp.Inks == nil && !t.erases {
		return
	}
	s := t.begin(surface, false)
	s.within = s.within.Intersect(s.visible().Inset(-1))
	if (!t.clicks || s.within.Dx()*s.within.Dy() <= mostPreviewed) && t.extend(s, s.start) == nil {
		d.Paint = s.painted.Preview(t.panel.layer)
	}
}

func (p *panel) focus(d *protocol.Draw) {
	if p.dims {
		d.Focus = p.layer.Entity
	}
}

// Draw implements [tool.Tool].
func (t *paintTool) Draw(surface tool.Surface, p tool.Painter) {
	cells := t.panel.lattice(surface)
	cells.draw(p)
	if !surface.Hovering() {
		return
	}
	brush := tilepaint.Brush{Stamp: t.panel.stamp, Erases: t.erases || t.picks(surface), Random: t.panel.random}
	sets := tilepaint.Layer{Map: t.panel.stampSets()}
	cells.corners = !brush.Erases && sets.OnCorners(brush.Terrain())
	area := tilepaint.Between(cells.pointed(), cells.pointed())
	if t.accumulates {
		area = brush.Area(area.Min)
	}
	cells.outline(p, area, tool.SelectionColor)
}
