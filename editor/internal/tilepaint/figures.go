package tilepaint

import (
	"errors"
	"image"
	"image/color"
	"iter"
	"math"
	"slices"

	"github.com/diorama-editor/diorama/internal/format/cells"
)

// mostCells bounds what one stroke can cover.
const mostCells = 4 << 20

var errTooManyCells = errors.New("that is more than 4 million cells; zoom in, or cover less at a time")

func tooLarge(area image.Rectangle) bool { return float64(area.Dx())*float64(area.Dy()) > mostCells }

// Figure is the cells that a tool covers. It may be gone through more than once.
type Figure = iter.Seq[image.Point]

// Between returns the area that has two cells for its corners.
func Between(a, b image.Point) image.Rectangle {
	area := image.Rectangle{Min: a, Max: b}.Canon()
	area.Max = area.Max.Add(image.Pt(1, 1))
	return area
}

// Rectangle returns all the cells of an area.
func Rectangle(area image.Rectangle) (Figure, error) {
	if tooLarge(area) {
		return nil, errTooManyCells
	}
	return cells.Points(area), nil
}

// Ellipse returns the cells of the ellipse that fills an area.
func Ellipse(area image.Rectangle) (Figure, error) {
	all, err := Rectangle(area)
	// With the whole radius, three cells by three would be a square.
	along := func(at, from, to int) float64 { return (float64(2*at+1) - float64(from+to)) / (float64(to-from) - 0.2) }
	return only(all, func(p image.Point) bool {
		return min(area.Dx(), area.Dy()) <= 2 || math.Hypot(along(p.X, area.Min.X, area.Max.X), along(p.Y, area.Min.Y, area.Max.Y)) <= 1
	}), err
}

func only(f Figure, keep func(image.Point) bool) Figure {
	return func(yield func(image.Point) bool) {
		for p := range f {
			if keep(p) && !yield(p) {
				return
			}
		}
	}
}

// Line returns the cells from one to another. With sides, each touches the next by a side, as terrain needs to be joined.
func Line(from, to image.Point, sides bool) Figure {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	along := func(length, i int) int { return int(math.Round(float64(length) * float64(i) / float64(steps))) }
	return func(yield func(image.Point) bool) {
		last := from
		for i := range steps + 1 {
			next := from.Add(image.Pt(along(way.X, i), along(way.Y, i)))
			if sides && next.X != last.X && next.Y != last.Y && !yield(image.Pt(next.X, last.Y)) || !yield(next) {
				return
			}
			last = next
		}
	}
}

// Flood returns the cells within an area that are like the one at start, and reach it by their sides.
func (l *Layer) Flood(start image.Point, within image.Rectangle) (Figure, error) {
	if tooLarge(within) {
		return nil, errTooManyCells
	}
	// Tiles that are pinned over a terrain do not divide it.
	kind := func(p image.Point) Ink {
		if terrain := l.Terrain.At(p).Tile; terrain != 0 {
			return Ink{Terrain: terrain}
		}
		return Ink{Tile: l.Cells.At(p)}
	}
	like := kind(start)
	reached := image.NewAlpha(within)
	for queue := []image.Point{start}; len(queue) > 0; {
		p := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if p.In(within) && reached.AlphaAt(p.X, p.Y).A == 0 && kind(p) == like {
			reached.SetAlpha(p.X, p.Y, color.Alpha{A: 1})
			queue = append(queue, image.Pt(p.X-1, p.Y), image.Pt(p.X+1, p.Y), image.Pt(p.X, p.Y-1), image.Pt(p.X, p.Y+1))
		}
	}
	return only(cells.Points(within), func(p image.Point) bool { return reached.AlphaAt(p.X, p.Y).A != 0 }), nil
}

// Alike returns the cells within an area that have the tile of the one at start, however it is flipped.
// If that has no tile of its own, or for terrain, it goes by its terrain.
func (l *Layer) Alike(start image.Point, within image.Rectangle, terrain bool) Figure {
	grid := &l.Cells
	if l.Cells.At(start).Tile == 0 || terrain && l.Terrain.At(start).Tile != 0 {
		grid = &l.Terrain
	}
	var found []image.Point
	for p, c := range grid.In(within) {
		if c.Tile == grid.At(start).Tile {
			found = append(found, p)
		}
	}
	return slices.Values(found)
}
