package scene

import (
	"cmp"
	"slices"
)

// maxCompared bounds the siblings whose two new orders are combined, which takes quadratic time.
const maxCompared = 5000

// order merges the order of those children of an entity of the base that both sides have left
// there. Each two keep the order that either side has given them; if that cannot hold for all at
// once, it is a conflict.
func (m *merger) order(parent Handle) error {
	stayed := slices.DeleteFunc(slices.Clone(m.base.Children(parent)), func(b Handle) bool {
		o := m.ours.forward[b]
		t := m.theirs.forward[b]
		return o == Root || t == Root || m.ours.reparented(o) || m.theirs.reparented(t)
	})
	// All three versions have just been read, so their handles count in their order.
	inOurs := func(a, b Handle) int { return cmp.Compare(m.ours.forward[a], m.ours.forward[b]) }
	inTheirs := func(a, b Handle) int { return cmp.Compare(m.theirs.forward[a], m.theirs.forward[b]) }
	inBoth := func(a, b Handle) int {
		if inTheirs(a, b) != cmp.Compare(a, b) {
			return inTheirs(a, b)
		}
		return inOurs(a, b)
	}
	if slices.IsSortedFunc(stayed, inTheirs) {
		return nil
	}
	wanted := slices.SortedFunc(slices.Values(stayed), inTheirs)
	if !slices.IsSortedFunc(stayed, inOurs) {
		if both := slices.SortedFunc(slices.Values(stayed), inBoth); len(both) <= maxCompared && holdsForEachTwo(both, inBoth) {
			wanted = both
		} else if !m.conflict("%s: its children are in two new orders", cmp.Or(m.base.Path(parent), "the scene")) {
			return nil
		}
	}
	for i, b := range wanted {
		wanted[i] = m.ours.forward[b]
	}
	return m.reorder(wanted)
}

func holdsForEachTwo(entities []Handle, compare func(a, b Handle) int) bool {
	for i, b := range entities {
		if slices.ContainsFunc(entities[:i], func(a Handle) bool { return compare(a, b) > 0 }) {
			return false
		}
	}
	return true
}

// reorder puts some siblings of the result into an order, with the fewest moves.
func (m *merger) reorder(wanted []Handle) error {
	parent := m.result.Parent(wanted[0])
	places := placesOf(wanted)
	for _, h := range outOfOrder(wanted, func(h Handle) int { return int(h) }) {
		at := 0
		if i := places[h]; i > 0 {
			at = m.result.Index(wanted[i-1])
			if at < m.result.Index(h) {
				at++
			}
		}
		if err := m.tx.Move(h, parent, at); err != nil {
			return err
		}
	}
	return nil
}
