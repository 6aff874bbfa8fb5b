package scene

import (
	"cmp"
	"slices"
	"sort"
)

// orderChildren sorts the children that the plan has given an entity.
func (p *plan) orderChildren(parent int) {
	children := p.nodes[parent].children
	if len(children) < 2 {
		return
	}
	var stayed []int
	for _, child := range children {
		if p.hasPlace(child, inBase) && p.hasPlace(child, inOurs) && p.hasPlace(child, inTheirs) {
			stayed = append(stayed, child)
		}
	}
	order := p.mergeOrders(parent, stayed)
	if len(order) < len(children) {
		first := inOurs
		if p.arriveApart(children) {
			p.conflict(parent, "its children are in two new orders")
			first = p.winner
		}
		order = p.weave(order, children, first)
		order = p.weave(order, children, first.other())
	}
	// The entities of overrides come first, as they do in a version.
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Compare(cmp.Or(p.nodes[a].override, lastOverride), cmp.Or(p.nodes[b].override, lastOverride))
	})
	p.nodes[parent].children = order
}

// lastOverride sorts after every key, since no UTF-8 has this byte.
const lastOverride = "\xff"

// in returns the comparison of entities by their order in one version.
func (m *merger) in(s side) func(a, b int) int {
	return func(a, b int) int { return cmp.Compare(m.members[a][s], m.members[b][s]) }
}

// mergeOrders sorts siblings that all three versions have. Each two take the order that either side
// has given them; if that cannot hold for all at once, it is a conflict.
func (p *plan) mergeOrders(parent int, stayed []int) []int {
	sorted := func(compare func(a, b int) int) []int { return slices.SortedFunc(slices.Values(stayed), compare) }
	base := sorted(p.in(inBase))
	ours := sorted(p.in(inOurs))
	theirs := sorted(p.in(inTheirs))
	switch {
	case slices.Equal(ours, theirs):
		return ours
	case slices.ContainsFunc(stayed, func(e int) bool { return p.unordered[e] }):
		return sorted(p.in(p.winner))
	case slices.Equal(base, theirs):
		return ours
	case slices.Equal(base, ours):
		return theirs
	}
	both := sorted(func(a, b int) int {
		if order := p.in(inTheirs)(a, b); order != p.in(inBase)(a, b) {
			return order
		}
		return p.in(inOurs)(a, b)
	})
	// The result must have swapped the pairs that either side has, and no others.
	byUs := swaps(base, ours)
	byThem := swaps(base, theirs)
	all := swaps(base, both)
	if all == byUs+swaps(ours, both) && all == byThem+swaps(theirs, both) && 2*all == byUs+byThem+swaps(ours, theirs) {
		return both
	}
	p.conflict(parent, "its children are in two new orders")
	return sorted(p.in(p.winner))
}

// arriveApart reports whether both sides have moved an entity in among these siblings, but to different places.
func (p *plan) arriveApart(children []int) bool {
	shared := slices.DeleteFunc(slices.Clone(children), func(e int) bool { return !p.hasPlace(e, inOurs) || !p.hasPlace(e, inTheirs) })
	theirs := slices.SortedFunc(slices.Values(shared), p.in(inTheirs))
	slices.SortFunc(shared, p.in(inOurs))
	for i, e := range shared {
		if p.members[e][inBase] != none && !p.hasPlace(e, inBase) && theirs[i] != e {
			return true
		}
	}
	return false
}

// weave adds to order the children that one side has put there. Each goes after the siblings that
// precede it on that side, and after what the other side has put in the same place.
func (p *plan) weave(order, children []int, s side) []int {
	places := placesOf(order)
	list := slices.DeleteFunc(slices.Clone(children), func(e int) bool { return !p.hasPlace(e, s) })
	slices.SortFunc(list, p.in(s))
	var known []int
	for _, e := range list {
		if at, ok := places[e]; ok {
			known = append(known, at)
		}
	}
	unmoved := earliestRising(known)
	earliest := append(slices.Clone(known), len(order)) // of known[i:]
	for i := len(known) - 1; i >= 0; i-- {
		earliest[i] = min(known[i], earliest[i+1])
	}
	woven := make([]int, 0, len(children))
	var seen, copied, afterAll, afterUnmoved int
	for _, e := range list {
		if at, ok := places[e]; ok {
			afterAll = max(afterAll, at+1)
			if unmoved[seen] {
				afterUnmoved = at + 1
			}
			seen++
			continue
		}
		at := afterAll
		if at > earliest[seen] { // the other side has moved a sibling across this place
			at = afterUnmoved
		}
		at = max(at, copied)
		for at < len(order) && !p.hasPlace(order[at], s) {
			at++
		}
		woven = append(append(woven, order[copied:at]...), e)
		copied = at
	}
	return append(woven, order[copied:]...)
}

func placesOf[E comparable](list []E) map[E]int {
	places := make(map[E]int, len(list))
	for i, e := range list {
		places[e] = i
	}
	return places
}

// swaps counts the pairs that two orders of the same entities have the other way round.
func swaps(a, b []int) (count int) {
	places := placesOf(a)
	seen := make([]int, len(a)+1) // a Fenwick tree over the places
	for i, e := range b {
		count += i
		for at := places[e]; at > 0; at -= at & -at {
			count -= seen[at]
		}
		for at := places[e] + 1; at < len(seen); at += at & -at {
			seen[at]++
		}
	}
	return count
}

// longestRising marks a longest run of rising numbers, which need not be neighbours.
func longestRising(numbers []int) []bool {
	var ends []int
	before := make([]int, len(numbers))
	for i, number := range numbers {
		length := sort.Search(len(ends), func(k int) bool { return numbers[ends[k]] > number })
		before[i] = none
		if length > 0 {
			before[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		}
		ends[length] = i
	}
	inRun := make([]bool, len(numbers))
	if len(ends) > 0 {
		for at := ends[len(ends)-1]; at != none; at = before[at] {
			inRun[at] = true
		}
	}
	return inRun
}

// earliestRising is longestRising that, of two runs, takes the one with the earlier members.
func earliestRising(numbers []int) []bool {
	mirrored := make([]int, len(numbers))
	for i, number := range numbers {
		mirrored[len(numbers)-1-i] = -number
	}
	inRun := longestRising(mirrored)
	slices.Reverse(inRun)
	return inRun
}
