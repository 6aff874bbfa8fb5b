package ops

import (
	"path"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/assets"
	"github.com/diorama-editor/diorama/internal/view"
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
	} else if r.UI() && !InCanvas(d, parent) {
		top := d.Children(scene.Root)
		if i := slices.IndexFunc(top, func(h scene.Handle) bool { return has(d, h, "canvas") }); i >= 0 {
			parent = top[i]
		} else if parent, err = Create(tx, m, Recipes[slices.IndexFunc(Recipes, Recipe.UI)], scene.Root, at, false); err != nil {
			return h, err
		}
	}
	if h, err = r.add(tx, m, parent); err != nil || !exactly && (r.UI() || has(d, parent, "sprite") || has(d, parent, "rect")) {
		return h, err
	}
	return h, moveTo(tx, m, h, at)
}

func moveTo(tx *scene.Tx, m *Measurer, h scene.Handle, at geom.Vec2) error {
	g := m.Measure(tx.Document(), h)[0]
	return Assign(g.Put(tx.Document(), g.Moved(at.Sub(g.World.Origin), geom.V(1, 1)))...)(tx)
}

// Placeable reports whether CreateFromAsset takes a file of this name.
func Placeable(name string) bool {
	return assets.KindOf(name) == "image" || assets.KindOf(name) == "sound"
}

// CreateFromAsset adds the entity that shows or plays a file, at a point of the world.
func CreateFromAsset(tx *scene.Tx, m *Measurer, file string, parent scene.Handle, at geom.Vec2) (h scene.Handle, err error) {
	keys := scene.Map().With("sound", scene.Map().With("clip", scene.Text(file)))
	if assets.KindOf(file) == "image" {
		keys = imageKeys(tx.Document(), m, file, parent)
	}
	if h, err = add(tx, parent, strings.TrimSuffix(path.Base(file), path.Ext(file)), keys); err != nil {
		return h, err
	}
	return h, moveTo(tx, m, h, at)
}

// imageKeys returns those of a sprite: in a canvas, as a UI element of the image's size.
func imageKeys(d *scene.Document, m *Measurer, image string, parent scene.Handle) scene.Value {
	keys := scene.Map()
	if form := m.Measure(d, parent)[0].Form; form == view.Element || form == view.ScreenCanvas {
		rect := scene.Map()
		if size, err := m.stage.Assets.ImageSize(image); err == nil {
			rect = rect.With("x", scene.Map().With("size", scene.Int(int64(size.X)))).With("y", scene.Map().With("size", scene.Int(int64(size.Y))))
		}
		keys = keys.With("rect", rect)
	}
	return keys.With("sprite", scene.Map().With("image", scene.Text(image)))
}
