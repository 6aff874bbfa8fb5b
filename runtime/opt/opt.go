// Package opt has the type of a component's field that a scene may leave unset.
package opt

// Value is a T that the author may or may not have set. While it is not Set, the runtime may
// keep in V the value that it has worked out instead.
type Value[T any] struct {
	V   T
	Set bool
}

// Of returns a Value that is set to v.
func Of[T any](v T) Value[T] { return Value[T]{v, true} }

// Or returns V if it is set, and otherwise fallback.
func (o Value[T]) Or(fallback T) T {
	if o.Set {
		return o.V
	}
	return fallback
}
