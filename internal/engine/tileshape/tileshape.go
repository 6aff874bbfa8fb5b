// Package tileshape says where the tiles of a layer lie, and what of them collides. It needs no image.
package tileshape

import (
	"image"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
)

// Reaching returns the columns and rows whose tiles may show in an area of the map's space.
func Reaching(m *tiles.Map, area geom.Rect) image.Rectangle {
	reach := overhang(m)
	return m.Covering(geom.Rect{Min: area.Min.Sub(reach.Max), Max: area.Max.Sub(reach.Min)})
}

// overhang returns how far tiles can reach beyond their cells: Min to the left and up, Max the other ways.
func overhang(m *tiles.Map) (reach geom.Rect) {
	for i := range m.Tilesets {
		set := &m.Tilesets[i]
		size := m.CellSize
		extra := geom.Vec2{}
		if set.Size.Set {
			size = set.Size.V
		}
		if side := max(size.X, size.Y); !set.Stretch { // it may be turned
			extra = geom.V(side, side).Sub(m.CellSize)
		}
		reach = reach.Union(geom.Rect{Min: set.Offset.Sub(geom.V(0, max(extra.Y, 0))), Max: set.Offset.Add(geom.V(max(extra.X, 0), 0))})
	}
	return reach
}

// Reader finds the outlines of tiles. It keeps its buffer from one call to the next.
type Reader struct{ points []geom.Vec2 }

// Outlines calls visit with each closed outline that collides in an area of a map's space, mapped
// by place. The points are valid during that call.
func (r *Reader) Outlines(m *tiles.Map, area geom.Rect, place geom.Affine, visit func(points []geom.Vec2, oneWay bool)) {
	if m.Passable {
		return
	}
	var tile tiles.Tile
	for at, cell := range m.In(Reaching(m, area)) {
		if cell.Tile != tile.Number {
			tile = m.Tile(cell.Tile)
		}
		if tile.Collides() && len(tile.Polygons) == 0 {
			r.points = r.points[:0]
			for _, corner := range m.Box(at).Corners() {
				r.points = append(r.points, place.Apply(corner))
			}
			visit(r.points, tile.OneWay)
		}
		for _, polygon := range tile.Polygons {
			toMap := placement(m, at, cell)
			r.points = r.points[:0]
			for _, p := range polygon {
				r.points = append(r.points, place.Apply(toMap.Apply(p)))
			}
			visit(r.points, tile.OneWay)
		}
	}
}

// placement maps the pixels of a cell's tile to the map's space, as the tile is drawn.
func placement(m *tiles.Map, at image.Point, cell tiles.Cell) geom.Affine {
	set := &m.Tilesets[m.TilesetOf(cell.Tile)]
	pixels := set.Size.Or(m.CellSize)
	toMap := geom.Identity()
	if cell.FlipDiagonal {
		pixels = geom.V(pixels.Y, pixels.X)
		toMap = geom.Affine{X: geom.V(0, 1), Y: geom.V(1, 0)}
	}
	size := pixels
	if set.Stretch {
		size = m.CellSize
	}
	corner := m.Box(at).Min.Add(set.Offset).Add(geom.V(0, m.CellSize.Y-size.Y))
	scale := geom.V(size.X/pixels.X, size.Y/pixels.Y)
	if cell.FlipX {
		corner.X += size.X
		scale.X = -scale.X
	}
	if cell.FlipY {
		corner.Y += size.Y
		scale.Y = -scale.Y
	}
	return geom.Placement(corner, 0, scale).Mul(toMap)
}

// Bounds returns a rectangle of the map's space that holds all its tiles.
func Bounds(m *tiles.Map) geom.Rect {
	cells := m.Bounds()
	reach := overhang(m)
	return geom.Rect{Min: cells.Min.Add(reach.Min), Max: cells.Max.Add(reach.Max)}
}

// Collides reports whether any tile of a map's tilesets does.
func Collides(m *tiles.Map) bool {
	for i := range m.Tilesets {
		for j := range m.Tilesets[i].Tiles {
			if m.Tilesets[i].Tiles[j].Collides() {
				return !m.Passable
			}
		}
	}
	return false
}
