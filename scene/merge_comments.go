package scene

import (
	"slices"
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
	var keys func(n *node, path string)
	keys = func(n *node, path string) {
		for i := 0; n.Kind == yamltree.Map && n.Style != yamltree.Alias && i < len(n.Items); i += 2 {
			at, place := int(n.Items[i].Start), keyPlace{h, path + "." + strings.ToLower(n.Items[i].Text)}
			r.places[at], r.offsets[place] = place, at
			if path == "" && i == 0 {
				r.places[at], r.offsets[keyPlace{entity: h}] = keyPlace{entity: h}, at
			}
			keys(&n.Items[i+1], place.path)
		}
	}
	keys(n, "")
	nodes := childNodes(n, h == Root)
	for i, child := range d.Children(h) {
		r.index(d, child, &nodes[i])
	}
}

// offset returns that of a key, or of the nearest one around it that is there, or -1.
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

// withComments returns the text of the result with the comments that they added, and without
// those that they removed. It goes by counting, since a comment between two entities can change
// hands without anyone touching it.
func (m *merger) withComments() (string, error) {
	var all [4]*remarks
	for i, d := range []*Document{m.base, m.ours.to, m.theirs.to, m.result} {
		var err error
		if all[i], err = remarksOf(d); err != nil {
			return "", err
		}
	}
	base, ours, theirs, result := all[0], all[1], all[2], all[3]
	wanted := func(text string) int {
		byUs, byThem := ours.counts[text]-base.counts[text], theirs.counts[text]-base.counts[text]
		if byUs == byThem {
			return ours.counts[text]
		}
		return ours.counts[text] + byThem
	}
	type remark struct {
		entity Handle
		text   string
	}
	inResult, inTheirs := map[remark]int{}, map[remark]bool{}
	for _, c := range result.comments {
		inResult[remark{result.places[c.Key].entity, c.Text}]++
	}
	var add, remove []yamltree.Comment
	for _, side := range []*remarks{theirs, ours} {
		for _, c := range side.comments {
			place := side.places[c.Key]
			if side == theirs {
				place.entity = m.nearestPlaced(place.entity)
				inTheirs[remark{place.entity, c.Text}] = true
			}
			if side.counts[c.Text] <= base.counts[c.Text] || result.counts[c.Text] >= wanted(c.Text) {
				continue
			}
			if key := (remark{place.entity, c.Text}); inResult[key] > 0 { // this is not the one that is missing
				inResult[key]--
				continue
			}
			if c.Key >= 0 {
				c.Key = result.offset(place)
			}
			add, result.counts[c.Text] = append(add, c), result.counts[c.Text]+1
		}
	}
	for _, c := range slices.Backward(result.comments) {
		h := result.places[c.Key].entity
		_, theyKeptIt := m.theirs.forward[m.ours.backward[h]]
		if theirs.counts[c.Text] < base.counts[c.Text] && result.counts[c.Text] > wanted(c.Text) && theyKeptIt && !inTheirs[remark{h, c.Text}] {
			remove, result.counts[c.Text] = append(remove, c), result.counts[c.Text]-1
		}
	}
	return result.tree.Recomment(remove, add)
}

// nearestPlaced returns the entity of the result for one of theirs, or for its nearest ancestor that has one.
func (m *merger) nearestPlaced(t Handle) Handle {
	for t != Root && (m.placed[t] == Root || !m.result.Has(m.placed[t])) {
		t = m.theirs.to.Parent(t)
	}
	return m.placed[t]
}
