package schedule

import (
	"cmp"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/engine/store"
)

// Kind is the kind of a system.
type Kind string

// The kinds of system.
const (
	KindCallback Kind = "callback"
	KindQuery    Kind = "query"
	KindPipeline Kind = "pipeline"
)

// Graph is a built schedule as data: the very nodes and edges that it runs by.
type Graph struct {
	// Systems are in an order in which one worker could run them.
	Systems []Node `json:"systems"`
	Edges   []Edge `json:"edges"`
}

// Node describes one system.
type Node struct {
	Name  string `json:"name"`
	Phase string `json:"phase"`
	Kind  Kind   `json:"kind"`
	// Compounds are the labels of the compounds that added it, the outermost first.
	Compounds []string `json:"compounds,omitempty"`
	// Source is the file and line of its code.
	Source string `json:"source,omitempty"`

	// Reads and Writes name components and resources; Receives and Sends name events.
	Reads    []string `json:"reads,omitempty"`
	Writes   []string `json:"writes,omitempty"`
	Receives []string `json:"receives,omitempty"`
	Sends    []string `json:"sends,omitempty"`
	// Filters are the query's further conditions, such as "without Frozen".
	Filters []string `json:"filters,omitempty"`

	Conditional  bool `json:"conditional,omitempty"`
	Parallel     bool `json:"parallel,omitempty"`
	Exclusive    bool `json:"exclusive,omitempty"`
	NoRollback   bool `json:"noRollback,omitempty"`
	WhileEditing bool `json:"whileEditing,omitempty"`
}

// Edge says that one system ends before another starts, and why.
type Edge struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Reason string `json:"reason"`
	// Declared says that To is skipped when From fails.
	Declared bool `json:"declared,omitempty"`
}

func (p *planner) graph(order, position []int) Graph {
	g := Graph{Systems: make([]Node, len(order)), Edges: make([]Edge, len(p.edges))}
	for at, i := range order {
		g.Systems[at] = p.entries[i].node()
	}
	edges := slices.SortedFunc(slices.Values(p.edges), func(a, b edge) int {
		return cmp.Or(cmp.Compare(position[a.from], position[b.from]), cmp.Compare(position[a.to], position[b.to]))
	})
	for i, e := range edges {
		g.Edges[i] = Edge{From: p.entries[e.from].Name, To: p.entries[e.to].Name, Reason: strings.Join(e.reasons, "; "), Declared: e.declared}
	}
	return g
}

func (e *entry) node() Node {
	n := Node{
		Name: e.Name, Phase: e.Phase.String(), Kind: e.kind, Compounds: e.compounds, Source: e.source,
		Conditional: e.If != nil, Parallel: e.Parallel || e.kind == KindPipeline,
		Exclusive: e.Exclusive, NoRollback: e.NoRollback, WhileEditing: e.WhileEditing,
	}
	for _, t := range e.access() {
		if t.Role() == store.Write {
			n.Writes = append(n.Writes, t.Name())
		} else if t.Role() == store.Read || t.Role() == store.Changed {
			n.Reads = append(n.Reads, t.Name())
		}
	}
	for _, t := range slices.Concat(e.query, e.uses) {
		switch t.Role() {
		case store.Receive:
			n.Receives = append(n.Receives, t.Name())
		case store.Send:
			n.Sends = append(n.Sends, t.Name())
		case store.With:
			n.Filters = append(n.Filters, "with "+t.Name())
		case store.Without:
			n.Filters = append(n.Filters, "without "+t.Name())
		case store.Changed:
			n.Filters = append(n.Filters, "changed "+t.Name())
		case store.IncludeInactive:
			n.Filters = append(n.Filters, "inactive too")
		case store.Read, store.Write:
		}
	}
	return n
}
