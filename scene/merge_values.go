package scene

import (
	"cmp"
	"slices"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// trio is a value in each of the three versions.
type trio [3]Value

// at returns what the three, which are values of f, have at a path.
func (t trio) at(f *Field, path ...string) trio {
	return trio{f.at(t[inBase], path), f.at(t[inOurs], path), f.at(t[inTheirs], path)}
}

// valueMerger combines the keys of one member.
type valueMerger struct {
	*plan
	member int
	// layer is the keys that are being merged: the member's own, or those of one of its overrides.
	layer layer
}

// mergeKeys returns the keys of a member that is kept.
func (p *plan) mergeKeys(e int) Value {
	var keys trio
	for s := range keys {
		if entry := p.entry(e, side(s)); entry != nil {
			keys[s] = entry.keys
		}
	}
	switch {
	case keys[p.winner].IsZero():
		return keys[p.winner.other()]
	case keys[p.winner.other()].IsZero(), keys[inBase].IsZero(), p.disputed[e]:
		return keys[p.winner]
	case e != 0 && keys[inBase].Equal(keys[inTheirs]):
		return keys[inOurs]
	}
	v := &valueMerger{plan: p, member: e}
	if e == 0 {
		return v.mergeMap(nil, p.options.Schema.ownField(Root), keys, v.mergeComponent)
	}
	return v.mergeEntity(keys)
}

// choose notes a conflict, and returns the winner's value.
func (v *valueMerger) choose(t trio, format string, args ...any) Value {
	v.conflict(v.member, format, args...)
	return t[v.winner]
}

// mergeComponent is mergeValue for one of the keys of an entity, an override or the file. Two sound
// changes can make an unsound whole, such as a size on an axis that now stretches.
func (v *valueMerger) mergeComponent(p Path, f *Field, t trio) Value {
	before := len(v.conflicts)
	value := v.mergeValue(p, f, t)
	if value.Equal(t[inOurs]) && t[inBase].Equal(t[inTheirs]) {
		return value
	}
	if !v.sound(f, value) && v.sound(f, t[inOurs]) && v.sound(f, t[inTheirs]) {
		return v.choose(t, "the two changes to %s do not go together", p)
	}
	if painter, ok := v.retiled(p, f, t, value); ok {
		v.conflicts = v.conflicts[:before]
		return v.choose(t, "%s is painted in %s with tiles that %s has renumbered or replaced", p, painter, painter.other())
	}
	return value
}

func (v *valueMerger) sound(f *Field, value Value) bool {
	if f == nil || value.IsZero() {
		return true
	}
	c := checker{path: Path{f.Name}, partial: v.layer.inherits}
	c.value(f, value)
	return c.findings.Err() == nil && !f.mixesKinds(value)
}

// mixesKinds reports whether a struct in v has fields of two kinds that exclude each other.
func (f *Field) mixesKinds(v Value) (mixed bool) {
	f.visit(nil, v, func(_ Path, f *Field, v Value) {
		var with, without []string
		for key := range v.All() {
			if child := f.Child(key); child != nil && f.Kind == KindStruct {
				with = append(with, child.With)
				without = append(without, child.Without)
			}
		}
		mixed = mixed || slices.ContainsFunc(with, func(name string) bool { return name != "" && slices.Contains(without, name) })
	})
	return mixed
}

func (v *valueMerger) mergeValue(p Path, f *Field, t trio) Value {
	base := t[inBase]
	ours := t[inOurs]
	theirs := t[inTheirs]
	switch {
	case f.identical(base, theirs), f.identical(ours, theirs):
		return ours
	case f.areMaps(t):
		return v.mergeMap(p, f, t, v.mergeValue)
	case base.Equal(ours) && f == &rowField:
		return theirs
	case f == &rowField:
		if merged, ok := v.mergeRow(p, t); ok {
			return merged
		}
	case f.same(base, theirs), f.same(ours, theirs):
		return ours
	case f.same(base, ours):
		return theirs
	case f.areIdentified(t):
		return v.mergeIdentified(p, f, t)
	case v.spansLines(base):
		if merged, ok := v.mergeSequence(p, f, t); ok {
			return merged
		}
	}
	return v.choose(t, "%s is %s in ours, and %s in theirs", p, cmp.Or(shown(ours), "removed"), cmp.Or(shown(theirs), "removed"))
}

func (f *Field) identical(a, b Value) bool { return a.Equal(b) && f.sameOrder(a, b) }

// sameOrder reports whether two maps have their common keys in one order, or f gives that no meaning.
func (f *Field) sameOrder(a, b Value) bool {
	if f == nil || !f.ordered {
		return true
	}
	common := func(v, other Value) []string {
		return slices.DeleteFunc(f.keys(v), func(key string) bool { return other.Get(key).IsZero() })
	}
	return slices.Equal(common(a, b), common(b, a))
}

// areMaps reports whether three values of f can be merged key by key.
func (f *Field) areMaps(t trio) bool {
	keyed := func(v Value) bool { return f.isKeyed(v) || f.implicit() && v.IsZero() }
	return keyed(t[inOurs]) && keyed(t[inTheirs]) && (keyed(t[inBase]) || t[inBase].IsZero())
}

// mergeMap merges three maps key by key.
func (v *valueMerger) mergeMap(p Path, f *Field, t trio, merge func(Path, *Field, trio) Value) Value {
	keys := f.keys(t[inOurs], t[inTheirs])
	if f != nil && f.Kind == KindGrid {
		slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(rowNumber(a), rowNumber(b)) })
	} else if f != nil && f.ordered {
		keys = v.mergeKeyOrder(p, f, t)
	}
	findBase := f.finder(t[inBase])
	findOurs := f.finder(t[inOurs])
	findTheirs := f.finder(t[inTheirs])
	var pairs []node
	for _, key := range keys {
		_, base := findBase(key)
		spelt, ours := findOurs(key)
		_, theirs := findTheirs(key)
		if merged := merge(p.With(key), f.Child(key), trio{base, ours, theirs}); !merged.IsZero() {
			pairs = append(pairs, yamltree.Word(spelt), *merged.n)
		}
	}
	if pairs == nil && (t[inOurs].IsZero() || t[inTheirs].IsZero()) && !t[inBase].IsZero() {
		return Value{}
	}
	return valueOf(yamltree.NewMap(pairs...))
}

