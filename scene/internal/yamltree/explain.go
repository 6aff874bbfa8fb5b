package yamltree

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"

	"gopkg.in/yaml.v3"
)

// findForbidden finds what yaml.v3 would misreport or silently take for text: the markers of a
// merge conflict, and control characters.
func findForbidden(src string) Faults {
	var faults Faults
	inConflict := false
	for i := range len(src) {
		switch c := src[i]; {
		case c < ' ' && !isBreak(c) && c != '\t', c == 0x7f:
			return append(faults, Fault{i, fmt.Sprintf("the control character U+%04X is not allowed; remove it, or check that this is a text file", c)})
		case c >= '<' && c <= '>' && (i == 0 || isBreak(src[i-1])) && strings.HasPrefix(src[i:], strings.Repeat(string(c), 7)):
			if !inConflict {
				faults = append(faults, Fault{i, "this is a marker of an unresolved merge conflict; keep one side and remove the markers"})
			}
			inConflict = c == '<' || c == '=' && inConflict
		}
	}
	return faults
}

// cures rewords yaml.v3's problems. Those marked atStart are reported where the construct
// began, since the parser only notices them much later.
var cures = []struct {
	problem, message string
	atStart          bool
}{
	{"found unexpected end of stream", "this quote is never closed; add the closing quote", true},
	{"found unexpected document indicator", "this quote is never closed; add the closing quote", true},
	{"did not find expected ',' or ']'", "this [ is not closed, or a comma is missing; note that an unquoted # starts a comment", true},
	{"did not find expected ',' or '}'", "this { is not closed, or a comma is missing; note that an unquoted # starts a comment", true},
	{"could not find expected ':'", "this line is no key and value; write it as key: value, with a space after the colon", true},
	{
		"mapping values are not allowed",
		"a colon is not expected here; check the indentation of this line and the one above, or put the text in quotes",
		false,
	},
	{"block sequence entries are not allowed", "a dash is not expected here; start the list on a line of its own, or put the text in quotes", false},
	{"did not find expected key", "this does not line up with the keys above it; check the indentation, and any quotes before it", false},
	{"did not find expected '-' indicator", "this does not line up with the list items above it; check the indentation, or add a dash", false},
	{"found unknown escape character", `a backslash starts an escape inside double quotes; write \\ or /, or use single quotes`, false},
	{"did not find expected hexdecimal", `a backslash starts an escape inside double quotes; write \\ or /, or use single quotes`, false},
	{"found character that cannot start any token", "a value cannot start with this character; put the text in quotes", false},
	{"did not find expected alphabetic or numeric", "* and & start an alias and an anchor; put the text in quotes", true},
	{"did not find expected node content", "a value is missing here; add it, or close the bracket before it", false},
	{"did not find expected <document start>", "this is outside the document; check its indentation and the brackets before it", false},
	{"found incompatible YAML document", "only YAML 1.1 and 1.2 can be read; correct this line, or remove it", false},
	{"found unknown directive name", "a line that starts with % is a directive, and this one is unknown; remove it", true},
	{"exceeded max depth", tooDeep, false},
}

var (
	errorPrefix      = regexp.MustCompile(`^yaml: (line \d+: )?`)
	colourInBrackets = regexp.MustCompile(`(?m)^[^#\r\n]*: +(#[[:xdigit:]]{3,8}) *[,}]`)
	noBreakSpace     = regexp.MustCompile(`(?m)^[ -]*(\w[\w.]*:|-)\x{a0}`)
	anchorName       = regexp.MustCompile(`[&*][\w-]+$`)
	unknownAnchor    = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
)

