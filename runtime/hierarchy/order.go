package hierarchy

import (
	"cmp"
	"sync"

	"github.com/diorama-editor/diorama/internal/engine/store"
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
	// mu lets systems that run together ask for it. stale is set only while none runs.
	mu    sync.Mutex
	stale bool
	nodes []Node
	// positions is indexed by slot.
	positions []int32
}

func currentOrder(w *ecs.World) *order {
	o := ecs.Resource[index](w).order
	if o == nil {
		return &order{}
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.stale {
		o.stale = false
		o.nodes = o.nodes[:0]
		walk(w, Children(w, 0), func(e ecs.Entity, depth int) {
			slot := int(store.Entity(e).Slot())
			if slot >= len(o.positions) {
				o.positions = append(o.positions, make([]int32, slot+1-len(o.positions))...)
			}
			o.positions[slot] = int32(len(o.nodes))
			o.nodes = append(o.nodes, Node{Entity: e, Depth: int32(depth)})
		})
		countDescendants(o.nodes)
	}
	return o
}

func countDescendants(nodes []Node) {
	for i := len(nodes) - 1; i >= 0; i-- {
		next := i + 1
		for next < len(nodes) && nodes[next].Depth > nodes[i].Depth {
			next += 1 + int(nodes[next].Descendants)
		}
		nodes[i].Descendants = int32(next - i - 1)
	}
}

// Order returns all entities, inactive ones included, each before its children: the order of
// the scene file and of drawing. The slice is valid until the hierarchy changes, and the caller
// must not change it.
func Order(w *ecs.World) []Node { return currentOrder(w).nodes }

// Compare orders two live entities as [Order] does.
func Compare(w *ecs.World, a, b ecs.Entity) int {
	positions := currentOrder(w).positions
	return cmp.Compare(positions[store.Entity(a).Slot()], positions[store.Entity(b).Slot()])
}

// walk visits the subtrees of some siblings, parents first. Its stack is on the heap, so any
// depth will do.
func walk(w *ecs.World, siblings []ecs.Entity, visit func(e ecs.Entity, depth int)) {
	nodes := store.Open[Hierarchy]((*store.World)(w), false)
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
		if children := nodes.Get(store.Entity(e)).children; len(children) > 0 {
			stack = append(stack, children)
		}
	}
}
