package viewport

import (
	"fmt"
	"image"
	"math"
	"slices"
	"sort"

	"github.com/diorama-editor/diorama/editor/internal/look"
	"github.com/diorama-editor/diorama/editor/internal/tool"
	"github.com/diorama-editor/diorama/internal/tool/fitcheck"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/widgets"
)

// screenTile is one screen of the All Screens view. That under the pointer is the workspace's screen,
// so the tools work in it as in the Game view.
type screenTile struct {
	size image.Point
	// lens maps it to the surface.
	lens geom.Affine
}

func (t screenTile) box() geom.Rect { return t.lens.Bounds(geom.Rect{Max: sizeOf(t.size)}) }

// maxScreens bounds the layouts and drawings of one picture.
const maxScreens = 12

func (s *surface) screens() (sizes []image.Point) {
	for _, size := range s.ws.Settings.Screens {
		if !slices.Contains(sizes, size) && len(sizes) < maxScreens {
			sizes = append(sizes, size)
		}
	}
	if sizes == nil {
		return fitcheck.UsualScreens
	}
	return sizes
}

// Between screens, and above each.
const screenGap, screenCaption = 14, 20

// rowWidth returns the width of screens side by side at one height, with a gap after each.
func rowWidth(row []image.Point, height float64) (sum float64) {
	for _, size := range row {
		sum += height*float64(size.X)/float64(size.Y) + screenGap
	}
	return sum
}

// wrapScreens breaks screens into rows of one height, as words are broken into lines. It takes
// a further row only if that makes them a tenth higher.
func wrapScreens(sizes []image.Point, room geom.Vec2) (rows [][]image.Point, height float64) {
	wrap := func(height float64) (rows [][]image.Point) {
		for rest := sizes; len(rest) > 0; {
			n := 1
			for n < len(rest) && rowWidth(rest[:n+1], height) <= room.X {
				n++
			}
			rows = append(rows, rest[:n])
			rest = rest[n:]
		}
		return rows
	}
	height = 1
	for count := 1; count <= len(sizes); count++ {
		most := sort.Search(max(int(room.Y/float64(count))-screenCaption-screenGap/2, 0), func(below int) bool {
			tried := wrap(float64(below + 1))
			return len(tried) > count || slices.ContainsFunc(tried, func(row []image.Point) bool { return rowWidth(row, float64(below+1)) > room.X })
		})
		if float64(most) > 1.1*height {
			height = float64(most)
		}
	}
	return wrap(height), height
}

// screenTiles lays the screens out in centred rows of one height.
func (s *surface) screenTiles() []screenTile {
	if !s.all {
		return nil
	}
	rows, height := wrapScreens(s.screens(), s.size().Sub(even(screenGap)))
	ratio := s.pixelRatio()
	pitch := height + screenCaption + screenGap/2
	var all []screenTile
	top := (s.size().Y-float64(len(rows))*pitch)/2 + screenCaption
	for _, row := range rows {
		for i, size := range row {
			corner := geom.V((s.size().X-rowWidth(row, height)+screenGap)/2+rowWidth(row[:i], height), top).Scale(ratio)
			onPixel := geom.V(math.Round(corner.X), math.Round(corner.Y)).Scale(1 / ratio)
			all = append(all, screenTile{size, geom.Placement(onPixel, 0, even(height/float64(size.Y)))})
		}
		top += pitch
	}
	return all
}

// setAll turns the All Screens view on or off. The screen's size is afterwards as it was before.
func (s *surface) setAll(all bool) {
	if all && !s.all {
		s.single = s.ws.Screen()
		s.fill = false
	} else if s.all && !all {
		s.ws.SetScreen(s.single)
	}
	s.all = all
}

// followPointer makes the screen under the pointer the one that is edited.
func (s *surface) followPointer() {
	for _, t := range s.screenTiles() {
		if t.box().Contains(s.pointer) && t.size != s.ws.Screen() {
			s.ws.SetScreen(t.size)
			s.changed()
		}
	}
}

func (s *surface) drawScreens(p tool.Painter) {
	for _, t := range s.screenTiles() {
		style := widgets.Style{Color: look.Muted(), Size: 11}
		corner := t.box().Min
		if t.size == s.ws.Screen() {
			style = widgets.Style{Size: 11, Bold: true}
		}
		p.Text(widgets.Box{X: float32(corner.X), Y: float32(corner.Y) - 19, W: 120, H: 18}, fmt.Sprintf("%d × %d", t.size.X, t.size.Y), style)
	}
	p.ToView = geom.Placement(geom.Vec2{}, 0, even(1/s.pixelRatio()))
	for _, shape := range s.ws.Host.Frame.Elsewhere {
		p.Outline(shape.World, shape.Box, tool.SelectionColor, 1)
	}
}
