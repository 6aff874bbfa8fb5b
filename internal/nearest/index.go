package nearest

import (
	"slices"
	"strings"
	"sync"
)

// Index finds the nearest of a set of names, at a cost for each that does not grow with the set.
// It is safe for concurrent use.
//
// Its first lookups compare every candidate. Later ones compare only those that share the longest
// start or end with the name, so they can miss a name that differs at both ends.
type Index struct {
	names []string

	mu         sync.Mutex
	lookups    int
	candidates []candidate
	// byStart and byEnd are sorted by the folded name, and by that name backwards.
	byStart, byEnd []sortKey
}

type sortKey struct {
	text string
	// position is the candidate's position in the index.
	position int
}

const (
	// fullLookups is how many lookups compare every candidate.
	fullLookups = 20
	// neighbours is how many candidates a later lookup takes from each side, in each order.
	neighbours = 16
)

// NewIndex returns an index of candidates, which must not change. It does no work before the first lookup.
func NewIndex(candidates []string) *Index { return &Index{names: candidates} }

// Name returns the candidate that name was most likely meant to be, or "".
func (x *Index) Name(name string) string {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.lookups == 0 {
		x.candidates = make([]candidate, len(x.names))
		for i, name := range x.names {
			x.candidates[i] = candidate{name, fold(name)}
		}
	}
	x.lookups++
	folded := fold(name)
	if x.lookups <= fullLookups {
		return closest(folded, x.candidates)
	}
	return closest(folded, x.around(folded))
}

// Hint returns `; did you mean "x"?` for the nearest candidate, or otherwise if none is close.
func (x *Index) Hint(name, otherwise string) string {
	if near := x.Name(name); near != "" {
		return `; did you mean "` + near + `"?`
	}
	return otherwise
}

// around returns the neighbours of a folded name in both orders, in the order of the candidates.
func (x *Index) around(folded string) []candidate {
	if x.byStart == nil {
		for i, c := range x.candidates {
			x.byStart = append(x.byStart, sortKey{c.folded, i})
			x.byEnd = append(x.byEnd, sortKey{backwards(c.folded), i})
		}
		slices.SortStableFunc(x.byStart, compareKeys)
		slices.SortStableFunc(x.byEnd, compareKeys)
	}
	keys := slices.Concat(window(x.byStart, folded), window(x.byEnd, backwards(folded)))
	slices.SortFunc(keys, func(a, b sortKey) int { return a.position - b.position })
	near := make([]candidate, len(keys))
	for i, key := range keys {
		near[i] = x.candidates[key.position]
	}
	return near
}

func compareKeys(a, b sortKey) int { return strings.Compare(a.text, b.text) }

func window(keys []sortKey, text string) []sortKey {
	at, _ := slices.BinarySearchFunc(keys, sortKey{text: text}, compareKeys)
	return keys[max(at-neighbours, 0):min(at+neighbours, len(keys))]
}

func backwards(s string) string {
	b := []byte(s)
	slices.Reverse(b)
	return string(b)
}
