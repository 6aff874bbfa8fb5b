package scene

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// inherits returns the part of h if the value at p can come from a prefab, and otherwise nil.
func (d *Document) inherits(h Handle, p Path) *part {
	if part := d.part(h); part != nil && !part.base.IsZero() && (len(p) == 0 || !isStructure(p[0])) {
		return part
	}
	return nil
}

// Overrides returns the paths at which an instance, or one of its parts, differs from the prefab:
// the innermost paths that it writes, and the paths that it removes.
func (d *Document) Overrides(h Handle) []Path {
	p := d.inherits(h, nil)
	if p == nil {
		return nil
	}
	keys := d.schema.entityField()
	return keys.overridden(keys.removals(p.base, p.local), nil, p.base, p.local.withoutKeys(isStructure))
}

// Revert gives an instance, or one of its parts, the prefab's value at p. With no p, it does so
// for all of h and of the parts below it, but for the instance's own name and place. Entities that
// have been added stay.
func (tx *Tx) Revert(h Handle, p Path) error {
	d := tx.d
	if len(p) == 0 {
		for _, o := range d.overridesFrom(h) {
			if err := tx.Revert(o.entity, o.path); err != nil {
				return err
			}
		}
		return nil
	}
	part := d.inherits(h, p)
	keys := d.schema.entityField()
	if part == nil {
		return fmt.Errorf("%s does not come from a prefab, so there is nothing to revert to", d.Path(h))
	}
	for i := 1; i < len(p); i++ { // what replaces the prefab's value goes as a whole
		base := keys.at(part.base, p[:i])
		now := keys.at(Value{part.node}, p[:i])
		if now.Len() > 0 || !d.schema.Field(p[:i]).sameKind(base, now) {
			p = p[:i]
		}
	}
	return tx.override(h, p, keys.at(part.base, p))
}

// location is a value of an entity.
type location struct {
	entity Handle
	path   Path
}

// ownToInstance are the values that say which instance one is, and where.
var ownToInstance = []Path{{keyName}, {"transform", "position"}, {"rect", "offset"}}

// overridesFrom returns the overrides of top, and of the parts of its instance below it.
func (d *Document) overridesFrom(top Handle) (all []location) {
	instance := d.Origin(top).Instance
	for _, h := range d.subtree(top) {
		for _, p := range d.Overrides(h) {
			if d.part(h).instance == instance && (h != instance || !slices.ContainsFunc(ownToInstance, func(own Path) bool { return slices.Equal(own, p) })) {
				all = append(all, location{h, p})
			}
		}
	}
	return all
}

// override gives a part that inherits the value v at p, or none if that is absent.
func (tx *Tx) override(h Handle, p Path, v Value) error {
	keys := tx.d.schema.entityField()
	d := tx.d
	part := d.part(h)
	want := keys.put(Value{part.node}, p, v)
	if err := d.newError(Value{part.node}, want); err != nil {
		return err
	}
	f := keys.Child(p[0])
	name := p[0]
	if f != nil {
		name = f.Name
	}
	key, local := keys.part(part.local, name)
	diff := overrideBuilder{touched: p}
	over := diff.of(f, Path{name}, keys.at(part.base, p[:1]), keys.at(want, p[:1]), local)

	removeKey, listed := removeField.get(part.local)
	var removed []Value
	for i, other := range keys.removals(part.base, part.local) {
		if other[0] != name {
			removed = append(removed, listed.Index(i))
		}
	}
	for _, gone := range diff.removed {
		removed = append(removed, Text(gone.String()))
	}
	remove := Value{}
	if removed != nil {
		remove = List(removed...)
	}
	if !over.IsZero() {
		var err error
		if over, err = tx.withRealIDs(f, respell(f, local, over)); err != nil {
			return err
		}
	}
	if over.Equal(local) && remove.Equal(listed) {
		return nil
	}
	return tx.rewrite(h, func(tree *yamltree.Tree, at yamltree.Path) (*yamltree.Tree, error) {
		tree, err := d.writeKey(tree, at, key, over)
		if err != nil {
			return nil, err
		}
		return d.writeKey(tree, at, removeKey, remove)
	})
}

