package ops

import (
	"errors"
	"image"
	"image/color"
	"math"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/cells/grids"
	"github.com/diorama-editor/diorama/scene"
)

// MostCells bounds what one stroke can cover.
const MostCells = 4 << 20

// ErrTooManyCells is the error of a stroke past MostCells.
var ErrTooManyCells = errors.New("that is more than 4 million cells; zoom in, or cover less at a time")

func (s Stamp) put(g *cells.Grid, p, origin image.Point) {
	if c := s.At(p.Sub(origin)); c != 0 || s.Cells == nil {
		g.Set(p, c)
	}
}

// Cover fills an area, with the stamp's corner at origin.
func (s Stamp) Cover(g *cells.Grid, area image.Rectangle, origin image.Point) error {
	if area.Dx()*area.Dy() > MostCells {
		return ErrTooManyCells
	}
	for p := range points(area) {
		s.put(g, p, origin)
	}
	return nil
}

// Trace paints along a line. All of a stroke that began at start has one pattern, so a block does not smear.
func (s Stamp) Trace(g *cells.Grid, start, from, to image.Point) {
	way := to.Sub(from)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	along := func(length, i int) int { return int(math.Round(float64(length*i) / float64(steps))) }
	for i := range steps + 1 {
		_ = s.Cover(g, s.Area(from.Add(image.Pt(along(way.X, i), along(way.Y, i)))), s.Area(start).Min) // a stamp is within the limit
	}
}

// Flood fills the cells that are like the one at start, and touch it by their sides, within an area.
func (s Stamp) Flood(g *cells.Grid, start image.Point, within image.Rectangle) error {
	if within.Dx()*within.Dy() > MostCells {
		return ErrTooManyCells
	}
	like := g.At(start)
	reached := image.NewAlpha(within)
	for queue := []image.Point{start}; len(queue) > 0; {
		p := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if p.In(within) && reached.AlphaAt(p.X, p.Y).A == 0 && g.At(p) == like {
			reached.SetAlpha(p.X, p.Y, color.Alpha{A: 1})
			queue = append(queue, image.Pt(p.X-1, p.Y), image.Pt(p.X+1, p.Y), image.Pt(p.X, p.Y-1), image.Pt(p.X, p.Y+1))
		}
	}
	for p := range points(within) {
		if reached.AlphaAt(p.X, p.Y).A != 0 {
			s.put(g, p, start)
		}
	}
	return nil
}

// PutCells returns the edit that gives a tile layer its cells.
func PutCells(h scene.Handle, g cells.Grid) scene.Edit {
	a := Assignment{Entity: h, Path: scene.Path{"tilemap", "cells"}}
	if len(g.Rows()) > 0 {
		a.Value = grids.Write(g)
	}
	return Assign(a)
}

// AddTileset returns the edit that gives a tile layer one more image, whose tiles are numbered from first.
func AddTileset(h scene.Handle, image string, first int) scene.Edit {
	return func(tx *scene.Tx) error {
		p := scene.Path{"tilemap", "tilesets"}
		set := scene.Map().With("image", scene.Text(image))
		if first > 1 {
			set = set.With("first", scene.Int(int64(first)))
		}
		return tx.Set(h, p, scene.List(append(tx.Document().Value(h, p).Items(), set)...))
	}
}
