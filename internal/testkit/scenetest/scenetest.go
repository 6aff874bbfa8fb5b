// Package scenetest holds scenes in many styles, and random edits of them, for property tests.
package scenetest

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/scene"
)

const tidy = `# A level.
format: 1
entities:
  # The eye.
  - name: Camera
    id: cam
    camera: {height: 720, background: "#27b99a"}   # teal

  # ---- World ----

  - name: Level
    children:
      - name: Tree
        transform: {position: [10, 20]}
        sprite:
          color: '#0f0'   # green
          size:
            - 10
            - 020
        # a note at the end of Tree
      # The rock.
      - name: Rock
        game.Solid: {mass: 010, note: 'keep  me'}
        children:
          - name: Moss
      - sprite:
        name: Sign
        text:
          value: |
            two
            lines
  - name: HUD
    children:
      - name: Bar
        active: no
        rect:
          x: {stretch: [0, 1], margin: -32}
          y: {anchor: 0, size: 64}
    canvas: {camera: cam}   # after its children
# the end
`

const unindented = `entities:
- name: A
  children:
  - name: B
    Sprite: {Color: "#123"}
  - {name: C, children: [{name: D}, {name: E, sprite: {}}]}
  -
    name: F
    children: []   # none yet
- name: G
  children:
- name: H
  text:
    value: plain text
      that goes on`

const wide = `---
format: 1
entities:
    -   name: A
        transform:
            position: [1, 2]
        children:
            -   name: B
                sprite: {
                    color: "#fff",  # white
                    flipX: yes
                }
            -   name: C
    -   name: D
...
`

const jsonScene = `{
  "format": 1,
  "entities": [
    {
      "name": "A\/\ud83d\ude00",
      "sprite": {"color": "#ff0000", "size": [10, 10]},
      "children": [
        {"name": "B"},
        {"name": "C", "text": {"value": "hi"}}
      ]
    },
    {"name": "D", "children": []},
    {"name":"E","transform":{"position":[1,2]}}
  ]
}
`

const anchored = `x-base: &base
  sprite: &look {color: "#ff0000", size: &size [10, 10]}
entities:
  - &first
    name: A
    sprite: *look
    children: &kids
      - name: B
        <<: *base
      - name: C   # third
        sprite: {<<: *look, flipX: true}
  - name: D
    children: *kids
    transform: &t
      position: *size
  - *first
  - name: E
    transform: *t
    text:
      value: |+
        kept

  - name: F
`

// Styles returns scenes without errors, by name, that are written in the ways that people
// and tools write YAML.
func Styles() map[string]string {
	return map[string]string{
		"tidy":       tidy,
		"crlf-bom":   "\ufeff" + strings.ReplaceAll(tidy, "\n", "\r\n"),
		"unindented": unindented,
		"wide":       wide,
		"json":       jsonScene,
		"anchored":   anchored,
		"empty":      "# nothing yet\n",
	}
}

