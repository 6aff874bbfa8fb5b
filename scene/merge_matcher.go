package scene

import (
	"math"
	"slices"
)

// nudge is how far an entity with nothing else to tell it by can move, amid other changes, and still be certain.
const nudge = 64

// These bounds keep matching linear. What they cut short stays in doubt.
const (
	maxCandidates = 16
	maxRounds     = 4
)

// The two versions of a matcher.
const (
	older = iota
	newer
)

// matcher pairs the entities that ids do not.
type matcher struct {
	*matching
	sides  [2]matchSide
	rarity *rarity
	// mentioned holds the ids that the newer version may refer to.
	mentioned map[string]bool
	// guessing says that all certain pairs have been made.
	guessing bool
}

type matchSide struct {
	partner  []int
	profiles []profile
	places   []place
	// holders lists the entries that have each value, of those that ids have left unpaired.
	holders map[digest][]int
	// unpaired lists the entries that had no partner when the pass began.
	unpaired []int
}

// gap holds the unpaired children, older and newer, between two paired siblings.
type gap [2][]int

// place is where an entry is in a gap. It is zero until the entry's parent is paired.
type place struct {
	gap   *gap
	index int
}

func newMatcher(m *matching) *matcher {
	mr := &matcher{matching: m, mentioned: map[string]bool{}}
	mr.sides[older] = newMatchSide(m.from, m.forward)
	mr.sides[newer] = newMatchSide(m.to, m.backward)
	mr.rarity = newRarity(mr.sides[older].profiles)
	if slices.ContainsFunc(mr.sides[newer].unpaired, func(b int) bool { return m.to.entries[b].id != "" }) {
		keys := m.to.doc.schema.entityField()
		for _, e := range m.to.entries[1:] {
			keys.eachReference(e.keys, func(id string) { mr.mentioned[id] = true })
		}
	}
	return mr
}

func newMatchSide(v *version, partner []int) matchSide {
	s := matchSide{partner: partner, places: make([]place, len(partner)), holders: map[digest][]int{}}
	s.profiles = v.profiles(func(i int) bool { return partner[i] != none })
	for i := range partner {
		if partner[i] != none {
			continue
		}
		s.unpaired = append(s.unpaired, i)
		s.profiles[i].eachSign(func(sign digest) {
			if list := s.holders[sign]; len(list) <= maxCandidates {
				s.holders[sign] = append(list, i)
			}
		})
	}
	return s
}

// eachSign visits the hashes by which an entity like this one can be looked up.
func (p *profile) eachSign(visit func(digest)) {
	visit(p.own.with(0))
	for _, t := range p.traits[:min(len(p.traits), 4*maxCandidates)] {
		visit(t.value)
		if t.coordinates[0] != 0 {
			visit(t.coordinates[0])
			visit(t.coordinates[1])
		}
	}
}

func (m *matcher) run() {
	for range maxRounds {
		if !m.pass() {
			break
		}
	}
	m.doubtDeletions()
	m.guessing = true
	for range maxRounds {
		if !m.pass() {
			break
		}
	}
	m.doubtCopies()
}

// pass pairs the children of paired entities from the top down, and then entities that have moved.
// It reports whether it has paired any.
func (m *matcher) pass() (progress bool) {
	m.dropPaired()
	for parent, twin := range m.forward {
		for round := 0; twin != none && round < maxRounds && m.pairChildren(parent); round++ {
			progress = true
		}
	}
	m.dropPaired()
	return m.pairByScore(m.sides[older].unpaired, false) || progress
}

func (m *matcher) dropPaired() {
	for i := range m.sides {
		s := &m.sides[i]
		s.unpaired = slices.DeleteFunc(s.unpaired, func(e int) bool { return s.partner[e] != none })
	}
}

// pairChildren tries the surest ways first, and stops at the first that pairs any.
func (m *matcher) pairChildren(parent int) bool {
	gaps := m.gaps(parent)
	ways := []func(*gap) bool{m.pairUnchanged, func(g *gap) bool { return m.pairByScore(g[older], true) }, m.pairInStep, m.pairRepeated}
	for _, way := range ways {
		progress := false
		for _, g := range gaps {
			progress = way(g) || progress
		}
		if progress {
			return true
		}
	}
	return false
}

