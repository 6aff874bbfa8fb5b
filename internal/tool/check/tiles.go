package check

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/terrain"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// checkTiles reports the first cell of a layer that would show the placeholder, and the faults of its tilesets and terrain.
func checkTiles(s subject) {
	m, _ := get[tiles.Map](s)
	lacks := map[int]string{}
	lack := func(number int) string {
		why, known := lacks[number]
		if !known {
			why = tileLack(s.library, &m, number)
			lacks[number] = why
		}
		return why
	}
	animated := map[int]bool{}
	for i, set := range m.Tilesets {
		for _, tile := range set.Tiles {
			animated[tile.Number] = len(tile.Frames) > 0
		}
		checkTilesetOf(s, &m, i)
	}
	checkTerrain(s, &m)
	checkRowOrder(s, &m)
	var first image.Point
	count := 0
	grid := (*cells.Grid)(&m.Cells)
	for at, cell := range grid.In(grid.Bounds(), 1) {
		if lack(cell.Tile()) == "" || animated[cell.Tile()] {
			continue
		}
		if count == 0 {
			first = at
		}
		count++
	}
	if count == 0 {
		return
	}
	others := ""
	if count > 1 {
		others = fmt.Sprintf(" (%d cells of this layer have no picture)", count)
	}
	number := grid.At(first).Tile()
	s.warn("tilemap.cells."+strconv.Itoa(first.Y), "has tile %d in column %d, but %s%s; paint over it, or correct the tileset", number, first.X, lack(number), others)
}

// tileLack says why a map has no picture for a tile, or returns "".
func tileLack(library *assets.Library, m *tiles.Map, number int) string {
	i := m.TilesetOf(number)
	if i < 0 {
		return "no tileset has that number"
	}
	set := &m.Tilesets[i]
	if set.Image == "" && library.Check(assets.Tileset.Name, set.Source.V) != nil && set.Source.Set {
		return "" // the missing file has been reported
	}
	if set.Image == "" {
		return "its tileset has no image"
	}
	sheet := drawable.SheetOf(library, m, set)
	first := max(set.First, 1)
	if _, found := sheet.Frame(number - first); found || sheet.Image == (image.Point{}) {
		return ""
	}
	return holds(set.Image, sheet, "tile", first)
}

// checkTilesetOf reports one tileset of a layer. Of a file it reports only that it cannot be used,
// since checking the file itself says more.
func checkTilesetOf(s subject, m *tiles.Map, i int) {
	set := m.Tilesets[i]
	field := fmt.Sprintf("tilemap.tilesets.%d.", i)
	if !set.Source.Set {
		checkTileset(s.library, m, i, func(p, message string) { s.warn(field+p, "%s", message) })
		return
	}
	if s.library.Check(assets.Tileset.Name, set.Source.V) != nil {
		return
	}
	_, err := s.stage.Tilesets.Read(set.Source.V)
	if err == nil && set.Image != "" {
		err = s.library.Verify(assets.Image.Name, set.Image)
	}
	if err != nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		s.warn(field+"source", "cannot be used: %s", first)
	}
	for _, tile := range set.Tiles {
		if len(tile.Terrain) > 0 && m.TilesetOf(tile.Number) != i && i == slices.IndexFunc(m.Tilesets, func(other tiles.Tileset) bool { return other.Source == set.Source }) {
			s.warn(field+"source", "has a terrain that cannot use the tile %d, since the next tileset has that number; paint that tileset on a layer of its own", tile.Number)
			return
		}
	}
}

// tilesetFile returns the findings of a tileset's own document.
func (c *Checker) tilesetFile(d *scene.Document) (findings scene.Findings) {
	m := tiles.NewMap(geom.V(16, 16), tileset.Of(d))
	if !m.Tilesets[0].Size.Set { // a layer's cells decide which tiles there are, so take the most
		m.CellSize = geom.V(1, 1)
	}
	checkTileset(c.library, &m, 0, subject{findings: &findings}.report)
	return d.Locate(findings)
}

