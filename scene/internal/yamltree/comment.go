package yamltree

import (
	"slices"
	"sort"
	"strings"
)

// Comment is a comment, and the key that it is about.
type Comment struct {
	Text string
	// Trailing says that it ends a line, and does not have one to itself.
	Trailing bool
	// Key is the offset of the first key or plain list item on its line or, if it is not trailing,
	// after it. It is -1 if there is none.
	Key int
	// Above or Below, on a comment to be added, is another that it goes next to.
	Above, Below *Comment
	start, end   int
}

// Comments returns all of them, in order.
func (t *Tree) Comments() []Comment {
	var keys []int
	t.Root.walk(func(n *Node) {
		for i := 0; n.Kind == Map && n.Style != Alias && i < len(n.Items); i += 2 {
			keys = append(keys, int(n.Items[i].Start))
		}
		for i := 0; n.Kind == List && n.Style != Alias && i < len(n.Items); i++ {
			if n.Items[i].Kind != Map {
				keys = append(keys, int(n.Items[i].Start))
			}
		}
	})
	slices.Sort(keys)
	var all []Comment
	t.eachComment(t.Root, 0, len(t.Src), func(start, end int) {
		c := Comment{Text: strings.TrimRight(t.Src[start:end], " \t"), Trailing: !firstOnLine(t.Src, start), Key: -1, start: start, end: end}
		if i := sort.SearchInts(keys, lineStart(t.Src, start)); i < len(keys) && (!c.Trailing || keys[i] < start) {
			c.Key = keys[i]
		} else if c.Trailing && i > 0 {
			c.Key = keys[i-1]
		}
		all = append(all, c)
	})
	return all
}

// eachComment visits the comments between two offsets that enclose n.
func (t *Tree) eachComment(n *Node, start, end int, visit func(start, end int)) {
	scan := func(to int) {
		for ; start < to; start++ {
			if t.Src[start] == '#' {
				eol := lineEnd(t.Src, start)
				visit(start, eol)
				start = eol
			}
		}
	}
	n.walk(func(n *Node) {
		if n.Kind == Scalar {
			scan(int(n.body))
			start = max(start, int(n.End))
		}
	})
	scan(end)
}

// Recomment returns the text without some of its comments, and with others at their keys. Should
// that change its meaning, the new ones go to the end of the text.
func (t *Tree) Recomment(remove, add []Comment) (string, error) {
	var removals, beside, atEnd []splice
	for _, c := range remove {
		if c.Trailing {
			removals = append(removals, splice{len(strings.TrimRight(t.Src[:c.start], " \t")), c.end, ""})
		} else {
			removals = append(removals, splice{lineStart(t.Src, c.start), nextLine(t.Src, c.end), ""})
		}
	}
	for _, c := range add {
		last := t.insertLines(len(t.Src), c.Text+"\n", 0)
		atEnd = append(atEnd, last)
		switch {
		case c.Above != nil:
			beside = append(beside, t.insertLines(lineStart(t.Src, c.Above.start), c.Text+"\n", column(t.Src, c.Above.start)))
		case c.Below != nil:
			beside = append(beside, t.insertLines(nextLine(t.Src, c.Below.end), c.Text+"\n", column(t.Src, c.Below.start)))
		case c.Key < 0:
			beside = append(beside, last)
		case c.Trailing:
			beside = append(beside, splice{lineEnd(t.Src, c.Key), lineEnd(t.Src, c.Key), "   " + c.Text})
		default:
			line := lineStart(t.Src, c.Key)
			beside = append(beside, t.insertLines(line, c.Text+"\n", skipBlanks(t.Src, line)-line))
		}
	}
	next, err := t.spliced(t.Root, slices.Concat(beside, removals)...)
	if err != nil {
		if next, err = t.spliced(t.Root, slices.Concat(removals, atEnd)...); err != nil {
			return "", err
		}
	}
	return next.Src, nil
}
