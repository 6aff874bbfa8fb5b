package scene

import (
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// This file has the arithmetic of overrides: laying one over a prefab's values, and working out
// the one that gives a wanted value.

// inherit returns the keys of an entity that has base from its prefab, and local of its own. f
// describes an entity.
func (f *Field) inherit(base, local Value) Value {
	if len(local.node().Pairs()) == 0 {
		return base
	}
	for _, p := range f.removals(base, local) {
		base = f.put(base, p, Value{})
	}
	return f.overlay(base, local.withoutKeys(isStructure))
}

// removals returns the paths that local lists under remove.
func (f *Field) removals(base, local Value) (paths []Path) {
	_, list := removeField.get(local)
	for _, item := range list.Items() {
		schema := Schema{Components: f.Fields}
		paths = append(paths, schema.parsePath(item.Text(), func(name string) bool { return !base.Get(name).IsZero() }))
	}
	return paths
}

// overlay merges maps. A list replaces, and so does a struct of the other kind.
func (f *Field) overlay(base, over Value) Value {
	switch {
	case over.IsZero():
		return base
	case !f.isKeyed(base) || !f.isKeyed(over) || f.replaces(base, over):
		return over
	}
	return MapOf(func(yield func(string, Value) bool) {
		findBase := f.finder(base)
		findOver := f.finder(over)
		for _, key := range f.keys(base, over) {
			_, under := findBase(key)
			if _, above := findOver(key); !yield(key, f.Child(key).overlay(under, above)) {
				return
			}
		}
	})
}

// replaces reports whether over has a key that makes it the other kind of struct than base, as a
// point axis and a stretch axis are.
func (f *Field) replaces(base, over Value) bool {
	if f == nil || f.Kind != KindStruct {
		return false
	}
	for key := range over.All() {
		if child := f.Child(key); child != nil {
			if _, has := f.part(base, key); !f.Applies(child, base) || f.Decides(child) && has.IsZero() {
				return true
			}
		}
	}
	return false
}

// sameKind reports whether the same fields apply in two values of a struct.
func (f *Field) sameKind(a, b Value) bool {
	return f == nil || !slices.ContainsFunc(f.Fields, func(child Field) bool { return f.Applies(&child, a) != f.Applies(&child, b) })
}

// at returns what v has at p, however it is spelt.
func (f *Field) at(v Value, p Path) Value {
	for _, step := range p {
		if v.Len() > 0 {
			v = v.Get(step)
		} else {
			_, v = f.part(v, step)
		}
		f = f.Child(step)
	}
	return v
}

// put returns in with v at p, or with nothing there if v is absent.
func (f *Field) put(in Value, p Path, v Value) Value {
	if len(p) == 0 {
		return v
	}
	if i, err := strconv.Atoi(p[0]); err == nil && i >= 0 && i < in.Len() {
		items := in.Items()
		items[i] = f.Child(p[0]).put(items[i], p[1:], v)
		return List(slices.DeleteFunc(items, Value.IsZero)...)
	}
	key, old := f.part(in, p[0])
	if old.IsZero() && v.IsZero() {
		return in
	}
	return in.With(key, f.Child(p[0]).put(old, p[1:], v))
}

// withReferences returns v with each id that it refers to replaced.
func (f *Field) withReferences(v Value, replace func(id string) string) Value {
	out := v
	f.visit(nil, v, func(p Path, part *Field, id Value) {
		if part.Kind == KindEntity && Reference(id) != "" {
			out = f.put(out, p, Text(replace(id.Text())))
		}
	})
	return out
}

// overrideBuilder works out an override. Values outside touched that are overridden already stay so,
// even if they are the prefab's.
type overrideBuilder struct {
	touched Path
	removed []Path
}

// of returns what must lie over base, at p, for it to become want. local is what lies there now.
func (d *overrideBuilder) of(f *Field, p Path, base, want, local Value) Value {
	if want.IsZero() && !base.IsZero() {
		// A field has its default. A component, and what is optional, can only be removed.
		if f == nil || f.Optional || f.Name == "" || len(p) == 1 && f.Kind == KindStruct && !f.Always {
			d.removed = append(d.removed, p)
			return Value{}
		}
		want = Map()
		if f.Kind != KindStruct {
			want = f.Complete(Value{})
		}
	}
	switch {
	case base.IsZero() && f.implicit() && len(want.node().Pairs()) == 0:
		return Value{}
	case base.IsZero():
		return want
	case !f.isKeyed(base) || !f.isKeyed(want):
		if f.same(base, want) && (local.IsZero() || p.meets(d.touched)) {
			return Value{}
		}
		return want
	case !f.sameKind(base, want):
		if !f.replaces(base, want) {
			d.removed = append(d.removed, p)
		}
		return want
	}
	var pairs []node
	findBase := f.finder(base)
	findWanted := f.finder(want)
	findLocal := f.finder(local)
	for _, key := range f.keys(local, want, base) {
		_, under := findBase(key)
		_, wanted := findWanted(key)
		spelt, now := findLocal(key)
		if over := d.of(f.Child(key), p.With(key), under, wanted, now); !over.IsZero() {
			pairs = append(pairs, yamltree.Word(spelt), *over.n)
		}
	}
	if pairs == nil {
		return Value{}
	}
	return valueOf(yamltree.NewMap(pairs...))
}

// overridden appends the paths of the innermost values that local, at p, lays over base.
func (f *Field) overridden(paths []Path, p Path, base, local Value) []Path {
	if !f.isKeyed(local) || !f.isKeyed(base) && (!base.IsZero() || !f.implicit() && len(p) == 1) || f.replaces(base, local) {
		return append(paths, p)
	}
	findBase := f.finder(base)
	findLocal := f.finder(local)
	for _, key := range f.keys(local) {
		_, under := findBase(key)
		_, above := findLocal(key)
		paths = f.Child(key).overridden(paths, p.With(key), under, above)
	}
	return paths
}

// isStructure reports whether a key of an entity is one that no prefab hands down.
func isStructure(key string) bool {
	return slices.ContainsFunc([]string{keyID, keyPrefab, keyOverrides, keyRemove, keyChildren}, func(name string) bool {
		return len(name) == len(key) && strings.EqualFold(name, key)
	})
}
