package scene

import (
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// excerpt is the document with the entities that an edit does not concern left out. It is
// valid YAML with the file's own indentation, so the edit is made on it and read back from
// it, in a time that does not depend on the size of the scene.
//
// Around each entity of interest it shows the ancestors and their neighbours, between which
// comments can change hands, and it shows the last child of whatever it shows (see
// [yamltree.Tree.Bounds]). It also shows what those are tied to by anchors.
type excerpt struct {
	d *Document
	// ties returns the index of the anchors in d.
	ties func() *tieIndex
	tree *yamltree.Tree
	// wanted holds positions among each entity's children until the text is put together.
	wanted map[Handle][]int
	whole  map[Handle]bool
	shown  map[Handle][]Handle
	// edited lists the entities whose own keys may change, removed those that may leave their place,
	// opened those that may gain a child, and tied the shown entities that have ties.
	edited, removed, opened, tied []Handle
}

func (d *Document) excerpt() *excerpt {
	return &excerpt{d: d, ties: d.tieIndex, wanted: map[Handle][]int{}, whole: map[Handle]bool{}, shown: map[Handle][]Handle{}}
}

// readingExcerpt returns an excerpt for use outside an edit of the text.
func (d *Document) readingExcerpt() *excerpt {
	x := d.excerpt()
	x.d = d.unexpanded()
	return x
}

// show asks for h, its ancestors and their neighbours.
func (x *excerpt) show(h Handle) *excerpt {
	for ; h != Root; h = x.d.Parent(h) {
		parent := x.d.Parent(h)
		i := x.d.Index(h)
		x.wanted[parent] = append(x.wanted[parent], i-1, i, i+1)
	}
	return x
}

// showGap asks for the children around position i of parent.
func (x *excerpt) showGap(parent Handle, i int) *excerpt {
	x.opened = append(x.opened, parent)
	x.wanted[parent] = append(x.wanted[parent], i-2, i-1, i, i+1)
	return x.show(parent)
}

// showSubtree asks for h with all its descendants.
func (x *excerpt) showSubtree(h Handle) *excerpt {
	x.whole[h] = true
	return x.show(h)
}

// parse puts the text together and reads it.
func (x *excerpt) parse() (err error) {
	x.choose(Root, false)
	if x.showTies() {
		x.choose(Root, false)
	}
	var b strings.Builder
	x.d.write(&b, Root, func(h Handle) []Handle { return x.shown[h] })
	x.tree, err = yamltree.Parse(b.String())
	if err != nil || !x.fits(x.tree.Root, Root) {
		return yamltree.ErrUnusual
	}
	return nil
}

func (x *excerpt) choose(h Handle, whole bool) {
	e := x.d.at(h)
	if e.ties != nil {
		x.tied = append(x.tied, h)
	}
	children := e.children
	if len(children) == 0 {
		return
	}
	whole = whole || x.showsWhole(h)
	if whole {
		children = slices.Clone(children)
	} else {
		positions := append(x.wanted[h], len(children)-1)
		slices.Sort(positions)
		all := children
		children = nil
		for _, i := range slices.Compact(positions) {
			if i >= 0 && i < len(all) {
				children = append(children, all[i])
			}
		}
	}
	x.shown[h] = children
	for _, child := range children {
		x.choose(child, whole)
	}
}

// path returns the place of h in the tree, and its node.
func (x *excerpt) path(tree *yamltree.Tree, h Handle) (yamltree.Path, *node) {
	if h == Root {
		return nil, tree.Root
	}
	list, i := x.item(tree, h)
	p := list.At(i)
	return p, tree.Root.Find(p)
}

// item returns the place of the list that holds h, and the position of h in it.
func (x *excerpt) item(tree *yamltree.Tree, h Handle) (list yamltree.Path, i int) {
	parent := x.d.Parent(h)
	p, n := x.path(tree, parent)
	key, _ := childList(n, parent == Root)
	return p.With(key), slices.Index(x.shown[parent], h)
}

// absorb makes the records agree with tree, an edited x.tree whose entities x.shown lists.
func (x *excerpt) absorb(tx *Tx, tree *yamltree.Tree) error {
	if !x.fits(tree.Root, Root) {
		return yamltree.ErrUnusual
	}
	x.absorbEntity(tx, tree, Root, tree.Root, 0, len(tree.Src))
	return nil
}

func (x *excerpt) fits(n *node, h Handle) bool {
	nodes := childNodes(n, h == Root)
	if len(nodes) != len(x.shown[h]) {
		return false
	}
	for i, child := range x.shown[h] {
		if !x.fits(&nodes[i], child) {
			return false
		}
	}
	return true
}

func (x *excerpt) absorbEntity(tx *Tx, tree *yamltree.Tree, h Handle, n *node, start, end int) {
	e := *x.d.at(h)
	head, tail, bounds := cut(tree, n, h == Root, start, end)
	if head != e.head || tail != e.tail || !sameOwn(e.node, n, h == Root) {
		e.keep(head, tail, n, h == Root)
		e.ties = tiesOf(tree, n, h == Root, bounds, start < end)
		tx.put(h, e)
	}
	nodes := childNodes(n, h == Root)
	for i, child := range x.shown[h] {
		x.absorbEntity(tx, tree, child, &nodes[i], bounds[i], bounds[i+1])
	}
}

// ownNode returns an entity's node without its list of children.
func ownNode(n *node, top bool) node {
	key, list := childList(n, top)
	if list == nil || list.Kind != yamltree.List && list.Kind != yamltree.Null {
		return *n
	}
	pairs := slices.Clone(n.Pairs())
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i].Text == key {
			return yamltree.NewMap(slices.Delete(pairs, i, i+2)...)
		}
	}
	return *n
}

// sameOwn reports whether two nodes of an entity agree in all but its children.
func sameOwn(a, b *node, top bool) bool {
	if a == b || a == nil || b == nil {
		return a == b
	}
	ownA := ownNode(a, top)
	ownB := ownNode(b, top)
	return yamltree.Equal(&ownA, &ownB)
}
