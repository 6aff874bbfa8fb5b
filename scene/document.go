package scene

import (
	"iter"
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Handle names an entity of one Document for as long as that is open: it survives moves,
// undo and redo, and is never given to another entity. Handles are not saved. In a document
// that was just read they count from 1, in the order of the file; the parts of instances follow.
type Handle int32

// Root is the parent of the top-level entities. It is no entity itself.
const Root Handle = 0

// entity is an immutable record: an edit replaces it.
//
// The file is the concatenation, in order, of each entity's head, its children's text and its
// tail. So an edit rewrites a few short strings, whatever the size of the scene.
type entity struct {
	// node is the entity's map; nil, if the entity is gone. Its children may be out of date.
	node       *node
	head, tail string
	children   []Handle
	name, id   string
	parent     Handle
	// instance says that its text names a prefab.
	off, instance bool
	// ties is nil unless its own text has anchors, aliases or the like.
	ties *yamltree.Ties
}

// Document is a scene file in memory. It is not safe for concurrent use; see [Document.Clone].
type Document struct {
	name     string
	schema   *Schema
	encoding yamltree.Encoding
	entities []entity
	// src is the text that the nodes' offsets refer to, until the first edit.
	src *string
	// ids counts the holders of each id, once that has been asked for.
	ids map[string]int
	// tied indexes the anchors and aliases, once that has been asked for.
	tied *tieIndex
	// recent holds the last positions that Index has found in long lists.
	recent *[4]int
	// unshared holds the start of each list of children that the running edit has made, and that no
	// reader has seen. Those it changes in place, so that many siblings do not each cost a copy.
	unshared map[Handle]*Handle
	// x is nil until the document is expanded.
	x         *expansion
	listeners []*func(Change)
}

var gone entity

func (d *Document) at(h Handle) *entity {
	if h < 0 || int(h) >= len(d.entities) {
		return &gone
	}
	return &d.entities[h]
}

// Clone returns a copy that another goroutine may use. It shares the text, so it is cheap.
func (d *Document) Clone() *Document {
	clear(d.unshared)
	return &Document{name: d.name, schema: d.schema, encoding: d.encoding, entities: slices.Clone(d.entities), src: d.src, recent: new([4]int), x: d.x.clone()}
}

// File returns the name by which findings call the document.
func (d *Document) File() string { return d.name }

// SetFile changes that name.
func (d *Document) SetFile(name string) { d.name = name }

// Schema returns the components that the document knows.
func (d *Document) Schema() *Schema { return d.schema }

// SetSchema changes the components that the document knows. Its text stays as it is, and its
// instances until it is expanded anew.
func (d *Document) SetSchema(s *Schema) { d.schema = s }

// Has reports whether h is Root or an entity that is in the document now. For any other
// handle, the methods that read return zero values.
func (d *Document) Has(h Handle) bool { return d.shown(h).node != nil }

// Parent returns the entity that h is a child of, or Root.
func (d *Document) Parent(h Handle) Handle { return d.shown(h).parent }

// Children returns the children of h in order. The caller must not change the slice.
func (d *Document) Children(h Handle) []Handle {
	if d.unshared != nil {
		delete(d.unshared, h)
	}
	return d.shown(h).children
}

// Index returns the position of h among its siblings, or -1.
func (d *Document) Index(h Handle) int {
	const reach = 16
	siblings := d.shown(d.Parent(h)).children
	if len(siblings) <= 8*reach || d.recent == nil {
		return slices.Index(siblings, h)
	}
	// Work on many siblings goes through them in order, so the next is seldom far from an earlier one.
	for i, near := range d.recent {
		from := min(max(near-reach, 0), len(siblings))
		if at := slices.Index(siblings[from:min(near+reach, len(siblings))], h); at >= 0 {
			d.recent[i] = from + at
			return from + at
		}
	}
	from := min(d.recent[0], len(siblings))
	at := from + slices.Index(siblings[from:], h)
	if at < from {
		at = slices.Index(siblings[:from], h)
	}
	*d.recent = [4]int{max(at, 0), d.recent[0], d.recent[1], d.recent[2]}
	return at
}

// Name returns the entity's name.
func (d *Document) Name(h Handle) string { return d.shown(h).name }

// ID returns the entity's id, or "" if it has none.
func (d *Document) ID(h Handle) string { return d.shown(h).id }

// ActiveSelf returns the entity's own switch.
func (d *Document) ActiveSelf(h Handle) bool { return d.Has(h) && !d.shown(h).off }

// Contains reports whether h is ancestor or one of its descendants.
func (d *Document) Contains(ancestor, h Handle) bool {
	for h != ancestor && h != Root {
		h = d.Parent(h)
	}
	return h == ancestor
}

// All yields every entity, parents first, in the order of the file.
func (d *Document) All() iter.Seq[Handle] { return d.Descendants(Root) }

// Descendants yields the entities below h, parents first, in the order of the file.
func (d *Document) Descendants(h Handle) iter.Seq[Handle] {
	return func(yield func(Handle) bool) { d.descend(h, yield) }
}

// subtree returns h and its descendants.
func (d *Document) subtree(h Handle) []Handle { return slices.AppendSeq([]Handle{h}, d.Descendants(h)) }

// descend recurses no deeper than MaxDepth.
func (d *Document) descend(h Handle, yield func(Handle) bool) bool {
	for _, child := range d.Children(h) {
		if !yield(child) || !d.descend(child, yield) {
			return false
		}
	}
	return true
}

// Written yields the components in the entity's text, or its prefab's: known ones by their proper
// names, with their values as typed.
func (d *Document) Written(h Handle) iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		if h == Root {
			return
		}
		for key, value := range (Value{d.shown(h).node}).All() {
			if entityKey(key) >= 0 {
				continue
			} else if f := d.schema.Component(key); f != nil {
				key = f.Name
			}
			if !yield(key, value) {
				return
			}
		}
	}
}

