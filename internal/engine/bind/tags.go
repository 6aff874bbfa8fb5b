package bind

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/diorama-editor/diorama/internal/nearest"
	"github.com/diorama-editor/diorama/scene"
)

// resolveImplied gives each component all the registered ones that it implies, directly or in turn.
func (r *Registry) resolveImplied() {
	for i, c := range r.components {
		var implied []string
		names := slices.Clone(c.declared)
		for next := 0; next < len(names); next++ {
			if other := r.Component(names[next]); other != nil && other != c && !slices.Contains(implied, other.Name) {
				implied = append(implied, other.Name)
				names = append(names, other.declared...)
			}
		}
		c.Implies = implied
		r.schema.Components[i].Implies = implied
	}
}

// Check is for when all components are registered. It returns a warning for each tag that has no
// effect, and an error for each implied component that is missing. It leaves out what follows from
// a failed registration.
func (r *Registry) Check() (warnings []string, err error) {
	var names []string
	for _, c := range r.components {
		names = append(names, c.Name)
	}
	missing := func(name string) bool { return r.Component(name) == nil && !slices.Contains(r.refused, name) }
	hint := func(name string) string { return nearest.Hint(name, names, "; register it") }
	warnings = slices.Clone(r.ignored)
	for _, c := range r.components {
		for _, name := range c.declared {
			if missing(name) {
				err = errors.Join(err, fmt.Errorf("component %q implies %q, which is unknown%s", c.Name, name, hint(name)))
			}
		}
		c.visit(c.Name, func(path string, f *scene.Field) {
			if f.Kind == scene.KindEntity && f.Of != "" && missing(f.Of) {
				warnings = append(warnings, fmt.Sprintf("%s has the tag entity:%q, which names no component%s", path, f.Of, hint(f.Of)))
			}
		})
	}
	return warnings, err
}

// visit calls f for c and every field inside it.
func (c *codec) visit(path string, f func(path string, field *scene.Field)) {
	f(path, c.Field)
	if c.elem != nil {
		c.elem.visit(path, f)
	}
	for i := range c.fields {
		c.fields[i].visit(path+"."+c.fields[i].Name, f)
	}
}

var numericKinds = []scene.Kind{scene.KindInt, scene.KindFloat, scene.KindVector, scene.KindDuration}

// tagKinds lists the tags that only fields of some kinds take.
var tagKinds = []struct {
	tag   string
	kinds []scene.Kind
	needs string
}{
	{"step", numericKinds, "a number"},
	{"min", numericKinds, "a number"},
	{"max", numericKinds, "a number"},
	{"above", numericKinds, "a number"},
	{"asset", []scene.Kind{scene.KindAsset}, "a string"},
	{"entity", []scene.Kind{scene.KindEntity}, "an ecs.Entity"},
	{"among", []scene.Kind{scene.KindText}, "a string"},
	{"implies", nil, "the field _"},
}

// ignore notes a tag that has no effect. That is no error, since a game with such a tag runs.
func (d *describer) ignore(path string, tag reflect.StructTag, key, reason string) {
	d.ignored = append(d.ignored, fmt.Sprintf("%s has the tag %s:%q, which is ignored: %s", path, key, tag.Get(key), reason))
}

// checkKind notes the tags that do not fit a field. Those of a list are for its items.
func (d *describer) checkKind(f *scene.Field, tag reflect.StructTag, path string) {
	for _, rule := range tagKinds {
		if _, has := tag.Lookup(rule.tag); has && f.Kind != scene.KindList && !slices.Contains(rule.kinds, f.Kind) {
			d.ignore(path, tag, rule.tag, "it is for "+rule.needs)
		}
	}
}

// step reads the tag step. With none, or a bad one, it returns 0.
func (d *describer) step(tag reflect.StructTag, path string) float64 {
	text, has := tag.Lookup("step")
	step, err := strconv.ParseFloat(text, 64)
	if err == nil && step > 0 && step <= maxStep {
		return step
	}
	if has {
		d.ignore(path, tag, "step", "give it a number above 0, such as 0.1")
	}
	return 0
}

// maxStep keeps out infinity, which the schema's JSON cannot hold.
const maxStep = 1e300

// checkSiblings notes the tags of a struct's fields that name a field which it lacks.
func (d *describer) checkSiblings(c *codec, t reflect.Type, path string) {
	for _, child := range c.fields {
		tag := t.Field(child.index).Tag
		where := path + "." + t.Field(child.index).Name
		if list := c.Child(child.Among); child.Among != "" && (list == nil || list.Kind != scene.KindList) {
			d.ignore(where, tag, "among", "give it the key of a slice in the same struct")
			child.Among = ""
		}
		if child.When != "" && !canHold(c.Field, child.When) {
			d.ignore(where, tag, "when", "give it the key of a field in the same struct and some of that field's values, such as kind=a,b")
			child.When = ""
		}
	}
}

// canHold reports whether a condition such as kind=a,b names a field of f, and one of its choices if it has any.
func canHold(f *scene.Field, condition string) bool {
	key, values, complete := strings.Cut(condition, "=")
	choice := f.Child(key)
	if !complete || choice == nil {
		return false
	}
	return len(choice.Choices) == 0 || slices.ContainsFunc(split(values), func(v string) bool { return slices.Contains(choice.Choices, v) })
}
