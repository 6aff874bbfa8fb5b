package scene

import (
	"cmp"
	"slices"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// layer is the keys that a file writes for one entity, which in an instance lie over those of a prefab.
type layer struct {
	keys trio
	// depth is the length of the path to the keys.
	depth int
	// inherits says that there is a prefab. inherited is its keys, or absent if they are not known.
	inherits  bool
	inherited Value
}

// effective returns what a version means at a path of the layer, and whether that is known.
func (v *valueMerger) effective(keys Value, p Path) (Value, bool) {
	if v.layer.inherits {
		keys = v.entityKeys.inherit(v.layer.inherited, keys)
	}
	return v.entityKeys.at(keys, p[v.layer.depth:]), !v.layer.inherits || !v.layer.inherited.IsZero()
}

// mergeEntity merges the keys of an entity that all three versions have.
func (v *valueMerger) mergeEntity(t trio) Value {
	if !v.entityKeys.areMaps(t) {
		return v.mergeValue(nil, nil, t)
	}
	names := [3]string{prefabOf(t[inBase]), prefabOf(t[inOurs]), prefabOf(t[inTheirs])}
	if names == [3]string{} {
		v.layer = layer{keys: t}
		return v.mergeLayer(nil, nil)
	}
	for _, s := range bothSides {
		if names[s] == names[inBase] || names[s] == names[s.other()] {
			continue
		}
		// With a prefab gained or lost, the same keys mean something else.
		if (names[s] == "" || names[inBase] == "") && !v.onlyPlaces(t[inBase], t[s.other()]) {
			return v.choose(t, "made into an instance or unpacked in %s, and changed in %s", s, s.other())
		}
		overrides := t.at(v.entityKeys, keyOverrides)
		if v.prefab(names[s]) == nil && !overrides[inBase].Equal(overrides[s.other()]) {
			return v.choose(t, "given another prefab in %s, and other overrides in %s", s, s.other())
		}
	}
	var source *prefab
	if names[inOurs] == names[inBase] && names[inTheirs] == names[inBase] {
		source = v.prefab(names[inBase])
	}
	v.layer = layer{keys: t, inherits: true}
	if source != nil {
		root := source.root()
		v.layer.inherited = v.entityKeys.inherit(source.own[root], v.entityKeys.at(t[inBase], Path{keyOverrides, source.keys[root]}))
	}
	return v.mergeLayer(nil, source)
}

// onlyPlaces reports whether an entity's keys differ at most in what says which instance it is, and where.
func (v *valueMerger) onlyPlaces(before, after Value) bool {
	only := true
	v.entityKeys.compare(nil, before, after, func(p Path, _, _ Value) {
		only = only && (p[0] == keyID || slices.ContainsFunc(ownToInstance, func(own Path) bool { return slices.Equal(own, p) }))
	})
	return only
}

// prefab returns a prefab that can be read, or nil.
func (m *merger) prefab(name string) *prefab {
	if m.options.Prefabs == nil || name == "" {
		return nil
	}
	f := m.options.Prefabs.get(name)
	if f.err != nil {
		return nil
	}
	f.ready(m.options.Prefabs)
	return f
}

// mergeLayer merges v.layer, which is at p. source is the prefab that its overrides reach into, or nil.
func (v *valueMerger) mergeLayer(p Path, source *prefab) Value {
	t := v.layer.keys
	if removed, s := v.removalClash(); removed != nil {
		return v.choose(t, "%s is removed or brought back in %s, and changed in %s", p.With(removed...), s, s.other())
	}
	return v.mergeMap(p, v.entityKeys, t, func(at Path, f *Field, values trio) Value {
		switch key := at[len(at)-1]; {
		case values[inBase].Equal(values[inTheirs]):
			return values[inOurs]
		case key == keyRemove && isList(values[inOurs]) && isList(values[inTheirs]):
			return mergeSet(values)
		case key == keyOverrides && len(p) == 0 && f.areMaps(values):
			return v.mergeMap(at, f, values, func(at Path, _ *Field, override trio) Value { return v.mergeOverride(at, override, source) })
		}
		return v.mergeInherited(at, f, values)
	})
}

func isList(v Value) bool { return v.IsNull() || v.n.Kind == yamltree.List }

// mergeInherited is mergeComponent where a version that leaves out a prefab's component only overrides none of it.
func (v *valueMerger) mergeInherited(p Path, f *Field, t trio) Value {
	reverted := !t[inBase].IsZero() && t[inOurs].IsZero() != t[inTheirs].IsZero()
	if !reverted || !f.isKeyed(v.entityKeys.at(v.layer.inherited, p[v.layer.depth:])) {
		return v.mergeComponent(p, f, t)
	}
	for s := range t {
		t[s] = cmp.Or(t[s], Map())
	}
	if merged := v.mergeComponent(p, f, t); !merged.Equal(Map()) {
		return merged
	}
	return Value{}
}

func (v *valueMerger) mergeOverride(p Path, t trio, source *prefab) Value {
	if t[inBase].Equal(t[inTheirs]) || !v.entityKeys.areMaps(t) {
		return v.mergeValue(p, v.entityKeys, t)
	}
	inner := &valueMerger{plan: v.plan, member: v.member, layer: layer{keys: t, depth: len(p), inherits: true}}
	if source != nil {
		if twin, ok := source.entity(p[len(p)-1]); ok {
			inner.layer.inherited = source.own[twin]
		}
	}
	return inner.mergeLayer(p, nil)
}

// removalClash returns a path that one side has put on the layer's list of removals, or taken off it,
// while the other has changed the value there. It returns that first side too.
func (v *valueMerger) removalClash() (Path, side) {
	t := v.layer.keys
	var removals [3]map[string]bool
	var all []Path
	for s := range t {
		removals[s] = map[string]bool{}
		for _, p := range v.entityKeys.removals(v.entityKeys.overlay(v.layer.inherited, t[inBase]), t[s]) {
			removals[s][p.String()] = true
			all = append(all, p)
		}
	}
	for _, p := range all {
		values := t.at(v.entityKeys, p...)
		for _, s := range bothSides {
			key := p.String()
			if removals[s][key] != removals[inBase][key] && removals[s][key] != removals[s.other()][key] && !values[inBase].Equal(values[s.other()]) {
				return p, s
			}
		}
	}
	return nil, inBase
}
