package yamltree

import "strings"

// Hierarchy says where a document keeps its entities.
type Hierarchy struct {
	// Top is the key of the root that lists entities, and Children the key of an entity that does. Their
	// letter case does not matter.
	Top, Children string
	// Most is the number of entities past which a Forest has a Surplus.
	Most int32
}

// Census sizes up a text with its aliases expanded, in one pass and with no tree: yaml.v3 needs
// some hundred bytes for each value. The error, of type Faults, is for too many values or too
// deep a nesting.
//
// Of a text that Parse reads, it never counts more than is there. It counts less where the
// syntax breaks off, and where it cannot tell which key holds an entity's children.
func Census(src string, h Hierarchy) (Forest, error) {
	c := census{cursor: cursor{src: src}, Hierarchy: h}
	root := c.document()
	if c.faults != nil {
		return Forest{}, c.faults
	}
	return root.below(), nil
}

// maxAnchors bounds the memory of a census. An alias to a later anchor counts as one value.
const maxAnchors = 1 << 19

type census struct {
	cursor
	Hierarchy
	anchors         map[string]*tally
	values, nesting int32
	// strayTop says that a map other than the root may hold Top, for the root to merge.
	strayTop bool
	// stopped ends the census, at a limit or at syntax that it does not follow.
	stopped bool
	faults  Faults
	// mask is nil unless the census serves maskForV3.
	mask *mask
}

func (c *census) document() (root tally) {
	if strings.HasPrefix(c.src, bom) { // one more than Decode removes; it shifts yaml.v3's columns
		return root
	}
	for c.next(); c.col() == 0 && c.peek(c.at) == '%'; c.next() {
		c.mask.directive(c.at, c.endOfLine(c.at))
		c.at = c.endOfLine(c.at)
	}
	if c.onMarker() {
		c.at += len("---")
	}
	c.block(&root, -1, false)
	return root
}

func (c *census) refuse(message string) {
	if !c.stopped {
		c.stopped = true
		c.faults = Faults{{c.at, message}}
	}
}

// count adds values to the total. After a stop, nodes are only being closed.
func (c *census) count(values int32) {
	if c.stopped {
		return
	}
	c.values += values
	if c.values > MaxValues {
		c.refuse(tooManyValues)
	}
}

// property steps over an anchor or a tag. It returns where an anchor's tally is to be kept, or
// else slot.
func (c *census) property(slot *tally) *tally {
	isAnchor := c.src[c.at] == '&'
	if name := c.name(); isAnchor && (len(c.anchors) < maxAnchors || c.anchors[name] != nil) {
		if c.anchors == nil {
			c.anchors = map[string]*tally{}
		}
		slot = new(tally)
		c.anchors[name] = slot
	}
	c.next()
	return slot
}

// block reads a node of a block collection at column indent. As a map's value, it may be a
// list that is not indented.
func (c *census) block(t *tally, indent int, inMap bool) {
	var slot *tally
	*t = tally{}
	before := c.values
	for c.next(); ; slot = c.property(slot) {
		b := c.peek(c.at)
		col := c.col()
		switch {
		case c.ended() || col < indent:
			c.count(1)
		case b == '|' || b == '>':
			c.count(1)
			start := c.at
			c.blockScalar(indent)
			c.mask.blockScalar(start, c.blockScalarEnd())
			t.kind = Scalar
			t.unsure = true
		case c.on('-') && (col > indent || inMap):
			c.blockList(t, col)
		case col == indent:
			c.count(1)
		case c.on('?') || c.onKey():
			c.blockMap(t, col)
		case c.onProperty():
			continue
		default:
			c.content(t, indent, false)
		}
		break
	}
	t.values = c.values - before
	if slot != nil {
		*slot = *t
	}
}

// blockScalarEnd returns the start of the line after the block scalar that has just been read.
func (c *census) blockScalarEnd() int {
	if c.at == len(c.src) && !strings.HasSuffix(c.src, "\n") {
		return c.at
	}
	return c.line
}

func (c *census) open(t *tally, kind Kind) {
	*t = tally{kind: kind}
	c.count(1)
	c.nesting++
	if c.nesting > maxNesting {
		c.refuse(tooDeep)
	}
}

func (c *census) close(t *tally, ownKey bool) {
	c.nesting--
	// What was not read may replace children that were merged in.
	t.unsure = t.unsure || c.stopped && !ownKey
}

// continues moves to the next entry of the block collection at col, if there may be one.
func (c *census) continues(col int) bool {
	c.next()
	if !c.ended() && c.col() > col {
		c.stopped = true
	}
	return !c.stopped && !c.ended() && c.col() == col
}

func (c *census) blockList(t *tally, col int) {
	var item tally
	for c.open(t, List); c.continues(col) && c.on('-'); {
		c.at++
		at := skipBlanks(c.src, c.at)
		c.block(&item, col, false)
		c.item(t, &item, at)
	}
	c.close(t, false)
}

