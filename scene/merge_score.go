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
