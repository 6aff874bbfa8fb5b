package scene

import (
	"fmt"
	"slices"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// followAnchors gives each side the changes that the other has made to the values of anchors, so that
// an alias which one side has added follows them.
func (m *merger) followAnchors() error {
	var trees [3]*yamltree.Tree
	var anchors [3]map[string]yamltree.Anchor
	for s, v := range m.versions {
		if !v.doc.hasAnchors() {
			return nil
		}
		var err error
		trees[s], err = yamltree.Parse(v.doc.text())
		if err != nil {
			return err
		}
		anchors[s] = trees[s].Anchors()
	}
	for _, s := range bothSides {
		values := map[string]*node{}
		newAliases := false
		for name, base := range anchors[inBase] {
			t := trio{{base.Node}, {anchors[inOurs][name].Node}, {anchors[inTheirs][name].Node}}
			if slices.ContainsFunc(t[:], Value.IsZero) || t[inBase].Equal(t[s.other()]) || !m.keepsAnchor(s.other(), name) {
				continue
			}
			aliased := anchors[s][name].Aliases > base.Aliases
			if merged, ok := mergeUntyped(t); ok && !merged.Equal(t[s]) && (aliased || !holdsEntities(base.Node) && !holdsEntities(merged.n)) {
				values[name] = merged.n
			}
			newAliases = newAliases || aliased
		}
		if len(values) == 0 {
			continue
		}
		if err := m.redefine(s, trees[s], values); err != nil && newAliases {
			return fmt.Errorf("%s has changed an anchor to which %s has added an alias: %w", s.other(), s, err)
		}
	}
	return nil
}

// keepsAnchor reports whether a side defines an anchor in the same entity as the base. An edit of one
// entity hands its anchor on to another, and what then happens to that one is no change of the shared value.
func (m *merger) keepsAnchor(s side, name string) bool {
	for before := range m.versions[inBase].doc.tieIndex().definers[name] {
		partner := m.matches[s].forward[m.versions[inBase].written[before]]
		return partner != none && m.versions[s].doc.tieIndex().definers[name][m.versions[s].entries[partner].handle]
	}
	return false
}

// holdsEntities reports whether a value may be a list of entities, or an entity with children.
func holdsEntities(n *node) bool {
	return len(childNodes(n, false)) > 0 || n.Kind == yamltree.List && len(n.Items) > 0 && n.Items[0].Kind == yamltree.Map
}

// mergeUntyped merges three values that have no description. It reports false for a conflict.
func mergeUntyped(t trio) (merged Value, ok bool) {
	var f *Field
	switch {
	case t[inBase].Equal(t[inTheirs]), t[inOurs].Equal(t[inTheirs]):
		return t[inOurs], true
	case t[inBase].Equal(t[inOurs]):
		return t[inTheirs], true
	case !f.areMaps(t):
		return Value{}, false
	}
	merged = Map()
	for _, key := range f.keys(t[inOurs], t[inTheirs]) {
		value, ok := mergeUntyped(t.at(f, key))
		if !ok {
			return Value{}, false
		}
		merged = merged.With(key, value)
	}
	return merged, true
}

// redefine gives the anchors of one side new values.
func (m *merger) redefine(s side, tree *yamltree.Tree, values map[string]*node) error {
	tree, err := tree.Redefine(values)
	if err != nil {
		return err
	}
	old := m.versions[s]
	d, err := Parse(old.doc.name, []byte(tree.Src), old.doc.schema)
	if err != nil {
		return err
	}
	fresh := newVersion(d, true)
	m.versions[s] = fresh
	if !slices.EqualFunc(old.entries, fresh.entries, func(a, b entry) bool { return a.parent == b.parent && a.handle == b.handle }) {
		m.matches[s] = match(m.versions[inBase], fresh) // an anchor holds entities
		return nil
	}
	// What this side has left alone still counts as unchanged, since the other may have done more to it.
	m.matches[s].to = fresh
	for i, b := range m.matches[s].backward {
		keys := &fresh.entries[i].keys
		if b == none || keys.Equal(old.entries[i].keys) {
			continue
		}
		f := fresh.field(i, m.entityKeys)
		for _, key := range f.keys(*keys, old.entries[i].keys) {
			spelt, _ := f.part(*keys, key)
			if _, written := f.part(old.entries[i].keys, key); written.Equal(f.at(m.versions[inBase].entries[b].keys, Path{key})) {
				*keys = keys.With(spelt, written)
			}
		}
	}
	return nil
}