// gaps returns the gaps among the children of a paired entry, and notes the places in them.
func (m *matcher) gaps(parent int) (gaps []*gap) {
	lists := [2][]int{m.from.entries[parent].children, m.to.entries[m.forward[parent]].children}
	if !slices.ContainsFunc(lists[older], func(a int) bool { return m.forward[a] == none }) {
		return nil
	}
	stayed, inOrder := m.stayed(m.forward[parent])
	closeAt := func(ends [2]int) {
		var g *gap
		for side := range lists {
			for ; len(lists[side]) > 0 && lists[side][0] <= ends[side]; lists[side] = lists[side][1:] {
				e := lists[side][0]
				if m.sides[side].partner[e] != none {
					continue
				}
				if g == nil {
					g = new(gap)
					gaps = append(gaps, g)
				}
				m.sides[side].places[e] = place{g, len(g[side])}
				g[side] = append(g[side], e)
			}
		}
	}
	for i, b := range stayed {
		if inOrder[i] {
			closeAt([2]int{m.backward[b], b})
		}
	}
	closeAt([2]int{math.MaxInt, math.MaxInt})
	return gaps
}

func (m *matcher) identical(a, b int) bool {
	return m.sides[older].profiles[a].subtree == m.sides[newer].profiles[b].subtree
}

// join pairs two entries, and their descendants if those are unchanged. It reports whether both
// were free to be paired.
func (m *matcher) join(a, b int) bool {
	from := &m.from.entries[a]
	to := &m.to.entries[b]
	if m.forward[a] != none || m.backward[b] != none || from.id != "" && to.id != "" && from.id != to.id {
		return false
	}
	m.pair(a, b)
	m.doubtful[a] = m.guessing
	if m.identical(a, b) && len(from.children) == len(to.children) {
		for i, child := range from.children {
			m.join(child, to.children[i])
		}
	}
	return true
}

// classes sorts the entries of a gap by their subtrees, in the order of the older ones.
func (m *matcher) classes(g *gap) (classes []*gap) {
	bySubtree := map[digest]*gap{}
	for side := range g {
		for _, e := range g[side] {
			subtree := m.sides[side].profiles[e].subtree
			if bySubtree[subtree] == nil {
				bySubtree[subtree] = new(gap)
				classes = append(classes, bySubtree[subtree])
			}
			bySubtree[subtree][side] = append(bySubtree[subtree][side], e)
		}
	}
	return classes
}

func (m *matcher) joinAll(g *gap) (progress bool) {
	for i, a := range g[older] {
		progress = m.join(a, g[newer][i]) || progress
	}
	return progress
}

// pairUnchanged pairs a whole gap that is unchanged, or else its unchanged entities with a rare value.
func (m *matcher) pairUnchanged(g *gap) (progress bool) {
	if slices.EqualFunc(g[older], g[newer], m.identical) {
		return m.joinAll(g)
	}
	for _, class := range m.classes(g) {
		if len(class[older]) == 1 && len(class[newer]) == 1 && m.likeness(class[older][0], class[newer][0]).shared >= rareValue {
			progress = m.joinAll(class) || progress
		}
	}
	return progress
}

// pairRepeated pairs, in order, entities that are all the same and as many as before.
func (m *matcher) pairRepeated(g *gap) (progress bool) {
	for _, class := range m.classes(g) {
		if len(class[older]) == len(class[newer]) && len(class[older]) > 1 {
			progress = m.joinAll(class) || progress
		}
	}
	return progress
}

// pairInStep pairs a whole gap of look-alikes by position, if each that has changed stands between
// unchanged ones, or has been dragged together with a neighbour.
func (m *matcher) pairInStep(g *gap) bool {
	if len(g[older]) != len(g[newer]) || len(g[older]) < 2 {
		return false
	}
	changed := func(i int) bool { return i >= 0 && i < len(g[older]) && !m.identical(g[older][i], g[newer][i]) }
	for i, a := range g[older] {
		if !changed(i) {
			continue
		}
		b := g[newer][i]
		needed := certainty
		for _, j := range []int{i - 1, i + 1} {
			if !changed(j) {
				continue
			}
			own := m.offset(a, b)
			if own.length() == 0 || own.minus(m.offset(g[older][j], g[newer][j])).length() > 1e-6 {
				return false
			}
			needed = likely
		}
		if _, best, _ := m.best(older, a); m.score(a, b) < max(best, needed) {
			return false
		}
	}
	return m.joinAll(g)
}

// offset returns how far an older entry has moved, if it has become a newer one.
func (m *matcher) offset(a, b int) vector {
	return m.sides[newer].profiles[b].position.minus(m.sides[older].profiles[a].position)
}
