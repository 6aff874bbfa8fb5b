package schedule

import (
	"reflect"
	"slices"
	"unsafe"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
)

// Using returns a system that calls run once each tick. H is a struct of handles such as
// [ecs.Reader], or of structs of those, and the system declares what they reach. Any other field is
// zero. So a method of H can be passed as H.run.
func Using[H any](spec Spec, run func(handles H, c *Context) error) Callback {
	set := handlesOf[H](&spec)
	return callbackFunc{funcSystem{spec, codeOf(run)}, func(c *Context) error { return run(set.bound(c), c) }}
}

// EachUsing is [Each] with the handles of [Using].
func EachUsing[H, W any](spec Spec, run func(handles H, c *Context, e ecs.Entity, w *W) error) Query {
	set := handlesOf[H](&spec)
	spec.Query = append(slices.Clip(spec.Query), ecs.Writes[W]())
	return queryFunc{funcSystem{spec, codeOf(run)}, func(c *Context, b ecs.Batch) error {
		handles := set.bound(c)
		written := ecs.Write[W](b)
		for i := range written {
			if err := run(handles, c, b.Entity(i), &written[i]); err != nil {
				return err
			}
		}
		return nil
	}}
}

// handleSet holds where the handles lie in an H.
type handleSet[H any] []uintptr

// handlesOf adds the terms of the handles in an H to a spec.
func handlesOf[H any](spec *Spec) (set handleSet[H]) {
	spec.Uses = slices.Clone(spec.Uses)
	var visit func(t reflect.Type, offset uintptr)
	visit = func(t reflect.Type, offset uintptr) {
		if t.Kind() != reflect.Struct {
			return
		}
		handle, declares := reflect.Zero(t).Interface().(interface{ Term() ecs.Term })
		if declares && t.PkgPath() == reflect.TypeFor[ecs.Term]().PkgPath() {
			spec.Uses = append(spec.Uses, handle.Term())
			set = append(set, offset)
			return
		}
		for i := range t.NumField() {
			visit(t.Field(i).Type, offset+t.Field(i).Offset)
		}
	}
	visit(reflect.TypeFor[H](), 0)
	return set
}

// bound relies on this: each handle is a store.Handle and nothing more.
func (set handleSet[H]) bound(c *Context) (handles H) {
	for _, offset := range set {
		store.Bind((*store.Handle)(unsafe.Add(unsafe.Pointer(&handles), offset)), (*store.World)(c.World))
	}
	return handles
}
