package yamltree

import (
	"errors"
	"slices"
	"strings"
)

// Item is a list item on its way to another place, with its comments.
type Item struct {
	Node Node
	// text is the item as it was written, from column 0 and with LF line breaks. It is empty
	// for an item that was never written.
	text string
	// dashed says that text is whole lines of a block list, not a value alone.
	dashed bool
	// comments are those in text, for a place that cannot take text as it is.
	comments []string
	nested   func(key string) bool
}

// NewItem returns an item that takes on the style of the list it goes into. In a block list,
// the lists under the keys that nested accepts are blocks too.
func NewItem(n Node, nested func(key string) bool) Item { return Item{Node: n, nested: nested} }

// String returns the item as lines of a block list at column 0.
func (it Item) String() string { return it.lines(plainWriter) }

func (it Item) lines(w writer) string {
	switch {
	case it.dashed:
		return it.text
	case it.text == "":
		return w.item(&it.Node, it.nested)
	}
	return w.dash + shift(it.text, len(w.dash), "\n")[len(w.dash):] + "\n"
}

func (it Item) inline(w writer) string {
	isJSON := len(it.Node.Items) > 0 && it.Node.Items[0].Style == Double
	if !it.dashed && it.text != "" && it.Node.Kind != Scalar && (isJSON || !w.json) {
		return it.text
	}
	text := w.inline(&it.Node, true)
	if len(it.comments) > 0 && it.Node.Kind == Map {
		text = "{ " + strings.Join(it.comments, "\n  ") + "\n  " + text[1:]
	}
	return text
}

// Bounds returns one more offset than the list n has items: item i, with the white space,
// comments and comma that go with it, lies between offsets i and i+1. Leaving out any such
// pieces but the last gives a valid list whose pieces are the remaining ones.
func (t *Tree) Bounds(n *Node) []int {
	bounds := make([]int, len(n.Items)+1)
	if n.Style != Block {
		for i := range n.Items {
			bounds[i], bounds[i+1] = entry(n, i)
		}
		return bounds
	}
	for i := range bounds {
		bounds[i] = t.bound(n, i)
	}
	return bounds
}

// bound returns offset i of the Bounds of a block list.
func (t *Tree) bound(n *Node, i int) int {
	s := t.Src
	at := lineStart(s, int(n.body))
	if i > 0 {
		return blockEnd(s, int(n.Items[i-1].End), int(n.body)-at)
	}
	for at > 0 && (blankLine(s, previousLine(s, at)) || commentLine(s, previousLine(s, at))) {
		at = previousLine(s, at)
	}
	return at
}

// itemLines returns the lines of item i of a block list: from the comments directly above
// its dash to its end.
func (t *Tree) itemLines(bounds []int, i int) (start, end int) {
	dash := skipTrivia(t.Src, bounds[i])
	return commentsAbove(t.Src, lineStart(t.Src, dash), bounds[i]), bounds[i+1]
}

// Item returns item i of the list at p, written so that it means the same anywhere.
func (t *Tree) Item(p Path, i int) (Item, error) {
	t, err := t.unshare(p)
	if err != nil {
		return Item{}, err
	}
	return t.item(t.Root.Find(p), i, true), nil
}

// Items returns all the items of the list at p, as Item does.
func (t *Tree) Items(p Path) ([]Item, error) {
	t, err := t.unshare(p)
	if err != nil {
		return nil, err
	}
	list := t.Root.Find(p)
	items := make([]Item, len(list.Items))
	for i := range items {
		items[i] = t.item(list, i, true)
	}
	return items, nil
}

// item takes item i of a list that is no alias.
func (t *Tree) item(list *Node, i int, standalone bool) Item {
	n := &list.Items[i]
	it := Item{Node: *n, dashed: list.Style == Block}
	start, end := entry(list, i)
	line := lineStart(t.Src, start)
	col := skipBlanks(t.Src, line) - line
	if it.dashed {
		start, end = t.itemLines([]int{t.bound(list, i), t.bound(list, i+1)}, 0)
		col = column(t.Src, int(list.body))
	}
	t.eachComment(n, start, end, func(from, to int) { it.comments = append(it.comments, t.Src[from:to]) })
	var splices []splice
	if standalone {
		n.walk(func(n *Node) {
			if n.anchored {
				splices = append(splices, t.dropAnchor(n))
			}
			if n.Style == Alias || t.dependsOnNextLines(n) {
				splices = append(splices, t.overwrite(n, n, true))
			}
		})
	}
	for i := range splices {
		splices[i].start -= start
		splices[i].end -= start
	}
	it.text = shift(applySplices(t.Src[start:end], splices), -col, "\n")
	if it.dashed && !strings.HasSuffix(it.text, "\n") {
		it.text += "\n"
	}
	return it
}

