package yamltree

import (
	"math"
	"regexp"
	"strings"
	"unicode/utf8"
)

// ParseModest is Parse for plain YAML that needs no [Census], since its punctuation shows that it
// has no aliases and no more than so many items of lists. It reports false for any other text.
func ParseModest(src string, items int) (*Tree, bool) {
	if len(src) > MaxValues || strings.Contains(src, "*") || strings.Count(src, "-")+strings.Count(src, ",")+strings.Count(src, "[") > items {
		return nil, false
	}
	return parseQuickly(src, MaxValues)
}

// parseQuickly reads the plain YAML that the editor and most people write, some twenty times as fast as
// yaml.v3: block and flow collections, comments, and scalars of one line. It gives the very tree
// that yaml.v3 would. It reports false for anything else, for every mistake, and past a number of values.
func parseQuickly(src string, mostValues int) (*Tree, bool) {
	q := quick{src: src, room: mostValues}
	if len(src) > longText {
		slabs, stop := supplySlabs()
		defer stop()
		q.slabs = slabs
	}
	if !q.document() {
		return nil, false
	}
	root := q.stack[0]
	return &Tree{Src: src, Root: &root}, true
}

// documentStart matches the lines that may come before a document.
var documentStart = regexp.MustCompile(`^(%YAML 1\.[12]\r?\n)?---\r?\n`)

func (q *quick) document() bool {
	if len(q.src) > math.MaxInt32 || !ordinaryText(q.src) {
		return false
	}
	q.at = len(documentStart.FindString(q.src))
	q.line = q.at
	q.skip()
	return q.at < len(q.src) && q.block(-1) && q.at == len(q.src)
}

// ordinaryText reports whether all that is not printable is spaces, LF, CRLF, and tabs in blank lines.
func ordinaryText(s string) bool {
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case c-' ' < 0x7f-' ', c == '\n':
		case c == '\r' && i+1 < len(s) && s[i+1] == '\n':
		case c == '\t':
			if !blankLine(s, lineStart(s, i)) {
				return false
			}
			i = lineEnd(s, i) - 1
		default:
			r, size := utf8.DecodeRuneInString(s[i:])
			if size == 1 || needsEscape(r) {
				return false
			}
			i += size - 1
		}
	}
	return true
}

// quick is the state of parseQuickly. Each method that reads a node pushes it, and reports false to give up.
type quick struct {
	src string
	// line is where the line of at starts.
	at, line int
	// stack holds the items of the open collections. Those of closed ones are cut from slab.
	stack, slab []Node
	// slabs is nil for a short text.
	slabs       <-chan []Node
	depth, room int
	// summing keeps no items, but the sums of the closed collections that are on the stack.
	summing bool
	sums    []Sum
}

func (q *quick) full() bool { return len(q.stack) >= q.room }

func (q *quick) peek(i int) byte {
	if i < len(q.src) {
		return q.src[i]
	}
	return 0
}

// col returns the column of the next token, or -1 at the end.
func (q *quick) col() int {
	if q.at == len(q.src) {
		return -1
	}
	return q.at - q.line
}

// on reports whether the next token is an indicator with white space after it.
func (q *quick) on(indicator byte) bool { return q.peek(q.at) == indicator && q.peek(q.at+1) <= ' ' }

// skip moves to the next token. A # that touches the last one counts as a token, which nothing accepts.
func (q *quick) skip() {
	s := q.src
	i := q.at
	for ; i < len(s); i++ {
		switch c := s[i]; {
		case c == '\n':
			q.line = i + 1
		case c <= ' ':
		case c == '#' && (i == 0 || s[i-1] <= ' '):
			i = lineEnd(s, i) - 1
		default:
			q.at = i
			return
		}
	}
	q.at = i
}

// endLine moves to the next token, and reports whether that is on a later line.
func (q *quick) endLine() bool {
	line := q.line
	q.skip()
	return q.line != line || q.at == len(q.src)
}

