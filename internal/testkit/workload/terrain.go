package workload

import (
	"fmt"
	"image"
	"math"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/cells"
)

// Tileset is a tileset file for a sheet of 16 tiles of 16 pixels, called tiles.png. It has a terrain of edges.
var Tileset = func() string {
	text := "image: tiles.png\nterrains: [{name: Rock, match: edges}]\ntiles:\n"
	for i := range 16 {
		text += fmt.Sprintf("  - {number: %d, solid: true, terrain: [0, %d, 0, %d, 1, %d, 0, %d, 0]}\n", i+1, i&1, i>>1&1, i>>2&1, i>>3)
	}
	return text
}()

// Caves returns a layer of rock with caves in it, which has Tileset as rock.tileset.yaml. Its grid is
// the field cells or terrain, which look the same.
func Caves(size image.Point, field string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "  - name: Caves\n    tilemap:\n      tilesets: [{source: rock.tileset.yaml}]\n      %s:\n", field)
	for y := range size.Y {
		row := cells.Row{Y: y, Cells: make([]cells.Cell, size.X)}
		for x := range row.Cells {
			row.Cells[x] = rock(x, y)
			if field == "cells" {
				row.Cells[x] *= 1 + rock(x, y-1) + 2*rock(x-1, y) + 4*rock(x+1, y) + 8*rock(x, y+1)
			}
		}
		row.Trim()
		fmt.Fprintf(&text, "        %d: %s\n", y, row.String())
	}
	return text.String()
}

func rock(x, y int) cells.Cell {
	if math.Sin(float64(x)/3)+math.Sin(float64(x+2*y)/5) < 1 {
		return 1
	}
	return 0
}
