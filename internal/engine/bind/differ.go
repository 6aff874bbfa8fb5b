package bind

import (
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/internal/engine/store/deep"
	"github.com/diorama-editor/diorama/internal/format/cells"
	"github.com/diorama-editor/diorama/runtime/tiles"
	"github.com/diorama-editor/diorama/scene"
)

// Changed calls f with the name and the new value of each field in which two components differ. A
// grid has a hash of its cells for a value.
func (c *Component) Changed(before, after reflect.Value, how Encoding, f func(field string, v scene.Value)) {
	for i := range c.fields {
		field := &c.fields[i]
		now := after.Field(field.index)
		var old reflect.Value
		if before.IsValid() {
			old = before.Field(field.index)
		}
		if field.differs(old, now) {
			f(field.Name, field.summary(now, how))
		}
	}
}

func (c *codec) differs(old, now reflect.Value) bool {
	if !old.IsValid() {
		return true
	}
	if c.Kind == scene.KindGrid {
		before := cells.Grid(old.Interface().(tiles.Grid))
		after := cells.Grid(now.Interface().(tiles.Grid))
		return len(after.Changes(&before)) > 0
	}
	_, _, _, found := deep.Difference(old, now)
	return found
}

func (c *codec) summary(v reflect.Value, how Encoding) scene.Value {
	if c.Optional && !v.Field(1).Bool() {
		return scene.Value{}
	}
	value := c.encodeValue(c.inner(v), how)
	if c.Kind == scene.KindGrid {
		return scene.Text(fmt.Sprintf("cells %08x", crc32.ChecksumIEEE([]byte(value.String()))))
	}
	return value
}

// Of returns the component that a term is on, or nil.
func (r *Registry) Of(term store.Term) *Component {
	if i := slices.IndexFunc(r.components, func(c *Component) bool { return term.Same(store.Term(c.Writes)) }); i >= 0 {
		return r.components[i]
	}
	return nil
}
