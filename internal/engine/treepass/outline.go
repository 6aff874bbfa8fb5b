package treepass

import (
	"cmp"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/tree"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
)

// Outline is [hierarchy.Order] for a part of the world, at a cost that goes by that part. It keeps
// its last answer for as long as that will do.
type Outline struct {
	nodes []hierarchy.Node
	// held has the entities of nodes. asked is how many of them were asked for, and version is the
	// tree's as of then.
	held    store.Set
	asked   int
	version uint64

	// entries has one for each of those entities, after one for the top of the hierarchy.
	entries []entry
	// positions finds a parent in entries.
	positions store.Table[int32]
	// siblings holds positions in entries, with the children of each parent side by side.
	siblings []int32
	stack    []int32
}

type entry struct {
	entity ecs.Entity
	link   tree.Link
	// parent is a position in entries, and first and count give the children in siblings.
	parent, first, count int32
	depth                int32
}

// Of returns some live entities with their ancestors, each before its children. It may add
// other entities, with theirs. A node counts only the descendants that are in the answer, which is
// valid until the next call or a change of the hierarchy.
func (o *Outline) Of(w *ecs.World, members *store.Set) []hierarchy.Node {
	t := tree.Of(w)
	asked := members.Len()
	if 2*asked > store.Count((*store.World)(w)) {
		return hierarchy.Order(w)
	}
	if 2*asked < o.asked || !o.held.Covers(members) || o.version != t.Version() && !o.stands(w, t) {
		o.asked = asked
		o.collect(w, t, members)
		o.groupSiblings()
		o.descend()
	}
	o.version = t.Version()
	return o.nodes
}

// stands reports whether no entity of the last answer has moved in the tree.
func (o *Outline) stands(w *ecs.World, t *tree.Tree) bool {
	for i := 1; i < len(o.entries); i++ {
		if e := &o.entries[i]; !w.Alive(e.entity) || t.Link(e.entity) != e.link {
			return false
		}
	}
	return true
}

// collect fills entries with the members and their ancestors.
func (o *Outline) collect(w *ecs.World, t *tree.Tree, members *store.Set) {
	o.held.Clear()
	o.entries = append(o.entries[:0], entry{depth: -1})
	for member := range members.All((*store.World)(w)) {
		for e := member; e != 0 && !o.held.Has(e); {
			link := t.Link(ecs.Entity(e))
			o.held.Add(e)
			*o.positions.At(e) = int32(len(o.entries))
			o.entries = append(o.entries, entry{entity: ecs.Entity(e), link: link})
			e = store.Entity(link.Parent)
		}
	}
	for i := 1; i < len(o.entries); i++ {
		e := &o.entries[i]
		if e.link.Parent != 0 {
			e.parent = *o.positions.Get(store.Entity(e.link.Parent))
		}
		o.entries[e.parent].count++
	}
}

// groupSiblings fills siblings, with each parent's children in their order.
func (o *Outline) groupSiblings() {
	var used int32
	for i := range o.entries {
		e := &o.entries[i]
		e.first = used
		used += e.count
		e.count = 0
	}
	o.siblings = slices.Grow(o.siblings[:0], int(used))[:used]
	for i := 1; i < len(o.entries); i++ {
		parent := &o.entries[o.entries[i].parent]
		o.siblings[parent.first+parent.count] = int32(i)
		parent.count++
	}
	for i := range o.entries {
		if children := o.children(&o.entries[i]); len(children) > 1 {
			slices.SortFunc(children, func(a, b int32) int { return cmp.Compare(o.entries[a].link.Place, o.entries[b].link.Place) })
		}
	}
}

func (o *Outline) children(e *entry) []int32 { return o.siblings[e.first : e.first+e.count] }

// descend fills nodes.
func (o *Outline) descend() {
	o.nodes = o.nodes[:0]
	o.stack = append(o.stack[:0], 0)
	for len(o.stack) > 0 {
		e := &o.entries[o.stack[len(o.stack)-1]]
		o.stack = o.stack[:len(o.stack)-1]
		if e.entity != 0 {
			e.depth = o.entries[e.parent].depth + 1
			o.nodes = append(o.nodes, hierarchy.Node{Entity: e.entity, Depth: e.depth})
		}
		for _, child := range slices.Backward(o.children(e)) {
			o.stack = append(o.stack, child)
		}
	}
	tree.CountDescendants(o.nodes)
}
