package scene

import (
	"cmp"
	"math"
	"slices"
)

// The scores for where two entities stand. See rareValue for their unit.
const (
	elsewhere  = 1
	sameParent = 2
	// sameGap is between the same two paired siblings; samePlace is in step there, too.
	sameGap   = 4
	samePlace = 8

	newIDCost  = 3
	lostIDCost = 8

	// A pair is certain if it leads every rival, and the lack of a pair, by certainty. Failing that,
	// the best guess is taken if it reaches likely.
	certainty = 5
	likely    = 4
	// possible is the least score that leaves a doubt whether an entity was deleted.
	possible = -2
	// copied is the score of shared values from which one entity looks like a copy of the other.
	copied = 6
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

// pairByScore pairs each of some older entries with its best candidate, if that is certain or,
// when guessing, likely. With staying set, it makes no pair that would be a move to another parent.
func (m *matcher) pairByScore(entries []int, staying bool) (progress bool) {
	type proposal struct{ a, b, score int }
	var proposals []proposal // all are judged before any is made, so that their order plays no part
	for _, a := range entries {
		if m.forward[a] != none {
			continue
		}
		b, score, second := m.best(older, a)
		if score < likely || staying && !m.sameParent(a, b) {
			continue
		}
		rival, _, secondBack := m.best(newer, b)
		second = max(second, secondBack)
		if m.mayBeLookAlike(a, b, m.likeness(a, b)) { // its place is all that speaks for it
			second += editCost
		}
		if m.guessing || rival == a && score >= max(second, 0)+certainty {
			proposals = append(proposals, proposal{a, b, score})
		}
	}
	slices.SortStableFunc(proposals, func(p, q proposal) int { return cmp.Compare(q.score, p.score) })
	for _, p := range proposals {
		progress = m.join(p.a, p.b) || progress
	}
	return progress
}

// best returns an entry's candidate with the highest score, that score, and the next highest.
func (m *matcher) best(side, e int) (candidate, score, second int) {
	candidate = none
	score = math.MinInt
	second = math.MinInt
	for _, other := range m.candidates(side, e) {
		var pair [2]int
		pair[side] = e
		pair[1-side] = other
		s := m.score(pair[older], pair[newer])
		second = max(second, min(s, score))
		if s > score {
			candidate = other
			score = s
		}
	}
	return candidate, score, second
}

// candidates returns the unpaired entries of the other side that an entry may be: all of them if they
// are few, and otherwise those that stand near it or share a rare value with it. The nearest is first.
func (m *matcher) candidates(side, e int) (found []int) {
	other := &m.sides[1-side]
	add := func(entries []int) {
		for _, candidate := range entries {
			if other.partner[candidate] == none && len(found) < 4*maxCandidates && !slices.Contains(found, candidate) {
				found = append(found, candidate)
			}
		}
	}
	if at := m.sides[side].places[e]; at.gap != nil {
		across := at.gap[1-side]
		fromEnd := at.index + len(across) - len(at.gap[side])
		for _, i := range []int{at.index, fromEnd, at.index - 1, at.index + 1, fromEnd - 1, fromEnd + 1} {
			if i >= 0 && i < len(across) {
				add(across[i : i+1])
			}
		}
	}
	if len(other.unpaired) <= maxCandidates {
		add(other.unpaired)
		return found
	}
	m.sides[side].profiles[e].eachSign(func(sign digest) {
		if holders := other.holders[sign]; len(holders) <= maxCandidates {
			add(holders)
		}
	})
	return found
}

func (m *matcher) likeness(a, b int) likeness {
	return m.rarity.compare(m.sides[older].profiles[a].traits, m.sides[newer].profiles[b].traits)
}

// score weighs all that speaks for and against a pair.
func (m *matcher) score(a, b int) int {
	alike := m.likeness(a, b)
	where := m.placeScore(a, b)
	score := alike.score() + where
	oldName := m.sides[older].profiles[a].name
	newName := m.sides[newer].profiles[b].name
	if oldName != newName && m.sides[newer].holders[oldName] != nil && m.sides[older].holders[newName] != nil {
		score += min(m.rarity.score(nameGroup, newName, rareValue)/2, tradedName)
	}
	onlyMoved := alike.changes == 1 && where == samePlace
	if !onlyMoved && !m.guessing && m.mayBeLookAlike(a, b, alike) {
		score = min(score, likely)
	}
	if distance := m.offset(a, b).length(); m.guessing && distance > 0 && distance <= nudge {
		score += editCost
	}
	switch oldID, newID := m.from.entries[a].id, m.to.entries[b].id; {
	case oldID == newID:
		return score
	case newID == "" && alike.cost > 0:
		return min(score-2*lostIDCost, likely)
	case newID == "":
		return score - lostIDCost
	case oldID != "": // an id is never rewritten, but by hand
		return min(score-2*lostIDCost, 0)
	case m.mentioned[newID]:
		return score - 1
	case alike.cost > 0: // the editor gives an id to all that it creates
		return min(score-newIDCost, likely)
	}
	return score - newIDCost
}

// mayBeLookAlike reports whether a newer entry shares nothing rare with an older one, and stands far from it.
func (m *matcher) mayBeLookAlike(a, b int, alike likeness) bool {
	return alike.rarest < certainty && alike.children == 0 && m.offset(a, b).length() > nudge
}

func (m *matcher) placeScore(a, b int) int {
	from := m.sides[older].places[a]
	to := m.sides[newer].places[b]
	switch {
	case !m.sameParent(a, b):
		return elsewhere
	case from.gap == nil || from.gap != to.gap:
		return sameParent
	}
	// Additions alone, or deletions alone, can shift an entity by up to their number.
	growth := len(from.gap[newer]) - len(from.gap[older])
	if shift := to.index - from.index; shift < min(growth, 0) || shift > max(growth, 0) {
		return sameGap
	}
	return samePlace
}

// doubtDeletions marks the older entries that have no certain partner, yet a possible one.
func (m *matcher) doubtDeletions() {
	m.dropPaired()
	for _, a := range m.sides[older].unpaired {
		for _, b := range m.candidates(older, a) {
			least := possible
			if m.from.entries[a].name == m.to.entries[b].name {
				least -= editCost
			}
			if m.score(a, b) >= least {
				m.doubtful[a] = true
				m.heirs[a] = append(m.heirs[a], b)
			}
		}
	}
}

// doubtCopies marks the older entries that have been duplicated, where either of the two may be the
// original. A copy is told by a new id, or by following an original that has changed no more than it has.
func (m *matcher) doubtCopies() {
	for b, a := range m.backward {
		if id := m.to.entries[b].id; a != none || id != "" && !m.mentioned[id] {
			continue
		}
		m.sides[newer].profiles[b].eachSign(func(sign digest) {
			holders := m.sides[older].holders[sign]
			for _, a := range holders {
				if len(holders) <= maxCandidates && m.forward[a] != none && !m.doubtful[a] && m.mayBeOriginal(a, b) {
					m.doubtful[a] = true
					m.heirs[a] = append(m.heirs[a], b)
				}
			}
		})
	}
	for a, heirs := range m.heirs {
		m.heirs[a] = slices.DeleteFunc(heirs, func(b int) bool { return m.backward[b] != none })
	}
}

// mayBeOriginal reports whether an added entry may be the older one, whose partner is then its copy.
func (m *matcher) mayBeOriginal(a, added int) bool {
	partner := m.forward[a]
	alike := m.likeness(a, added)
	if alike.shared < copied || alike.score() < 0 {
		return false
	}
	kept := m.likeness(a, partner).score() >= alike.score() && m.from.entries[a].id == m.to.entries[partner].id && m.sameParent(a, partner)
	return !kept || m.sameParent(a, added) && added < partner
}
