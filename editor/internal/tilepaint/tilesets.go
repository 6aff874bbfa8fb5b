package tilepaint

import (
	"errors"
	"image"
	"maps"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/tileset"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/cells/grids"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

func firstOf(written scene.Value) int {
	first, _ := written.Get("first").Int()
	return max(int(first), 1)
}

// Same reports whether two tilesets of layers have the same tiles, whatever they count from.
func Same(a, b tiles.Tileset) bool {
	if a.Source.Set || b.Source.Set {
		return a.Source == b.Source
	}
	return a.Image == b.Image && a.Size == b.Size && a.Margin == b.Margin && a.Spacing == b.Spacing && a.Width == b.Width
}

// Adopt returns a stamp in the layer's own numbers. The layer gains any tileset that it lacks for that.
// It gains one a second time if the sheet has grown into the numbers of the next.
func (l *Layer) Adopt(s Stamp, library *assets.Library) Stamp {
	from := tiles.Map{Tilesets: l.files.Resolve(s.Tilesets)}
	highest := map[int]int{}
	for _, ink := range s.Inks {
		for _, number := range [...]int{ink.Tile.Tile, ink.Terrain} {
			if i := from.TilesetOf(number); i >= 0 {
				highest[i] = max(highest[i], number)
			}
		}
	}
	shifts := map[int]int{}
	for _, i := range slices.Sorted(maps.Keys(highest)) {
		set := from.Tilesets[i]
		shifts[i] = l.placeFor(set, s.Tilesets[i], highest[i]-set.First, library) - set.First
	}

	adopted := Stamp{Size: s.Size, Inks: slices.Clone(s.Inks), Tilesets: l.Written}
	for i := range adopted.Inks {
		ink := &adopted.Inks[i]
		ink.Tile.Tile += shifts[from.TilesetOf(ink.Tile.Tile)]
		ink.Terrain += shifts[from.TilesetOf(ink.Terrain)]
	}
	return adopted
}

// placeFor returns the first number under which the layer has a tileset with room for so many more.
func (l *Layer) placeFor(set tiles.Tileset, written scene.Value, more int, library *assets.Library) int {
	for i, own := range l.Tilesets {
		if Same(own, set) && l.TilesetOf(own.First+more) == i {
			return own.First
		}
	}
	l.Add(written, library)
	return l.Tilesets[len(l.Tilesets)-1].First
}

// Add gives the layer a tileset. That counts from a round number well above the others' tiles, and
// above all that is painted, so that no cell comes to mean something else.
func (l *Layer) Add(written scene.Value, library *assets.Library) {
	const round = 100
	last := 0
	for i, set := range l.Tilesets {
		sheet := drawable.SheetOf(library, &l.Map, &l.Tilesets[i])
		grid := sheet.Grid()
		last = max(last, set.First+sheet.Number(image.Pt(max(grid.X-1, 0), 2*grid.Y)))
	}
	for _, grid := range [...]*tiles.Grid{&l.Cells, &l.Terrain} {
		for _, c := range grid.In(grid.Bounds()) {
			if len(l.Tilesets) > 0 { // or the cells are waiting for their first
				last = max(last, c.Tile)
			}
		}
	}
	l.setTilesets(append(slices.Clone(l.Written), Renumbered(written, (last+round-1)/round*round+1)))
}

// SetTilesets returns the edit that gives the document's layer the tilesets of l.
func (l *Layer) SetTilesets() scene.Edit {
	return ops.Assign(ops.Assignment{Entity: l.Entity, Path: tilesetsPath, Value: scene.List(l.Written...)})
}

// Renumbered returns a tileset, as a layer writes it, whose tiles and terrains count from another number.
func Renumbered(written scene.Value, first int) scene.Value {
	by := int64(first - firstOf(written))
	shift := func(v scene.Value) scene.Value {
		if n, ok := v.Int(); ok && n != 0 {
			return scene.Int(n + by)
		}
		return v
	}
	shiftAll := func(list scene.Value) scene.Value { return eachItem(list, shift) }
	shiftNumber := func(item scene.Value) scene.Value {
		number := item.Get("number")
		if number.IsZero() {
			number = scene.Int(1)
		}
		return item.With("number", shift(number))
	}
	shiftGrid := func(v scene.Value) scene.Value {
		if v.IsZero() {
			return v
		}
		return grids.Write(cells.Grid(tileset.Shifted(tiles.Grid(grids.Read(v)), int(by))))
	}
	if by != 0 {
		written = written.With("terrains", eachItem(written.Get("terrains"), shiftNumber))
		written = written.With("tiles", eachItem(written.Get("tiles"), func(tile scene.Value) scene.Value {
			return shiftNumber(tile).With("frames", shiftAll(tile.Get("frames"))).With("terrain", shiftAll(tile.Get("terrain")))
		}))
		written = written.With("stamps", eachItem(written.Get("stamps"), func(stamp scene.Value) scene.Value {
			return stamp.With("cells", shiftGrid(stamp.Get("cells"))).With("terrain", shiftGrid(stamp.Get("terrain")))
		}))
	}
	if first == 1 {
		return written.With("first", scene.Value{})
	}
	return written.With("first", scene.Int(int64(first)))
}

// eachItem changes the items of a list. An absent list stays absent.
func eachItem(list scene.Value, change func(scene.Value) scene.Value) scene.Value {
	if list.IsZero() {
		return list
	}
	items := list.Items()
	for i := range items {
		items[i] = change(items[i])
	}
	return scene.List(items...)
}

// ForFile returns a stamp that uses one tileset alone as an item of the stamps of that one's file,
// and that file.
func (s Stamp) ForFile(name string) (item scene.Value, file string, err error) {
	var from tiles.Map
	for _, written := range s.Tilesets {
		from.Tilesets = append(from.Tilesets, tiles.Tileset{First: firstOf(written)})
	}
	s.Inks = slices.Clone(s.Inks)
	for i := range s.Inks {
		for _, number := range [...]*int{&s.Inks[i].Tile.Tile, &s.Inks[i].Terrain} {
			set := from.TilesetOf(*number)
			if set < 0 {
				continue
			}
			source := scene.AssetPath(s.Tilesets[set].Get("source"))
			switch {
			case source == "":
				return item, "", errors.New("a stamp is saved in a tileset file; move this tileset into one first")
			case file != "" && source != file:
				return item, "", errors.New("a stamp is saved with its tileset, so it can use only one; pick fewer tiles")
			}
			file = source
			*number -= from.Tilesets[set].First - 1
		}
	}
	if file == "" {
		return item, "", errors.New("the brush has no tiles; choose some first")
	}
	return s.grids(scene.Map().With("name", scene.Text(name))), file, nil
}
