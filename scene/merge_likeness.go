package scene

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// A score says how much likelier it is that an older entity became a newer one than that the first
// was deleted and the second added. Scores are roughly natural logarithms of odds, so they add up.
const (
	// rareValue is the score of a shared name or vector that no other entity has. Other values, and
	// above all switches, are shared by chance more easily.
	rareValue  = 9
	rareScalar = 3
	rareSwitch = 1
	// rareCoordinate is the most for a vector of which just one number is shared.
	rareCoordinate = 6
	// sharedChild counts twice for a child that is unchanged: for its name, and for its keys.
	sharedChild  = 2
	maxComponent = 10
	maxChildren  = 8
	// tradedName makes up for part of a new name, if the two names are both still in use.
	tradedName = 3

	editCost         = 3
	maxComponentCost = 5
	maxEditsCost     = 10
	prefabCost       = 14
)

// digest is an FNV-1a hash.
type digest uint64

const emptyDigest digest = 14695981039346656037

func (d digest) text(s string) digest {
	for i := range len(s) {
		d = (d ^ digest(s[i])) * 1099511628211
	}
	return d.with(digest(len(s)))
}

func (d digest) with(other digest) digest {
	d = (d ^ other) * 0x9e3779b97f4a7c15
	return d ^ d>>29
}

// value hashes v so that the order of keys and the spelling of numbers play no part.
func (d digest) value(v Value) digest {
	switch v.node().Kind {
	case yamltree.Map:
		var sum digest
		for key, value := range v.All() {
			sum += emptyDigest.text(key).value(value)
		}
		return d.with(sum)
	case yamltree.List:
		for i := range v.Len() {
			d = d.value(v.Index(i))
		}
		return d.with(1)
	}
	if number, ok := numberOf(v); ok {
		return d.with(digest(math.Float64bits(number)))
	}
	return d.text(v.Text())
}

// numberOf is Value.Float for a text that is seldom a number.
func numberOf(v Value) (float64, bool) {
	if text := v.Text(); text == "" || text[0] > '9' || text[0] < '+' || strings.Contains(text, " ") {
		return 0, false
	}
	return v.Float()
}

// trait is one thing that an entity says: a value, that it has a component, or that it has a child.
type trait struct {
	// group is the entity's key that holds the trait, key is its whole path, and value includes key.
	group, key, value digest
	// coordinates is set for a vector.
	coordinates [2]digest
	// most is the score for sharing the trait, if it is rare.
	most int
}

var (
	nameGroup     = emptyDigest.text(keyName)
	prefabGroup   = emptyDigest.text(keyPrefab)
	childrenGroup = emptyDigest.text(keyChildren)
)

// profile is what matching knows of an entity.
type profile struct {
	// traits is sorted by group and key.
	traits []trait
	// name is the value of the name's trait, or 0. own hashes the keys but for the id, and subtree
	// the descendants too.
	name, own, subtree digest
	position           vector
}

type vector struct{ x, y float64 }

func (v vector) minus(w vector) vector { return vector{v.x - w.x, v.y - w.y} }
func (v vector) length() float64       { return math.Hypot(v.x, v.y) }

// profiles returns the profile of each entry. An id counts only if both versions have it.
func (v *version) profiles(sharesID func(i int) bool) []profile {
	all := make([]profile, len(v.entries))
	var traits []trait
	for i := len(all) - 1; i > 0; i-- {
		e := &v.entries[i]
		p := &all[i]
		p.position.x, p.position.y, _ = e.keys.Get("transform", "position").Vector()
		traits = traits[:0]
		for key, value := range e.keys.All() {
			key = strings.ToLower(key)
			switch {
			case key == keyName && e.name != "":
				p.name = nameGroup.text(e.name)
				traits = append(traits, trait{group: nameGroup, key: nameGroup, value: p.name, most: rareValue})
			case key != keyName && key != keyID:
				group := emptyDigest.text(key)
				traits = appendTraits(traits, group, group, value)
			}
		}
		for _, t := range traits {
			p.own += t.value
		}
		if sharesID(i) {
			p.own = emptyDigest.text(e.id)
			p.name = p.own.with(1)
		}
		p.subtree = p.own
		for _, child := range e.children {
			p.subtree = p.subtree.text(v.entries[child].override).with(all[child].subtree)
			for _, sign := range []digest{all[child].own, cmp.Or(all[child].name, all[child].subtree)} {
				sign = childrenGroup.with(sign)
				traits = append(traits, trait{group: childrenGroup, key: sign, value: sign, most: sharedChild})
			}
		}
		slices.SortFunc(traits, compareTraits)
		p.traits = slices.Clone(traits)
	}
	return all
}

func compareTraits(a, b trait) int {
	return cmp.Or(cmp.Compare(a.group, b.group), cmp.Compare(a.key, b.key))
}

