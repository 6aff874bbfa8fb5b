package scene

import (
	"cmp"
	"image"
	"path"
	"slices"

	"github.com/diorama-editor/diorama/internal/format/cells"
)

// keyTilesets is the field beside a grid that says what the numbers in its cells mean.
const keyTilesets = "tilesets"

// mergeRow combines three versions of the row at p, cell by cell. A version of an instance that does not
// write the row has its prefab's. It reports false if a version of the row is unknown or cannot be read.
func (v *valueMerger) mergeRow(p Path, t trio) (Value, bool) {
	for s := range t {
		known := true
		if t[s].IsZero() {
			t[s], known = v.inheritedRow(side(s), p)
		}
		if !known {
			return Value{}, false
		}
	}
	rows, from, to, ok := rowsOf(p[len(p)-1], t[:]...)
	if !ok {
		return Value{}, false
	}
	var merged cells.Grid
	for x := from; x < to; x++ {
		was := rows[inBase].At(x)
		ours := rows[inOurs].At(x)
		theirs := rows[inTheirs].At(x)
		cell := ours
		if ours == was {
			cell = theirs
		} else if theirs != was && theirs != ours {
			v.conflict(v.member, "%s[%d, %d] is %s in ours, and %s in theirs", p[:len(p)-1], x, rows[inBase].Y, ours, theirs)
			cell = rows[v.winner].At(x)
		}
		merged.Set(image.Pt(x, 0), cell)
	}
	row := merged.Row(0)
	switch inherited, known := v.inheritedRow(inBase, p); {
	case len(row.Cells) > 0 && rowField.same(Text(row.String()), t[inOurs]):
		return t[inOurs], true
	case len(row.Cells) > 0:
		return Text(row.String()), true
	case !known || !inherited.IsZero():
		return Text("."), true // to leave the row out would bring the prefab's back
	}
	return Value{}, true
}

// inheritedRow returns the row at p that a version has if it writes none, and whether that is known.
func (v *valueMerger) inheritedRow(s side, p Path) (Value, bool) {
	if !v.layer.inherits {
		return Value{}, true
	}
	p = p[v.layer.depth:]
	if slices.ContainsFunc(v.entityKeys.removals(v.layer.inherited, v.layer.keys[s]), p.meets) {
		return Value{}, true
	}
	return v.entityKeys.at(v.layer.inherited, p), !v.layer.inherited.IsZero()
}

// retiled returns a side that has painted, in the component at p, a tile whose number stands for
// another picture in the merged value.
func (v *valueMerger) retiled(p Path, f *Field, t trio, merged Value) (painter side, found bool) {
	sets := f.Child(keyTilesets)
	if sets == nil || f.Kind != KindStruct {
		return inBase, false
	}
	_, mergedSets := sets.get(merged)
	for _, s := range bothSides {
		_, ownSets := sets.get(t[s])
		painted := f.paintedTiles(t[inBase], t[s], t[s.other()])
		if len(painted) == 0 || sets.same(ownSets, mergedSets) {
			continue
		}
		before, known := v.effective(v.layer.keys[s], p.With(keyTilesets))
		after := mergedSets
		if after.IsZero() {
			after = v.entityKeys.at(v.layer.inherited, p[v.layer.depth:].With(keyTilesets))
		}
		if !known && (before.IsZero() || after.IsZero()) {
			return s, true
		}
		for tile := range painted {
			if !slices.Equal(sets.Elem.picturesOf(tile, before), sets.Elem.picturesOf(tile, after)) {
				return s, true
			}
		}
	}
	return inBase, false
}

// paintedTiles returns the tiles that one version of a component has in cells where neither of two
// others has them.
func (f *Field) paintedTiles(base, painter, other Value) map[int]bool {
	tiles := map[int]bool{}
	for i := range f.Fields {
		grid := &f.Fields[i]
		if grid.Kind != KindGrid {
			continue
		}
		t := trio{base, painter, other}.at(f, grid.Name)
		findBase := grid.finder(t[0])
		findOther := grid.finder(t[2])
		for number, text := range t[1].All() {
			_, was := findBase(number)
			_, beside := findOther(number)
			if was.Equal(text) {
				continue
			}
			rows, from, to, _ := rowsOf(number, was, text, beside)
			for x := from; x < to; x++ {
				if cell := rows[1].At(x); cell != 0 && cell != rows[0].At(x) {
					tiles[cell.Tile()] = true
				}
			}
		}
	}
	return tiles
}

// picturesOf says what a tile's number stands for in a list of tilesets, which f describes: for each
// that claims it, how that is numbered and cut, and from which file. The file's folder may change.
func (f *Field) picturesOf(tile int, tilesets Value) (pictures []string) {
	var latest int64
	for _, set := range tilesets.Items() {
		first, _ := f.at(set, Path{"first"}).Int()
		first = max(first, 1)
		if first > int64(tile) || first < latest {
			continue
		}
		if first > latest {
			pictures = nil
		}
		latest = first
		set = f.Complete(set)
		file := Text(path.Base(cmp.Or(AssetPath(set.Get("source")), AssetPath(set.Get("image")))))
		pictures = append(pictures, List(Int(first), file, set.Get("size"), set.Get("margin"), set.Get("spacing")).String())
	}
	return pictures
}
