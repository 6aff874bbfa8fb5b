package pixelgrid_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/pixelgrid"
	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/render"
	"github.com/diorama-editor/diorama/runtime/transform"
)

// pixelOf returns where an entity's origin is drawn, on a screen that has the size of the picture.
func pixelOf(t *testing.T, s *stage.Stage, id string) geom.Vec2 {
	var grid pixelgrid.Grid
	toPixels := render.WorldToScreen(s.World)
	grid.Reset(s.World, hierarchy.Find(s.World, "@camera"), toPixels, geom.V(65, 48))
	return grid.Snap(hierarchy.Find(s.World, id), toPixels.Apply(stagetest.Component[transform.Transform](t, s, id).World.Origin))
}

func TestWhatTheCameraFollowsStaysOnOnePixelAndTheWorldStaysRigid(t *testing.T) {
	const (
		camera = "id: camera, pixelPerfect: {size: [65, 48]}, camera: {zoom: 1.5}"
		figure = "{id: figure, transform: {position: [0.3, -7.5]}}"
		rocks  = "\n- {id: a, transform: {position: [0.2, 0.5]}}\n- {id: b, transform: {position: [3.7, 0.9]}}"
	)
	for name, entities := range map[string]string{
		"a child":         "- {id: hero, children: [" + figure + ", {" + camera + ", transform: {position: [0.4, -3.5]}}]}",
		"a grandchild":    "- {id: hero, children: [" + figure + ", {transform: {position: [0.3, 0.3]}, children: [{" + camera + "}]}]}",
		"a follower":      "- {id: hero, children: [" + figure + "]}\n- {" + camera + ", follow: {target: hero, lag: 0, offset: [0.4, 2.5]}}",
		"on a rig":        "- {id: hero, children: [" + figure + "]}\n- {follow: {target: hero, lag: 0, offset: [0.4, 0]}, children: [{" + camera + "}]}",
		"inside a level":  "- {transform: {position: [0.4, 0.4]}, children: [{id: hero, children: [" + figure + ", {" + camera + "}]}]}",
		"behind a second": "- {id: hero, children: [" + figure + "]}\n- {id: aim, follow: {target: hero, lag: 0, offset: [0.2, 0]}}\n- {" + camera + ", follow: {target: aim, lag: 0}}",
	} {
		t.Run(name, func(t *testing.T) {
			s := stagetest.Load(t, nil, entities+rocks)
			s.SetScreen(65, 48)
			places := func() [3]geom.Vec2 {
				stagetest.Tick(t, s, 1)
				return [3]geom.Vec2{pixelOf(t, s, "@hero"), pixelOf(t, s, "@figure"), pixelOf(t, s, "@b").Sub(pixelOf(t, s, "@a"))}
			}
			want := places()
			rapid.Check(t, func(r *rapid.T) {
				at := geom.V(float64(rapid.IntRange(-900, 900).Draw(r, "x"))/30, float64(rapid.IntRange(-900, 900).Draw(r, "y"))/20)
				stagetest.Component[transform.Transform](t, s, "@hero").Position = at
				if got := places(); got != want {
					r.Fatalf("with the hero at %v: got %v, want %v", at, got, want)
				}
			})
		})
	}
}
