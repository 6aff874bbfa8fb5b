package treepass_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/treepass"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
)

func TestEachEntityIsVisitedOnceAndHandedWhatItsParentLeft(t *testing.T) {
	const count = 10_000
	random := rand.New(rand.NewPCG(1, 2))
	var pass treepass.Pass[ecs.Entity] // one for all shapes, since it keeps its room
	for _, shape := range []struct {
		name   string
		parent func(i int) int // 0 is the top
		forks  bool
	}{
		{"flat", func(int) int { return 0 }, true},
		{"ten to a parent", func(i int) int { return i / 10 }, true},
		{"random", random.IntN, true},
		{"a chain", func(i int) int { return i - 1 }, false},
		{"a comb", func(i int) int { return (i - 1) &^ 1 }, false},
	} {
		w := ecs.NewWorld()
		all := []ecs.Entity{0}
		hierarchy.Install(w)
		for i := 1; i <= count; i++ {
			all = append(all, w.Spawn())
			if err := hierarchy.SetParent(w, all[i], all[shape.parent(i)]); err != nil {
				t.Fatal(err)
			}
		}
		var visited []ecs.Entity
		visit := func(walk *treepass.Walk[ecs.Entity]) {
			for _, n := range walk.Nodes {
				parent, own := walk.At(n)
				if want := hierarchy.Parent(w, n.Entity); *parent != want {
					t.Fatalf("%s: %v is handed %v, want %v", shape.name, n.Entity, *parent, want)
				}
				*own = n.Entity
				visited = append(visited, n.Entity)
			}
		}
		pass.Begin(0)
		for nodes, isBranch := range treepass.Cut(hierarchy.Order(w)) {
			if isBranch {
				pass.Fork(nodes)
			} else {
				visit(pass.Trunk(nodes))
			}
		}
		if trunk := len(visited); shape.forks && (trunk > count/10 || pass.Items() < 4) {
			t.Errorf("%s: the trunk has %d entities, and there are %d branches", shape.name, trunk, pass.Items())
		}
		for i := pass.Items(); i > 0; i-- {
			for _, walk := range pass.Branches(i-1, i) {
				visit(walk)
			}
		}
		slices.Sort(visited)
		if !slices.Equal(visited, all[1:]) {
			t.Errorf("%s: %d visits, want one to each of %d entities", shape.name, len(visited), count)
		}
	}
}
