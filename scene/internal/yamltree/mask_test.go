package yamltree

import (
	"strings"
	"testing"
)

func TestValidYAMLThatYAMLv3Refuses(t *testing.T) {
	for src, want := range map[string]string{
		"a: {value: Continue?, size: 2}":      `a: {value: "Continue?", size: 2}`,
		"a: {x?x: ???, xxx: :), b: [?x, :x]}": `a: {"x?x": "???", xxx: ":)", b: ["?x", ":x"]}`,
		"a: [is x?\n  or x?, b]":              `a: ["is x? or x?", b]`,
		"a: &n {v: Sure?}\nb: *n":             `{a: {v: "Sure?"}, b: {v: "Sure?"}}`,
		`a: {v: Sure?, w: "\/?"}`:             `a: {v: "Sure?", w: "/?"}`,
		"a: {name: D, sprite:}":               "a: {name: D, sprite: }",
		"a: {sprite:, rect :,\n  'text':}":    "a: {sprite: , rect: , text: }",
		"a: {value: Score:, b: [HP:, MP:]}":   `a: {value: "Score:", b: ["HP:", "MP:"]}`,
		"a: 1\n\t\nb:\n \t\n  - c\n\t# note":  "{a: 1, b: [c]}",
		"a: |\n  x\n  \t\n  y?\n\t\nb: 1":     `{a: "x\n\t\ny?\n", b: 1}`,
		"a: |\n  x\n  \t# y":                  `{a: "x\n\t# y"}`,
		"a: 1\n\t":                            "{a: 1}",
		"%YAML 1.2\n---\na: 1":                "{a: 1}",
		"# note\n%YAML  1.2 # new\n---\na: 1": "{a: 1}",
	} {
		// The anchor keeps a text from the quick reader.
		for _, src := range []string{src, strings.ReplaceAll(src, "\n", "\r\n"), strings.Replace(src, "a: ", "&k a: ", 1)} {
			got, err := Parse(src)
			if err != nil {
				t.Errorf("%q: %v", src, err)
				continue
			}
			if meant, err := Parse(want); err != nil || !Equal(got.Root, meant.Root) {
				t.Errorf("%q reads as\n%s\nwant %s (%v)", src, outline(got), want, err)
			}
		}
	}
}

func TestAnEditLeavesSuchYAMLAsTyped(t *testing.T) {
	for _, tail := range []string{"", "z: &k 1\n"} {
		tree, err := Parse("%YAML 1.2\n---\na: {value: Go?, sprite:}\n\t\n" + tail)
		if err == nil {
			tree, err = tree.Add(Path{"a"}, "id", Word("x"), "")
		}
		if err == nil {
			tree, err = tree.Add(Path{"a", "sprite"}, "flipX", Word("true"), "")
		}
		if err != nil {
			t.Fatal(err)
		}
		if want := "%YAML 1.2\n---\na: {value: Go?, sprite: {flipX: true}, id: x}\n\t\n" + tail; tree.Src != want {
			t.Errorf("got %q, want %q", tree.Src, want)
		}
	}
}

func TestAMessageNamesTheTrueCause(t *testing.T) {
	for src, want := range map[string]string{
		"a: {value: Press [E]}":    "a text with [ in it needs quotes",
		"a: {value: Hi {0}}":       "a text with { in it needs quotes",
		"a: {position:[1, 2]}":     "a space is missing",
		"a: {value: Score: 5}":     "a text with a colon in it needs quotes",
		"a: {value: ?}":            "put it in quotes",
		"a: &base.hero {b: 1}":     "the name of an anchor",
		"%YAML 2.0\n---\na: 1":     "only YAML 1.1 and 1.2",
		"%FOO\n---\na: 1":          "directive",
		"a: {b: Sure?\nc: 1":       "{ is not closed",
		"a: {b: 1, b:}":            `duplicate key "b"`,
		"a: 1\n\t\nb:\n\tc: Sure?": "indented with a tab",
	} {
		if _, err := Parse(src); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", src, err, want)
		}
	}
}
