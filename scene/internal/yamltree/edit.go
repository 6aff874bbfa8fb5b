package yamltree

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// ErrUnusual is the error of an edit that would not read back as it was meant.
var ErrUnusual = errors.New("the YAML here is written in a way that cannot be edited safely; simplify it in a text editor")

// splice replaces the bytes from start to end.
type splice struct {
	start, end int
	text       string
}

// applySplices takes splices that do not overlap.
func applySplices(src string, splices []splice) string {
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.start, b.start) })
	var b strings.Builder
	at := 0
	for _, s := range splices {
		b.WriteString(src[at:max(at, s.start)])
		b.WriteString(s.text)
		at = max(at, s.end)
	}
	b.WriteString(src[at:])
	return b.String()
}

// spliced returns the tree of the spliced text, if that means what want does.
func (t *Tree) spliced(want *Node, splices ...splice) (*Tree, error) {
	next, err := Parse(applySplices(t.Src, splices))
	if err != nil || !Equal(next.Root, want) {
		return nil, ErrUnusual
	}
	next.manner = t.manner
	return next, nil
}

// edit changes the node at p. The meaning is given by change and the text by plan, which gets
// the node once it is written out at its own place and shared with no other.
func (t *Tree) edit(p Path, change func(Node) Node, plan func(t *Tree, n *Node) []splice) (*Tree, error) {
	if t.Root.Find(p) == nil {
		return nil, fmt.Errorf("there is no %s", strings.Join(p, "."))
	}
	want := t.Root.rewritten(p, change)
	t, err := t.unshare(p)
	if err != nil {
		return nil, err
	}
	next, err := t.spliced(&want, plan(t, t.Root.Find(p))...)
	if err == nil {
		return next, nil
	}
	// A block scalar can swallow the lines put after it. In quotes it cannot.
	t.Root.walk(func(n *Node) {
		if err == nil || n.Kind != Scalar || n.Style != Block {
			return
		}
		if quoted, failed := t.spliced(t.Root, t.overwrite(n, n, false)); failed == nil {
			next, err = quoted.spliced(&want, plan(quoted, quoted.Root.Find(p))...)
		}
	})
	return next, err
}

// Replace returns the tree in which the node at p means what value does. Parts that are
// equal keep their text.
func (t *Tree) Replace(p Path, value Node) (*Tree, error) {
	old := t.Root.Find(p)
	switch {
	case old == nil || len(p) == 0:
		return nil, fmt.Errorf("there is no %s", strings.Join(p, "."))
	case Equal(old, &value):
		return t, nil
	case tall(&value) && old.Style != Block:
		t = t.Unfold(p[:len(p)-1])
		if len(old.Pairs()) > 0 && value.Kind == Map && old.Style != Alias {
			return t.Unfold(p).replacePairs(p, old.Pairs(), value.Pairs())
		}
	case old.Kind == Map && value.Kind == Map && old.Style != Alias:
		if value.Style == Lines && len(value.Items) > 0 && old.Style == Block &&
			!slices.ContainsFunc(value.Items, func(n Node) bool { return n.Kind != Scalar }) {
			if next, err := t.replaceEntries(p, value); err == nil {
				return next, nil
			}
		}
		return t.replacePairs(p, old.Pairs(), value.Pairs())
	case old.Kind == List && value.Kind == List && old.Style != Alias && (old.Style == Block || len(old.Items) == len(value.Items)):
		return t.replaceItems(p, len(old.Items), value.Items)
	}
	t, err := t.release(p)
	if err != nil {
		return nil, err
	}
	parent := p[:len(p)-1]
	step := p[len(p)-1]
	return t.edit(parent, func(n Node) Node {
		*n.Child(step) = value
		return n
	}, func(t *Tree, n *Node) []splice {
		if n.Kind == Map && keyIndex(n.Items, step) < 0 { // only a merge key supplies it
			return t.addPair(n, len(n.Items), step, &value)
		}
		if tall(&value) {
			if splices := t.overwriteWithLines(n, step, &value); splices != nil {
				return splices
			}
		}
		old := n.Child(step)
		styled := value
		if value.Kind == Scalar && (old.Style == Single || old.Style == Double && !looksTyped(value.Text)) {
			styled.Style = old.Style
		}
		if old.Style == Block && old.Kind != Scalar && n.Kind == Map {
			colon := skipTrivia(t.Src, int(n.Items[keyIndex(n.Items, step)].End)) + 1
			return t.overwriteBlock(colon, old, &styled)
		}
		return []splice{t.overwrite(old, &styled, n.Style == Flow)}
	})
}