// Text generates strings that are hard to write in YAML.
func Text() *rapid.Generator[string] {
	pieces := []string{
		"a", "no", "1.10", "010", " ", "\t", "\n", "\r", "#", " #", ": ", ":", "'", `"`, `\`, "/", "- ", "-", ",", "[", "}",
		"&x", "*x", "|", "~", "null", "<<", "?", "%", "@", "😀", "é", "\u00a0", "\u0085", "\u2028", "\ufeff", "\x00", "---", "<<<<<<< ",
	}
	return rapid.Custom(func(t *rapid.T) string {
		return strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 4).Draw(t, "pieces"), "")
	})
}

// Value generates a valid value of a field.
func Value(t *rapid.T, f *scene.Field) scene.Value {
	number := func() float64 {
		n := float64(rapid.IntRange(-400, 400).Draw(t, "quarters")) / 4
		if !f.Range.Contains(n) {
			n = math.Min(math.Max(f.Range.Min, 0)+1, f.Range.Max)
		}
		return n
	}
	switch f.Kind {
	case scene.KindBool:
		return scene.Bool(rapid.Bool().Draw(t, "bool"))
	case scene.KindFloat:
		return scene.Number(number())
	case scene.KindInt, scene.KindDuration:
		return scene.Number(math.Ceil(number()))
	case scene.KindVector:
		return scene.Vector(number(), number())
	case scene.KindText:
		return scene.Text(Text().Draw(t, "text"))
	case scene.KindChoice:
		return scene.Text(rapid.SampledFrom(f.Choices).Draw(t, "choice"))
	case scene.KindColor:
		return scene.Color(color.NRGBA{R: rapid.Byte().Draw(t, "red"), G: 80, A: rapid.Byte().Draw(t, "alpha")})
	case scene.KindField:
		return scene.Text("transform.rotation")
	case scene.KindEntity:
		return scene.Text("cam")
	case scene.KindAsset:
		return scene.Text("art/" + rapid.SampledFrom([]string{"a", "b c"}).Draw(t, "file") + ".png")
	case scene.KindGrid:
		rows := scene.Map()
		for _, number := range rapid.SliceOfNDistinct(rapid.IntRange(-1, 2), 0, 3, rapid.ID).Draw(t, "rows") {
			rows = rows.With(fmt.Sprint(number), scene.Text(rapid.SampledFrom([]string{"1", ".  2h", "3  | 4"}).Draw(t, "row")))
		}
		return rows
	case scene.KindList:
		items := make([]scene.Value, rapid.IntRange(0, 2).Draw(t, "length"))
		for i := range items {
			items[i] = Value(t, f.Elem)
		}
		return scene.List(items...)
	}
	v := scene.Map()
	for _, decides := range []bool{true, false} {
		for i := range f.Fields {
			if child := &f.Fields[i]; f.Decides(child) == decides && !child.Computed && f.Applies(child, v) && rapid.Bool().Draw(t, child.Name) {
				v = v.With(child.Name, Value(t, child))
			}
		}
	}
	return v
}

// Edit generates an edit that d must accept, and a label whose first word is its kind.
func Edit(t *rapid.T, d *scene.Document) (string, scene.Edit) {
	all := slices.Collect(d.All())
	parent := rapid.SampledFrom(append([]scene.Handle{scene.Root}, all...)).Draw(t, "parent")
	index := rapid.IntRange(0, len(d.Children(parent))).Draw(t, "index")
	kind := "add"
	var h scene.Handle
	if len(all) > 0 {
		kind = rapid.SampledFrom([]string{"add", "delete", "move", "move", "copy", "rename", "toggle", "set", "set", "set", "unset"}).Draw(t, "kind")
		h = rapid.SampledFrom(all).Draw(t, "entity")
	}
	label := fmt.Sprintf("%s %q, to %q at %d", kind, d.Path(h), d.Path(parent), index)
	switch kind {
	case "add":
		keys := scene.Map().With("name", scene.Text("New")).With("sprite", scene.Map())
		return label, func(tx *scene.Tx) error { _, err := tx.Add(parent, index, keys); return err }
	case "delete":
		return label, func(tx *scene.Tx) error { return tx.Delete(h) }
	case "move":
		if d.Contains(h, parent) {
			parent = scene.Root
		}
		return label, func(tx *scene.Tx) error { return tx.Move(h, parent, index) }
	case "copy":
		return label, func(tx *scene.Tx) error {
			text, err := d.Copy(h)
			if err == nil {
				_, err = tx.Paste(parent, index, text)
			}
			return err
		}
	}
	p, v := fieldEdit(t, d.Schema(), kind)
	return fmt.Sprintf("%s %q %s = %s", kind, d.Path(h), p, v), func(tx *scene.Tx) error {
		if kind == "unset" {
			return tx.Unset(h, p)
		}
		return tx.Set(h, p, v)
	}
}

// FieldEdit generates a path and a value for it, which is absent to unset it.
func FieldEdit(t *rapid.T, schema *scene.Schema) (scene.Path, scene.Value) {
	kind := rapid.SampledFrom([]string{"rename", "toggle", "set", "set", "set", "unset"}).Draw(t, "kind")
	p, v := fieldEdit(t, schema, kind)
	if kind == "unset" {
		return p, scene.Value{}
	}
	return p, v
}

func fieldEdit(t *rapid.T, schema *scene.Schema, kind string) (scene.Path, scene.Value) {
	p := scene.Path{"name"}
	switch kind {
	case "toggle":
		p = scene.Path{"active"}
	case "set", "unset":
		component := rapid.SampledFrom(schema.Components).Draw(t, "component")
		p = scene.Path{component.Name}
		if i := rapid.IntRange(-1, len(component.Fields)-1).Draw(t, "field"); i >= 0 && !component.Fields[i].Computed {
			p = append(p, component.Fields[i].Name)
		}
	}
	return p, Value(t, schema.Field(p))
}
