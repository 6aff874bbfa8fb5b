package yamltree

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf16"

	"gopkg.in/yaml.v3"
)

// The limits on one document, with its aliases expanded.
const (
	MaxValues = 50_000_000
	// maxNesting leaves room for a thousand levels of a map in a list.
	maxNesting = 2100
)

// Fault is a reason why a text cannot be read, and what to do about it.
type Fault struct {
	Offset  int
	Message string
}

// Faults is the error of Parse. It holds at least one.
type Faults []Fault

func (f Faults) Error() string { return f[0].Message }

// Parse reads a text that holds at most one YAML document. Its error is of type Faults.
func Parse(src string) (*Tree, error) {
	if tree, ok := parseQuickly(src, MaxValues); ok {
		return tree, nil
	}
	return parseFully(src)
}

// parseFully is Parse by way of yaml.v3.
func parseFully(src string) (*Tree, error) {
	if faults := findForbidden(src); faults != nil {
		return nil, faults
	}
	tree, err := parseMasked(src, src)
	if err != nil && jsonEscape.MatchString(src) {
		return parseJSONEscapes(src)
	}
	return tree, err
}

// parseMasked reads the text masked, which differs from src only inside quoted scalars.
func parseMasked(src, masked string) (*Tree, error) {
	given := maskForV3(masked)
	decoder := yaml.NewDecoder(strings.NewReader(given))
	var doc yaml.Node
	if err := decoder.Decode(&doc); errors.Is(err, io.EOF) {
		end := int32(len(src))
		return &Tree{Src: src, Root: &Node{Start: end, body: end, End: end}}, nil
	} else if err != nil {
		return nil, Faults{explain(src, decoder, err)}
	}
	c := converter{src: masked, given: given, seek: seeker{src: masked}, anchors: map[*yaml.Node]anchor{}}
	for {
		var next yaml.Node
		if err := decoder.Decode(&next); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, Faults{explain(src, decoder, err)}
		}
		if body := next.Content[0]; body.Kind != yaml.ScalarNode || body.Value != "" {
			at := c.seek.offset(next.Line-1, next.Column-1)
			return nil, Faults{{at, "a second document starts here; a file holds one, so remove the --- line or move the rest to its own file"}}
		}
	}
	tree := &Tree{Src: src, Root: new(Node)}
	c.convert(tree.Root, doc.Content[0], 0, 0, 0)
	if c.faults != nil {
		return nil, c.faults
	}
	tree.Entangled = c.entangled
	return tree, nil
}

// jsonEscape matches the two escapes of JSON that yaml.v3 rejects.
var jsonEscape = regexp.MustCompile(`\\/|\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}`)

// anyEscape also matches an escaped backslash, so that what follows one is left alone.
var anyEscape = regexp.MustCompile(`\\\\|` + jsonEscape.String())

// parseJSONEscapes hides the escapes behind text of the same length. A first reading finds
// the double-quoted scalars, since elsewhere a backslash is an ordinary character.
func parseJSONEscapes(src string) (*Tree, error) {
	mask := func(s string) string {
		return anyEscape.ReplaceAllStringFunc(s, func(m string) string {
			if m == `\\` {
				return m
			}
			return strings.Repeat("x", len(m))
		})
	}
	masked := []byte(src)
	var spans []splice
	rough, err := parseMasked(src, mask(src))
	if err != nil {
		return nil, err
	}
	rough.Root.walk(func(n *Node) {
		if raw := src[n.body:n.End]; n.Style == Double && jsonEscape.MatchString(raw) {
			copy(masked[n.body:], mask(raw))
			spans = append(spans, splice{int(n.body), int(n.End), anyEscape.ReplaceAllStringFunc(raw, yamlEscape)})
		}
	})
	tree, err := parseMasked(src, string(masked))
	if err != nil {
		return nil, err
	}
	// The texts come from a third reading, with the escapes spelt as YAML spells them.
	respelt := applySplices(src, spans)
	texts, err := parseMasked(respelt, respelt)
	if err != nil {
		return nil, err
	}
	copyTexts(tree.Root, texts.Root)
	return tree, nil
}

func yamlEscape(m string) string {
	switch m {
	case `\\`:
		return m
	case `\/`:
		return "/"
	}
	high, _ := strconv.ParseUint(m[2:6], 16, 16)
	low, _ := strconv.ParseUint(m[8:12], 16, 16)
	return fmt.Sprintf(`\U%08X`, utf16.DecodeRune(rune(high), rune(low)))
}

func copyTexts(to, from *Node) {
	to.Text = from.Text
	if to.Style == Alias {
		return
	}
	for i := range min(len(to.Items), len(from.Items)) {
		copyTexts(&to.Items[i], &from.Items[i])
	}
}
