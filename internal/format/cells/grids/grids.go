// Package grids turns the cells of a tile layer into a value of a scene, and back.
package grids

import (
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
func Write(g cells.Grid) scene.Value {
	return scene.MapOf(func(yield func(string, scene.Value) bool) {
		for _, row := range g.Rows() {
			if !yield(strconv.Itoa(row.Y), scene.Text(row.String())) {
				return
			}
		}
	})
}
