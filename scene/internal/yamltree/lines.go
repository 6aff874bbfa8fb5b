package yamltree

import (
	"strings"
	"unicode/utf8"
)

func isBreak(c byte) bool { return c == '\n' || c == '\r' }
func isBlank(c byte) bool { return c == ' ' || c == '\t' }

// lineStart returns the offset of the line that holds offset i.
func lineStart(s string, i int) int { return strings.LastIndexAny(s[:i], "\r\n") + 1 }

// lineEnd returns the offset of the first line break at or after i, or len(s).
func lineEnd(s string, i int) int {
	for i < len(s) && !isBreak(s[i]) {
		i++
	}
	return i
}

// nextLine returns the offset of the line after the one that holds i, or len(s).
func nextLine(s string, i int) int {
	i = lineEnd(s, i)
	if strings.HasPrefix(s[i:], "\r\n") {
		return i + 2
	}
	return min(i+1, len(s))
}

// previousLine returns the offset of the line before the one that starts at i > 0.
func previousLine(s string, i int) int {
	if strings.HasSuffix(s[:i], "\r\n") {
		i--
	}
	return lineStart(s, i-1)
}

func skipBlanks(s string, i int) int {
	for i < len(s) && isBlank(s[i]) {
		i++
	}
	return i
}

// skipTrivia returns the offset of the next byte that is no white space and in no comment.
func skipTrivia(s string, i int) int {
	for i < len(s) {
		switch {
		case isBlank(s[i]) || isBreak(s[i]):
			i++
		case s[i] == '#':
			i = lineEnd(s, i)
		default:
			return i
		}
	}
	return i
}

func column(s string, i int) int { return i - lineStart(s, i) }

// firstOnLine reports whether only indentation comes before offset i.
func firstOnLine(s string, i int) bool {
	for i > 0 && isBlank(s[i-1]) {
		i--
	}
	return i == 0 || isBreak(s[i-1])
}

func blankLine(s string, start int) bool {
	i := skipBlanks(s, start)
	return i == len(s) || isBreak(s[i])
}

func commentLine(s string, start int) bool {
	return strings.HasPrefix(s[skipBlanks(s, start):], "#")
}

// blockEnd returns the offset of the first line after content that ends at i, taking in the
// comments below it that are indented further than col.
func blockEnd(s string, i, col int) int {
	end := nextLine(s, i)
	for at := end; at < len(s); at = nextLine(s, at) {
		switch {
		case blankLine(s, at):
		case commentLine(s, at) && skipBlanks(s, at)-at > col:
			end = nextLine(s, at)
		default:
			return end
		}
	}
	return end
}

// commentsAbove returns where the comment lines directly above the line at start begin,
// going no higher than limit.
func commentsAbove(s string, start, limit int) int {
	for start > limit && commentLine(s, previousLine(s, start)) {
		start = previousLine(s, start)
	}
	return start
}

// newline returns the line break that s uses first.
func newline(s string) string {
	if i := lineEnd(s, 0); i < len(s) {
		return s[i:nextLine(s, i)]
	}
	return "\n"
}

// shift moves the lines of s right or left, and ends them with nl. Empty lines stay empty.
func shift(s string, by int, nl string) string {
	var b strings.Builder
	pad := spaces(by)
	for at := 0; at < len(s); at = nextLine(s, at) {
		end := lineEnd(s, at)
		if line := s[at:end]; line != "" {
			indent := len(line) - len(strings.TrimLeft(line, " "))
			b.WriteString(pad)
			b.WriteString(line[min(max(-by, 0), indent):])
		}
		if end < len(s) {
			b.WriteString(nl)
		}
	}
	return b.String()
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// Locator turns byte offsets into lines and columns. It is quick for offsets in rising order.
type Locator struct {
	Src           string
	at, line, col int
}

// Locate returns the line and column of an offset, both from 1, the column in characters.
func (l *Locator) Locate(offset int) (line, col int) {
	if offset < l.at {
		l.at = 0
		l.line = 0
		l.col = 0
	}
	for l.at < min(offset, len(l.Src)) {
		if isBreak(l.Src[l.at]) {
			l.at = nextLine(l.Src, l.at)
			l.line++
			l.col = 0
			continue
		}
		_, size := utf8.DecodeRuneInString(l.Src[l.at:])
		l.at += size
		l.col++
	}
	return l.line + 1, l.col + 1
}

// seeker turns yaml.v3's marks into byte offsets. Unlike a text editor, yaml.v3 also breaks
// lines at NEL, LS and PS.
type seeker struct {
	src           string
	at, line, col int
}

// offset takes a line and a column counted from 0.
func (s *seeker) offset(line, col int) int {
	if line < s.line || line == s.line && col < s.col {
		s.at = 0
		s.line = 0
		s.col = 0
	}
	for s.at < len(s.src) && (s.line < line || s.line == line && s.col < col) {
		r, size := utf8.DecodeRuneInString(s.src[s.at:])
		switch r {
		case '\r', '\n':
			s.at = nextLine(s.src, s.at)
			s.line++
			s.col = 0
		case '\u0085', '\u2028', '\u2029':
			s.at += size
			s.line++
			s.col = 0
		default:
			s.at += size
			s.col++
		}
	}
	return s.at
}