// Components returns the names of all the components that the entity has, those that are
// implied included.
func (d *Document) Components(h Handle) []string {
	if h == Root || !d.Has(h) {
		return nil
	}
	var names []string
	add := func(name string) {
		if name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if d.schema != nil {
		for i := range d.schema.Components {
			if f := &d.schema.Components[i]; f.Always {
				add(f.Name)
			}
		}
	}
	for name := range d.Written(h) {
		if f := d.schema.Component(name); f != nil {
			add(name)
			for _, implied := range f.Implies {
				add(implied)
			}
		} else if name != "" { // it has one spelling, so it cannot come twice
			names = append(names, name)
		}
	}
	return names
}

// Value returns what the entity's text has at p, or the zero Value. [Field.Complete] adds
// the defaults.
func (d *Document) Value(h Handle, p Path) Value {
	if spelt, v := d.spell(h, p); len(spelt) == len(p) {
		return v
	}
	return Value{}
}

// spell follows p through the entity's keys as far as it exists, and returns that part as
// they spell it, with the value that it reaches.
func (d *Document) spell(h Handle, p Path) (spelt yamltree.Path, v Value) {
	if part := d.inherits(h, p); part != nil {
		return d.schema.spell(Value{part.node}, p)
	}
	return d.schema.spell(d.local(h), p)
}

func (s *Schema) spell(v Value, p Path) (spelt yamltree.Path, _ Value) {
	var f *Field
	for i, step := range p {
		if i == 0 {
			f = s.key(step)
		} else {
			f = f.Child(step)
		}
		next := v.Get(step)
		if next.IsZero() && f != nil && f.Name != "" {
			step, next = f.get(v)
		}
		if next.IsZero() {
			break
		}
		spelt = append(spelt, step)
		v = next
	}
	return spelt, v
}

// ParsePath splits a dotted path such as "game.Health.max". The longest component name that
// fits wins, among the entity's own and the schema's. The numbers of a vector may be called x and y.
func (d *Document) ParsePath(h Handle, dotted string) Path {
	return d.schema.parsePath(dotted, func(name string) bool { return !d.Value(h, Path{name}).IsZero() })
}

// Bytes returns the file, in the encoding that it was read in.
func (d *Document) Bytes() []byte { return d.encoding.Encode(d.text()) }

func (d *Document) text() string {
	if d.src != nil {
		return *d.src
	}
	size := 0
	for i := range d.entities {
		size += len(d.entities[i].head) + len(d.entities[i].tail)
	}
	var b strings.Builder
	b.Grow(size)
	d.write(&b, Root, d.unexpanded().Children)
	return b.String()
}

// write puts together the text of h from the children that are to be shown.
func (d *Document) write(b *strings.Builder, h Handle, shown func(Handle) []Handle) {
	b.WriteString(d.at(h).head)
	for _, child := range shown(h) {
		d.write(b, child, shown)
	}
	b.WriteString(d.at(h).tail)
}
