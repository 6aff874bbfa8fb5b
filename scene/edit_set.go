package scene

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// Set gives the value at p, adding it and its component if they are missing. Parts that
// already have the value keep their spelling. It refuses what would give the entity a new
// error. A component that the schema does not know takes any value. What differs from a prefab
// becomes an override. The empty path of a resource's Root stands for all its keys.
func (tx *Tx) Set(h Handle, p Path, v Value) error {
	d := tx.d
	if err := tx.needKeys(h); err != nil {
		return err
	}
	if h == Root && len(p) == 0 {
		return tx.setKeys(v)
	}
	f, err := d.settable(p)
	if err != nil {
		return err
	}
	if f != nil {
		if err := f.Check(p, v); err != nil && !d.onlyKeepsUnknown(h, p, f, v) {
			return err
		}
	}
	if id := Reference(v); h != Root && p[0] == keyID && id != d.ID(h) && d.idTaken(id) {
		return fmt.Errorf("the id %q is taken; choose another", id)
	}
	if p, v, err = d.wholeList(h, p, v); err != nil {
		return err
	}
	if v, err = tx.withRealIDs(d.schema.Field(p), v); err != nil {
		return err
	}
	if d.inherits(h, p) != nil {
		return tx.override(h, p, v)
	}
	if id := Reference(v); p[0] == keyID && id != "" && d.isEmbedded(h) {
		d.x.handles[partName{Root, id}] = h
	}
	spelt, old := d.spell(h, p)
	return tx.rewriteChecked(h, p, func(tree *yamltree.Tree, at yamltree.Path) (*yamltree.Tree, error) {
		if len(spelt) == len(p) {
			return tree.Replace(at.With(spelt...), *d.schema.Field(p).laidOut(respell(d.schema.Field(p), old, v)).node())
		}
		if !old.IsNull() && old.n.Kind != yamltree.Map {
			return nil, fmt.Errorf("%s is %s, so it has no %s; set it as a whole", p[:len(spelt)], brief(old), p[len(spelt)])
		}
		for i := len(p) - 1; i > len(spelt); i-- {
			v = Map().With(p[i], v)
		}
		at = at.With(spelt...)
		key := p[len(spelt)]
		return tree.Add(at, key, *d.schema.Field(p[:len(spelt)+1]).laidOut(v).node(), d.keyAfter(p[:len(spelt)], key, tree.Root.Find(at)))
	})
}

// onlyKeepsUnknown reports whether v is a value of f once the unknown fields that the entity
// has there already are set aside.
func (d *Document) onlyKeepsUnknown(h Handle, p Path, f *Field, v Value) bool {
	messages := func(v Value) Findings {
		c := checker{path: slices.Clone(p)}
		if !v.IsZero() {
			c.value(f, v)
		}
		return c.findings
	}
	return newFinding(messages(d.Value(h, p)), messages(v), "") == nil
}

// newFinding returns the first finding of after that before lacks, of the given severity or any.
func newFinding(before, after Findings, severity Severity) error {
	for _, f := range after {
		known := slices.ContainsFunc(before, func(old Finding) bool { return old.Message == f.Message })
		if !known && (severity == "" || f.Severity == severity) {
			return errors.New(f.Message)
		}
	}
	return nil
}

// settable returns the description of p, which is nil inside an unknown component.
func (d *Document) settable(p Path) (*Field, error) {
	if len(p) == 0 || slices.Contains(p, "") {
		return nil, fmt.Errorf("%q is no field; name one such as sprite.color", p)
	}
	f := d.schema.key(p[0])
	if f == nil {
		return nil, nil
	}
	if f == childrenField {
		return nil, errors.New("children is no field; add, move or delete the entities in it")
	}
	for i, step := range p[1:] {
		child := f.Child(step)
		if child == nil {
			return nil, fmt.Errorf("%s has no field %q%s", p[:i+1], step, f.hint(step))
		}
		f = child
		if f.Computed {
			return nil, fmt.Errorf("%s is computed by the runtime, and cannot be set", p[:i+2])
		}
	}
	return f, nil
}

// SuggestComponent returns the known component that name is probably a misspelling of, or "".
func (s *Schema) SuggestComponent(name string) string {
	names := fieldNames(entityFields)
	if s != nil {
		names = append(names, fieldNames(s.Components)...)
	}
	return nearest.Name(name, names)
}

