// Package tileset reads tileset files, and gives their contents to the tile layers that name them.
package tileset

import (
	"io/fs"
	"slices"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/bind"
	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

var layout = bind.StructOf(tiles.Tileset{})

// Keys describes a tileset file: the fields of a tileset, but for those that tie one to a layer.
var Keys = func() *scene.Field {
	keys := &scene.Field{Kind: scene.KindStruct}
	keys.Fields = append(keys.Fields, scene.ProjectField().Fields[0]) // the format
	for _, f := range layout.Fields {
		f.Without = ""
		if f.Name == "tiles" {
			f.Editor = "none" // they are edited on the picture of the sheet
		}
		if f.Name != "source" && f.Name != "first" {
			keys.Fields = append(keys.Fields, f)
		}
	}
	return keys
}()

// Of returns the tileset that the document of a file holds.
func Of(d *scene.Document) tiles.Tileset {
	keys := scene.Map()
	for _, f := range Keys.Fields {
		keys = keys.With(f.Name, d.Value(scene.Root, scene.Path{f.Name}))
	}
	return layout.Read(keys)
}

// Library remembers the tileset files that it has read. It is safe for concurrent use.
type Library struct {
	fsys  fs.FS
	mu    sync.Mutex
	files map[string]file
}

type file struct {
	set tiles.Tileset
	err error
}

// NewLibrary returns a library of the files in fsys.
func NewLibrary(fsys fs.FS) *Library { return &Library{fsys: fsys, files: map[string]file{}} }

// Read returns the tileset of a file. With an error, that has what could be read.
func (l *Library) Read(name string) (tiles.Tileset, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	f, known := l.files[name]
	if !known {
		f.set, f.err = read(l.fsys, name)
		l.files[name] = f
	}
	return f.set, f.err
}

func read(fsys fs.FS, name string) (tiles.Tileset, error) {
	data, err := scene.ReadFile(fsys, name)
	if err != nil {
		return tiles.Tileset{}, err
	}
	d, err := scene.Parse(name, data, &scene.Schema{Resource: Keys})
	if err != nil {
		return tiles.Tileset{}, err
	}
	return Of(d), d.Check(nil).Err()
}

// Forget makes the library read a file again.
func (l *Library) Forget(name string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.files, name)
}

// Fill gives each tileset of a map that has a source the contents of that file. Checking the scene
// reports a file that cannot be read.
func (l *Library) Fill(m *tiles.Map) {
	m.Tilesets = slices.Clone(m.Tilesets) // so that rollback can restore the old
	for i, set := range m.Tilesets {
		if set.Source.Set {
			contents, _ := l.Read(set.Source.V)
			m.Tilesets[i] = Renumbered(contents, set.First)
			m.Tilesets[i].Source = set.Source
		}
	}
}

// Resolve returns the tilesets that a layer's list of them stands for.
func (l *Library) Resolve(written []scene.Value) []tiles.Tileset {
	var m tiles.Map
	for _, v := range written {
		m.Tilesets = append(m.Tilesets, layout.Read(v))
	}
	l.Fill(&m)
	return m.Tilesets
}

// System returns the system that fills the tilesets of maps that Go code has made.
func (l *Library) System() schedule.System {
	return schedule.QueryFunc(schedule.Spec{
		Name: "diorama.Tilesets", Phase: schedule.Post, Last: true, WhileEditing: true,
		Query: []ecs.Term{ecs.Changed[tiles.Map](), ecs.Writes[tiles.Map](), ecs.IncludeInactive()},
	}, func(c *schedule.Context, b ecs.Batch) error {
		for i, m := range ecs.Read[tiles.Map](b) {
			if slices.ContainsFunc(m.Tilesets, func(set tiles.Tileset) bool { return l.awaited(c.World, set) }) {
				l.Fill(ecs.Mut[tiles.Map](c.World, b.Entity(i)))
			}
		}
		return nil
	})
}

// awaited reports whether a tileset has yet to get what its source holds. It warns a running game of a bad file.
func (l *Library) awaited(w *ecs.World, set tiles.Tileset) bool {
	if !set.Source.Set || set.Image != "" {
		return false
	}
	contents, err := l.Read(set.Source.V)
	if err != nil && store.Ticks((*store.World)(w)) > 0 {
		store.Warn((*store.World)(w), "the tileset %s cannot be used: %v", set.Source.V, err)
	}
	return contents.Image != ""
}

// Renumbered returns a tileset whose tiles and terrains count from another first number.
func Renumbered(set tiles.Tileset, first int) tiles.Tileset {
	by := max(first, 1) - max(set.First, 1)
	set.First = max(first, 1)
	set.Terrains = slices.Clone(set.Terrains)
	set.Tiles = slices.Clone(set.Tiles)
	set.Stamps = slices.Clone(set.Stamps)
	for i := range set.Terrains {
		set.Terrains[i].Number += by
	}
	for i := range set.Tiles {
		t := &set.Tiles[i]
		t.Number += by
		t.Frames = shifted(t.Frames, by)
		t.Terrain = shifted(t.Terrain, by)
	}
	for i := range set.Stamps {
		s := &set.Stamps[i]
		s.Cells = Shifted(s.Cells, by)
		s.Terrain = Shifted(s.Terrain, by)
	}
	return set
}

// shifted leaves 0, which stands for none.
func shifted(numbers []int, by int) []int {
	numbers = slices.Clone(numbers)
	for i, n := range numbers {
		if n != 0 {
			numbers[i] = n + by
		}
	}
	return numbers
}

// Shifted returns a grid whose numbers are higher by some.
func Shifted(g tiles.Grid, by int) (moved tiles.Grid) {
	for at, c := range g.In(g.Bounds()) {
		c.Tile += by
		moved.Set(at, c)
	}
	return moved
}
