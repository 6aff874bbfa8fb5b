package yamltree

import "strings"

// tall reports whether a new node, or one inside it, asks for a line for each entry.
func tall(n *Node) bool {
	if n.Style == Lines {
		return len(n.Items) > 0
	}
	for i := 0; n.Style == Flow && i < len(n.Items); i++ {
		if tall(&n.Items[i]) {
			return true
		}
	}
	return false
}

// Unfold returns the tree in which the map at p, and those that lead to it from the nearest
// block, have a line for each key. Where a list or a comment is in the way, it returns t.
func (t *Tree) Unfold(p Path) *Tree {
	n := t.Root.Find(p)
	if n == nil || n.Kind != Map || n.Style != Flow || len(p) == 0 {
		return t
	}
	above := t.Unfold(p[:len(p)-1])
	if len(n.Items) == 0 {
		return above
	}
	lines := *above.Root.Find(p)
	lines.Style = Lines
	if splices := above.overwriteWithLines(above.Root.Find(p[:len(p)-1]), p[len(p)-1], &lines); splices != nil {
		if next, err := above.spliced(above.Root, splices...); err == nil {
			return next
		}
	}
	return t
}

// overwriteWithLines plans a tall value below its key in the block map parent, in the place of
// one that is no block. It returns nil if that would lose a comment or an anchor.
func (t *Tree) overwriteWithLines(parent *Node, key string, value *Node) []splice {
	i := keyIndex(parent.Items, key)
	if parent.Kind != Map || parent.Style != Block || i < 0 {
		return nil
	}
	old := &parent.Items[i+1]
	losses := 0
	t.eachComment(old, int(old.Start), int(old.End), func(int, int) { losses++ })
	old.walk(func(n *Node) {
		if n.anchored || n.Style == Block {
			losses++
		}
	})
	if losses > 0 {
		return nil
	}
	start := len(strings.TrimRight(t.Src[:old.Start], " \t"))
	return []splice{
		{start, int(old.End), ""},
		t.insertLines(nextLine(t.Src, int(old.End)), t.writer().below(value, nil), column(t.Src, int(parent.body))),
	}
}
