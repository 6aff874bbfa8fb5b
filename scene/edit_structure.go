package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/themename"
	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

func isChildren(key string) bool { return strings.EqualFold(key, keyChildren) }

// Add makes an entity from a map of its keys, children included, as child i of parent or as
// the last one if i is out of range. It and its descendants get ids where they have none.
func (tx *Tx) Add(parent Handle, i int, keys Value) (Handle, error) {
	if keys.node().Kind != yamltree.Map {
		return Root, errors.New("an entity is a map of keys, such as {name: Door}")
	}
	added, err := tx.insert(parent, i, []yamltree.Item{yamltree.NewItem(*tx.d.schema.entityField().laidOut(keys).n, isChildren)})
	if err != nil {
		return Root, err
	}
	return added[0], nil
}

func (tx *Tx) insert(parent Handle, i int, items []yamltree.Item) ([]Handle, error) {
	d := tx.d
	into := parent
	at := d.ownIndex(parent, i)
	if d.isEmbedded(parent) { // they get their handles and ids at the top, and move from there
		into = Root
		at = -1
		i = max(clampIndex(i, len(d.Children(parent))), len(d.Children(parent))-len(childNodes(d.local(parent).node(), false)))
	}
	added, err := tx.insertAsIs(into, at, items, nil)
	if err == nil {
		err = tx.identifyCopies(added)
	}
	for j, h := range added {
		for _, each := range d.subtree(h) {
			err = cmp.Or(err, d.fault(each))
		}
		if err == nil && into != parent {
			err = tx.Move(h, parent, i+j)
		}
	}
	return added, err
}

// insertAsIs leaves ids as they are. An entity whose id is among kept gets that handle back.
func (tx *Tx) insertAsIs(parent Handle, i int, items []yamltree.Item, kept map[string]Handle) (added []Handle, err error) {
	err = tx.onText(func() error {
		added, err = tx.insertText(parent, i, items, kept)
		return err
	})
	return added, err
}

// insertText gives each item an excerpt of its own, so that many cost no more each than one.
func (tx *Tx) insertText(parent Handle, i int, items []yamltree.Item, kept map[string]Handle) ([]Handle, error) {
	d := tx.d
	if !d.Has(parent) {
		return nil, tx.need(parent)
	}
	i = clampIndex(i, len(d.at(parent).children))
	d.idTaken("") // counts from here on
	count := 0
	var added []Handle
	for j, item := range items {
		if at, message := measure(&item.Node, d.depth(parent)+1, &count); at != nil || d.depth(parent) >= MaxDepth {
			return nil, errors.New(cmp.Or(message, tooDeep))
		}
		x := d.excerpt().showGap(parent, i+j)
		if err := x.parse(); err != nil {
			return nil, err
		}
		h := tx.allocateSubtree(x, &item.Node, kept)
		tree, err := tx.place(x, x.tree, h, parent, i+j, item)
		if err == nil {
			err = x.absorb(tx, tree)
		}
		if err != nil {
			return nil, err
		}
		added = append(added, h)
	}
	return added, nil
}

func clampIndex(i, length int) int {
	if i < 0 || i > length {
		return length
	}
	return i
}

func (d *Document) depth(h Handle) (depth int) {
	for ; h != Root; h = d.Parent(h) {
		depth++
	}
	return depth
}

func (d *Document) height(h Handle) (height int) {
	for _, child := range d.Children(h) {
		height = max(height, d.height(child))
	}
	return height + 1
}

// allocateSubtree makes records, as yet without text, for a new entity and its descendants.
func (tx *Tx) allocateSubtree(x *excerpt, n *node, kept map[string]Handle) Handle {
	_, id := idField.get(Value{n})
	h, ok := kept[Reference(id)]
	if !ok {
		h = tx.allocate()
	}
	nodes := childNodes(n, false)
	e := entity{node: &absent}
	for i := range nodes {
		child := tx.allocateSubtree(x, &nodes[i], kept)
		tx.d.entities[child].parent = h
		e.children = append(e.children, child)
	}
	x.shown[h] = e.children
	tx.put(h, e)
	return h
}

// place puts item into tree as child i of parent, and records h there.
func (tx *Tx) place(x *excerpt, tree *yamltree.Tree, h, parent Handle, i int, item yamltree.Item) (*yamltree.Tree, error) {
	siblings := tx.d.at(parent).children
	at := 0
	if i > 0 {
		at = slices.Index(x.shown[parent], siblings[i-1]) + 1
	}
	p, n := x.path(tree, parent)
	key, list := childList(n, parent == Root)
	var err error
	if list == nil {
		if n.Kind != yamltree.Map && n.Kind != yamltree.Null {
			return nil, fmt.Errorf("%s is not a map of keys; correct it in a text editor", tx.d.Path(parent))
		}
		if tree, err = tree.Add(p, key, yamltree.NewList(), ""); err != nil {
			return nil, err
		}
	}
	if tree, err = tree.Insert(p.With(key), at, item); err != nil {
		return nil, err
	}
	x.shown[parent] = slices.Insert(slices.Clone(x.shown[parent]), at, h)
	e := *tx.d.at(h)
	e.parent = parent
	tx.put(h, e)
	tx.editChildren(parent, func(children []Handle) []Handle { return slices.Insert(children, i, h) })
	return tree, nil
}

// unlink takes h out of its parent's record and out of the excerpt.
func (tx *Tx) unlink(x *excerpt, h Handle) {
	parent := tx.d.Parent(h)
	i := tx.d.Index(h)
	x.shown[parent] = slices.DeleteFunc(slices.Clone(x.shown[parent]), func(other Handle) bool { return other == h })
	tx.editChildren(parent, func(children []Handle) []Handle { return slices.Delete(children, i, i+1) })
}

