package ops

import (
	_ "embed" // for recipeFile
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/scene"
)

// Recipe is a ready-made entity.
type Recipe struct {
	Name string
	// Section is its part of a menu.
	Section string
	keys    scene.Value
}

// UI reports whether it belongs in a canvas, or is one.
func (r Recipe) UI() bool {
	return r.Section == "elements" || r.Section == "groups" || r.Section == "widgets"
}

//go:embed recipes.yaml
var recipeFile string

// Recipes are the ready-made entities that menus offer.
var Recipes = func() (all []Recipe) {
	file, err := scene.ParseValue(recipeFile)
	if err != nil {
		panic("ops: the recipes do not parse: " + err.Error())
	}
	for section, list := range file.All() {
		for _, keys := range list.Items() {
			all = append(all, Recipe{keys.Get("name").Text(), section, keys})
		}
	}
	return all
}()

// add puts the recipe at the end of parent's children.
func (r Recipe) add(tx *scene.Tx, m *Measurer, parent scene.Handle) (scene.Handle, error) {
	screen := m.stage.Project.Window.Size
	text := strings.ReplaceAll(r.keys.With("name", scene.Value{}).String(), "$SCREEN", vector(geom.V(float64(screen.X), float64(screen.Y))).String())
	keys, err := scene.ParseValue(text)
	if err != nil {
		return scene.Root, err
	}
	top, err := add(tx, parent, r.Name, keys)
	if err != nil {
		return top, err
	}
	d := tx.Document()
	var links []Assignment
	for _, h := range slices.AppendSeq([]scene.Handle{top}, d.Descendants(top)) {
		if err := adoptStyle(tx, m.Theme(), h); err != nil {
			return top, err
		}
		d.Visit(h, func(p scene.Path, f *scene.Field, v scene.Value) {
			for _, part := range slices.Concat(slices.Collect(d.Descendants(top)), slices.Collect(d.Descendants(h))) { // the last counts

				if f.Kind == scene.KindEntity && v.Text() == "@"+d.Name(part) {
					links = append(links, Assignment{Entity: h, Path: slices.Clone(p), Refers: part})
				}
			}
		})
	}
	return top, Assign(links...)(tx)
}
