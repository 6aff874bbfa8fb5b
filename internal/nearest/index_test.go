package nearest

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"
)

// slowDistance is the definition of the distance.
func slowDistance(a, b string) int {
	if a == "" || b == "" {
		return len(a) + len(b)
	}
	if a[0] == b[0] {
		return slowDistance(a[1:], b[1:])
	}
	edits := min(slowDistance(a[1:], b), slowDistance(a, b[1:]), slowDistance(a[1:], b[1:]))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		edits = min(edits, slowDistance(a[2:], b[2:]))
	}
	return edits + 1
}

func TestDistanceIsExactUpToItsLimit(t *testing.T) {
	var rows editRows
	word := rapid.StringMatching(`[abc]{0,9}`)
	rapid.Check(t, func(t *rapid.T) {
		for range 10 {
			a := word.Draw(t, "a")
			b := word.Draw(t, "b")
			limit := rapid.IntRange(0, 4).Draw(t, "limit")
			if got, want := rows.distance(a, b, limit), min(slowDistance(a, b), limit); got != want {
				t.Fatalf("distance(%q, %q, %d) = %d, want %d", a, b, limit, got, want)
			}
		}
	})
}

func TestAnIndexFindsEachOfManyMisspeltNames(t *testing.T) {
	names := make([]string, 3000)
	for i := range names {
		names[i] = fmt.Sprintf("tile_%04d_left.png", i)
	}
	index := NewIndex(names)
	for i, want := range names {
		for _, format := range []string{"tlie_%04d_left.png", "tile_%04d_lefft.png", "Tile-%04d-Left.PNG", "tile_%04d_left.jpg"} {
			if got := index.Name(fmt.Sprintf(format, i)); got != want {
				t.Fatalf("%q gives %q, want %q", fmt.Sprintf(format, i), got, want)
			}
		}
	}
	if got := index.Name("something else"); got != "" {
		t.Errorf("a name like none gives %q", got)
	}
}
