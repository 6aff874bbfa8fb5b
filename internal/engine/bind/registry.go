// Package bind ties scene files to Go structs. A component is described once, by its struct,
// its tags and its default value; that gives its part of the schema, and the code that reads
// and writes it.
package bind

import (
	"fmt"
	"image/color"
	"math"
	"reflect"
	"regexp"
	"slices"

	"github.com/diorama-editor/diorama/internal/engine/store"
	"github.com/diorama-editor/diorama/runtime/ecs"
	"github.com/diorama-editor/diorama/scene"
)

// Registry holds the components that scenes may use. The zero value has none.
type Registry struct {
	components []*Component
	schema     scene.Schema
	// refused holds the names whose registration has failed.
	refused []string
	// ignored says which tags have no effect, and why.
	ignored []string
}

// Component is one registered type.
type Component struct {
	codec
	// Writes is the term that lets a system change it.
	Writes ecs.Term
	// HasRefs says that it holds entity references, and HasColors colours.
	HasRefs, HasColors  bool
	hasLists, hasAssets bool
	// declared is what its tag implies, where Implies also has what those components imply in turn.
	declared []string

	goType   reflect.Type
	defaults reflect.Value
	// add gives e the defaults. reach returns the component, or the zero Value.
	add    func(*ecs.World, ecs.Entity)
	reach  func(w *ecs.World, e ecs.Entity, write bool) reflect.Value
	Remove func(*ecs.World, ecs.Entity)
	Has    func(*ecs.World, ecs.Entity) bool
	// each calls f with the component of every entity, active or not.
	each func(w *ecs.World, f func(reflect.Value))
}

var validName = regexp.MustCompile(`^[\pL_][\pL\pN_]*(\.[\pL_][\pL\pN_]*)*$`)

// Register adds the component T under a name, with its defaults. The components that its tags name
// may come later: [Registry.Check] reports those that never do.
func Register[T any](r *Registry, name string, defaults T) error {
	err := register(r, name, defaults)
	if err != nil {
		r.refused = append(r.refused, name)
	}
	return err
}

func register[T any](r *Registry, name string, defaults T) error {
	t := reflect.TypeFor[T]()
	switch other := slices.IndexFunc(r.components, func(c *Component) bool { return c.goType == t }); {
	case t.Kind() != reflect.Struct || special[t] != "":
		return fmt.Errorf("component %q: %s is no struct of its own; register a value such as Health{}", name, t)
	case !validName.MatchString(name):
		return fmt.Errorf("component %q: a name is words joined by dots, such as game.Health", name)
	case r.schema.Component(name) != nil:
		return fmt.Errorf("component %q: that name is taken; choose another", name)
	case other >= 0:
		return fmt.Errorf("component %q: %s is already registered as %q; declare a new type for it", name, t, r.components[other].Name)
	}
	var d describer
	value := reflect.ValueOf(&defaults).Elem()
	description, err := d.describeStruct(name, value)
	if err != nil {
		return fmt.Errorf("component %q: %w", name, err)
	}
	r.ignored = append(r.ignored, d.ignored...)
	r.schema.Components = append(slices.Clip(r.schema.Components), *description.Field) // a copy, since earlier schemas share the old
	r.components = append(r.components, &Component{
		codec: description, Writes: ecs.Writes[T](), HasRefs: d.hasRefs, hasLists: d.hasLists, goType: t, defaults: value,
		declared:  description.Implies,
		hasAssets: d.hasAssets,
		HasColors: d.hasColors,
		each:      eachComponent[T],
		add:       func(w *ecs.World, e ecs.Entity) { ecs.Add(w, e, defaults) },
		Remove:    ecs.Remove[T], Has: ecs.Has[T],
		reach: func(w *ecs.World, e ecs.Entity, write bool) reflect.Value {
			if write {
				return reflect.ValueOf(ecs.Mut[T](w, e)).Elem()
			}
			if component, ok := ecs.Get[T](w, e); ok {
				return reflect.ValueOf(component)
			}
			return reflect.Value{}
		},
	})
	r.resolveImplied()
	return nil
}

// Struct reads values into a struct that is no component.
type Struct[T any] struct {
	codec
	defaults T
}

