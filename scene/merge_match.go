package scene

import (
	"slices"
	"sort"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// matching says which entities of two versions of a scene are the same. Root is in both maps.
type matching struct {
	from, to          *Document
	forward, backward map[Handle]Handle
}

// match pairs entities by id, and otherwise by name and place. The surest signs come first.
func match(from, to *Document) *matching {
	m := &matching{from: from, to: to, forward: map[Handle]Handle{Root: Root}, backward: map[Handle]Handle{Root: Root}}
	always := func(_, _ Handle) bool { return true }
	m.pairUnique((*Document).ID, always)
	m.amongSiblings((*Document).signature, (*Document).Name)
	m.pairUnique((*Document).signature, always) // moved
	m.amongSiblings((*Document).signature, (*Document).Name)
	m.pairUnique((*Document).Name, m.mostlyAlike)                 // moved and edited
	m.amongSiblings((*Document).signature, (*Document).Name, nil) // renamed
	return m
}

// own returns an entity's keys without its children.
func (d *Document) own(h Handle) Value {
	return valueOf(ownNode(Value{d.at(h).node}.node(), h == Root))
}

// signature is all that an entity itself says, but for its id.
func (d *Document) signature(h Handle) string { return d.own(h).With(keyID, Value{}).String() }

func (m *matching) free(a, b Handle) bool {
	idA := m.from.ID(a)
	idB := m.to.ID(b)
	return m.forward[a] == Root && m.backward[b] == Root && (idA == idB || idA == "" || idB == "")
}

func (m *matching) pair(a, b Handle) {
	m.forward[a] = b
	m.backward[b] = a
}

// pairUnique pairs the unmatched entities that are alone with their key on both sides, if they pass a test.
func (m *matching) pairUnique(key func(*Document, Handle) string, passes func(a, b Handle) bool) {
	index := func(d *Document, matched map[Handle]Handle) map[string][]Handle {
		byKey := map[string][]Handle{}
		for h := range d.All() {
			if matched[h] == Root {
				k := key(d, h)
				byKey[k] = append(byKey[k], h)
			}
		}
		return byKey
	}
	theirs := index(m.to, m.backward)
	var pairs [][2]Handle // all are judged before any is made, so that their order plays no part
	for k, ours := range index(m.from, m.forward) {
		if k != "" && len(ours) == 1 && len(theirs[k]) == 1 && m.free(ours[0], theirs[k][0]) && passes(ours[0], theirs[k][0]) {
			pairs = append(pairs, [2]Handle{ours[0], theirs[k][0]})
		}
	}
	for _, p := range pairs {
		m.pair(p[0], p[1])
	}
}

// amongSiblings pairs the children of matched parents, from the top down, by each key in turn.
// A nil key takes any that are alike enough.
func (m *matching) amongSiblings(keys ...func(*Document, Handle) string) {
	visit := func(parent Handle) {
		if twin, ok := m.forward[parent]; ok {
			for _, key := range keys {
				m.pairChildren(m.from.Children(parent), m.to.Children(twin), key)
			}
		}
	}
	visit(Root)
	for h := range m.from.All() {
		visit(h)
	}
}

// maxCandidates bounds the siblings that one entity is compared with.
const maxCandidates = 24

func (m *matching) pairChildren(from, to []Handle, key func(*Document, Handle) string) {
	keyOf := func(d *Document, h Handle) string {
		if key == nil {
			return ""
		}
		return key(d, h)
	}
	candidates := map[string][]int{}
	for i, a := range from {
		if m.forward[a] == Root {
			k := keyOf(m.from, a)
			candidates[k] = append(candidates[k], i)
		}
	}
	for j, b := range to {
		if m.backward[b] != Root || len(candidates) == 0 {
			continue
		}
		k := keyOf(m.to, b)
		best := -1
		most := -1
		rivals := candidates[k]
		for at, i := range rivals[:min(len(rivals), maxCandidates)] {
			if !m.free(from[i], b) {
				continue
			}
			alike := 0
			beside := m.neighbours(from, i, to, j)
			if key == nil || len(rivals) > 1 {
				alike, _ = m.likeness(from[i], b)
			}
			if score := 2*alike + 3*beside; score > most && (key != nil || m.renamed(from[i], b, beside == 2)) {
				best = at
				most = score
			}
		}
		if best >= 0 {
			m.pair(from[rivals[best]], b)
			copy(rivals[1:], rivals[:best])
			candidates[k] = rivals[1:]
		}
	}
}

// neighbours counts on how many of their two sides two children have the same sibling, or none.
func (m *matching) neighbours(from []Handle, i int, to []Handle, j int) (n int) {
	for _, by := range []int{-1, 1} {
		hasA := i+by >= 0 && i+by < len(from)
		hasB := j+by >= 0 && j+by < len(to)
		if hasA == hasB && (!hasA || m.forward[from[i+by]] == to[j+by]) {
			n++
		}
	}
	return n
}

// renamed reports whether b can be a under another name: it is in the same place and mostly
// alike, or has something in it and all of that is the same.
func (m *matching) renamed(a, b Handle, samePlace bool) bool {
	shared, total := m.likeness(a, b)
	return samePlace && m.mostlyAlike(a, b) || shared == total && total > 0
}

func (m *matching) mostlyAlike(a, b Handle) bool {
	shared, total := m.likeness(a, b)
	return 2*shared > total || total == 0
}

// likeness counts the values and children of a, apart from its name and id, and those that b has too.
func (m *matching) likeness(a, b Handle) (shared, total int) {
	var compare func(a, b Value)
	compare = func(a, b Value) {
		if a.node().Kind == yamltree.Map && len(a.n.Items) > 0 {
			for key, value := range a.All() {
				compare(value, b.Get(key))
			}
		} else {
			total++
			if a.Equal(b) || a.String() == "{}" && !b.IsZero() || a.IsNull() && !b.IsZero() {
				shared++
			}
		}
	}
	other := m.to.own(b)
	theirs := m.to.Children(b)
	for key, value := range m.from.own(a).All() {
		if key != keyName && key != keyID {
			compare(value, other.Get(key))
		}
	}
	for i, child := range m.from.Children(a) {
		twin := m.forward[child]
		total++
		if twin != Root && m.to.Parent(twin) == b || i < len(theirs) && m.from.Name(child) == m.to.Name(theirs[i]) {
			shared++
		}
	}
	return shared, total
}

// reparented reports whether a matched entity has another parent in the newer version.
func (m *matching) reparented(b Handle) bool {
	parent, ok := m.backward[m.to.Parent(b)]
	return !ok || parent != m.from.Parent(m.backward[b])
}

// reordered returns the fewest entities of the newer version that must have moved among their siblings.
func (m *matching) reordered() map[Handle]bool {
	moved := map[Handle]bool{}
	places := placesOf(slices.Collect(m.from.All()))
	for parent := range m.backward {
		stayed := slices.DeleteFunc(slices.Clone(m.to.Children(parent)), func(b Handle) bool { return m.backward[b] == Root || m.reparented(b) })
		for _, b := range outOfOrder(stayed, func(b Handle) int { return places[m.backward[b]] }) {
			moved[b] = true
		}
	}
	return moved
}

func placesOf(entities []Handle) map[Handle]int {
	places := make(map[Handle]int, len(entities))
	for i, h := range entities {
		places[h] = i
	}
	return places
}

// outOfOrder returns the entities outside the longest run whose places rise.
func outOfOrder(entities []Handle, place func(Handle) int) []Handle {
	var ends []int
	before := make([]int, len(entities))
	inRun := map[Handle]bool{}
	for i, h := range entities {
		length := sort.Search(len(ends), func(k int) bool { return place(entities[ends[k]]) > place(h) })
		before[i] = -1
		if length > 0 {
			before[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		}
		ends[length] = i
	}
	if len(ends) == len(entities) {
		return nil
	}
	for at := ends[len(ends)-1]; at >= 0; at = before[at] {
		inRun[entities[at]] = true
	}
	return slices.DeleteFunc(slices.Clone(entities), func(h Handle) bool { return inRun[h] })
}
