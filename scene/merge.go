package scene

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Merge combines two versions of a scene that were both made from base. It keeps the text of
// ours, and brings in the values, moves, entities and comments of theirs; where both add at one
// place, ours come first.
//
// If there are conflicts, it describes each, and the result has git's markers around the lines
// that they concern. Taking the same side throughout always gives a scene. Should a version be
// unreadable, every line in which ours and theirs differ counts as a conflict.
func Merge(base, ours, theirs []byte, schema *Schema) (merged []byte, conflicts []string) {
	switch {
	case bytes.Equal(base, ours):
		return theirs, nil
	case bytes.Equal(base, theirs), bytes.Equal(ours, theirs):
		return ours, nil
	}
	sides, conflicts, err := mergeSides(base, ours, theirs, schema)
	_, encoding, _ := yamltree.Decode(ours)
	if err != nil {
		conflicts = []string{"the versions can only be compared line by line: " + err.Error()}
		for i, data := range [][]byte{ours, theirs} {
			var fault *yamltree.Fault
			sides[i], _, fault = yamltree.Decode(data)
			if fault != nil {
				sides[i] = string(data)
			}
		}
	}
	if sides[0] == sides[1] {
		conflicts = nil
	}
	return encoding.Encode(markConflicts(sides[0], sides[1])), conflicts
}

// mergeSides returns the merged text with every conflict settled for us, and for them.
func mergeSides(baseData, ourData, theirData []byte, schema *Schema) (sides [2]string, conflicts []string, err error) {
	base, errBase := Parse("base", baseData, schema)
	ours, errOurs := Parse("ours", ourData, schema)
	theirs, errTheirs := Parse("theirs", theirData, schema)
	if err := errors.Join(errBase, errOurs, errTheirs); err != nil {
		return sides, nil, err
	}
	toOurs := match(base, ours)
	toTheirs := match(base, theirs)
	for i := range sides {
		m := merger{base: base, ours: toOurs, theirs: toTheirs, yield: i == 1, result: ours.Clone(), placed: map[Handle]Handle{}}
		if _, err := m.result.Apply(m.run); err != nil {
			return sides, nil, err
		}
		sides[i], err = m.withComments()
		if err != nil {
			return sides, nil, err
		}
		if i == 0 && m.conflicts == nil {
			return [2]string{sides[0], sides[0]}, nil, nil
		} else if i == 0 {
			conflicts = m.conflicts
		}
	}
	return sides, conflicts, nil
}

// merger brings their changes into a copy of ours, whose handles are therefore ours.
type merger struct {
	base         *Document
	ours, theirs *matching
	// yield settles conflicts for them.
	yield     bool
	result    *Document
	tx        *Tx
	conflicts []string
	// placed gives the entity of the result for each of theirs that has one.
	placed map[Handle]Handle
}

// conflict notes one, and reports whether to take their side.
func (m *merger) conflict(format string, args ...any) bool {
	m.conflicts = append(m.conflicts, fmt.Sprintf(format, args...))
	return m.yield
}

func (m *merger) run(tx *Tx) error {
	theirs := m.theirs.to
	m.tx = tx
	for b, t := range m.theirs.forward {
		if o, kept := m.ours.forward[b]; kept {
			m.placed[t] = o
		}
	}
	for _, b := range slices.AppendSeq([]Handle{Root}, m.base.All()) {
		if err := m.order(b); err != nil {
			return err
		}
	}
	for t := range theirs.All() {
		if err := m.arrange(t); err != nil {
			return err
		}
	}
	for b := range m.base.All() {
		if err := m.remove(b); err != nil {
			return err
		}
	}
	for _, t := range slices.AppendSeq([]Handle{Root}, theirs.All()) {
		b, inBase := m.theirs.backward[t]
		if o, kept := m.ours.forward[b]; inBase && kept && m.result.Has(o) {
			if err := m.mergeValues(b, o, t); err != nil {
				return err
			}
		}
	}
	return m.checkIDs()
}

// arrange gives one of their entities its place in the result.
func (m *merger) arrange(t Handle) error {
	b := m.theirs.backward[t]
	theirs := m.theirs.to
	h, there := m.placed[t]
	parent, parentThere := m.placed[theirs.Parent(t)]
	switch o := m.ours.forward[b]; {
	case !parentThere: // we deleted it, which is a conflict of its own if that matters
	case !there && b == Root:
		return m.add(t, parent)
	case !there:
		if touched(m.theirs, m.ours, t) && m.conflict("%s: deleted in ours, changed in theirs", theirs.Path(t)) {
			return m.add(t, parent)
		}
	case b == Root || o == Root, !m.theirs.reparented(t), m.result.Parent(h) == parent:
	case m.result.Contains(h, parent):
		if m.conflict("%s: each side moved one entity into the other", theirs.Path(t)) {
			return m.follow(t)
		}
	case !m.ours.reparented(o), m.conflict("%s: moved to different places", theirs.Path(t)):
		return m.tx.Move(h, parent, m.position(t, h))
	}
	return nil
}

// follow puts one of their entities and its ancestors where they have them.
func (m *merger) follow(t Handle) error {
	if t == Root {
		return nil
	}
	above := m.theirs.to.Parent(t)
	if err := m.follow(above); err != nil || m.result.Parent(m.placed[t]) == m.placed[above] {
		return err
	}
	return m.tx.Move(m.placed[t], m.placed[above], m.position(t, m.placed[t]))
}

