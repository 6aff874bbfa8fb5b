package scene

import (
	"cmp"
	"slices"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// mergeValues combines the keys of one entity that all three versions have.
func (m *merger) mergeValues(b, o, t Handle) error {
	base := m.base.own(b)
	ours := m.ours.to.own(o)
	theirs := m.theirs.to.own(t)
	if base.Equal(theirs) {
		return nil
	}
	own := m.result.schema.ownField(o)
	where := cmp.Or(m.ours.to.Path(o), "the file")
	for _, key := range own.keys(ours, theirs) {
		f := own.Child(key)
		_, was := own.part(base, key)
		spelt, mine := own.part(ours, key)
		_, other := own.part(theirs, key)
		value := m.mergeValue(where, Path{key}, f, was, mine, other)
		// Two sound changes can make an unsound whole, such as a size on an axis that now stretches.
		if !f.sound(key, value) && f.sound(key, mine) && f.sound(key, other) {
			value = mine
			if m.conflict("%s: the two changes to %s do not go together", where, key) {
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

func (f *Field) sound(key string, v Value) bool {
	c := checker{path: Path{key}}
	if f != nil && !v.IsZero() {
		c.value(f, v)
	}
	return c.findings.Err() == nil
}

func (m *merger) mergeValue(where string, p Path, f *Field, base, ours, theirs Value) Value {
	keyed := func(v Value) bool { return f.isKeyed(v) || f.implicit() && v.IsZero() }
	switch {
	case f.same(base, theirs), f.same(ours, theirs):
		return ours
	case f.same(base, ours) && (!f.isKeyed(ours) || !f.isKeyed(theirs)):
		return theirs
	case keyed(ours) && keyed(theirs) && (keyed(base) || base.IsZero()):
		keys := f.keys(ours, theirs)
		if f != nil && f.Kind == KindGrid {
			slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(rowNumber(a), rowNumber(b)) })
		}
		var pairs []node
		for _, key := range keys {
			_, was := f.part(base, key)
			spelt, mine := f.part(ours, key)
			_, other := f.part(theirs, key)
			if merged := m.mergeValue(where, p.With(key), f.Child(key), was, mine, other); !merged.IsZero() {
				pairs = append(pairs, yamltree.Word(spelt), *merged.n)
			}
		}
		return valueOf(yamltree.NewMap(pairs...))
	}
	if merged, ok := m.mergeItems(where, p, f, base, ours, theirs); ok {
		return merged
	}
	if m.conflict("%s: %s is %s in ours, and %s in theirs", where, p, cmp.Or(shown(ours), "removed"), cmp.Or(shown(theirs), "removed")) {
		return theirs
	}
	return ours
}

// mergeItems combines a value whose parts can be told apart without keys: the cells of a row, and
// what an override adds or removes. It reports false for any other.
func (m *merger) mergeItems(where string, p Path, f *Field, base, ours, theirs Value) (Value, bool) {
	if f == &rowField {
		return m.mergeRows(where, p, base, ours, theirs)
	}
	if f == nil || len(p) > 1 && p[0] != keyOverrides || f.Name != keyRemove && f.Name != keyChildren {
		return Value{}, false
	}
	sides := []Value{base, ours, theirs}
	for i, list := range sides {
		sides[i] = Map()
		for _, item := range list.Items() {
			name := cmp.Or(item.Text(), item.Get(keyID).Text(), item.Get(keyName).Text())
			if !sides[i].Get(name).IsZero() {
				return Value{}, false
			}
			sides[i] = sides[i].With(name, item)
		}
	}
	each := *f.Elem
	each.Always = false
	var items []Value
	for _, item := range m.mergeValue(where, p, &Field{Kind: KindMap, Elem: &each}, sides[0], sides[1], sides[2]).All() {
		items = append(items, item)
	}
	if items == nil {
		return Value{}, true
	}
	return List(items...), true
}
