package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// side names one of the three versions of a merge.
type side int

const (
	inBase side = iota
	inOurs
	inTheirs
)

var bothSides = [2]side{inOurs, inTheirs}

func (s side) other() side { return inOurs + inTheirs - s }

func (s side) String() string { return [...]string{"the base", "ours", "theirs"}[s] }

// member is one entity of a merge: its entry in each version, or none. Member 0 is the file.
type member [3]int

// merger knows which entities three versions have in common, and which of them cannot be combined.
type merger struct {
	options    MergeOptions
	entityKeys *Field
	versions   [3]*version
	// matches pairs each side with the base.
	matches [3]*matching
	// members starts with those of the base, in its order. memberOf gives the member of each entry.
	members  []member
	memberOf [3][]int
	// disputed marks the members that are taken whole from one side, and unordered those whose
	// siblings take the order of one side. disputes says why.
	disputed, unordered map[int]bool
	disputes            []string
	// baseComments holds the comments of the base, once they have been asked for.
	baseComments map[string]bool
}

func newMerger(docs [3]*Document, options MergeOptions) (*merger, error) {
	m := &merger{options: options, entityKeys: options.Schema.entityField(), disputed: map[int]bool{}, unordered: map[int]bool{}}
	for s, d := range docs {
		m.versions[s] = newVersion(d, true)
	}
	for _, s := range bothSides {
		m.matches[s] = match(m.versions[inBase], m.versions[s])
	}
	if err := m.followAnchors(); err != nil {
		return nil, err
	}
	for s, v := range m.versions {
		m.memberOf[s] = slices.Repeat([]int{none}, len(v.entries))
	}
	for b := range m.versions[inBase].entries {
		m.addMember(member{b, m.matches[inOurs].forward[b], m.matches[inTheirs].forward[b]})
	}
	m.addNewMembers()
	m.disputeDoubts()
	return m, nil
}

func (m *merger) addMember(entries member) {
	for s, i := range entries {
		if i != none {
			m.memberOf[s][i] = len(m.members)
		}
	}
	m.members = append(m.members, entries)
}

// entry returns a member's entry in one version, or nil.
func (m *merger) entry(e int, s side) *entry {
	if i := m.members[e][s]; i != none {
		return &m.versions[s].entries[i]
	}
	return nil
}

// position is a list of children: that of a member, or that of one of its overrides.
type position struct {
	parent   int
	override string
}

// position returns where a version has a member. The parent is none if the version lacks it.
func (m *merger) position(e int, s side) position {
	entry := m.entry(e, s)
	if entry == nil || e == 0 {
		return position{parent: none}
	}
	return position{m.memberOf[s][entry.parent], entry.override}
}

// addNewMembers adds the entities that the base lacks. The two sides have added the same entity if
// it has one id and name, or if it has no id and says the same in the same list of children.
func (m *merger) addNewMembers() {
	type identity struct {
		id, name string
		position
		content digest
	}
	var contents [3][]digest
	identify := func(s side, i int) identity {
		entry := &m.versions[s].entries[i]
		if entry.id != "" {
			return identity{id: entry.id, name: entry.name}
		}
		if contents[s] == nil {
			contents[s] = m.versions[s].contents()
		}
		return identity{position: position{m.memberOf[s][entry.parent], entry.override}, content: contents[s][i]}
	}
	ours := map[identity][]int{}
	for o, b := range m.matches[inOurs].backward {
		if b == none {
			key := identify(inOurs, o)
			ours[key] = append(ours[key], len(m.members))
			m.addMember(member{none, o, none})
		}
	}
	for t, b := range m.matches[inTheirs].backward {
		if b != none {
			continue
		}
		key := identify(inTheirs, t)
		if len(ours[key]) == 0 {
			m.addMember(member{none, none, t})
			continue
		}
		e := ours[key][0]
		ours[key] = ours[key][1:]
		m.members[e][inTheirs] = t
		m.memberOf[inTheirs][t] = e
		if !m.sameKeys(e, inOurs, inTheirs) {
			m.dispute("added by both sides, with different values", e)
		}
	}
}

// contents hashes each entry with its descendants.
func (v *version) contents() []digest {
	all := make([]digest, len(v.entries))
	for i := len(all) - 1; i > 0; i-- {
		all[i] = emptyDigest.value(v.entries[i].keys)
		for _, child := range v.entries[i].children {
			all[i] = all[i].with(all[child])
		}
	}
	return all
}

// sameKeys reports whether two versions, which have a member, mean the same by its keys.
func (m *merger) sameKeys(e int, a, b side) bool {
	first := m.entry(e, a).keys
	second := m.entry(e, b).keys
	if prefabOf(first) != "" { // an instance that writes an empty row differs from one that writes none
		return first.Equal(second)
	}
	return m.versions[a].field(e, m.entityKeys).same(first, second)
}

// changed reports whether a side that has a member of the base has edited it, moved it to another
// parent, or given it a child.
func (m *merger) changed(e int, s side) bool {
	return m.position(e, s) != m.position(e, inBase) || !m.sameKeys(e, inBase, s) ||
		slices.ContainsFunc(m.entry(e, s).children, m.matches[s].arrived)
}

