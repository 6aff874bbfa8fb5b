package scene

import (
	"slices"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// planWriter edits a copy of ours until it means what a plan does, so that our formatting stays.
type planWriter struct {
	*plan
	result *Document
	tx     *Tx
	// handles gives the entity of the result for each member, or noHandle.
	handles []Handle
	// wanted marks the entities of the result that the plan has a place for.
	wanted map[Handle]bool
}

// write returns the text of a plan.
func (p *plan) write() (string, error) {
	w := &planWriter{plan: p, result: p.versions[inOurs].doc.Clone(), wanted: map[Handle]bool{}}
	w.handles = slices.Repeat([]Handle{noHandle}, len(p.members))
	for o, e := range p.memberOf[inOurs] {
		w.handles[e] = p.versions[inOurs].entries[o].handle
	}
	_, err := w.result.Apply(func(tx *Tx) error {
		w.tx = tx
		if err := w.arrange(0); err != nil {
			return err
		}
		if err := w.prune(Root); err != nil {
			return err
		}
		return w.setKeys(0)
	})
	if err != nil {
		return "", err
	}
	return w.withComments()
}

// listed returns the children of a member that no override holds.
func (p *plan) listed(e int) []int {
	children := p.nodes[e].children
	for len(children) > 0 && p.nodes[children[0]].override != "" {
		children = children[1:]
	}
	return children
}

// arrange gives a member its children, with the fewest moves, and then does so for each of those.
func (w *planWriter) arrange(e int) error {
	parent := w.handles[e]
	children := w.listed(e)
	var present []Handle
	var places []int
	for _, child := range children {
		if h := w.handles[child]; h != noHandle && w.result.Parent(h) == parent {
			present = append(present, h)
			places = append(places, w.result.Index(h))
		}
	}
	for i, stays := range longestRising(places) {
		w.wanted[present[i]] = stays
	}
	previous := noHandle
	for _, child := range children {
		if !w.wanted[w.handles[child]] {
			if err := w.put(child, parent, previous); err != nil {
				return err
			}
		}
		previous = w.handles[child]
		w.wanted[previous] = true
	}
	for _, child := range children {
		if err := w.arrange(child); err != nil {
			return err
		}
	}
	return nil
}

// put moves or adds a member after a child of parent, or first for noHandle.
func (w *planWriter) put(e int, parent, after Handle) error {
	at := 0
	if after != noHandle {
		at = w.result.Index(after) + 1
	}
	if h := w.handles[e]; h != noHandle {
		if w.result.Parent(h) == parent && w.result.Index(h) < at {
			at--
		}
		return w.tx.Move(h, parent, at)
	}
	item := yamltree.NewItem(*w.entityKeys.laidOut(w.keysWithOverrides(e)).node(), isChildren)
	theirs := w.entry(e, inTheirs)
	copied := theirs != nil && theirs.handle != noHandle
	if copied {
		var err error
		if item, err = w.versions[inTheirs].doc.itemOf(theirs.handle); err != nil {
			return err
		}
	}
	added, err := w.tx.insertAsIs(parent, at, []yamltree.Item{item}, nil)
	if err != nil {
		return err
	}
	w.handles[e] = added[0]
	if copied {
		w.adoptChildren(theirs, added[0])
	}
	return nil
}

// adoptChildren takes the descendants of h as the copies of those of one of their entries, for the
// members that the result does not have yet.
func (w *planWriter) adoptChildren(original *entry, h Handle) {
	copies := w.result.at(h).children
	for i, child := range original.children[len(original.children)-len(copies):] {
		if e := w.memberOf[inTheirs][child]; w.handles[e] == noHandle {
			w.handles[e] = copies[i]
		}
		w.adoptChildren(&w.versions[inTheirs].entries[child], copies[i])
	}
}

// prune deletes the entities below h that the plan has no place for.
func (w *planWriter) prune(h Handle) error {
	for _, child := range w.result.Children(h) {
		var err error
		if w.wanted[child] {
			err = w.prune(child)
		} else {
			err = w.tx.Delete(child)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// setKeys writes the values of a member and of its descendants.
func (w *planWriter) setKeys(e int) error {
	h := w.handles[e]
	f := w.versions[inOurs].field(e, w.entityKeys)
	have := w.result.own(h)
	want := w.keysWithOverrides(e)
	var keys []string
	if e == 0 || !have.Equal(want) {
		keys = f.keys(want, have)
	}
	for _, key := range keys {
		spelt, old := f.part(have, key)
		_, value := f.part(want, key)
		steps := []Value{value}
		if !f.Child(key).sameOrder(old, value) {
			steps = []Value{{}, value} // a map is written anew, as editing it keeps its order
		} else if old.Equal(value) {
			continue
		}
		for _, step := range steps {
			if err := w.tx.force(h, spelt, step); err != nil {
				return err
			}
		}
	}
	for _, child := range w.listed(e) {
		if err := w.setKeys(child); err != nil {
			return err
		}
	}
	return nil
}

// keysWithOverrides returns the keys of a member with the children of its overrides put back in.
func (p *plan) keysWithOverrides(e int) Value {
	n := &p.nodes[e]
	embedded := n.children[:len(n.children)-len(p.listed(e))]
	if len(embedded) == 0 {
		return n.keys
	}
	spelt, overrides := overridesField.get(n.keys)
	keys := overridesField.keys(overrides)
	find := overridesField.finder(overrides)
	lists := map[string][]Value{}
	for _, child := range embedded {
		key := p.nodes[child].override
		if _, written := find(key); written.IsZero() && lists[key] == nil {
			keys = append(keys, key)
		}
		lists[key] = append(lists[key], p.subtree(child))
	}
	return n.keys.With(spelt, MapOf(func(yield func(string, Value) bool) {
		for _, key := range keys {
			_, override := find(key)
			yield(key, withChildren(override, lists[key]))
		}
	}))
}

// subtree returns a member with all its descendants as one value.
func (p *plan) subtree(e int) Value {
	var children []Value
	for _, child := range p.listed(e) {
		children = append(children, p.subtree(child))
	}
	return withChildren(p.keysWithOverrides(e), children)
}

func withChildren(keys Value, children []Value) Value {
	if children == nil {
		return keys
	}
	spelt, _ := childrenField.get(keys)
	return keys.With(spelt, List(children...))
}
