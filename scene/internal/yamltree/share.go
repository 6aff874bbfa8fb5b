package yamltree

import "strings"

// The rewrites in this file keep the meaning of the whole document. They untie a node from
// anchors, aliases and merge keys, so that an edit to its text changes nothing else.

// unshare makes every node from the root to p, which must exist, written at its own place
// and the target of no alias.
func (t *Tree) unshare(p Path) (*Tree, error) {
	if !t.Entangled && !strings.Contains(t.Src, mergeKey) {
		return t, nil
	}
	var err error
	for depth := 0; depth <= len(p) && err == nil; depth++ {
		n := t.Root.Find(p[:depth])
		switch {
		case n.Style == Alias:
			t, err = t.spliced(t.Root, t.overwrite(n, n, true))
		case n.anchored:
			t, err = t.handOver(n, n)
		}
		if err != nil || depth == len(p) {
			break
		}
		n = t.Root.Find(p[:depth])
		if n.merges && keyIndex(n.Items, p[depth]) < 0 {
			t, err = t.spliced(t.Root, t.addPair(n, len(n.Items), p[depth], n.Child(p[depth]))...)
		}
	}
	return t, err
}

// release makes the node at p free to go: no alias outside it names an anchor inside it.
func (t *Tree) release(p Path) (*Tree, error) {
	if !t.Entangled {
		return t, nil
	}
	t, err := t.unshare(p[:len(p)-1])
	if err != nil {
		return nil, err
	}
	for {
		var shared *Node
		within := t.written(p)
		within.walk(func(n *Node) {
			if shared == nil && n.anchored && t.firstAlias(n, within.End) != nil {
				shared = n
			}
		})
		if shared == nil {
			return t, nil
		}
		if t, err = t.handOver(shared, within); err != nil {
			return nil, err
		}
	}
}

// written returns the node at p as its parent's text has it: empty, if it is merged in.
func (t *Tree) written(p Path) *Node {
	parent := t.Root.Find(p[:len(p)-1])
	step := p[len(p)-1]
	if parent.Kind == List {
		return parent.Child(step)
	}
	if i := keyIndex(parent.Items, step); i >= 0 {
		return &parent.Items[i+1]
	}
	return &Node{}
}

// handOver moves the anchor of n, with a copy of its value, to its first alias after the node
// within. The later aliases then follow that copy.
func (t *Tree) handOver(n, within *Node) (*Tree, error) {
	heir := t.firstAlias(n, within.End)
	if heir == nil {
		return t, nil
	}
	s := t.overwrite(heir, heir, true)
	s.text = "&" + t.anchorName(n) + " " + s.text
	if t.firstAlias(n, n.End) != heir { // aliases inside within still need the old anchor
		return t.spliced(t.Root, s)
	}
	return t.spliced(t.Root, t.dropAnchor(n), s)
}

// firstAlias returns the first alias of the anchored node n at or after offset from, or nil.
func (t *Tree) firstAlias(n *Node, from int32) *Node {
	var first *Node
	name := t.anchorName(n)
	shadowed := false
	t.Root.walk(func(m *Node) {
		switch {
		case m == n || m.Start < n.body || first != nil || shadowed:
		case m.anchored && t.anchorName(m) == name:
			shadowed = true
		case m.Style == Alias && m.Start >= from && t.aliasName(m) == name:
			first = m
		}
	})
	return first
}

// anchorSpan returns the bytes of n's anchor, which may follow a tag.
func (t *Tree) anchorSpan(n *Node) (start, end int) {
	start = int(n.Start)
	if start < len(t.Src) && t.Src[start] == '!' {
		start = skipTrivia(t.Src, nameEnd(t.Src, start))
	}
	return start, nameEnd(t.Src, start)
}

func (t *Tree) anchorName(n *Node) string {
	start, end := t.anchorSpan(n)
	return strings.TrimPrefix(t.Src[start:end], "&")
}

func (t *Tree) dropAnchor(n *Node) splice {
	start, end := t.anchorSpan(n)
	if blankLine(t.Src, end) && start > 0 && t.Src[start-1] == ' ' {
		return splice{start - 1, end, ""}
	}
	return splice{start, skipBlanks(t.Src, end), ""}
}

// unmerge writes out what the merge key of the map at p brings in, if key is part of that:
// otherwise deleting key would only uncover the merged value.
func (t *Tree) unmerge(p Path, key string) (*Tree, error) {
	t, err := t.unshare(p)
	if err != nil {
		return nil, err
	}
	n := t.Root.Find(p)
	if !n.merges {
		return t, nil
	}
	at := keyIndex(n.Items, mergeKey)
	merged := Node{Kind: Map, merges: true, Items: n.Items[at : at+2]}
	if merged.Child(key) == nil {
		return t, nil
	}
	pairs := merged.Pairs()
	for i := 0; i < len(pairs) && err == nil; i += 2 {
		n = t.Root.Find(p)
		if keyIndex(n.Items, pairs[i].Text) < 0 {
			t, err = t.spliced(t.Root, t.addPair(n, keyIndex(n.Items, mergeKey), pairs[i].Text, &pairs[i+1])...)
		}
	}
	if err == nil {
		t, err = t.release(p.With(mergeKey))
	}
	if err != nil {
		return nil, err
	}
	n = t.Root.Find(p)
	return t.spliced(t.Root, t.deletePair(p, n, keyIndex(n.Items, mergeKey))...)
}
