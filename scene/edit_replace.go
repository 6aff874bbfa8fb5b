package scene

import (
	"slices"
	"strings"
)

// Replace makes the document the scene in data, as if that had been read. Entities that are
// still there, by their id or else their name and place, keep their handles.
func (tx *Tx) Replace(data []byte) error { return tx.onText(func() error { return tx.replace(data) }) }

func (tx *Tx) replace(data []byte) error {
	d := tx.d
	fresh, err := Parse(d.name, data, d.schema)
	if err != nil {
		return err
	}
	m := match(newVersion(d, false), newVersion(fresh, false))
	for a, e := range m.from.entries {
		if m.forward[a] == none {
			tx.put(e.handle, entity{})
		}
	}
	handles := make([]Handle, len(fresh.entities)) // of d, for those of fresh
	for b, e := range m.to.entries {
		if a := m.backward[b]; a != none {
			handles[e.handle] = m.from.entries[a].handle
		} else {
			handles[e.handle] = tx.allocate()
		}
	}
	for h, e := range fresh.entities {
		e.children = slices.Clone(e.children)
		e.parent = handles[e.parent]
		for i, child := range e.children {
			e.children[i] = handles[child]
		}
		if mine := handles[h]; !e.same(d.at(mine), mine == Root) {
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
	e.head = strings.Clone(head)
	e.tail = strings.Clone(tail)
	own := ownNode(n, top)
	own = own.Detached()
	e.read(&own, top)
}
