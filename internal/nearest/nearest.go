// Package nearest finds the name that a misspelt one was meant to be.
package nearest

import (
	"io/fs"
	"path"
	"strings"
)

// Name returns the candidate that is fewest edits away from name, if it is close enough to
// be what the author meant, and "" otherwise.
func Name(name string, candidates []string) string {
	name = fold(name)
	best := ""
	fewest := min(max(2, len(name)/3), 3) + 1
	for _, candidate := range candidates {
		folded := fold(candidate)
		if len(name) > 2*len(folded)+2 {
			continue
		}
		edits := distance(name, folded)
		if _, bare, dotted := strings.Cut(folded, "."); dotted && bare == name {
			edits = 1
		}
		if edits < fewest && edits < max(len(name), len(folded)) {
			best = candidate
			fewest = edits
		}
	}
	return best
}

// Hint returns `; did you mean "x"?` for the nearest candidate, or otherwise if none is close.
func Hint(name string, candidates []string, otherwise string) string {
	if near := Name(name, candidates); near != "" {
		return `; did you mean "` + near + `"?`
	}
	return otherwise
}

// MissingFile says that name is not in fsys, with the nearest name in its folder.
func MissingFile(fsys fs.FS, name string) string {
	entries, _ := fs.ReadDir(fsys, path.Dir(name)) // no folder, no hint
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	if near := Name(path.Base(name), names); near != "" {
		return "there is no file " + name + `; did you mean "` + path.Join(path.Dir(name), near) + `"?`
	}
	return "there is no file " + name + "; correct the path, or add the file"
}

var separators = strings.NewReplacer("_", "", "-", "", " ", "")

func fold(s string) string { return separators.Replace(strings.ToLower(s)) }

// distance counts insertions, deletions, replacements and swaps of neighbours.
func distance(a, b string) int {
	older := make([]int, len(b)+1)
	previous := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, previous, row = previous, row, older
		row[0] = i + 1
		for j := range len(b) {
			cost := 1
			if a[i] == b[j] {
				cost = 0
			}
			row[j+1] = min(previous[j+1]+1, row[j]+1, previous[j]+cost)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
