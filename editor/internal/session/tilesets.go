package session

import (
	"fmt"
	"path"
	"slices"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/editor/internal/tilepaint"
	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/opt"
	"github.com/diorama-editor/diorama/scene"
)

// Tilesets makes tileset files, and gives them to layers.
type Tilesets struct {
	w      *Workspace
	reader tilepaint.Reader
}

// Layer reads a tile layer of the current scene.
func (t *Tilesets) Layer(h scene.Handle) *tilepaint.Layer {
	return t.reader.Read(t.w.current.Doc, h, t.w.Measurer.Tilesets())
}

// OfImage returns a tileset file of the project that is made from an image, or "".
func (t *Tilesets) OfImage(image string) string {
	for _, name := range t.w.Files.OfKind(assets.Tileset) {
		if set, _ := t.w.Measurer.Tilesets().Read(name); set.Image == image {
			return name
		}
	}
	return ""
}

// fileFor returns a free name beside an image, and the action that writes a tileset of some keys there.
func (t *Tilesets) fileFor(keys scene.Value) (string, action, error) {
	picture := scene.AssetPath(keys.Get("image"))
	size, err := t.w.Assets.ImageSize(picture)
	if err != nil {
		return "", nil, err
	}
	if keys.Get("width").IsZero() {
		keys = keys.With("width", scene.Int(int64(size.X)))
	}
	name := t.w.FileOps.FreeName(path.Join(path.Dir(picture), assets.Stem(picture)+assets.TilesetSuffix))
	d, _ := scene.Parse(name, fmt.Appendf(nil, "format: %d\n", scene.Format), filekind.Tileset.Schema(nil)) // it parses
	for key, value := range keys.All() {
		if _, err := d.Apply(ops.Assign(ops.Assignment{Path: scene.Path{key}, Value: value})); err != nil {
			return "", nil, err
		}
	}
	return name, t.w.FileOps.createFile(name, d.Bytes()), nil
}

// Make makes the tileset file of an image, and gives it to a layer as [Tilesets.Use] does.
func (t *Tilesets) Make(picture string, tile geom.Vec2, layer scene.Handle) error {
	name, create, err := t.fileFor(scene.Map().With("image", scene.Text(picture)).With("size", scene.Vector(tile.X, tile.Y)))
	if err != nil {
		return err
	}
	return t.use("Make the tileset "+name, name, opt.Of(tile), layer, create)
}

// Use gives a tileset file to a layer, or for Root to a new one, and selects that. The first tileset of an
// empty layer decides the size of its cells.
func (t *Tilesets) Use(name string, layer scene.Handle) error {
	set, _ := t.w.Measurer.Tilesets().Read(name) // checking the scene reports a file with faults
	return t.use("Add the tileset "+name, name, set.Size, layer)
}

func (t *Tilesets) use(label, name string, tile opt.Value[geom.Vec2], layer scene.Handle, first ...action) error {
	w := t.w
	err := w.doWide(label, append(first, w.inScene(func(tx *scene.Tx) (err error) {
		if layer == scene.Root {
			keys := scene.Map().With("name", scene.Text(ops.FreeName(tx.Document(), scene.Root, "Tile Layer"))).With("tilemap", scene.Map())
			layer, err = tx.Add(scene.Root, -1, keys)
		}
		l := t.Layer(layer)
		if err == nil && tile.Set && tile.V != l.CellSize && len(l.Tilesets) == 0 && l.Extent().Empty() {
			err = tx.Set(layer, scene.Path{"tilemap", "cellSize"}, scene.Vector(tile.V.X, tile.V.Y))
		}
		if err != nil {
			return err
		}
		l.Add(scene.Map().With("source", scene.Text(name)), w.Assets)
		return l.SetTilesets()(tx)
	}))...)
	if err == nil {
		w.Select(layer)
	}
	return err
}

// MoveToFile makes a file of one of a layer's own tilesets, and returns its name. The cells stay as they are.
func (t *Tilesets) MoveToFile(layer scene.Handle, index int) (string, error) {
	l := t.Layer(layer)
	set := l.Tilesets[index]
	size := set.Size.Or(l.CellSize)
	name, create, err := t.fileFor(tilepaint.Renumbered(l.Written[index], 1).With("size", scene.Vector(size.X, size.Y)))
	if err != nil {
		return "", err
	}
	l.Written[index] = tilepaint.Renumbered(scene.Map().With("source", scene.Text(name)), set.First)
	return name, t.w.doWide("Move the tileset into "+name, create, t.w.inScene(l.SetTilesets()))
}

// SaveStamp adds a stamp to the file of its tileset, in place of any of that name.
func (t *Tilesets) SaveStamp(s tilepaint.Stamp, name string) error {
	item, file, err := s.ForFile(name)
	if err != nil {
		return err
	}
	return t.changeStamps("Save the stamp "+name, file, name, item)
}

// RemoveStamp takes a stamp out of a tileset file.
func (t *Tilesets) RemoveStamp(file, name string) error {
	return t.changeStamps("Remove the stamp "+name, file, name)
}

func (t *Tilesets) changeStamps(label, file, name string, added ...scene.Value) error {
	tab, err := t.w.Disk.loadNow(file)
	if err != nil {
		return err
	}
	before := ops.Assignment{Path: scene.Path{"stamps"}, Value: tab.Doc.Value(scene.Root, scene.Path{"stamps"})}
	after := ops.Assignment{Path: before.Path}
	others := slices.DeleteFunc(before.Value.Items(), func(stamp scene.Value) bool { return stamp.Get("name").Text() == name })
	if all := append(others, added...); len(all) > 0 {
		after.Value = scene.List(all...)
	}
	return t.w.doWide(label, t.w.inResource(file, ops.Assign(after), ops.Assign(before)))
}
