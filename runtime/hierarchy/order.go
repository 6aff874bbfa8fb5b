package hierarchy

import (
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Node is an entity's line in the outline of the whole hierarchy.
type Node struct {
	Entity ecs.Entity
	// Depth is 0 at the top.
	Depth int32
	// Descendants counts the entities below it, which are the next lines.
	Descendants int32
}

// order caches the outline, so that a pass over the hierarchy is a loop over a slice.
type order struct {
	// mu lets systems that run together ask for it.
	mu sync.Mutex
	// version is that of the tree which nodes shows.
	version uint64
	nodes   []Node
}

// Order returns all entities, inactive ones included, each before its children: the order of
// the scene file and of drawing. The slice is valid until the hierarchy changes, and the caller
// must not change it.
func Order(w *ecs.World) []Node {
	o := store.Cache[order]((*store.World)(w))
	o.mu.Lock()
	defer o.mu.Unlock()
	if version := tree.Of(w).Version(); o.version != version {
		o.version = version
		o.nodes = o.nodes[:0]
		walk(w, Children(w, 0), func(e ecs.Entity, depth int) {
			o.nodes = append(o.nodes, Node{Entity: e, Depth: int32(depth)})
		})
		tree.CountDescendants(o.nodes)
	}
	return o.nodes
}

// Compare orders two live entities as [Order] does.
func Compare(w *ecs.World, a, b ecs.Entity) int { return tree.Of(w).Compare(a, b) }

// walk visits the subtrees of some siblings, parents first. Its stack is on the heap, so any
// depth will do.
func walk(w *ecs.World, siblings []ecs.Entity, visit func(e ecs.Entity, depth int)) {
	t := tree.Of(w)
	stack := append(make([][]ecs.Entity, 0, 32), siblings)
	for len(stack) > 0 {
		depth := len(stack) - 1
		if len(stack[depth]) == 0 {
			stack = stack[:depth]
			continue
		}
		e := stack[depth][0]
		stack[depth] = stack[depth][1:]
		visit(e, depth)
		if children := t.Children(e); len(children) > 0 {
			stack = append(stack, children)
		}
	}
}