// dependsOnNextLines reports whether n is a block scalar whose final line breaks are those
// that happen to follow it.
func (t *Tree) dependsOnNextLines(n *Node) bool {
	return n.Kind == Scalar && n.Style == Block &&
		(int(n.End) == len(t.Src) || strings.Contains(t.Src[n.body:headerEnd(t.Src, int(n.body))], "+"))
}

// Commented reports whether a comment follows n on its last line, or stands indented below it.
func (t *Tree) Commented(n *Node) bool {
	line := lineStart(t.Src, int(n.Start))
	end := blockEnd(t.Src, int(n.End), skipBlanks(t.Src, line)-line)
	return commentLine(t.Src, int(n.End)) || end > nextLine(t.Src, int(n.End))
}

// Insert returns the tree with it as item i of the list at p, which may be null so far.
func (t *Tree) Insert(p Path, i int, it Item) (*Tree, error) {
	if n := t.Root.Find(p); n == nil || len(p) == 0 || n.Kind != List && n.Kind != Null || i < 0 || i > len(n.Items) {
		return nil, errors.New(strings.Join(p, ".") + " is not a list; correct it in a text editor")
	}
	return t.edit(p, func(n Node) Node {
		return NewList(slices.Insert(n.Items, i, it.Node)...)
	}, func(t *Tree, n *Node) []splice {
		w := t.writer()
		parent := t.Root.Find(p[:len(p)-1])
		switch {
		case len(n.Items) == 0 && parent.Kind == Map && parent.Style == Block:
			col := column(t.Src, int(parent.body))
			start := len(strings.TrimRight(t.Src[:n.Start], " \t"))
			below := t.insertLines(blockEnd(t.Src, int(n.End), col), it.lines(w), col+w.listStep)
			return []splice{{start, int(n.End), ""}, below}
		case n.Kind == Null:
			empty := NewList()
			s := t.overwrite(n, &empty, true)
			line := lineStart(t.Src, s.start)
			text := strings.ReplaceAll(it.inline(w), "\n", newline(t.Src)+t.Src[line:skipBlanks(t.Src, line)]+"  ")
			s.text = strings.Replace(s.text, "[]", "["+text+"]", 1)
			return []splice{s}
		case n.Style == Flow:
			return t.insertFlow(n, i, it.inline(w))
		}
		bounds := t.Bounds(n)
		lines := it.lines(w)
		col := column(t.Src, int(n.body))
		gap := ""
		if near := max(min(i, len(n.Items)-1), 1); near < len(n.Items) && blankLine(t.Src, bounds[near]) {
			gap = "\n"
		}
		if i == 0 {
			start, _ := t.itemLines(bounds, 0)
			return []splice{t.insertLines(start, lines+gap, col)}
		}
		return []splice{t.insertLines(bounds[i], gap+lines, col)}
	})
}

// Remove returns the tree without item i of the list at p, and without its comments. A
// comment that a blank line parts from the item is no part of it, and stays.
func (t *Tree) Remove(p Path, i int) (*Tree, error) {
	if t.Root.Find(p.At(i)) == nil {
		return nil, errors.New(strings.Join(p.At(i), ".") + " is not there")
	}
	t, err := t.release(p.At(i))
	if err != nil {
		return nil, err
	}
	return t.edit(p, func(n Node) Node {
		return NewList(slices.Delete(n.Items, i, i+1)...)
	}, func(t *Tree, n *Node) []splice {
		if n.Style == Flow {
			return t.removeFlow(n, i)
		}
		s := t.Src
		bounds := t.Bounds(n)
		start, end := t.itemLines(bounds, i)
		if len(n.Items) == 1 {
			splices := t.emptied(p, n)
			if len(splices) == 2 {
				splices[1] = t.removeLines(start, end)
			}
			return splices
		}
		last := i == len(n.Items)-1
		if i == 0 || !last && start > bounds[i] && !blankLine(s, bounds[i]) {
			for end < len(s) && blankLine(s, end) {
				end = nextLine(s, end)
			}
		} else if last || blankLine(s, end) || strings.TrimSpace(s[bounds[i]:start]) == "" {
			for start > bounds[i] && blankLine(s, previousLine(s, start)) {
				start = previousLine(s, start)
			}
		}
		return []splice{t.removeLines(start, end)}
	})
}

// Move takes item i out of the list at from, and hands it to place with the tree that is
// left. The item keeps its aliases if they still mean the same where it lands.
func (t *Tree) Move(from Path, i int, place func(*Tree, Item) (*Tree, error)) (*Tree, error) {
	t, err := t.unshare(from)
	if err == nil {
		t, err = t.release(from.At(i))
	}
	if err != nil {
		return nil, err
	}
	rest, err := t.Remove(from, i)
	if err != nil {
		return nil, err
	}
	next, err := place(rest, t.item(t.Root.Find(from), i, false))
	if err != nil {
		return place(rest, t.item(t.Root.Find(from), i, true))
	}
	return next, nil
}
