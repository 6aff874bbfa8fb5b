package yamltree

import "strings"

// Anchor is a value that aliases can name, and the number of those.
type Anchor struct {
	// Node is nil for a name that is defined more than once.
	Node    *Node
	Aliases int
}

// Anchors returns the anchors of the text by name.
func (t *Tree) Anchors() map[string]Anchor {
	anchors := map[string]Anchor{}
	t.Root.walk(func(n *Node) {
		switch {
		case n.anchored:
			a, repeated := anchors[t.anchorName(n)]
			a.Node = n
			if repeated {
				a.Node = nil
			}
			anchors[t.anchorName(n)] = a
		case n.Style == Alias:
			a := anchors[t.aliasName(n)]
			a.Aliases++
			anchors[t.aliasName(n)] = a
		}
	})
	return anchors
}

func (t *Tree) aliasName(n *Node) string { return t.Src[n.body+1 : n.End] }

// maxAnchorChain bounds the anchors, each inside the value of the next, that Redefine follows.
const maxAnchorChain = 16

// Redefine returns the tree in which some anchors have other values. Unlike every other edit, it
// changes what their aliases mean.
func (t *Tree) Redefine(values map[string]*Node) (*Tree, error) {
	for range maxAnchorChain {
		anchors := t.Anchors()
		stale := map[string]bool{}
		for name, value := range values {
			if anchors[name].Node == nil {
				return nil, ErrUnusual
			}
			if !Equal(anchors[name].Node, value) {
				stale[name] = true
			}
		}
		if len(stale) == 0 {
			return t, nil
		}
		var splices []splice
		for name := range stale {
			// An anchor waits for those that its value holds or names, which may be all that differs.
			top := anchors[name].Node
			waits := false
			top.walk(func(n *Node) {
				waits = waits || n != top && n.anchored && stale[t.anchorName(n)] || n.Style == Alias && stale[t.aliasName(n)]
			})
			if !waits {
				splices = t.redefine(splices, top, values[name])
			}
		}
		var err error
		if t, err = Parse(applySplices(t.Src, splices)); err != nil {
			return nil, ErrUnusual
		}
	}
	return nil, ErrUnusual
}

// redefine plans the new value of n, and keeps the text of the parts that are equal.
func (t *Tree) redefine(splices []splice, n, value *Node) []splice {
	switch {
	case Equal(n, value):
		return splices
	case n.Style == Alias || n.Kind != value.Kind || len(n.Items) == 0:
	case n.Kind == List && len(n.Items) == len(value.Items):
		for i := range n.Items {
			splices = t.redefine(splices, &n.Items[i], &value.Items[i])
		}
		return splices
	case n.Kind == Map && hasKeysOf(value, n):
		pairs := value.Pairs()
		for i := 0; i < len(pairs); i += 2 {
			if at := keyIndex(n.Items, pairs[i].Text); at >= 0 {
				splices = t.redefine(splices, &n.Items[at+1], &pairs[i+1])
			} else if merged := n.Child(pairs[i].Text); merged == nil || !Equal(merged, &pairs[i+1]) {
				splices = append(splices, t.addPair(n, len(n.Items), pairs[i].Text, &pairs[i+1])...)
			}
		}
		return splices
	}
	s := t.overwrite(n, value, true)
	if n.Kind == List && n.Style == Block { // its dashes may stand under the key, which brackets cannot
		s.text = "  " + s.text
	}
	return append(splices, s)
}

func hasKeysOf(n, other *Node) bool {
	pairs := other.Pairs()
	for i := 0; i < len(pairs); i += 2 {
		if n.Child(pairs[i].Text) == nil {
			return false
		}
	}
	return true
}

// Ties is how a piece of the text bears on the meaning of the rest, or depends on it.
type Ties struct {
	Anchors, Aliases []string
	// Encloses says that an anchor's value is the whole piece, or takes in its list.
	Encloses bool
	// KeepsBlankLines says that a scalar takes in the blank lines after it.
	KeepsBlankLines bool
}

// Ties returns the ties of n, or nil for none. list is a node in n, or nil; with apart set, its items are left out.
func (t *Tree) Ties(n, list *Node, apart bool) *Ties {
	ties := Ties{Encloses: n.anchored}
	var visit func(n *Node) (holdsList bool)
	visit = func(n *Node) bool {
		holdsList := list != nil && n.Start == list.Start && n.Kind == list.Kind
		switch {
		case n.Style == Alias:
			ties.Aliases = append(ties.Aliases, strings.Clone(t.aliasName(n)))
		case n.Kind == Scalar && n.Style == Block:
			ties.KeepsBlankLines = ties.KeepsBlankLines || strings.Contains(t.Src[n.body:headerEnd(t.Src, int(n.body))], "+")
		case !holdsList || !apart:
			for i := range n.Items {
				holdsList = visit(&n.Items[i]) || holdsList
			}
		}
		if n.anchored {
			ties.Anchors = append(ties.Anchors, strings.Clone(t.anchorName(n)))
			ties.Encloses = ties.Encloses || holdsList
		}
		return holdsList
	}
	visit(n)
	if ties.Anchors == nil && ties.Aliases == nil && !ties.KeepsBlankLines {
		return nil
	}
	return &ties
}