// wholeList turns a value for a part of a vector or list that the text leaves at its default,
// or has wrong, into a value for the whole.
func (d *Document) wholeList(h Handle, p Path, v Value) (Path, Value, error) {
	for i := len(p) - 1; i > 0; i-- {
		f := d.schema.Field(p[:i])
		if f == nil || f.Kind != KindVector && f.Kind != KindList {
			continue
		}
		written := d.Value(h, p[:i])
		at, _ := strconv.Atoi(p[i]) // Child has accepted it
		if at < written.Len() && (f.Kind == KindList || written.Len() == 2) {
			break
		}
		items := written.Items()
		if written.IsZero() || f.Kind == KindVector {
			items = f.Default.Items()
		}
		if at > len(items) {
			return nil, v, fmt.Errorf("%s has %d items, so there is none at %d", p[:i], len(items), at)
		}
		if at == len(items) {
			items = append(items, Value{})
		}
		items[at] = withPath(items[at], p[i+1:], v)
		p = p[:i]
		v = List(items...)
	}
	return p, v, nil
}

func withPath(in Value, p Path, v Value) Value {
	if len(p) == 0 {
		return v
	}
	return in.With(p[0], withPath(in.Get(p[0]), p[1:], v))
}

// respell returns v with the spelling of old wherever the two mean the same.
func respell(f *Field, old, v Value) Value {
	switch {
	case f == nil || old.IsZero():
		return v
	case f.Kind == KindGrid:
		return respellRows(old, v)
	case f.Kind == KindStruct:
		out := Map()
		for key, value := range v.All() {
			child := f.Child(key)
			was := old.Get(key)
			if child != nil {
				key, was = child.get(old)
			}
			out = out.With(key, respell(child, was, value))
		}
		if old.IsNull() && len(out.n.Items) == 0 {
			return old
		}
		return out
	case v.Len() > 0:
		items := v.Items()
		for i, item := range items {
			items[i] = respell(f.Child(strconv.Itoa(i)), old.Index(i), item)
		}
		return List(items...)
	case f.wrong(old) == "" && f.Complete(old).Equal(f.Complete(v)):
		return old
	}
	return v
}

// keyAfter returns the key of the map n, at p, that a new key goes in front of, or "".
func (d *Document) keyAfter(p Path, key string, n *node) string {
	rank := func(key string) int {
		if len(p) > 0 || d.schema.resource() != nil {
			if f := d.schema.Field(p); f != nil && f.Index(key) >= 0 {
				return f.Index(key)
			}
			return 1 << 20
		}
		if f := d.schema.Component(key); f != nil && f.Always {
			return 10
		}
		switch i := entityKey(key); {
		case i < 0:
			return 20
		case i > slices.IndexFunc(entityFields, func(f Field) bool { return f.Name == keyPrefab }):
			return 30 + i
		default:
			return i
		}
	}
	pairs := n.Pairs()
	at := 0
	for i := 0; i < len(pairs); i += 2 {
		if rank(pairs[i].Text) <= rank(key) {
			at = i + 2
		}
	}
	if len(p) == 0 && d.schema.resource() == nil && at == 0 && key != keyName && len(pairs) > 0 && rank(pairs[0].Text) < 30 {
		at = 2 // leave the line of the dash alone
	}
	if at < len(pairs) {
		return pairs[at].Text
	}
	return ""
}

// Unset removes the value at p from the text: a field returns to its default, and a
// component or a list's item is gone.
func (tx *Tx) Unset(h Handle, p Path) error {
	if err := tx.needKeys(h); err != nil {
		return err
	}
	spelt, _ := tx.d.spell(h, p)
	if len(p) == 0 || len(spelt) < len(p) {
		return nil
	}
	if f := tx.d.schema.key(p[0]); f == childrenField {
		_, err := tx.d.settable(p)
		return err
	}
	if tx.d.inherits(h, p) != nil {
		return tx.override(h, p, Value{})
	}
	return tx.rewriteChecked(h, p, func(tree *yamltree.Tree, at yamltree.Path) (*yamltree.Tree, error) {
		at = at.With(spelt...)
		if parent := at[:len(at)-1]; tree.Root.Find(parent).Kind == yamltree.List {
			i, _ := strconv.Atoi(at[len(at)-1]) // it was found
			return tree.Remove(parent, i)
		}
		return tree.Delete(at)
	})
}

// Clear is Unset that also removes the maps which held only that value, unless one is what gives
// the entity a component.
func (tx *Tx) Clear(h Handle, p Path) error {
	if err := tx.Unset(h, p); err != nil || len(p) == 0 {
		return err
	}
	parent := p[:len(p)-1]
	f := tx.d.schema.Field(parent)
	if f == nil || f.Kind != KindStruct || f.Name == "" {
		return nil
	}
	givesComponent := len(parent) == 1 && !f.Always && h != Root
	if !givesComponent && tx.d.Value(h, parent).Equal(Map()) {
		return tx.Clear(h, parent)
	}
	return nil
}
