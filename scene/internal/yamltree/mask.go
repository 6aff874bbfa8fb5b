package yamltree

import "strings"

// yaml.v3 refuses or misreads a few things that YAML 1.2 allows, and that people type:
//
//	{value: Continue?}   a ? in a plain text between brackets, or a : at its start
//	{name: A, sprite:}   a key whose colon touches the next , or }
//	%YAML 1.2            any version but 1.1
//
// and a tab in a line that is blank or only a comment. It gets a text of the same length in which
// these are masked, so that all positions hold.

// maskLetter stands for a character of a plain scalar.
const maskLetter = 'x'

// mask is what a census notes for maskForV3. The methods of a nil mask do nothing.
type mask struct {
	src string
	// text is nil until a byte is replaced.
	text []byte
	// blockScalars holds the spans of the | and > scalars, whose tabs are text.
	blockScalars [][2]int
}

func (m *mask) set(at int, b byte) {
	if m == nil {
		return
	}
	if m.text == nil {
		m.text = []byte(m.src)
	}
	m.text[at] = b
}

// flowScalar masks a plain scalar between brackets.
func (m *mask) flowScalar(start, end int) {
	for i := start; m != nil && i < end; i++ {
		if m.src[i] == '?' || m.src[i] == ':' && i == start {
			m.set(i, maskLetter)
		}
	}
}

func (m *mask) directive(start, end int) {
	if m == nil {
		return
	}
	line := m.src[start:end]
	if words := strings.Fields(line); len(words) > 1 && words[0] == "%YAML" && words[1] == "1.2" {
		m.set(start+strings.Index(line, "1.2")+len("1."), '1')
	}
}

func (m *mask) blockScalar(start, end int) {
	if m != nil {
		m.blockScalars = append(m.blockScalars, [2]int{start, end})
	}
}

// tabs masks the indentation of the blank lines and comments that start between two offsets.
func (m *mask) tabs(start, end int) {
	if !strings.Contains(m.src[start:end], "\t") {
		return
	}
	for line := start; line < end; line = nextLine(m.src, line) {
		if !blankLine(m.src, line) && !commentLine(m.src, line) {
			continue
		}
		for i := range skipBlanks(m.src, line) - line {
			m.set(line+i, ' ')
		}
	}
}

// maskForV3 returns the text to give yaml.v3. Past a mistake in the syntax, it masks nothing.
func maskForV3(src string) string {
	m := &mask{src: src}
	c := census{cursor: cursor{src: src}, mask: m}
	c.document()
	c.next()
	from := 0
	for _, span := range m.blockScalars {
		m.tabs(min(from, span[0]), span[0])
		from = span[1]
	}
	m.tabs(from, max(from, min(c.at, len(src))))
	if m.text == nil {
		return src
	}
	return string(m.text)
}

// unmask returns the value that yaml.v3 has read from a masked plain scalar, with the characters of the original.
func unmask(value, masked, original string) string {
	if masked == original {
		return value
	}
	text := []byte(value)
	at := 0
	for i, b := range text {
		if b != maskLetter {
			continue
		}
		if next := strings.IndexByte(masked[at:], maskLetter); next >= 0 {
			text[i] = original[at+next]
			at += next + 1
		}
	}
	return string(text)
}
