// Package tilepaint is what the tile tools do to a layer, and the edits that save it. It knows nothing of the window.
package tilepaint

import (
	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/cells/grids"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// The fields of a layer.
var (
	layerPath    = scene.Path{"tilemap"}
	tilesetsPath = layerPath.With("tilesets")
)

// Layer is a tile layer that can be painted apart from its document.
type Layer struct {
	tiles.Map
	Entity scene.Handle
	// Written holds its tilesets as the scene has them.
	Written []scene.Value

	files *tileset.Library
}

// Reader reads layers. It spares the next reading of the same layer the rows that are unchanged.
type Reader struct {
	cells, terrain gridReader
}

type gridReader struct {
	texts map[string]string
	grid  cells.Grid
}

func (r *gridReader) read(v scene.Value) tiles.Grid {
	texts := map[string]string{}
	var rows []cells.Row
	known := r.grid.Clone()
	for number, value := range v.All() {
		text := scene.Reference(value)
		texts[number] = text
		row, _ := cells.ParseRow(number, "") // checking the scene reports a row that cannot be read
		if old, seen := r.texts[number]; seen && old == text {
			row = known.Row(row.Y)
		} else {
			row, _ = cells.ParseRow(number, text)
		}
		rows = append(rows, row)
	}
	r.texts = texts
	r.grid = cells.Of(rows)
	return tiles.Grid(r.grid.Clone())
}

// Read returns the layer of an entity.
func (r *Reader) Read(d *scene.Document, h scene.Handle, files *tileset.Library) *Layer {
	l := &Layer{Map: tiles.NewMap(geom.V(16, 16)), Entity: h, files: files}
	if width, height, ok := d.Value(h, layerPath.With("cellSize")).Vector(); ok && width > 0 && height > 0 {
		l.CellSize = geom.V(width, height)
	}
	l.setTilesets(d.Value(h, tilesetsPath).Items())
	l.Cells = r.cells.read(d.Value(h, layerPath.With("cells")))
	l.Terrain = r.terrain.read(d.Value(h, layerPath.With("terrain")))
	return l
}

func (l *Layer) setTilesets(written []scene.Value) {
	l.Written = written
	l.Tilesets = l.files.Resolve(written)
}

// Clone returns a copy to paint on.
func (l *Layer) Clone() *Layer {
	clone := *l
	clone.Map = l.Map.Clone()
	return &clone
}

// OnCorners reports whether a terrain is painted on the corners of cells.
func (l *Layer) OnCorners(terrain int) bool {
	found, _ := l.TerrainOf(terrain)
	return found.Match == tiles.Corners
}

func changes(now, before *tiles.Grid) []cells.Row {
	return (*cells.Grid)(now).Changes((*cells.Grid)(before))
}

// Preview returns how l differs from the layer that it is a clone of.
func (l *Layer) Preview(before *Layer) *protocol.Paint {
	paint := &protocol.Paint{Entity: l.Entity, Cells: changes(&l.Cells, &before.Cells), Terrain: changes(&l.Terrain, &before.Terrain)}
	if len(l.Written) != len(before.Written) {
		paint.Tilesets = scene.List(l.Written...).String()
	}
	return paint
}

// Edit returns the edit that makes the layer which l is a clone of the same as l.
func (l *Layer) Edit(before *Layer) scene.Edit {
	return func(tx *scene.Tx) error {
		var assignments []ops.Assignment
		save := func(field string, now, old *tiles.Grid) {
			changed := changes(now, old)
			if len(changed) == 0 {
				return
			}
			a := ops.Assignment{Entity: l.Entity, Path: layerPath.With(field)}
			if grid := cells.Grid(*now); len(grid.Rows()) > 0 {
				a.Value = grids.Update(tx.Document().Value(l.Entity, a.Path), grid, changed)
			}
			assignments = append(assignments, a)
		}
		save("cells", &l.Cells, &before.Cells)
		save("terrain", &l.Terrain, &before.Terrain)
		if len(assignments) > 0 && len(l.Written) != len(before.Written) {
			assignments = append(assignments, ops.Assignment{Entity: l.Entity, Path: tilesetsPath, Value: scene.List(l.Written...)})
		}
		return ops.Assign(assignments...)(tx)
	}
}
