package yamltree

import (
	"slices"
	"strings"
)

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

// replaceLines is replacePairs in one step, for a block map whose new values are all scalars.
// A tile layer has thousands, and each step reads the text again.
func (t *Tree) replaceLines(p Path, value Node) (*Tree, error) {
	pairs := value.Pairs()
	return t.edit(p, func(Node) Node { return value }, func(t *Tree, n *Node) (splices []splice) {
		w := t.writer()
		col := column(t.Src, int(n.body))
		places := map[string]int{}
		for i := 0; i < len(n.Items); i += 2 {
			places[n.Items[i].Text] = i
		}
		at := commentsAbove(t.Src, lineStart(t.Src, int(n.body)), 0)
		for i := 0; i < len(pairs); i += 2 {
			j, kept := places[pairs[i].Text]
			if !kept {
				splices = append(splices, t.insertLines(at, w.entry(pairs[i].Text, &pairs[i+1], nil), col))
				continue
			}
			old := &n.Items[j+1]
			if !Equal(old, &pairs[i+1]) {
				splices = append(splices, t.overwrite(old, &pairs[i+1], false))
			}
			at = blockEnd(t.Src, int(old.End), col)
			delete(places, pairs[i].Text)
		}
		for _, j := range places {
			splices = append(splices, t.removeLines(lineStart(t.Src, int(n.Items[j].Start)), blockEnd(t.Src, int(n.Items[j+1].End), col)))
		}
		slices.SortStableFunc(splices, func(a, b splice) int { return a.end - b.end }) // what is put in comes before what is cut there
		return splices
	})
}
