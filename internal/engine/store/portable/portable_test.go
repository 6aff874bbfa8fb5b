package portable_test

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/diorama-editor/diorama/internal/engine/store/portable"
)

// carry takes from to another build, in which it has become to.
func carry[A, B any](t rapid.TB, from A, to B) B {
	var wire bytes.Buffer
	var table portable.Table
	if err := gob.NewEncoder(&wire).Encode(portable.Pack(reflect.TypeFor[A](), []reflect.Value{reflect.ValueOf(&from).Elem()})); err != nil {
		t.Fatal(err)
	}
	if err := gob.NewDecoder(&wire).Decode(&table); err != nil {
		t.Fatal(err)
	}
	table.Unpack([]reflect.Value{reflect.ValueOf(&to).Elem()})
	return to
}

func TestPlainDataArrivesWhole(t *testing.T) {
	type point struct{ X, Y float32 }
	type all struct {
		On     bool
		Big    uint64
		Small  int8
		Text   string
		Pair   [2]point
		Routes [][]point
		Bag    map[string][]int
		Seen   map[point]struct{}
	}
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.Make[all]().Draw(t, "value")
		got := carry(t, want, all{Text: "old", Routes: [][]point{{{1, 2}}}, Bag: map[string][]int{"old": nil}})
		if fmt.Sprint(got) != fmt.Sprint(want) { // to which nil and empty are alike
			t.Fatalf("got %+v", got)
		}
	})
}

func TestFieldsGoByNameAndWhatCannotBeKeptStays(t *testing.T) {
	type before struct {
		HP, Gone, Changed int
		cooldown          float64
		Speed             int
		Picture           *int
		Pictures          []*int
	}
	type after struct {
		New      string
		Health   int `was:"hp"`
		Changed  string
		cooldown float64
		Speed    float64
		Picture  *int
		Pictures []*int
	}
	mine := new(int)
	got := carry(t, before{HP: 3, Gone: 4, Changed: 5, cooldown: 0.5, Speed: 6, Picture: new(int), Pictures: nil}, after{New: "default", Changed: "default", Picture: mine, Pictures: []*int{mine}})
	if !reflect.DeepEqual(got, after{New: "default", Health: 3, Changed: "default", cooldown: 0.5, Speed: 6, Picture: mine, Pictures: []*int{mine}}) || got.Picture != mine {
		t.Errorf("got %+v", got)
	}
}

func TestATreeOfSlicesArrives(t *testing.T) {
	type tree struct {
		name     string
		children []tree
	}
	want := tree{"a", []tree{{"b", []tree{{name: "c"}}}, {name: "d"}}}
	if got := carry(t, want, tree{}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}
