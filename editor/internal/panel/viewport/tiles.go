package viewport

import (
	"fmt"
	"image"
	"image/color"

	"fyne.io/fyne/v2/driver/desktop"

	"github.com/diorama-editor/diorama/editor/internal/command"
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// layer is the grid of the tile layer that is being painted.
type layer struct {
	tiles.Map
	toWorld geom.Affine
}

func (l *layer) cellAt(world geom.Vec2) image.Point { return l.CellAt(inverse(l.toWorld).Apply(world)) }

func (l *layer) box(area image.Rectangle) geom.Rect {
	return geom.Rect{Min: l.Box(area.Min).Min, Max: l.Box(area.Max).Min}
}

// between returns the area that has two cells for its corners.
func between(a, b image.Point) image.Rectangle {
	area := image.Rectangle{Min: a, Max: b}.Canon()
	area.Max = area.Max.Add(image.Pt(1, 1))
	return area
}

// stroke returns the drag of the brush's tool, which is one step of the history. The right button
// erases in the same manner, and Ctrl picks.
func (s *surface) stroke(erases bool) *drag {
	g := s.primary()
	brush := s.ws.Brush
	l := layer{g.Map, g.World}
	before := cells.Grid(g.Map.Cells)
	start := l.cellAt(s.toWorld(s.pointer))
	if brush.Tool == ops.TilePicker || s.holding(command.Ctrl) {
		return s.pickTiles(l, start)
	}
	if erases || brush.Tool == ops.TileEraser {
		brush.Stamp = ops.Stamp{}
	} else if brush.Stamp.Cells == nil {
		return &drag{move: func() {}, end: func(bool) {}, caption: "Choose a tile in the Tiles panel first"}
	}
	gesture := s.ws.Begin("Paint" + s.ws.Subject([]scene.Handle{g.Handle}))
	d := &drag{end: ending(gesture), cursor: desktop.CrosshairCursor}
	painted := before.Clone()
	last := start
	begun := false
	d.move = func() {
		at := l.cellAt(s.toWorld(s.pointer))
		if begun && (at == last || brush.Tool == ops.TileFill) {
			return
		}
		var err error
		d.caption = ""
		switch brush.Tool {
		case ops.TileRectangle:
			painted = before.Clone()
			d.caption = fmt.Sprintf("%d × %d", between(start, at).Dx(), between(start, at).Dy())
			err = brush.Stamp.Cover(&painted, between(start, at), between(start, at).Min)
		case ops.TileFill: // of empty cells, which have no end, it fills those in view or among the others
			within := before.Bounds()
			if before.At(start) == 0 {
				within = within.Union(l.Covering(inverse(s.toView().Mul(l.toWorld)).Bounds(s.area())))
			}
			err = brush.Stamp.Flood(&painted, start, within)
		default:
			brush.Stamp.Trace(&painted, start, last, at)
		}
		last = at
		begun = true
		if err == nil {
			err = gesture.Edit(ops.PutCells(g.Handle, painted))
		}
		if err != nil {
			d.caption = err.Error()
		}
	}
	return d
}

func (s *surface) pickTiles(l layer, start image.Point) *drag {
	area := between(start, start)
	return &drag{
		cursor: desktop.CrosshairCursor,
		move:   func() { area = between(start, l.cellAt(s.toWorld(s.pointer))) },
		draw:   func(p painter) { p.outline(l.toWorld, l.box(area), hoverColor, 2) },
		end: func(keep bool) {
			grid := cells.Grid(l.Cells)
			tool := s.ws.Brush.Tool
			if tool == ops.TilePicker || tool == ops.TileEraser {
				tool = ops.TileBrush
			}
			if stamp := ops.StampOf(area.Intersect(grid.Bounds()), grid.At); keep && stamp.Cells != nil {
				s.ws.SetBrush(tool, stamp)
			}
		},
	}
}

// drawPainting shows the layer's grid, and what a click would paint.
func (s *surface) drawPainting(p painter) {
	selected := s.ws.Host.Frame.Selected
	x, y, ok := s.ws.Host.Values(s.ws.Primary()).Get("tilemap", "cellSize").Vector()
	if !ok || len(selected) == 0 {
		return
	}
	l := layer{tiles.NewMap(geom.V(x, y)), selected[len(selected)-1].World}
	toView := p.toView.Mul(l.toWorld)
	visible := inverse(l.toWorld).Bounds(p.visible())
	for i, axis := range unitAxes {
		if across := unitAxes[1-i]; toView.ApplyVector(l.CellSize.Mul(axis)).Len() >= 8 {
			multiples(visible.Min.Dot(axis), visible.Max.Dot(axis), l.CellSize.Dot(axis), func(at float64) {
				p.line(toView.Apply(axis.Scale(at).Add(visible.Min.Mul(across))), toView.Apply(axis.Scale(at).Add(visible.Max.Mul(across))), color.NRGBA{R: 0x80, G: 0x88, B: 0x98, A: 0x50}, 1)
			})
		}
	}
	if !s.inside || s.drag != nil {
		return
	}
	brush := s.ws.Brush
	cell := l.cellAt(inverse(p.toView).Apply(s.pointer))
	area := between(cell, cell)
	if brush.Tool == ops.TileBrush {
		area = brush.Stamp.Area(cell)
		if box := toView.Bounds(l.box(area)); brush.Ghost != nil && toView.X.Y == 0 && toView.X.X > 0 && toView.Y.Y > 0 && box.Size().Len() < farAway {
			p.Picture(boxOf(box), brush.Ghost)
		}
	}
	p.outline(l.toWorld, l.box(area), selectionColor, 1.5)
	p.plate(geom.V(s.area().Min.X+4, p.size.Y-24), fmt.Sprintf("%d, %d", cell.X, cell.Y), white, plateColor)
}