// dropEmptyList removes the children key of an entity that has lost its last child.
func (x *excerpt) dropEmptyList(tree *yamltree.Tree, parent Handle) (*yamltree.Tree, error) {
	if parent == Root || len(x.shown[parent]) > 0 {
		return tree, nil
	}
	p, n := x.path(tree, parent)
	key, list := childList(n, false)
	if list == nil || tree.Commented(list) {
		return tree, nil
	}
	return tree.Delete(p.With(key))
}

// Visit calls visit for each value that this file writes in the entity's known components, prefab
// and overrides, with its description and a path that is valid during the call. What an instance
// writes for its parts is visited with the instance.
func (d *Document) Visit(h Handle, visit func(Path, *Field, Value)) {
	resource := d.schema.resource() != nil
	if p := d.part(h); h == Root && !resource || p != nil && p.inner {
		return
	}
	for key, value := range d.local(h).All() {
		if f := d.schema.key(key); f != nil && (resource || f.Kind == KindStruct || f.Name == keyPrefab || f.Name == keyOverrides) {
			f.visit(Path{f.Name}, value, func(p Path, inner *Field, v Value) {
				if inner.Kind == KindValue {
					inner = d.schema.meantFor(value, p[1:], inner)
				}
				visit(p, inner, v)
			})
		}
	}
}

// themedValue stands for a loose value that names a colour of the theme.
var themedValue = Field{Kind: KindColor}

// meantFor returns the description to visit the loose value at p of a component with: that of the
// field which a struct around it names under "field", as a track does for its keys.
func (s *Schema) meantFor(component Value, p Path, loose *Field) *Field {
	for i := range slices.Backward(p) {
		name := component.Get(p[:i]...).Get("field").Text()
		if f := s.Field(s.ParsePath(name)); name != "" && f != nil && f.Kind != KindValue {
			return f
		}
	}
	if _, themed := themename.OfColor(component.Get(p...).Text()); themed {
		return &themedValue
	}
	return loose
}

// Delete removes an entity with its descendants and its comments.
func (tx *Tx) Delete(h Handle) error {
	if err := tx.movable(h); err != nil {
		return err
	}
	if tx.d.isEmbedded(h) {
		return tx.deleteEmbedded(h)
	}
	return tx.onText(func() error { return tx.deleteText(h) })
}

func (tx *Tx) deleteText(h Handle) error {
	x := tx.d.excerpt().show(h)
	x.removed = []Handle{h}
	if err := x.parse(); err != nil {
		return err
	}
	tree, err := x.tree.Remove(x.item(x.tree, h))
	if err != nil {
		return err
	}
	tx.unlink(x, h)
	if tree, err = x.dropEmptyList(tree, tx.d.Parent(h)); err != nil {
		return err
	}
	for _, doomed := range tx.d.subtree(h) {
		tx.put(doomed, entity{})
	}
	return x.absorb(tx, tree)
}

// Move makes h child i of parent, or the last one if i is out of range. The position counts
// the children without h. The entity's comments go with it, and its values stay as they are. The
// parts of an instance do not move, and other children stay after them.
func (tx *Tx) Move(h, parent Handle, i int) error {
	d := tx.d
	if err := tx.movable(h); err != nil {
		return err
	}
	from := d.Parent(h)
	siblings := len(d.shown(parent).children)
	switch {
	case !d.Has(parent):
		return tx.need(parent)
	case d.Contains(h, parent):
		return fmt.Errorf("%s cannot go inside itself", d.Path(h))
	case d.depth(parent)+d.height(h) > MaxDepth:
		return errors.New(tooDeep)
	case from == parent:
		siblings--
	}
	i = clampIndex(i, siblings)
	if from == parent && d.Index(h) == i {
		return nil
	}
	if d.isEmbedded(h) || d.isEmbedded(parent) {
		return tx.moveEmbedded(h, parent, i)
	}
	i = d.ownIndex(parent, i)
	if from == parent && d.unexpanded().Index(h) == i {
		return nil
	}
	return tx.onText(func() error { return tx.moveText(h, from, parent, i) })
}

func (tx *Tx) moveText(h, from, parent Handle, i int) error {
	x := tx.d.excerpt().showSubtree(h).showGap(parent, i)
	x.removed = []Handle{h}
	if err := x.parse(); err != nil {
		return err
	}
	list, at := x.item(x.tree, h)
	tx.unlink(x, h)
	tree, err := x.tree.Move(list, at, func(rest *yamltree.Tree, item yamltree.Item) (*yamltree.Tree, error) {
		return tx.place(x, rest, h, parent, i, item)
	})
	if err == nil {
		tree, err = x.dropEmptyList(tree, from)
	}
	if err != nil {
		return err
	}
	return x.absorb(tx, tree)
}

// Outermost returns, in the order of the file, those of the entities that are in the document
// and not inside another of them.
func (d *Document) Outermost(entities []Handle) []Handle {
	chosen := make(map[Handle]bool, len(entities))
	for _, h := range entities {
		chosen[h] = h != Root && d.Has(h)
	}
	above := map[Handle]bool{}
	for h, ok := range chosen {
		for ; ok && h != Root && !above[d.Parent(h)]; h = d.Parent(h) {
			above[d.Parent(h)] = true
		}
	}
	var outermost []Handle
	var collect func(Handle)
	collect = func(parent Handle) {
		for _, h := range d.Children(parent) {
			if chosen[h] {
				outermost = append(outermost, h)
			} else if above[h] {
				collect(h)
			}
		}
	}
	collect(Root)
	return outermost
}
