package scene

import (
	"slices"
	"sort"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// matching says which entities of two versions of a scene are the same. Root is in both maps.
type matching struct {
	from, to          *Document
	forward, backward map[Handle]Handle
}

// match pairs entities by id, and otherwise by name and place. The surest signs come first.
func match(from, to *Document) *matching {
	m := &matching{from, to, map[Handle]Handle{Root: Root}, map[Handle]Handle{Root: Root}}
	m.pairUnique(func(d *Document, h Handle) string { return d.ID(h) })
	m.amongSiblings((*Document).signature, (*Document).Name)
	for _, key := range []func(*Document, Handle) string{(*Document).signature, (*Document).Name} { // moved
		m.pairUnique(key)
		m.amongSiblings((*Document).signature, (*Document).Name)
	}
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
	idA, idB := m.from.ID(a), m.to.ID(b)
	return m.forward[a] == Root && m.backward[b] == Root && (idA == idB || idA == "" || idB == "")
}

func (m *matching) pair(a, b Handle) { m.forward[a], m.backward[b] = b, a }

// pairUnique pairs the unmatched entities that are alone with their key on both sides.
func (m *matching) pairUnique(key func(*Document, Handle) string) {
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
	for k, ours := range index(m.from, m.forward) {
		if k != "" && len(ours) == 1 && len(theirs[k]) == 1 && m.free(ours[0], theirs[k][0]) {
			m.pair(ours[0], theirs[k][0])
		}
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
		k, best, most := keyOf(m.to, b), -1, -1
		rivals := candidates[k]
		for at, i := range rivals[:min(len(rivals), maxCandidates)] {
			if !m.free(from[i], b) {
				continue
			}
			alike, beside := 0, m.neighbours(from, i, to, j)
			if key == nil || len(rivals) > 1 {
				alike = m.likeness(from[i], b)
			}
			if score := 2*alike + 3*beside; score > most && (key != nil || m.renamed(from[i], b, alike > 0, beside == 2)) {
				best, most = at, score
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
		hasA, hasB := i+by >= 0 && i+by < len(from), j+by >= 0 && j+by < len(to)
		if hasA == hasB && (!hasA || m.forward[from[i+by]] == to[j+by]) {
			n++
		}
	}
	return n
}

// renamed takes two of three signs for a new name: something in common, the same place, and
// nothing else changed.
func (m *matching) renamed(a, b Handle, alike, samePlace bool) bool {
	if alike == samePlace {
		return alike
	}
	bare := func(d *Document, h Handle) Value { return d.own(h).With(keyID, Value{}).With(keyName, Value{}) }
	return bare(m.from, a).Equal(bare(m.to, b)) && len(m.from.Children(a)) == len(m.to.Children(b))
}

// likeness counts the values and the children that two entities have in common.
func (m *matching) likeness(a, b Handle) int {
	var shared func(a, b Value) int
	shared = func(a, b Value) (n int) {
		if a.node().Kind != yamltree.Map || len(a.n.Items) == 0 {
			if a.Equal(b) {
				return 1
			}
			return 0
		}
		for key, value := range a.All() {
			n += shared(value, b.Get(key))
		}
		return n
	}
	n, theirs := shared(m.from.own(a), m.to.own(b)), m.to.Children(b)
	for i, child := range m.from.Children(a) {
		if twin := m.forward[child]; twin != Root && m.to.Parent(twin) == b || i < len(theirs) && m.from.Name(child) == m.to.Name(theirs[i]) {
			n++
		}
	}
	return n
}

// reparented reports whether a matched entity has another parent in the newer version.
func (m *matching) reparented(b Handle) bool {
	parent, ok := m.backward[m.to.Parent(b)]
	return !ok || parent != m.from.Parent(m.backward[b])
}

// reordered returns the fewest entities of the newer version that must have moved among their
// siblings: those outside the longest run that is still in order.
func (m *matching) reordered() map[Handle]bool {
	moved, places := map[Handle]bool{}, map[Handle]int{}
	for h := range m.from.All() {
		places[h] = len(places)
	}
	for parent := range m.backward {
		stayed := slices.DeleteFunc(slices.Clone(m.to.Children(parent)), func(b Handle) bool { return m.backward[b] == Root || m.reparented(b) })
		place := func(i int) int { return places[m.backward[stayed[i]]] }
		var ends []int
		before := make([]int, len(stayed))
		for i, b := range stayed {
			length := sort.Search(len(ends), func(k int) bool { return place(ends[k]) > place(i) })
			if moved[b], before[i] = true, -1; length > 0 {
				before[i] = ends[length-1]
			}
			if length == len(ends) {
				ends = append(ends, i)
			}
			ends[length] = i
		}
		if len(ends) == 0 {
			continue
		}
		for at := ends[len(ends)-1]; at >= 0; at = before[at] {
			delete(moved, stayed[at])
		}
	}
	return moved
}

// Replace makes the document the scene in data, as if that had been read. Entities that are
// still there, by their id or else their name and place, keep their handles.
func (tx *Tx) Replace(data []byte) error {
	d := tx.d
	fresh, err := Parse(d.name, data, d.schema)
	if err != nil {
		return err
	}
	m := match(d, fresh)
	for _, h := range slices.Collect(d.All()) {
		if m.forward[h] == Root {
			tx.put(h, entity{})
		}
	}
	for h := range fresh.All() {
		if m.backward[h] == Root {
			m.backward[h] = tx.allocate()
		}
	}
	for h, e := range fresh.entities {
		e.parent, e.children = m.backward[e.parent], slices.Clone(e.children)
		for i, child := range e.children {
			e.children[i] = m.backward[child]
		}
		if mine := m.backward[Handle(h)]; !e.same(d.at(mine), mine == Root) {
			e.keep(e.head, e.tail, e.node, mine == Root)
			tx.put(mine, e)
		}
	}
	d.encoding = fresh.encoding
	return nil
}

// keep gives the record copies of a text and of a node's own keys. So it lets go of the rest of
// what was read, which the history would otherwise keep alive.
func (e *entity) keep(head, tail string, n *node, top bool) {
	e.head, e.tail = strings.Clone(head), strings.Clone(tail)
	own := ownNode(n, top)
	own = own.Detached()
	e.read(&own, top)
}
