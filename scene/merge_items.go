package scene

import (
	"slices"
	"strconv"

	"github.com/diorama-editor/diorama/scene/internal/yamltree"
)

// identityOf returns what tells an item of the list f from the others.
func (f *Field) identityOf(item Value) string {
	var parts []Value
	for _, name := range f.Identity {
		_, value := f.Elem.part(item, name)
		parts = append(parts, f.Elem.Child(name).Complete(value))
	}
	return List(parts...).String()
}

// byIdentity returns the items of a list, and reports whether each has an identity of its own.
func (f *Field) byIdentity(list Value) (map[string]Value, bool) {
	items := map[string]Value{}
	for _, item := range list.Items() {
		items[f.identityOf(item)] = item
	}
	return items, len(items) == list.Len()
}

// areIdentified reports whether three values of f are lists that can be merged item by item.
func (f *Field) areIdentified(t trio) bool {
	if f == nil || len(f.Identity) == 0 {
		return false
	}
	for _, list := range t {
		if _, distinct := f.byIdentity(list); !distinct || !list.IsNull() && list.node().Kind != yamltree.List {
			return false
		}
	}
	return true
}

// mergeIdentified keeps the order of ours, and puts what only theirs has after that.
func (v *valueMerger) mergeIdentified(p Path, f *Field, t trio) Value {
	var sides [3]map[string]Value
	for s, list := range t {
		sides[s], _ = f.byIdentity(list)
	}
	var items []Value
	seen := map[string]bool{}
	for _, item := range slices.Concat(t[inOurs].Items(), t[inTheirs].Items()) {
		id := f.identityOf(item)
		if seen[id] {
			continue
		}
		seen[id] = true
		if merged := v.mergeValue(p.With(strconv.Itoa(len(items))), f.Elem, trio{sides[0][id], sides[1][id], sides[2][id]}); !merged.IsZero() {
			items = append(items, merged)
		}
	}
	return List(items...)
}