// position returns where among its siblings in the result, not counting self, one of their entities
// belongs: after the nearest that precedes it in theirs, and after what we added there.
func (m *merger) position(t, self Handle) int {
	theirs := m.theirs.to
	siblings := slices.DeleteFunc(slices.Clone(m.result.Children(m.placed[theirs.Parent(t)])), func(h Handle) bool { return h == self })
	at := 0
	for i := theirs.Index(t) - 1; i >= 0 && at == 0; i-- {
		if h, ok := m.placed[theirs.Children(theirs.Parent(t))[i]]; ok {
			at = slices.Index(siblings, h) + 1
		}
	}
	for at < len(siblings) && m.ours.to.Has(siblings[at]) && (m.ours.backward[siblings[at]] == Root || m.ours.reparented(siblings[at])) {
		at++
	}
	return at
}

// add copies one of their subtrees, without the entities in it that the result has already.
func (m *merger) add(t, parent Handle) error {
	theirs := m.theirs.to
	if twin := m.twin(t, parent); twin != Root {
		m.adopt(t, twin)
		return nil
	}
	text, err := theirs.Copy(t)
	if err != nil {
		return err
	}
	items, err := parseItems(text)
	if err != nil {
		return err
	}
	added, err := m.tx.insertAsIs(parent, m.position(t, Root), items, nil)
	if err != nil {
		return err
	}
	for _, copied := range m.adopt(t, added[0]) {
		if err := m.tx.Delete(copied); err != nil {
			return err
		}
	}
	return nil
}

// adopt records h, and its descendants, as the copies of t and its own. It returns those that
// are not wanted, since their originals are placed elsewhere.
func (m *merger) adopt(t, h Handle) (surplus []Handle) {
	if _, there := m.placed[t]; there {
		return []Handle{h}
	}
	m.placed[t] = h
	for i, child := range m.theirs.to.Children(t) {
		surplus = append(surplus, m.adopt(child, m.result.Children(h)[i])...)
	}
	return surplus
}

// twin returns the entity that we added under parent just as they added t, or Root.
func (m *merger) twin(t, parent Handle) Handle {
	for _, h := range m.ours.to.Children(parent) {
		if m.ours.backward[h] != Root || m.ours.to.Name(h) != m.theirs.to.Name(t) || !m.result.Has(h) {
			continue
		}
		if _, same := m.result.sameAs(h, m.theirs.to, t); same && !slices.ContainsFunc(m.theirs.to.Children(m.theirs.to.Parent(t)), func(s Handle) bool { return m.placed[s] == h }) {
			return h
		}
	}
	return Root
}

// touched reports whether a side has put work into an entity, or below it, that would be lost
// with what the other side has deleted.
func touched(side, other *matching, h Handle) bool {
	b := side.backward[h]
	if b == Root || side.reparented(h) {
		return true
	}
	if other.forward[b] != Root {
		return false // the other side has moved it out of harm's way
	}
	return !side.to.schema.ownField(h).same(side.from.own(b), side.to.own(h)) || hasNewComment(side, h) ||
		slices.ContainsFunc(side.to.Children(h), func(child Handle) bool { return touched(side, other, child) })
}

// hasNewComment reports whether a line of an entity's own text ends in a # and words that the base lacks.
func hasNewComment(side *matching, h Handle) bool {
	for line := range strings.Lines(side.to.at(h).head + side.to.at(h).tail) {
		if _, words, ok := strings.Cut(" "+line, " #"); ok && !strings.Contains(side.from.text(), "#"+strings.TrimSpace(words)) {
			return true
		}
	}
	return false
}

// remove deletes an entity of the base that they have deleted.
func (m *merger) remove(b Handle) error {
	o := m.ours.forward[b]
	if m.theirs.forward[b] != Root || o == Root || !m.result.Has(o) {
		return nil
	}
	if above := m.ours.backward[m.result.Parent(o)]; above != Root && m.theirs.forward[above] == Root {
		return nil // it shares its parent's fate
	}
	if (touched(m.ours, m.theirs, o) || m.shelters(o)) && !m.conflict("%s: changed in ours, deleted in theirs", m.result.Path(o)) {
		return nil
	}
	return m.tx.Delete(o)
}

// shelters reports whether an entity of the result holds one that they have kept.
func (m *merger) shelters(o Handle) bool {
	for h := range m.result.Descendants(o) {
		if !m.ours.to.Has(h) || m.ours.backward[h] != Root && m.theirs.forward[m.ours.backward[h]] != Root {
			return true
		}
	}
	return false
}

// checkIDs settles an id that the two sides have given to different entities.
func (m *merger) checkIDs() error {
	for t := range m.theirs.to.All() {
		h := m.placed[t]
		id := m.theirs.to.ID(t)
		if id == "" || m.result.ID(h) != id || m.ours.to.ID(h) == id || !m.ours.to.idTaken(id) || !m.result.idTaken(id) || m.result.ids[id] < 2 {
			continue
		}
		rival, _ := m.ours.to.ByID(id)
		if m.conflict("the id %q is on %s in ours, and on %s in theirs", id, m.ours.to.Path(rival), m.theirs.to.Path(t)) {
			h = rival
		}
		if err := m.tx.force(h, keyID, Value{}); err != nil {
			return err
		}
	}
	return nil
}
