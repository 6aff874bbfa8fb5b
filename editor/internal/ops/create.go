package ops

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/assets"
	"github.com/diorama-editor/diorama/internal/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// Recipe is a ready-made entity.
type Recipe struct {
	Name string
	// UI says that it belongs in the interface's part of a menu.
	UI bool
	// Keys are all but its name, as a YAML map.
	Keys string
}

const fill = "rect: {x: {stretch: [0, 1]}, y: {stretch: [0, 1]}}"

// Recipes are those that menus offer.
var Recipes = []Recipe{
	{"Empty", false, "{}"},
	{"Sprite", false, "{sprite: {}}"},
	{"Text", false, "{text: {value: Text, size: 32, align: center, valign: middle}}"},
	{"Camera", false, "{camera: {}}"},
	{"Sound", false, "{sound: {}}"},
	{"Canvas", true, "{canvas: {scale: fitReferenceResolution, reference: [$SCREEN]}}"},
	{"Panel", true, `{rect: {x: {size: 400}, y: {size: 300}}, sprite: {color: "#1c2433e0"}}`},
	{"Image", true, "{rect: {}, sprite: {}}"},
	{"Label", true, "{rect: {x: {size: 320}, y: {size: 56}}, text: {value: Label, size: 32, align: center, valign: middle}}"},
	{"Button", true, `{rect: {x: {size: 240}, y: {size: 56}}, sprite: {color: "#3d7fd9"}, ` +
		"text: {value: Button, size: 24, align: center, valign: middle}, interactable: {}}"},
	{"Container", true, "{" + fill + "}"},
}

func (r Recipe) keys(m *Measurer) scene.Value {
	screen := m.stage.Project.Window.Size
	keys, err := scene.ParseValue(strings.ReplaceAll(r.Keys, "$SCREEN", fmt.Sprintf("%d, %d", screen.X, screen.Y)))
	if err != nil {
		panic("ops: the recipe " + r.Name + " does not parse: " + err.Error())
	}
	return keys
}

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
	d, keys := tx.Document(), r.keys(m)
	if !keys.Get("canvas").IsZero() {
		parent = scene.Root
	} else if r.UI && !InCanvas(d, parent) {
		top := d.Children(scene.Root)
		if i := slices.IndexFunc(top, func(h scene.Handle) bool { return has(d, h, "canvas") }); i >= 0 {
			parent = top[i]
		} else if parent, err = Create(tx, m, Recipes[slices.IndexFunc(Recipes, func(r Recipe) bool { return r.UI })], scene.Root, at, false); err != nil {
			return h, err
		}
	}
	if h, err = add(tx, parent, r.Name, keys); err != nil || !exactly && (r.UI || has(d, parent, "sprite") || has(d, parent, "rect")) {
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
