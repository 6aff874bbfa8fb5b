package yamltree

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// converter turns yaml.v3's nodes into ours. It adds what yaml.v3 leaves out: where each
// node ends, duplicate keys, and the size of the document once aliases are expanded.
type converter struct {
	// given is the form of src that yaml.v3 has read.
	src, given string
	seek       seeker
	anchors    map[*yaml.Node]anchor
	values     int
	entangled  bool
	stopped    bool
	faults     Faults
}

type anchor struct {
	node           *Node
	values, height int
}

func (c *converter) fault(at int32, format string, args ...any) {
	c.faults = append(c.faults, Fault{int(at), fmt.Sprintf(format, args...)})
}

// convert fills n from y, whose text comes after offset from, and returns its height. Lead is
// what introduces a value there: the colon of a map, the dash of a list, or 0.
func (c *converter) convert(n *Node, y *yaml.Node, lead byte, from, depth int) (height int) {
	before := c.values
	c.values++
	c.place(n, y, lead, from)
	switch y.Kind {
	case yaml.AliasNode:
		height = c.alias(n, y)
	case yaml.ScalarNode:
		c.scalar(n, y)
	default:
		height = c.collection(n, y, depth)
	}
	if y.Anchor != "" {
		n.anchored = true
		c.entangled = true
		c.anchors[y] = anchor{n, c.values - before, height}
	}
	switch {
	case c.stopped:
	case c.values > MaxValues:
		c.stopped = true
		c.fault(n.Start, "%s", tooManyValues)
	case depth+height > maxNesting:
		c.stopped = true
		c.fault(n.Start, "%s", tooDeep)
	}
	return height
}

const (
	tooDeep       = "nesting passes the limit of 1,000 levels of children; flatten the hierarchy"
	tooManyValues = "with its aliases expanded the file passes the limit of 50,000,000 values; use fewer aliases or split it"
)

func isEmpty(y *yaml.Node) bool {
	return y.Kind == yaml.ScalarNode && y.Value == "" && y.Style&^yaml.TaggedStyle == 0
}

// place sets Start and body.
func (c *converter) place(n *Node, y *yaml.Node, lead byte, from int) {
	s := c.src
	properties := 0
	if y.Anchor != "" {
		properties++
	}
	if y.Style&yaml.TaggedStyle != 0 {
		properties++
	}
	if isEmpty(y) && properties == 0 {
		// yaml.v3 puts an absent value at the next token. Ours follows its colon or dash.
		if i := skipTrivia(s, from); i < len(s) && s[i] == lead && !strings.HasPrefix(s[i:], "---") {
			from = i + 1
		} else if from == 0 {
			from = len(s)
		}
		n.Start = int32(from)
		n.body = int32(from)
		return
	}
	at := max(c.seek.offset(y.Line-1, y.Column-1), from)
	n.Start = int32(at)
	for ; properties > 0; properties-- {
		at = nameEnd(s, at)
		if properties > 1 || !isEmpty(y) {
			at = skipTrivia(s, at)
		}
	}
	n.body = int32(at)
}

// nameEnd returns the end of the anchor, alias or tag at i.
func nameEnd(s string, i int) int {
	if i >= len(s) {
		return len(s)
	}
	tag := s[i] == '!'
	for i++; i < len(s); i++ {
		c := s[i]
		word := c == '-' || c == '_' || c < utf8.RuneSelf && (unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c)))
		if isBlank(c) || isBreak(c) || !tag && !word {
			break
		}
	}
	return i
}

func (c *converter) alias(n *Node, y *yaml.Node) (height int) {
	n.End = int32(nameEnd(c.src, int(n.body)))
	n.Style = Alias
	target, done := c.anchors[y.Alias]
	if !done {
		c.fault(n.Start, "the alias *%s is inside the value it names, which would never end; remove it", y.Value)
		return 0
	}
	n.Kind = target.node.Kind
	n.Text = target.node.Text
	n.Items = target.node.Items
	n.merges = target.node.merges
	c.values += target.values
	return target.height
}

