package scene

import (
	"fmt"
	"slices"
)

// plan is what a merge must give, with every conflict settled for one side. It is plain data:
// the text comes afterwards.
type plan struct {
	*merger
	winner    side
	nodes     []planned
	conflicts []string
}

// planned is a member in the result.
type planned struct {
	kept bool
	position
	// settled says that the member and its ancestors are where the winner has them.
	settled  bool
	keys     Value
	children []int
}

func (m *merger) plan(winner side) *plan {
	p := &plan{merger: m, winner: winner, nodes: make([]planned, len(m.members)), conflicts: slices.Clone(m.disputes)}
	p.nodes[0] = planned{kept: true, settled: true, position: position{parent: none}}
	for e := 1; e < len(p.nodes); e++ {
		p.place(e)
	}
	for _, s := range bothSides {
		p.weighDeletions(s)
	}
	for p.connect() {
	}
	for e := range p.nodes {
		if n := &p.nodes[e]; n.kept && e != 0 {
			p.nodes[n.parent].children = append(p.nodes[n.parent].children, e)
		}
	}
	for e := range p.nodes {
		if p.nodes[e].kept {
			p.orderChildren(e)
			p.nodes[e].keys = p.mergeKeys(e)
		}
	}
	p.separateIDs()
	return p
}

func (p *plan) conflict(e int, format string, args ...any) {
	p.conflicts = append(p.conflicts, p.path(e)+": "+fmt.Sprintf(format, args...))
}

// hasPlace reports whether a version has a member in the list of children that the plan has it in.
func (p *plan) hasPlace(e int, s side) bool { return p.position(e, s) == p.nodes[e].position }

// place gives a member its parent. It keeps what neither side has deleted.
func (p *plan) place(e int) {
	n := &p.nodes[e]
	base := p.position(e, inBase)
	winner := p.position(e, p.winner)
	loser := p.position(e, p.winner.other())
	n.kept = base.parent == none || winner.parent != none && loser.parent != none
	n.position = winner
	switch {
	case p.disputed[e]:
		n.kept = winner.parent != none
	case loser.parent == none, loser == base && winner.parent != none, loser == winner:
	case winner.parent == none, winner == base:
		n.position = loser
	default:
		p.conflict(e, "moved to different places")
	}
}

// weighDeletions makes a conflict of each subtree that one side has deleted, and the keeper has worked on.
func (p *plan) weighDeletions(keeper side) {
	deleted := func(e int) bool { return p.members[e][inBase] != none && p.members[e][keeper.other()] == none }
	var collect func(e int, subtree []int) []int
	collect = func(e int, subtree []int) []int {
		subtree = append(subtree, e)
		for _, child := range p.entry(e, keeper).children {
			if child := p.memberOf[keeper][child]; deleted(child) {
				subtree = collect(child, subtree)
			}
		}
		return subtree
	}
	for _, top := range p.memberOf[keeper][1:] {
		if !deleted(top) || deleted(p.position(top, keeper).parent) {
			continue
		}
		subtree := collect(top, nil)
		switch {
		case slices.ContainsFunc(subtree, func(e int) bool { return p.disputed[e] }):
		case !slices.ContainsFunc(subtree, func(e int) bool { return p.changed(e, keeper) || p.hasNewComment(e, keeper) }):
			continue
		case keeper == inOurs:
			p.conflict(top, "changed in ours, deleted in theirs")
		default:
			p.conflict(top, "deleted in ours, changed in theirs")
		}
		for _, e := range subtree {
			p.nodes[e].kept = keeper == p.winner
		}
	}
}

// connect mends the members that do not hang from the top: those whose parent is not kept, and those
// that are inside each other. It reports whether it has changed any.
func (p *plan) connect() (changed bool) {
	const unseen, climbing, done = 0, 1, 2
	states := make([]byte, len(p.nodes))
	states[0] = done
	var climb func(e int)
	climb = func(e int) {
		n := &p.nodes[e]
		if !n.kept || states[e] != unseen {
			return
		}
		states[e] = climbing
		climb(n.parent)
		switch inWinner := p.members[e][p.winner] != none; {
		case n.settled:
		case states[n.parent] == climbing:
			p.conflict(e, "each side moved one entity into the other")
			for _, inLoop := range p.loop(e) {
				p.settle(inLoop)
			}
			changed = true
		case p.nodes[n.parent].kept:
		case inWinner:
			p.settle(e)
			changed = true
		default:
			n.kept = false
			changed = true
		}
		states[e] = done
	}
	for e := range p.nodes {
		climb(e)
	}
	if changed && p.conflicts == nil {
		p.conflict(0, "the two sides have arranged its entities in ways that do not go together")
	}
	return changed
}

// loop returns a member that is inside itself, and the members in between.
func (p *plan) loop(start int) []int {
	members := []int{start}
	for e := p.nodes[start].parent; e != start; e = p.nodes[e].parent {
		members = append(members, e)
	}
	return members
}

// settle puts a member and its ancestors where the winner has them, if the winner has it.
func (p *plan) settle(e int) {
	for p.members[e][p.winner] != none && !p.nodes[e].settled {
		p.nodes[e] = planned{kept: true, settled: true, position: p.position(e, p.winner)}
		e = p.nodes[e].parent
	}
}

// separateIDs takes an id that the two sides have given to different entities from the loser's.
func (p *plan) separateIDs() {
	holds := func(e int, s side, id string) bool { return p.entry(e, s) != nil && p.entry(e, s).id == id }
	holders := map[string]int{}
	for e := 1; e < len(p.nodes); e++ {
		id := idOf(p.nodes[e].keys)
		rival, taken := holders[id]
		holders[id] = e
		if id == "" || !taken || holds(e, inOurs, id) && holds(rival, inOurs, id) || holds(e, inTheirs, id) && holds(rival, inTheirs, id) {
			continue
		}
		var pair [3]int
		pair[inOurs] = rival
		pair[inTheirs] = e
		if holds(e, inOurs, id) {
			pair[inOurs] = e
			pair[inTheirs] = rival
		}
		p.conflicts = append(p.conflicts, fmt.Sprintf("the id %q is on %s in ours, and on %s in theirs", id, p.path(pair[inOurs]), p.path(pair[inTheirs])))
		loser := &p.nodes[pair[p.winner.other()]]
		spelt, _ := idField.get(loser.keys)
		loser.keys = loser.keys.With(spelt, Value{})
		holders[id] = pair[p.winner]
	}
}

func idOf(keys Value) string {
	_, id := idField.get(keys)
	return Reference(id)
}

// membersOf returns the member for each entry of a version, or nil unless that means what the plan does.
func (p *plan) membersOf(v *version) []int {
	members := make([]int, len(v.entries))
	for i := range v.entries {
		entry := &v.entries[i]
		n := &p.nodes[members[i]]
		f := v.field(i, p.entityKeys)
		if len(entry.children) != len(n.children) || entry.override != n.override || !f.same(entry.keys, n.keys) {
			return nil
		}
		reordered := func(key Field) bool {
			return !key.sameOrder(f.at(entry.keys, Path{key.Name}), f.at(n.keys, Path{key.Name}))
		}
		if i == 0 && slices.ContainsFunc(f.Fields, reordered) {
			return nil
		}
		for j, child := range entry.children {
			members[child] = n.children[j]
		}
	}
	return members
}
