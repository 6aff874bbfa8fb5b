package yamltree

import "fmt"

// RenameKey returns the tree in which the map key at p is spelt to. Its value, place and comments stay.
func (t *Tree) RenameKey(p Path, to string) (*Tree, error) {
	parent := p[:len(p)-1]
	key := p[len(p)-1]
	if t.Root.Find(parent.With(to)) != nil {
		return nil, fmt.Errorf("there is a key %q already; choose another name", to)
	}
	t, err := t.unmerge(parent, key)
	if err != nil {
		return nil, err
	}
	return t.edit(parent, func(n Node) Node {
		n.Items[keyIndex(n.Items, key)] = Word(to)
		return n
	}, func(t *Tree, n *Node) []splice {
		i := keyIndex(n.Items, key)
		if i < 0 {
			return nil // which does not read back as it is meant
		}
		return []splice{{int(n.Items[i].Start), int(n.Items[i].End), t.writer().key(to)}}
	})
}

// ReplaceRoot is Replace for the map that is the whole document.
func (t *Tree) ReplaceRoot(value Node) (_ *Tree, err error) {
	pairs := value.Pairs()
	if len(t.Root.Pairs()) == 0 && len(pairs) > 0 { // the first entry gives the others a place
		if t, err = t.Add(nil, pairs[0].Text, pairs[1], ""); err != nil {
			return nil, err
		}
	}
	if Equal(t.Root, &value) || len(pairs)+len(t.Root.Pairs()) == 0 {
		return t, nil
	}
	if next, err := t.replaceEntries(nil, value); err == nil {
		return next, nil
	}
	return t.replacePairs(nil, t.Root.Pairs(), pairs)
}
