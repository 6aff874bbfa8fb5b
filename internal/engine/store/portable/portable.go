// Package portable takes Go values from one build of a program to another, whose types may differ.
//
// It goes by the names of fields, unexported ones too. Numbers, bools and strings are kept, and
// structs, arrays, slices and maps of those. Anything that points, and a slice or map that holds
// such a thing, is left as the receiver has it.
package portable

import (
	"reflect"
	"slices"
	"strings"
	"unsafe"
)

// Table holds many values of one type, field by field. It suits encoding/gob.
type Table struct {
	Fields map[string]*Table
	// Lengths divides Items, and for a map Keys, among the values.
	Lengths     []int
	Keys, Items *Table

	Bools  []bool
	Ints   []int64
	Floats []float64
	Texts  []string
}

// maxDepth ends a slice that holds itself.
const maxDepth = 100

// Pack returns a table of addressable values of the type t, or nil if none of t can be kept.
func Pack(t reflect.Type, values []reflect.Value) *Table { return pack(t, values, 0) }

func pack(t reflect.Type, values []reflect.Value, depth int) *Table {
	switch zero := reflect.Zero(t); {
	case len(values) == 0 || depth > maxDepth || t.Kind() == reflect.Uintptr:
	case t.Kind() == reflect.Bool:
		return &Table{Bools: each(values, reflect.Value.Bool)}
	case t.Kind() == reflect.String:
		return &Table{Texts: each(values, reflect.Value.String)}
	case zero.CanFloat():
		return &Table{Floats: each(values, reflect.Value.Float)}
	case zero.CanInt():
		return &Table{Ints: each(values, reflect.Value.Int)}
	case zero.CanUint():
		return &Table{Ints: each(values, func(v reflect.Value) int64 { return int64(v.Uint()) })}
	case t.Kind() == reflect.Struct:
		table := &Table{Fields: map[string]*Table{}}
		for i := range t.NumField() {
			if column := pack(t.Field(i).Type, field(values, i), depth); column != nil && t.Field(i).Name != "_" {
				table.Fields[t.Field(i).Name] = column
			}
		}
		return table
	case t.Kind() == reflect.Array, (t.Kind() == reflect.Slice || t.Kind() == reflect.Map) && isPortable(t, nil):
		return packItems(t, values, depth+1)
	}
	return nil
}

func packItems(t reflect.Type, values []reflect.Value, depth int) *Table {
	table := &Table{Lengths: each(values, reflect.Value.Len)}
	var keys, items []reflect.Value
	for _, v := range values {
		for key, item := range v.Seq2() {
			if t.Kind() == reflect.Map {
				keys = append(keys, addressable(key))
				item = addressable(item)
			}
			items = append(items, item)
		}
	}
	table.Items = pack(t.Elem(), items, depth)
	if keys != nil {
		table.Keys = pack(t.Key(), keys, depth)
	}
	return table
}

// Unpack sets addressable values, as many as were packed, from a table. What the table lacks, or
// has as another kind of thing, stays as it is. A field with the tag was takes the value of one
// of those names.
func (table *Table) Unpack(values []reflect.Value) {
	if table == nil || len(values) == 0 {
		return
	}
	switch t := values[0].Type(); t.Kind() {
	case reflect.Struct:
		for i := range t.NumField() {
			table.column(t.Field(i)).Unpack(field(values, i))
		}
	case reflect.Array, reflect.Slice, reflect.Map:
		portable := t.Kind() == reflect.Array || isPortable(t, nil)
		sameKind := table.Items == nil || (t.Kind() == reflect.Map) == (table.Keys != nil)
		if len(table.Lengths) == len(values) && portable && sameKind {
			table.unpackItems(t, values)
		}
	default:
		for i, v := range values {
			table.unpackScalar(i, v)
		}
	}
}

func (table *Table) column(f reflect.StructField) *Table {
	if column, ok := table.Fields[f.Name]; ok {
		return column
	}
	for former := range strings.SplitSeq(f.Tag.Get("was"), ",") {
		for name, column := range table.Fields {
			if strings.EqualFold(name, strings.TrimSpace(former)) {
				return column
			}
		}
	}
	return nil
}

func (table *Table) unpackScalar(i int, v reflect.Value) {
	switch {
	case v.Kind() == reflect.Bool && i < len(table.Bools):
		v.SetBool(table.Bools[i])
	case v.Kind() == reflect.String && i < len(table.Texts):
		v.SetString(table.Texts[i])
	case !v.CanInt() && !v.CanUint() && !v.CanFloat():
	case i < len(table.Floats):
		v.Set(reflect.ValueOf(table.Floats[i]).Convert(v.Type()))
	case i < len(table.Ints):
		v.Set(reflect.ValueOf(table.Ints[i]).Convert(v.Type()))
	}
}

func (table *Table) unpackItems(t reflect.Type, values []reflect.Value) {
	var keys, items []reflect.Value
	for i, v := range values {
		n := table.Lengths[i]
		if t.Kind() == reflect.Slice {
			v.SetZero() // a new array, since defaults may share the old one
			v.Grow(n)
			v.SetLen(n)
		}
		for j := range n {
			if t.Kind() != reflect.Map && j < v.Len() {
				items = append(items, v.Index(j))
				continue
			}
			items = append(items, reflect.New(t.Elem()).Elem())
			if t.Kind() == reflect.Map {
				keys = append(keys, reflect.New(t.Key()).Elem())
			}
		}
	}
	table.Items.Unpack(items)
	if t.Kind() != reflect.Map {
		return
	}
	table.Keys.Unpack(keys)
	for i, v := range values {
		if n := table.Lengths[i]; n > 0 || !v.IsNil() {
			v.Set(reflect.MakeMapWithSize(t, n))
			for j := range n {
				v.SetMapIndex(keys[j], items[j])
			}
			keys = keys[n:]
			items = items[n:]
		}
	}
}

// isPortable reports whether all of a t can be kept.
func isPortable(t reflect.Type, enclosing []reflect.Type) bool {
	if slices.Contains(enclosing, t) {
		return true
	}
	enclosing = append(enclosing, t)
	switch t.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Uintptr, reflect.Interface, reflect.Func, reflect.Chan:
		return false
	case reflect.Map:
		return isPortable(t.Key(), enclosing) && isPortable(t.Elem(), enclosing)
	case reflect.Slice, reflect.Array:
		return isPortable(t.Elem(), enclosing)
	case reflect.Struct:
		for i := range t.NumField() {
			if !isPortable(t.Field(i).Type, enclosing) {
				return false
			}
		}
	default:
	}
	return true
}

func each[T any](values []reflect.Value, get func(reflect.Value) T) []T {
	out := make([]T, len(values))
	for i, v := range values {
		out[i] = get(v)
	}
	return out
}

// field returns field i of each struct, which can be set even if it is unexported.
func field(structs []reflect.Value, i int) []reflect.Value {
	return each(structs, func(v reflect.Value) reflect.Value {
		return reflect.NewAt(v.Field(i).Type(), unsafe.Pointer(v.Field(i).UnsafeAddr())).Elem()
	})
}

func addressable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}
