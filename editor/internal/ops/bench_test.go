package ops_test

import (
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/editor/internal/ops"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/scenetest"
	"github.com/diorama-editor/diorama/scene"
)

// BenchmarkManySelected edits all the top entities of a scene at once, and undoes that.
func BenchmarkManySelected(b *testing.B) {
	const entity = "  - name: Coin #\n    transform: {position: [#, 0]}\n"
	files := fstest.MapFS{}
	project, _ := scene.ReadProject(files)
	m := ops.NewMeasurer(files, project)
	defer m.Close()
	for _, style := range []struct{ name, first, each string }{
		{"NoAnchor", "", entity + "    sprite: {}\n"},
		{"OneAnchor", "  - sprite: &s {flipX: true}\n", entity + "    sprite: *s\n"},
		{"ManyAnchors", "", "  - sprite: &s# {flipX: true}\n    children: [{sprite: *s#}]\n"},
	} {
		for _, c := range []struct {
			name string
			edit func(tx *scene.Tx, all []scene.Handle) error
		}{
			{"Recolour", func(tx *scene.Tx, all []scene.Handle) error {
				var assignments []ops.Assignment
				for _, h := range all {
					assignments = append(assignments, ops.Assignment{Entity: h, Path: scene.Path{"sprite", "color"}, Value: scene.Text("#f00")})
				}
				return ops.Assign(assignments...)(tx)
			}},
			{"Delete", ops.Delete},
			{"Duplicate", func(tx *scene.Tx, all []scene.Handle) error {
				_, err := ops.Duplicate(tx, all)
				return err
			}},
			{"Group", func(tx *scene.Tx, all []scene.Handle) error {
				_, err := ops.Group(tx, m, all)
				return err
			}},
		} {
			b.Run(c.name+style.name, func(b *testing.B) {
				scenetest.Growth(b, 400, func(b *testing.B, n int) func() {
					d, err := scene.Parse("a", []byte("entities:\n"+style.first+scenetest.Repeat(n, style.each)), stage.BuiltInSchema())
					if err != nil {
						b.Fatal(err)
					}
					history := scene.NewHistory(d)
					return func() {
						if err := history.Do(c.name, func(tx *scene.Tx) error { return c.edit(tx, d.Children(scene.Root)) }); err != nil {
							b.Fatal(err)
						}
						history.Undo()
					}
				})
			})
		}
	}
}
