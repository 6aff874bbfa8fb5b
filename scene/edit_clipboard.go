package scene

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Copy returns entities, with their descendants and comments, as a YAML list that
// [Tx.Paste] takes and that a text editor can put into a scene.
func (d *Document) Copy(entities ...Handle) (string, error) {
	var b strings.Builder
	owners := map[Handle]*excerpt{}
	for _, h := range d.Outermost(entities) {
		item, err := d.item(h, owners)
		if err != nil {
			return "", err
		}
		b.WriteString(item.String())
	}
	return b.String(), nil
}

// item returns any entity. A part of an instance comes as the ordinary entities that it shows. owners
// keeps the excerpts of the instances that have been read for their overrides.
func (d *Document) item(h Handle, owners map[Handle]*excerpt) (yamltree.Item, error) {
	p := d.part(h)
	switch {
	case !d.isEmbedded(h):
		return d.itemOf(h)
	case p.inner:
		return yamltree.NewItem(*d.schema.entityField().laidOut(d.flat(h)).n, isChildren), nil
	}
	x := owners[p.owner]
	if x == nil {
		x = d.readingExcerpt().show(p.owner)
		if err := x.parse(); err != nil {
			return yamltree.Item{}, err
		}
		owners[p.owner] = x
	}
	owner, _ := x.path(x.tree, p.owner)
	i, _ := strconv.Atoi(p.keysAt[len(p.keysAt)-1]) // it is an item of a list
	return x.tree.Item(owner.With(p.keysAt[:len(p.keysAt)-1]...), i)
}

// Paste adds the entities of a YAML text, from child i of parent on. The text is a list of
// entities, a single one or a whole scene. An id that is taken is replaced, and references
// among the new entities follow; references to others stay.
func (tx *Tx) Paste(parent Handle, i int, text string) ([]Handle, error) {
	items, err := parseItems(text)
	if err != nil {
		return nil, err
	}
	return tx.insert(parent, i, items)
}

func parseItems(text string) ([]yamltree.Item, error) {
	tree, err := yamltree.Parse(text)
	if err != nil {
		return nil, unreadable("the pasted text", text, err)
	}
	var list yamltree.Path
	if key, entities := childList(tree.Root, true); entities != nil {
		list = yamltree.Path{key}
	}
	var items []yamltree.Item
	switch n := tree.Root.Find(list); {
	case n.Kind == yamltree.List:
		if items, err = tree.Items(list); err != nil {
			return nil, err
		}
	case n.Kind == yamltree.Map && list == nil:
		items = append(items, yamltree.NewItem(*n, isChildren))
	}
	if len(items) == 0 || slices.ContainsFunc(items, func(it yamltree.Item) bool { return it.Node.Kind != yamltree.Map }) {
		return nil, errors.New("the pasted text holds no entities; copy some from a scene first")
	}
	return items, nil
}

// identifyCopies gives the new subtrees ids of their own, and redirects references among them.
func (tx *Tx) identifyCopies(roots []Handle) error {
	d := tx.d
	var all []Handle
	for _, h := range roots {
		all = append(all, d.subtree(h)...)
	}
	all = slices.DeleteFunc(all, func(h Handle) bool { return d.part(h) != nil && d.part(h).inner })
	renamed := map[string]string{}
	for _, h := range all {
		if old := Reference(d.Value(h, Path{keyID})); old == "" || d.ids[old] > 1 || strings.ContainsAny(old, "/"+syntheticPrefix) {
			id := d.newID()
			if renamed[old] == "" && old != "" {
				renamed[old] = id
			}
			if err := tx.Set(h, Path{keyID}, Text(id)); err != nil {
				return err
			}
		}
	}
	type link struct {
		location
		id     string
		target Handle
	}
	var links []link // all are found before any changes an id
	for _, h := range all {
		d.Visit(h, func(p Path, f *Field, v Value) {
			if f.Kind != KindEntity {
				return
			}
			l := link{location: location{h, slices.Clone(p)}, id: renameIn(renamed, Reference(v))}
			if strings.HasPrefix(l.id, syntheticPrefix) {
				l.target, _ = d.ByID(l.id)
				links = append(links, l)
			} else if l.id != Reference(v) {
				links = append(links, l)
			}
		})
	}
	for _, l := range links {
		var err error
		if l.target != Root {
			l.id, err = tx.Identify(l.target)
		}
		if err = cmp.Or(err, tx.Set(l.entity, l.path, Text(l.id))); err != nil {
			return err
		}
	}
	return nil
}

// itemOf returns an entity that the text lists, with its descendants and comments.
func (d *Document) itemOf(h Handle) (yamltree.Item, error) {
	x := d.readingExcerpt().showSubtree(h)
	if err := x.parse(); err != nil {
		return yamltree.Item{}, err
	}
	return x.tree.Item(x.item(x.tree, h))
}