func (c *census) blockMap(t *tally, col int) {
	var key, value tally
	own := false
	for c.open(t, Map); c.continues(col); {
		switch {
		case c.on('?'):
			c.at++
			c.block(&key, col, true)
			if !c.continues(col) || !c.on(':') {
				c.count(1)
				own = c.pair(t, &key, &tally{}) || own
				continue
			}
		case c.onKey():
			c.inline(&key, col, false)
			c.next()
		default:
			c.stopped = true
		}
		c.stopped = c.stopped || !c.on(':')
		if !c.stopped {
			c.at++
			c.block(&value, col, true)
			own = c.pair(t, &key, &value) || own
		}
	}
	c.close(t, own)
}

func (c *census) item(list, item *tally, at int) {
	list.items.add(at, item.below(), c.Most)
	list.inherit(item)
}

// pair adds a key and its value to the open map m, and reports whether they are its children.
func (c *census) pair(m, key, value *tally) bool {
	name := c.Children
	root := c.nesting == 1
	if root {
		name = c.Top
	} else if key.unsure || key.spells(c.Top) {
		c.strayTop = true
	}
	switch {
	case key.unsure:
		m.unsure = true
	case key.merge && root:
		m.unsure = m.unsure || c.strayTop || value.unsure
	case key.merge:
		m.inherit(value)
	case key.spells(name):
		m.offer(key.text, value.items, true)
		return true
	}
	return false
}

// inline reads a key, or a node inside brackets.
func (c *census) inline(t *tally, indent int, flow bool) {
	var slot *tally
	before := c.values
	for c.next(); c.onProperty(); {
		slot = c.property(slot)
	}
	c.content(t, indent, flow)
	t.values = c.values - before
	if slot != nil {
		*slot = *t
	}
}

// content reads an alias, a flow collection or a scalar, which may be absent.
func (c *census) content(t *tally, indent int, flow bool) {
	*t = tally{kind: Scalar}
	switch b := c.peek(c.at); {
	case b == '[':
		c.flowList(t)
	case b == '{':
		c.flowMap(t)
	case b == '*':
		if target := c.anchors[c.name()]; target != nil {
			t.merge = false
			*t = *target
		} else {
			t.unsure = true
		}
		c.count(max(t.values, 1))
	case b == '"' || b == '\'':
		c.count(1)
		text, known := c.quoted()
		t.text = text
		t.unsure = !known
	case flow && (b == ':' || b == '?') && !c.startsText():
		c.count(1)
	default:
		c.count(1)
		start := c.at
		t.text = c.plain(indent, flow)
		if flow {
			c.mask.flowScalar(start, c.at)
		}
		t.merge = t.text == mergeKey
	}
}

// entry moves past a bracket or comma, and reports whether an entry comes before closer.
func (c *census) entry(first bool, closer byte) bool {
	c.next()
	if c.stopped {
		return false
	}
	separated := first || c.peek(c.at) == ','
	if separated {
		c.at++
		c.next()
	}
	if c.peek(c.at) == closer {
		c.at++
		return false
	}
	c.stopped = !separated || c.ended() || c.peek(c.at) == ','
	return !c.stopped
}

func (c *census) flowList(t *tally) {
	var item, key, value tally
	c.open(t, List)
	for first := true; c.entry(first, ']'); first = false {
		at := c.at
		explicit := c.flowKey(&item)
		if explicit && item.kind == Scalar && item.text == "" { // yaml.v3 may drop the next token
			c.stopped = true
			break
		}
		if explicit || c.peek(c.at) == ':' { // a map of one pair, with no braces
			key = item
			c.open(&item, Map)
			c.flowValue(&value)
			c.close(&item, c.pair(&item, &key, &value))
		}
		c.item(t, &item, at)
	}
	c.close(t, false)
}

func (c *census) flowMap(t *tally) {
	var key, value tally
	own := false
	c.open(t, Map)
	for first := true; c.entry(first, '}'); first = false {
		c.inFlowKey = true
		c.flowKey(&key)
		c.inFlowKey = false
		if key.text != "" && c.peek(c.at) == ':' && endsEntry(c.peek(c.at+1)) {
			c.mask.set(c.at, ' ')
		}
		c.flowValue(&value)
		own = c.pair(t, &key, &value) || own
	}
	c.close(t, own)
}

// flowKey reads the first node of an entry, and reports whether a ? came before it.
func (c *census) flowKey(t *tally) (explicit bool) {
	explicit = c.peek(c.at) == '?' && !c.startsText()
	if explicit {
		c.at++
	}
	c.inline(t, 0, true)
	c.next()
	return explicit
}

func (c *census) flowValue(t *tally) {
	if c.stopped || c.peek(c.at) != ':' {
		*t = tally{}
		c.count(1)
		return
	}
	c.at++
	c.inline(t, 0, true)
}
