package view_test

import (
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/engine/view"
	"github.com/diorama-editor/diorama/runtime/geom"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
)

func TestATileLayerIsPickedWhereItsTilesShow(t *testing.T) {
	// Only the top left of the tile shows, so elsewhere the sprite under it comes first.
	for name, c := range map[string]struct {
		tileset, cell string
		shows, clear  geom.Vec2
	}{
		"plain":       {"", "1", geom.V(4, 4), geom.V(12, 4)},
		"flipped":     {"", "1h", geom.V(12, 4), geom.V(4, 4)},
		"turned":      {"size: [8, 16]", "1hd", geom.V(12, 12), geom.V(4, 12)},
		"turned back": {"size: [16, 8]", "1vd", geom.V(4, 12), geom.V(4, 4)},
		"large":       {"size: [32, 48]", "1", geom.V(4, -28), geom.V(30, -4)},
		"offset":      {"offset: [-20, 0]", "1", geom.V(-16, 4), geom.V(-8, 12)},
	} {
		s := load(t, "{name: Back, sprite: {size: [999, 999]}}",
			"{name: Map, transform: {position: [100, 0], scale: [2, 2]}, tilemap: {cells: {0: "+c.cell+"}, tilesets: [{image: a.png, "+c.tileset+"}]}}")
		for p, want := range map[geom.Vec2]string{c.shows: "Map Back", c.clear: "Back Map", geom.V(40, 4): "Back"} {
			if got := names(s, view.Pick(s, p.Scale(2).Add(geom.V(100, 0)), 1)); got != want {
				t.Errorf("%s at %v: got %q, want %q", name, p, got, want)
			}
		}
	}
}

func TestShapesArePickedByTheirEdgesAndRegionsByTheirPixels(t *testing.T) {
	s := load(t, "{name: Zone, shape: {kind: circle, size: [40, 40]}}", "{name: Back, sprite: {size: [999, 999]}}",
		"{name: Route, transform: {position: [100, 0], rotation: 90}, shape: {kind: path, points: [[0, 0], [40, 0], [40, 40]]}}",
		"{name: Guard, transform: {position: [200, 0]}, sprite: {size: [4, 4]}, shape: {kind: path, points: [[0, 0], [40, 0]]}}",
		"{name: Part, transform: {position: [300, 0]}, sprite: {image: a.png, pivot: [0, 0]}, region: {position: [4, 4], size: [8, 8]}}")
	for p, want := range map[geom.Vec2]string{
		geom.V(21, 0): "Zone Back", geom.V(0, 0): "Back Zone", geom.V(19, 19): "Back",
		geom.V(101, 20): "Route Back", geom.V(80, 41): "Route Back", geom.V(80, 20): "Back",
		geom.V(201, 1): "Guard Back", geom.V(220, 1): "Back Guard", geom.V(303, 3): "Part Back", geom.V(305, 3): "Back Part",
	} {
		if got := names(s, view.Pick(s, p, 2)); got != want {
			t.Errorf("at %v: got %q, want %q", p, got, want)
		}
	}
}

func TestTileLayersAndShapesHaveBoxes(t *testing.T) {
	s := load(t, "{name: Map, tilemap: {cells: {-1: 1 | 1, 0: . 1}}}", "{name: Line, shape: {kind: path, points: [[5, 9], [50, 9]]}}", "{active: false, shape: {}}")
	for name, want := range map[string]view.Shape{"Map": {Form: drawable.Tiles, Box: box(-16, -16, 32, 16)}, "Line": {Form: drawable.Outline, Box: box(5, 9, 50, 9)}} {
		if got := view.ShapeOf(s, hierarchy.Find(s.World, name)); got.Form != want.Form || got.Box != want.Box {
			t.Errorf("%s has the form %d and the box %v", name, got.Form, got.Box)
		}
	}
	if got := names(s, view.Within(s, box(-20, -20, 40, 20))); got != "Map" {
		t.Errorf("%q is within the area", got)
	}
	if near, far := view.Gizmos(s, box(0, 0, 10, 10), 9), view.Gizmos(s, box(0, 10, 10, 20), 9); len(near) != 1 || len(far) != 0 {
		t.Errorf("got the contours %v and %v", near, far)
	}
}
