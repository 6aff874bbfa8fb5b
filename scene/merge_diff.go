package scene

import (
	"cmp"
	"fmt"
	"maps"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Action is what happened to an entity between two versions of a scene.
type Action string

// The actions.
const (
	Added     Action = "added"
	Removed   Action = "removed"
	Moved     Action = "moved"
	Reordered Action = "reordered"
	Changed   Action = "changed"
)

// Difference is one way in which two versions of a scene differ.
type Difference struct {
	Action Action `json:"action"`
	// Entity is its path in the newer version, if it is there. It is "" for the file's own keys.
	Entity string `json:"entity"`
	// Field is the dotted path of what has Changed.
	Field string `json:"field,omitempty"`
	// Old and New are its values as YAML, or "" where it is not written. For Moved they are the
	// entity's paths, and for Reordered, New is the name of the sibling that it now follows.
	Old string `json:"old,omitempty"`
	New string `json:"new,omitempty"`
}

// String returns the difference as one line.
func (d Difference) String() string {
	written := func(text string) string {
		if text == "" {
			return "(not set)"
		}
		return text
	}
	switch {
	case d.Action == Added:
		return "+ " + d.Entity
	case d.Action == Removed:
		return "- " + d.Entity
	case d.Action == Moved:
		return fmt.Sprintf("> %s: moved from %s", d.Entity, d.Old)
	case d.Action == Reordered && d.New == "":
		return fmt.Sprintf("> %s: moved to the top of its siblings", d.Entity)
	case d.Action == Reordered:
		return fmt.Sprintf("> %s: moved after %s", d.Entity, d.New)
	case d.Entity == "":
		return fmt.Sprintf("~ %s: %s -> %s", d.Field, written(d.Old), written(d.New))
	}
	return fmt.Sprintf("~ %s: %s: %s -> %s", d.Entity, d.Field, written(d.Old), written(d.New))
}

// Diff returns what has changed from one version of a scene to another, by entity and field.
// Comments, style and other spellings of a value are no difference. Of a subtree that came or
// went as a whole, only the top is listed.
func Diff(old, current *Document) []Difference {
	old = old.unexpanded()
	current = current.unexpanded()
	m := match(newVersion(old, false), newVersion(current, false))
	var all []Difference
	for a, was := range m.from.entries {
		if m.forward[a] == none && m.forward[was.parent] != none {
			all = append(all, Difference{Action: Removed, Entity: old.Path(was.handle)})
		}
	}
	reordered := m.reordered()
	entityKeys := current.schema.entityField()
	for b, now := range m.to.entries {
		h := now.handle
		if m.backward[b] == none {
			if m.backward[now.parent] != none {
				all = append(all, Difference{Action: Added, Entity: current.Path(h)})
			}
			continue
		}
		was := &m.from.entries[m.backward[b]]
		if m.arrived(b) {
			all = append(all, Difference{Action: Moved, Entity: current.Path(h), Old: old.Path(was.handle), New: current.Path(h)})
		} else if reordered[b] {
			moved := Difference{Action: Reordered, Entity: current.Path(h)}
			if i := current.Index(h); i > 0 {
				moved.New = current.Name(current.Children(current.Parent(h))[i-1])
			}
			all = append(all, moved)
		}
		m.to.field(b, entityKeys).compare(nil, was.keys, now.keys, func(p Path, a, b Value) {
			all = append(all, Difference{Action: Changed, Entity: current.Path(h), Field: p.String(), Old: shown(a), New: shown(b)})
		})
	}
	return all
}

func shown(v Value) string {
	if !v.IsZero() && v.String() == "" {
		return "{}"
	}
	return v.String()
}

// ownField describes the keys of an entity, or of the file for Root, as one struct.
func (s *Schema) ownField(h Handle) *Field {
	if h == Root {
		return cmp.Or(s.resource(), &Field{Kind: KindStruct, Fields: sceneFields})
	}
	return s.entityField()
}

// implicit reports whether leaving the value out is the same as writing it empty.
func (f *Field) implicit() bool {
	return f != nil && (f.Always || f.Kind == KindMap || f.Kind == KindGrid)
}

// isKeyed reports whether v is a map, or a component that is written with no value.
func (f *Field) isKeyed(v Value) bool {
	return v.node().Kind == yamltree.Map || !v.IsZero() && v.IsNull() && (f == nil || f.Kind == KindStruct || f.implicit())
}

// keys returns the keys of some maps, once each, under the proper names that f gives them.
func (f *Field) keys(maps ...Value) (keys []string) {
	seen := map[string]bool{}
	for _, v := range maps {
		for key := range v.All() {
			if child := f.Child(key); child != nil && child.Name != "" {
				key = child.Name
			}
			if !seen[key] {
				seen[key] = true
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// part returns the value of a key in the map v, and how v spells the key. f may be nil.
func (f *Field) part(v Value, key string) (spelt string, value Value) {
	if child := f.Child(key); child != nil && child.Name != "" {
		return child.get(v)
	}
	return key, v.Get(key)
}

// finder returns [Field.part] for one map, in a time that does not grow with the number of its keys.
func (f *Field) finder(v Value) func(key string) (spelt string, value Value) {
	if len(v.node().Items) <= 2*yamltree.Wide || v.n.Kind != yamltree.Map || f != nil && f.Kind == KindStruct {
		return func(key string) (string, Value) { return f.part(v, key) }
	}
	values := maps.Collect(v.All())
	return func(key string) (string, Value) { return key, values[key] }
}

// compare reports the innermost values at which a and b mean something else. A list is one value.
func (f *Field) compare(p Path, a, b Value, report func(p Path, a, b Value)) {
	switch {
	case a.Equal(b):
	case f == &rowField && len(p) > 0 && compareRows(p, a, b, report):
	case f.isKeyed(a) && f.isKeyed(b), f.implicit() && (a.IsZero() && f.isKeyed(b) || b.IsZero() && f.isKeyed(a)):
		findA := f.finder(a)
		findB := f.finder(b)
		for _, key := range f.keys(a, b) {
			_, partA := findA(key)
			_, partB := findB(key)
			f.Child(key).compare(p.With(key), partA, partB, report)
		}
	case f == nil || a.IsZero() || b.IsZero() || f.Kind == KindList || !f.Complete(a).Equal(f.Complete(b)):
		report(p, a, b)
	}
}

func (f *Field) same(a, b Value) bool {
	same := true
	f.compare(Path{"0"}, a, b, func(Path, Value, Value) { same = false })
	return same
}
