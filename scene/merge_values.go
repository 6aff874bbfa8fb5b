package scene

import (
	"cmp"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// mergeValues combines the keys of one entity that all three versions have.
func (m *merger) mergeValues(b, o, t Handle) error {
	base, ours, theirs := m.base.own(b), m.ours.to.own(o), m.theirs.to.own(t)
	if base.Equal(theirs) {
		return nil
	}
	own, where := m.result.schema.ownField(o), cmp.Or(m.ours.to.Path(o), "the file")
	for _, key := range own.keys(ours, theirs) {
		f := own.Child(key)
		_, was := own.part(base, key)
		spelt, mine := own.part(ours, key)
		_, other := own.part(theirs, key)
		value := m.mergeValue(where, Path{key}, f, was, mine, other)
		// Two sound changes can make an unsound whole, such as a size on an axis that now stretches.
		if !f.sound(value) && f.sound(mine) && f.sound(other) {
			if value = mine; m.conflict("%s: the two changes to %s do not go together", where, key) {
				value = other
			}
		}
		if !value.Equal(mine) {
			if err := m.tx.force(o, spelt, value); err != nil {
				return err
			}
		}
	}
	return nil
}

func (f *Field) sound(v Value) bool {
	var c checker
	if f != nil && !v.IsZero() {
		c.value(f, v)
	}
	return c.findings.Err() == nil
}

func (m *merger) mergeValue(where string, p Path, f *Field, base, ours, theirs Value) Value {
	optional := f != nil && f.Always // leaving it out is the same as writing it empty
	keyed := func(v Value) bool { return f.isKeyed(v) || optional && v.IsZero() }
	switch {
	case f.same(base, theirs), f.same(ours, theirs):
		return ours
	case f.same(base, ours) && (!f.isKeyed(ours) || !f.isKeyed(theirs)):
		return theirs
	case keyed(ours) && keyed(theirs) && (keyed(base) || base.IsZero()):
		merged := Map()
		for _, key := range f.keys(ours, theirs) {
			_, was := f.part(base, key)
			spelt, mine := f.part(ours, key)
			_, other := f.part(theirs, key)
			merged = merged.With(spelt, m.mergeValue(where, p.With(key), f.Child(key), was, mine, other))
		}
		return merged
	case m.conflict("%s: %s is %s in ours, and %s in theirs", where, p, cmp.Or(shown(ours), "removed"), cmp.Or(shown(theirs), "removed")):
		return theirs
	}
	return ours
}

// force sets or removes one key of an entity, or of the file, whatever the schema says of it.
func (tx *Tx) force(h Handle, key string, v Value) error {
	x := tx.d.excerpt().show(h)
	if err := x.parse(); err != nil {
		return err
	}
	at, n := x.path(x.tree, h)
	var tree *yamltree.Tree
	var err error
	switch {
	case v.IsZero():
		tree, err = x.tree.Delete(at.With(key))
	case n.Child(key) != nil:
		tree, err = x.tree.Replace(at.With(key), *v.n)
	case h == Root:
		entities, _ := childList(n, true)
		tree, err = x.tree.Add(at, key, *v.n, entities)
	default:
		tree, err = x.tree.Add(at, key, *v.n, tx.d.keyAfter(nil, key, n))
	}
	if err != nil {
		return err
	}
	return x.absorb(tx, tree)
}