// explain turns an error of the decoder into a fault at the right place.
func explain(src string, decoder *yaml.Decoder, err error) Fault {
	problem := errorPrefix.ReplaceAllString(err.Error(), "")
	at := mark(src, decoder, "parser", "problem_mark")
	if m := unknownAnchor.FindStringSubmatch(problem); m != nil {
		at = mark(src, decoder, "event", "start_mark")
		return Fault{at, fmt.Sprintf("no anchor &%s comes before this alias; define it above, or put the text in quotes", m[1])}
	}
	if strings.Contains(problem, "control characters") {
		at = max(strings.IndexFunc(src, func(r rune) bool { return r >= 0x80 && r <= 0x9f && r != 0x85 || r == 0xfffe || r == 0xffff }), 0)
		return Fault{at, "a control character is not allowed; remove it"}
	}
	start := lineStart(src, at)
	indent := src[start:skipBlanks(src, start)]
	if tab := strings.IndexByte(indent, '\t'); tab >= 0 && (strings.Contains(problem, "tab") || strings.HasPrefix(src[at:], "\t")) {
		return Fault{start + tab, "this line is indented with a tab; YAML takes spaces only"}
	}
	if strings.HasPrefix(src[at:], "\t") {
		return Fault{at, "a tab is not allowed here; use a space"}
	}
	if strings.HasPrefix(src[start+len(indent):], "\u00a0") {
		return Fault{start + len(indent), "this line is indented with no-break spaces, as pasted from a web page; use ordinary spaces"}
	}
	if strings.HasPrefix(src[start+len(indent):], "```") {
		return Fault{start + len(indent), "this is the fence of a Markdown code block; remove the lines that start with ```"}
	}
	// The parser notices a colon that starts no value as late as on the next line.
	from := start
	if start > 0 {
		from = previousLine(src, start)
	}
	if m := noBreakSpace.FindStringIndex(src[from:lineEnd(src, at)]); m != nil {
		return Fault{from + m[1] - len("\u00a0"), "this is a no-break space, as pasted from a web page; use an ordinary space"}
	}
	if m := colourInBrackets.FindStringSubmatchIndex(src); m != nil && m[2] <= at && strings.HasPrefix(problem, "did not find expected") {
		return Fault{m[2], "an unquoted # starts a comment, which hides the rest of this line; a colour needs quotes"}
	}
	if fault, ok := explainPunctuation(src, at, problem); ok {
		return fault
	}
	for _, cure := range cures {
		if strings.HasPrefix(problem, cure.problem) {
			if cure.atStart {
				at = mark(src, decoder, "parser", "context_mark")
			}
			return Fault{at, cure.message}
		}
	}
	return Fault{at, "this is not valid YAML (" + problem + "); correct it, or put the text in quotes"}
}

// explainPunctuation knows the mistakes that yaml.v3 would blame on a bracket that is not closed, or on an anchor as a whole.
func explainPunctuation(src string, at int, problem string) (Fault, bool) {
	if at == 0 || at == len(src) || firstOnLine(src, at) {
		return Fault{}, false
	}
	b := src[at]
	before := strings.TrimRight(src[:at], " \t")
	last := before[len(before)-1]
	switch {
	case strings.HasPrefix(problem, "did not find expected alphabetic") && anchorName.MatchString(src[lineStart(src, at):at]):
		return Fault{at, "the name of an anchor or alias can hold only A to Z, digits, - and _; rename it, or if this is a text, put it in quotes"}, true
	case strings.HasPrefix(problem, "did not find expected node content") && (b == '?' || b == ':'):
		return Fault{at, fmt.Sprintf("between brackets, a %c on its own is no text; put it in quotes", b)}, true
	case !strings.HasPrefix(problem, "did not find expected ','"):
	case b == ':' && strings.Contains(src[lineStart(src, at):at], "{") && !strings.ContainsRune(`]}"'`, rune(last)):
		return Fault{at, "between brackets, a text with a colon in it needs quotes; add those, or the comma that is missing before this key"}, true
	case (b == '[' || b == '{') && src[at-1] == ':':
		return Fault{at, "a space is missing after this colon; add it"}, true
	case (b == '[' || b == '{') && !strings.ContainsRune(`]}"'`, rune(last)):
		return Fault{at, fmt.Sprintf("between brackets, a text with %c in it needs quotes; add those, or the comma or colon that is missing here", b)}, true
	}
	return Fault{}, false
}

// mark reads a position out of the decoder. Its error names only the line where the enclosing
// block began, at times off by one; the exact place is in unexported fields.
func mark(src string, decoder *yaml.Decoder, holder, name string) int {
	field := func(path ...string) int {
		v := reflect.ValueOf(decoder)
		for _, step := range path {
			v = reflect.Indirect(v)
			if v.Kind() != reflect.Struct {
				return 0
			}
			v = v.FieldByName(step)
		}
		if !v.CanInt() {
			return 0
		}
		return int(v.Int())
	}
	seek := seeker{src: src}
	return seek.offset(field("parser", holder, name, "line"), field("parser", holder, name, "column"))
}
