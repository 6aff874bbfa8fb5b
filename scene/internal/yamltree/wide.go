package yamltree

import (
	"slices"
	"strconv"
	"strings"
)

// replaceEntries is Replace in one step, for a map or list that is written out. A tile layer or an
// instance can have thousands of entries, and each step reads the whole text again.
func (t *Tree) replaceEntries(p Path, value Node) (*Tree, error) {
	if entries(&value) == 0 || entries(t.Root.Find(p)) == 0 {
		return nil, ErrUnusual
	}
	return t.edit(p, func(Node) Node { return value }, func(t *Tree, n *Node) []splice {
		w := t.writer()
		e := entryEditor{Tree: &Tree{Src: t.Src, Root: t.Root, manner: &w}, old: n, value: &value}
		if n.Kind == Map {
			e.find = keyFinder(n.Items)
		}
		if n.Style == Flow {
			return e.planFlow()
		}
		return e.planBlock()
	})
}

// entryEditor plans the change of one collection into another of its kind.
type entryEditor struct {
	*Tree
	old, value *Node
	find       func(key string) int
}

// entry returns the step that leads to entry i of the new value, its node, and the old entry that it replaces or -1.
func (e *entryEditor) entry(i int) (step string, value *Node, old int) {
	switch {
	case e.value.Kind == Map:
		step = e.value.Items[2*i].Text
		return step, &e.value.Items[2*i+1], e.find(step) >> 1
	case i < len(e.old.Items):
		return strconv.Itoa(i), &e.value.Items[i], i
	}
	return strconv.Itoa(i), &e.value.Items[i], -1
}

func (e *entryEditor) oldValue(i int) *Node {
	if e.old.Kind == Map {
		return &e.old.Items[2*i+1]
	}
	return &e.old.Items[i]
}

// edited returns the text of old entry i, which lies between two offsets, once it has a new value. The
// edit is made on a document of just that text, between opening and closing.
func (e *entryEditor) edited(i int, value *Node, start, end int, opening, closing string) string {
	old := e.oldValue(i)
	if Equal(old, value) {
		return e.Src[start:end]
	}
	step := "0"
	if e.old.Kind == Map {
		step = e.old.Items[2*i].Text
	}
	if value.Kind != Scalar || old.Kind != Scalar || old.Style != Plain {
		alone, err := Parse(opening + e.Src[start:end] + closing)
		if err == nil {
			alone.manner = e.manner
			alone, err = alone.Replace(Path{step}, *value)
		}
		if err == nil && strings.HasPrefix(alone.Src, opening) && strings.HasSuffix(alone.Src[len(opening):], closing) {
			return alone.Src[len(opening) : len(alone.Src)-len(closing)]
		}
	}
	s := e.overwrite(old, value, e.old.Style == Flow) // an alias in it keeps it from standing alone
	return e.Src[start:s.start] + s.text + e.Src[min(s.end, end):end]
}

func (e *entryEditor) planBlock() (splices []splice) {
	w := e.writer()
	col := column(e.Src, int(e.old.body))
	lines := func(i int) (start, end int) {
		start, end = entry(e.old, i)
		if e.old.Kind == List {
			start = skipTrivia(e.Src, e.bound(e.old, i))
		}
		return start, blockEnd(e.Src, end, col)
	}
	kept := make([]bool, entries(e.old))
	at := commentsAbove(e.Src, lineStart(e.Src, int(e.old.body)), 0)
	for i := range entries(e.value) {
		switch step, value, old := e.entry(i); {
		case old >= 0:
			start, end := lines(old)
			splices = append(splices, splice{start, end, e.edited(old, value, start, end, spaces(col), "")})
			kept[old] = true
			at = end
		case e.value.Kind == Map:
			splices = append(splices, e.insertLines(at, w.entry(step, value, nil), col))
		default:
			splices = append(splices, e.insertLines(at, w.dash+w.inline(value, false)+"\n", col))
		}
	}
	for i := range kept {
		if !kept[i] {
			start, end := lines(i)
			splices = append(splices, e.removeLines(lineStart(e.Src, start), end))
		}
	}
	slices.SortStableFunc(splices, func(a, b splice) int { return a.end - b.end }) // what is put in comes before what is cut there
	return splices
}

// planFlow keeps what stands between the old entries, comments included, in front of the entry that follows it.
func (e *entryEditor) planFlow() []splice {
	w := e.writer()
	brackets := map[Kind]string{Map: "{}", List: "[]"}[e.old.Kind]
	between := func(i int) string {
		if i < 1 || i >= entries(e.old) {
			return ", "
		}
		_, from := entry(e.old, i-1)
		to, _ := entry(e.old, i)
		return e.Src[from:to]
	}
	usual := between(1)
	if strings.Contains(usual, "#") {
		usual = ", "
	}
	var b strings.Builder
	for i := range entries(e.value) {
		step, value, old := e.entry(i)
		if i > 0 && old > 0 {
			b.WriteString(between(old))
		} else if i > 0 {
			b.WriteString(usual)
		}
		switch {
		case old >= 0:
			start, end := entry(e.old, old)
			b.WriteString(e.edited(old, value, start, end, brackets[:1], brackets[1:]))
		case e.value.Kind == Map:
			b.WriteString(w.key(step) + ": " + w.inline(value, true))
		default:
			b.WriteString(w.inline(value, true))
		}
	}
	start, _ := entry(e.old, 0)
	_, end := entry(e.old, entries(e.old)-1)
	return []splice{{start, end, b.String()}}
}
