package scene

import (
	"fmt"
	"slices"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// rewriting changes the keys of one entity, which are at a path of the tree.
type rewriting func(tree *yamltree.Tree, at yamltree.Path) (*yamltree.Tree, error)

// splice changes the own text of an entity that the text lists.
func (tx *Tx) splice(h Handle, change rewriting) error {
	return tx.onText(func() error {
		x := tx.d.excerpt().show(h)
		x.edited = []Handle{h}
		if err := x.parse(); err != nil {
			return err
		}
		at, _ := x.path(x.tree, h)
		tree, err := change(x.tree, at)
		if err != nil || tree == x.tree {
			return err
		}
		return x.absorb(tx, tree)
	})
}

// rewrite is splice for any entity. An override is made for the change, and goes if it is left empty.
func (tx *Tx) rewrite(h Handle, change rewriting) error {
	p := tx.d.part(h)
	if p == nil {
		return tx.splice(h, change)
	}
	if err := tx.reachable(h); err != nil {
		return err
	}
	return tx.splice(p.owner, func(tree *yamltree.Tree, owner yamltree.Path) (_ *yamltree.Tree, err error) {
		at := owner.With(p.keysAt...)
		if !p.inner {
			return change(tree, at)
		}
		if tree, err = tx.d.ensureOverride(tree, at); err == nil {
			tree, err = change(tree, at)
		}
		if err != nil {
			return nil, err
		}
		return dropEmptyOverride(tree, at)
	})
}

// reachable returns why no override can name an entity, or nil.
func (tx *Tx) reachable(h Handle) error {
	if origin := tx.d.Origin(h); origin.Nameless {
		return fmt.Errorf("%s has no id in %s, so an instance cannot change it; give it one there", tx.d.Path(h), origin.Prefab)
	}
	return nil
}

// rewriteChecked is rewrite for a change at p that must give the entity no new error.
func (tx *Tx) rewriteChecked(h Handle, p Path, change rewriting) error {
	before := tx.d.local(h)
	d := tx.d
	if part := d.part(h); part != nil && part.inner {
		return fmt.Errorf("the %s of %s belongs to the prefab %s; change it there", p[0], d.Path(h), part.prefab.name)
	}
	faulty := d.part(h) != nil && d.part(h).fault != nil
	err := tx.rewrite(h, func(tree *yamltree.Tree, at yamltree.Path) (*yamltree.Tree, error) {
		tree, err := change(tree, at)
		if err != nil {
			return nil, err
		}
		return tree, d.newError(before, Value{tree.Root.Find(at)})
	})
	if err != nil || faulty {
		return err
	}
	return d.fault(h)
}

// fault returns why the prefab of an instance cannot be used, or nil.
func (d *Document) fault(h Handle) error {
	if p := d.part(h); p != nil {
		return p.fault
	}
	return nil
}

// newError returns an error that an entity would have with the keys after, and not with those before.
func (d *Document) newError(before, after Value) error {
	check := func(keys Value) Findings {
		if d.schema.resource() != nil {
			return d.checkResource(keys, nil)
		}
		trial := Document{schema: d.schema, entities: make([]entity, 2)}
		trial.entities[1].read(keys.n, false)
		return trial.CheckEntity(1)
	}
	return newFinding(check(before), check(after), Error)
}

// force sets or removes one key of an entity, or of the file, whatever the schema says of it.
func (tx *Tx) force(h Handle, key string, v Value) error {
	if key == keyID && !v.IsZero() && tx.d.isEmbedded(h) {
		tx.d.x.handles[partName{Root, v.Text()}] = h
	}
	return tx.rewrite(h, func(tree *yamltree.Tree, at yamltree.Path) (*yamltree.Tree, error) {
		return tx.d.writeKey(tree, at, key, v)
	})
}

// writeKey sets or removes a key of the entity at a path, or for the empty path of the file.
func (d *Document) writeKey(tree *yamltree.Tree, at yamltree.Path, key string, v Value) (*yamltree.Tree, error) {
	ofScene := len(at) == 0 && d.schema.resource() == nil
	if len(at) > 0 || !ofScene && tree.Root.Child(key) == nil { // a resource's key keeps the layout it has
		v = d.schema.key(key).laidOut(v)
	}
	switch n := tree.Root.Find(at); {
	case v.IsZero():
		return tree.Delete(at.With(key))
	case n.Child(key) != nil:
		return tree.Replace(at.With(key), *v.n)
	case ofScene:
		entities, _ := childList(n, true)
		return tree.Add(at, key, *v.n, entities)
	default:
		return tree.Add(at, key, *v.n, d.keyAfter(nil, key, n))
	}
}

// laidOut returns v with a line for each row of a grid, each override, and each of several structs
// in a list, so that these diff and merge as lines. f may be nil.
func (f *Field) laidOut(v Value) Value {
	switch kind := v.node().Kind; {
	case f == nil || len(v.node().Items) == 0:
	case kind == yamltree.Map && f.Kind == KindGrid:
		return v.lines()
	case kind == yamltree.Map:
		out := MapOf(func(yield func(string, Value) bool) {
			for key, value := range v.All() {
				if !yield(key, f.Child(key).laidOut(value)) {
					return
				}
			}
		})
		if f.Kind == KindMap {
			return out.lines()
		}
		return out
	case f.Kind == KindList && f.Elem != nil && f.Elem.Kind == KindStruct:
		items := v.Items()
		for i := range items {
			items[i] = f.Elem.laidOut(items[i])
			if items[i].node().Kind == yamltree.Map && slices.ContainsFunc(f.Elem.Fields, func(inner Field) bool { return len(inner.Identity) > 0 }) {
				items[i] = items[i].lines() // so that a list which it gets later can have lines too
			}
		}
		if (len(items) > 1 || len(f.Identity) > 0) && f.Name != keyChildren {
			return List(items...).lines()
		}
		return List(items...)
	}
	return v
}
