package bind

import (
	"reflect"

	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/scene"
)

// Assets returns the files that the components in a world name, those of inactive entities too.
func (r *Registry) Assets(w *ecs.World) map[string]bool {
	files := map[string]bool{}
	for _, c := range r.components {
		if c.hasAssets {
			c.each(w, func(v reflect.Value) { c.noteAssets(v, files) })
		}
	}
	return files
}

func eachComponent[T any](w *ecs.World, f func(reflect.Value)) {
	for b := range w.Query(ecs.Reads[T](), ecs.IncludeInactive()) {
		components := ecs.Read[T](b)
		for i := range components {
			f(reflect.ValueOf(&components[i]).Elem())
		}
	}
}

func (c *codec) noteAssets(v reflect.Value, files map[string]bool) {
	v = c.inner(v)
	switch c.Kind {
	case scene.KindAsset:
		files[v.String()] = true
	case scene.KindStruct:
		for i := range c.fields {
			c.fields[i].noteAssets(v.Field(c.fields[i].index), files)
		}
	case scene.KindList:
		for i := range v.Len() {
			c.elem.noteAssets(v.Index(i), files)
		}
	default:
	}
}
