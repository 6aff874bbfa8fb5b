// Package tree holds the parents and the order of entities, for package hierarchy and for the
// passes that go by them. It keeps them apart from names and switches, so that a [store.Journal]
// on [Link] tells of just the entities that have moved in the tree.
package tree

import (
	"cmp"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Link is the component that ties an entity to its parent. Every entity has one.
type Link struct {
	store.Structural
	// Parent is zero at the top.
	Parent ecs.Entity
	// Place rises from each sibling to the next.
	Place uint64
}

// family is the component of an entity that has children.
type family struct {
	store.Structural
	children []ecs.Entity
}

// top is the resource that holds the entities with no parent.
type top struct {
	store.Structural
	roots []ecs.Entity
}

// Tree is a world's hierarchy. Any system may read it; only code outside systems may change it.
type Tree struct {
	world    *store.World
	links    *store.Column[Link]
	families *store.Column[family]
	top      *top
	version  uint64
}

// bare is the tree of a world that has none installed.
var bare = Tree{links: new(store.Column[Link]), families: new(store.Column[family]), top: new(top)}

// Install gives a world a tree. The caller must Attach each new entity, and Detach each before it is despawned.
func Install(w *ecs.World) *Tree {
	inner := (*store.World)(w)
	t := store.Cache[Tree](inner)
	*t = Tree{world: inner, links: store.Open[Link](inner, true), families: store.Open[family](inner, true), top: ecs.MutResource[top](w)}
	return t
}

// Of returns the tree of a world.
func Of(w *ecs.World) *Tree {
	if t := store.Cache[Tree]((*store.World)(w)); t.world != nil {
		return t
	}
	return &bare
}

// Version changes whenever the tree does.
func (t *Tree) Version() uint64 {
	if t.world == nil {
		return 0
	}
	return t.version + store.Restores(t.world)
}

// Link returns the link of a live entity.
func (t *Tree) Link(e ecs.Entity) Link {
	if link := t.links.Get(store.Entity(e)); link != nil {
		return *link
	}
	return Link{}
}

// Parent returns the parent of a live entity.
func (t *Tree) Parent(e ecs.Entity) ecs.Entity { return t.Link(e).Parent }

// Children returns the children of a live entity in order, or for the zero Entity those at the
// top. The slice is valid until the tree changes.
func (t *Tree) Children(e ecs.Entity) []ecs.Entity {
	if e == 0 {
		return t.top.roots
	}
	if f := t.families.Get(store.Entity(e)); f != nil {
		return f.children
	}
	return nil
}

func (t *Tree) setChildren(parent ecs.Entity, children []ecs.Entity) {
	switch {
	case parent == 0:
		store.Resource[top](t.world, true).roots = children
	case len(children) == 0:
		store.Remove[family](t.world, store.Entity(parent))
	default:
		t.families.Put(store.Entity(parent), family{children: children})
	}
	t.version++
}

// Attach makes an entity that is new or detached the last child of parent.
func (t *Tree) Attach(e, parent ecs.Entity) {
	siblings := t.Children(parent)
	link := Link{Parent: parent}
	if len(siblings) > 0 {
		link.Place = t.Link(siblings[len(siblings)-1]).Place + 1
	}
	t.links.Put(store.Entity(e), link)
	t.setChildren(parent, append(siblings, e))
}

// Detach takes an entity from among its parent's children.
func (t *Tree) Detach(e ecs.Entity) {
	link := t.Link(e)
	siblings := t.Children(link.Parent)
	at := len(siblings) - 1 // where a new entity is
	if siblings[at] != e {
		at, _ = slices.BinarySearchFunc(siblings, link.Place, func(sibling ecs.Entity, place uint64) int {
			return cmp.Compare(t.Link(sibling).Place, place)
		})
	}
	t.setChildren(link.Parent, slices.Delete(siblings, at, at+1))
}

// Sort puts the children of parent in the order that compare gives. Equal ones keep theirs.
func (t *Tree) Sort(parent ecs.Entity, compare func(a, b ecs.Entity) int) {
	children := t.Children(parent)
	slices.SortStableFunc(children, compare) // the places are as they were until it ends, so compare may use Compare
	for i, child := range children {
		if t.Link(child).Place != uint64(i) {
			t.links.Put(store.Entity(child), Link{Parent: parent, Place: uint64(i)})
		}
	}
	t.setChildren(parent, children)
}

// Compare orders two live entities as the scene file does: each comes before its children, and
// those before its next sibling.
func (t *Tree) Compare(a, b ecs.Entity) int {
	deeper := 0
	if t.Parent(a) != t.Parent(b) {
		deeper = t.depth(a) - t.depth(b)
	}
	for range deeper {
		a = t.Parent(a)
	}
	for range -deeper {
		b = t.Parent(b)
	}
	if a == b {
		return cmp.Compare(deeper, 0)
	}
	for t.Parent(a) != t.Parent(b) {
		a = t.Parent(a)
		b = t.Parent(b)
	}
	return cmp.Compare(t.Link(a).Place, t.Link(b).Place)
}

func (t *Tree) depth(e ecs.Entity) (depth int) {
	for ; e != 0; e = t.Parent(e) {
		depth++
	}
	return depth
}

// Descent adds descendants to sets. It keeps its room between calls.
type Descent struct {
	parents store.Set
	stack   []ecs.Entity
}

// Extend adds to a set the descendants of its members.
func (d *Descent) Extend(t *Tree, set *store.Set) {
	d.parents.Clear()
	d.parents.Union(set)
	d.parents.Intersect(t.families.Members())
	for parent := range d.parents.All(t.world) {
		d.stack = append(d.stack, ecs.Entity(parent))
	}
	for len(d.stack) > 0 {
		parent := d.stack[len(d.stack)-1]
		d.stack = d.stack[:len(d.stack)-1]
		for _, child := range t.Children(parent) {
			if set.Has(store.Entity(child)) {
				continue
			}
			set.Add(store.Entity(child))
			if t.families.Has(store.Entity(child)) {
				d.stack = append(d.stack, child)
			}
		}
	}
}

// node has the fields of hierarchy.Node, which this package cannot import.
type node = struct {
	Entity             ecs.Entity
	Depth, Descendants int32
}

// CountDescendants completes the lines of an outline that have their depths.
func CountDescendants[N ~node](nodes []N) {
	for i := len(nodes) - 1; i >= 0; i-- {
		own := node(nodes[i])
		next := i + 1
		for next < len(nodes) && node(nodes[next]).Depth > own.Depth {
			next += 1 + int(node(nodes[next]).Descendants)
		}
		own.Descendants = int32(next - i - 1)
		nodes[i] = N(own)
	}
}
