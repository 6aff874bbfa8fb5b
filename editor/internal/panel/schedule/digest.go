package schedule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/runtime/schedule"
	"github.com/diorama-editor/diorama/widgets"
)

// digest is the part of the schedule that the graph shows, with each folded compound as one node.
type digest struct {
	nodes []widgets.GraphNode
	edges []widgets.GraphEdge
	// members holds the systems that each node stands for, and nodeOf the node of each system, or -1.
	members [][]int
	nodeOf  []int
	// compounds holds the path of each node that is a folded compound, and "" for a system.
	compounds []string
	// sources holds, for each edge, the position of one of the schedule's that it stands for.
	sources []int
}

// compoundPath names the compound at a depth around a system.
func compoundPath(n schedule.Node, depth int) string {
	return strings.Join(n.Compounds[:depth+1], "\n")
}

// newDigest takes the systems that shown accepts. folded holds the paths of compounds.
func newDigest(systems []schedule.Node, edges []widgets.GraphEdge, folded map[string]bool, shown func(system int) bool) digest {
	d := digest{nodeOf: slices.Repeat([]int{-1}, len(systems))}
	folds := map[[2]string]int{} // by phase and path
	for i, n := range systems {
		if !shown(i) {
			continue
		}
		node := widgets.GraphNode{Title: strings.TrimPrefix(n.Name, "diorama."), Lane: max(slices.Index(lanes, n.Phase), 0), Groups: n.Compounds}
		path := ""
		for depth := len(n.Compounds) - 1; depth >= 0; depth-- {
			if folded[compoundPath(n, depth)] {
				path = compoundPath(n, depth)
				node.Title = n.Compounds[depth]
				node.Groups = n.Compounds[:depth]
			}
		}
		at, known := folds[[2]string{n.Phase, path}]
		if path == "" || !known {
			at = len(d.nodes)
			folds[[2]string{n.Phase, path}] = at
			d.nodes = append(d.nodes, node)
			d.members = append(d.members, nil)
			d.compounds = append(d.compounds, path)
		}
		d.nodeOf[i] = at
		d.members[at] = append(d.members[at], i)
	}
	for i, path := range d.compounds {
		if path != "" {
			d.nodes[i].Title += fmt.Sprintf(" (%d)", len(d.members[i]))
		}
	}
	d.join(edges)
	return d
}

// join gives the nodes the edges of their systems. A folded compound stands where its first system
// does, so an edge into a later one may lead backward, and is then left out.
func (d *digest) join(edges []widgets.GraphEdge) {
	seen := map[widgets.GraphEdge]bool{}
	for i, e := range edges {
		joined := widgets.GraphEdge{From: d.nodeOf[e.From], To: d.nodeOf[e.To]}
		if joined.From >= 0 && joined.From < joined.To && !seen[joined] {
			seen[joined] = true
			d.edges = append(d.edges, joined)
			d.sources = append(d.sources, i)
		}
	}
}

// neighbours returns a system, with those that run right before and after it: the ones whose edge no longer path implies.
func neighbours(system int, edges []widgets.GraphEdge) map[int]bool {
	forward := map[int][]int{}
	backward := map[int][]int{}
	for _, e := range edges {
		forward[e.From] = append(forward[e.From], e.To)
		backward[e.To] = append(backward[e.To], e.From)
	}
	near := map[int]bool{system: true}
	for _, next := range []map[int][]int{forward, backward} {
		beyond := map[int]bool{}
		for queue := slices.Clone(next[system]); len(queue) > 0; queue = queue[1:] {
			for _, other := range next[queue[0]] {
				if !beyond[other] {
					beyond[other] = true
					queue = append(queue, other)
				}
			}
		}
		for _, other := range next[system] {
			near[other] = near[other] || !beyond[other]
		}
	}
	return near
}
