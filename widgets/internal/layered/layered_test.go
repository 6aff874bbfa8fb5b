package layered_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/widgets/internal/layered"
)

func overlap(a, b layered.Rect) bool {
	return a.X < b.X+b.W && b.X < a.X+a.W && a.Y < b.Y+b.H && b.Y < a.Y+a.H
}

func TestNothingOverlapsAndBoxesHoldOnlyTheirMembers(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		nodes := make([]layered.Node, rapid.IntRange(1, 100).Draw(t, "nodes"))
		var edges []layered.Edge
		for i := range nodes {
			groups := rapid.SampledFrom([][]string{nil, {"a"}, {"a", "inner"}, {"b"}}).Draw(t, "groups")
			nodes[i] = layered.Node{Width: float32(100 + i%7*10), Lane: 3 * i / len(nodes), Groups: groups}
			if from := rapid.IntRange(-3, i-1).Draw(t, "from"); from >= 0 {
				edges = append(edges, layered.Edge{From: from, To: i})
			}
		}
		l := layered.Arrange(nodes, edges, 3)
		for i, r := range l.Nodes {
			if lane := l.Lanes[nodes[i].Lane]; r.X < lane.X || r.X+r.W > lane.X+lane.W || slices.ContainsFunc(l.Nodes[:i], func(o layered.Rect) bool { return overlap(r, o) }) {
				t.Fatalf("node %d is outside its lane or on another", i)
			}
			var around []string
			for _, box := range l.Boxes {
				if overlap(r, box.Rect) {
					around = append(around, box.Label)
				}
			}
			if !slices.Equal(around, nodes[i].Groups) {
				t.Fatalf("node %d of %q lies in the boxes %q", i, nodes[i].Groups, around)
			}
			for _, route := range l.Routes {
				if len(route) == 4 && overlap(r, layered.Rect{X: route[1].X, Y: route[1].Y - 1, W: route[2].X - route[1].X, H: 2}) {
					t.Fatalf("an edge runs through node %d", i)
				}
			}
		}
	})
}

func TestImpliedEdgesAreHiddenAndCrossingsUntangled(t *testing.T) {
	l := layered.Arrange(make([]layered.Node, 9), []layered.Edge{{0, 5}, {1, 4}, {2, 3}, {5, 6}, {4, 7}, {3, 8}, {0, 6}}, 1)
	if l.Routes[6] != nil {
		t.Error("the edge that two others imply is drawn")
	}
	for i, route := range l.Routes[:6] {
		if route[0].Y != route[1].Y {
			t.Errorf("edge %d is not level: %v", i, route)
		}
	}
}
