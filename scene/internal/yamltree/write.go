package yamltree

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// writer renders new nodes in the manner of the text that they go into.
type writer struct {
	// json asks for quoted keys and strings.
	json bool
	// step is the indentation of a nested map, and listStep the indentation of a list under its key.
	step, listStep int
	// dash is an item's dash with the spaces after it.
	dash string
}

var plainWriter = writer{step: 2, listStep: 2, dash: "- "}

// writer learns the text's manner from the first place where each choice shows.
func (t *Tree) writer() writer {
	if t.manner != nil {
		return *t.manner
	}
	w := plainWriter
	root := t.Root
	w.json = root.Style == Flow && len(root.Items) > 0 && root.Items[0].Style == Double
	sawMap := false
	sawList := false
	root.walk(func(n *Node) {
		if n.Kind != Map || n.Style != Block || sawMap && sawList {
			return
		}
		for i := 0; i < len(n.Items); i += 2 {
			value := &n.Items[i+1]
			if value.Style != Block || len(value.Items) == 0 {
				continue
			}
			by := column(t.Src, int(value.body)) - column(t.Src, int(n.Items[i].Start))
			if value.Kind == Map && !sawMap && by > 0 {
				w.step = by
				sawMap = true
			}
			if gap := int(value.Items[0].Start - value.body); value.Kind == List && !sawList && by >= 0 {
				w.listStep = by
				sawList = true
				if gap >= 2 && t.Src[value.body:value.Items[0].Start] == "-"+spaces(gap-1) {
					w.dash = "-" + spaces(gap-1)
				}
			}
		}
	})
	return w
}

// Inline returns n as YAML on one line, with its aliases and merge keys expanded.
func (n *Node) Inline() string { return plainWriter.inline(n, true) }

// inline renders n on one line. Between brackets, more characters call for quotes.
func (w writer) inline(n *Node, inFlow bool) string {
	var b strings.Builder
	w.writeInline(&b, n, inFlow)
	return b.String()
}

func (w writer) writeInline(b *strings.Builder, n *Node, inFlow bool) {
	switch n.Kind {
	case Null:
		b.WriteString(n.Text)
	case Scalar:
		b.WriteString(w.scalar(n, inFlow))
	case List:
		b.WriteByte('[')
		for i := range n.Items {
			if i > 0 {
				b.WriteString(", ")
			}
			if item := &n.Items[i]; item.Kind == Null && item.Text == "" {
				b.WriteString("!!null ")
			}
			w.writeInline(b, &n.Items[i], true)
		}
		b.WriteByte(']')
	case Map:
		b.WriteByte('{')
		pairs := n.Pairs()
		for i := 0; i < len(pairs); i += 2 {
			if i > 0 {
				b.WriteString(", ")
			}
			b.WriteString(w.key(pairs[i].Text))
			b.WriteString(": ")
			w.writeInline(b, &pairs[i+1], true)
		}
		b.WriteByte('}')
	}
}

func (w writer) key(text string) string {
	if w.json || !plainSafe(text) || isNull(text) || strings.ContainsAny(text, flowMarks) {
		return quote(text)
	}
	return text
}

const flowMarks = ",[]{}?:"

func (w writer) scalar(n *Node, inFlow bool) string {
	text := n.Text
	bare := (n.Style == Plain || n.Style == Alias) && plainSafe(text) && !isNull(text)
	switch {
	case w.json && (!bare || strings.ContainsAny(text, `"[{`) || !json.Valid([]byte(text))):
	case bare && (!inFlow || !strings.ContainsAny(text, flowMarks)):
		return text
	case n.Style == Single && strings.IndexFunc(text, needsEscape) < 0:
		return "'" + strings.ReplaceAll(text, "'", "''") + "'"
	}
	return quote(text)
}

// block renders a map with a line for each key, at column 0.
func (w writer) block(n *Node, nested func(key string) bool) string {
	var b strings.Builder
	pairs := n.Pairs()
	for i := 0; i < len(pairs); i += 2 {
		b.WriteString(w.entry(pairs[i].Text, &pairs[i+1], nested))
	}
	return b.String()
}

// entry renders a key of a block map. Its value goes on the same line, unless that is tall, or is
// a list under a key that nested, which may be nil, accepts.
func (w writer) entry(key string, value *Node, nested func(key string) bool) string {
	if tall(value) || value.Kind == List && len(value.Items) > 0 && nested != nil && nested(key) {
		return w.key(key) + ":\n" + w.below(value, nested)
	}
	return strings.TrimRight(w.key(key)+": "+w.inline(value, false), " ") + "\n"
}

// below renders a collection as the lines under a key at column 0.
func (w writer) below(n *Node, nested func(key string) bool) string {
	if n.Kind == Map {
		return shift(w.block(n, nested), w.step, "\n")
	}
	var b strings.Builder
	for i := range n.Items {
		if item := &n.Items[i]; n.Style == Lines && !tall(item) {
			b.WriteString(w.dash + w.inline(item, false) + "\n")
		} else {
			b.WriteString(w.item(item, nested))
		}
	}
	return shift(b.String(), w.listStep, "\n")
}

// item renders n as an item of a block list, at column 0.
func (w writer) item(n *Node, nested func(key string) bool) string {
	if len(n.Pairs()) == 0 {
		return w.dash + w.inline(n, false) + "\n"
	}
	return w.dash + shift(w.block(n, nested), len(w.dash), "\n")[len(w.dash):]
}

// plainSafe reports whether text, unquoted outside brackets, reads back as itself.
func plainSafe(text string) bool {
	if text == "" || text == mergeKey || strings.TrimSpace(text) != text || strings.IndexFunc(text, needsEscape) >= 0 {
		return false
	}
	if strings.ContainsRune("?:,[]{}#&*!|>'\"%@`=<", rune(text[0])) || strings.HasSuffix(text, ":") {
		return false
	}
	if text == "-" || strings.HasPrefix(text, "- ") || strings.HasPrefix(text, "---") || strings.HasPrefix(text, "...") {
		return false
	}
	return !strings.Contains(text, ": ") && !strings.Contains(text, " #")
}

// typedText matches what some YAML reader takes for a bool, null, number or date.
var typedText = regexp.MustCompile(`^(?i:y|n|yes|no|on|off|true|false|null|~|[-+]?\.(inf|nan)|[-+]?\.?\d[\d_.:+\-eotz]*|0[xb][[:xdigit:]_]+)$`)

func looksTyped(text string) bool { return typedText.MatchString(text) }

func needsEscape(r rune) bool {
	return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == '\ufeff' || r == 0xfffe || r == 0xffff
}

// quote writes text in double quotes, with only the escapes that JSON and YAML share.
func quote(text string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, r := range text {
		switch i := strings.IndexRune("\"\\\n\r\t", r); {
		case i >= 0:
			b.WriteByte('\\')
			b.WriteByte(`"\nrt`[i])
		case needsEscape(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	b.WriteByte('"')
	return b.String()
}