// ensureOverride returns the tree with a map at the path of a part's override, adding an empty one if needed.
func (d *Document) ensureOverride(tree *yamltree.Tree, at yamltree.Path) (*yamltree.Tree, error) {
	overrides := at[:len(at)-1]
	key := at[len(at)-1]
	switch n := tree.Root.Find(overrides); {
	case tree.Root.Find(at) != nil:
		return tree, nil
	case n != nil && len(n.Pairs()) > 0:
		return tree.Add(overrides, key, yamltree.NewMap(), "")
	case n != nil && n.Kind != yamltree.Map && n.Kind != yamltree.Null:
		return nil, fmt.Errorf("%s is not a map of ids; correct it in a text editor", keyOverrides)
	}
	return d.writeKey(tree, at[:len(at)-2], overrides[len(overrides)-1], Map().With(key, Map()).lines())
}

// dropEmptyOverride removes the override at a path if it is empty, and then the key overrides if that is.
func dropEmptyOverride(tree *yamltree.Tree, at yamltree.Path) (_ *yamltree.Tree, err error) {
	for _, p := range []yamltree.Path{at, at[:len(at)-1]} {
		if n := tree.Root.Find(p); n != nil && len(n.Items) == 0 && n.Kind != yamltree.Scalar && !tree.Commented(n) {
			if tree, err = tree.Delete(p); err != nil {
				return nil, err
			}
		}
	}
	return tree, nil
}

// movable returns why an entity cannot be moved or deleted, or nil.
func (tx *Tx) movable(h Handle) error {
	if p := tx.d.part(h); p != nil && p.inner {
		return fmt.Errorf("%s comes with the prefab %s, so it stays where it is; switch it off, change the prefab, or unpack the instance", tx.d.Path(h), p.prefab.name)
	}
	return tx.need(h)
}

// isEmbedded reports whether h is a part that has no record in the text: it comes from a prefab, or is
// written inside an instance's overrides.
func (d *Document) isEmbedded(h Handle) bool { return d.part(h) != nil && d.part(h).owner != h }

// ownIndex turns a position among the children of parent into a position among the children that this file adds.
func (d *Document) ownIndex(parent Handle, i int) int {
	own := len(d.at(parent).children)
	if d.isEmbedded(parent) {
		own = len(childNodes(d.local(parent).node(), false))
	}
	if inherited := len(d.shown(parent).children) - own; i >= 0 {
		return max(i-inherited, 0)
	}
	return i
}

// deleteEmbedded removes an entity that an override adds.
func (tx *Tx) deleteEmbedded(h Handle) error {
	keysAt := tx.d.part(h).keysAt
	parent := tx.d.part(tx.d.Parent(h))
	i, _ := strconv.Atoi(keysAt[len(keysAt)-1]) // it is an item of a list
	return tx.splice(tx.d.part(h).owner, func(tree *yamltree.Tree, owner yamltree.Path) (*yamltree.Tree, error) {
		list := owner.With(keysAt[:len(keysAt)-1]...)
		tree, err := tree.Remove(list, i)
		if err == nil && len(tree.Root.Find(list).Items) == 0 && !tree.Commented(tree.Root.Find(list)) {
			tree, err = tree.Delete(list)
		}
		if err == nil && parent.inner {
			tree, err = dropEmptyOverride(tree, list[:len(list)-1])
		}
		return tree, err
	})
}

// moveEmbedded is Move where the entity or its new parent is in an override. Its text is taken out
// and put in again; ids let it and its descendants keep their handles.
func (tx *Tx) moveEmbedded(h, parent Handle, i int) error {
	d := tx.d
	kept := map[string]Handle{}
	for _, each := range d.subtree(h) {
		if p := d.part(each); p == nil || !p.inner {
			id, err := tx.Identify(each)
			if err != nil {
				return err
			}
			kept[id] = each
			d.x.handles[partName{Root, id}] = each
		}
	}
	text, err := d.Copy(h)
	if err == nil {
		err = tx.Delete(h)
	}
	if err != nil {
		return err
	}
	items, err := parseItems(text)
	i = d.ownIndex(parent, i)
	if err != nil {
		return err
	}
	if !d.isEmbedded(parent) {
		_, err := tx.insertAsIs(parent, i, items, kept)
		return err
	}
	return tx.rewrite(parent, func(tree *yamltree.Tree, at yamltree.Path) (_ *yamltree.Tree, err error) {
		key, list := childList(tree.Root.Find(at), false)
		if list == nil {
			if tree, err = tree.Add(at, key, yamltree.NewList(), ""); err != nil {
				return nil, err
			}
		}
		return tree.Unfold(at).Insert(at.With(key), clampIndex(i, len(tree.Root.Find(at.With(key)).Items)), items[0])
	})
}