// hasNewComment reports whether a line of a member's own text ends in a # and words that the base lacks.
func (m *merger) hasNewComment(e int, s side) bool {
	eachComment := func(text string, visit func(string)) {
		for line := range strings.Lines(text) {
			if _, words, ok := strings.Cut(" "+line, " #"); ok {
				visit(strings.TrimSpace(words))
			}
		}
	}
	if m.baseComments == nil {
		m.baseComments = map[string]bool{}
		eachComment(m.versions[inBase].doc.text(), func(words string) { m.baseComments[words] = true })
	}
	found := false
	text := m.versions[s].doc.at(m.entry(e, s).handle)
	eachComment(text.head+text.tail, func(words string) { found = found || !m.baseComments[words] })
	return found
}

// path returns what messages call a member.
func (m *merger) path(e int) string {
	s := inBase
	for _, candidate := range []side{inTheirs, inOurs} {
		if m.members[e][candidate] != none {
			s = candidate
		}
	}
	return m.versions[s].path(m.members[e][s])
}

// dispute notes a conflict about the first of some members, for which all are taken whole from one side.
func (m *merger) dispute(reason string, members ...int) {
	m.disputes = append(m.disputes, m.path(members[0])+": "+reason)
	for _, e := range members {
		m.disputed[e] = true
	}
}

// disputeDoubts makes a conflict of each entity that one side has worked on, while it is in doubt what
// became of it on the other.
func (m *merger) disputeDoubts() {
	for _, s := range bothSides {
		doubts := m.matches[s]
		if !slices.Contains(doubts.doubtful, true) {
			continue
		}
		worker := s.other()
		shuffled := m.shuffled(worker)
		for e, doubtful := range doubts.doubtful {
			if !doubtful || m.disputed[e] || !shuffled[e] && !m.workedOn(e, worker) {
				continue
			}
			m.unordered[e] = shuffled[e]
			reason := fmt.Sprintf("changed in %s, but it has no id to tell what became of it in %s", worker, s)
			m.dispute(reason, m.dependants(e)...)
		}
	}
}

// workedOn reports whether it matters to a side's work which entity a member is on the other side.
func (m *merger) workedOn(e int, s side) bool {
	if m.entry(e, s) == nil {
		return true
	}
	if m.entry(e, s.other()) != nil && m.position(e, inOurs) == m.position(e, inTheirs) && m.sameKeys(e, inOurs, inTheirs) &&
		!m.sameKeys(e, inBase, s) && !slices.ContainsFunc(m.entry(e, s).children, m.matches[s].arrived) {
		return false // both have made the same change
	}
	return m.matches[s].doubtful[e] || m.changed(e, s)
}

// shuffled marks the members of the base whose place among their siblings matters to a side's work:
// it has moved them there, or has put an entity where the other side's doubts could misplace it.
func (m *merger) shuffled(s side) []bool {
	pairs := m.matches[s]
	doubts := m.matches[s.other()]
	moved := pairs.reordered()
	marks := make([]bool, len(doubts.doubtful))
	for _, parent := range m.versions[s].entries {
		last := 0 // the base's entry for the latest sibling that has kept its place
		interrupted := false
		reordered := slices.ContainsFunc(parent.children, func(child int) bool { return moved[child] })
		for i, child := range parent.children {
			b := pairs.backward[child]
			if !moved[child] && !pairs.arrived(child) {
				between := doubts.doubtful[last] && doubts.doubtful[b]
				marks[last] = marks[last] || interrupted && between
				marks[b] = marks[b] || interrupted && between || (interrupted || reordered) && doubts.replaced(b)
				last = b
				interrupted = false
				continue
			}
			interrupted = true
			marks[last] = marks[last] || doubts.replaced(last)
			if !moved[child] {
				continue
			}
			marks[b] = true
			// Of two neighbours that have changed places, either may be the one that was moved.
			for _, by := range []int{-1, 1} {
				if i+by >= 0 && i+by < len(parent.children) && !pairs.arrived(parent.children[i+by]) {
					neighbour := pairs.backward[parent.children[i+by]]
					marks[neighbour] = marks[neighbour] || (neighbour < b) == (by > 0)
				}
			}
		}
	}
	return marks
}

// dependants returns a member of the base, the children that either side has given it, and the added
// entities that it may have become.
func (m *merger) dependants(e int) []int {
	all := []int{e}
	for _, s := range bothSides {
		for _, heir := range m.matches[s].heirs[e] {
			all = append(all, m.memberOf[s][heir])
		}
		if m.entry(e, s) == nil {
			continue
		}
		for _, child := range m.entry(e, s).children {
			if m.matches[s].arrived(child) {
				all = append(all, m.memberOf[s][child])
			}
		}
	}
	return all
}

// spansLines reports whether the base writes a value on several lines, so that git would merge those.
func (m *merger) spansLines(v Value) bool {
	n := v.node()
	text := m.versions[inBase].doc.text()
	return n.Style == yamltree.Block || int(n.End) <= len(text) && strings.Contains(text[n.Start:n.End], "\n")
}