func appendTraits(traits []trait, group, key digest, v Value) []trait {
	t := trait{group: group, key: key, most: rareScalar}
	if v.IsNull() || v.n.Kind == yamltree.Map {
		t.value = key
		t.most = rareSwitch
		traits = append(traits, t)
		for step, inner := range v.All() {
			traits = appendTraits(traits, group, key.text(strings.ToLower(step)), inner)
		}
		return traits
	}
	t.value = key.value(v)
	_, isNumber := numberOf(v)
	if _, isSwitch := v.Bool(); isSwitch && !isNumber {
		t.most = rareSwitch
	} else if v.Len() == 2 {
		t.most = rareValue
		t.coordinates = [2]digest{key.with(0).value(v.Index(0)), key.with(1).value(v.Index(1))}
	}
	return append(traits, t)
}

// rarity counts the values of a version, to tell how easily a new entity has one by chance.
type rarity struct {
	entities int
	values   map[digest]int
	keys     map[digest]keyCount
}

type keyCount struct{ uses, distinct int }

func newRarity(profiles []profile) *rarity {
	r := &rarity{entities: len(profiles), values: map[digest]int{}, keys: map[digest]keyCount{}}
	count := func(key, value digest) {
		c := r.keys[key]
		c.uses++
		r.values[value]++
		if r.values[value] == 1 {
			c.distinct++
		}
		r.keys[key] = c
	}
	for _, p := range profiles {
		for _, t := range p.traits {
			if t.group != childrenGroup {
				count(t.key, t.value)
			}
			for axis, coordinate := range t.coordinates {
				if coordinate != 0 {
					count(t.key.with(digest(axis)), coordinate)
				}
			}
		}
	}
	return r
}

// score returns the score for sharing a value, up to most. The more often the values of a key
// repeat, the likelier it is that a new entity repeats one too.
func (r *rarity) score(key, value digest, most int) int {
	c := r.keys[key]
	if most == rareScalar { // the more values a key is seen to have, the less they meet by chance
		most = min(rareScalar+c.distinct-1, rareValue)
	}
	if c.uses == c.distinct {
		return most
	}
	repeats := float64(c.uses-c.distinct) / float64(c.uses-1)
	chance := repeats * float64(r.values[value]) / float64(r.entities)
	return min(int(-math.Log(chance)), most)
}

// likeness is what the traits of two entities say.
type likeness struct {
	// shared scores the values that they have in common, and children their common children.
	shared, children int
	// rarest is the highest score among the shared values.
	rarest int
	// changes counts the values in which they differ, and cost is the cost of those edits.
	changes, cost int
}

func (l likeness) score() int { return l.shared + l.children - l.cost }

// compare goes through the traits of an older and a newer entity, a group at a time.
func (r *rarity) compare(older, newer []trait) (l likeness) {
	otherPrefab := false
	for len(older)+len(newer) > 0 {
		group := digest(math.MaxUint64)
		for _, traits := range [][]trait{older, newer} {
			if len(traits) > 0 {
				group = min(group, traits[0].group)
			}
		}
		a := leadingGroup(older, group)
		b := leadingGroup(newer, group)
		older = older[len(a):]
		newer = newer[len(b):]
		shared, rarest, changes := r.compareGroup(a, b)
		switch {
		case group == childrenGroup:
			l.children = min(shared, maxChildren)
			continue
		case group == prefabGroup && changes > 0:
			otherPrefab = true
		case changes > 0:
			l.cost += min(editCost+(changes-1)/2, maxComponentCost)
		}
		l.changes += changes
		l.shared += min(shared, maxComponent)
		l.rarest = max(l.rarest, rarest)
	}
	l.cost = min(l.cost, maxEditsCost)
	if otherPrefab {
		l.cost += prefabCost
	}
	return l
}

func leadingGroup(traits []trait, group digest) []trait {
	n := 0
	for n < len(traits) && traits[n].group == group {
		n++
	}
	return traits[:n]
}

func (r *rarity) compareGroup(a, b []trait) (shared, rarest, changes int) {
	share := func(score int) {
		shared += score
		rarest = max(rarest, score)
	}
	for len(a) > 0 && len(b) > 0 {
		switch t := &a[0]; {
		case t.key < b[0].key:
			a = a[1:]
			changes++
			continue
		case t.key > b[0].key:
			b = b[1:]
			changes++
			continue
		case t.value == b[0].value:
			share(r.score(t.key, t.value, t.most))
		default:
			changes++
			for axis, coordinate := range t.coordinates {
				if coordinate != 0 && coordinate == b[0].coordinates[axis] {
					share(r.score(t.key.with(digest(axis)), coordinate, rareCoordinate))
				}
			}
		}
		a = a[1:]
		b = b[1:]
	}
	return shared, rarest, changes + len(a) + len(b)
}
