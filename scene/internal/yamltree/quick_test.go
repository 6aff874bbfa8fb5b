package yamltree

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// outline lists all that a tree knows of each node.
func outline(t *Tree) string {
	var b strings.Builder
	t.Root.walk(func(n *Node) {
		fmt.Fprintln(&b, n.Kind, n.Style, n.anchored, n.merges, n.Start, n.body, n.End, fmt.Sprintf("%q", n.Text), len(n.Items))
	})
	return fmt.Sprint(b.String(), t.Entangled)
}

// agree reports whether the quick reader reads a text, which yaml.v3 must then read alike.
func agree(t rapid.TB, src string) bool {
	got, ok := parseQuickly(src, MaxValues)
	if !ok {
		return false
	}
	want, err := parseFully(src)
	if err != nil {
		t.Fatalf("the quick reader reads %q, which yaml.v3 refuses: %v", src, err)
	}
	if outline(got) != outline(want) {
		t.Fatalf("%q gives\n%s\nwant\n%s", src, outline(got), outline(want))
	}
	if sum, ok := SumText(src); want.Root.Kind >= List && (!ok || sum != want.Root.Sum(nil, nil)) {
		t.Fatalf("%q has the sum %x, and its tree %x", src, sum, want.Root.Sum(nil, nil))
	}
	return true
}

func TestSumsAreEqualOnlyForEqualTexts(t *testing.T) {
	texts := []string{
		"{a: 1, b: 2}", "b: 2\na: '1'", "{a: 2, b: 1}", "{1: a, 2: b}", "[a, 1, b, 2]", "[[a, 1], [b, 2]]", "[[b, 2], [a, 1]]",
		"[[a], 1]", "[a, [1]]", "[]", "{}", "[[]]", "[{}]", "[[], []]", "{a: }", "{a: ''}", "{a: []}",
	}
	for _, a := range texts {
		for _, b := range texts {
			first, _ := Parse(a)
			second, _ := Parse(b)
			if sum, _ := SumText(b); first.Root.Sum(nil, nil) == sum != Equal(first.Root, second.Root) {
				t.Errorf("the sums of %q and %q do not go by their equality", a, b)
			}
		}
	}
}

var plainTexts = []string{
	"format: 1\nentities:\n  - name: A  # note\n    rect:\n      x: {stretch: [0, 1], margin: -32}\n\n    sprite:\n  - {name: 'it''s', id: \"a\\n\\\"b\"}\n",
	"---\r\nentities:\r\n- name: Ünï #1\r\n  children:\r\n  -\r\n    name: a:b#c\r\n  -\r\n  - - x\r\nlast: ~",
	"{\n  \"entities\": [\n    {\"name\":\"A\", \"at\": [1,2,],}, # c\n    {a: , b: {}, c: []}\n  ]\n}\n",
	"cells:\n  -1: . . 1 | 2\n  0: 3  4h\nbelow:\n  text\n",
	"%YAML 1.2\n---\nask: {value: Continue?, or: a ? b, sprite:}\n\t\nnext: [x?, {a:, b :, null:, c: d:}]\n  \t \r\n",
	"a word", "[1, -2]", "- 1\n- null",
}

func TestQuickReadsPlainYAMLAsYAMLv3Does(t *testing.T) {
	for _, src := range plainTexts {
		if !agree(t, src) {
			t.Errorf("the quick reader gives up on %q", src)
		}
	}
}

func TestQuickGivesUpPastItsNumberOfValues(t *testing.T) {
	for _, src := range []string{"[" + strings.Repeat("1, ", 99) + "]", strings.Repeat("- [1]\n", 50)} {
		_, within := parseQuickly(src, 200)
		if _, past := parseQuickly(src, 90); !within || past {
			t.Errorf("%.12q: read within the limit: %t; past it: %t", src, within, past)
		}
	}
}

func TestQuickAgreesWithYAMLv3OnDamagedTexts(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"", " ", "  ", "\n", "\r\n", "\r", "\t", ":", ": ", "-", "- ", "#", " #", ",", "[", "]", "{", "}", "?", "'", `"`, `\`, "a", "é", "~",
		"&a ", "*a", "!", "|", ">", "%", "---", "...", "<<", "=======", "\u0085", "\u00a0", "\u2028", "\ufeff", "\nk: v",
	})
	rapid.Check(t, func(t *rapid.T) {
		src := rapid.SampledFrom(plainTexts).Draw(t, "text")
		for range 30 {
			at := rapid.IntRange(0, len(src)).Draw(t, "at")
			damaged := src[:at] + pieces.Draw(t, "piece") + src[min(at+rapid.IntRange(0, 2).Draw(t, "cut"), len(src)):]
			if agree(t, damaged) {
				src = damaged
			}
		}
	})
}

func FuzzQuickAgreesWithYAMLv3(f *testing.F) {
	for _, src := range plainTexts {
		f.Add(src)
	}
	f.Fuzz(func(t *testing.T, src string) { agree(t, src) })
}

func TestQuickReadsALongTextAsYAMLv3Does(t *testing.T) {
	rows := strings.Repeat("- {name: a, at: [1, 2]} # and some room\n", longText/70)
	if !agree(t, rows+"- ["+strings.Repeat("0, ", 2*slabSize)+"]\n"+rows) {
		t.Error("the quick reader gives up")
	}
}
