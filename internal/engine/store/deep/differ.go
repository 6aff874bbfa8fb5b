package deep

import (
	"fmt"
	"math"
	"reflect"
)

// Difference returns the first part in which two values of one type differ, such as ".Items[2].Count",
// and both values there. It leaves out pointers and their kin, and takes nil for empty.
func Difference(a, b reflect.Value) (path string, inA, inB reflect.Value, found bool) {
	return difference(a, b, 0)
}

func difference(a, b reflect.Value, depth int) (path string, inA, inB reflect.Value, found bool) {
	switch a.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Interface, reflect.Func, reflect.Chan:
		return "", a, b, false
	case reflect.Float32, reflect.Float64:
		return "", a, b, math.Float64bits(a.Float()) != math.Float64bits(b.Float())
	case reflect.Struct:
		for i := range a.NumField() {
			if path, inA, inB, found := difference(a.Field(i), b.Field(i), depth); found {
				return "." + a.Type().Field(i).Name + path, inA, inB, true
			}
		}
		return "", a, b, false
	case reflect.Array, reflect.Slice, reflect.Map:
		return itemDifference(a, b, depth+1)
	default:
		return "", a, b, !a.Equal(b)
	}
}

func itemDifference(a, b reflect.Value, depth int) (path string, inA, inB reflect.Value, found bool) {
	if a.Len() != b.Len() || depth > maxDepth {
		return "", a, b, a.Len() != b.Len()
	}
	for key, item := range a.Seq2() {
		var other reflect.Value
		if a.Kind() == reflect.Map {
			other = b.MapIndex(key)
		} else {
			other = b.Index(int(key.Int()))
		}
		if !other.IsValid() {
			return "", a, b, true
		}
		if path, inA, inB, found := difference(item, other, depth); found {
			return fmt.Sprintf("[%v]%s", key, path), inA, inB, true
		}
	}
	return "", a, b, false
}