// mergeKeyOrder returns the keys of a map whose order has a meaning, above all for its first key.
func (v *valueMerger) mergeKeyOrder(p Path, f *Field, t trio) []string {
	changes := func(s side) bool {
		first := func(s side) string { return append(f.keys(t[s]), "")[0] }
		return !f.sameOrder(t[inBase], t[s]) || first(s) != first(inBase) && first(s) != first(s.other())
	}
	lead := inOurs
	if changes(inTheirs) && !changes(inOurs) {
		lead = inTheirs
	} else if changes(inTheirs) && !slices.Equal(f.keys(t[inOurs]), f.keys(t[inTheirs])) {
		v.conflict(v.member, "%s is in two new orders", p)
		lead = v.winner
	}
	return f.keys(t[lead], t[lead.other()])
}

// mergeSequence merges a list by item, or a text by line, as git merges lines. It reports false if the
// changes of the two sides meet.
func (v *valueMerger) mergeSequence(p Path, f *Field, t trio) (Value, bool) {
	kind := t[inBase].node().Kind
	if t[inOurs].node().Kind != kind || t[inTheirs].node().Kind != kind || f != nil && f.Kind == KindVector {
		return Value{}, false
	}
	if kind == yamltree.Scalar {
		texts := mergeLines(t[inBase].Text(), t[inOurs].Text(), t[inTheirs].Text())
		return Text(texts[0]), texts[0] == texts[1]
	}
	var spelt [3][]string
	for s, list := range t {
		for _, item := range list.Items() {
			spelt[s] = append(spelt[s], item.String())
		}
	}
	var items []Value
	for _, r := range diff3(spelt) {
		if s, clean := r.taken(spelt); clean {
			for i := r.start[s]; i < r.end[s]; i++ {
				items = append(items, t[s].Index(i))
			}
			continue
		}
		edited, ok := v.mergeItems(p, f.Child("0"), t, r)
		if !ok {
			return Value{}, false
		}
		items = append(items, edited...)
	}
	return List(items...), true
}

// mergeItems merges a region of a list of maps, in which both sides have edited items where they stand.
func (v *valueMerger) mergeItems(p Path, f *Field, lists trio, r region) (items []Value, ok bool) {
	length := r.end[inBase] - r.start[inBase]
	if r.end[inOurs]-r.start[inOurs] != length || r.end[inTheirs]-r.start[inTheirs] != length {
		return nil, false
	}
	for i := range length {
		var t trio
		for s := range t {
			t[s] = lists[s].Index(r.start[s] + i)
		}
		// An item is known by its first key, which is its name, number or image.
		first := append(f.keys(t[inBase]), "")[0]
		names := t.at(f, first)
		inPlace := func(s side) bool {
			return t[s].Equal(t[inBase]) || t[s.other()].Equal(t[inBase]) || names[s].Equal(names[inBase])
		}
		if !f.areMaps(t) || !inPlace(inOurs) || !inPlace(inTheirs) {
			return nil, false
		}
		items = append(items, v.mergeValue(p.With(Int(int64(r.start[inOurs]+i)).Text()), f, t))
	}
	return items, true
}

// mergeSet merges a list whose items are names, in no order.
func mergeSet(t trio) Value {
	var sets [3]map[string]bool
	for s, list := range t {
		sets[s] = map[string]bool{}
		for _, item := range list.Items() {
			sets[s][item.String()] = true
		}
	}
	var items []Value
	for _, s := range bothSides {
		for _, item := range t[s].Items() {
			name := item.String()
			if inBoth := sets[s.other()][name]; inBoth && s == inOurs || !inBoth && !sets[inBase][name] {
				items = append(items, item)
			}
		}
	}
	if items == nil {
		return Value{}
	}
	return List(items...)
}