// StructOf returns the reader of a struct of Diorama's own, so a mistake in its tags is a panic.
func StructOf[T any](defaults T) *Struct[T] {
	description, err := new(describer).describeStruct("", reflect.ValueOf(&defaults).Elem())
	if err != nil {
		panic("bind: " + err.Error())
	}
	return &Struct[T]{description, defaults}
}

// Read returns the struct that v describes. Bad values are left at their defaults, and references empty.
func (s *Struct[T]) Read(v scene.Value) T {
	result := s.defaults
	s.decode(reflect.ValueOf(&result).Elem(), s.Complete(v), func(string) ecs.Entity { return 0 })
	return result
}

// Describe returns the description of a struct that is no component, such as the keys of a file.
func Describe[T any](defaults T) *scene.Field { return StructOf(defaults).Field }

// Schema returns the description of the components so far.
func (r *Registry) Schema() *scene.Schema { return &scene.Schema{Components: r.schema.Components} }

// All returns the components in the order of registration.
func (r *Registry) All() []*Component { return r.components }

// Known returns the name and defaults of each type, for snapshots.
func (r *Registry) Known() map[reflect.Type]store.Known {
	known := map[reflect.Type]store.Known{}
	for _, c := range r.components {
		known[c.goType] = store.Known{Name: c.Name, Defaults: c.defaults}
	}
	return known
}

// Component returns the component that a key of an entity names, or nil.
func (r *Registry) Component(key string) *Component {
	if i := (&scene.Field{Fields: r.schema.Components}).Index(key); i >= 0 {
		return r.components[i]
	}
	return nil
}

// Add gives e the component as v describes it, outside any system. Bad values are left at
// their defaults.
func (c *Component) Add(w *ecs.World, e ecs.Entity, v scene.Value, resolve Resolver) {
	c.add(w, e)
	if c.hasLists {
		v = c.Complete(v) // so that no two entities share a default's slice
	}
	if !v.IsNull() {
		c.decode(c.reach(w, e, true), v, resolve)
	}
}

// Value returns every field of e's component, or the zero Value if it has none.
func (c *Component) Value(w *ecs.World, e ecs.Entity, how Encoding) scene.Value {
	if v := c.reach(w, e, false); v.IsValid() {
		return c.encodeValue(v, how)
	}
	return scene.Value{}
}

// Set changes the part at p of e's component, which it must have. An absent v gives the default.
func (c *Component) Set(w *ecs.World, e ecs.Entity, p scene.Path, v scene.Value, resolve Resolver) {
	part, dst := c.lookup(c.reach(w, e, true), p, true)
	if part == nil {
		return
	}
	if found, initial := c.lookup(c.defaults, p, false); found != nil {
		dst.Set(initial)
	}
	if !v.IsZero() || !part.Optional {
		part.decode(dst, part.Complete(v), resolve)
	}
}

// Blend is a number, or the four channels of a colour.
type Blend [4]float64

// BlendOf returns the channels of c.
func BlendOf(c color.NRGBA) Blend {
	return Blend{float64(c.R), float64(c.G), float64(c.B), float64(c.A)}
}

// Blended calls f with the number or colour at p of e's component, and stores what f returns.
// It reports whether there is such a field.
func (c *Component) Blended(w *ecs.World, e ecs.Entity, p scene.Path, f func(b Blend, isColor bool) Blend) bool {
	if !c.Has(w, e) {
		return false
	}
	part, dst := c.lookup(c.reach(w, e, true), p, true)
	if part == nil || part.Computed {
		return false
	}
	switch v := part.inner(dst); part.Kind {
	case scene.KindFloat:
		v.SetFloat(f(Blend{v.Float()}, false)[0])
	case scene.KindInt:
		n := f(Blend{float64(getInt(v))}, false)[0]
		if r := part.Range; r != nil { // or a narrow type would wrap around
			n = min(max(n, r.Min), r.Max)
		}
		setInt(v, int64(math.Round(n)))
	case scene.KindColor:
		b := f(BlendOf(getColor(v)), true)
		setColor(v, b.Color())
	default:
		return false
	}
	if part.Optional {
		dst.Field(1).SetBool(true)
	}
	return true
}
