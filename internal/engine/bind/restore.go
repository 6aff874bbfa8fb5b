package bind

import (
	"fmt"
	"reflect"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/scene"
)

// Restore lays the fields that v holds, computed ones too, over e's component, which it adds if
// need be. It returns the paths of the values that no longer fit.
func (c *Component) Restore(w *ecs.World, e ecs.Entity, v scene.Value, resolve Resolver) (lost []string) {
	if !c.Has(w, e) {
		c.Add(w, e, scene.Value{}, resolve)
	}
	return c.restore(c.reach(w, e, true), v, c.Name, resolve)
}

// restore takes any value that the Go type can hold, since a game is not bound by the ranges of its scenes.
func (c *codec) restore(dst reflect.Value, v scene.Value, path string, resolve Resolver) (lost []string) {
	switch c.Kind {
	case scene.KindStruct:
		for key, value := range v.All() {
			if i := c.Index(key); i >= 0 {
				lost = append(lost, c.fields[i].restore(c.inner(dst).Field(c.fields[i].index), value, path+"."+key, resolve)...)
			}
		}
	case scene.KindList:
		items := reflect.MakeSlice(c.inner(dst).Type(), v.Len(), v.Len())
		for i := range v.Len() {
			c.elem.decode(items.Index(i), c.elem.Complete(scene.Value{}), resolve)
			lost = append(lost, c.elem.restore(items.Index(i), v.Index(i), path, resolve)...)
		}
		c.inner(dst).Set(items)
	default:
		unbounded := *c.Field
		unbounded.Range, _ = rangeOf(c.inner(dst).Type(), "") // with no tags there is no error
		if !(&codec{Field: &unbounded}).decodeValue(c.inner(dst), v, resolve) {
			return []string{path}
		}
	}
	if c.Optional {
		dst.Field(1).SetBool(true)
	}
	return lost
}

// Resource is a resource that saved games hold.
type Resource struct {
	codec
	defaults reflect.Value
	reach    func(*ecs.World) reflect.Value
}

// ResourceOf describes the resource T as a component is.
func ResourceOf[T any](name string, defaults T) (*Resource, error) {
	value := reflect.ValueOf(&defaults).Elem()
	if value.Kind() != reflect.Struct || special[value.Type()] != "" {
		return nil, fmt.Errorf("resource %q: %s is no struct of its own; declare one around it", name, value.Type())
	}
	description, err := new(describer).describeStruct(name, value)
	if err != nil {
		return nil, fmt.Errorf("resource %q: %w", name, err)
	}
	return &Resource{description, value, func(w *ecs.World) reflect.Value { return reflect.ValueOf(ecs.MutResource[T](w)).Elem() }}, nil
}

// Value returns every field of the world's resource.
func (r *Resource) Value(w *ecs.World, how Encoding) scene.Value {
	return r.encodeValue(r.reach(w), how)
}

// Restore makes the resource its defaults, with the fields that v holds laid over them.
func (r *Resource) Restore(w *ecs.World, v scene.Value, resolve Resolver) (lost []string) {
	dst := r.reach(w)
	dst.Set(r.defaults)
	r.decode(dst, r.Complete(scene.Value{}), resolve) // so that it shares no slice with the defaults
	return r.restore(dst, v, r.Name, resolve)
}
