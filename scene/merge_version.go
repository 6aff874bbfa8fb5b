package scene

import (
	"slices"
	"strings"

	"github.com/diorama-editor/diorama/internal/format/entitypath"
)

// none is the index of an entry that is not there, and noHandle the handle of an entry that has none.
const (
	none            = -1
	noHandle Handle = -1
)

// version is one state of a file, laid out for comparing with another. Its entries come parents
// first, and entry 0 is the file itself.
type version struct {
	doc     *Document
	entries []entry
	// written gives the entry of each handle.
	written []int
}

// entry is one entity of a version.
type entry struct {
	// handle is noHandle for an entity that is written inside an override.
	handle Handle
	// keys leaves out the entities that have entries of their own.
	keys     Value
	name, id string
	parent   int
	// override is the key of the parent's override that lists the entity, or "".
	override string
	// children has the entities of the overrides first, sorted by their keys.
	children []int
}

// own returns an entity's keys without its children.
func (d *Document) own(h Handle) Value {
	return valueOf(ownNode(Value{d.at(h).node}.node(), h == Root))
}

// newVersion lists the entities of an unexpanded document. With embedded set, it also lists the
// entities that overrides add; otherwise they are values of their instance.
func newVersion(d *Document, embedded bool) *version {
	v := &version{doc: d, entries: make([]entry, 0, len(d.entities)), written: make([]int, len(d.entities))}
	v.addWritten(Root, none, embedded)
	return v
}

func (v *version) add(e entry) int {
	i := len(v.entries)
	v.entries = append(v.entries, e)
	if e.parent != none {
		v.entries[e.parent].children = append(v.entries[e.parent].children, i)
	}
	return i
}

func (v *version) addWritten(h Handle, parent int, embedded bool) {
	e := v.doc.at(h)
	i := v.add(entry{handle: h, keys: v.doc.own(h), name: e.name, id: e.id, parent: parent})
	v.written[h] = i
	if embedded && h != Root {
		v.splitOverrides(i)
	}
	for _, child := range e.children {
		v.addWritten(child, i, embedded)
	}
}

func (v *version) addEmbedded(n *node, parent int, override string) {
	var e entity
	e.read(n, false)
	i := v.add(entry{handle: noHandle, keys: valueOf(ownNode(n, false)), name: e.name, id: e.id, parent: parent, override: override})
	v.splitOverrides(i)
	nodes := childNodes(n, false)
	for j := range nodes {
		v.addEmbedded(&nodes[j], i, "")
	}
}

// splitOverrides moves the children of an entry's overrides out of its keys, into entries.
func (v *version) splitOverrides(i int) {
	spelt, overrides := overridesField.get(v.entries[i].keys)
	lists := map[string][]node{}
	var keys []string
	for key, override := range overrides.All() {
		if nodes := childNodes(override.n, false); len(nodes) > 0 && key != "" {
			lists[key] = nodes
			keys = append(keys, key)
		}
	}
	if keys == nil {
		return
	}
	rest := MapOf(func(yield func(string, Value) bool) {
		for key, override := range overrides.All() {
			if lists[key] != nil {
				override = valueOf(ownNode(override.n, false))
			}
			if lists[key] == nil || len(override.n.Items) > 0 {
				yield(key, override)
			}
		}
	})
	if len(rest.n.Items) == 0 {
		rest = Value{}
	}
	v.entries[i].keys = v.entries[i].keys.With(spelt, rest)
	slices.Sort(keys)
	for _, key := range keys {
		for j := range lists[key] {
			v.addEmbedded(&lists[key][j], i, key)
		}
	}
}

// path returns what messages call an entry.
func (v *version) path(i int) string {
	switch e := &v.entries[i]; {
	case i == 0:
		return "the file"
	case e.handle == noHandle:
		steps := []string{v.path(e.parent), e.override, entitypath.Escape(e.name)}
		return strings.Join(slices.DeleteFunc(steps, func(step string) bool { return step == "" }), "/")
	case e.name == "" && e.id != "" && prefabOf(e.keys) == "":
		return "@" + e.id
	default:
		return v.doc.Path(e.handle)
	}
}

// field describes the keys of an entry, given the description of an entity's.
func (v *version) field(i int, entity *Field) *Field {
	if i == 0 {
		return v.doc.schema.ownField(Root)
	}
	return entity
}

// eachReference visits the texts in v, a value of f, that may be ids: those of entity fields, and
// all texts of what the schema does not know. Of a path of ids it visits the first.
func (f *Field) eachReference(v Value, visit func(id string)) {
	for key, value := range v.All() {
		f.Child(key).eachReference(value, visit)
	}
	for i := range v.Len() {
		f.Child("0").eachReference(v.Index(i), visit)
	}
	if id, _, _ := strings.Cut(Reference(v), "/"); id != "" && (f == nil || f.Kind == KindEntity) {
		visit(id)
	}
}
