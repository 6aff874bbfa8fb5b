package yamltree

import "strings"

// Forest is the size of a list of entities, with all that is below them.
type Forest struct {
	Entities, Levels int32
	// Surplus is the offset of an entity by which there are too many, or 0. Deepest is that of
	// one on the last level.
	Surplus, Deepest int32
}

// add counts an entity at the given offset, and its children.
func (f *Forest) add(at int, children Forest, most int32) {
	f.Entities += 1 + children.Entities
	if f.Surplus == 0 && f.Entities > most {
		f.Surplus = children.Surplus
		if f.Surplus == 0 {
			f.Surplus = int32(at)
		}
	}
	if children.Levels >= f.Levels {
		f.Levels = children.Levels + 1
		f.Deepest = children.Deepest
		if children.Levels == 0 {
			f.Deepest = int32(at)
		}
	}
}

// tally is all that a census keeps of a node. It does not depend on where the node stands,
// so an alias can take it over.
type tally struct {
	kind Kind
	// merge marks the key <<.
	merge bool
	// unsure says that text is not known, or that several spellings compete for it.
	unsure bool
	values int32
	// text is the text of a scalar. For a map, or a list of maps to merge, it is how they spell the
	// key of their children, if they have it.
	text string
	// children is what that key holds, and items is a list taken as one of entities.
	children, items Forest
}

// offer gives t a key of children. A map's own key beats a merged one, and otherwise the first wins.
func (t *tally) offer(key string, children Forest, own bool) {
	t.unsure = t.unsure || t.text != "" && t.text != key
	if own || t.text == "" {
		t.text = key
		t.children = children
	}
}

// inherit merges the map, or list of maps, from into t.
func (t *tally) inherit(from *tally) {
	t.unsure = t.unsure || from.unsure
	if from.kind >= List && from.text != "" {
		t.offer(from.text, from.children, false)
	}
}

// below returns the children that the node is sure to have, if it is an entity.
func (t *tally) below() Forest {
	if t.kind != Map || t.unsure {
		return Forest{}
	}
	return t.children
}

// spells reports whether t is a key that reads as name.
func (t *tally) spells(name string) bool {
	return t.kind == Scalar && len(t.text) == len(name) && strings.EqualFold(t.text, name)
}
