package scene_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/scenetest"
	"github.com/diorama-editor/diorama/scene"
)

func BenchmarkMerge(b *testing.B) {
	repeat := scenetest.Repeat
	list := func(n int, keys string) string { return repeat(n, "  - "+strings.ReplaceAll(keys, "|", "\n    ")+"\n") }
	moved := func(n int, keys, y string) string { return list(n, keys+"|transform: {position: [#, "+y+"]}") }
	overrides := func(n int, keys string) string {
		return "  - prefab: wide\n    overrides:\n" + repeat(n, "      p#: {"+keys+"}\n")
	}
	added := func(n int, keys string) string {
		return "  - prefab: wide\n    overrides:\n      p0:\n        children:\n" + repeat(n, "          - {id: e#, "+keys+"}\n")
	}
	rows := func(n int, cells string) string {
		return "  - tilemap:\n      cells:\n" + repeat(n, "        #: "+cells+"\n")
	}
	const anchor = "  - {id: a, sprite: &s {flipX: true}}\n"
	for _, c := range []struct {
		name      string
		conflicts bool
		versions  func(n int) [3]string
	}{
		{"Conflicts", true, func(n int) [3]string {
			return [3]string{moved(n, "id: e#", "0"), moved(n, "id: e#", "1"), moved(n, "id: e#", "2")}
		}},
		{"BothAdd", false, func(n int) [3]string { return [3]string{"  - id: a\n", list(n, "name: A#"), list(n, "name: B#")} }},
		{"BothAddTheSame", false, func(n int) [3]string {
			return [3]string{anchor, anchor + list(n, "name: A") + "  - id: b\n", anchor + list(n, "name: A")}
		}},
		{"Deletions", true, func(n int) [3]string {
			return [3]string{anchor + list(n, "id: e#"), anchor + list(n, "id: e#|active: no"), anchor}
		}},
		{"Namesakes", false, func(n int) [3]string {
			return [3]string{moved(n, "name: Coin", "0"), moved(n, "name: Coin", "8"), moved(n, "name: Coin|active: no", "0")}
		}},
		{"Reversed", false, func(n int) [3]string {
			var reversed strings.Builder
			for i := range n {
				fmt.Fprintf(&reversed, "  - id: e%d\n", n-1-i)
			}
			return [3]string{list(n, "id: e#"), list(n, "id: e#|active: no"), reversed.String()}
		}},
		{"Comments", false, func(n int) [3]string {
			commented := strings.ReplaceAll(repeat(n, "  % about #\n  - id: e# % too #\n"), "%", "#")
			return [3]string{list(n, "id: e#"), list(n, "id: e#|active: no"), commented}
		}},
		{"OneAnchor", false, func(n int) [3]string {
			return [3]string{anchor + moved(n, "id: e#|sprite: *s", "0"), anchor + moved(n, "id: e#|sprite: *s|name: A", "0"), anchor + moved(n, "id: e#|sprite: *s", "1")}
		}},
		{"Overrides", false, func(n int) [3]string {
			return [3]string{overrides(n, "name: A"), overrides(n, "name: B"), overrides(n, "name: A, active: no")}
		}},
		{"NewOverrides", false, func(n int) [3]string {
			return [3]string{overrides(1, "name: A"), overrides(1, "name: B"), overrides(n, "name: A")}
		}},
		{"AddedChildren", false, func(n int) [3]string {
			return [3]string{added(n, "name: A"), added(n, "name: B"), added(n, "name: A, active: no")}
		}},
		{"Rows", false, func(n int) [3]string { return [3]string{rows(n, "1 1"), rows(n, "2 1"), rows(n, "1 3")} }},
	} {
		b.Run(c.name, func(b *testing.B) {
			scenetest.Growth(b, 300, func(b *testing.B, n int) func() {
				texts := c.versions(n)
				project := shelf{"wide": "entities:\n- children:\n" + repeat(n, "  - id: p#\n")}
				text := func(i int) []byte { return []byte("entities:\n" + texts[i]) }
				return func() {
					_, conflicts := scene.MergeWith(text(0), text(1), text(2), scene.MergeOptions{Schema: schema, Prefabs: project.prefabs()})
					if c.conflicts && len(conflicts) != n || !c.conflicts && conflicts != nil {
						b.Fatalf("%d conflicts: %.300q", len(conflicts), strings.Join(conflicts, "\n"))
					}
				}
			})
		})
	}
}

// BenchmarkCheckChainOfPrefabs checks each file of a chain in which every prefab holds the next. The size
// is the number of entities that they show in all, which is half the square of the chain's length.
func BenchmarkCheckChainOfPrefabs(b *testing.B) {
	scenetest.Growth(b, 500, func(b *testing.B, size int) func() {
		length := int(math.Sqrt(float64(2 * size)))
		project := shelf{fmt.Sprint("p", length): "entities: [{name: End}]"}
		for i := range length {
			project[fmt.Sprint("p", i)] = fmt.Sprintf("entities: [{name: Link, sprite: {}, children: [{id: next, prefab: p%d, active: no}]}]", i+1)
		}
		return func() {
			prefabs := project.prefabs()
			for name, text := range project {
				d := parse(b, text)
				if err := d.Expand(prefabs, name); err != nil || d.Check(nil) != nil {
					b.Fatal(err, d.Check(nil))
				}
			}
		}
	})
}
