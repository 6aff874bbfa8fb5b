package ops

import (
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/assets"
	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

func add(tx *scene.Tx, parent scene.Handle, name string, keys scene.Value) (scene.Handle, error) {
	named := scene.Map().With("name", scene.Text(FreeName(tx.Document(), parent, name)))
	for key, value := range keys.All() {
		named = named.With(key, value)
	}
	return tx.Add(parent, -1, named)
}

func has(d *scene.Document, h scene.Handle, component string) bool {
	return slices.Contains(d.Components(h), component)
}

// InCanvas reports whether h or an ancestor is a canvas.
func InCanvas(d *scene.Document, h scene.Handle) bool {
	for h != scene.Root && !has(d, h, "canvas") {
		h = d.Parent(h)
	}
	return h != scene.Root
}

// Create adds a recipe as the last child of parent. A UI element outside any canvas goes into
// the scene's first one instead, which is made if need be. It appears at a point of the world
// if that is meant exactly, or if it has no parent to sit on.
func Create(tx *scene.Tx, m *Measurer, r Recipe, parent scene.Handle, at geom.Vec2, exactly bool) (h scene.Handle, err error) {
	d := tx.Document()
	if !r.keys.Get("canvas").IsZero() {
		parent = scene.Root
	} else if r.UI() {
		if parent, err = canvasFor(tx, m, parent); err != nil {
			return h, err
		}
	}
	if err := darken(tx, m, r); err != nil {
		return h, err
	}
	if h, err = r.add(tx, m, parent); err != nil || !exactly && (r.UI() || has(d, h, "tilemap") || has(d, parent, "sprite") || has(d, parent, "rect")) {
		return h, err
	}
	return h, moveTo(tx, m, h, at)
}

// darken gives a scene an ambient if the recipe is its first light, which would not show otherwise.
func darken(tx *scene.Tx, m *Measurer, r Recipe) error {
	d := tx.Document()
	isPrefab, _ := d.Value(scene.Root, scene.Path{"prefab"}).Bool()
	if r.keys.Get("light").IsZero() || isPrefab || slices.ContainsFunc(slices.Collect(d.All()), func(h scene.Handle) bool { return has(d, h, "ambient") }) {
		return nil
	}
	darkness := slices.IndexFunc(Recipes, func(r Recipe) bool { return !r.keys.Get("ambient").IsZero() })
	_, err := Recipes[darkness].add(tx, m, scene.Root)
	return err
}

func moveTo(tx *scene.Tx, m *Measurer, h scene.Handle, at geom.Vec2) error {
	g := m.Measure(tx.Document(), h)[0]
	return Assign(g.Put(tx.Document(), g.Moved(at.Sub(g.World.Origin), geom.V(1, 1)))...)(tx)
}

// Placeable reports whether CreateFromAsset takes a file of this name.
func Placeable(name string) bool { return assets.KindOf(name).Field != nil }

// CreateFromAsset adds the entity that shows or plays a file, or is an instance of it, at a point of the world.
func CreateFromAsset(tx *scene.Tx, m *Measurer, file string, parent scene.Handle, at geom.Vec2) (scene.Handle, error) {
	kind := assets.KindOf(file)
	if kind == assets.Scene {
		return instantiate(tx, m, file, parent, at)
	}
	h, err := add(tx, parent, assets.Stem(file), elementKeys(tx.Document(), m, file, parent))
	if err != nil {
		return h, err
	}
	if err := tx.Set(h, kind.Field, scene.Text(file)); err != nil {
		return h, err
	}
	if frames, _ := m.stage.Assets.Aseprite(file); frames != nil && len(frames.Durations) > 1 {
		if err := tx.Set(h, scene.Path{"animation"}, scene.Map()); err != nil {
			return h, err
		}
	}
	return h, moveTo(tx, m, h, at)
}

// instantiate puts a prefab that is a UI element into a canvas, and any other outside one.
func instantiate(tx *scene.Tx, m *Measurer, file string, parent scene.Handle, at geom.Vec2) (scene.Handle, error) {
	d := tx.Document()
	h, err := tx.Add(scene.Root, -1, scene.Map().With("prefab", scene.Text(file)))
	if element := has(d, h, "rect"); err == nil && element && !has(d, h, "canvas") {
		parent, err = canvasFor(tx, m, parent)
	} else if InCanvas(d, parent) {
		parent = scene.Root
	}
	if err == nil {
		err = tx.Move(h, parent, -1)
	}
	if err == nil && d.Name(h) == "" {
		err = tx.Set(h, scene.Path{"name"}, scene.Text(assets.Stem(file)))
	}
	if err == nil {
		err = renumber(tx, []scene.Handle{h})
	}
	if err != nil {
		return h, err
	}
	return h, moveTo(tx, m, h, at)
}

// canvasFor returns parent if that is in a canvas, or else the scene's first canvas, which is made if need be.
func canvasFor(tx *scene.Tx, m *Measurer, parent scene.Handle) (scene.Handle, error) {
	d := tx.Document()
	top := d.Children(scene.Root)
	switch i := slices.IndexFunc(top, func(h scene.Handle) bool { return has(d, h, "canvas") }); {
	case InCanvas(d, parent):
		return parent, nil
	case i >= 0:
		return top[i], nil
	}
	return Recipes[slices.IndexFunc(Recipes, Recipe.UI)].add(tx, m, scene.Root)
}

// elementKeys returns the keys that make a picture in a canvas a UI element of its own size. Any
// other file, and a picture outside a canvas, needs none.
func elementKeys(d *scene.Document, m *Measurer, file string, parent scene.Handle) scene.Value {
	form := m.Measure(d, parent)[0].Form
	if !assets.Image.Matches(file) || form != drawable.Element && form != drawable.ScreenCanvas {
		return scene.Map()
	}
	rect := scene.Map()
	if size, err := m.stage.Assets.ImageSize(file); err == nil {
		rect = rect.With("x", scene.Map().With("size", scene.Int(int64(size.X))))
		rect = rect.With("y", scene.Map().With("size", scene.Int(int64(size.Y))))
	}
	return scene.Map().With("rect", rect)
}