// checkTileset gives report the dotted path, in the tileset, of each fault.
func checkTileset(library *assets.Library, m *tiles.Map, i int, report func(field, message string)) {
	set := m.Tilesets[i]
	terrains := map[int]bool{}
	for j, t := range set.Terrains {
		switch field := fmt.Sprintf("terrains.%d.number", j); {
		case terrains[t.Number]:
			report(field, fmt.Sprintf("is %d, as that of an earlier terrain is; give it its own", t.Number))
		case m.TilesetOf(t.Number) != i:
			report(field, fmt.Sprintf("is %d, which is no number of this tileset; count from its first, %d", t.Number, set.First))
		}
		terrains[t.Number] = true
	}
	seen := map[int]bool{}
	for j, tile := range set.Tiles {
		field := fmt.Sprintf("tiles.%d.", j)
		if k := slices.IndexFunc(tile.Frames, func(number int) bool { return tileLack(library, m, number) != "" }); k >= 0 {
			report(field+"frames."+strconv.Itoa(k), fmt.Sprintf("is tile %d, but %s; choose another tile", tile.Frames[k], tileLack(library, m, tile.Frames[k])))
		}
		if seen[tile.Number] && (tile.Collides() || len(tile.Terrain) > 0) {
			report(field+"number", fmt.Sprintf("is %d, as that of an earlier tile is; join the two", tile.Number))
		}
		seen[tile.Number] = true
		if k := slices.IndexFunc(tile.Polygons, func(points []geom.Vec2) bool { return len(points) < 3 }); k >= 0 {
			report(field+"polygons."+strconv.Itoa(k), "has fewer than three points; add some, or remove it")
		}
		if message := markFault(library, m, tile, terrains); message != "" {
			report(field+"terrain", message)
		}
	}
}

func markFault(library *assets.Library, m *tiles.Map, tile tiles.Tile, terrains map[int]bool) string {
	unknown := slices.IndexFunc(tile.Terrain, func(number int) bool { return number != 0 && !terrains[number] })
	switch {
	case len(tile.Terrain) == 0:
	case len(tile.Terrain) != len(terrain.Marks{}):
		return fmt.Sprintf("has %d numbers; give it nine, for three rows of three", len(tile.Terrain))
	case unknown >= 0:
		return fmt.Sprintf("names the terrain %d, which this tileset does not have; add it under terrains, or write 0", tile.Terrain[unknown])
	case len(tile.Frames) == 0 && tileLack(library, m, tile.Number) != "":
		return fmt.Sprintf("is that of tile %d, but %s; remove it", tile.Number, tileLack(library, m, tile.Number))
	}
	return ""
}

// checkTerrain reports the first place of a layer whose terrain can show nothing.
func checkTerrain(s subject, m *tiles.Map) {
	sound := map[int]bool{}
	for at, cell := range m.Terrain.In(m.Terrain.Bounds()) {
		if sound[cell.Tile] {
			continue
		}
		field := "tilemap.terrain." + strconv.Itoa(at.Y)
		t, known := m.TerrainOf(cell.Tile)
		if i := m.TilesetOf(cell.Tile); !known && (i < 0 || m.Tilesets[i].Image != "") { // or its file has been reported
			s.warn(field, "has terrain %d in column %d, but no tileset has that terrain; paint over it, or add it to the tileset", cell.Tile, at.X)
			return
		}
		if known && !slices.ContainsFunc(m.Tilesets[m.TilesetOf(cell.Tile)].Tiles, func(tile tiles.Tile) bool { return slices.Contains(tile.Terrain, t.Number) }) {
			s.warn(field, "has the terrain %q in column %d, but no tile shows that; mark its tiles in the tileset", t.Name, at.X)
			return
		}
		sound[cell.Tile] = true
	}
}

func checkRowOrder(s subject, m *tiles.Map) {
	w := s.stage.World
	for e := s.stage.Entity(s.handle); e != 0; e = hierarchy.Parent(w, e) {
		if layer, _ := ecs.Get[render.Layer](w, e); layer.SortY {
			return
		}
	}
	if m.SortY && !s.inPrefab() {
		s.warn("tilemap.sortY", "has no effect, since nothing sorts this layer; give it or its parent a layer with sortY, and put the sprites under that")
	}
}
