package scene

import (
	"fmt"
	"maps"
	"slices"
)

// Edit changes a document through the methods of a Tx.
type Edit func(tx *Tx) error

// Tx is the one door into a document. It is valid while its Edit runs, and the document
// shows each of its changes at once.
type Tx struct {
	d *Document
	// before holds the first record of each entity that has been replaced.
	before map[Handle]entity
	// seen holds the same as readers saw it, and for parts too.
	seen map[Handle]entity
	// stale lists the instances that are yet to be expanded anew.
	stale []Handle
}

func (d *Document) begin() *Tx { return &Tx{d: d, before: records{}, seen: records{}} }

// Change is what an edit, an undo or a redo did. Each list is in rising order.
type Change struct {
	// Added and Removed list whole subtrees.
	Added, Removed []Handle
	// Updated lists the entities whose name, id, switch or components changed.
	Updated []Handle
	// Parents lists the entities, added ones and Root among them, whose children changed.
	Parents []Handle
}

// Listen calls f after each change to the text, until stop is called. The Change is empty if
// only comments or spelling changed.
func (d *Document) Listen(f func(Change)) (stop func()) {
	d.listeners = append(d.listeners, &f)
	return func() {
		d.listeners = slices.DeleteFunc(slices.Clone(d.listeners), func(l *func(Change)) bool { return l == &f })
	}
}

// Apply runs edit. If that fails, the document is as it was. Otherwise Apply tells the
// listeners and returns the edit that takes it back, which is nil if nothing changed. An
// inverse is valid while the document is as its edit left it.
func (d *Document) Apply(edit Edit) (inverse Edit, err error) {
	before, err := d.apply(edit)
	if len(before) == 0 {
		return nil, err
	}
	return before.restore, nil
}

// records is a state of some entities.
type records map[Handle]entity

func (r records) restore(tx *Tx) error {
	for h, e := range r {
		tx.put(h, e)
	}
	tx.refresh()
	return nil
}

func (d *Document) apply(edit Edit) (records, error) {
	tx := d.begin()
	src := d.src
	err := edit(tx)
	d.unshared = nil
	if err != nil {
		_ = records(tx.before).restore(d.begin()) // cannot fail
		d.src = src
		return nil, err
	}
	tx.refresh()
	maps.DeleteFunc(tx.before, func(h Handle, old entity) bool { return old.same(d.at(h), h == Root) })
	if len(tx.before) == 0 && len(d.listeners) == 0 {
		return nil, nil
	}
	change := tx.change()
	if len(tx.before)+len(change.Added)+len(change.Removed)+len(change.Updated)+len(change.Parents) == 0 {
		return nil, nil
	}
	for _, listener := range d.listeners {
		(*listener)(change)
	}
	return tx.before, nil
}

func (e *entity) same(other *entity, top bool) bool {
	return e.head == other.head && e.tail == other.tail && e.parent == other.parent &&
		slices.Equal(e.children, other.children) && sameOwn(e.node, other.node, top)
}

func (tx *Tx) change() Change {
	var c Change
	for _, h := range slices.Sorted(maps.Keys(tx.seen)) {
		old := tx.seen[h]
		now := tx.d.shown(h)
		switch {
		case now.node == nil && old.node == nil:
			continue
		case now.node == nil:
			c.Removed = append(c.Removed, h)
			continue
		case old.node == nil:
			c.Added = append(c.Added, h)
		case h != Root && (old.id != now.id || !sameOwn(old.node, now.node, false)):
			c.Updated = append(c.Updated, h)
		}
		if !slices.Equal(old.children, now.children) {
			c.Parents = append(c.Parents, h)
		}
	}
	return c
}

// Document returns the document, as the edit has left it so far.
func (tx *Tx) Document() *Document { return tx.d }

func (tx *Tx) put(h Handle, e entity) {
	d := tx.d
	if _, saved := tx.before[h]; !saved {
		tx.before[h] = d.entities[h]
	}
	tx.note(h)
	if e.instance || d.entities[h].instance {
		tx.stale = append(tx.stale, h)
	}
	if d.ids != nil {
		d.ids[d.entities[h].id]--
		d.ids[e.id]++
	}
	d.tied.replace(h, d.entities[h].ties, e.ties)
	d.entities[h] = e
	d.src = nil
}

// note must come before each change to what readers see of h.
func (tx *Tx) note(h Handle) {
	if _, saved := tx.seen[h]; saved {
		return
	}
	tx.seen[h] = tx.d.entities[h]
	if tx.d.x != nil && tx.d.x.parts[h] != nil {
		tx.seen[h] = tx.d.x.parts[h].entity
	}
}

// allocate returns a handle that has never been used.
func (tx *Tx) allocate() Handle {
	tx.d.entities = append(tx.d.entities, entity{})
	return Handle(len(tx.d.entities) - 1)
}

func (tx *Tx) need(h Handle) error {
	if h == Root || !tx.d.Has(h) {
		return fmt.Errorf("entity %d is not in the scene", h)
	}
	return nil
}

// editChildren changes the list of an entity's children in the text. edit may do so in place.
func (tx *Tx) editChildren(parent Handle, edit func([]Handle) []Handle) {
	d := tx.d
	e := *d.at(parent)
	if len(e.children) == 0 || d.unshared[parent] != &e.children[0] {
		e.children = slices.Clone(e.children)
	}
	e.children = edit(e.children)
	tx.put(parent, e)
	if d.unshared == nil {
		d.unshared = map[Handle]*Handle{}
	}
	delete(d.unshared, parent)
	if len(e.children) > 0 {
		d.unshared[parent] = &e.children[0]
	}
}
