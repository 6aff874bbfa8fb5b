// Package yamltree reads YAML into a tree that knows the bytes of every node, and edits the
// text by replacing only those bytes.
//
// Scalars stay text: their meaning is for the reader who knows the field's type. Every edit
// is read back and compared with what was meant, so it either does exactly that or fails.
package yamltree

import (
	"slices"
	"strconv"
	"strings"
)

// Kind is the shape of a node.
type Kind uint8

// The kinds of node. An absent value, "~" and "null" are Null.
const (
	Null Kind = iota
	Scalar
	List
	Map
)

// Style is how a node is written.
type Style uint8

// The styles. Block covers indented collections and the | and > scalars.
const (
	Plain Style = iota
	Single
	Double
	Block
	Flow
	Alias
	// Lines is never read. A new collection has it to ask for a line for each entry, which it
	// gets wherever the text around it has lines.
	Lines
)

const mergeKey = "<<"

// Node is an immutable YAML value. An alias holds the Kind, Text and Items of its target, so
// that readers need not know of aliases.
type Node struct {
	Kind     Kind
	Style    Style
	anchored bool
	merges   bool
	// Byte offsets: Start includes an anchor or tag, body does not, and End is exclusive.
	Start, body, End int32

	Text string
	// Items holds a list's items, or a map's keys and values in turn. Read maps through Pairs.
	Items []Node
}

// Tree is a text and the document in it.
type Tree struct {
	Src  string
	Root *Node
	// Entangled says that one part of the text can change the meaning of another, through an
	// anchor or a scalar that keeps the blank lines after it.
	Entangled bool
	// manner, if set, is how the text around this one is written.
	manner *writer
}

// Path leads from the root to a node, by map keys and decimal list indices.
type Path []string

// With returns a copy of p with more steps.
func (p Path) With(steps ...string) Path { return slices.Concat(p, steps) }

// At returns a copy of p that goes on to a list's item i.
func (p Path) At(i int) Path { return p.With(strconv.Itoa(i)) }

// Word returns a scalar that is written as it is: a number, a bool or a choice.
func Word(text string) Node { return Node{Kind: Scalar, Text: text} }

// String returns a scalar that every YAML reader takes for this very text.
func String(text string) Node {
	if plainSafe(text) && !looksTyped(text) {
		return Word(text)
	}
	return Node{Kind: Scalar, Style: Double, Text: text}
}

// NewList returns a list of items.
func NewList(items ...Node) Node { return Node{Kind: List, Style: Flow, Items: items} }

// NewMap returns a map of keys and values, given in turn.
func NewMap(pairs ...Node) Node { return Node{Kind: Map, Style: Flow, Items: pairs} }

// Pairs returns a map's keys and values in turn, with merge keys expanded. It is nil for
// other kinds.
func (n *Node) Pairs() []Node {
	if n.Kind != Map {
		return nil
	}
	if !n.merges {
		return n.Items
	}
	return n.appendPairs(nil, make(map[string]bool, len(n.Items)))
}

// appendPairs adds the pairs of the map n whose keys are not taken. A whole chain of merges
// shares that one set, so the time is linear in its keys.
func (n *Node) appendPairs(pairs []Node, taken map[string]bool) []Node {
	shadowed := make([]bool, len(n.Items)/2)
	for i := range shadowed {
		key := n.Items[2*i].Text
		shadowed[i] = taken[key]
		taken[key] = true
	}
	for i := 0; i < len(n.Items); i += 2 {
		if !isMerge(&n.Items[i]) {
			if !shadowed[i/2] {
				pairs = append(pairs, n.Items[i], n.Items[i+1])
			}
			continue
		}
		sources := n.Items[i+1 : i+2]
		if sources[0].Kind == List {
			sources = sources[0].Items
		}
		for s := range sources {
			if sources[s].Kind == Map {
				pairs = sources[s].appendPairs(pairs, taken)
			}
		}
	}
	return pairs
}

