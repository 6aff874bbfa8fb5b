package viewport

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/internal/fitcheck"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// tile is one screen of the All Screens view. That under the pointer is the workspace's screen,
// so the tools work in it as in the Game view.
type tile struct {
	size image.Point
	// lens maps it to the surface.
	lens geom.Affine
}

func (t tile) box() geom.Rect { return t.lens.Bounds(geom.Rect{Max: sizeOf(t.size)}) }

// maxTiles bounds the layouts and drawings of one picture.
const maxTiles = 12

func (s *surface) screens() (sizes []image.Point) {
	for _, size := range s.ws.Project.Screens {
		if !slices.Contains(sizes, size) && len(sizes) < maxTiles {
			sizes = append(sizes, size)
		}
	}
	if sizes == nil {
		return fitcheck.UsualScreens
	}
	return sizes
}

// tiles lays the screens out in rows of one height, in as many rows as make that the greatest.
func (s *surface) tiles() []tile {
	if !s.all {
		return nil
	}
	const gap, caption = 14, 20
	sizes, room, ratio := s.screens(), s.size().Sub(even(gap)), s.pixelRatio()
	width := func(row []image.Point, height float64) (sum float64) {
		for _, size := range row {
			sum += height*float64(size.X)/float64(size.Y) + gap
		}
		return sum
	}
	var rows [][]image.Point
	height := 1.0
	for perRow := len(sizes); perRow > 0; perRow-- {
		tried := slices.Collect(slices.Chunk(sizes, perRow))
		most := room.Y/float64(len(tried)) - caption - gap/2
		for _, row := range tried {
			most = min(most, (room.X-width(row, 0))/(width(row, 1)-width(row, 0)))
		}
		if most > height || rows == nil {
			rows, height = tried, max(most, 1)
		}
	}
	var all []tile
	top := (s.size().Y-float64(len(rows))*(height+caption+gap/2))/2 + caption
	for _, row := range rows {
		for i, size := range row {
			corner := geom.V((s.size().X-width(row, height)+gap)/2+width(row[:i], height), top).Scale(ratio)
			all = append(all, tile{size, geom.Placement(geom.V(math.Round(corner.X), math.Round(corner.Y)).Scale(1/ratio), 0, even(height/float64(size.Y)))})
		}
		top += height + caption + gap/2
	}
	return all
}

// setAll turns the All Screens view on or off. The screen's size is afterwards as it was before.
func (s *surface) setAll(all bool) {
	if all && !s.all {
		s.single, s.fill = s.ws.Screen(), false
	} else if s.all && !all {
		s.ws.SetScreen(s.single)
	}
	s.all = all
}

// followPointer makes the screen under the pointer the one that is edited.
func (s *surface) followPointer() {
	for _, t := range s.tiles() {
		if t.box().Contains(s.pointer) && t.size != s.ws.Screen() {
			s.ws.SetScreen(t.size)
			s.changed()
		}
	}
}

func (s *surface) drawTiles(p painter) {
	for _, t := range s.tiles() {
		style, corner := widgets.Style{Color: look.Muted(), Size: 11}, t.box().Min
		if t.size == s.ws.Screen() {
			style = widgets.Style{Size: 11, Bold: true}
		}
		p.Text(widgets.Box{X: float32(corner.X), Y: float32(corner.Y) - 19, W: 120, H: 18}, fmt.Sprintf("%d × %d", t.size.X, t.size.Y), style)
	}
	p.toView = geom.Placement(geom.Vec2{}, 0, even(1/s.pixelRatio()))
	for _, shape := range s.ws.Host.Frame.Elsewhere {
		p.outline(shape.World, shape.Box, selectionColor, 1)
	}
}
