package tileset

import (
	"maps"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/pictures"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

var (
	tilesPath    = scene.Path{"tiles"}
	terrainsPath = scene.Path{"terrains"}
)

// changes holds new values for keys of tiles, by the tiles' numbers. An absent value removes its key.
type changes map[int]map[string]scene.Value

func (c changes) set(number int, key string, v scene.Value) {
	if c[number] == nil {
		c[number] = map[string]scene.Value{}
	}
	c[number][key] = v
}

// forAll returns the changes that give some tiles one value.
func forAll(numbers []int, key string, v scene.Value) changes {
	c := changes{}
	for _, number := range numbers {
		c.set(number, key, v)
	}
	return c
}

func numberOf(item scene.Value) int {
	number, _ := item.Get("number").Int()
	return max(int(number), 1)
}

// edit makes the changes. A tile that is left with only its number leaves the file, and a new one
// goes among the others by its number.
func (c changes) edit(tx *scene.Tx) error {
	items := tx.Document().Value(scene.Root, tilesPath).Items()
	for _, number := range slices.Sorted(maps.Keys(c)) {
		bare := scene.Map().With("number", scene.Int(int64(number)))
		i := slices.IndexFunc(items, func(item scene.Value) bool { return numberOf(item) == number })
		if i < 0 {
			i = len(items)
			for i > 0 && numberOf(items[i-1]) > number {
				i--
			}
			items = slices.Insert(items, i, bare)
		}
		for _, key := range slices.Sorted(maps.Keys(c[number])) {
			items[i] = items[i].With(key, c[number][key])
		}
		if items[i].Equal(bare) {
			items = slices.Delete(items, i, i+1)
		}
	}
	return setList(tx, tilesPath, items)
}

func setList(tx *scene.Tx, p scene.Path, items []scene.Value) error {
	if len(items) == 0 {
		return tx.Unset(scene.Root, p)
	}
	return tx.Set(scene.Root, p, scene.List(items...))
}

// apply makes an edit of the tileset one step.
func (v *view) apply(label string, edit scene.Edit) {
	if v.tab != nil {
		v.ws.DoIn(v.tab, label, edit)
	}
}

// drag returns a drag that is one step, whose edit follows the pointer. It makes the first edit at once.
func (v *view) drag(label string, from geom.Vec2, edit func(at geom.Vec2) scene.Edit) *pictures.Drag {
	gesture := v.ws.BeginIn(v.tab, label)
	move := func(at geom.Vec2) {
		if err := gesture.Edit(edit(at)); err != nil {
			v.ws.Said.Emit(err.Error())
		}
	}
	move(from)
	return &pictures.Drag{Move: move, End: gesture.End}
}

func numbersValue(numbers []int) scene.Value {
	if len(numbers) == 0 {
		return scene.Value{}
	}
	items := make([]scene.Value, len(numbers))
	for i, n := range numbers {
		items[i] = scene.Int(int64(n))
	}
	return scene.List(items...)
}

// flag returns true, or for false no value, which is the default.
func flag(on bool) scene.Value {
	if on {
		return scene.Bool(true)
	}
	return scene.Value{}
}