func (t *Tree) replacePairs(p Path, old, pairs []Node) (*Tree, error) {
	if max(len(old), len(pairs)) > 2*Wide {
		if next, err := t.replaceEntries(p, NewMap(pairs...)); err == nil {
			return next, nil
		}
	}
	var err error
	before := ""
	for i := len(pairs) - 2; i >= 0 && err == nil; i -= 2 {
		if key := pairs[i].Text; keyIndex(old, key) >= 0 {
			t, err = t.Replace(p.With(key), pairs[i+1])
		} else {
			t, err = t.Add(p, key, pairs[i+1], before)
		}
		before = pairs[i].Text
	}
	for i := 0; i < len(old) && err == nil; i += 2 {
		if keyIndex(pairs, old[i].Text) < 0 {
			t, err = t.Delete(p.With(old[i].Text))
		}
	}
	return t, err
}

func (t *Tree) replaceItems(p Path, had int, items []Node) (*Tree, error) {
	if max(had, len(items)) > Wide {
		if next, err := t.replaceEntries(p, NewList(items...)); err == nil {
			return next, nil
		}
	}
	var err error
	for i := 0; i < len(items) && err == nil; i++ {
		if i < had {
			t, err = t.Replace(p.At(i), items[i])
		} else {
			t, err = t.Insert(p, i, Item{Node: items[i], text: plainWriter.inline(&items[i], false)})
		}
	}
	for i := had - 1; i >= len(items) && err == nil; i-- {
		t, err = t.Remove(p, i)
	}
	return t, err
}

// overwrite writes value on one line in the place of old.
func (t *Tree) overwrite(old, value *Node, inFlow bool) splice {
	s := splice{int(old.body), int(old.End), t.writer().inline(value, inFlow)}
	if !old.anchored {
		s.start = int(old.Start) // a tag goes with the value it described
	}
	switch {
	case s.start == s.end:
		s.text = " " + s.text
		if s.start > 0 && inFlow && t.Src[s.start-1] != ':' && !old.anchored {
			s.text = ":" + s.text
		}
	case old.Kind == Scalar && old.Style == Block:
		if header := headerEnd(t.Src, int(old.body)); header < s.end {
			s.text += t.Src[header:lineEnd(t.Src, header)] // its comment
		}
	}
	return s
}

// overwriteBlock puts value after a key's colon, and removes the block that stood below it.
func (t *Tree) overwriteBlock(colon int, old, value *Node) []splice {
	text := " " + t.writer().inline(value, false)
	if old.Start != old.body {
		return []splice{{colon, int(old.End), text}}
	}
	return []splice{{colon, colon, text}, {lineEnd(t.Src, colon), lineEnd(t.Src, int(old.End)), ""}}
}

// Add returns the tree with a new key in the map at p, which may be null so far. The key goes
// in front of the key before, or last if there is none such.
func (t *Tree) Add(p Path, key string, value Node, before string) (*Tree, error) {
	if n := t.Root.Find(p); n != nil && n.Kind == Null && len(p) > 0 {
		return t.Replace(p, NewMap(Word(key), value))
	} else if tall(&value) {
		if n != nil && n.Kind == Map && len(n.Items) == 0 && len(p) > 0 {
			return t.Replace(p, NewMap(Word(key), value))
		}
		t = t.Unfold(p)
	}
	return t.edit(p, func(n Node) Node {
		return NewMap(append(n.Items, Word(key), value)...)
	}, func(t *Tree, n *Node) []splice {
		if n.Kind == Null { // an empty document
			return []splice{t.insertLines(len(t.Src), t.pair(n, key, &value), 0)}
		}
		at := keyIndex(n.Items, before)
		if at < 0 {
			at = len(n.Items)
		}
		return t.addPair(n, at, key, &value)
	})
}

