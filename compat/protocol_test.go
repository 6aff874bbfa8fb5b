package compat

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/drawable"
	"github.com/diorama-editor/diorama/internal/link/protocol"
	"github.com/diorama-editor/diorama/internal/testkit/released"
)

var messages = map[string]reflect.Type{
	"protocol/request": reflect.TypeFor[protocol.Request](),
	"protocol/reply":   reflect.TypeFor[protocol.Reply](),
}

// gob drops a field that it cannot place, so decoding without an error proves nothing. Each
// field of a recorded message has a value of its own, which must arrive.
func TestRecordedMessagesDecodeWhole(t *testing.T) {
	released.Each(t, func(t *testing.T, release released.Release) {
		for name, message := range messages {
			decoded := reflect.New(message)
			if err := gob.NewDecoder(bytes.NewReader(release.Read(t, name+".gob"))).DecodeValue(decoded); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			var recorded released.Leaves
			if err := json.Unmarshal(release.Read(t, name+".json"), &recorded); err != nil {
				t.Fatal(err)
			}
			recorded.Expect(t, fieldsOf(decoded))
		}
	})
}

func TestFormsKeepTheirNumbers(t *testing.T) {
	forms := []drawable.Form{drawable.Point, drawable.Sprite, drawable.Text, drawable.Group, drawable.Camera, drawable.Element, drawable.ScreenCanvas, drawable.Tiles, drawable.Outline}
	for number, form := range forms {
		if int(form) != number {
			t.Errorf("released hosts send %d for the form that is now %d", number, form)
		}
	}
}

func TestRecordMessages(t *testing.T) {
	release := released.Recording(t)
	for name, message := range messages {
		value := reflect.New(message)
		new(filler).fill(value.Elem())
		var stream bytes.Buffer
		if err := gob.NewEncoder(&stream).EncodeValue(value); err != nil {
			t.Fatal(err)
		}
		release.Write(t, name+".gob", stream.Bytes())
		release.Write(t, name+".json", fieldsOf(value).JSON())
	}
}

// filler gives every exported field a value that is not zero, and differs from its neighbours'.
type filler struct {
	count int64
	// open holds the structs that are being filled, so that one which holds itself ends.
	open []reflect.Type
}

func (f *filler) fill(v reflect.Value) {
	f.count++
	number := f.count%100 + 1
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString(fmt.Sprint("text ", f.count))
	case v.CanInt():
		v.SetInt(number)
	case v.CanUint():
		v.SetUint(uint64(number))
	case v.CanFloat():
		v.SetFloat(float64(number) + 0.5)
	case kind == reflect.Struct:
		f.open = append(f.open, v.Type())
		for i := range v.NumField() {
			if v.Type().Field(i).IsExported() {
				f.fill(v.Field(i))
			}
		}
		f.open = f.open[:len(f.open)-1]
	case kind == reflect.Array:
		for i := range v.Len() {
			f.fill(v.Index(i))
		}
	case f.nested(v.Type().Elem()):
	case kind == reflect.Pointer:
		v.Set(f.made(v.Type().Elem()).Addr())
	case kind == reflect.Slice:
		v.Set(reflect.Append(v, f.made(v.Type().Elem())))
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(f.made(v.Type().Key()), f.made(v.Type().Elem()))
	}
}

func (f *filler) made(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	f.fill(v)
	return v
}

// nested reports whether a value of type t would lie inside another of its type.
func (f *filler) nested(t reflect.Type) bool {
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	return slices.Contains(f.open, t)
}

func fieldsOf(message reflect.Value) released.Leaves {
	leaves := released.Leaves{}
	var add func(path string, v reflect.Value)
	add = func(path string, v reflect.Value) {
		switch kind := v.Kind(); {
		case kind == reflect.Invalid:
		case kind == reflect.Pointer:
			add(path, v.Elem())
		case kind == reflect.Struct:
			for i := range v.NumField() {
				if field := v.Type().Field(i); field.IsExported() {
					add(path+"."+field.Name, v.Field(i))
				}
			}
		case kind == reflect.Slice || kind == reflect.Array || kind == reflect.Map:
			for key, item := range v.Seq2() {
				add(fmt.Sprintf("%s[%v]", path, key), item)
			}
		case v.CanInt():
			leaves[path] = fmt.Sprint(v.Int())
		case v.CanUint():
			leaves[path] = fmt.Sprint(v.Uint())
		default:
			leaves[path] = fmt.Sprint(v)
		}
	}
	add(message.Elem().Type().Name(), message)
	return leaves
}
