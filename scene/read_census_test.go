package scene_test

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/diorama-editor/diorama/scene"
)

// allocated measures work in a way that a busy machine does not disturb.
func allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// numbered repeats a text, with its number in place of each N and the one before for each P.
func numbered(n int, text string) string {
	var b strings.Builder
	for i := range n {
		b.WriteString(strings.ReplaceAll(strings.ReplaceAll(text, "N", fmt.Sprint(i+1)), "P", fmt.Sprint(i)))
	}
	return b.String()
}

func TestALargeFilePastALimitIsRefusedWithoutBuildingIt(t *testing.T) {
	const most = scene.MaxEntities
	many := strings.Repeat
	filler := "x-filler: [" + strings.Repeat("0,", most) + "]\n"
	var deep strings.Builder
	for level := range scene.MaxDepth + 1 {
		deep.WriteString(many("  ", level) + "- children:\n")
	}
	for name, c := range map[string]struct {
		text, limit string
		line        int
	}{
		"block":  {"entities:\n" + many("- id:\n", most+5), "1,000,000 entities", most + 2},
		"nested": {"entities:\n- Children:\n" + many("  -\n", most), "1,000,000 entities", 2},
		"JSON":   {`{"entities":[` + many(`{},`, most) + `{}]}`, "1,000,000 entities", 1},
		"cut":    {"entities: [" + many("{},", most+1), "1,000,000 entities", 1},
		"merged": {"x-a: &a {children: [" + many("{},", most/2) + "]}\nentities:\n- *a\n- <<: *a\n", "1,000,000 entities", 4},
		"deep":   {filler + "entities:\n" + deep.String(), "1,000 levels", scene.MaxDepth + 3},
		"lists":  {filler + "x-a: " + many("[", 1<<20), "1,000 levels", 2},
		"values": {"x-a: &a [" + many("0,", 100_000) + "]\nx-b: [" + many("*a,", 500) + "]", "50,000,000 values", 2},
	} {
		var err error
		data := []byte(c.text)
		used := allocated(func() { _, err = scene.Parse("a.scene.yaml", data, schema) })
		var found scene.Findings
		if !errors.As(err, &found) || !strings.Contains(found[0].Message, "limit of "+c.limit) || found[0].Line != c.line {
			t.Errorf("%s: got %v, want the limit of %s on line %d", name, err, c.limit, c.line)
		}
		if used > uint64(len(data))+1<<20 {
			t.Errorf("%s: refusing %d bytes allocates %d", name, len(data), used)
		}
	}
}

func TestCheckingAllocatesInProportionToTheFile(t *testing.T) {
	for name, text := range map[string]func(n int) string{
		"siblings": func(n int) string { return "entities:\n" + numbered(n, "- {id: eN} # c\n") },
		"findings": func(n int) string { return "entities: [" + numbered(n, "{id: a, sprite: {color: N}},") + "]" },
		"keys":     func(n int) string { return "entities:\n-\n" + numbered(n, "  game.kN: 1\n") },
		"references": func(n int) string {
			return "entities:\n- id: a\n" + numbered(n, "  game.kN: 1\n") + numbered(n, "- canvas: {camera: a}\n")
		},
		"merges": func(n int) string {
			return "x-a:\n- &a0 {}\n" + numbered(n, "- &aN {<<: *aP, kN: 1}\n") + fmt.Sprintf("entities: [sprite: *a%d]", n)
		},
		"dots":    func(n int) string { return "entities: [x: " + strings.Repeat("a.", n) + "]" },
		"project": func(n int) string { return numbered(n, "x-N: 1\n") + "screens: [" + numbered(n, "N,") + "]" },
	} {
		cost := func(n int) uint64 {
			src := text(n)
			return allocated(func() {
				switch name {
				case "project":
					_, _ = scene.ReadProject(fstest.MapFS{scene.ProjectFile: {Data: []byte(src)}})
				case "dots":
					parse(t, src).ParsePath(1, src)
				default:
					_ = parse(t, src).Check(nil)
				}
			})
		}
		if small, large := cost(400), cost(1600); large > 8*small {
			t.Errorf("%s: four times as many take %d bytes, up from %d", name, large, small)
		}
	}
}
