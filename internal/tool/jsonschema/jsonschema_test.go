package jsonschema

import (
	"encoding/json"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/diorama-editor/diorama/internal/engine/stage"
	"github.com/diorama-editor/diorama/internal/tool/filekind"
	"github.com/diorama-editor/diorama/scene"
)

// at returns the compact JSON at a path of keys in the text of s, or "".
func at(t *testing.T, s *Schema, path string) string {
	t.Helper()
	value := json.RawMessage(s.JSON())
	for key := range strings.FieldsSeq(path) {
		var keys map[string]json.RawMessage
		if err := json.Unmarshal(value, &keys); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		value = keys[key]
		if value == nil {
			return ""
		}
	}
	compact, _ := json.Marshal(value)
	return string(compact)
}

func TestSceneFollowsTheDescriptionOfAComponent(t *testing.T) {
	s := Scene(&scene.Schema{Components: []scene.Field{{Name: "game.Gun", Kind: scene.KindStruct, Fields: []scene.Field{
		{Name: "ammo", Kind: scene.KindInt, Doc: "Shots left.", Default: scene.Int(6), Range: &scene.Range{Max: 9}, Was: []string{"shots"}},
		{Name: "reach", Kind: scene.KindFloat, Range: &scene.Range{Max: math.MaxFloat64, Above: true}, With: "aim"},
		{Name: "aim", Kind: scene.KindVector, Default: scene.Vector(1, 0), Optional: true},
		{Name: "mode", Kind: scene.KindChoice, Choices: []string{"single", "burst"}, Without: "ammo"},
		{Name: "heat", Kind: scene.KindFloat, Computed: true},
		{Name: "later", Kind: "quaternion"},
	}}}})
	const entity, gun = "definitions entity ", "definitions entity properties game.Gun "
	for path, want := range map[string]string{
		"properties entities items":          `{"$ref":"#/definitions/entity"}`,
		entity + "properties children items": `{"$ref":"#/definitions/entity"}`,
		entity + "patternProperties":         `{"\\.":{}}`,
		entity + "additionalProperties":      `false`,
		gun + "type":                         `["object","null"]`,
		gun + "additionalProperties":         `false`,
		gun + "properties ammo":              `{"description":"Shots left.","type":["integer"],"default":6,"minimum":0,"maximum":9}`,
		gun + "properties reach":             `{"description":"Only with aim.","type":["number"],"exclusiveMinimum":0}`,
		gun + "properties aim":               `{"type":["array"],"examples":[[1,0]],"items":{"type":["number"]},"minItems":2,"maxItems":2}`,
		gun + "properties mode enum":         `["single","burst"]`,
		gun + "properties heat":              ``,
		gun + "properties later":             `{}`,
		gun + "dependencies reach":           `{"anyOf":[{"required":["aim"]}]}`,
		gun + "dependencies ammo":            `{"properties":{"mode":false}}`,
		gun + "dependencies shots":           `{"properties":{"mode":false}}`,

		gun + "properties shots deprecationMessage": `"This is now called ammo."`,
	} {
		if got := at(t, s, path); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestEveryBuiltInKeyHasADescription(t *testing.T) {
	var visit func(path string, s *Schema)
	visit = func(path string, s *Schema) {
		for key, property := range s.Properties {
			if property.Description == "" {
				t.Errorf("%s.%s has no description", path, key)
			}
			visit(path+"."+key, property)
		}
	}
	s := Scene(stage.BuiltInSchema())
	visit("scene", s)
	visit("entity", s.Definitions["entity"])
	visit("project", Of(filekind.Project, nil))
}

func TestPatternsAgreeWithTheReader(t *testing.T) {
	settings := scene.ProjectField()
	for pattern, f := range map[string]*scene.Field{
		boolPattern: {Kind: scene.KindBool}, colorPattern: {Kind: scene.KindColor}, durationPattern: {Kind: scene.KindDuration},
		screenPattern: settings.Child("screens").Elem, outsidePattern: {Kind: scene.KindAsset},
	} {
		for _, text := range []string{
			"yes", "OFF", "maybe", "#fff", "#A0b1c2", "#a0b1c2d3", "#ffff", "red", "1.5s", "250 ms", "1m30s", "2 days",
			"1280x720", "640 X 480", "0x0x", "art/a.png", "..a.png", "../a.png", `C:\a.png`, "/a.png",
		} {
			got := regexp.MustCompile(pattern).MatchString(text) != (pattern == outsidePattern)
			if want := f.Check(nil, scene.Text(text)) == nil; got != want {
				t.Errorf("%q as %s: the schema accepts it: %t; the reader: %t", text, f.Kind, got, want)
			}
		}
	}
}
