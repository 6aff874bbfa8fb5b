package scene

import (
	"slices"
)

// matching says which entries of two versions of a scene are the same entity.
type matching struct {
	from, to *version
	// forward and backward give each entry's partner, or none.
	forward, backward []int
	// doubtful marks the older entries that could well have another partner, or have one after all.
	doubtful []bool
	// heirs lists, for a doubtful older entry, the newer ones that it may have become and that
	// count as added.
	heirs map[int][]int
}

// match pairs entities by id, and the others by what they say and where they stand.
func match(from, to *version) *matching {
	m := &matching{
		from:     from,
		to:       to,
		forward:  slices.Repeat([]int{none}, len(from.entries)),
		backward: slices.Repeat([]int{none}, len(to.entries)),
		doubtful: make([]bool, len(from.entries)),
		heirs:    map[int][]int{},
	}
	m.pair(0, 0)
	newer := to.uniqueIDs()
	for id, a := range from.uniqueIDs() {
		if b, ok := newer[id]; ok {
			m.pair(a, b)
		}
	}
	if slices.Contains(m.forward, none) && slices.Contains(m.backward, none) {
		newMatcher(m).run()
	}
	return m
}

// uniqueIDs returns the entry of each id that only one has.
func (v *version) uniqueIDs() map[string]int {
	ids := map[string]int{}
	repeated := []string{""}
	for i := range v.entries {
		id := v.entries[i].id
		if _, taken := ids[id]; taken && id != "" {
			repeated = append(repeated, id)
		}
		ids[id] = i
	}
	for _, id := range repeated {
		delete(ids, id)
	}
	return ids
}

func (m *matching) pair(a, b int) {
	m.forward[a] = b
	m.backward[b] = a
}

// sameParent reports whether an older and a newer entry are in the same list of children.
func (m *matching) sameParent(a, b int) bool {
	older := &m.from.entries[a]
	newer := &m.to.entries[b]
	return a == 0 || m.forward[older.parent] == newer.parent && older.override == newer.override
}

// arrived reports whether a newer entry was added, or has come from another parent.
func (m *matching) arrived(b int) bool {
	return m.backward[b] == none || !m.sameParent(m.backward[b], b)
}

// replaced reports whether an older entry counts as deleted, but may have become one of its new siblings.
func (m *matching) replaced(a int) bool {
	return m.forward[a] == none && slices.ContainsFunc(m.heirs[a], func(b int) bool { return m.sameParent(a, b) })
}

// stayed returns the children of a newer entry that it had before, and which of them are in the
// longest run that has kept its order.
func (m *matching) stayed(parent int) (children []int, inOrder []bool) {
	var before []int
	for _, b := range m.to.entries[parent].children {
		if !m.arrived(b) {
			children = append(children, b)
			before = append(before, m.backward[b])
		}
	}
	return children, longestRising(before)
}

// reordered marks the fewest newer entries that must have moved among their siblings.
func (m *matching) reordered() []bool {
	moved := make([]bool, len(m.backward))
	for parent := range m.backward {
		children, inOrder := m.stayed(parent)
		for i, b := range children {
			moved[b] = !inOrder[i]
		}
	}
	return moved
}
