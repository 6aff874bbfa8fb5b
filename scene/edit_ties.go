package scene

import (
	"slices"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// tiesOf returns the ties of an entity's own text. bounds are those of its children, as cut gives them.
func tiesOf(tree *yamltree.Tree, n *node, top bool, bounds []int, hasText bool) *yamltree.Ties {
	if !tree.Entangled || !hasText {
		return nil
	}
	_, list := childList(n, top)
	return tree.Ties(n, list, len(bounds) > 0 && bounds[len(bounds)-1] > 0)
}

// tieIndex lists the entities that define each anchor, and those that use it.
type tieIndex struct{ definers, users entitiesByName }

type entitiesByName map[string]map[Handle]bool

func (d *Document) tieIndex() *tieIndex {
	if d.tied == nil {
		d.tied = &tieIndex{entitiesByName{}, entitiesByName{}}
		for h := range d.entities {
			d.tied.replace(Handle(h), nil, d.entities[h].ties)
		}
	}
	return d.tied
}

func (d *Document) hasAnchors() bool { return len(d.tieIndex().definers) > 0 }

// replace notes that an entity has other ties. The index, and either ties, may be nil.
func (index *tieIndex) replace(h Handle, old, now *yamltree.Ties) {
	if index == nil || old == now {
		return
	}
	if old != nil {
		index.definers.remove(h, old.Anchors)
		index.users.remove(h, old.Aliases)
	}
	if now != nil {
		index.definers.add(h, now.Anchors)
		index.users.add(h, now.Aliases)
	}
}

func (m entitiesByName) add(h Handle, names []string) {
	for _, name := range names {
		if m[name] == nil {
			m[name] = map[Handle]bool{}
		}
		m[name][h] = true
	}
}

func (m entitiesByName) remove(h Handle, names []string) {
	for _, name := range names {
		delete(m[name], h)
		if len(m[name]) == 0 {
			delete(m, name)
		}
	}
}

// showsWhole reports whether h cannot be shown without all its descendants: they were asked for, an
// anchor's value holds them, or they come from an alias.
func (x *excerpt) showsWhole(h Handle) bool {
	e := x.d.at(h)
	return x.whole[h] || e.ties != nil && e.ties.Encloses || len(e.children) > 0 && x.d.at(e.children[0]).head == ""
}

// showTies asks for what the shown entities need in order to mean the same as in the whole text, and
// for the aliases that an edit may have to hand an anchor on to. It reports whether there may be any.
func (x *excerpt) showTies() bool {
	c := tieCloser{excerpt: x, seen: map[Handle]bool{}, names: map[string]bool{}}
	for _, h := range x.edited {
		c.includeHeirs(h, h)
	}
	for _, top := range x.removed {
		for _, h := range x.d.subtree(top) {
			c.includeHeirs(h, top)
		}
	}
	for _, h := range x.tied {
		if x.d.at(h).ties.Encloses && c.holdsEdit(h) {
			c.includeHeirs(h, h)
		}
		c.include(h)
	}
	return len(c.seen) > 0
}

// tieCloser adds entities to an excerpt, with all that those need in turn.
type tieCloser struct {
	*excerpt
	seen map[Handle]bool
	// names holds the anchors whose definitions have been added.
	names map[string]bool
}

func (c *tieCloser) holdsEdit(h Handle) bool {
	return slices.ContainsFunc(slices.Concat(c.edited, c.removed, c.opened), func(inner Handle) bool { return c.d.Contains(h, inner) })
}

func (c *tieCloser) include(h Handle) {
	if c.seen[h] {
		return
	}
	c.seen[h] = true
	e := c.d.at(h)
	if h != Root {
		c.wanted[e.parent] = append(c.wanted[e.parent], c.d.Index(h))
		c.include(e.parent)
	}
	if c.showsWhole(h) {
		for inner := range c.d.Descendants(h) {
			c.include(inner)
		}
	} else if len(e.children) > 0 {
		c.include(e.children[len(e.children)-1])
	}
	if e.ties == nil {
		return
	}
	for _, name := range e.ties.Aliases {
		c.includeDefiners(name)
	}
	if e.ties.KeepsBlankLines { // those belong to the text of its first child, or of whatever comes next
		c.includeFirst(h, h, func(Handle) bool { return true })
	}
}

func (c *tieCloser) includeDefiners(name string) {
	if !c.names[name] {
		c.names[name] = true
		for definer := range c.ties().definers[name] {
			c.include(definer)
		}
	}
}

// includeHeirs adds an entity with anchors, which is in the subtree of top, and the aliases that may get those.
func (c *tieCloser) includeHeirs(h, top Handle) {
	const few = 8
	ties := c.d.at(h).ties
	if ties == nil {
		return
	}
	for _, name := range ties.Anchors {
		c.includeDefiners(name)
		users := c.ties().users[name]
		if len(users) > few && len(c.ties().definers[name]) == 1 {
			c.includeFirst(h, top, func(user Handle) bool { return users[user] })
			continue
		}
		for user := range users {
			c.include(user)
		}
	}
}

// includeFirst adds the first descendant of h that passes a test, and the first entity after the subtree of top that does.
func (c *tieCloser) includeFirst(h, top Handle, passes func(Handle) bool) {
	search := func(candidate Handle) bool {
		if passes(candidate) {
			c.include(candidate)
		}
		return !passes(candidate)
	}
	c.d.descend(h, search)
	for ; top != Root; top = c.d.Parent(top) {
		for _, sibling := range c.d.at(c.d.Parent(top)).children[c.d.Index(top)+1:] {
			if !search(sibling) || !c.d.descend(sibling, search) {
				return
			}
		}
	}
}
