// Package grids turns the cells of a tile layer into a value of a scene, and back.
package grids

import (
	"maps"
	"strconv"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/scene"
)

// Read leaves out the rows that checking the scene reports.
func Read(v scene.Value) cells.Grid {
	var rows []cells.Row
	for number, text := range v.All() {
		row, _ := cells.ParseRow(number, scene.Reference(text))
		rows = append(rows, row)
	}
	return cells.Of(rows)
}

// Write returns a map of the rows.
func Write(g cells.Grid) scene.Value { return Update(scene.Value{}, g, nil) }

// Update returns what [Write] would for g, given the value of a grid that differs from g in some rows.
// The other rows keep their text.
func Update(old scene.Value, g cells.Grid, changed []cells.Row) scene.Value {
	kept := maps.Collect(old.All())
	for _, row := range changed {
		delete(kept, strconv.Itoa(row.Y))
	}
	return scene.MapOf(func(yield func(string, scene.Value) bool) {
		for _, row := range g.Rows() {
			number := strconv.Itoa(row.Y)
			text := kept[number]
			if text.IsZero() {
				text = scene.Text(row.String())
			}
			if !yield(number, text) {
				return
			}
		}
	})
}