func isMerge(key *Node) bool { return key.Style == Plain && key.Text == mergeKey }

// Child returns a map's value or a list's item for one step of a path, or nil.
func (n *Node) Child(step string) *Node {
	if n.Kind == List {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(n.Items) {
			return &n.Items[i]
		}
		return nil
	}
	pairs := n.Pairs()
	if i := keyIndex(pairs, step); i >= 0 {
		return &pairs[i+1]
	}
	return nil
}

// Find returns the node at p, or nil.
func (n *Node) Find(p Path) *Node {
	for _, step := range p {
		n = n.Child(step)
		if n == nil {
			return nil
		}
	}
	return n
}

// keyIndex returns the position of key among alternating keys and values, or -1.
func keyIndex(pairs []Node, key string) int {
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i].Text == key {
			return i
		}
	}
	return -1
}

// Wide is the number of entries beyond which a collection is not searched or edited one entry at a time.
const Wide = 16

// keyFinder returns keyIndex for one map, in a time that does not grow with the number of its keys.
func keyFinder(pairs []Node) func(key string) int {
	if len(pairs) <= 2*Wide {
		return func(key string) int { return keyIndex(pairs, key) }
	}
	ends := make(map[string]int, len(pairs)/2)
	for i := 0; i < len(pairs); i += 2 {
		ends[pairs[i].Text] = i + 1
	}
	return func(key string) int { return ends[key] - 1 }
}

// Equal reports whether a and b hold the same texts in the same shape, whatever their style
// and the order of their keys.
func Equal(a, b *Node) bool {
	if a.Kind != b.Kind || a.Text != b.Text {
		return false
	}
	if a.Kind == Map {
		return EqualPairs(a.Pairs(), b.Pairs())
	}
	if len(a.Items) != len(b.Items) {
		return false
	}
	for i := range a.Items {
		if !Equal(&a.Items[i], &b.Items[i]) {
			return false
		}
	}
	return true
}

// EqualPairs is Equal for the results of Pairs.
func EqualPairs(a, b []Node) bool {
	if len(a) != len(b) {
		return false
	}
	var find func(key string) int
	for i := 0; i < len(a); i += 2 {
		j := i
		if b[j].Text != a[i].Text {
			if find == nil {
				find = keyFinder(b)
			}
			j = find(a[i].Text)
		}
		if j < 0 || !Equal(&a[i+1], &b[j+1]) {
			return false
		}
	}
	return true
}

// Detached returns a copy of n that holds on to no part of the text it was read from.
func (n *Node) Detached() Node {
	out := Node{Kind: n.Kind, Style: n.Style, Text: strings.Clone(n.Text)}
	items := n.Items
	if n.Kind == Map {
		items = n.Pairs()
	}
	if len(items) > 0 {
		out.Items = make([]Node, len(items))
	}
	for i := range items {
		out.Items[i] = items[i].Detached()
	}
	return out
}

// Count returns the number of nodes in n, itself included, with aliases expanded.
func (n *Node) Count() int {
	count := 1
	for i := range n.Items {
		count += n.Items[i].Count()
	}
	return count
}

// walk visits n and the nodes written inside it, in the order of the text. It does not
// follow aliases.
func (n *Node) walk(visit func(*Node)) {
	visit(n)
	if n.Style == Alias {
		return
	}
	for i := range n.Items {
		n.Items[i].walk(visit)
	}
}

// rewritten returns a copy of n in which the node at p, which must exist, has been changed.
func (n *Node) rewritten(p Path, change func(Node) Node) Node {
	out := *n
	if out.Kind == Map {
		out.Items = n.Pairs()
		out.merges = false
	}
	out.Items = slices.Clone(out.Items)
	if len(p) == 0 {
		return change(out)
	}
	child := out.Child(p[0])
	*child = child.rewritten(p[1:], change)
	return out
}
