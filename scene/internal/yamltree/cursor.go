package yamltree

import (
	"strconv"
	"strings"
)

// cursor steps over the tokens of a text without building anything. Where YAML's readers
// differ, it follows yaml.v3 as that reads a masked text.
type cursor struct {
	src string
	// line is where the line of at starts, unless a scalar has led off that line.
	at, line int
	// inFlowKey says that a key of a map in braces is being read.
	inFlowKey bool
}

// peek returns the byte at i, or 0 at the end.
func (c *cursor) peek(i int) byte {
	if i < len(c.src) {
		return c.src[i]
	}
	return 0
}

// col counts bytes: only ASCII can come before a token whose column matters.
func (c *cursor) col() int { return c.at - c.line }

// breakAt returns the length of the line break at i, or 0. CRLF passes for two.
func (c *cursor) breakAt(i int) int {
	switch c.peek(i) {
	case '\n', '\r':
		return 1
	case 0xc2:
		if c.peek(i+1) == 0x85 {
			return len("\u0085")
		}
	case 0xe2:
		if c.peek(i+1) == 0x80 && c.peek(i+2)&^1 == 0xa8 {
			return len("\u2028")
		}
	}
	return 0
}

// gapAt reports whether white space or the end of the text is at i.
func (c *cursor) gapAt(i int) bool { return c.peek(i) <= ' ' || c.src[i] >= 0xc2 && c.breakAt(i) > 0 }

func (c *cursor) endOfLine(i int) int {
	for i < len(c.src) && c.breakAt(i) == 0 {
		i++
	}
	return i
}

// on reports whether the next token is the given indicator of block style.
func (c *cursor) on(indicator byte) bool { return c.peek(c.at) == indicator && c.gapAt(c.at+1) }

// onMarker reports whether the next token is --- or ... .
func (c *cursor) onMarker() bool {
	rest := c.src[c.at:]
	return c.col() == 0 && (strings.HasPrefix(rest, "---") || strings.HasPrefix(rest, "...")) && c.gapAt(c.at+3)
}

// ended reports whether the document has no more tokens.
func (c *cursor) ended() bool { return c.at >= len(c.src) || c.onMarker() }

func (c *cursor) skipSpace() {
	for {
		c.at = skipBlanks(c.src, c.at)
		size := c.breakAt(c.at)
		if size == 0 {
			return
		}
		c.at += size
		c.line = c.at
	}
}

// next moves to the next token.
func (c *cursor) next() {
	for c.skipSpace(); c.peek(c.at) == '#'; c.skipSpace() {
		c.at = c.endOfLine(c.at)
	}
}

// name steps over an anchor, alias or tag, and returns it without its first character.
func (c *cursor) name() string {
	start := c.at
	if c.src[start] == '!' {
		for !c.gapAt(c.at) {
			c.at++
		}
	} else {
		c.at = nameEnd(c.src, start)
	}
	return c.src[start+1 : c.at]
}

func (c *cursor) onProperty() bool { return c.peek(c.at) == '&' || c.peek(c.at) == '!' }

// onKey reports whether the next tokens are a key and its colon, in block style.
func (c cursor) onKey() bool {
	for c.onProperty() {
		c.name()
		c.at = skipBlanks(c.src, c.at)
	}
	switch c.peek(c.at) {
	case '[', '{', '|', '>', '#':
		return false
	case '*':
		c.name()
	case '"', '\'':
		c.at = quoteEnd(c.src, c.at)
	default:
		if c.on('-') || c.on('?') || c.gapAt(c.at) {
			return false
		}
		c.plain(len(c.src), false)
	}
	c.at = skipBlanks(c.src, c.at)
	return c.on(':')
}

func isFlowIndicator(b byte) bool { return b == ',' || b == '[' || b == ']' || b == '{' || b == '}' }

// endsEntry reports whether b ends a key and value between braces.
func endsEntry(b byte) bool { return b == ',' || b == '}' }

// startsText reports whether the ? or : that comes next, between brackets, is the start of a plain scalar.
func (c *cursor) startsText() bool {
	return !c.inFlowKey && !c.gapAt(c.at+1) && !isFlowIndicator(c.peek(c.at+1))
}

// plain steps over a scalar with no quotes, inside a block collection at column indent.
func (c *cursor) plain(indent int, flow bool) string {
	start := c.at
	for ahead := *c; ; {
		word := ahead.at
		for ; !ahead.gapAt(ahead.at); ahead.at++ {
			b := ahead.src[ahead.at]
			if b == ':' && (ahead.gapAt(ahead.at+1) || c.inFlowKey && endsEntry(ahead.peek(ahead.at+1))) || flow && isFlowIndicator(b) {
				break
			}
		}
		if ahead.at == word {
			break
		}
		*c = ahead
		ahead.skipSpace()
		outdented := !flow && ahead.line != c.line && ahead.col() <= indent
		if ahead.at == c.at || outdented || ahead.peek(ahead.at) == '#' || ahead.ended() {
			break
		}
	}
	return c.src[start:c.at]
}

// quoted steps over a scalar in quotes. If its text is a word, it returns that word or !known.
func (c *cursor) quoted() (text string, known bool) {
	start := c.at
	c.at = quoteEnd(c.src, start)
	raw := c.src[start:c.at]
	switch {
	case raw[0] == '\'' || !strings.Contains(raw, `\`):
		return raw[1:max(len(raw)-1, 1)], true
	case len(raw) > 1024:
		return "", false
	}
	text, err := strconv.Unquote(raw) // Go spells letters as YAML does
	return text, err == nil
}

// blockScalar steps over a | or > scalar, inside a block collection at column indent.
func (c *cursor) blockScalar(indent int) {
	margin := 0
	for c.at++; strings.IndexByte("+-123456789", c.peek(c.at)) >= 0; c.at++ {
		if digit := c.src[c.at]; digit > '0' {
			margin = max(indent, 0) + int(digit-'0')
		}
	}
	least := max(indent+1, 1)
	for c.at = c.endOfLine(c.at); c.at < len(c.src); c.at = c.endOfLine(c.at) {
		c.at += c.breakAt(c.at)
		c.line = c.at
		for c.peek(c.at) == ' ' {
			c.at++
		}
		least = max(least, c.col())
		if c.breakAt(c.at) > 0 {
			continue
		}
		if margin == 0 {
			margin = least
		}
		if c.col() < margin {
			return
		}
	}
}