func (q *quick) push(kind Kind, style Style, start, end int, text string) {
	q.stack = append(q.stack, Node{Kind: kind, Style: style, Start: int32(start), body: int32(start), End: int32(end), Text: text})
}

// close replaces the nodes from first on by their collection.
func (q *quick) close(kind Kind, style Style, first, start, end int) bool {
	items := q.stack[first:]
	q.room -= len(items)
	if q.room <= 0 || kind == Map && !distinct(items) {
		return false
	}
	if q.summing {
		q.fold(kind, items)
		items = nil
	} else if len(items) > len(q.slab) && len(items) <= slabSize && q.slabs != nil {
		q.slab = <-q.slabs
	} else if len(items) > len(q.slab) {
		q.slab = make([]Node, max(len(items), min((len(q.src)-start)/8, slabSize)))
	}
	kept := q.slab[:len(items):len(items)]
	q.slab = q.slab[copy(kept, items):]
	q.stack = append(q.stack[:first], Node{Kind: kind, Style: style, Start: int32(start), body: int32(start), End: int32(end), Items: kept})
	q.depth--
	return true
}

func distinct(pairs []Node) bool {
	if len(pairs) > 32 {
		seen := make(map[string]bool, len(pairs)/2)
		for i := 0; i < len(pairs); i += 2 {
			seen[pairs[i].Text] = true
		}
		return 2*len(seen) == len(pairs)
	}
	for i := 2; i < len(pairs); i += 2 {
		if keyIndex(pairs[:i], pairs[i].Text) >= 0 {
			return false
		}
	}
	return true
}

// deeper also keeps a collection that is still open within the number of values.
func (q *quick) deeper() bool {
	q.depth++
	return q.depth < maxNesting && !q.full()
}

// block reads the node at the next token, inside a collection at column indent, and moves on to
// the token after it.
func (q *quick) block(indent int) bool {
	col := q.col()
	switch c := q.src[q.at]; {
	case q.on('-'):
		return q.blockList(col)
	case c == '[' || c == '{':
		return q.flow() && q.endLine() && q.col() <= indent
	case !q.scalar(false):
		return false
	case q.on(':'):
		return q.blockMap(col)
	}
	return q.endLine() && q.col() <= indent
}

func (q *quick) blockList(col int) bool {
	first := len(q.stack)
	start := q.at
	for ok := q.deeper(); q.col() == col && q.on('-'); {
		q.at++
		if after := q.at; q.endLine() && q.col() <= col {
			q.push(Null, Plain, after, after, "")
		} else {
			ok = ok && q.block(col)
		}
		if !ok || q.full() {
			return false
		}
	}
	return q.col() <= col && q.close(List, Block, first, start, int(q.stack[len(q.stack)-1].End))
}

// onColon reports whether the last node is a key, with its colon next.
func (q *quick) onColon() bool {
	const longestKey = 1000 // YAML looks no further than 1,024 characters for the colon
	key := &q.stack[len(q.stack)-1]
	return q.peek(q.at) == ':' && q.at-int(key.Start) < longestKey && key.Text != mergeKey
}

// blockMap starts at the colon of a first key that has been read.
func (q *quick) blockMap(col int) bool {
	first := len(q.stack) - 1
	for ok := q.deeper(); ok && q.on(':') && q.onColon() && !q.full(); ok = q.col() == col && q.scalar(false) {
		q.at++
		switch after, c := q.at, byte(0); {
		case !q.endLine():
			c = q.src[q.at]
			if c == '[' || c == '{' {
				ok = q.flow()
			} else {
				ok = q.scalar(false)
			}
			ok = ok && q.endLine()
		case q.col() > col:
			ok = q.block(col)
		case q.col() == col && q.on('-'):
			ok = q.blockList(col)
		default:
			q.push(Null, Plain, after, after, "")
		}
		if !ok {
			return false
		}
		if q.col() < col {
			return q.close(Map, Block, first, int(q.stack[first].Start), int(q.stack[len(q.stack)-1].End))
		}
	}
	return false
}