// addPair plans a pair in front of the key at index at of n.Items.
func (t *Tree) addPair(n *Node, at int, key string, value *Node) []splice {
	if n.Style == Flow {
		w := t.writer()
		return t.insertFlow(n, at/2, w.key(key)+": "+w.inline(value, true))
	}
	col := column(t.Src, int(n.body))
	text := t.pair(n, key, value)
	if at > 0 {
		return []splice{t.insertLines(blockEnd(t.Src, int(n.Items[at-1].End), col), text, col)}
	}
	first := int(n.body)
	if firstOnLine(t.Src, first) {
		return []splice{t.insertLines(commentsAbove(t.Src, lineStart(t.Src, first), 0), text, col)}
	}
	return []splice{{first, first, shift(text, col, newline(t.Src))[col:] + spaces(col)}}
}

// pair renders a key and value for the block map n. A map is written as a block where all
// the maps beside it are.
func (t *Tree) pair(n *Node, key string, value *Node) string {
	w := t.writer()
	blocks := 0
	flows := 0
	for i := 1; i < len(n.Items); i += 2 {
		if v := &n.Items[i]; v.Kind == Map && v.Style == Block {
			blocks++
		} else if v.Kind == Map && len(v.Items) > 0 {
			flows++
		}
	}
	if len(value.Pairs()) > 0 && blocks > 0 && flows == 0 {
		return w.key(key) + ":\n" + w.below(value, nil)
	}
	return w.entry(key, value, nil)
}

// insertLines plans whole lines, indented to col, at the start of a line or the text's end.
func (t *Tree) insertLines(at int, lines string, col int) splice {
	nl := newline(t.Src)
	text := shift(lines, col, nl)
	if at > 0 && !isBreak(t.Src[at-1]) { // the file has no final line break, and stays so
		text = nl + strings.TrimSuffix(text, nl)
	}
	return splice{at, at, text}
}

// Delete returns the tree without the map key at p.
func (t *Tree) Delete(p Path) (*Tree, error) {
	if len(p) == 0 || t.Root.Find(p) == nil {
		return t, nil
	}
	parent := p[:len(p)-1]
	key := p[len(p)-1]
	t, err := t.unmerge(parent, key)
	if err == nil {
		t, err = t.release(p)
	}
	if err != nil {
		return nil, err
	}
	return t.edit(parent, func(n Node) Node {
		i := keyIndex(n.Items, key)
		return NewMap(slices.Delete(n.Items, i, i+2)...)
	}, func(t *Tree, n *Node) []splice {
		return t.deletePair(parent, n, keyIndex(n.Items, key))
	})
}

// deletePair plans the removal of the pair at index i of n.Items, where n is the map at p.
func (t *Tree) deletePair(p Path, n *Node, i int) []splice {
	if n.Style == Flow {
		return t.removeFlow(n, i/2)
	}
	if len(n.Items) == 2 {
		return t.emptied(p, n)
	}
	start := int(n.Items[i].Start)
	end := blockEnd(t.Src, int(n.Items[i+1].End), column(t.Src, start))
	if firstOnLine(t.Src, start) {
		return []splice{t.removeLines(lineStart(t.Src, start), end)}
	}
	return []splice{{start, skipBlanks(t.Src, end), ""}} // the next line moves up to the dash
}

// emptied plans {} or [] in the place of the block collection n at p.
func (t *Tree) emptied(p Path, n *Node) []splice {
	empty := Node{Kind: n.Kind, Style: Flow}
	if len(p) > 0 {
		if parent := t.Root.Find(p[:len(p)-1]); parent.Kind == Map {
			key := &parent.Items[keyIndex(parent.Items, p[len(p)-1])]
			return t.overwriteBlock(skipTrivia(t.Src, int(key.End))+1, n, &empty)
		}
	}
	return []splice{t.overwrite(n, &empty, false)}
}

// removeLines is the inverse of insertLines.
func (t *Tree) removeLines(start, end int) splice {
	if start > 0 && !isBreak(t.Src[end-1]) {
		start = lineEnd(t.Src, previousLine(t.Src, start))
	}
	return splice{start, end, ""}
}
