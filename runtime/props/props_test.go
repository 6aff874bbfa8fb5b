package props_test

import (
	"image/color"
	"testing"

	"github.com/diorama-editor/diorama/internal/testkit/stagetest"
	"github.com/diorama-editor/diorama/runtime/hierarchy"
	"github.com/diorama-editor/diorama/runtime/props"
)

func TestAValueOfAnotherTypeReadsAsZero(t *testing.T) {
	type readings struct {
		Text  string
		Float float64
		Int   int
		Bool  bool
		Color color.NRGBA
	}
	s := stagetest.Load(t, nil, `
- {id: door, name: Door}
- name: Key
  properties:
    values: [{name: whole, value: -3}, {name: whole, value: 4}, {name: part, value: 1.50}, {name: flag, value: true},
      {name: tint, value: "#ff000080"}, {name: word, value: "#12345"}, {name: opens, entity: door}]`)
	values := stagetest.Component[props.Properties](t, s, "Key").Values
	for name, want := range map[string]readings{
		"whole": {Text: "-3", Float: -3, Int: -3}, "part": {Text: "1.50", Float: 1.5}, "flag": {Text: "true", Bool: true},
		"tint": {Text: "#ff000080", Color: color.NRGBA{R: 0xff, A: 0x80}}, "word": {Text: "#12345"}, "opens": {}, "missing": {},
	} {
		got := readings{Text: values.Text(name), Float: values.Float(name), Int: values.Int(name), Bool: values.Bool(name), Color: values.Color(name)}
		if _, found := values.Lookup(name); got != want || found != (name != "missing") {
			t.Errorf("%s: got %+v, %t, want %+v", name, got, found, want)
		}
	}
	if door := hierarchy.Find(s.World, "Door"); values.Entity("opens") != door || values.Entity("whole") != 0 {
		t.Errorf("got the entities %v and %v, want %v and none", values.Entity("opens"), values.Entity("whole"), door)
	}
}