// flow reads a collection in brackets, and stops right after them.
func (q *quick) flow() bool {
	first := len(q.stack)
	start := q.at
	kind := List
	closer := byte(']')
	if q.src[start] == '{' {
		kind = Map
		closer = '}'
	}
	q.at++
	if !q.deeper() {
		return false
	}
	for q.skip(); q.peek(q.at) != closer; q.skip() {
		if kind == Map && !q.flowKey() || !q.flowValue(kind == Map) || q.full() {
			return false
		}
		q.skip()
		if q.peek(q.at) == ',' {
			q.at++
		} else if q.peek(q.at) != closer {
			return false
		}
	}
	q.at++
	return q.close(kind, Flow, first, start, q.at)
}

func (q *quick) flowKey() bool {
	if !q.scalar(true) {
		return false
	}
	// A plain key has taken a colon that touches the end of its entry.
	if key := &q.stack[len(q.stack)-1]; key.Style == Plain && strings.HasSuffix(key.Text, ":") && endsEntry(q.peek(q.at)) {
		q.at--
		key.Text = strings.TrimRight(key.Text[:len(key.Text)-1], " ")
		key.End = key.Start + int32(len(key.Text))
		if isNull(key.Text) {
			key.Kind = Null
		}
		if strings.HasSuffix(key.Text, ":") {
			return false
		}
	}
	if !q.onColon() {
		return false
	}
	q.at++
	return true
}

func (q *quick) flowValue(optional bool) bool {
	after := q.at
	q.skip()
	switch q.peek(q.at) {
	case '[', '{':
		return q.flow()
	case ',', '}':
		q.push(Null, Plain, after, after, "")
		return optional
	}
	return q.scalar(true)
}

// What a byte means in a plain scalar.
const (
	mayEnd = 1 << iota
	mayEndInFlow
	neverStarts
)

var classes = func() (table [256]uint8) {
	for class, all := range map[uint8]string{mayEnd: "\r\n:#", mayEndInFlow: "\r\n:#,[]{}", neverStarts: "\x00?:,[]{}#&*!|>%@`<="} {
		for _, c := range []byte(all) {
			table[c] |= class
		}
	}
	return table
}()

// scalar stops right after the text.
func (q *quick) scalar(inFlow bool) bool {
	s := q.src
	start := q.at
	ends := uint8(mayEnd)
	switch c := q.peek(start); {
	case c == '"' || c == '\'':
		return q.quoted(c)
	case classes[c]&neverStarts != 0, q.on('-'), start == q.line && (c == '-' || c == '.'):
		return false
	case inFlow:
		ends = mayEndInFlow
	}
	end := start + 1
	for ; end < len(s); end++ {
		if c := s[end]; classes[c]&ends != 0 && (c != '#' || s[end-1] == ' ') && (c != ':' || q.peek(end+1) <= ' ') {
			break
		}
	}
	for s[end-1] == ' ' {
		end--
	}
	kind := Scalar
	if c := s[start]; (c == '~' || c|0x20 == 'n') && isNull(s[start:end]) {
		kind = Null
	}
	q.push(kind, Plain, start, end, s[start:end])
	q.at = end
	return true
}

var unescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\n`, "\n", `\t`, "\t")

func (q *quick) quoted(quote byte) bool {
	s := q.src
	start := q.at
	escaped := false
	for end := start + 1; end < len(s) && !isBreak(s[end]); end++ {
		switch c := s[end]; {
		case c == '\\' && quote == '"' && strings.IndexByte(`\"nt`, q.peek(end+1)) < 0:
			return false
		case c == '\\' && quote == '"', c == '\'' && quote == c && q.peek(end+1) == c:
			end++
			escaped = true
		case c == quote:
			text := s[start+1 : end]
			style := Double
			if quote == '\'' {
				text = strings.ReplaceAll(text, "''", "'")
				style = Single
			} else if escaped {
				text = unescape.Replace(text)
			}
			q.at = end + 1
			q.push(Scalar, style, start, q.at, text)
			return true
		}
	}
	return false
}
