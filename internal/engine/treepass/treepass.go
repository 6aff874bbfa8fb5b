// Package treepass shares out a pass over the hierarchy in which each entity needs only what its
// parent hands down. The trunk is done first, in order; then the branches, all at once.
package treepass

import (
	"iter"

	"github.com/diorama-editor/diorama/runtime/hierarchy"
)

// The sizes of a branch, in entities. A smaller piece is not worth a walk of its own.
const (
	least = 64
	most  = 2048
)

// Cut yields an order in consecutive pieces, and whether each is a branch: siblings with all of
// their descendants. Nothing outside a branch depends on it.
func Cut(order []hierarchy.Node) iter.Seq2[[]hierarchy.Node, bool] {
	return func(yield func([]hierarchy.Node, bool) bool) {
		for len(order) > 0 {
			end := 0
			for end < len(order) && order[end].Depth == order[0].Depth && end+int(order[end].Descendants) < most {
				end += 1 + int(order[end].Descendants)
			}
			end = max(end, 1)
			if !yield(order[:end], end >= least) {
				return
			}
			order = order[end:]
		}
	}
}

// Walk is a piece of the order, in which each entity hands a T down to its children.
type Walk[T any] struct {
	Nodes []hierarchy.Node
	// above holds what the latest entity above each depth hands down, from the depth top on.
	above []T
	top   int32
}

// At returns what n is handed, and the place for what it hands down. Nodes must come in order.
func (w *Walk[T]) At(n hierarchy.Node) (parent, own *T) {
	i := int(n.Depth - w.top)
	if i+1 == len(w.above) {
		w.above = append(w.above, w.above[i])
	}
	return &w.above[i], &w.above[i+1]
}

// Pass holds the walks of a pipeline system. It keeps its room from one run to the next.
type Pass[T any] struct {
	trunk Walk[T]
	// The first count of the branches belong to this run.
	branches []*Walk[T]
	count    int
}

// Begin starts a run, in which the top-level entities are handed top.
func (p *Pass[T]) Begin(top T) {
	p.trunk.above = append(p.trunk.above[:0], top)
	p.count = 0
}

// Trunk returns the walk of a piece, which must be done before the next piece is taken.
func (p *Pass[T]) Trunk(nodes []hierarchy.Node) *Walk[T] {
	p.trunk.Nodes = nodes
	return &p.trunk
}

// Fork keeps a branch for later.
func (p *Pass[T]) Fork(nodes []hierarchy.Node) {
	if p.count == len(p.branches) {
		p.branches = append(p.branches, new(Walk[T]))
	}
	b := p.branches[p.count]
	b.Nodes = nodes
	b.top = nodes[0].Depth
	b.above = append(b.above[:0], p.trunk.above[nodes[0].Depth])
	p.count++
}

// Items is what Gather returns. It is never 0, which would report the system as skipped.
func (p *Pass[T]) Items() int { return max(p.count, 1) }

// Branches returns the walks of a range of the items, in the order in which they were forked.
func (p *Pass[T]) Branches(start, end int) []*Walk[T] { return p.branches[start:min(end, p.count)] }
