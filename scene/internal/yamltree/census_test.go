package yamltree

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
	"pgregory.net/rapid"
)

var sceneKeys = Hierarchy{Top: "entities", Children: "children", Most: 3}

type headcount struct{ values, entities, levels int32 }

func scanned(src string) headcount {
	c := census{cursor: cursor{src: src}, Hierarchy: sceneKeys}
	root := c.document()
	return headcount{c.values, root.below().Entities, root.below().Levels}
}

// parsed takes the same numbers from the full reader.
func parsed(src string) (h headcount, err error) {
	tree, err := Parse(src)
	if err != nil {
		return h, err
	}
	var values func(n *Node)
	values = func(n *Node) {
		h.values++
		for i := range n.Items {
			values(&n.Items[i])
		}
	}
	var entities func(n *Node, key string, level int32)
	entities = func(n *Node, key string, level int32) {
		pairs := n.Pairs()
		for i := 0; i < len(pairs); i += 2 {
			if len(pairs[i].Text) != len(key) || !strings.EqualFold(pairs[i].Text, key) {
				continue
			}
			for j := 0; pairs[i+1].Kind == List && j < len(pairs[i+1].Items); j++ {
				h.entities = h.entities + 1
				h.levels = max(h.levels, level)
				entities(&pairs[i+1].Items[j], sceneKeys.Children, level+1)
			}
			return
		}
	}
	values(tree.Root)
	entities(tree.Root, sceneKeys.Top, 1)
	return h, nil
}

func (h headcount) exceeds(o headcount) bool {
	return h.values > o.values || h.entities > o.entities || h.levels > o.levels
}

var censusTexts = []string{
	"",
	"entities:\n- a: 1\n-\n- children:\n  - children: [{}, {}]\n  b:\nformat: 1\n",
	"%YAML 1.1\n--- # c\r\n  Entities: !!seq\r\n    - CHILDREN:\r\n        - - x\r\n...\r\n",
	`{"entities":[{"a\/b":1},{"\u0063hildren":[{"name":"]\",["}],"game.A":{"children":[1,2]}}]}`,
	"entities:\n  - text: |\n      children:\n      - a\n\n      - 'b\n  - text: >2-\n       - c\n      - [\n    children: [x]\n",
	"entities:\n  - name: it's\n      - \"one [text\n    # - children: [a]\n  - name: 'a''\n  - b'\n  - \"\\\"\n  - c\"\n",
	"x-a: &a {children: &l [{}, {}]}\nentities: [*a, {<<: *a}, {<<: [{}, *a]}, {<<: *a, children: []}, {children: *l}, children: [a]]",
	"x-k: &k children\nentities:\n- *k : [a]\n- ? children\n  : - b\n  ? c\n- &m\n  &n children: [c]\n- *m\n- *n\n",
	"x: &a [&a 1, 2]\n<<: {format: 1}\nentities: [*a, {a, b: , ? c}, ? d, a:b, 'a':b,]",
	"entities:\u2028- a # c\u0085- b:\u2029  |\n   x\n- é\n",
	"entities: {children: [a]}\nx-entities:\n  entities: [a, b]\n",
}

func TestCensusCountsWhatTheReaderReads(t *testing.T) {
	for _, text := range censusTexts {
		want, err := parsed(text)
		if got := scanned(text); err != nil || got != want {
			t.Errorf("%q: got %+v, want %+v (%v)", text, got, want, err)
		}
	}
}

func FuzzCensusNeverCountsTooMany(f *testing.F) {
	for _, text := range censusTexts {
		f.Add(text)
	}
	f.Add("entities: [{<<: {Children: []}, children: [a]}, {<<: {children: [a]}, \"chil\\\n dren\": []}]")
	f.Add("<<: {Entities: []}\nentities: [a]")
	f.Add("entities: [{<<: {children: [a]}, b: [? : ], children: []}]")
	f.Fuzz(func(t *testing.T, text string) {
		got := scanned(text)
		if want, err := parsed(text); err == nil && got.exceeds(want) {
			t.Errorf("%q: got %+v, want at most %+v", text, got, want)
		}
	})
}

var scraps = []string{
	"children", "children:", "children: ", "Children: ", "<<: ", "- ", "- ", "? ", ": ", "a", "b: ", "\n", "\n", "\n  ", "\n  ", "\n    ", " ",
	"[", "]", "[a, b]", "{", "}", "{}", ", ", "'", `"`, `\`, " #", "|", ">1", "&a ", "*a ", "!t ", "---", "\t", "\r\n", "\u2028",
}

func TestCensusNeverCountsTooManyInScrapsOfSyntax(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, parts := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(scraps), 2, 14), 50, 50).Draw(t, "texts") {
			for _, frame := range []string{"entities:\n- %s", "x: &a {children: [a]}\nentities: [{%s}]", "entities: [%s]"} {
				text := fmt.Sprintf(frame, strings.Join(parts, ""))
				got := scanned(text)
				if want, err := parsed(text); err == nil && got.exceeds(want) {
					t.Fatalf("%q: got %+v, want at most %+v", text, got, want)
				}
			}
		}
	})
}

func TestCensusIsExactInEveryStyle(t *testing.T) {
	type entity struct {
		Name     string   `json:"name"`
		Children []entity `json:"children"`
		// Part has children that are no entities.
		Part map[string][]string `json:"part"`
	}
	text := rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(scraps[:len(scraps)-1]), 0, 8).Draw(t, "text"), "")
	})
	var draw func(t *rapid.T, most int) []entity
	draw = func(t *rapid.T, most int) []entity {
		list := make([]entity, rapid.IntRange(0, most).Draw(t, "length"))
		for i := range list {
			list[i] = entity{text.Draw(t, "name"), draw(t, most-1), map[string][]string{"children": {text.Draw(t, "item")}}}
		}
		return list
	}
	var restyle func(t *rapid.T, n *yaml.Node)
	restyle = func(t *rapid.T, n *yaml.Node) {
		n.Style = rapid.SampledFrom([]yaml.Style{0, 0, 0, yaml.FlowStyle, yaml.LiteralStyle, yaml.FoldedStyle, yaml.SingleQuotedStyle}).Draw(t, "style")
		for i, child := range n.Content {
			restyle(t, child)
			if n.Kind == yaml.MappingNode && i%2 == 0 {
				child.Style &= yaml.SingleQuotedStyle
			}
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		compact, _ := json.Marshal(map[string][]entity{"entities": draw(t, 4)})
		var doc yaml.Node
		if err := yaml.Unmarshal(compact, &doc); err != nil {
			t.Fatal(err)
		}
		restyle(t, &doc)
		var styled strings.Builder
		encoder := yaml.NewEncoder(&styled)
		encoder.SetIndent(rapid.IntRange(2, 5).Draw(t, "indent"))
		if err := encoder.Encode(&doc); err != nil {
			t.Fatal(err)
		}
		for _, src := range []string{string(compact), styled.String()} {
			if want, err := parsed(src); err == nil && scanned(src) != want {
				t.Fatalf("got %+v, want %+v in\n%s", scanned(src), want, src)
			}
		}
	})
}
