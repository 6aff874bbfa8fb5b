package scene

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// remarks are the comments of one version, and where its keys are.
type remarks struct {
	tree     *yamltree.Tree
	comments []yamltree.Comment
	counts   map[string]int
	// places gives the entity and dotted path of the key at each offset; offsets is its inverse.
	places  map[int]keyPlace
	offsets map[keyPlace]int
}

// keyPlace with no path is the entity's first key.
type keyPlace struct {
	entity Handle
	path   string
}

func remarksOf(d *Document) (*remarks, error) {
	tree, err := yamltree.Parse(d.text())
	if err != nil {
		return nil, err
	}
	r := &remarks{tree: tree, comments: tree.Comments(), counts: map[string]int{}, places: map[int]keyPlace{}, offsets: map[keyPlace]int{}}
	for _, c := range r.comments {
		r.counts[c.Text]++
	}
	r.index(d, Root, tree.Root)
	return r, nil
}

func (r *remarks) index(d *Document, h Handle, n *node) {
	childrenKey, _ := childList(n, h == Root)
	var keys func(n *node, path string)
	keys = func(n *node, path string) {
		for i := 0; n.Kind == yamltree.Map && n.Style != yamltree.Alias && i < len(n.Items); i += 2 {
			at := int(n.Items[i].Start)
			place := keyPlace{h, path + "." + strings.ToLower(n.Items[i].Text)}
			r.places[at] = place
			r.offsets[place] = at
			if path == "" && i == 0 {
				r.places[at] = keyPlace{entity: h}
				r.offsets[keyPlace{entity: h}] = at
			}
			if path != "" || n.Items[i].Text != childrenKey {
				keys(&n.Items[i+1], place.path)
			}
		}
		for i := 0; n.Kind == yamltree.List && n.Style != yamltree.Alias && i < len(n.Items); i++ {
			// An item goes by its text where it can, since its position may have changed.
			at := int(n.Items[i].Start)
			place := keyPlace{h, path + "." + cmp.Or(strings.ReplaceAll(n.Items[i].Text, ".", ""), strconv.Itoa(i))}
			r.places[at] = place
			r.offsets[place] = at
			keys(&n.Items[i], place.path)
		}
	}
	keys(n, "")
	nodes := childNodes(n, h == Root)
	for i, child := range d.Children(h) {
		r.index(d, child, &nodes[i])
	}
}

// offset returns the offset of a key, or of the nearest key around it that is there, or -1.
func (r *remarks) offset(place keyPlace) int {
	for {
		if at, ok := r.offsets[place]; ok {
			return at
		} else if place.path == "" {
			return -1
		}
		place.path = place.path[:strings.LastIndex(place.path, ".")]
	}
}

// remark is a comment's text on an entity of the result.
type remark struct {
	entity Handle
	text   string
}

// tally counts the comments on each entity of the result, given how to get to those.
func (r *remarks) tally(inResult func(Handle) Handle) map[remark]int {
	counts := map[remark]int{}
	for _, c := range r.comments {
		counts[remark{inResult(r.places[c.Key].entity), c.Text}]++
	}
	return counts
}

// resultOf returns the way from the entities of a version to those of the result. It gives noHandle
// for an entity that the result or theirs lacks.
func (w *planWriter) resultOf(s side) func(Handle) Handle {
	handles := make([]Handle, len(w.versions[s].doc.entities))
	for i, e := range w.memberOf[s] {
		h := w.versions[s].entries[i].handle
		if h == noHandle {
			continue
		}
		handles[h] = w.handles[e]
		if w.entry(e, inTheirs) == nil || !w.result.Has(handles[h]) {
			handles[h] = noHandle
		}
	}
	return func(h Handle) Handle { return handles[h] }
}

// withComments returns the text of the result with the comments that they added, and without
// those that they removed. A comment with a line to itself can pass from one entity to the next
// without anyone touching it, so for those the count in the whole file must have changed too.
func (w *planWriter) withComments() (string, error) {
	base, errBase := remarksOf(w.versions[inBase].doc)
	theirs, errTheirs := remarksOf(w.versions[inTheirs].doc)
	result, errResult := remarksOf(w.result)
	if err := errors.Join(errBase, errTheirs, errResult); err != nil {
		return "", err
	}
	placed := w.resultOf(inTheirs)
	theirCounts := theirs.tally(placed)
	resultCounts := result.tally(func(h Handle) Handle { return h })
	baseCounts := base.tally(w.resultOf(inBase))
	var add, remove []yamltree.Comment
	for _, c := range slices.Backward(result.comments) {
		key := remark{result.places[c.Key].entity, c.Text}
		if theirCounts[key] < min(baseCounts[key], resultCounts[key]) && (c.Trailing || theirs.counts[c.Text] < base.counts[c.Text]) {
			remove = append(remove, c)
			resultCounts[key]--
			baseCounts[key]--
		}
	}
	seen := map[remark]int{}
	standing := byKey(result.comments)
	removed := byKey(remove)
	for i, c := range theirs.comments {
		place := theirs.places[c.Key]
		key := remark{placed(place.entity), c.Text}
		isNew := theirs.counts[c.Text] > base.counts[c.Text]
		seen[key]++
		if seen[key] <= max(baseCounts[key], resultCounts[key]) || key.entity == noHandle || !c.Trailing && !isNew {
			continue
		}
		place.entity = key.entity
		if c.Key >= 0 {
			c.Key = result.offset(place)
		}
		if !c.Trailing {
			c.Above, c.Below = around(standing[c.Key], removed[c.Key], theirs.comments, i)
		}
		add = append(add, c)
	}
	return result.tree.Recomment(remove, add)
}

// byKey sorts the comments that have a line to themselves by the key that they stand above.
func byKey(comments []yamltree.Comment) map[int][]yamltree.Comment {
	above := map[int][]yamltree.Comment{}
	for _, c := range comments {
		if !c.Trailing {
			above[c.Key] = append(above[c.Key], c)
		}
	}
	return above
}

// around finds the place of their comment i among the comments that stand above a key of the result:
// next to a comment that it is next to in theirs, or else where the comment stood that it replaces.
func around(standing, removed, theirs []yamltree.Comment, i int) (above, below *yamltree.Comment) {
	neighbour := func(by int) *yamltree.Comment {
		for j := i + by; len(standing) > 0 && j >= 0 && j < len(theirs) && theirs[j].Key == theirs[i].Key; j += by {
			if at := slices.IndexFunc(standing, func(c yamltree.Comment) bool { return c.Text == theirs[j].Text }); at >= 0 {
				return &standing[at]
			}
		}
		return nil
	}
	below = neighbour(-1)
	if below != nil {
		return nil, below
	}
	above = neighbour(1)
	if above == nil && len(removed) > 0 {
		above = &removed[0]
	}
	return above, nil
}
