// Package nearest finds the name that a misspelt one was meant to be.
package nearest

import (
	"slices"
	"strings"
)

// Name returns the candidate that is fewest edits away from name, if it is close enough to
// be what the author meant, and "" otherwise. For many names among many candidates, use an [Index].
func Name(name string, candidates []string) string { return NewIndex(candidates).Name(name) }

// candidate is a name, and its spelling without case and separators.
type candidate struct{ name, folded string }

// closest returns the name of the first of the nearest candidates, or "".
func closest(folded string, candidates []candidate) string {
	best := ""
	fewest := min(max(2, len(folded)/3), 3) + 1
	var rows editRows
	for _, c := range candidates {
		if len(folded) > 2*len(c.folded)+2 {
			continue
		}
		edits := rows.distance(folded, c.folded, fewest)
		if _, bare, dotted := strings.Cut(c.folded, "."); dotted && bare == folded {
			edits = 1
		}
		if edits < fewest && edits < max(len(folded), len(c.folded)) {
			best = c.name
			fewest = edits
		}
	}
	return best
}

// Hint returns `; did you mean "x"?` for the nearest candidate, or otherwise if none is close.
func Hint(name string, candidates []string, otherwise string) string {
	return NewIndex(candidates).Hint(name, otherwise)
}

var separators = strings.NewReplacer("_", "", "-", "", " ", "")

func fold(s string) string { return separators.Replace(strings.ToLower(s)) }

// editRows are the last three rows of a table of edit distances, kept to be used again.
type editRows [3][]int

// distance counts insertions, deletions, replacements and swaps of neighbours, up to a limit.
// It fills only the band of the table in which a distance can be below that limit.
func (rows *editRows) distance(a, b string, limit int) int {
	if max(len(a)-len(b), len(b)-len(a)) >= limit {
		return limit
	}
	for i := range rows {
		rows[i] = slices.Grow(rows[i][:0], len(b)+1)[:len(b)+1]
		for j := range rows[i] {
			rows[i][j] = min(j, limit)
		}
	}
	for i := range len(a) {
		older := rows[(i+2)%3]
		previous := rows[i%3]
		row := rows[(i+1)%3]
		first := max(i-limit, 0)
		row[first] = min(i+1, limit)
		least := row[first]
		for j := first; j < min(i+limit, len(b)); j++ {
			cost := 1
			if a[i] == b[j] {
				cost = 0
			}
			row[j+1] = min(previous[j+1]+1, row[j]+1, previous[j]+cost, limit)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
			least = min(least, row[j+1])
		}
		if least == limit {
			return limit
		}
	}
	return rows[len(a)%3][len(b)]
}
