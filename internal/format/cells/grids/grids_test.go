package grids_test

import (
	"image"
	"maps"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/internal/format/cells/grids"
	"github.com/diorama-editor/diorama/scene"
)

var area = image.Rect(-9, -9, 9, 9)

func TestAGridReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var want cells.Grid
		index := rapid.IntRange(-4, 4)
		for _, c := range rapid.SliceOf(rapid.Uint32()).Draw(t, "cells") {
			want.Set(image.Pt(index.Draw(t, "x"), index.Draw(t, "y")), cells.Cell(c))
		}
		if got := grids.Read(grids.Write(want)); !maps.Equal(maps.Collect(got.In(area, 1)), maps.Collect(want.In(area, 1))) {
			t.Fatalf("%s is read as %s", grids.Write(want), grids.Write(got))
		}
	})
}

func TestBadRowsAreLeftOut(t *testing.T) {
	g := grids.Read(scene.MapOf(maps.All(map[string]scene.Value{"0": scene.Text("1 x"), "top": scene.Text("2"), "1": scene.Int(3), "2": scene.List(scene.Int(4))})))
	if got := maps.Collect(g.In(area, 1)); !maps.Equal(got, map[image.Point]cells.Cell{{0, 1}: 3}) {
		t.Errorf("got %v", got)
	}
}