func (c *converter) scalar(n *Node, y *yaml.Node) {
	s := c.src
	at := int(n.body)
	n.Kind = Scalar
	n.Text = y.Value
	switch {
	case y.Style&yaml.DoubleQuotedStyle != 0:
		n.Style = Double
		at = quoteEnd(s, at)
	case y.Style&yaml.SingleQuotedStyle != 0:
		n.Style = Single
		at = quoteEnd(s, at)
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		n.Style = Block
		at = headerEnd(s, at)
		c.entangled = c.entangled || strings.Contains(s[n.body:at], "+")
		if strings.TrimSpace(y.Value) != "" {
			at = lineEnd(s, wordsEnd(s, nextLine(s, at), y.Value))
		}
	default:
		at = wordsEnd(c.given, at, y.Value)
		n.Text = unmask(y.Value, c.given[n.body:at], s[n.body:at])
		if isNull(y.Value) {
			n.Kind = Null
		}
	}
	n.End = int32(at)
}

func isNull(text string) bool {
	return text == "" || text == "~" || text == "null" || text == "Null" || text == "NULL"
}

// quoteEnd returns the end of the quoted scalar at i, or len(s) if it has none.
func quoteEnd(s string, i int) int {
	if i >= len(s) {
		return len(s)
	}
	quote := s[i]
	for i++; i < len(s); i++ {
		switch {
		case quote == '"' && s[i] == '\\', quote == '\'' && strings.HasPrefix(s[i:], "''"):
			i++
		case s[i] == quote:
			return i + 1
		}
	}
	return len(s)
}

// headerEnd returns the end of the indicators of the block scalar at i.
func headerEnd(s string, i int) int {
	return len(s) - len(strings.TrimLeft(s[i:], "|>+-0123456789"))
}

// wordsEnd returns where value ends in s, which holds it from i on with other white space.
func wordsEnd(s string, i int, value string) int {
	if strings.HasPrefix(s[i:], value) && !strings.HasSuffix(value, "\n") {
		return i + len(value)
	}
	for word := range strings.FieldsSeq(value) {
		at := strings.Index(s[i:], word)
		if at < 0 {
			break
		}
		i += at + len(word)
	}
	return i
}

func (c *converter) collection(n *Node, y *yaml.Node, depth int) (height int) {
	n.Kind = List
	n.Style = Block
	lead := byte('-')
	if y.Kind == yaml.MappingNode {
		n.Kind = Map
		lead = ':'
	}
	at := int(n.body)
	// A lone pair in a flow list is a map with no braces, which starts where its key does.
	bare := n.Kind == Map && len(y.Content) > 0 && y.Content[0].Line == y.Line && y.Content[0].Column == y.Column
	bracketed := y.Style&yaml.FlowStyle != 0 && !bare && at < len(c.src) && c.src[at] != '?'
	if y.Style&yaml.FlowStyle != 0 {
		n.Style = Flow
	}
	if bracketed {
		at++
	}
	n.Items = make([]Node, len(y.Content))
	for i, child := range y.Content {
		if c.stopped || depth > maxNesting {
			return height + 1
		}
		height = max(height, c.convert(&n.Items[i], child, lead, at, depth+1))
		at = int(n.Items[i].End)
	}
	if bracketed {
		for at = skipTrivia(c.src, at); at < len(c.src) && c.src[at] != ']' && c.src[at] != '}'; {
			at = skipTrivia(c.src, at+1)
		}
		at = min(at+1, len(c.src))
	}
	n.End = int32(at)
	if n.Kind == Map {
		c.checkKeys(n)
	}
	return height + 1
}

func (c *converter) checkKeys(n *Node) {
	var seen map[string]bool
	if len(n.Items) > 32 {
		seen = make(map[string]bool, len(n.Items)/2)
	}
	for i := 0; i < len(n.Items); i += 2 {
		key := &n.Items[i]
		value := &n.Items[i+1]
		repeated := seen[key.Text]
		if seen == nil {
			repeated = keyIndex(n.Items[:i], key.Text) >= 0
		} else {
			seen[key.Text] = true
		}
		switch {
		case key.Kind == List || key.Kind == Map:
			c.fault(key.Start, "a list or map is used as a key; write a name here, or put the text in quotes")
		case repeated:
			c.fault(key.Start, "duplicate key %q: it is already set in this map; remove one, or start a new item with a dash", key.Text)
		case isMerge(key):
			n.merges = true
			if !mergeable(value) {
				c.fault(value.Start, "<< merges a map or a list of maps; give it an alias such as *name")
			}
		}
	}
}

func mergeable(n *Node) bool {
	if n.Kind != List {
		return n.Kind == Map
	}
	for i := range n.Items {
		if n.Items[i].Kind != Map {
			return false
		}
	}
	return true
}
