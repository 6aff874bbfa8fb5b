package scene_test

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/internal/testkit/scenetest"
	"github.com/diorama-editor/diorama/scene"
)

// maxFuzzSize keeps the fuzzer on the shapes of a text and off its length.
const maxFuzzSize = 4096

func fuzzSeeds() [][]byte {
	styles := scenetest.Styles()
	var seeds [][]byte
	for _, name := range slices.Sorted(maps.Keys(styles)) {
		seeds = append(seeds, []byte(styles[name]))
	}
	// Short texts let the fuzzer reach the odd corners of YAML sooner.
	for _, text := range []string{
		"entities:\n- ? name\n  : a\n- !!map {name, sprite: }\n- children:\n  - - x\n  -\n",
		"entities: [name: a, &b {}, *b, {<<: *b, children: [~]},]",
		"entities:\r- name: >-\r   a\r  sprite: &s !!null\r- text: *s",
	} {
		seeds = append(seeds, []byte(text))
	}
	return seeds
}

func FuzzParse(f *testing.F) {
	for _, seed := range fuzzSeeds() {
		f.Add(seed)
	}
	f.Add([]byte("scene: a\nscreens: [1x1, [2, 2]]\nwindow: {size: 3x3}\ntps: 1\nactions: {jump: [Space]}\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if len(data) > maxFuzzSize {
			return
		}
		var findings scene.Findings
		if d, err := scene.Parse("a.scene.yaml", data, schema); err == nil {
			findings = d.Check(nil)
			if !bytes.Equal(d.Bytes(), data) {
				t.Fatalf("with no edit the text is %q", d.Bytes())
			}
			outline(d)
		} else if !errors.As(err, &findings) || len(findings) == 0 {
			t.Fatalf("the error has no place: %v", err)
		}
		_, ofProject := scene.ReadProject(fstest.MapFS{scene.ProjectFile: {Data: data}})
		for _, finding := range append(findings, ofProject...) {
			if finding.Line < 1 || finding.Column < 1 || finding.Message == "" {
				t.Fatalf("the finding is %q", finding)
			}
		}
	})
}

// fuzzEdits each take two entities, the second of which may be the root, and a text.
var fuzzEdits = []func(tx *scene.Tx, h, other scene.Handle, text string) error{
	func(tx *scene.Tx, h, _ scene.Handle, text string) error {
		return tx.Set(h, scene.Path{"name"}, scene.Text(text))
	},
	func(tx *scene.Tx, h, _ scene.Handle, text string) error {
		return tx.Set(h, scene.Path{"text", "value"}, scene.Text(text))
	},
	func(tx *scene.Tx, h, _ scene.Handle, text string) error {
		v, err := scene.ParseValue(text)
		if err != nil {
			return err
		}
		return tx.Set(h, scene.Path{"game.Solid", "mass"}, v)
	},
	func(tx *scene.Tx, h, _ scene.Handle, _ string) error {
		return tx.Set(h, scene.Path{"sprite", "size", "1"}, scene.Number(7))
	},
	func(tx *scene.Tx, h, _ scene.Handle, _ string) error { return tx.Unset(h, scene.Path{"sprite"}) },
	func(tx *scene.Tx, h, _ scene.Handle, _ string) error { return tx.Unset(h, scene.Path{"name"}) },
	func(tx *scene.Tx, h, _ scene.Handle, _ string) error { return tx.Delete(h) },
	func(tx *scene.Tx, h, other scene.Handle, text string) error {
		return tx.Move(h, other, len(text)%(len(tx.Document().Children(other))+1))
	},
	func(tx *scene.Tx, _, other scene.Handle, text string) error {
		_, err := tx.Add(other, len(tx.Document().Children(other)), scene.Map().With("name", scene.Text(text)))
		return err
	},
	func(tx *scene.Tx, h, other scene.Handle, _ string) error {
		text, err := tx.Document().Copy(h)
		if err == nil {
			_, err = tx.Paste(other, 0, text)
		}
		return err
	},
}

// An edit may be refused, and then changes nothing. One that is accepted reads back as the
// document shows it, and undoing it restores the bytes.
func FuzzEdit(f *testing.F) {
	for _, seed := range fuzzSeeds() {
		for kind := range fuzzEdits {
			f.Add(seed, uint8(kind*13), uint8(kind), uint8(kind/2), "[a, 'b: c']")
		}
	}
	f.Fuzz(func(t *testing.T, data []byte, kind, first, second uint8, text string) {
		if len(data)+len(text) > maxFuzzSize {
			return
		}
		d, err := scene.Parse("a.scene.yaml", data, schema)
		if err != nil {
			return
		}
		// The second edit works on what the first has left in memory.
		history := scene.NewHistory(d)
		for _, k := range []int{int(kind), int(kind) / len(fuzzEdits)} {
			all := slices.AppendSeq([]scene.Handle{scene.Root}, d.All())
			_ = history.Do("edit", func(tx *scene.Tx) error {
				return fuzzEdits[k%len(fuzzEdits)](tx, all[int(first)%len(all)], all[int(second)%len(all)], text)
			})
			if got, want := outline(parse(t, string(d.Bytes()))), outline(d); got != want {
				t.Fatalf("%q reads as\n%swant\n%s", d.Bytes(), got, want)
			}
			first, second = second, first
		}
		history.Undo()
		history.Undo()
		if !bytes.Equal(d.Bytes(), data) {
			t.Fatalf("after a refusal or an undo the text is %q", d.Bytes())
		}
	})
}
